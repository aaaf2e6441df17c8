//! The floor, the water and the walls. They are laid afresh for each phase, and when a channel turns.

use bevy::prelude::*;

use super::{
    CELL_SIZE, MatchEntity, ViewSystems, cell_to_world,
    space::{Depth, TILE, nudged, picture, turned_to},
};
use crate::{
    content::{Cell, Direction, Layout, Look, Tile},
    session::games::kitchen::KitchenView,
    sim::kitchen::Terrain,
    view::{Art, palette},
};

const OUTLINE: f32 = 3.0;

/// How much of the floor's own colour a wet tile covers.
const WETNESS: f32 = 0.72;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, lay.in_set(ViewSystems::Animate));
}

/// The parent of all the ground's sprites, and the terrain that they show.
#[derive(Component)]
#[require(MatchEntity, Transform, Visibility)]
struct Ground(Terrain);

fn lay(
    game: Res<KitchenView>,
    background: Res<ClearColor>,
    laid: Query<(Entity, &Ground)>,
    mut commands: Commands,
) {
    let (rules, terrain) = (game.rules(), Terrain { raised: 0, ..game.frame().mechanics.terrain });
    match laid.single() {
        Ok((_, ground)) if ground.0 == terrain => return,
        Ok((stale, _)) => commands.entity(stale).despawn(),
        Err(_) => {}
    }
    let (map, layout) = (&rules.map, game.frame().layout(rules));
    let (look, extent) =
        (rules.content.looks.get(map.dressing.look.as_deref()), map.dressing.extent(layout.size()));
    commands.spawn(Ground(terrain)).with_children(|sprites| {
        let mut mason = Mason { sprites, layout, look };
        let outline = picture(map).inflate(OUTLINE);
        mason.patch(
            palette::color(palette::INK),
            outline.size(),
            Depth::Backing.at(outline.center()),
        );
        // A mount on each side hides any torchlight or lava that spills over the picture's edge.
        for side in [Vec2::X, Vec2::Y, Vec2::NEG_X, Vec2::NEG_Y] {
            mason.patch(
                background.0,
                outline.size() + side.perp().abs() * 8.0 * CELL_SIZE,
                Depth::Walls.at(outline.center() + side * outline.size()),
            );
        }
        for cell in (extent.min.y..=extent.max.y)
            .flat_map(|y| (extent.min.x..=extent.max.x).map(move |x| Cell::new(x, y)))
        {
            mason.lay_cell(cell, cell.y == extent.max.y, terrain.is_reversed);
            mason.lay_lava_corner(cell);
        }
    });
}

struct Mason<'a, 'b> {
    sprites: &'a mut ChildSpawnerCommands<'b>,
    layout: &'a Layout,
    look: &'a Look,
}

impl Mason<'_, '_> {
    fn patch(&mut self, colour: Color, size: Vec2, transform: Transform) {
        self.sprites.spawn((Sprite::from_color(colour, size), transform));
    }

