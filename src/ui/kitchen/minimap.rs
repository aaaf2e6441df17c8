//! A pane's minimap: the districts, the stalls that it has seen, the team's pots and the chefs in sight.

use bevy_egui::egui::{Align2, Pos2, Rect, StrokeKind, Vec2, vec2};

use super::{Overlay, surround::pot_colour};
use crate::{
    content::Cell,
    session::games::kitchen::KitchenView,
    sim::kitchen::{Chef, Pot},
    ui::map_picture::{self, MapPicture},
    view::{
        Art,
        kitchen::cell_to_world,
        palette::{self, INK, MARBLE},
    },
};

/// The side of a stall's food, in points.
const FOOD: f32 = 15.0;

/// Draws the minimap at the bottom right, or at the bottom left if that would hide the chef.
pub(super) fn draw(overlay: &Overlay, game: &KitchenView, me: &Chef, pots: &[(Cell, Pot)]) -> Rect {
    let room = overlay.rect.shrink(8.0);
    let size = Vec2::splat((room.size().min_elem() * 0.34).clamp(66.0, 200.0));
    let usual = Align2::RIGHT_BOTTOM.align_size_within_rect(size, room);
    let is_in_the_way = usual.expand(40.0).contains(overlay.at(cell_to_world(me.body.cell())));
    let rect =
        if is_in_the_way { Align2::LEFT_BOTTOM.align_size_within_rect(size, room) } else { usual };

    let canvas = &overlay.canvas;
    let plan =
        map_picture::draw_plan(canvas, &game.rules().map, game.frame().layout(game.rules()), rect);
    draw_stalls(overlay, &plan, me.body.cell());
    let painter = canvas.painter.with_clip_rect(plan.rect.expand(3.0));
    if let Some(radius) = me.abilities.sight {
        let sight = plan.square(me.body.cell()).expand(plan.side * radius as f32);
        painter.rect_stroke(
            sight.intersect(plan.rect),
            0,
            (1.0, palette::QUIET),
            StrokeKind::Inside,
        );
    }
    for &(cell, pot) in pots {
        painter.circle(plan.square(cell).center(), 3.0, pot_colour(pot, game), (1.0, INK));
    }
    for chef in game.frame().chefs.iter().filter(|chef| overlay.pane.sight.covers(chef.body.cell()))
    {
        let centre = plan.square(chef.body.cell()).center();
        if chef.id == me.id {
            painter.circle(centre, 6.0, MARBLE, (1.0, INK));
        }
        canvas.icon(palette::team(chef.id.team()).emblem, 9, centre);
    }
    plan.rect
}

/// Draws what each known stall holds, faintly if it has been taken. A small minimap shows only the nearest.
fn draw_stalls(overlay: &Overlay, plan: &MapPicture, here: Cell) {
    let mut stalls: Vec<_> = overlay.pane.stalls.iter().collect();
    stalls.sort_by_key(|&(&cell, _)| here.steps_to(cell));
    let (room, mut taken) = (plan.rect.shrink(FOOD / 2.0), Vec::<Pos2>::new());
    for (&cell, (food, is_stocked)) in
        stalls.into_iter().take((plan.rect.area() / (4.0 * FOOD * FOOD)) as usize)
    {
        // Stalls side by side are closer than their pictures are wide, so each steps aside from those before.
        let steps = [0.0, 0.5, -0.5, 1.0, -1.0]
            .into_iter()
            .flat_map(|step| [vec2(step, 0.0), vec2(0.0, step)]);
        let mut spots = steps.map(|step| room.clamp(plan.square(cell).center() + step * FOOD));
        let Some(spot) =
            spots.find(|spot| taken.iter().all(|other| other.distance(*spot) >= 0.85 * FOOD))
        else {
            continue;
        };
        taken.push(spot);
        overlay
            .canvas
            .faded(if *is_stocked { 1.0 } else { 0.4 })
            .picture(Art::named_food(food, FOOD as u32), spot);
    }
}
