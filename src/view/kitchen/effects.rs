//! Steam, smoke, dust, ripples, sparks, coins and blasts.

use std::{f32::consts::TAU, time::Duration};

use bevy::{prelude::*, time::common_conditions::on_timer};
use bevy_egui::egui::Color32;
use rand::seq::IndexedRandom;

use super::{
    MatchEntity, Sighted, ViewSystems, cell_to_world,
    space::{Depth, nudged},
    to_world,
};
use crate::{
    content::{CHANNEL, Item, Tile},
    session::{Options, games::kitchen::KitchenView},
    sim::kitchen::{Doneness, KitchenEvent},
    view::{
        Art, palette,
        particles::{self, burst, puff},
    },
};

pub(super) fn plugin(app: &mut App) {
    let every = |milliseconds: u64| on_timer(Duration::from_millis(milliseconds));
    app.add_systems(
        Update,
        (
            steam.run_if(every(330)),
            kick_up_dust
                .run_if(every(140).and_then(|options: Res<Options>| !options.reduced_motion)),
            ripple.run_if(every(110).and_then(|options: Res<Options>| !options.reduced_motion)),
            mark_events,
        )
            .in_set(ViewSystems::Animate),
    );
}

/// A particle that goes with the match, and shows only where it is seen.
fn particle(
    art: Art,
    tint: Color32,
    transform: Transform,
    velocity: Vec2,
    seconds: f32,
) -> impl Bundle {
    (MatchEntity, Sighted, particles::particle(art, tint, transform, velocity, seconds))
}

fn steam(game: Res<KitchenView>, mut commands: Commands) {
    let frame = game.frame();
    for (cell, pot) in frame.stoves.iter().filter_map(|stove| Some((stove.cell, stove.pot?))) {
        let is_foul = pot.makes.is_worthless() || pot.doneness(frame.clock.now) == Doneness::Burnt;
        let tint = if is_foul { palette::TROUGH } else { palette::MARBLE };
        let side = rand::random_range(-1.0..1.0);
        let from = Depth::Air.at(cell_to_world(cell) + Vec2::new(side * 14.0, 16.0));
        commands.spawn(particle(puff(), tint, from, Vec2::new(side * 26.0, 30.0), 1.1));
    }
}

/// Now and then, puts a glint on the water and a bubble in the lava.
fn ripple(game: Res<KitchenView>, mut commands: Commands) {
    let layout = game.frame().layout(game.rules());
    for (tile, art) in [
        (Tile::Water, Art::new("effect/ripple", 38)),
        (CHANNEL, Art::new("effect/spark", 12)),
        (Tile::Lava, Art::new("pompeii/lava_bubble", 40)),
    ] {
        let cells = layout.stations(tile);
        // The more water there is, the more of it glints.
        if let Some(&cell) =
            cells.choose(&mut rand::rng()).filter(|_| rand::random_range(0..60) < cells.len())
        {
            let place = cell_to_world(cell) + Vec2::from_angle(rand::random_range(0.0..TAU)) * 7.0;
            let depth = if tile == Tile::Water {
                nudged(Depth::Water.at(place), Vec3::Z * 0.5)
            } else {
                Depth::Shadows.at(place)
            };
            commands.spawn(particle(art, Color32::WHITE, depth, Vec2::X * 4.0, 1.6));
        }
    }
}

fn kick_up_dust(game: Res<KitchenView>, mut commands: Commands) {
    let frame = game.frame();
    for chef in frame
        .chefs
        .iter()
        .filter(|chef| chef.body.velocity != IVec2::ZERO && !frame.clock.is_over())
    {
        let heels = Depth::Shadows.at(to_world(chef.body.position) - Vec2::Y * 18.0);
        let is_quick = chef.body.velocity.abs().max_element()
            > game.rules().content.tuning.chefs.speed
            || chef.abilities.speed > game.rules().content.tuning.chefs.speed;
        let (tint, seconds) = if is_quick { (palette::GOLD, 0.7) } else { (palette::MARBLE, 0.4) };
        commands.spawn(particle(puff(), tint, heels, Vec2::Y * 14.0, seconds));
    }
}

