//! Along the bottom: what is wrong or has just happened, the tabs, and saving.

use bevy_egui::egui::{Align, Button, Label, Layout, RichText, Sense, Ui, vec2};

use super::{Tab, View, WorkshopUi, context::GAP};
use crate::{
    content::{
        Keyword,
        document::{Address, Part},
        paths,
    },
    session::modes::workshop::{News, Request},
    ui::{banner::reloaded_text, kit::legible},
    view::{Art, palette},
};

const TABS_HEIGHT: f32 = 50.0;

pub(super) fn draw(workshop_ui: &WorkshopUi, view: &mut View) {
    let window = workshop_ui.canvas.window;
    let bar = window.with_min_y(workshop_ui.canvas.screen().bottom());
    workshop_ui.canvas.painter.rect_filled(
        bar.with_max_y(bar.bottom() + 1.0),
        0,
        palette::DARK_PANEL,
    );
    let (status, tabs) =
        bar.shrink2(vec2(2.0 * GAP, GAP)).split_top_bottom_at_y(bar.bottom() - TABS_HEIGHT - GAP);
    workshop_ui.area("status", status).horizontal_centered(|ui| draw_status(ui, workshop_ui, view));

    let mut ui = workshop_ui.area("tabs", tabs);
    ui.spacing_mut().interact_size.y = TABS_HEIGHT - 4.0;
    ui.horizontal_centered(|ui| {
        for &tab in Tab::ALL {
            let label = RichText::new(workshop_ui.text.title("tab", tab.name())).size(23.0);
            if ui
                .add(Button::new(label).selected(tab == view.tab).min_size(vec2(140.0, 0.0)))
                .clicked()
            {
                view.tab = tab;
            }
        }
        let (drafts, unsaved) = (workshop_ui.drafts, workshop_ui.drafts.unsaved().len());
        let actions = [
            (true, workshop_ui.text.get("workshop-leave"), Request::Leave),
            (
                unsaved > 0,
                workshop_ui.text.format("workshop-save", [("count", unsaved.into())]),
                Request::Save,
            ),
            (drafts.can_redo(), workshop_ui.text.get("workshop-redo"), Request::Redo),
            (drafts.can_undo(), workshop_ui.text.get("workshop-undo"), Request::Undo),
        ];
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            for (is_enabled, label, request) in actions {
                let is_urged = is_enabled && matches!(request, Request::Save);
                if ui
                    .add_enabled(
                        is_enabled,
                        Button::new(label).selected(is_urged).min_size(vec2(110.0, 0.0)),
                    )
                    .clicked()
                {
                    workshop_ui.ask(request);
                }
            }
            if workshop_ui.live.is_in_pack() {
                let name = workshop_ui
                    .drafts
                    .get(&Address::of(paths::MANIFEST).field("name"))
                    .map(Part::word);
                ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
                    workshop_ui.picture(ui, Art::new("icon/pack", 36));
                    ui.add(
                        Label::new(RichText::new(name.unwrap_or_default()).color(palette::GOLD))
                            .truncate(),
                    );
                });
            }
        });
    });
}

fn draw_status(ui: &mut Ui, workshop_ui: &WorkshopUi, view: &mut View) {
    let (text, findings) = (workshop_ui.text, &workshop_ui.workshop.validation.findings);
    let unsaved: Vec<&str> = workshop_ui.drafts.unsaved().map(|(path, _)| path).collect();
    let warning = workshop_ui.workshop.warning.as_ref().or(workshop_ui
        .workshop
        .validation
        .library
        .warnings
        .first());
    let (icon, words) = match (&workshop_ui.workshop.news, findings.first()) {
        (Some(News::Failed { file, cause }), _) => (
            "icon/alert",
            text.format(
                "workshop-failed",
                [("file", file.as_str().into()), ("cause", cause.as_str().into())],
            ),
        ),
        (Some(News::Unprotected { cause }), _) => {
            ("icon/alert", text.format("workshop-unprotected", [("cause", cause.as_str().into())]))
        }
        (Some(News::Exported { file }), _) => {
            ("icon/tick", text.format("workshop-exported", [("file", file.as_str().into())]))
        }
        (_, Some(first)) => {
            let values =
                [("count", findings.len().into()), ("fault", first.fault.to_string().into())];
            ("icon/alert", text.format("workshop-faults", values))
        }
        (Some(News::Reloaded(files)), _) => ("icon/tick", reloaded_text(text, files)),
        (None, None) if let Some(warning) = warning => ("icon/alert", warning.to_string()),
        _ if !unsaved.is_empty() => {
            ("icon/pencil", text.format("workshop-unsaved", [("files", unsaved.join(", ").into())]))
        }
        (Some(News::Saved { folder }), _) => {
            ("icon/tick", text.format("workshop-saved", [("folder", folder.as_str().into())]))
        }
        (None, None) => ("icon/book", text.get(&format!("tab-{}-help", view.tab.name()))),
    };
    workshop_ui.picture(ui, Art::new(icon, 32));
    let colour = if icon == "icon/alert" { palette::BLUSH } else { palette::LABEL };
    let line = ui.add(
        Label::new(RichText::new(legible(&words)).color(colour)).truncate().sense(Sense::CLICK),
    );
    if let Some(first) = findings.first().filter(|_| line.clicked()) {
        view.show(&first.address, workshop_ui.drafts.index());
    }
}
