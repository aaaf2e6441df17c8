//! Offers back the Workshop edits that the game ended without saving.

use bevy::prelude::{App, IntoScheduleConfigs, Res, ResMut, in_state};
use bevy_egui::{EguiPrimaryContextPass, egui::vec2};

use super::{
    UiLayer,
    kit::{CanvasParam, Focus, Menu, TextStyle},
    replays::age_text,
};
use crate::{
    session::{
        Intent, Modal,
        modes::workshop::{Recovery, RecoveryIntent},
    },
    view::palette::{self, INK, MARBLE, QUIET},
};

const FILES_SHOWN: usize = 4;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        EguiPrimaryContextPass,
        draw.in_set(UiLayer::Sheet).run_if(in_state(Modal::Recovery)),
    );
}

fn draw(mut canvas_param: CanvasParam, recovery: Res<Recovery>, mut focus: ResMut<Focus>) {
    let Some(left) = recovery.on_offer() else { return };
    let canvas = canvas_param.canvas();
    canvas.veil();
    canvas.footer(606.0);
    let band = canvas.banded_panel(canvas.area(240.0, 150.0, 800.0, 390.0), 72.0, palette::PURPLE);
    canvas.icon("icon/pencil", 48, band.left_center() + vec2(50.0, 0.0));
    canvas.say(
        "recovery-heading",
        TextStyle::new(32.0, MARBLE).outlined().within(620.0),
        band.center(),
    );
    canvas.say(
        "recovery-help",
        TextStyle::new(20.0, INK).within(720.0).rows(2),
        canvas.at(640.0, 266.0),
    );

    let list = canvas.area(280.0, 310.0, 720.0, 116.0);
    canvas.painter.rect_filled(list, 12, palette::WELL);
    let paths = left.drafts.iter().take(FILES_SHOWN).map(|draft| draft.path.clone());
    let more = (left.drafts.len() > FILES_SHOWN).then(|| "…".to_owned());
    let files = canvas.content.wording().list("list-dots", paths.chain(more));
    canvas.write(
        &files,
        TextStyle::new(20.0, INK).within(680.0).rows(2),
        list.center() - vec2(0.0, 14.0),
    );
    let age = age_text(canvas.text, left.saved_at);
    canvas.write(
        &age,
        TextStyle::new(16.0, QUIET).within(680.0),
        list.center_bottom() - vec2(0.0, 20.0),
    );

    let later = Intent::Cover(Modal::None);
    let mut menu =
        Menu::new(&canvas, &mut focus, RecoveryIntent::Restore).on_top().with_back(later);
    let buttons = [
        ("recovery-restore", RecoveryIntent::Restore.into()),
        ("recovery-later", later),
        ("recovery-discard", RecoveryIntent::Discard.into()),
    ];
    for (column, (label, intent)) in buttons.into_iter().enumerate() {
        let rect = canvas.area(280.0 + 246.0 * column as f32, 450.0, 228.0, 56.0);
        menu.button(rect, &canvas.text.get(label), intent);
    }
    menu.finish();
    canvas.menu_prompts(canvas.at(640.0, 664.0));
}
