//! The clock, the scores and a reminder of the controls, down the right.

use bevy::prelude::{Res, State};
use bevy_egui::egui::{Id, Rect, pos2, vec2};

use super::{clock_text, controls, goals};
use crate::{
    content::TICKS_PER_SECOND,
    seats::TeamId,
    session::{MatchContext, Screen, games::kitchen::KitchenView},
    sim::kitchen::{Clock, Score},
    ui::kit::{Canvas, CanvasParam, TextStyle},
    view::palette::{self, INK, LABEL, MARBLE},
};

const WIDTH: f32 = 154.0;
const CARD_SCALE: f32 = 0.85;
const CARD_HEIGHT: f32 = 77.0;

const CARD_STEP: f32 = 85.0;
/// The clock is red for this many seconds at the end.
const LAST_SECONDS: u32 = 30;

pub(super) fn draw(
    mut canvas_param: CanvasParam,
    game: Res<KitchenView>,
    context: MatchContext,
    screen: Res<State<Screen>>,
) {
    let canvas = canvas_param.canvas();
    let left = canvas.screen().right() - WIDTH - 11.0;
    let slot = |top: f32, height: f32| Rect::from_min_size(pos2(left, top), vec2(WIDTH, height));
    draw_clock(&canvas, game.frame().clock, slot(13.0, 105.0));

    let has_people =
        |team: TeamId| context.seating().people_here().any(|(chef, _)| chef.team() == team);
    for (row, (place, score)) in Score::ranking(&game.frame().scores).into_iter().enumerate() {
        let row =
            canvas.painter.ctx().animate_value_with_time(Id::new(score.team), row as f32, 0.25);
        let rect = slot(129.0 + CARD_STEP * row, CARD_HEIGHT);
        if has_people(score.team) && !game.frame().scores.iter().all(|score| has_people(score.team))
        {
            canvas.halo(rect, 12);
        }
        team_card(
            &canvas,
            (game.frame().scores.len() > 1).then_some(place),
            score,
            rect,
            CARD_SCALE,
        );
    }
    goals::draw(&canvas, &game, slot(129.0 + CARD_STEP, 0.0));
    if **screen == Screen::Kitchen {
        controls::draw(
            &canvas,
            context.seating(),
            &game,
            slot(0.0, canvas.screen().bottom() - 8.0),
        );
    }
}

fn draw_clock(canvas: &Canvas, clock: Clock, rect: Rect) {
    let is_ending = clock.left() <= LAST_SECONDS * TICKS_PER_SECOND;
    canvas.panel(rect, if is_ending { palette::DEEP_RED } else { palette::PURPLE });
    let caption = if is_ending { "clock-ending" } else { "clock" };
    canvas.say(
        caption,
        TextStyle::new(13.0, LABEL).within(WIDTH - 20.0),
        rect.center_top() + vec2(0.0, 21.0),
    );
    let digits = TextStyle::new(42.0, MARBLE).outlined().within(WIDTH - 20.0);
    canvas.write(&clock_text(clock.left()), digits, rect.center() - vec2(0.0, 1.0));
    let bar =
        Rect::from_center_size(rect.center_bottom() - vec2(0.0, 20.0), vec2(WIDTH - 32.0, 12.0));
    canvas.bar(bar, clock.left() as f32 / clock.length as f32, palette::GOLD);
}

/// Draws a team's name, any place, its emblem and points at the top of `rect`. Returns the name's band.
pub(in crate::ui) fn team_card(
    canvas: &Canvas,
    place: Option<usize>,
    score: Score,
    rect: Rect,
    scale: f32,
) -> Rect {
    let style = palette::team(score.team);
    let band = canvas.banded_panel(rect, 34.0 * scale, style.colour);
    let set = |size: f32| TextStyle::new((size * scale).round(), style.contrast);
    let place =
        place.map_or(String::new(), |place| canvas.text.format("place", [("place", place.into())]));
    let place = canvas.write(&place, set(13.0).right(), band.right_center() - vec2(12.0, 0.0));
    let name = canvas.text.team_name(score.team);
    canvas.write(
        &name,
        set(17.0).left().within(place.left() - band.left() - 18.0),
        band.left_center() + vec2(13.0, 0.0),
    );

    let row = band.bottom() + 26.0 * scale;
    canvas.icon(style.emblem, (40.0 * scale) as u32, pos2(rect.left() + 32.0 * scale, row));
    let points =
        TextStyle::new((34.0 * scale).round(), INK).right().within(rect.width() - 70.0 * scale);
    canvas.write(&score.points.to_string(), points, pos2(rect.right() - 13.0, row));
    band
}
