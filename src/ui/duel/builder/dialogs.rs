//! What opens over the deck builder.

use crate::{
    content::{MAX_NAME_CHARS, duel::Settings},
    session::modes::duel_lobby::{Builder, BuilderIntent, Overlay},
    ui::{
        duel::{details, face::Face, sheet::DetailSheet},
        kit::{Canvas, Focus, Menu, TextField, TextStyle},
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
            let sheet = DetailSheet {
                title: wording.card(id),
                face: Some(Face::printed(wording, id, settings)),
                rows: details::card(wording, id),
            };
            return sheet.draw(
                canvas,
                focus,
                builder.sheet_page,
                [BuilderIntent::TurnSheet.into(), BuilderIntent::Close.into()],
                None,
            );
        }
    };
    canvas.veil();
    let band = canvas.banded_panel(canvas.area(340.0, 220.0, 600.0, 260.0), 64.0, palette::PURPLE);
    canvas.say(heading, TextStyle::new(28.0, MARBLE).outlined().within(560.0), band.center());
    let field = canvas.area(370.0, 310.0, 540.0, 56.0);

    let mut menu = Menu::new(canvas, focus, BuilderIntent::Close).with_back(BuilderIntent::Close);
    if overlay == Overlay::Naming {
        menu.text_field(field, TextField::new(&builder.draft, &builder.list.name, MAX_NAME_CHARS));
        menu.button(
            canvas.area(530.0, 394.0, 220.0, 54.0),
            &canvas.text.get("prompt-done"),
            BuilderIntent::Close,
        );
    } else {
        canvas.write(&builder.list.name, TextStyle::new(24.0, INK).within(510.0), field.center());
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
