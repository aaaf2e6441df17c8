//! Boards, stoves, stalls, bins and serving points, and the frame around the one in reach.

use bevy::prelude::*;

use super::{
    MatchEntity, Sighted, ViewSystems, cell_to_world,
    space::{Depth, TILE, nudged},
};
use crate::{
    content::{Cell, Direction, FoodId, Tile},
    input::kitchen::Offer,
    seats::SeatId,
    session::{MatchContext, games::kitchen::KitchenView},
    sim::kitchen::Doneness,
    view::Art,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (
            (spawn_stations, spawn_targets).in_set(ViewSystems::Build),
            (show_stoves, show_stock, show_targets).in_set(ViewSystems::Animate),
        ),
    );
}

/// The sprite of a stove's present state. It covers a cold stove, which shows when out of sight.
#[derive(Component)]
#[require(Sighted)]
struct StoveSprite(Cell);

/// The ingredient on a stall.
#[derive(Component)]
#[require(Sighted)]
struct StockSprite(Cell);

/// The frame around the cell that the buttons of the seat with this index would act on.
#[derive(Component)]
#[require(Sighted)]
struct TargetSprite(usize);

fn spawn_stations(game: Res<KitchenView>, mut commands: Commands) {
    let layout = &game.rules().map.layout;
    for cell in layout.cells() {
        let standing = Depth::Standing.at(cell_to_world(cell));
        let mut place =
            |art: Art, lift: Vec3| commands.spawn((MatchEntity, art, nudged(standing, lift))).id();
        match layout.tile(cell) {
            Tile::Bin | Tile::Board => {
                _ = place(Art::new(layout.tile(cell).art(), TILE), Vec3::ZERO)
            }
            Tile::Stove => {
                place(Art::new("kitchen/stove_idle", TILE), Vec3::ZERO);
                let stove = place(Art::new("kitchen/stove_idle", TILE), Vec3::Z * 0.005);
                commands.entity(stove).insert(StoveSprite(cell));
            }
            Tile::FoodPoint => {
                place(Art::new("kitchen/stall", 70).with_height(74), Vec3::Y * 5.0);
                let stock = place(Art::new("icon/placeholder", 40), Vec3::new(0.0, -2.0, 0.02));
                commands.entity(stock).insert(StockSprite(cell));
            }
            Tile::ServingPoint => {
                // The arch is drawn tall only where it would hide nobody.
                let has_floor_behind = layout.is_floor(cell.step(Direction::North));
                let (side, lift) = if has_floor_behind { (78, 5.0) } else { (98, 2.0) };
                place(Art::new("kitchen/hatch", side), Vec3::Y * lift);
                for way in [Direction::North, Direction::South] {
                    if layout.is_floor(cell.step(way)) {
                        let rug = cell_to_world(cell).lerp(cell_to_world(cell.step(way)), 0.95);
                        commands.spawn((
                            MatchEntity,
                            Art::new("scenery/carpet", 62),
                            Depth::Shadows.at(rug),
                        ));
                    }
                }
            }
            _ => {}
        }
    }
}

fn spawn_targets(mut commands: Commands) {
    for seat in SeatId::all() {
        commands.spawn((MatchEntity, TargetSprite(seat.index()), Art::new("effect/target", 76)));
    }
}

fn show_stoves(game: Res<KitchenView>, mut stoves: Query<(&StoveSprite, &mut Art)>) {
    let frame = game.frame();
    for (&StoveSprite(cell), mut art) in &mut stoves {
        let name = match frame.stove(cell).and_then(|stove| stove.pot) {
            None => "kitchen/stove_idle",
            Some(pot) if pot.doneness(frame.clock.now) == Doneness::Burnt => "kitchen/stove_burnt",
            Some(_) => "kitchen/stove_cooking",
        };
        art.set_if_neq(Art::new(name, TILE));
    }
}

/// Shows each stall's stock. A stall with only one kind shows it faint and growing as it restocks.
fn show_stock(
    game: Res<KitchenView>,
    mut stalls: Query<(&StockSprite, &mut Art, &mut Sprite, &mut Transform)>,
) {
    let (frame, rules) = (game.frame(), game.rules());
    for (&StockSprite(cell), mut art, mut sprite, mut transform) in &mut stalls {
        let Some(point) = frame.food_point(cell) else {
            continue;
        };
        let only_kind: Option<FoodId> = match *rules.map.pools[&cell] {
            [food] => Some(food),
            _ => None,
        };
        let waiting = point.wait(rules, frame.clock.now) as f32 / point.restock_time(rules) as f32;
        transform.scale = Vec3::splat(1.0 - 0.6 * waiting);
        sprite.color.set_alpha(if point.stock.is_some() { 1.0 } else { 0.4 });
        art.set_if_neq(match point.stock.or(only_kind) {
            Some(food) => Art::food(food, 42, &rules.content),
            None => Art::new("icon/placeholder", 42),
        });
    }
}

fn show_targets(
    game: Res<KitchenView>,
    context: MatchContext,
    mut targets: Query<(&TargetSprite, &mut Transform, &mut Visibility)>,
) {
    let (frame, rules) = (game.frame(), game.rules());
    for (&TargetSprite(seat), mut transform, mut visibility) in &mut targets {
        let chef = frame.chefs.iter().find(|chef| chef.id.index() == seat);
        let chef =
            chef.filter(|chef| context.playback.is_none() && context.seating().is_here(chef.id));
        let offer = chef
            .filter(|chef| game.controller(chef.id).takes_offers(chef, rules))
            .and_then(|chef| {
                Some(Offer::to(chef, frame, rules))
                    .filter(|offer| offer.grab.is_some() || offer.is_aimed_item(chef))
            });
        visibility.set_if_neq(if offer.is_some() {
            Visibility::Inherited
        } else {
            Visibility::Hidden
        });
        if let Some(Offer { cell, .. }) = offer {
            *transform = match frame.layout(rules).tile(cell) {
                tile if !tile.stops_feet() => {
                    nudged(Depth::Shadows.at(cell_to_world(cell)), Vec3::Z)
                        .with_scale(Vec3::splat(0.7))
                }
                _ => nudged(Depth::Standing.at(cell_to_world(cell)), Vec3::Z * 0.01),
            };
        }
    }
}
