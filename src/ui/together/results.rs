//! After a co-operative match: the stars or the target, and a quick way to try again.

use bevy::prelude::{
    App, Curve, DetectChanges, EaseFunction, IntoScheduleConfigs, Local, Res, ResMut, State,
    SystemCondition, Time, in_state,
};
use bevy_egui::{
    EguiPrimaryContextPass,
    egui::{Rect, vec2},
};

use super::Together;
use crate::{
    content::{Keyword, Sound},
    input::Button,
    people::Character,
    seats::TeamId,
    session::{
        Intent, Screen,
        games::kitchen::KitchenView,
        modes::together::{FeastStage, LiveFeast, Outcome},
        play::Seating,
    },
    ui::{
        UiLayer, backdrop,
        kit::{Canvas, CanvasParam, Focus, Layout, Menu, Prompt, Size, TextStyle, face, side_in},
        kitchen::chef_tag,
        results::{draw_panels, has_goals},
        results_menu::{label_of, split},
    },
    view::{
        Pose,
        palette::{self, INK, MARBLE, QUIET},
        sound::SoundPlayer,
    },
};

/// The seconds from one star to the next.
const BEAT: f32 = 0.4;
const CARD_WIDTH: Size = Size::between(360.0, 500.0);
const CHEF: Size = Size::between(60.0, 120.0);

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        EguiPrimaryContextPass,
        draw.in_set(UiLayer::Screen).run_if(in_state(Screen::Results).and_then(has_goals)),
    );
}

fn draw(
    mut canvas_param: CanvasParam,
    (game, seating): (Res<KitchenView>, Res<Seating>),
    (together, feast): (Together, Option<Res<LiveFeast>>),
    (screen, time, mut age): (Res<State<Screen>>, Res<Time>, Local<f32>),
    mut sounds: SoundPlayer,
    mut focus: ResMut<Focus>,
) {
    let (canvas, outcome) = (
        canvas_param.canvas().for_menu(),
        together.journey.outcome.as_ref().filter(|_| feast.is_none()),
    );
    let is_served = feast.as_ref().is_some_and(|feast| !matches!(feast.stage, FeastStage::Over(_)));
    let earned = outcome.map_or(is_served.into(), |outcome| outcome.stars);
    let before = if screen.is_changed() { 0.0 } else { *age };
    *age = before + time.delta_secs();
    if (before / BEAT) as u32 != (*age / BEAT) as u32 && (*age / BEAT) as u32 <= earned {
        sounds.play(Sound::Sparkle);
    }

    backdrop::arena(&canvas);
    let [heading, stage] = draw_panels(&canvas, &game, &seating);
    let verdict = match outcome {
        Some(outcome) => canvas.text.format("road-verdict", [("stars", outcome.stars.into())]),
        None => canvas.text.get(if is_served { "feast-served" } else { "feast-missed" }),
    };
    canvas.label(&verdict, TextStyle::HEADING, heading);
    let [left, card, right] = stage.columns(Size::GAP, [Size::FILL, CARD_WIDTH, Size::FILL]);
    draw_party(&canvas, &game, &seating, earned > 0, [left, right]);
    canvas.panel(card, MARBLE);
    let [goals, score, news] = face(card)
        .padded()
        .rows(Size::SMALL_GAP, [Size::FILL, Size::between(36.0, 60.0), Size::between(40.0, 60.0)]);
    draw_goals(&canvas, game.goals(), earned, *age, goals);
    let points = canvas.write(
        &game.frame().scores[0].points.to_string(),
        TextStyle::new(0.85 * score.height(), INK),
        score.center(),
    );
    canvas.icon(
        "icon/coin",
        side_in(score.shrink(6.0)),
        points.left_center() - vec2(0.55 * score.height(), 0.0),
    );
    draw_news(&canvas, &game, outcome, news);

    let (retry, [_, row]) = (Intent::Open(Screen::Kitchen), split(&canvas));
    let next = if feast.is_some() { Screen::Feast } else { Screen::Road };
    let (device, on) = (focus.device, Intent::Open(next));
    let mut menu =
        Menu::new(&canvas, &mut focus, if earned == 0 && feast.is_none() { retry } else { on })
            .with_back(on);
    let places = row.equal_columns(
        Size::WIDE_GAP,
        Size::MAIN_BUTTON_WIDTH,
        if feast.is_some() { 1 } else { 2 },
    );
    menu.buttons(places.iter().rev().copied(), [(label_of(next), on), ("road-retry", retry)]);
    if feast.is_none() {
        menu.shortcut(Button::Cook, retry);
        canvas.lone_prompt(
            Prompt::for_device(device, Button::Cook),
            places[0].left_center() - vec2(18.0, 0.0),
        );
    }
    menu.finish();
    canvas.notices(together.trouble(canvas.text));
}

