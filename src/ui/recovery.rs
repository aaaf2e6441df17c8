//! Offers back the Workshop edits that the game ended without saving.

use bevy::prelude::{App, IntoScheduleConfigs, Res, ResMut, in_state};
use bevy_egui::EguiPrimaryContextPass;

use super::{
    UiLayer,
    kit::{CanvasParam, Focus, Layout, Menu, Size, TextStyle, band_controls},
    replays::age_text,
};
use crate::{
    session::{
        Intent, Modal,
        modes::workshop::{Recovery, RecoveryIntent},
    },
    view::palette::{self, QUIET},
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
    let canvas = canvas_param.canvas().for_menu();
    let sheet = canvas.sheet(Size::DIALOG_WIDTH, Size::DIALOG_HEIGHT);
    let [band, inside] = canvas.titled_card(sheet, &canvas.text.get("recovery-heading"));
    canvas.icon_in("icon/pencil", band_controls(band).flanked()[0]);
    let help = canvas.text.get("recovery-help");
    let height = canvas.paragraph_height(&help, TextStyle::LARGE, inside.width());
    let [above, list, row] = inside.rows(Size::WIDE_GAP, [height, Size::FILL, Size::LARGE_BUTTON]);
    canvas.paragraph(&help, TextStyle::LARGE, above);

    canvas.well(list, palette::WELL);
    let paths = left.drafts.iter().take(FILES_SHOWN).map(|draft| draft.path.clone());
    let more = (left.drafts.len() > FILES_SHOWN).then(|| "…".to_owned());
    let files = canvas.content.wording().list("list-dots", paths.chain(more));
    let [names, age] = list.padded().rows(Size::NO_GAP, [Size::FILL, Size::LINE]);
    canvas.paragraph(&files, TextStyle::LARGE, names);
    canvas.label(&age_text(canvas.text, left.saved_at), TextStyle::SMALL.coloured(QUIET), age);

    let later = Intent::Cover(Modal::None);
    let mut menu =
        Menu::new(&canvas, &mut focus, RecoveryIntent::Restore).on_top().with_back(later);
    let buttons = [
        ("recovery-restore", RecoveryIntent::Restore.into()),
        ("recovery-later", later),
        ("recovery-discard", RecoveryIntent::Discard.into()),
    ];
    menu.buttons(row.equal_columns(Size::WIDE_GAP, Size::FILL, buttons.len()), buttons);
    menu.finish();
}
