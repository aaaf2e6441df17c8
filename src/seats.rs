//! The seats and teams of every game.

use serde::{Deserialize, Serialize};

pub const TEAMS: usize = 4;
/// The size of a team, unless the players say otherwise.
pub const PAIR: usize = 2;
pub const SEATS: usize = TEAMS * PAIR;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct TeamId(pub u8);

impl TeamId {
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        (0..TEAMS as u8).map(Self)
    }

    pub fn index(self) -> usize {
        usize::from(self.0)
    }

    /// The two seats that are this team's when everybody plays in pairs.
    pub fn pair(self) -> impl Iterator<Item = SeatId> + Clone {
        SeatId::all().filter(move |seat| seat.team() == self)
    }
}

/// One of the eight seats, with the team that it plays for, so that whatever names a seat names its team too.
///
/// 0 to 7 are the seats in pairs, team by team. Each further 8 moves a seat one team on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct SeatId(pub u8);

impl SeatId {
    /// Every seat, in pairs.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        (0..SEATS as u8).map(Self)
    }

    /// The seats for teams of these `sizes`, by index. Each team has its own pair first, and then
    /// any seats that are left. `None` if there are too few.
    pub fn deal(sizes: &[usize]) -> Option<Vec<Self>> {
        let teams = || TeamId::all().zip(sizes.iter().copied());
        let mut seats: Vec<Self> =
            teams().flat_map(|(team, size)| team.pair().take(size)).collect();
        let spare: Vec<Self> = Self::all().filter(|seat| !seats.contains(seat)).collect();
        let mut spare = spare.into_iter();
        for (team, size) in teams() {
            for _ in PAIR..size {
                seats.push(spare.next()?.playing_for(team));
            }
        }
        seats.sort_unstable_by_key(|seat| seat.index());
        Some(seats)
    }

    /// The seat's number, from 0 to 7, whichever team it plays for.
    pub fn index(self) -> usize {
        usize::from(self.0) % SEATS
    }

    pub fn team(self) -> TeamId {
        TeamId(((self.index() / PAIR + usize::from(self.0) / SEATS) % TEAMS) as u8)
    }

    #[must_use]
    pub fn playing_for(self, team: TeamId) -> Self {
        let moved = (team.index() + TEAMS - self.index() / PAIR) % TEAMS;
        Self((self.index() + moved * SEATS) as u8)
    }

    /// Whether the seat plays for the team of its own pair.
    pub fn is_in_its_pair(self) -> bool {
        usize::from(self.0) < SEATS
    }

    /// Whether a seat that comes from a file is one that there can be.
    pub fn is_sound(self) -> bool {
        usize::from(self.0) < SEATS * TEAMS
    }
}
