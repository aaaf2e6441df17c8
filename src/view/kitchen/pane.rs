//! The camera: the whole map if it fits, and otherwise the part where the people are.

use bevy::{camera::Viewport, prelude::*, window::PrimaryWindow};

use super::{CELL_SIZE, OnStage, Shown, Stagecraft};
use crate::{
    session::Lobby,
    view::{art::Textures, interface_scale},
};

/// The points that the HUD keeps at the window's top left and bottom right.
pub const BOARD_MARGINS: [Vec2; 2] = [Vec2::new(10.0, 120.0), Vec2::new(174.0, 2.0)];
/// Around the map: room for its outline, and above for what stands on the top wall.
const HEADROOM: [Vec2; 2] = [Vec2::new(4.0, 4.0), Vec2::new(4.0, 20.0)];
/// Points to the world unit, below which a whole map is too small to read.
const SMALLEST_WHOLE_ZOOM: f32 = 0.62;
const SCROLLING_ZOOM: f32 = 0.75;
/// The cells kept in view around each person.
const ELBOW_ROOM: f32 = 3.0;
const FOLLOW_RATE: f32 = 8.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (spawn.in_set(Stagecraft::Build), aim.in_set(Stagecraft::Animate)));
}

/// A part of the window that shows a part of the kitchen.
#[derive(Component, Default)]
#[require(Camera2d, Msaa::Off, OnStage)]
pub struct Pane {
    /// In points.
    pub rect: Rect,
    centre: Vec2,
    /// Points to the world unit.
    pub zoom: f32,
}

impl Pane {
    /// Where in the window a place in the world is shown, in points.
    pub fn project(&self, world: Vec2) -> Vec2 {
        self.rect.center() + (world - self.centre) * Vec2::new(self.zoom, -self.zoom)
    }
}

fn spawn(mut commands: Commands) {
    commands.spawn(Pane::default());
}

fn aim(
    window: Single<&Window, With<PrimaryWindow>>,
    camera: Single<(&mut Pane, &mut Camera, &mut Projection, &mut Transform)>,
    shown: Shown,
    lobby: Res<Lobby>,
    time: Res<Time>,
    mut textures: ResMut<Textures>,
) {
    let (mut pane, mut camera, mut projection, mut transform) = camera.into_inner();
    let scale = interface_scale(&window);
    let pixels_per_point = scale * window.scale_factor();
    let rect = Rect::from_corners(BOARD_MARGINS[0], window.size() / scale - BOARD_MARGINS[1]);
    let pixels =
        Rect::from_corners(rect.min * pixels_per_point, rect.max * pixels_per_point).as_urect();
    let pixels = pixels.intersect(URect::from_corners(UVec2::ZERO, window.physical_size()));
    camera.is_active = !pixels.is_empty();
    if !camera.is_active {
        return;
    }

    let size = shown.rules().map.layout.size().as_vec2() * CELL_SIZE;
    let map = Rect::from_corners(
        Vec2::new(0.0, -size.y) - HEADROOM[0],
        Vec2::new(size.x, 0.0) + HEADROOM[1],
    );
    let whole_zoom = (rect.size() / map.size()).min_element();
    let (usual_zoom, subject) = match followed(&shown, &lobby) {
        Some(people) if whole_zoom < SMALLEST_WHOLE_ZOOM => (SCROLLING_ZOOM, people),
        _ => (whole_zoom, map),
    };
    // A whole number of pixels to the cell keeps the tiles crisp.
    let cell_pixels = (usual_zoom * CELL_SIZE * pixels_per_point).floor().max(1.0);
    textures.set_density(cell_pixels / CELL_SIZE);
    let usual_zoom = cell_pixels / CELL_SIZE / pixels_per_point;
    let zoom = (rect.size() / subject.size()).min_element().max(whole_zoom).min(usual_zoom);

    let play = ((map.size() - rect.size() / zoom) / 2.0).max(Vec2::ZERO);
    let centre = subject.center().clamp(map.center() - play, map.center() + play);
    if pane.rect == rect {
        pane.centre.smooth_nudge(&centre, FOLLOW_RATE, time.delta_secs());
        pane.zoom.smooth_nudge(&zoom, FOLLOW_RATE, time.delta_secs());
    } else {
        *pane = Pane { rect, centre, zoom };
    }

    camera.viewport =
        Some(Viewport { physical_position: pixels.min, physical_size: pixels.size(), ..default() });
    let density = pane.zoom * pixels_per_point;
    let half = pixels.size().as_vec2() / 2.0;
    transform.translation = (((pane.centre * density - half).round() + half) / density).extend(0.0);
    if let Projection::Orthographic(projection) = &mut *projection {
        projection.scale = 1.0 / (pane.zoom * scale);
    }
}

/// The part of the world that holds all the people, or one bot if there are none.
fn followed(shown: &Shown, lobby: &Lobby) -> Option<Rect> {
    let frame = shown.frame();
    let around = |chef| {
        Rect::from_center_half_size(shown.position(chef), Vec2::splat(ELBOW_ROOM * CELL_SIZE))
    };
    let people = lobby.seating.people().filter_map(|(id, _)| frame.chef(id));
    people.map(around).reduce(|a, b| a.union(b)).or_else(|| frame.chefs.first().map(around))
}
