//! The camera, the stands, the ring and the crowd.

use bevy::{camera::Viewport, prelude::*};

use super::{
    Animate, ArenaEntity, Depth, SAND, Sand,
    pool::{Cutout, Pool},
};
use crate::{
    replay::Game,
    session::games::{
        classic::{ClassicPhase, ClassicView},
        spectacle::SpectacleView,
    },
    sim::arena::{Outcome, Round},
    view::{Art, DESIGN_SIZE, ScreenArea, art::Textures, palette},
};

const RING: Rect = Rect { min: Vec2::new(280.0, 130.0), max: Vec2::new(1000.0, 706.0) };
const RING_RADIUS: f32 = 190.0;
/// The room that one spectator takes.
const SEAT: Vec2 = Vec2::new(58.0, 56.0);

pub(super) fn plugin(app: &mut App) {
    let aim = (spawn_camera.run_if(not(any_with_component::<ArenaCamera>)), aim_camera).chain();
    app.add_systems(Update, (aim, show_building, show_crowd).in_set(Animate));
}

#[derive(Component)]
#[require(Camera2d, ArenaEntity)]
struct ArenaCamera;

fn spawn_camera(mut commands: Commands) {
    commands.spawn((ArenaCamera, Msaa::Off));
}

fn aim_camera(
    area: ScreenArea,
    camera: Single<(&mut Camera, &mut Projection), With<ArenaCamera>>,
    mut textures: ResMut<Textures>,
) {
    let ((mut camera, mut projection), density) =
        (camera.into_inner(), area.scale() * area.window.scale_factor());
    let physical_size = (area.size() * density).as_uvec2().min(area.window.physical_size());
    camera.is_active = physical_size.min_element() > 0;
    if camera.is_active {
        textures.set_density(density);
        camera.viewport = Some(Viewport { physical_size, ..default() });
    }
    if let Projection::Orthographic(projection) = &mut *projection {
        projection.scale = area.scale().recip();
    }
}

fn whole(name: &'static str, depth: Depth, rect: Rect) -> Cutout {
    Cutout::new(
        Art::new(name, rect.width() as u32).with_height(rect.height() as u32),
        depth,
        rect.center(),
    )
}

/// The sand, or that `share` of its side.
fn sand(share: f32) -> Cutout {
    whole("arena/sand", Depth::Sand, SAND).scaled(Vec2::splat(share))
}

fn show_building(area: ScreenArea, spectacle: Option<Res<SpectacleView>>, mut pool: Pool) {
    let stands = whole("arena/stands", Depth::Stands, Rect::from_corners(Vec2::ZERO, DESIGN_SIZE));
    let prop = |name: &'static str, side: u32, x: f32, y: f32| {
        Cutout::new(Art::new(name, side), Depth::Shadows, Vec2::new(x, y))
    };
    let spectacle = spectacle.filter(|_| area.screen.game() == Some(Game::Spectacle));
    let unburnt = spectacle.map_or(1.0, |view| {
        let side = Sand(view.spectacle().tuning().ring.size);
        1.0 - 2.0 * side.length(super::twists::fire(&view)) / SAND.width()
    });
    pool.show([
        stands.scaled(Vec2::splat((area.size() / DESIGN_SIZE).max_element())),
        whole("arena/ring", Depth::Ring, RING),
        sand(unburnt),
        prop("scenery/brazier", 64, 346.0, 300.0),
        prop("scenery/brazier", 64, 934.0, 300.0),
        prop("scenery/banner", 46, 440.0, 152.0),
        prop("scenery/banner", 46, 500.0, 152.0),
        prop("scenery/banner", 46, 780.0, 152.0),
        prop("scenery/banner", 46, 840.0, 152.0),
        whole(
            "arena/box",
            Depth::Shadows,
            Rect::from_center_size(Vec2::new(640.0, 90.0), Vec2::new(212.0, 172.0)),
        ),
    ]);
}

fn show_crowd(
    area: ScreenArea,
    time: Res<Time<Real>>,
    (classic, spectacle): (Option<Res<ClassicView>>, Option<Res<SpectacleView>>),
    mut pool: Pool,
) {
    // From 0, holding its breath, to 1, on its feet.
    let excitement = match (area.screen.game(), classic.map(|view| view.scene)) {
        (Some(Game::Spectacle), _) if spectacle.is_some_and(|view| view.entrance() < 1.0) => 0.1,
        (Some(Game::Classic), Some(ClassicPhase::Choosing)) => 0.25,
        (Some(Game::Classic), Some(ClassicPhase::Waiting(_))) => 0.0,
        (
            Some(Game::Classic),
            Some(
                ClassicPhase::Revealing(_)
                | ClassicPhase::Outcome(Round { outcome: Outcome::Escaped, .. }),
            ),
        ) => 0.45,
        _ => 1.0_f32,
    };
    let seconds = if area.options.reduced_motion { 0.0 } else { time.elapsed_secs_wrapped() };
    let (reach, core) = ((area.size() / 2.0 / SEAT).as_ivec2() + 1, RING.inflate(-RING_RADIUS));
    let seats =
        (-reach.y..=reach.y).flat_map(|row| (-reach.x..=reach.x).map(move |column| (column, row)));
    pool.show(seats.filter_map(|(column, row)| {
        let seat = row * 7 + column * 5 + row * column % 4;
        let cell = Vec2::new(column as f32 + 0.5 * (row & 1) as f32, row as f32);
        let centre = DESIGN_SIZE / 2.0 + cell * SEAT + Vec2::Y * (seat % 5) as f32 * 3.0;
        let beyond = centre.distance(centre.clamp(core.min, core.max)) - RING_RADIUS;
        let hop = (1.0 + 8.0 * excitement)
            * (seconds * (3.0 + 6.0 * excitement.round()) + seat as f32).sin().abs();
        let dim =
            palette::MARBLE.lerp_to_gamma(palette::BACKDROP, (0.08 + beyond / 1200.0).min(0.36));
        (beyond > 14.0).then(|| {
            Cutout::new(Art::spectator(seat, 58), Depth::Crowd, centre)
                .shifted(Vec3::Y * hop)
                .tinted(dim)
        })
    }));
}
