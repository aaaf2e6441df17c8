//! The window's size and mode: fitted to its monitor, and remembered.

use bevy::{
    prelude::*,
    window::{
        ExitSystems, Monitor, OnMonitor, PresentMode, PrimaryMonitor, PrimaryWindow, WindowMode,
        WindowResized,
    },
};

use super::{Options, SessionSystems};

/// How much of a monitor's width and height a new window may take. The rest is for its title and
/// the system's bars.
const ROOM: f32 = 0.9;
/// How long a size must last before it is saved, so that a drag is saved once.
const SETTLE_SECONDS: f32 = 0.5;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (open, follow_options.run_if(resource_changed::<Options>)).after(SessionSystems::Apply),
    )
    .add_systems(Last, remember_size.after(ExitSystems));
}

/// The size that the game gave the window, or last saved. Any other is the player's choice.
#[derive(Component)]
struct KnownSize(Vec2);

type Unopened = (With<PrimaryWindow>, Without<KnownSize>);

/// Gives the window its remembered size, or as much of that as fits, before it is first seen.
fn open(
    window: Single<(Entity, &mut Window, Option<&OnMonitor>), Unopened>,
    monitors: Query<(&Monitor, Has<PrimaryMonitor>)>,
    options: Res<Options>,
    mut commands: Commands,
) {
    let (entity, mut window, place) = window.into_inner();
    let own = place.and_then(|place| monitors.get(place.0).ok());
    let monitor = own.or_else(|| monitors.iter().max_by_key(|&(_, is_primary)| is_primary));
    let room = monitor.map_or(Vec2::INFINITY, |(monitor, _)| {
        ROOM * monitor.physical_size().as_vec2() / monitor.scale_factor as f32
    });
    let least =
        Vec2::new(window.resize_constraints.min_width, window.resize_constraints.min_height);
    let remembered = options.window.map(|(width, height)| Vec2::new(width.into(), height.into()));
    let wanted = remembered.unwrap_or(window.size()).max(least);
    let size = (wanted * (room / wanted).min_element().min(1.0)).round();
    if size != window.size() {
        window.resolution.set(size.x, size.y);
        window.position = WindowPosition::Centered(MonitorSelection::Current);
    }
    window.visible = true;
    commands.entity(entity).insert(KnownSize(size));
}

fn follow_options(options: Res<Options>, mut window: Single<&mut Window, With<PrimaryWindow>>) {
    window.mode = if options.full_screen {
        WindowMode::BorderlessFullscreen(MonitorSelection::Current)
    } else {
        WindowMode::Windowed
    };
    window.present_mode =
        if options.vsync { PresentMode::AutoVsync } else { PresentMode::AutoNoVsync };
}

fn remember_size(
    window: Single<(&Window, &mut KnownSize)>,
    (mut resizes, exits): (MessageReader<WindowResized>, MessageReader<AppExit>),
    time: Res<Time<Real>>,
    mut resized_at: Local<Option<f32>>,
    mut options: ResMut<Options>,
) {
    let ((window, mut known), now) = (window.into_inner(), time.elapsed_secs());
    if resizes.read().count() > 0 {
        *resized_at = Some(now);
    }
    let is_settled =
        resized_at.take_if(|at| now - *at >= SETTLE_SECONDS || !exits.is_empty()).is_some();
    let size = window.size().round();
    // A minimised window has no size at all.
    let is_chosen = !options.full_screen && size.x >= window.resize_constraints.min_width;
    if is_settled && is_chosen && (size - known.0).abs().max_element() > 1.0 {
        known.0 = size;
        options.change(|own| own.window = Some((size.x as u16, size.y as u16)));
    }
}
