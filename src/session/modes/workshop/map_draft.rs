//! A map's picture while it is being painted, when it need not be playable.

use std::collections::BTreeMap;

use bevy::math::IVec2;

use super::{Brush, Drafts, Edit, WholeFile};
use crate::{
    content::{
        Cell, Direction, Grid, MAP_SIDE, Tile,
        document::{Address, Change, Part, quoted},
        paths,
    },
    seats::{PAIR, TEAMS},
};

#[derive(Clone)]
pub struct MapDraft {
    file: Address,
    legend: BTreeMap<char, Brush>,
    /// The ingredients of each food point in the legend.
    pub pools: BTreeMap<char, Vec<String>>,
    signs: Grid<char>,
    /// The rows as the file has them.
    written: Vec<String>,
    /// The entries to add to the file's legend.
    additions: Vec<(Address, Change)>,
}

impl MapDraft {
    /// Reads a map from the `drafts`. `None` if its file has no grid within the limits. A short row
    /// is filled out with floor.
    pub fn of(drafts: &Drafts, id: &str) -> Option<Self> {
        let file = Address::of(&paths::map(id));
        let root = drafts.get(&file)?;
        let written: Vec<String> = root.get("grid")?.children().map(Part::word).collect();
        let (width, height) = (written.iter().map(|row| row.chars().count()).max()?, written.len());
        if width == 0 || width.max(height) > *MAP_SIDE.end() {
            return None;
        }
        let (mut legend, mut pools) = (BTreeMap::new(), BTreeMap::new());
        for meaning in root.get("legend")?.children() {
            let Some(sign) = meaning.key().and_then(|key| key.parse().ok()) else { continue };
            legend.extend(Brush::read(sign, meaning).map(|brush| (sign, brush)));
            if legend.get(&sign) == Some(&Brush::Stall(sign)) {
                pools.insert(
                    sign,
                    meaning.children().flat_map(Part::children).map(Part::word).collect(),
                );
            }
        }
        let floor =
            legend.iter().find(|(_, brush)| **brush == Brush::FLOOR).map_or('.', |(&sign, _)| sign);
        let mut signs = Grid::filled(IVec2::new(width as i32, height as i32), floor);
        for (y, row) in (0..).zip(&written) {
            (0..).zip(row.chars()).for_each(|(x, sign)| signs[Cell::new(x, y)] = sign);
        }
        Some(Self { file, legend, pools, signs, written, additions: Vec::new() })
    }

    /// The map's file, as it now is in the `drafts`.
    pub fn file(&self, drafts: &Drafts) -> WholeFile {
        (self.file.file.clone(), drafts.merged().get(&self.file.file).map(Vec::from))
    }

    pub fn size(&self) -> IVec2 {
        self.signs.size()
    }

    pub fn cells(&self) -> impl Iterator<Item = Cell> + use<> {
        self.signs.cells()
    }

    /// What a cell is painted with. `None` off the map, or if its character is not in the legend.
    pub fn at(&self, cell: Cell) -> Option<Brush> {
        self.legend.get(self.signs.get(cell)?).copied()
    }

    pub fn starts(&self, team: usize) -> Vec<Cell> {
        self.cells().filter(|&cell| self.at(cell) == Some(Brush::Start(team))).collect()
    }

    /// Where the ingredients of that food point, or the tiles of that changing cell, are listed.
    pub fn list_address(&self, sign: char) -> Address {
        self.file.field("legend").key(&sign.to_string()).index(0)
    }

    /// The cell, then its mirror images across, down and both ways.
    pub fn images(&self, cell: Cell) -> [Cell; TEAMS] {
        let far = self.size() - 1 - IVec2::new(cell.x, cell.y);
        [cell, Cell::new(far.x, cell.y), Cell::new(cell.x, far.y), Cell::new(far.x, far.y)]
    }

    /// Paints one cell. A team's third start replaces the one that is furthest from it.
    pub fn paint(&mut self, cell: Cell, brush: Brush, is_mirrored: bool) {
        if self.signs.get(cell).is_none() {
            return;
        }
        self.put(cell, brush, is_mirrored);
        if let Brush::Start(team) = brush {
            let mut starts = self.starts(team);
            starts.sort_by_key(|&start| cell.to(start).length_squared());
            starts
                .into_iter()
                .skip(PAIR)
                .for_each(|extra| self.put(extra, Brush::FLOOR, is_mirrored));
        }
    }

    /// Flood-fills the cells that match `from` and are joined to it.
    pub fn fill(&mut self, from: Cell, brush: Brush, is_mirrored: bool) {
        if matches!(brush, Brush::Start(_)) {
            return self.paint(from, brush, is_mirrored);
        }
        let Some(&like) = self.signs.get(from) else { return };
        let (before, mut is_done) = (self.signs.clone(), Grid::filled(self.size(), false));
        let mut frontier = vec![from];
        while let Some(cell) = frontier.pop() {
            if before.get(cell) == Some(&like) && !std::mem::replace(&mut is_done[cell], true) {
                self.put(cell, brush, is_mirrored);
                frontier.extend(Direction::STRAIGHT.map(|way| cell.step(way)));
            }
        }
    }

    /// Makes the other three quarters mirror images of the top left one.
    pub fn mirror(&mut self) {
        let quarter = (self.size() + 1) / 2;
        for cell in self.cells().filter(|cell| cell.x < quarter.x && cell.y < quarter.y) {
            let brush = self.at(cell).unwrap_or(Brush::FLOOR);
            self.put(
                cell,
                if matches!(brush, Brush::Start(_)) { Brush::Start(0) } else { brush },
                true,
            );
        }
    }

