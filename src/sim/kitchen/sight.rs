//! What chefs can see: a square of whole cells around each, which walls do not block.

use super::{Frame, KitchenEvent, MechanicsFrame, Peril};
use crate::{
    content::Cell,
    seats::{SEATS, SeatId},
};

/// A radius that covers any map.
const UNLIMITED: i16 = 1 << 12;

/// The cells that some chefs see between them. It has each seat's square, in a form in which all are tested at once.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Sight {
    lefts: [i16; SEATS],
    tops: [i16; SEATS],
    /// 0 for a seat that is not looking.
    sides: [u16; SEATS],
}

impl Sight {
    pub fn everything() -> Self {
        let mut sight = Self::default();
        sight.add(SeatId(0), Cell::new(0, 0), None);
        sight
    }

    fn add(&mut self, chef: SeatId, centre: Cell, radius: Option<i32>) {
        let (seat, radius) = (
            chef.index(),
            radius.map_or(UNLIMITED, |radius| radius.clamp(0, UNLIMITED.into()) as i16),
        );
        (self.lefts[seat], self.tops[seat]) =
            ((centre.x as i16).wrapping_sub(radius), (centre.y as i16).wrapping_sub(radius));
        self.sides[seat] = 2 * radius as u16 + 1;
    }

    /// Drops all that is out of sight from the `list`. It has no branch, since nothing foretells which that is.
    #[inline]
    pub fn keep<T: Copy>(&self, list: &mut Vec<T>, cell: impl Fn(&T) -> Cell) {
        let (things, mut kept) = (list.as_mut_slice(), 0);
        for index in 0..things.len() {
            let thing = things[index];
            things[kept] = thing;
            kept += usize::from(self.covers(cell(&thing)));
        }
        list.truncate(kept);
    }

    #[inline]
    pub fn covers(&self, cell: Cell) -> bool {
        // What is before an edge is far past it as an unsigned number.
        let past = |at: i32, edge: i16| (at as i16).wrapping_sub(edge) as u16;
        (0..SEATS).fold(false, |is_seen, seat| {
            is_seen
                | (past(cell.x, self.lefts[seat]) < self.sides[seat])
                    & (past(cell.y, self.tops[seat]) < self.sides[seat])
        })
    }
}

impl Frame {
    pub fn sight_of(&self, eyes: &[SeatId]) -> Sight {
        let mut sight = Sight::default();
        for chef in eyes.iter().filter_map(|&id| self.chef(id)) {
            sight.add(chef.id, chef.body.cell(), chef.abilities.sight);
        }
        sight
    }

    /// This frame as those chefs see it: the orders, clock, scores and the state of the map itself,
    /// whatever is in their sight, and of the traps there only their own team's.
    pub fn seen_by(&self, eyes: &[SeatId]) -> Self {
        fn within<T: Copy>(sight: &Sight, all: &[T], cell: impl Fn(&T) -> Cell) -> Vec<T> {
            let mut seen = all.to_vec();
            sight.keep(&mut seen, cell);
            seen
        }
        let (sight, mechanics) = (self.sight_of(eyes), &self.mechanics);
        let mut traps = within(&sight, &self.traps, |trap| trap.cell);
        traps.retain(|trap| eyes.iter().all(|eye| eye.team() == trap.by.team()));
        Self {
            clock: self.clock,
            scores: self.scores.clone(),
            orders: self.orders.clone(),
            chefs: within(&sight, &self.chefs, |chef| chef.body.cell()),
            stoves: within(&sight, &self.stoves, |stove| stove.cell),
            holds: within(&sight, &self.holds, |hold| hold.cell),
            food_points: within(&sight, &self.food_points, |point| point.cell),
            lying: within(&sight, &self.lying, |lying| lying.cell),
            flights: within(&sight, &self.flights, |flight| {
                Cell::containing(flight.trajectory.position())
            }),
            glue: within(&sight, &self.glue, |patch| patch.centre),
            traps,
            mechanics: MechanicsFrame {
                terrain: mechanics.terrain,
                gangplanks: mechanics.gangplanks.clone(),
                chariots: mechanics.chariots.clone(),
                boards: within(&sight, &mechanics.boards, |board| board.cell),
                rocks: within(&sight, &mechanics.rocks, |rock| rock.cell),
                geese: within(&sight, &mechanics.geese, |goose| goose.to),
                dashes: mechanics
                    .dashes
                    .iter()
                    .filter(|dash| {
                        self.chef(dash.chef).is_some_and(|chef| sight.covers(chef.body.cell()))
                    })
                    .copied()
                    .collect(),
            },
        }
    }

    /// This frame and its `events` for somebody who only watches: all but where traps are.
    pub fn watched(&self, events: &[KitchenEvent]) -> (Self, Vec<KitchenEvent>) {
        let lays_trap = |event: &KitchenEvent| matches!(event, KitchenEvent::Used { item, .. } if item.is_trap());
        let events = events.iter().copied().filter(|event| !lays_trap(event));
        (Self { traps: Vec::new(), ..self.clone() }, events.collect())
    }

    /// Those of the `events` leading to this frame that the chefs `eyes` would have noticed.
    /// Orders are public, and a rival's laying of a trap is never noticed.
    pub fn events_seen_by<'a>(
        &'a self,
        eyes: &'a [SeatId],
        events: &'a [KitchenEvent],
    ) -> impl Iterator<Item = &'a KitchenEvent> {
        let sight = self.sight_of(eyes);
        events.iter().filter(move |event| {
            let sees =
                |id: SeatId| self.chef(id).is_some_and(|chef| sight.covers(chef.body.cell()));
            match **event {
                KitchenEvent::Ordered { .. }
                | KitchenEvent::Expired { .. }
                | KitchenEvent::Shifted
                | KitchenEvent::Warned { peril: Peril::Phase, .. } => true,
                KitchenEvent::Used { chef, item } if item.is_trap() => {
                    sees(chef) && eyes.iter().all(|eye| eye.team() == chef.team())
                }
                KitchenEvent::Used { chef, .. }
                | KitchenEvent::Threw { chef, .. }
                | KitchenEvent::Dashed { chef }
                | KitchenEvent::Caught { chef, .. } => sees(chef),
                KitchenEvent::Swapped { pusher, pushed }
                | KitchenEvent::Bumped { chef: pushed, by: pusher } => sees(pusher) && sees(pushed),
                KitchenEvent::Bounced { at } => sight.covers(Cell::containing(at)),
                KitchenEvent::Jumped { chef, from, to } => {
                    eyes.contains(&chef) || (sight.covers(from) && sight.covers(to))
                }
                event => event.cell().is_some_and(|cell| sight.covers(cell)),
            }
        })
    }
}
