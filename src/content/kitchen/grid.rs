//! Cells, the eight directions between them, and a value for each cell. `y` grows downwards.

use std::ops::{Index, IndexMut};

use bevy::math::IVec2;
use serde::{Deserialize, Serialize};

use crate::content::{CELL, Length, keywords};

/// A column and a row of a map, from (0, 0) at its top left.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Cell {
    pub x: i32,
    pub y: i32,
}

impl Cell {
    pub const fn new(x: i32, y: i32) -> Self {
        Self { x, y }
    }

    /// The cell that holds a position.
    pub fn containing(position: IVec2) -> Self {
        Self::new(position.x.div_euclid(CELL), position.y.div_euclid(CELL))
    }

    pub fn centre(self) -> IVec2 {
        IVec2::new(self.x, self.y) * CELL + CELL / 2
    }

    pub fn offset(self, by: IVec2) -> Self {
        Self::new(self.x + by.x, self.y + by.y)
    }

    pub fn step(self, direction: Direction) -> Self {
        self.offset(direction.vector())
    }

    /// How many cells across and down `other` is from here.
    pub fn to(self, other: Self) -> IVec2 {
        IVec2::new(other.x - self.x, other.y - self.y)
    }

    /// How many moves a king would need to get to `other`.
    pub fn steps_to(self, other: Self) -> i32 {
        (other.x - self.x).abs().max((other.y - self.y).abs())
    }

    /// The cells within `radius` each way, row by row.
    pub fn square(self, radius: i32) -> impl Iterator<Item = Self> {
        (-radius..=radius)
            .flat_map(move |y| (-radius..=radius).map(move |x| self.offset(IVec2::new(x, y))))
    }

    pub fn neighbours(self) -> [Self; 8] {
        Direction::ALL.map(|direction| self.step(direction))
    }
}

keywords! {
    #[derive(Serialize, Deserialize)]
    pub enum Direction: "direction" {
        North = "north",
        NorthEast = "north_east",
        East = "east",
        SouthEast = "south_east",
        South = "south",
        SouthWest = "south_west",
        West = "west",
        NorthWest = "north_west",
    }
}

impl Direction {
    /// Every direction, clockwise from north.
    pub const ALL: [Self; 8] = [
        Self::North,
        Self::NorthEast,
        Self::East,
        Self::SouthEast,
        Self::South,
        Self::SouthWest,
        Self::West,
        Self::NorthWest,
    ];
    pub const STRAIGHT: [Self; 4] = [Self::North, Self::East, Self::South, Self::West];

    pub const fn vector(self) -> IVec2 {
        const VECTORS: [[i32; 2]; 8] =
            [[0, -1], [1, -1], [1, 0], [1, 1], [0, 1], [-1, 1], [-1, 0], [-1, -1]];
        IVec2::from_array(VECTORS[self as usize])
    }

    /// The direction with the same signs as `vector`. Zero has none.
    pub fn of(vector: IVec2) -> Option<Self> {
        use Direction::*;
        const BY_SIGNS: [[Option<Direction>; 3]; 3] = [
            [Some(NorthWest), Some(North), Some(NorthEast)],
            [Some(West), None, Some(East)],
            [Some(SouthWest), Some(South), Some(SouthEast)],
        ];
        BY_SIGNS[(vector.y.signum() + 1) as usize][(vector.x.signum() + 1) as usize]
    }

    /// This direction, turned clockwise by eighths of a circle.
    pub fn turned(self, eighths: i32) -> Self {
        Self::ALL[(self as i32 + eighths).rem_euclid(8) as usize]
    }

    pub fn is_diagonal(self) -> bool {
        self as u8 % 2 == 1
    }

    /// The distance between the centres of two cells that are neighbours this way.
    pub fn stride(self) -> Length {
        const DIAGONAL: Length = (CELL as f64 * std::f64::consts::SQRT_2) as Length;
        if self.is_diagonal() { DIAGONAL } else { CELL }
    }
}

/// A value for each cell of a rectangle.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Grid<T> {
    size: IVec2,
    values: Vec<T>,
}

impl<T: Clone> Grid<T> {
    pub fn filled(size: IVec2, value: T) -> Self {
        let values = vec![value; size.element_product() as usize];
        Self { size, values }
    }
}

impl<T> Grid<T> {
    pub fn size(&self) -> IVec2 {
        self.size
    }

    /// Every cell, row by row.
    pub fn cells(&self) -> impl Iterator<Item = Cell> + use<T> {
        let size = self.size;
        (0..size.y).flat_map(move |y| (0..size.x).map(move |x| Cell::new(x, y)))
    }

    /// Every cell's value, row by row.
    pub fn values(&self) -> &[T] {
        &self.values
    }

    pub fn values_mut(&mut self) -> &mut [T] {
        &mut self.values
    }

    /// A grid of the same size, with `change` of each value.
    pub fn map<U>(&self, change: impl FnMut(&T) -> U) -> Grid<U> {
        Grid { size: self.size, values: self.values.iter().map(change).collect() }
    }

    #[inline]
    pub fn get(&self, cell: Cell) -> Option<&T> {
        self.slot(cell).map(|slot| &self.values[slot])
    }

    /// The least of the values of `cell` and of its neighbours, as far as those are on the grid.
    #[inline]
    pub fn least_around(&self, cell: Cell) -> Option<T>
    where
        T: Copy + Ord,
    {
        let width = self.size.x as usize;
        let corners =
            self.slot(cell.offset(IVec2::NEG_ONE)).zip(self.slot(cell.offset(IVec2::ONE)));
        let Some((first, _)) = corners else {
            return cell.square(1).filter_map(|next| self.get(next)).min().copied();
        };
        let least = |row: &[T]| row[0].min(row[1]).min(row[2]);
        Some(least(&[0, 1, 2].map(|y| least(&self.values[first + y * width..][..3]))))
    }

    #[inline]
    fn slot(&self, Cell { x, y }: Cell) -> Option<usize> {
        // Whatever is negative is too large as an unsigned number.
        let inside = ((x as u32) < self.size.x as u32) & ((y as u32) < self.size.y as u32);
        inside.then(|| (y * self.size.x + x) as usize)
    }
}

impl<T> Index<Cell> for Grid<T> {
    type Output = T;

    fn index(&self, cell: Cell) -> &T {
        self.get(cell).expect("the cell is on the grid")
    }
}

impl<T> IndexMut<Cell> for Grid<T> {
    fn index_mut(&mut self, cell: Cell) -> &mut T {
        let slot = self.slot(cell).expect("the cell is on the grid");
        &mut self.values[slot]
    }
}