    /// Resizes the map, adding or removing rows and columns just inside the far walls. On a
    /// mirrored map they come and go in pairs, either side of its middle.
    pub fn resize(&mut self, size: IVec2, is_mirrored: bool) {
        let [least, most] =
            [MAP_SIDE.start(), MAP_SIDE.end()].map(|&side| IVec2::splat(side as i32));
        let mut size = size.clamp(least, most);
        if is_mirrored {
            size += (size - self.size()) & 1;
            size -= 2 * (size - most).max(IVec2::ZERO);
        }
        let (old, [floor, wall]) = (
            self.signs.clone(),
            [Tile::Floor, Tile::Wall].map(|tile| self.sign_of(Brush::Tile(tile))),
        );
        let source = |at: i32, axis: usize| {
            let (from, to) = (old.size()[axis], size[axis]);
            let (near, far) =
                if is_mirrored { (from.min(to) / 2, from.min(to) / 2) } else { (from - 1, 1) };
            match at {
                _ if at >= to - far => Some(at + from - to),
                _ if at < near => Some(at),
                _ => (is_mirrored && 2 * at + 1 == to).then_some(from / 2),
            }
        };
        self.signs = Grid::filled(size, floor);
        for cell in self.cells() {
            let is_edge = cell.x.min(cell.y) == 0 || cell.x == size.x - 1 || cell.y == size.y - 1;
            let kept = source(cell.x, 0).zip(source(cell.y, 1)).map(|(x, y)| old[Cell::new(x, y)]);
            self.signs[cell] = kept.unwrap_or(if is_edge { wall } else { floor });
        }
    }

    /// Adds a food point for that ingredient to the legend.
    pub fn add_stall(&mut self, ingredient: &str) -> Brush {
        let sign = self.free_sign(ingredient);
        self.define(sign, Brush::Stall(sign), format!("FoodPoint([{}])", quoted(ingredient)));
        Brush::Stall(sign)
    }

    /// The brushes of the legend that change with the phases.
    pub fn phased(&self) -> impl Iterator<Item = Brush> {
        self.legend.values().copied().filter(|brush| matches!(brush, Brush::Phased(..)))
    }

    /// Adds floor that is flooded in the second phase to the legend, and phases to a map that has none.
    pub fn add_phased(&mut self, drafts: &Drafts) -> Brush {
        let (sign, lengths) = (self.free_sign("ACDEGHIJ"), self.file.field("phase_seconds"));
        if drafts.get(&lengths).is_none_or(|list| list.children().len() < 2) {
            self.additions.push((lengths, Change::Set("[20, 20]".into())));
            self.additions.push((self.file.field("phases_repeat"), Change::Set("true".into())));
        }
        self.define(sign, Brush::Phased(sign, Tile::Floor), "Phased([Floor, Water])".into());
        Brush::Phased(sign, Tile::Floor)
    }

    /// The edit that writes this map to its file. It touches only the rows that differ.
    pub fn into_edit(self) -> Edit {
        let rows: Vec<String> =
            self.signs.values().chunks(self.size().x as usize).map(String::from_iter).collect();
        let grid = self.file.field("grid");
        let pushed = rows
            .iter()
            .skip(self.written.len())
            .map(|row| (grid.clone(), Change::Push(quoted(row))));
        let others = (0..self.written.len()).rev().filter_map(|y| match rows.get(y) {
            Some(row) => {
                (*row != self.written[y]).then(|| (grid.index(y), Change::Set(quoted(row))))
            }
            None => Some((grid.index(y), Change::Remove)),
        });
        Edit::of(pushed.chain(others).chain(self.additions))
    }

    fn put(&mut self, cell: Cell, brush: Brush, is_mirrored: bool) {
        let images =
            self.images(cell).into_iter().enumerate().take(if is_mirrored { TEAMS } else { 1 });
        // Backwards, so that on a mirror's own line the cell that was asked for wins.
        for (flips, image) in images.rev() {
            let brush = brush.flipped(flips);
            if self.at(image) != Some(brush) {
                self.signs[image] = self.sign_of(brush);
            }
        }
    }

    /// The character for a brush, which is added to the legend if need be.
    fn sign_of(&mut self, brush: Brush) -> char {
        if let Some((&sign, _)) = self.legend.iter().find(|(_, own)| **own == brush) {
            return sign;
        }
        let (usual, ron) = match brush {
            Brush::Tile(tile) => (tile.sign().into(), format!("{tile:?}")),
            Brush::Start(team) => ((team + 1).to_string(), format!("Start({})", team + 1)),
            Brush::Stall(sign) => (sign.to_string(), "FoodPoint([])".to_owned()),
            Brush::Phased(sign, tile) => (sign.to_string(), format!("Phased([{tile:?}])")),
        };
        let sign = self.free_sign(&usual);
        self.define(sign, brush, ron);
        sign
    }

    fn free_sign(&self, preferred: &str) -> char {
        let signs = preferred
            .chars()
            .filter(char::is_ascii_graphic)
            .chain('a'..='z')
            .chain('A'..='Z')
            .chain('À'..);
        signs
            .filter(|sign| !"\"\\".contains(*sign))
            .find(|sign| !self.legend.contains_key(sign))
            .expect("a legend is far smaller than Unicode")
    }

    fn define(&mut self, sign: char, brush: Brush, ron: String) {
        self.legend.insert(sign, brush);
        self.additions.push((self.file.field("legend").key(&sign.to_string()), Change::Set(ron)));
    }
}
