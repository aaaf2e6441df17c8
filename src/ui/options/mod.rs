//! The settings, over the title or a paused game.

mod controls;

use bevy::prelude::{App, IntoScheduleConfigs, Res, ResMut, in_state};
use bevy_egui::{
    EguiPrimaryContextPass,
    egui::{Rect, vec2},
};

use super::{
    UiLayer,
    kit::{Canvas, CanvasParam, Focus, Layout, Menu, Size, TextStyle, band_controls, face},
};
use crate::{
    content::{Keyword, Language},
    seats::{TEAMS, TeamId},
    session::{
        Intent, Modal, Options,
        options::{OptionField, OptionsIntent, OptionsPage},
    },
    view::palette::{self, QUIET},
};

const SHEET_WIDTH: Size = Size::fixed(1140.0);
const HELP_HEIGHT: Size = Size::fixed(48.0);
const ROW_WIDTH: Size = Size::fixed(780.0);
const CONTROL_WIDTH: Size = Size::fixed(360.0);
/// Every page keeps room for the longest, so that rows stay put as pages turn.
const MOST_ROWS: usize = 1 + TEAMS;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        EguiPrimaryContextPass,
        draw.in_set(UiLayer::Sheet).run_if(in_state(Modal::Options)),
    );
}

fn knobs(page: OptionsPage) -> Vec<OptionField> {
    match page {
        OptionsPage::General => vec![
            OptionField::Language,
            OptionField::FullScreen,
            OptionField::Vsync,
            OptionField::Scale,
        ],
        OptionsPage::Sound => {
            vec![OptionField::Volume, OptionField::Music, OptionField::Effects, OptionField::Rumble]
        }
        OptionsPage::Comfort => {
            vec![
                OptionField::ReducedMotion,
                OptionField::Shake,
                OptionField::ColourBlind,
                OptionField::DeadZone,
            ]
        }
        OptionsPage::Kitchen => [OptionField::Assist]
            .into_iter()
            .chain(TeamId::all().map(OptionField::Handicap))
            .collect(),
        OptionsPage::Controls => Vec::new(),
    }
}

fn draw(mut canvas_param: CanvasParam, options: Res<Options>, mut focus: ResMut<Focus>) {
    let (canvas, pointed_at) = (canvas_param.canvas().for_menu(), focus.pointed_at());
    let sheet = canvas.sheet(SHEET_WIDTH, Size::FILL);
    let [band, inside] = canvas.titled_card(sheet, &canvas.text.get("title-settings"));
    let page = Size::between(240.0, 400.0).growing();
    let [tabs, _, page, help] =
        inside.rows(Size::NO_GAP, [Size::BUTTON, Size::WIDE_GAP, page, HELP_HEIGHT]);

    let close = Intent::Cover(Modal::None);
    let menu = Menu::new(&canvas, &mut focus, OptionsIntent::Turn(options.page)).with_back(close);
    let mut menu = if options.rebinding.is_some() { menu.covered() } else { menu.on_top() };
    menu.back_arrow(band_controls(band), close);
    let tabs = tabs.equal_columns(Size::GAP, Size::FILL, OptionsPage::ALL.len());
    for (tab, &page) in tabs.into_iter().zip(OptionsPage::ALL) {
        menu.button(tab, &canvas.text.title("options", page.name()), OptionsIntent::Turn(page));
        if page == options.page {
            let length = vec2(0.0, canvas.adapt(Size::GAP));
            canvas.pointer(tab.center_bottom() + vec2(0.0, 7.0) + length, length, palette::PURPLE);
        }
    }
    let list = Size::BUTTON.repeated(MOST_ROWS, Size::WIDE_GAP);
    let [_, list, _] = page.rows(Size::NO_GAP, [Size::WIDE_GAP, list, Size::FILL]);
    let rows = list.narrowed(ROW_WIDTH).equal_rows(Size::WIDE_GAP, Size::BUTTON, MOST_ROWS);
    for (row, knob) in rows.into_iter().zip(knobs(options.page)) {
        draw_knob(&canvas, &mut menu, &options, knob, row);
    }
    if options.page == OptionsPage::Controls {
        controls::draw(&canvas, &mut menu, page);
    }
    draw_footer(&canvas, &options, pointed_at, help);
    menu.finish();
    if let Some(awaited) = options.rebinding {
        controls::draw_wait(&canvas, &mut focus, awaited);
    }
}