fn mark_events(
    game: Res<KitchenView>,
    mut events: MessageReader<KitchenEvent>,
    mut commands: Commands,
) {
    let chef_at =
        |id| game.frame().chef(id).map(|chef| to_world(chef.body.position)).unwrap_or_default();
    for &event in events.read() {
        let (art, tint, at, count) = match event {
            KitchenEvent::Bounced { at } => {
                (Art::new("effect/spark", 40), Color32::WHITE, to_world(at), 1)
            }
            KitchenEvent::Caught { chef, .. } => {
                (Art::new("effect/spark", 20), Color32::WHITE, chef_at(chef), 4)
            }
            KitchenEvent::Served { cell, .. } => {
                (Art::new("icon/coin", 22), Color32::WHITE, cell_to_world(cell), 9)
            }
            KitchenEvent::Lit { cell, .. } => {
                (Art::new("icon/flame", 20), Color32::WHITE, cell_to_world(cell), 6)
            }
            KitchenEvent::Chopped { cell, .. } => {
                let from = Depth::Air
                    .at(cell_to_world(cell) + Vec2::new(rand::random_range(-12.0..12.0), 34.0));
                commands.spawn(particle(
                    Art::new("fixture/knife", 48),
                    Color32::WHITE,
                    from,
                    Vec2::NEG_Y * 110.0,
                    0.2,
                ));
                continue;
            }
            KitchenEvent::Sank { cell, .. } | KitchenEvent::Swept { cell, .. }
                if game.frame().layout(game.rules()).tile(cell) == Tile::Lava =>
            {
                (Art::new("icon/flame", 26), Color32::WHITE, cell_to_world(cell), 4)
            }
            KitchenEvent::Sank { cell, .. } | KitchenEvent::Swept { cell, .. } => {
                (Art::new("fixture/splash", 70), Color32::WHITE, cell_to_world(cell), 1)
            }
            KitchenEvent::Crashed { cell } => {
                commands.spawn(particle(
                    Art::new("pompeii/rock", 64),
                    Color32::WHITE,
                    Depth::Shadows.at(cell_to_world(cell)),
                    Vec2::ZERO,
                    1.2,
                ));
                (puff(), palette::TROUGH, cell_to_world(cell), 9)
            }
            KitchenEvent::Struck { chef, .. } | KitchenEvent::Bumped { chef, .. } => {
                (Art::new("effect/star", 22), Color32::WHITE, chef_at(chef), 6)
            }
            KitchenEvent::Shooed { cell, .. } | KitchenEvent::Stole { cell, .. } => {
                (Art::new("capitol/feathers", 36), Color32::WHITE, cell_to_world(cell), 5)
            }
            KitchenEvent::Prepared { cell, .. } | KitchenEvent::Cooked { cell, .. } => {
                (Art::new("effect/spark", 20), palette::GOLD, cell_to_world(cell), 6)
            }
            KitchenEvent::Appeared { cell, .. } => {
                (Art::new("effect/spark", 20), Color32::WHITE, cell_to_world(cell), 5)
            }
            KitchenEvent::Used { chef, item } if !item.is_trap() => {
                (Art::item(item, 26), Color32::WHITE, chef_at(chef), 6)
            }
            KitchenEvent::Sprung { cell, is_absorbed: true, .. } => {
                (Art::item(Item::Breastplate, 80), Color32::WHITE, cell_to_world(cell), 1)
            }
            KitchenEvent::Sprung { cell, item: Item::Trap, .. } => {
                let (pit, under) = (
                    Art::new("effect/pit", 90).with_height(45),
                    cell_to_world(cell) - Vec2::Y * 18.0,
                );
                commands.spawn(particle(
                    pit,
                    Color32::WHITE,
                    Depth::Shadows.at(under),
                    Vec2::ZERO,
                    3.0,
                ));
                (puff(), palette::MASONRY, cell_to_world(cell), 7)
            }
            KitchenEvent::Sprung { cell, .. } => {
                (Art::new("effect/blast", 130), Color32::WHITE, cell_to_world(cell), 1)
            }
            KitchenEvent::Jumped { from, to, .. } if game.rules().map.layout.exit(from) != from => {
                (Art::new("effect/spark", 18), Color32::WHITE, cell_to_world(to), 5)
            }
            KitchenEvent::Jumped { from, to, .. } => {
                let portal = Art::new("effect/portal", 90);
                commands.spawn(particle(
                    portal.clone(),
                    Color32::WHITE,
                    Depth::Air.at(cell_to_world(from)),
                    Vec2::ZERO,
                    0.8,
                ));
                (portal, Color32::WHITE, cell_to_world(to), 1)
            }
            KitchenEvent::Swapped { pusher, .. } | KitchenEvent::Dashed { chef: pusher } => {
                (puff(), palette::MARBLE, chef_at(pusher), 7)
            }
            KitchenEvent::Landed { cell, .. } => (puff(), palette::MARBLE, cell_to_world(cell), 4),
            KitchenEvent::Binned { cell, .. }
            | KitchenEvent::Spoiled { cell, .. }
            | KitchenEvent::Burnt { cell, .. } => (puff(), palette::TROUGH, cell_to_world(cell), 6),
            _ => continue,
        };
        for particle in burst(art, tint, Depth::Air.at(at), count) {
            commands.spawn((MatchEntity, Sighted, particle));
        }
    }
}
