//! Chefs, walking and carrying.

use bevy::prelude::*;

use super::{
    MatchEntity, ShownKitchen, Sighted, ViewSystems,
    space::{Depth, nudged},
};
use crate::{
    content::{Direction, Keyword},
    people::Character,
    seats::SeatId,
    session::{Options, Screen, games::kitchen::KitchenView},
    sim::kitchen::{Chef, KitchenEvent},
    view::{Art, MARK_HEIGHT, Pose, Tint, figure::gait, palette},
};

const SIZE: u32 = 88;
/// The height from the middle of a chef's square to the middle of their drawing.
const STANDING_HEIGHT: f32 = 18.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (spawn, walk, jolt, pose, carry).chain().in_set(ViewSystems::Animate));
}

/// A chef's root entity. It stands on their square, with the ring and the figure as children.
#[derive(Component)]
#[require(MatchEntity, Transform, Visibility)]
struct Feet(SeatId);

#[derive(Component)]
#[require(Sighted, Wobble)]
struct Figure(SeatId);

/// How hard a figure was last squashed, or if negative stretched, and how many seconds ago.
#[derive(Component, Default)]
struct Wobble {
    force: f32,
    age: f32,
}

#[derive(Component)]
#[require(Sighted)]
struct Carried(SeatId);

/// A guest's frames have only the chefs in sight, so one may first appear at any time.
fn spawn(game: Res<KitchenView>, known: Query<&Feet>, mut commands: Commands) {
    let is_new = |chef: &&Chef| known.iter().all(|feet| feet.0 != chef.id);
    for chef @ &Chef { id, .. } in game.frame().chefs.iter().filter(is_new) {
        let team = palette::team(id.team());
        let ring = Art::new("effect/ring", 62).with_height(26).dyed(Tint::Kit(id.team()));
        let mark = (
            Sighted,
            Art::new(team.mark, 16),
            Sprite::from_color(palette::color(team.contrast), Vec2::ZERO),
            Transform::from_xyz(0.0, MARK_HEIGHT * SIZE as f32, 0.001),
        );
        let carried = (Carried(id), Art::new("icon/placeholder", 40));
        commands.spawn((
            Feet(id),
            children![
                (Sighted, ring, Transform::from_xyz(0.0, -20.0, -0.002)),
                (Figure(id), figure(chef, None), children![mark, carried]),
            ],
        ));
    }
}

fn figure(chef: &Chef, character: Option<Character>) -> Art {
    let pose = match chef.body.facing {
        _ if chef.stunned_until.is_some() => Pose::Stunned,
        Direction::North => Pose::Back,
        Direction::South => Pose::Front,
        _ => Pose::Side,
    };
    Art::figure(character, pose, chef.id.team(), SIZE)
}

fn walk(shown: ShownKitchen, mut chefs: Query<(&Feet, &mut Transform, &mut Visibility)>) {
    for (&Feet(id), mut transform, mut visibility) in &mut chefs {
        let chef = shown.frame().chef(id);
        visibility.set_if_neq(if chef.is_some() {
            Visibility::Inherited
        } else {
            Visibility::Hidden
        });
        if let Some(chef) = chef {
            // In front of whatever else is in the same row.
            *transform = nudged(Depth::Standing.at(shown.position(chef)), Vec3::Z * 0.06);
        }
    }
}

fn jolt(
    time: Res<Time>,
    mut events: MessageReader<KitchenEvent>,
    mut figures: Query<(&Figure, &mut Wobble)>,
) {
    figures.iter_mut().for_each(|(_, mut wobble)| wobble.age += time.delta_secs());
    for &event in events.read() {
        let (jolted, force) = match event {
            KitchenEvent::Took { chef, .. }
            | KitchenEvent::Emptied { chef, .. }
            | KitchenEvent::Put { chef, .. } => (chef, 0.14),
            KitchenEvent::Caught { chef, .. } | KitchenEvent::Swapped { pushed: chef, .. } => {
                (chef, 0.24)
            }
            KitchenEvent::Chopped { chef, .. } | KitchenEvent::Pulled { chef, .. } => (chef, 0.1),
            KitchenEvent::Dashed { chef } => (chef, 0.25),
            KitchenEvent::Bumped { chef: victim, .. }
            | KitchenEvent::Struck { chef: victim, .. }
            | KitchenEvent::Swept { chef: victim, .. }
            | KitchenEvent::Sprung { victim, .. } => (victim, 0.45),
            KitchenEvent::Threw { chef, .. } | KitchenEvent::Used { chef, .. } => (chef, -0.2),
            KitchenEvent::Served { chef, .. } | KitchenEvent::Jumped { chef, .. } => (chef, -0.32),
            _ => continue,
        };
        for (_, mut wobble) in figures.iter_mut().filter(|(figure, _)| figure.0 == jolted) {
            *wobble = Wobble { force, age: 0.0 };
        }
    }
}

/// Animates chefs, who waddle as they walk and breathe as they stand.
fn pose(
    game: ShownKitchen,
    screen: Res<State<Screen>>,
    time: Res<Time>,
    options: Res<Options>,
    mut figures: Query<(&Figure, &Wobble, &mut Art, &mut Sprite, &mut Transform)>,
) {
    let liveliness = f32::from(!options.reduced_motion);
    for (&Figure(id), wobble, mut art, mut sprite, mut transform) in &mut figures {
        let Some(chef @ &Chef { body, .. }) = game.frame().chef(id) else {
            continue;
        };
        // Behind the title, bots stand in for the whole cast.
        let stand_in = (**screen == Screen::Title).then(|| Character::ALL[id.index()]);
        art.set_if_neq(figure(chef, stand_in.or(game.context.seating().character(id))));
        sprite.flip_x = body.facing.vector().x < 0;

        let beat = |rate: f32| liveliness * (time.elapsed_secs() * rate + f32::from(id.0)).sin();
        let is_walking = body.velocity != IVec2::ZERO && !game.frame().clock.is_over();
        let (hop, tilt) = gait(is_walking, beat);
        let squash =
            liveliness * wobble.force * (-8.0 * wobble.age).exp() * (22.0 * wobble.age).cos();
        // Their feet stay on the floor.
        *transform =
            Transform::from_xyz(0.0, STANDING_HEIGHT + hop - squash * SIZE as f32 / 2.0, 0.0)
                .with_rotation(Quat::from_rotation_z(tilt))
                .with_scale(Vec3::new(1.0 + squash, 1.0 - squash, 1.0));
    }
}

fn carry(
    game: Res<KitchenView>,
    mut loads: Query<(&Carried, &mut Art, &mut Transform, &mut Visibility)>,
) {
    for (&Carried(id), mut art, mut transform, mut visibility) in &mut loads {
        let chef = game.frame().chef(id);
        let Some((food, facing)) = chef.and_then(|chef| Some((chef.hands.food?, chef.body.facing)))
        else {
            visibility.set_if_neq(Visibility::Hidden);
            continue;
        };
        visibility.set_if_neq(Visibility::Inherited);
        art.set_if_neq(Art::food(food, 40, &game.rules().content));
        transform.translation = match facing {
            // Held out to one side, so that it shows from behind.
            Direction::North => Vec3::new(27.0, -8.0, -0.001),
            Direction::South => Vec3::new(0.0, -26.0, 0.002),
            _ => Vec3::new(29.0 * facing.vector().x as f32, -17.0, 0.002),
        };
    }
}
