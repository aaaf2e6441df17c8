//! What helps a player find their way in a pane: the edge of sight, a minimap, and arrows.

use bevy::prelude::{Query, Res, Vec2 as WorldVec};
use bevy_egui::egui::{Color32, Mesh, Pos2, Rect, StrokeKind, Vec2, vec2};

use super::{Overlay, minimap};
use crate::{
    content::{Cell, Tile},
    session::{MatchContext, games::kitchen::KitchenView},
    sim::kitchen::{Chef, Doneness, Pot},
    ui::kit::CanvasParam,
    view::{
        Art,
        kitchen::{CELL_SIZE, Pane, cell_to_world, world_to_cell},
        palette::{self, INK, MARBLE},
    },
};

const ARROW_RADIUS: f32 = 16.0;

/// Dims the cells that are out of sight.
pub(super) fn draw_fog(mut canvas_param: CanvasParam, game: Res<KitchenView>, panes: Query<&Pane>) {
    let (canvas, layout) = (canvas_param.canvas(), &game.rules().map.layout);
    let half = WorldVec::new(0.5, -0.5) * CELL_SIZE;
    for overlay in Overlay::all(&canvas, &panes) {
        let pane = overlay.pane;
        let [first, last] =
            [pane.rect.min, pane.rect.max].map(|corner| world_to_cell(pane.unproject(corner)));
        let shown =
            (first.y..=last.y).flat_map(|y| (first.x..=last.x).map(move |x| Cell::new(x, y)));
        let mut fog = Mesh::default();
        for centre in shown
            .filter(|&cell| layout.contains(cell) && !pane.sight.covers(cell))
            .map(cell_to_world)
        {
            let square = Rect::from_min_max(overlay.at(centre - half), overlay.at(centre + half));
            fog.add_colored_rect(square, palette::DARK_PANEL.gamma_multiply(0.6));
        }
        overlay.canvas.painter.add(fog);
    }
}

pub(super) fn draw_navigation(
    mut canvas_param: CanvasParam,
    game: Res<KitchenView>,
    context: MatchContext,
    panes: Query<&Pane>,
) {
    let canvas = canvas_param.canvas();
    for overlay in Overlay::all(&canvas, &panes) {
        let Some(chef) = overlay.pane.role.follows.and_then(|id| game.frame().chef(id)) else {
            continue;
        };
        let stoves = game.frame().stoves.iter();
        let pots = stoves.filter_map(|stove| {
            Some((stove.cell, stove.pot.filter(|pot| pot.by.team() == chef.id.team())?))
        });
        let pots: Vec<_> = pots.collect();
        let minimap = minimap::draw(&overlay, &game, chef, &pots);
        draw_arrows(&overlay, &game, chef, &pots, minimap);

        let team = palette::team(chef.id.team());
        canvas.painter.rect_stroke(overlay.rect.shrink(2.0), 4, (5.5, INK), StrokeKind::Outside);
        canvas.painter.rect_stroke(
            overlay.rect.shrink(0.5),
            4,
            (2.5, team.colour),
            StrokeKind::Outside,
        );
        let corner = overlay.rect.min + vec2(5.0, 5.0);
        canvas.icon(team.emblem, 24, corner + Vec2::splat(12.0));
        if let Some(person) = context.seating().person(chef.id) {
            let name = canvas.text.person_name(person);
            canvas.tag(&name, team.colour, team.contrast, |size| {
                Rect::from_min_size(corner + vec2(27.0, 0.0), size)
            });
        }
    }
}

pub(super) fn pot_colour(pot: Pot, game: &KitchenView) -> Color32 {
    let now = game.frame().clock.now;
    match pot.doneness(now) {
        Doneness::Cooking => palette::GOLD,
        Doneness::Done if pot.is_about_to_burn(now) => palette::RED,
        Doneness::Done => palette::LAUREL,
        Doneness::Burnt => palette::TROUGH,
    }
}

/// Draws arrows at the pane's edge, towards the nearest serving point and each of the team's pots.
fn draw_arrows(
    overlay: &Overlay,
    game: &KitchenView,
    me: &Chef,
    pots: &[(Cell, Pot)],
    minimap: Rect,
) {
    let counters = game.rules().map.layout.stations(Tile::ServingPoint).iter();
    let counter = counters.min_by_key(|&&cell| me.body.cell().to(cell).length_squared());
    let counter = counter.map(|&cell| (cell, Art::new("scenery/emperor", 26), palette::PURPLE));
    let pots = pots.iter().map(|&(cell, pot)| {
        (cell, Art::food(pot.makes, 24, overlay.canvas.content), pot_colour(pot, game))
    });

    let track = overlay.rect.shrink(ARROW_RADIUS + 12.0);
    let label = Rect::from_min_size(overlay.rect.min, vec2(70.0, 30.0));
    let mut taken = vec![minimap, label];
    for (cell, art, colour) in counter.into_iter().chain(pots) {
        let target = overlay.at(cell_to_world(cell));
        if overlay.rect.contains(target) && overlay.pane.sight.covers(cell) {
            continue;
        }
        let centre = free_spot(track, target, &taken);
        taken.push(Rect::from_center_size(centre, Vec2::splat(2.0 * ARROW_RADIUS)));
        let way = (target - centre).normalized();
        overlay.canvas.pointer(centre + way * (ARROW_RADIUS + 10.0), way * 12.0, INK);
        overlay.canvas.painter.circle(centre, ARROW_RADIUS, colour, (2.0, INK));
        overlay.canvas.painter.circle_filled(centre, ARROW_RADIUS - 4.0, MARBLE);
        overlay.canvas.picture(art, centre);
    }
}

/// The place on the `track` nearest to the direction of `target`, and clear of what is `taken`.
fn free_spot(track: Rect, target: Pos2, taken: &[Rect]) -> Pos2 {
    let angle = (target - track.center()).angle();
    let on_track = |turn: f32| track.intersects_ray_from_center(Vec2::angled(angle + turn));
    let turns = (0..40_u8).flat_map(|step| [0.04, -0.04].map(|way| way * f32::from(step)));
    let is_free =
        |spot: &Pos2| taken.iter().all(|rect| !rect.expand(ARROW_RADIUS + 2.0).contains(*spot));
    turns.map(on_track).find(is_free).unwrap_or(on_track(0.0))
}
