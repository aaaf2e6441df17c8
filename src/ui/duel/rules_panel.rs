//! The duel's settings, on as many pages as they need.

use bevy_egui::egui::Rect;

use crate::{
    content::{
        Keyword,
        duel::{Form, Setting, Settings},
    },
    session::modes::duel_lobby::SetupIntent,
    ui::kit::{Canvas, Layout, Menu, Size, TextStyle, band_controls},
    view::palette::{INK, MARBLE, PURPLE},
};

const ROW: Size = Size::between(30.0, 32.0);
const NAME_WIDTH: Size = Size::between(140.0, 220.0);
const CONTROL_WIDTH: Size = Size::between(120.0, 150.0);

pub(super) fn draw(canvas: &Canvas, menu: &mut Menu, settings: &Settings, page: isize, rect: Rect) {
    let [band, inside] = canvas.card(rect, Size::BAND, PURPLE);
    let rows =
        inside.equal_rows(Size::SMALL_GAP, ROW, ROW.count_in(inside.height(), Size::SMALL_GAP));
    let [rows @ .., last_row] = &rows[..] else { return };
    let pages: Vec<_> = Setting::ALL.chunks(rows.len().max(1)).collect();
    let page = page.rem_euclid(pages.len() as isize) as usize;
    let heading = canvas
        .text
        .format("settings-page", [("page", (page + 1).into()), ("pages", pages.len().into())]);
    let middle = menu.stepper(band_controls(band), SetupIntent::TurnPage);
    canvas.label(&heading, TextStyle::NAME.coloured(MARBLE).outlined(), middle);

    for (&row, &setting) in rows.iter().zip(pages[page]) {
        draw_setting(canvas, menu, settings, setting, row);
    }
    let [_, reset] = last_row.columns(Size::NO_GAP, [Size::FILL, Size::BUTTON_WIDTH]);
    menu.button(reset, &canvas.text.get("settings-reset"), SetupIntent::ResetSettings);
}

fn draw_setting(
    canvas: &Canvas,
    menu: &mut Menu,
    settings: &Settings,
    setting: Setting,
    row: Rect,
) {
    let wording = canvas.content.wording();
    let [name, control] = row.columns(Size::SMALL_GAP, [NAME_WIDTH.growing(), CONTROL_WIDTH]);
    let colour = if settings[setting] == wording.set.settings[setting] { INK } else { PURPLE };
    let style = TextStyle::SMALL.coloured(colour).left().tight();
    canvas.paragraph(&wording.setting(setting), style, name);
    let value = wording.setting_value(setting, settings);
    if setting.form() == Form::Number {
        let middle = menu.stepper(control, |way| SetupIntent::Adjust(setting, way));
        canvas.label(&value, TextStyle::BODY.coloured(colour), middle);
    } else {
        menu.button(control, &value, SetupIntent::Adjust(setting, 1));
    }
}