/// Half of the chefs stand on each side.
fn draw_party(
    canvas: &Canvas,
    game: &KitchenView,
    seating: &Seating,
    is_glad: bool,
    sides: [Rect; 2],
) {
    let chefs = &game.frame().chefs;
    for (chefs, side) in chefs.chunks(chefs.len().div_ceil(2)).zip(sides) {
        let room = side
            .shortened(Size::fixed((canvas.adapt(CHEF) + 30.0) * chefs.len().div_ceil(2) as f32));
        for (chef, cell) in chefs.iter().zip(room.grid(chefs.len().min(2), chefs.len())) {
            let hop =
                if is_glad { 8.0 * canvas.wave(6.0, chef.id.index() as f32).abs() } else { 0.0 };
            let figure = cell.with_min_y(cell.top() + 24.0).translate(vec2(0.0, -hop));
            canvas.portrait(
                chef.id,
                seating,
                if is_glad { Pose::Cheer } else { Pose::Scared },
                figure,
            );
            chef_tag(canvas, chef.id, seating, figure.center_top());
        }
    }
}

/// Each goal's sign over its score. Those that are `earned` pop up one after another.
fn draw_goals(canvas: &Canvas, goals: &[i32], earned: u32, age: f32, rect: Rect) {
    let (won, unwon) = if goals.len() > 1 {
        ("icon/star", "icon/star_empty")
    } else {
        ("icon/feast", "icon/skull")
    };
    for ((index, goal), cell) in
        (0..).zip(goals).zip(rect.equal_columns(Size::GAP, Size::FILL, goals.len()))
    {
        let [sign, figure] = cell.rows(Size::NO_GAP, [Size::FILL, Size::between(20.0, 28.0)]);
        let since =
            if canvas.options.reduced_motion { 1.0 } else { age / BEAT - (index + 1) as f32 };
        if index >= earned || goals.len() > 1 {
            canvas.faded(0.55).icon_in(unwon, sign.scale_from_center(0.8));
        }
        if index < earned && since > 0.0 {
            canvas.zoomed(
                sign.center(),
                EaseFunction::BackOut.sample_clamped(since).max(0.05),
                || canvas.icon_in(won, sign),
            );
        }
        canvas.label(&goal.to_string(), TextStyle::LARGE.coloured(QUIET), figure);
    }
}

fn draw_news(canvas: &Canvas, game: &KitchenView, outcome: Option<&Outcome>, mut rect: Rect) {
    let text = canvas.text;
    let unlocked = outcome
        .into_iter()
        .flat_map(|outcome| &outcome.unlocked)
        .find_map(|id| Character::recognise(id));
    let (line, colour) = match (unlocked, outcome) {
        (Some(character), _) => {
            let [figure, rest] = rect.after_square(Size::GAP);
            canvas.figure(
                Some(character),
                Pose::Cheer,
                TeamId(0),
                side_in(figure),
                figure.center(),
            );
            rect = rest;
            (
                text.format(
                    "road-unlocked",
                    [("name", text.title("character", character.name()).into())],
                ),
                palette::PURPLE,
            )
        }
        (_, Some(outcome)) if outcome.was_idle => (text.get("road-idle"), palette::DEEP_RED),
        (_, Some(outcome)) if outcome.is_best => (text.get("road-new-best"), palette::DEEP_LAUREL),
        _ => (
            text.format("results-served", [("count", game.frame().scores[0].served.into())]),
            QUIET,
        ),
    };
    canvas.paragraph(&line, TextStyle::LARGE.coloured(colour).tight(), rect);
}
