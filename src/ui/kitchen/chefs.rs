//! On each chef: whose it is, what it carries and suffers, and what a bot teammate is making.

use std::f32::consts::{FRAC_PI_2, TAU};

use bevy::prelude::{Query, Vec2};
use bevy_egui::egui::{Align2, Pos2, vec2};

use super::Overlay;
use crate::{
    content::{FoodId, Item, Ticks},
    seats::SeatId,
    session::play::Seating,
    sim::kitchen::{Chef, Rules},
    ui::kit::{Canvas, CanvasParam},
    view::{
        Art,
        kitchen::{Pane, ShownKitchen},
        palette::{self, INK, MARBLE},
    },
};

/// The offset from the middle of a chef's square to the top of their hat, in world units.
pub(super) const HAT_TOP: Vec2 = Vec2::new(0.0, 64.0);
const SHOULDER: Vec2 = Vec2::new(-36.0, 30.0);

pub(super) fn draw(mut canvas_param: CanvasParam, shown: ShownKitchen, panes: Query<&Pane>) {
    let (canvas, seating, frame) = (canvas_param.canvas(), shown.context.seating(), shown.frame());
    for overlay in Overlay::all(&canvas, &panes) {
        let canvas = &overlay.canvas;
        for chef in frame.chefs.iter().filter(|chef| overlay.shows(chef.body.cell())) {
            let hat = overlay.at(shown.position(chef) + HAT_TOP);
            if overlay.pane.is_overview() {
                canvas.icon(palette::team(chef.id.team()).emblem, 18, hat - vec2(0.0, 7.0));
                chef_tag(canvas, chef.id, seating, hat - vec2(0.0, 15.0));
                continue;
            }
            draw_badges(
                canvas,
                chef,
                frame.clock.now,
                shown.rules(),
                overlay.at(shown.position(chef) + SHOULDER),
            );
            if chef.stunned_until.is_some() {
                draw_stars(canvas, hat);
            }
            chef_tag(canvas, chef.id, seating, hat);
            let is_our_mate = overlay.pane.role.eyes.iter().any(|eye| eye.team() == chef.id.team());
            if let Some(dish) = shown.working_on(chef.id).filter(|_| is_our_mate) {
                draw_thought(canvas, dish, hat);
            }
        }
    }
}

/// Draws a person's name, or "you" if they play alone and have given none, pointing down at `tip`.
pub(in crate::ui) fn chef_tag(canvas: &Canvas, chef: SeatId, seating: &Seating, tip: Pos2) {
    let Some(person) = seating.person(chef) else {
        return;
    };
    let is_alone = seating.people().count() == 1 && person.name.is_empty();
    let name =
        if is_alone { canvas.text.get("player-alone") } else { canvas.text.person_name(person) };
    let team = palette::team(chef.team());
    canvas.pointer(tip, vec2(0.0, 8.0), INK);
    canvas.tag(&name, team.colour, team.contrast, |size| {
        Align2::CENTER_BOTTOM.anchor_size(tip - vec2(0.0, 6.0), size)
    });
}

/// Draws the held item on a gold disc, and below it each buff on a dial that runs down.
fn draw_badges(canvas: &Canvas, chef: &Chef, now: Ticks, rules: &Rules, mut centre: Pos2) {
    if let Some(item) = chef.hands.item {
        canvas.painter.circle(centre, 14.0, palette::GOLD, (2.0, INK));
        canvas.picture(Art::item(item, 24), centre);
        centre.y += 27.0;
    }
    let powers = rules.powers(chef.talent);
    for (item, until, time) in [
        (Item::SpeedBuff, chef.speed_buff_until, powers.speed_buff_time),
        (Item::StrengthBuff, chef.strength_buff_until, powers.strength_buff_time),
    ] {
        if let Some(until) = until {
            canvas.ring(centre, 15.0, (until - now) as f32 / time as f32, palette::LAUREL);
            canvas.picture(Art::item(item, 19), centre);
            centre.y += 27.0;
        }
    }
}

fn draw_stars(canvas: &Canvas, hat: Pos2) {
    for star in 0..3_u8 {
        let phase = TAU * f32::from(star) / 3.0;
        canvas.icon(
            "effect/star",
            18,
            hat + vec2(
                26.0 * canvas.wave(5.0, phase),
                4.0 + 7.0 * canvas.wave(5.0, phase + FRAC_PI_2),
            ),
        );
    }
}

fn draw_thought(canvas: &Canvas, dish: FoodId, hat: Pos2) {
    let centre = hat + vec2(22.0, -12.0);
    canvas.painter.circle(hat + vec2(8.0, 5.0), 3.0, MARBLE, (1.5, INK));
    canvas.painter.circle(centre, 16.0, MARBLE, (2.0, INK));
    canvas.food(dish, 25, centre);
}