    /// Sprites are drawn in batches of one drawing, so each drawing in a layer has an `order` of its own.
    fn tile(&mut self, name: &str, cell: Cell, depth: Depth, order: usize) -> EntityCommands<'_> {
        self.sprites.spawn((
            Art::new(name.to_owned(), TILE),
            nudged(depth.at(cell_to_world(cell)), Vec3::Z * order as f32),
        ))
    }

    /// Whether a cell is drawn as wall. A serving point is let into any wall that it touches.
    fn is_masonry(&self, cell: Cell) -> bool {
        let is_wall = |cell: Cell| self.layout.tile(cell) == Tile::Wall;
        let touches_wall = || Direction::STRAIGHT.into_iter().any(|way| is_wall(cell.step(way)));
        is_wall(cell) || (self.layout.tile(cell) == Tile::ServingPoint && touches_wall())
    }

    fn lay_cell(&mut self, cell: Cell, is_last_row: bool, is_reversed: bool) {
        let (layout, look, tile) = (self.layout, self.look, self.layout.tile(cell));
        if tile.stops_feet()
            && !tile.is_deep()
            && !matches!(tile, Tile::Bin | Tile::Channel(_))
            && layout.is_floor(cell.step(Direction::South))
        {
            let foot = cell_to_world(cell) + Vec2::new(3.0, -CELL_SIZE / 2.0);
            self.patch(
                palette::color(palette::SHADE).with_alpha(0.3),
                Vec2::new(CELL_SIZE, 14.0),
                Depth::Shadows.at(foot),
            );
        }
        if self.is_masonry(cell) {
            return self.raise_wall(cell, is_last_row);
        }
        let scatter = (cell.x * 7 + cell.y * 11 + cell.x * cell.y).unsigned_abs() as usize
            % look.floors.len();
        self.tile(&look.floors[scatter], cell, Depth::Floor, scatter % 16);
        match tile {
            Tile::Water | Tile::Gangplank(_) => self.flood(cell),
            Tile::Wet => self.wet(cell),
            Tile::Rockfall => _ = self.tile("fixture/rubble", cell, Depth::Markings, 0),
            Tile::Table => _ = self.tile(tile.art(), cell, Depth::Standing, 0),
            Tile::Channel(_) => {
                self.lay_course(cell, [tile.art(), "aqueduct/channel_bend"], |cell| {
                    layout.flow(cell, is_reversed)
                })
            }
            Tile::Track(_) => self.lay_course(cell, [tile.art(), "circus/track_bend"], |cell| {
                layout.tile(cell).direction().filter(|_| layout.is_floor(cell))
            }),
            _ => {}
        }
    }

    fn raise_wall(&mut self, cell: Cell, is_last_row: bool) {
        let shows_face = is_last_row || !self.is_masonry(cell.step(Direction::South));
        let look = self.look;
        self.tile(
            if shows_face { &look.wall } else { &look.wall_top },
            cell,
            Depth::Walls,
            shows_face.into(),
        );
        // The drawing of the face has its own ink at the bottom.
        for way in [Direction::North, Direction::East, Direction::West] {
            if !self.is_masonry(cell.step(way)) {
                let outward = way.vector().as_vec2() * Vec2::new(1.0, -1.0);
                let size = CELL_SIZE - outward.abs() * (CELL_SIZE - OUTLINE);
                let edge = cell_to_world(cell) + outward * (CELL_SIZE - OUTLINE) / 2.0;
                self.patch(palette::color(palette::INK), size, Depth::WallTrim.at(edge));
            }
        }
    }

    /// Draws water, with a shore on each side and at each corner that is dry.
    fn flood(&mut self, cell: Cell) {
        const SIDES: [&str; 8] = ["n", "ne", "e", "se", "s", "sw", "w", "nw"];
        let (layout, water) = (self.layout, &self.look.water);
        let is_dry = |way: Direction| {
            layout.contains(cell.step(way))
                && !matches!(layout.tile(cell.step(way)), Tile::Water | Tile::Gangplank(_))
        };
        self.tile(water, cell, Depth::Water, 0);
        for (order, (way, side)) in Direction::ALL.into_iter().zip(SIDES).enumerate() {
            let (shore, order) = match [way.turned(-1), way, way.turned(1)].map(is_dry) {
                [_, true, _] if !way.is_diagonal() => ("edge", 1 + order),
                [true, _, true] if way.is_diagonal() => ("corner", 10 + order),
                [false, true, false] if way.is_diagonal() => ("nub", 20 + order),
                _ => continue,
            };
            self.tile(&format!("{water}_{shore}_{side}"), cell, Depth::Water, order);
        }
    }

    fn wet(&mut self, cell: Cell) {
        let sheen = Sprite::from_color(Color::WHITE.with_alpha(WETNESS), Vec2::ZERO);
        self.tile(Tile::Wet.art(), cell, Depth::Markings, 1).insert(sheen.clone());
        for way in Direction::STRAIGHT {
            if self.layout.tile(cell.step(way)) == Tile::Floor {
                let transform =
                    nudged(Depth::Markings.at(cell_to_world(cell.step(way))), Vec3::Z * 2.0);
                self.sprites.spawn((
                    Art::new("baths/wet_edge", TILE),
                    sheen.clone(),
                    transform.with_rotation(turned_to(way.turned(-2))),
                ));
            }
        }
    }

    /// Draws a cell of a channel or a track. The straight piece runs east, and the bend from west to south.
    fn lay_course(
        &mut self,
        cell: Cell,
        [straight, bend]: [&'static str; 2],
        way_of: impl Fn(Cell) -> Option<Direction>,
    ) {
        let Some(outward) = way_of(cell) else { return };
        let feeds = |way: &Direction| way_of(cell.step(way.turned(4))) == Some(*way);
        let inward =
            [0, 2, -2].map(|turn| outward.turned(turn)).into_iter().find(feeds).unwrap_or(outward);
        let transform = nudged(Depth::Markings.at(cell_to_world(cell)), Vec3::Z * 3.0)
            .with_rotation(turned_to(inward));
        let sprite = Sprite { flip_y: outward == inward.turned(-2), ..default() };
        self.sprites.spawn((
            Art::new(if inward == outward { straight } else { bend }, TILE),
            sprite,
            transform,
        ));
    }

    /// Lava is drawn on the corners between cells. This draws each corner of `cell` that is lava's, unless an earlier cell has.
    fn lay_lava_corner(&mut self, cell: Cell) {
        // Clockwise from the north-west.
        const AROUND: [IVec2; 4] = [IVec2::NEG_ONE, IVec2::NEG_Y, IVec2::ZERO, IVec2::NEG_X];
        let layout = self.layout;
        let is_lava = |cell: Cell| layout.tile(cell) == Tile::Lava;
        for corner in
            AROUND.map(|offset| cell.offset(-offset)).into_iter().filter(|_| is_lava(cell))
        {
            let around = AROUND.map(|offset| corner.offset(offset));
            if around.into_iter().find(|&other| is_lava(other)) != Some(cell) {
                continue;
            }
            for turn in 0..4 {
                let name = match [0, 1, 2, 3].map(|index| is_lava(around[(index + turn) % 4])) {
                    [true, true, true, true] if turn == 0 => "pompeii/lava",
                    [false, true, true, true] => "pompeii/lava_inner",
                    [false, false, true, true] => "pompeii/lava_edge",
                    [_, false, true, false] => "pompeii/lava_outer",
                    _ => continue,
                };
                let place = cell_to_world(corner) + Vec2::new(-0.5, 0.5) * CELL_SIZE;
                let transform = nudged(Depth::Markings.at(place), Vec3::Z * 4.0)
                    .with_rotation(turned_to(Direction::East.turned(2 * turn as i32)));
                self.sprites.spawn((Art::new(name, TILE), transform));
            }
        }
    }
}
