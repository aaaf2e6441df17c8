//! The cameras: one for everybody if the map fits, and otherwise one that follows each person.

use std::collections::BTreeMap;

use bevy::{
    camera::{Viewport, visibility::RenderLayers},
    prelude::*,
};

use super::{CELL_SIZE, MatchEntity, ShownKitchen, ViewSystems, cell_to_world, space::picture};
use crate::{
    content::{Cell, Item, Map},
    seats::SeatId,
    session::Screen,
    sim::kitchen::{KitchenEvent, Sight, Trajectory},
    view::{DESIGN_SIZE, ScreenArea, art::Textures},
};

/// The room that the HUD takes at the window's top left and bottom right, in points.
pub const BOARD_MARGINS: [Vec2; 2] = [Vec2::new(10.0, 120.0), Vec2::new(174.0, 2.0)];
/// Margins around the map: room for its outline, and above for what stands on the top wall.
const HEADROOM: [Vec2; 2] = [Vec2::new(4.0, 4.0), Vec2::new(4.0, 20.0)];
/// The zoom, in points per world unit, below which a whole map is too small to read.
const SMALLEST_WHOLE_ZOOM: f32 = 0.62;
/// The zoom of a pane that follows a chef, for one to eight panes.
const ZOOMS: [f32; 8] = [0.75, 0.68, 0.62, 0.6, 0.57, 0.57, 0.57, 0.57];
const GUTTER: f32 = 4.0;
/// How far a blast shakes a pane, in world units.
const TREMOR: f32 = 9.0;
const FOLLOW_RATE: f32 = 8.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (arrange, aim, note_stalls, shake).chain().in_set(ViewSystems::Animate),
    );
}

/// A part of the window that shows the kitchen as some chefs see it.
#[derive(Component, Default)]
#[require(Camera2d, MatchEntity)]
pub struct Pane {
    pub role: Role,
    pub sight: Sight,
    /// The pane's place in the window, in points.
    pub rect: Rect,
    centre: Vec2,
    shake: f32,
    /// The scale, in points per world unit.
    pub zoom: f32,
    /// What each stall held when the pane last saw it stocked, and whether it was when last seen.
    pub stalls: BTreeMap<Cell, (String, bool)>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Role {
    pub index: usize,
    /// The chef that the pane follows. `None` shows the whole map.
    pub follows: Option<SeatId>,
    /// The chefs whose sight the pane shows. If empty, it shows everything.
    pub eyes: Vec<SeatId>,
}

impl Pane {
    /// Where in the window a place in the world is shown, in points.
    pub fn project(&self, world: Vec2) -> Vec2 {
        self.rect.center() + (world - self.centre) * Vec2::new(self.zoom, -self.zoom)
    }

    pub fn unproject(&self, point: Vec2) -> Vec2 {
        self.centre + (point - self.rect.center()) / Vec2::new(self.zoom, -self.zoom)
    }

    /// Whether the pane is zoomed so far out that there is no room for marks on things.
    pub fn is_overview(&self) -> bool {
        self.zoom < SMALLEST_WHOLE_ZOOM * 0.6
    }

