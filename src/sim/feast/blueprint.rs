//! Draws a kitchen: two rooms, and between them the strip that a place is known for.
//!
//! Stations go in the outer walls, and all else stays a cell clear of walls and strip. So a lane
//! always runs round each room, and no later piece can cut a station off.

use std::ops::Range;

use bevy::math::IVec2;
use rand::{RngExt, rngs::Xoshiro256PlusPlus as Dice, seq::IndexedRandom};

use crate::content::{Cell, Content, Direction, FeastPlace, FoodId, Grid, Piece};

const ROOM_WIDTHS: Range<i32> = 5..8;
const ROOM_HEIGHTS: Range<i32> = 6..8;
/// How likely a stall is to be in the pantry, and a stove in the other room. The rest is what has to be passed.
const SORTED: f64 = 0.8;
const STOVES: usize = 4;
const BOARDS: usize = 2;
/// A decree leaves at least this many of a station.
const FEWEST_LEFT: [(Piece, usize); 3] =
    [(Piece::Stove, 2), (Piece::Board, 1), (Piece::ServingPoint, 1)];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Spot {
    Floor,
    Wall,
    Start,
    Divider,
    Crossing,
    Piece(Piece),
    /// A stall of the ingredient with this index.
    Stall(usize),
}

#[derive(Clone, Debug)]
pub(super) struct Blueprint {
    pub place: FeastPlace,
    pub spots: Grid<Spot>,
    /// The columns of each room. The first is the pantry.
    rooms: [Range<i32>; 2],
    pub menu: Vec<String>,
    pub ingredients: Vec<String>,
}

impl Blueprint {
    pub fn draw(place: &FeastPlace, content: &Content, dice: &mut Dice) -> Option<Self> {
        let [left, right] = [(); 2].map(|()| dice.random_range(ROOM_WIDTHS));
        let (height, strip) = (dice.random_range(ROOM_HEIGHTS), 1 + left..1 + left + place.width);
        let mut rooms = [1..strip.start, strip.end..strip.end + right];
        let mut spots = Grid::filled(IVec2::new(rooms[1].end + 1, height + 2), Spot::Wall);
        let crossings =
            [dice.random_range(1..=height / 2), dice.random_range(height / 2 + 2..=height)];
        let crossings = &crossings[dice.random_range(0..2)..];
        for cell in (1..=height).flat_map(|y| (1..rooms[1].end).map(move |x| Cell::new(x, y))) {
            spots[cell] = match strip.contains(&cell.x) {
                false => Spot::Floor,
                true if crossings.contains(&cell.y) => Spot::Crossing,
                true => Spot::Divider,
            };
        }
        for x in [1, rooms[1].end - 1] {
            spots[Cell::new(x, height / 2)] = Spot::Start;
        }
        if dice.random() {
            rooms.reverse();
        }

        let mut blueprint =
            Self { place: place.clone(), spots, rooms, menu: Vec::new(), ingredients: Vec::new() };
        let stations = [Piece::ServingPoint, Piece::Bin].into_iter().chain([Piece::Stove; STOVES]);
        stations.chain([Piece::Board; BOARDS]).try_for_each(|piece| blueprint.add(piece, dice))?;
        for _ in 0..content.feast.opening_dishes.min(content.feast.first_dishes.len()).max(1) {
            blueprint.add_dish(&content.feast.first_dishes, content, dice)?;
        }
        let furniture = place.pieces.iter().copied().chain([Piece::Counter; 2]);
        furniture.into_iter().try_for_each(|piece| blueprint.add(piece, dice))?;
        Some(blueprint)
    }

    /// Puts one of the `dishes` on the menu, with a stall for each ingredient that is new.
    pub fn add_dish(
        &mut self,
        dishes: &[FoodId],
        content: &Content,
        dice: &mut Dice,
    ) -> Option<()> {
        let book = &content.cookbook;
        let new: Vec<_> =
            dishes.iter().filter(|&&dish| !self.menu.contains(&book.food(dish).name)).collect();
        let &&dish = new.choose(dice)?;
        self.menu.push(book.food(dish).name.clone());
        for food in book.chain([dish]).into_iter().filter(|&food| book.is_raw(food)) {
            if !self.ingredients.contains(&book.food(food).name) {
                let room = usize::from(!dice.random_bool(SORTED));
                self.build_in_wall(Spot::Stall(self.ingredients.len()), room, dice)?;
                self.ingredients.push(book.food(food).name.clone());
            }
        }
        Some(())
    }

