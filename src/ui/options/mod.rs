//! The settings, over the title or a paused game.

mod controls;

use bevy::prelude::{App, IntoScheduleConfigs, Res, ResMut, in_state};
use bevy_egui::{
    EguiPrimaryContextPass,
    egui::{Rect, vec2},
};

use super::{
    UiLayer,
    kit::{Canvas, CanvasParam, Focus, Menu, TextStyle},
};
use crate::{
    content::{Keyword, Language},
    seats::TeamId,
    session::{
        Intent, Modal, Options,
        options::{OptionField, OptionsIntent, OptionsPage},
    },
    view::palette::{self, INK, QUIET},
};

const ROW_STEP: f32 = 66.0;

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
    let (canvas, pointed_at) = (canvas_param.canvas(), focus.pointed_at());
    canvas.veil();
    canvas.footer(640.0);
    let band = canvas.banded_panel(canvas.area(170.0, 24.0, 940.0, 634.0), 66.0, palette::PURPLE);
    canvas.say(
        "title-settings",
        TextStyle::new(36.0, palette::MARBLE).outlined().within(700.0),
        band.center(),
    );

    let close = Intent::Cover(Modal::None);
    let menu = Menu::new(&canvas, &mut focus, OptionsIntent::Turn(options.page)).with_back(close);
    let mut menu = if options.rebinding.is_some() { menu.covered() } else { menu.on_top() };
    menu.arrow(canvas.area(186.0, 36.0, 52.0, 42.0), -1, close);
    for (column, &page) in OptionsPage::ALL.iter().enumerate() {
        let tab = canvas.area(196.0 + 180.0 * column as f32, 106.0, 168.0, 46.0);
        menu.button(tab, &canvas.text.title("options", page.name()), OptionsIntent::Turn(page));
        if page == options.page {
            canvas.pointer(tab.center_bottom() + vec2(0.0, 20.0), vec2(0.0, 12.0), palette::PURPLE);
        }
    }
    for (row, knob) in knobs(options.page).into_iter().enumerate() {
        draw_knob(
            &canvas,
            &mut menu,
            &options,
            knob,
            canvas.area(250.0, 196.0 + ROW_STEP * row as f32, 780.0, 48.0),
        );
    }
    if options.page == OptionsPage::Controls {
        controls::draw(&canvas, &mut menu);
    }
    draw_footer(&canvas, &options, pointed_at);
    canvas.menu_prompts(canvas.at(640.0, 688.0));
    menu.finish();
    if let Some(awaited) = options.rebinding {
        controls::draw_wait(&canvas, &mut focus, awaited);
    }
}

/// What has gone wrong, or else what the cursor is on.
fn draw_footer(canvas: &Canvas, options: &Options, pointed_at: Option<Intent>) {
    let (text, place) = (canvas.text, canvas.area(196.0, 584.0, 888.0, 56.0));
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
        None => {
            _ = canvas.write(
                &help,
                TextStyle::new(18.0, QUIET).within(place.width()).rows(2),
                place.center(),
            )
        }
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
    let ((id, reading), control) =
        (describe(canvas, options, knob), row.with_min_x(row.right() - 360.0));
    let (mut start, mut team_name) = (row.left_center(), String::new());
    if let OptionField::Handicap(team) = knob {
        canvas.icon(palette::team(team).emblem, 34, start + vec2(17.0, 0.0));
        (start.x, team_name) = (start.x + 46.0, canvas.team_name(team));
    }
    let label = canvas.text.format(id, [("team", team_name.into())]);
    canvas.write(
        &label,
        TextStyle::new(24.0, INK).left().within(control.left() - start.x - 16.0),
        start,
    );
    let value = match reading {
        Reading::Switch(is_on) => {
            menu.button(
                control,
                &canvas.text.get(if is_on { "switch-on" } else { "switch-off" }),
                OptionsIntent::Adjust(knob, 1),
            );
            if is_on {
                canvas.icon("icon/tick", 30, control.left_center() + vec2(30.0, -2.0));
            }
            return;
        }
        Reading::Percent(percent) => {
            canvas.text.format("option-percent", [("percent", percent.into())])
        }
        Reading::Name(name) => name,
    };
    canvas.write(
        &value,
        TextStyle::new(22.0, INK).within(control.width() - 130.0),
        control.center() - vec2(0.0, 2.0),
    );
    for way in [-1, 1] {
        let centre = control.center() + vec2(f32::from(way) * (control.width() / 2.0 - 28.0), 0.0);
        menu.arrow(
            Rect::from_center_size(centre, vec2(56.0, row.height())),
            way,
            OptionsIntent::Adjust(knob, way),
        );
    }
}
