//! Where chefs begin.

use crate::{
    content::{Cell, Map, Tile},
    seats::{PAIR, SEATS, SeatId, TeamId},
};

impl Map {
    /// The teams that the map has starts for.
    pub fn teams(&self) -> impl Iterator<Item = TeamId> + Clone {
        TeamId::all().filter(|team| !self.starts[team.index()].is_empty())
    }

    /// The seats, in pairs, that it has starts and room for.
    pub fn pairs(&self) -> Vec<SeatId> {
        self.place(&SeatId::all().collect::<Vec<_>>()).into_iter().map(|(chef, _)| chef).collect()
    }

    /// Where each of the `chefs` begins, by seat. Those beyond their team's starts begin on the
    /// floor beside them. Any who have no start or no room are left out.
    pub fn place(&self, chefs: &[SeatId]) -> Vec<(SeatId, Cell)> {
        let mut waiting = chefs.to_vec();
        waiting.sort_unstable_by_key(|chef| (!chef.is_in_its_pair(), chef.index()));
        let mut placed: Vec<(SeatId, Cell)> = Vec::new();
        let is_free =
            |cell: &Cell, placed: &[(SeatId, Cell)]| placed.iter().all(|own| own.1 != *cell);
        waiting.retain(|&chef| {
            let starts = self.starts[chef.team().index()].iter().copied();
            let own = starts.clone().nth(chef.index() % PAIR).filter(|_| chef.is_in_its_pair());
            let start = own.into_iter().chain(starts).find(|cell| is_free(cell, &placed));
            placed.extend(start.map(|cell| (chef, cell)));
            start.is_none()
        });
        for chef in waiting {
            // Each extra chef joins the next start, so that a divided team stays evenly divided.
            let mut starts = self.starts[chef.team().index()].clone();
            let mates = placed.iter().filter(|(other, _)| other.team() == chef.team()).count();
            let turn = mates.checked_rem(starts.len()).unwrap_or(0);
            starts.rotate_left(turn);
            let beside = starts.into_iter().find_map(|start| {
                let from = [start];
                let mut floor = self.layout.spread(&from, |cell| self.is_firm(cell));
                floor.find(|(cell, _)| is_free(cell, &placed) && self.is_calm(*cell))
            });
            placed.extend(beside.map(|(cell, _)| (chef, cell)));
        }
        placed.sort_unstable_by_key(|(chef, _)| chef.index());
        placed
    }

    /// Whether a cell is floor as a match begins, and leads nowhere else.
    fn is_firm(&self, cell: Cell) -> bool {
        let tile = self.layout.tile(cell);
        !tile.stops_feet() && !matches!(tile, Tile::Gangplank(_) | Tile::Passage(_))
    }

    fn is_calm(&self, cell: Cell) -> bool {
        !matches!(self.layout.tile(cell), Tile::Track(_) | Tile::Plate(_) | Tile::Nest)
    }

    /// The seats of teams of these `sizes`, by index, or why they do not fit.
    pub fn seats(&self, sizes: &[usize]) -> Result<Vec<SeatId>, String> {
        let (teams, chefs) =
            (sizes.iter().filter(|&&size| size > 0).count(), sizes.iter().sum::<usize>());
        let seats = SeatId::deal(sizes)
            .ok_or_else(|| format!("a kitchen has {SEATS} seats; found {chefs} chefs"))?;
        match self.misfit(&seats) {
            None => Ok(seats),
            Some(Misfit::Teams(most)) => {
                Err(format!("`{}` has starts for {most} of the {teams} teams", self.id))
            }
            Some(Misfit::Chefs(most)) => {
                Err(format!("`{}` has room for {most} of the {chefs} chefs", self.id))
            }
        }
    }

    /// Why the map cannot take all these `chefs`, if it cannot.
    pub fn misfit(&self, chefs: &[SeatId]) -> Option<Misfit> {
        if chefs.iter().any(|chef| self.starts[chef.team().index()].is_empty()) {
            return Some(Misfit::Teams(self.teams().count()));
        }
        let room = self.place(chefs).len();
        (room < chefs.len()).then_some(Misfit::Chefs(room))
    }
}

/// What a map has too little room for, with how many of them it takes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Misfit {
    Teams(usize),
    Chefs(usize),
}