    /// The render layer that only this pane shows. Layer 0 is for what all panes show.
    pub(super) fn layer(&self) -> usize {
        self.role.index + 1
    }
}

fn board(window_size: Vec2) -> Rect {
    Rect::from_corners(BOARD_MARGINS[0], window_size - BOARD_MARGINS[1])
}

fn bounds(map: &Map) -> Rect {
    let picture = picture(map);
    Rect::from_corners(picture.min - HEADROOM[0], picture.max + HEADROOM[1])
}

fn roles(shown: &ShownKitchen) -> Vec<Role> {
    let whole_zoom = (board(DESIGN_SIZE).size() / bounds(&shown.rules().map).size()).min_element();
    let fits = whole_zoom >= SMALLEST_WHOLE_ZOOM;
    if let Some(playback) = &shown.context.playback {
        let eyes = playback.subject.filter(|_| playback.is_through_eyes()).into_iter().collect();
        return vec![Role { index: 0, follows: playback.subject.filter(|_| !fits), eyes }];
    }
    let people =
        shown.context.seating().in_order().into_iter().filter(|(_, person)| !person.is_remote());
    let mut chefs: Vec<SeatId> = people.map(|(chef, _)| chef).collect();
    if fits {
        return vec![Role { index: 0, follows: None, eyes: chefs }];
    }
    if chefs.is_empty() {
        chefs.extend(shown.frame().chefs.iter().map(|bot| bot.id).take(shown.followed()));
    }
    let following = |(index, chef)| Role { index, follows: Some(chef), eyes: vec![chef] };
    chefs.into_iter().enumerate().map(following).collect()
}

/// Makes the panes afresh whenever the people change.
fn arrange(shown: ShownKitchen, panes: Query<(Entity, &Pane)>, mut commands: Commands) {
    let roles = roles(&shown);
    if panes.count() == roles.len() && panes.iter().all(|(_, pane)| roles.contains(&pane.role)) {
        return;
    }
    for (entity, _) in &panes {
        commands.entity(entity).despawn();
    }
    for role in roles {
        // A camera clears the whole window, so only the first one may.
        let clear_color =
            if role.index == 0 { ClearColorConfig::Default } else { ClearColorConfig::None };
        let camera = Camera { order: role.index as isize, clear_color, ..default() };
        let pane = Pane { role, ..default() };
        commands.spawn((camera, Msaa::Off, RenderLayers::from_layers(&[0, pane.layer()]), pane));
    }
}

/// The part of `board` for one of `count` panes: side by side up to three, and then in two rows.
fn share(board: Rect, index: usize, count: usize) -> Rect {
    let (rows, in_top_row) = if count <= 3 { (1, count) } else { (2, count.div_ceil(2)) };
    let (row, column, columns) = match index.checked_sub(in_top_row) {
        None => (0, index, in_top_row),
        Some(column) => (1, column, count - in_top_row),
    };
    let board = Rect { min: board.min + Vec2::Y * 3.0 * GUTTER, max: board.max - Vec2::Y * GUTTER };
    let size = board.size() / Vec2::new(columns as f32, rows as f32);
    let corner = board.min + size * Vec2::new(column as f32, row as f32);
    Rect::from_corners(corner, corner + size).inflate(-GUTTER)
}

fn aim(
    screen_area: ScreenArea,
    mut cameras: Query<(&mut Pane, &mut Camera, &mut Projection, &mut Transform)>,
    shown: ShownKitchen,
    time: Res<Time<Real>>,
    mut textures: ResMut<Textures>,
) {
    let (window, scale, count) = (*screen_area.window, screen_area.scale(), cameras.count());
    let pixels_per_point = scale * window.scale_factor();
    let (board, map) = (board(screen_area.size()), bounds(&shown.rules().map));
    for (mut pane, mut camera, mut projection, mut transform) in &mut cameras {
        let Role { index, follows, ref eyes } = pane.role;
        pane.sight =
            if eyes.is_empty() { Sight::everything() } else { shown.frame().sight_of(eyes) };
        let (rect, zoom, subject) = match follows.and_then(|chef| interest(&shown, chef)) {
            _ if **screen_area.screen == Screen::Title => {
                let whole = Rect::from_corners(Vec2::ZERO, screen_area.size());
                (whole, (whole.size() / map.size()).max_element().max(ZOOMS[0]), map.center())
            }
            Some(subject) => (share(board, index, count), ZOOMS[count - 1], subject),
            None => (board, (board.size() / map.size()).min_element(), map.center()),
        };
        let pixels =
            Rect::from_corners(rect.min * pixels_per_point, rect.max * pixels_per_point).as_urect();
        let pixels = pixels.intersect(URect::from_corners(UVec2::ZERO, window.physical_size()));
        camera.is_active = !pixels.is_empty();
        if !camera.is_active {
            continue;
        }

        // Whole pixels to the cell, and to the camera's place, keep the tiles crisp.
        let density = (zoom * CELL_SIZE * pixels_per_point).floor().max(1.0) / CELL_SIZE;
        textures.set_density(density);
        pane.zoom = density / pixels_per_point;
        let play = ((map.size() - rect.size() / pane.zoom) / 2.0).max(Vec2::ZERO);
        let centre = subject.clamp(map.center() - play, map.center() + play);
        if pane.rect == rect {
            pane.centre.smooth_nudge(&centre, FOLLOW_RATE, time.delta_secs());
        } else {
            (pane.rect, pane.centre) = (rect, centre);
        }

        camera.viewport = Some(Viewport {
            physical_position: pixels.min,
            physical_size: pixels.size(),
            ..default()
        });
        let half = pixels.size().as_vec2() / 2.0;
        transform.translation =
            (((pane.centre * density - half).round() + half) / density).extend(0.0);
        if let Projection::Orthographic(projection) = &mut *projection {
            projection.scale = 1.0 / (pane.zoom * scale);
        }
    }
}

fn note_stalls(shown: ShownKitchen, mut panes: Query<&mut Pane>) {
    let book = &shown.rules().content.cookbook;
    for mut pane in panes.iter_mut().filter(|pane| pane.role.follows.is_some()) {
        let Pane { sight, stalls, .. } = &mut *pane;
        for point in shown.frame().food_points.iter().filter(|point| sight.covers(point.cell)) {
            match point.stock {
                Some(food) => _ = stalls.insert(point.cell, (book.food(food).name.clone(), true)),
                None => _ = stalls.entry(point.cell).and_modify(|known| known.1 = false),
            }
        }
    }
}

/// Shakes the panes that can see a blast.
fn shake(
    time: Res<Time>,
    screen_area: ScreenArea,
    mut events: MessageReader<KitchenEvent>,
    mut panes: Query<(&mut Pane, &mut Transform)>,
) {
    let blasts = events.read().filter(|event| {
        matches!(
            event,
            KitchenEvent::Sprung { item: Item::Mine | Item::Bomb, is_absorbed: false, .. }
                | KitchenEvent::Struck { .. }
        )
    });
    let blasts: Vec<_> =
        blasts.filter_map(|blast| blast.cell()).filter(|_| screen_area.options.shakes()).collect();
    for (mut pane, mut transform) in &mut panes {
        let is_hit = blasts.iter().any(|&cell| pane.sight.covers(cell));
        pane.shake =
            if is_hit { TREMOR } else { (pane.shake - 3.0 * TREMOR * time.delta_secs()).max(0.0) };
        transform.translation +=
            (Vec2::from_angle(53.0 * time.elapsed_secs()) * pane.shake).extend(0.0);
    }
}

/// What a chef's pane looks at: the chef, or towards wherever they are aiming.
fn interest(shown: &ShownKitchen, id: SeatId) -> Option<Vec2> {
    let (frame, rules, controller) = (shown.frame(), shown.rules(), shown.controller(id));
    let chef = frame.chef(id)?;
    let landing = |distance| {
        Trajectory::new(chef.body.cell(), chef.body.facing, distance).landing(frame.layout(rules))
    };
    let aim = controller
        .marker(chef, frame, rules)
        .map(|(cell, _)| cell)
        .or(controller.aim(chef, rules).map(landing));
    let position = shown.position(chef);
    Some(aim.map_or(position, |cell| position.lerp(cell_to_world(cell), 0.75)))
}