    /// `None` if there is no room for it.
    pub fn add(&mut self, piece: Piece, dice: &mut Dice) -> Option<()> {
        let (spot, either) = (Spot::Piece(piece), dice.random_range(0..2));
        let mut lay = |size: [i32; 2], room: usize, dice: &mut Dice| {
            self.lay_on_floor(spot, size.into(), room, dice)
        };
        match piece {
            Piece::Goose => lay([1, 1], either, dice),
            Piece::Counter => lay(if dice.random() { [2, 1] } else { [1, 2] }, either, dice),
            Piece::Puddles => lay([3, 2], either, dice),
            Piece::Rockfall => lay([2, 2], either, dice),
            Piece::Pillars => (0..2).try_for_each(|room| lay([1, 1], room, dice)),
            Piece::Passage => {
                (0..2).try_for_each(|room| lay([1, 1], room, dice))?;
                (self.cells_of(spot).len() == 2).then_some(())
            }
            Piece::Stove => self.build_in_wall(spot, usize::from(dice.random_bool(SORTED)), dice),
            Piece::Board | Piece::Bin | Piece::ServingPoint => {
                self.build_in_wall(spot, either, dice)
            }
            Piece::Stall => {
                let ingredient = dice.random_range(0..self.ingredients.len().max(1));
                self.ingredients.get(ingredient)?;
                self.build_in_wall(Spot::Stall(ingredient), 1, dice)
            }
        }
    }

    /// Takes away one station, or all that there is of anything else. `None` if none can be spared.
    pub fn remove(&mut self, piece: Piece, dice: &mut Dice) -> Option<()> {
        let cells = self.cells_of(Spot::Piece(piece));
        let fewest =
            FEWEST_LEFT.iter().find(|&&(own, _)| own == piece).map_or(0, |&(_, fewest)| fewest);
        let &one = cells.choose(dice).filter(|_| cells.len() > fewest)?;
        if self.is_outer(one) {
            self.spots[one] = Spot::Wall;
        } else {
            cells.into_iter().for_each(|cell| self.spots[cell] = Spot::Floor);
        }
        Some(())
    }

    fn cells_of(&self, spot: Spot) -> Vec<Cell> {
        self.spots.cells().filter(|&cell| self.spots[cell] == spot).collect()
    }

    pub fn is_outer(&self, cell: Cell) -> bool {
        let last = self.spots.size() - 1;
        [0, last.x].contains(&cell.x) || [0, last.y].contains(&cell.y)
    }

    /// In the wall of that `room` if it can be, and by preference with no station beside it.
    fn build_in_wall(&mut self, spot: Spot, room: usize, dice: &mut Dice) -> Option<()> {
        let beside = |cell: Cell| Direction::STRAIGHT.map(|way| cell.step(way));
        let faces = |cell: Cell, room: &Range<i32>| {
            beside(cell).iter().any(|&next| {
                room.contains(&next.x) && self.spots.get(next).is_some() && !self.is_outer(next)
            })
        };
        let is_crowded = |cell: Cell| {
            beside(cell)
                .iter()
                .any(|&next| matches!(self.spots.get(next), Some(Spot::Piece(_) | Spot::Stall(_))))
        };
        // The emperor is drawn facing down, so he sits in the top wall.
        let is_fit = |cell: &Cell| {
            self.is_outer(*cell) && (spot != Spot::Piece(Piece::ServingPoint) || cell.y == 0)
        };
        let walls: Vec<Cell> = self.cells_of(Spot::Wall).into_iter().filter(is_fit).collect();
        let &cell = [(room, true), (room, false), (1 - room, false)].iter().find_map(
            |&(room, is_choosy)| {
                let free = walls.iter().filter(|&&cell| {
                    faces(cell, &self.rooms[room]) && !(is_choosy && is_crowded(cell))
                });
                free.collect::<Vec<_>>().choose(dice).copied()
            },
        )?;
        self.spots[cell] = spot;
        Some(())
    }

    /// A rectangle of that `size` inside the lane of that `room`, or else of the other.
    fn lay_on_floor(
        &mut self,
        spot: Spot,
        size: IVec2,
        room: usize,
        dice: &mut Dice,
    ) -> Option<()> {
        let patch = |corner: Cell| {
            (0..size.y).flat_map(move |y| (0..size.x).map(move |x| corner.offset(IVec2::new(x, y))))
        };
        let rows = 2..self.spots.size().y - 2;
        let corner = [room, 1 - room].into_iter().find_map(|room| {
            let columns = self.rooms[room].start + 1..self.rooms[room].end - 1;
            let is_free = |cell: Cell| {
                columns.contains(&cell.x)
                    && rows.contains(&cell.y)
                    && self.spots[cell] == Spot::Floor
            };
            self.spots
                .cells()
                .filter(|&corner| patch(corner).all(is_free))
                .collect::<Vec<_>>()
                .choose(dice)
                .copied()
        })?;
        patch(corner).for_each(|cell| self.spots[cell] = spot);
        Some(())
    }
}