/// What has gone wrong, or else what the cursor is on.
fn draw_footer(canvas: &Canvas, options: &Options, pointed_at: Option<Intent>, place: Rect) {
    let text = canvas.text;
    let trouble = match (&options.fault, &options.failure) {
        (Some(fault), _) => {
            Some(text.format("options-unreadable", [("fault", fault.to_string().into())]))
        }
        (_, Some(cause)) => {
            Some(text.format("options-unsaved", [("cause", cause.as_str().into())]))
        }
        _ => options.lacks_font().then(|| text.get("options-no-font")),
    };
    let help = match pointed_at {
        _ if options.page == OptionsPage::Controls => text.get("binding-help"),
        Some(Intent::Options(OptionsIntent::Adjust(knob, _))) => {
            text.get(&format!("{}-help", describe(canvas, options, knob).0))
        }
        _ => String::new(),
    };
    match trouble {
        Some(trouble) => canvas.notice(&trouble, place),
        None => _ = canvas.paragraph(&help, TextStyle::BODY.coloured(QUIET), place),
    }
}

enum Reading {
    Switch(bool),
    Percent(u16),
    Name(String),
}

/// The id of its name, and where it stands.
fn describe(canvas: &Canvas, options: &Options, knob: OptionField) -> (&'static str, Reading) {
    let name = |language: Language| {
        if language == Language::Chinese && options.chinese_font.is_none() {
            "Chinese"
        } else {
            language.own_name()
        }
    };
    let system = || {
        canvas
            .text
            .format("option-system-language", [("language", name(options.system_language).into())])
    };
    match knob {
        OptionField::Language => (
            "option-language",
            Reading::Name(options.language.map_or_else(system, |language| name(language).into())),
        ),
        OptionField::FullScreen => ("option-full_screen", Reading::Switch(options.full_screen)),
        OptionField::Vsync => ("option-vsync", Reading::Switch(options.vsync)),
        OptionField::Scale => ("option-scale", Reading::Percent(options.scale.get())),
        OptionField::Volume => ("option-volume", Reading::Percent(options.volume.get())),
        OptionField::Music => ("option-music", Reading::Percent(options.music.get())),
        OptionField::Effects => ("option-effects", Reading::Percent(options.effects.get())),
        OptionField::Rumble => ("option-rumble", Reading::Switch(options.rumble)),
        OptionField::ReducedMotion => {
            ("option-reduced_motion", Reading::Switch(options.reduced_motion))
        }
        OptionField::Shake => ("option-shake", Reading::Switch(options.shake)),
        OptionField::ColourBlind => ("option-colour_blind", Reading::Switch(options.colour_blind)),
        OptionField::DeadZone => {
            ("option-dead_zone", Reading::Percent(options.dead_zone(canvas.content).get()))
        }
        OptionField::Assist => ("option-assist", Reading::Switch(options.assist)),
        OptionField::Handicap(team) => {
            ("option-handicap", Reading::Percent(options.handicaps[team.index()].get()))
        }
    }
}

fn draw_knob(canvas: &Canvas, menu: &mut Menu, options: &Options, knob: OptionField, row: Rect) {
    let (id, reading) = describe(canvas, options, knob);
    let [mut name, control] = row.columns(Size::WIDE_GAP, [Size::FILL, CONTROL_WIDTH]);
    let mut team_name = String::new();
    if let OptionField::Handicap(team) = knob {
        let emblem;
        [emblem, name] = name.columns(Size::GAP, [Size::ICON, Size::FILL]);
        canvas.icon_in(palette::team(team).emblem, emblem);
        team_name = canvas.text.team_name(team);
    }
    let label = canvas.text.format(id, [("team", team_name.into())]);
    canvas.label(&label, TextStyle::NAME.left(), name);
    let value = match reading {
        Reading::Switch(is_on) => {
            let label = canvas.text.get(if is_on { "switch-on" } else { "switch-off" });
            menu.button(control, &label, OptionsIntent::Adjust(knob, 1));
            if is_on {
                let [_, tick, _] =
                    face(control).columns(Size::NO_GAP, [Size::GAP, Size::ICON, Size::FILL]);
                canvas.icon_in("icon/tick", tick.scale_from_center(0.85));
            }
            return;
        }
        Reading::Percent(percent) => {
            canvas.text.format("option-percent", [("percent", percent.into())])
        }
        Reading::Name(name) => name,
    };
    let middle = menu.stepper(control, |way| OptionsIntent::Adjust(knob, way));
    canvas.label(&value, TextStyle::NAME, middle);
}
