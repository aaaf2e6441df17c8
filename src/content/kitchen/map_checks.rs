//! Whether a map that has been read can be played.

use std::collections::BTreeSet;

use crate::{
    content::{
        CHANNEL, Cell, Cookbook, FoodId, Item, Map, TRACK, Tile,
        read::limits::{MAX_CHARIOTS, MAX_GEESE},
    },
    seats::SEATS,
};

/// What is wrong with a map, and at which cell.
pub(super) type Flaw = (Cell, String);

impl Map {
    /// Teams with too many starts, and teams with none that come before a team with some.
    pub(super) fn flawed_starts(&self) -> Vec<Flaw> {
        let last = self.teams().last().map_or(0, |team| team.index());
        let anchor = self.starts[last].first().copied().unwrap_or(Cell::new(0, 0));
        let flaw = |(number, cells): (usize, &Vec<Cell>)| match cells.len() {
            0 => Some((anchor, format!("team {number} needs a `Start({number})` cell; found 0"))),
            1..=SEATS => None,
            found => Some((
                cells[SEATS],
                format!("team {number} has {found} starts; the limit is {SEATS}"),
            )),
        };
        (1..).zip(&self.starts[..=last]).filter_map(flaw).collect()
    }

    /// Stations that no chef can reach, and teams that lack one of a kind in some phase.
    pub(super) fn flawed_reach(&self) -> Vec<Flaw> {
        let reaches = |starts: &[Cell]| -> Vec<_> {
            self.layouts().map(|layout| layout.reachable_from(starts)).collect()
        };
        let teams = self.starts.iter().filter(|starts| !starts.is_empty());
        let teams: Vec<_> = teams.map(|starts| (starts[0], reaches(starts))).collect();
        let mut flaws = Vec::new();
        for (tile, name) in [
            (Tile::FoodPoint, "food point"),
            (Tile::Stove, "stove"),
            (Tile::ServingPoint, "serving point"),
            (Tile::Board, "board"),
        ] {
            let stations = self.layout.stations(tile);
            let is_lost = |&&cell: &&Cell| self.layouts().all(|layout| !layout.is_in_play(cell));
            let lost = stations.iter().filter(is_lost);
            flaws.extend(lost.map(|&cell| (cell, format!("no chef can reach this {name}"))));
            let cut_off = teams.iter().find_map(|(start, phases)| {
                let mut has_one =
                    phases.iter().map(|reach| stations.iter().any(|&cell| reach[cell]));
                // A phase that passes may part a team from its stations, but not one that stays.
                let is_served = if self.phases.repeats {
                    has_one.any(|has| has)
                } else {
                    has_one.next_back()?
                };
                (!is_served && (tile != Tile::Board || !stations.is_empty())).then_some(*start)
            });
            flaws.extend(cut_off.map(|start| {
                (start, format!("the team that starts here cannot reach any {name}"))
            }));
        }
        flaws
    }

    /// Passages with no twin, levers with nothing to work, and more of anything than the limit.
    pub(super) fn flawed_mechanics(&self) -> Vec<Flaw> {
        let layout = &self.layout;
        let flaw = |cell: Cell| {
            let message = match layout.tile(cell) {
                tile @ Tile::Passage(number) if layout.stations(tile).len() != 2 => format!(
                    "a passage has two ends; found {} of `Passage({number})`",
                    layout.stations(tile).len()
                ),
                Tile::Lever(number) | Tile::Plate(number)
                    if layout.stations(Tile::Gangplank(number)).is_empty() =>
                {
                    format!("there is no `Gangplank({number})` for this to lower")
                }
                Tile::Sluice if !layout.has(CHANNEL) => {
                    "there is no channel for this sluice to reverse".into()
                }
                _ => return None,
            };
            Some((cell, message))
        };
        let mut flaws: Vec<Flaw> = layout.cells().filter_map(flaw).collect();
        let too_many = |what: &str, found: usize, most: usize| {
            format!("found {found} {what}; the limit is {most}")
        };
        let nests = layout.stations(Tile::Nest);
        flaws.extend(
            nests.get(MAX_GEESE).map(|&cell| (cell, too_many("nests", nests.len(), MAX_GEESE))),
        );
        let extra = self.tracks.get(MAX_CHARIOTS);
        flaws.extend(
            extra.map(|track| (track[0], too_many("tracks", self.tracks.len(), MAX_CHARIOTS))),
        );
        let driven: BTreeSet<&Cell> = self.tracks.iter().flatten().collect();
        let stray = layout.of_kind(TRACK).filter(|(cell, _)| !driven.contains(cell));
        flaws.extend(
            stray.map(|(cell, _)| (cell, "this track must lead to another cell of track".into())),
        );
        flaws
    }

    /// Why `dish` cannot be made here, if it cannot. `supplied` is all that the food points give.
    pub(super) fn lack(
        &self,
        dish: FoodId,
        supplied: &BTreeSet<FoodId>,
        book: &Cookbook,
    ) -> Option<String> {
        let is_lacking = |food: &FoodId| book.is_raw(*food) && !supplied.contains(food);
        match dish {
            FoodId::HOT_POT if self.menu.is_empty() => {
                Some("nothing to order before its time comes".into())
            }
            FoodId::HOT_POT
                if self.hot_pot_parts(book).count() < book.hot_pot.fewest_kinds.into() =>
            {
                Some("the food points give too few of its kinds".into())
            }
            FoodId::HOT_POT => (self.item_weights.of(Item::Condiment) == 0)
                .then(|| "no `condiment` ever turns up".into()),
            _ if !self.layout.has(Tile::Board) && book.needs_board(dish) => {
                Some("there is no board".into())
            }
            _ => {
                let lacking = book.chain([dish]).into_iter().find(is_lacking)?;
                Some(format!("no food point gives `{}`", book.food(lacking).name))
            }
        }
    }
}
