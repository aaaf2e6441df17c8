//! What opens over the deck builder.

use bevy_egui::egui::{StrokeKind, vec2};

use crate::{
    content::cards::Settings,
    session::duel::{Builder, BuilderIntent, Overlay},
    ui::{
        duel::{details, face::Face, sheet::Sheet},
        kit::{Canvas, Focus, Menu, Type},
    },
    view::palette::{self, INK, MARBLE},
};

pub(super) fn draw(
    canvas: &Canvas,
    focus: &mut Focus,
    builder: &Builder,
    settings: &Settings,
    overlay: Overlay,
) {
    let wording = canvas.content.wording();
    let heading = match overlay {
        Overlay::Naming => "builder-naming",
        Overlay::ConfirmDelete => "builder-confirm-delete",
        Overlay::Card(id) => {
            let sheet = Sheet {
                title: wording.card(id),
                face: Some(Face::printed(wording, id, settings)),
                rows: details::card(wording, id),
            };
            return sheet.draw(
                canvas,
                focus,
                builder.sheet_page,
                [BuilderIntent::TurnSheet.into(), BuilderIntent::Close.into()],
            );
        }
    };
    canvas.veil();
    let band = canvas.banded_panel(canvas.area(340.0, 220.0, 600.0, 260.0), 64.0, palette::PURPLE);
    canvas.say(heading, Type::new(28.0, MARBLE).outlined().within(560.0), band.center());
    let field = canvas.area(370.0, 310.0, 540.0, 56.0);
    let name = |colour| Type::new(24.0, colour).within(510.0);

    let mut menu = Menu::new(canvas, focus, BuilderIntent::Close).with_back(BuilderIntent::Close);
    if overlay == Overlay::Naming {
        canvas.painter.rect(field, 10, palette::WELL, (2.0, INK), StrokeKind::Inside);
        if builder.draft.is_empty() {
            canvas.write(
                &builder.list.name,
                name(palette::QUIET.gamma_multiply(0.5)),
                field.center(),
            );
        }
        let end = canvas.write(&builder.draft, name(INK), field.center()).right_center();
        canvas.caret(end + vec2(2.0, 0.0), 28.0);
        menu.button(
            canvas.area(530.0, 394.0, 220.0, 54.0),
            &canvas.text.get("prompt-done"),
            BuilderIntent::Close,
        );
    } else {
        canvas.write(&builder.list.name, name(INK), field.center());
        menu.button(
            canvas.area(400.0, 394.0, 220.0, 54.0),
            &canvas.text.get("builder-keep"),
            BuilderIntent::Close,
        );
        menu.button(
            canvas.area(660.0, 394.0, 220.0, 54.0),
            &canvas.text.get("builder-delete"),
            BuilderIntent::Delete,
        );
    }
    menu.finish();
}
