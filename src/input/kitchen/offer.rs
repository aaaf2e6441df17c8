//! What each button would do now. The highlight, the label and the press all come from here.

use crate::{
    content::{CELL, Cell, Direction, Tile},
    sim::kitchen::{Action, Chef, Doneness, Frame, Rules, Slot},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Offer {
    /// The one cell that the buttons act on.
    pub cell: Cell,
    pub grab: Option<Grab>,
    pub cook: Option<Cook>,
    /// Why Grab does not do what might be expected here.
    pub refusal: Option<Refusal>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Grab {
    Serve,
    TakePot,
    Put,
    Bin,
    Take,
    /// Takes from a food point, and drops what is held.
    Swap,
    /// Empties an unfinished pot, if the button is held.
    TipOut,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cook {
    Throw,
    Light,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    NotOrdered,
    Protected,
    Restocking,
}

impl Offer {
    /// The faced cell if it is of any use; else the chef's own, or the nearest useful one beside it.
    pub fn to(chef: &Chef, frame: &Frame, rules: &Rules) -> Self {
        let (layout, body) = (&rules.map.layout, chef.body);
        let toward = |turn: i32| layout.reach(body.cell(), body.facing.turned(turn));
        let at = |cell: Cell| Self::at(cell, chef, frame, rules);
        let is_useful = |offer: &Self| offer.grab.is_some() || offer.cook == Some(Cook::Light);

        let faced = toward(0).map(at).filter(|offer| is_useful(offer) || offer.refusal.is_some());
        let underfoot = || Some(at(body.cell())).filter(is_useful);
        let beside = || {
            let gaze = body.position + body.facing.vector() * CELL / 4;
            let offers = [-1, 1, -2, 2].into_iter().filter_map(toward).map(at).filter(is_useful);
            // Nobody wants to lose what they hold to a bin or a stall that they only pass.
            let harmless =
                offers.filter(|offer| !matches!(offer.grab, Some(Grab::Bin | Grab::Swap)));
            harmless.min_by_key(|offer| offer.cell.centre().distance_squared(gaze))
        };
        faced.or_else(underfoot).or_else(beside).unwrap_or_else(|| Self {
            grab: chef.hands.food.map(|_| Grab::Put),
            ..at(layout.resting_place(body.cell(), body.facing))
        })
    }

    fn at(cell: Cell, chef: &Chef, frame: &Frame, rules: &Rules) -> Self {
        let (held, now) = (chef.hands.food, frame.clock.now);
        let tile = rules.map.layout.tile(cell);
        let pot = frame.stove(cell).and_then(|stove| stove.pot);
        let has_pile = frame.pile(cell).next().is_some();
        let is_stocked = frame.food_point(cell).is_some_and(|point| point.stock.is_some());

        let grab = match (tile, held, pot) {
            (Tile::ServingPoint, Some(dish), _) if frame.is_ordered(dish) => Ok(Grab::Serve),
            (Tile::ServingPoint, Some(_), _) => Err(Some(Refusal::NotOrdered)),
            (.., Some(pot)) if !pot.is_open_to(chef.id.team(), now) => {
                Err(Some(Refusal::Protected))
            }
            (.., Some(pot)) if pot.doneness(now) != Doneness::Cooking => Ok(Grab::TakePot),
            (Tile::Table | Tile::Stove, Some(_), _) => Ok(Grab::Put),
            (Tile::Bin, Some(_), _) => Ok(Grab::Bin),
            (Tile::FoodPoint, ..) if !is_stocked => Err(Some(Refusal::Restocking)),
            (Tile::FoodPoint, Some(_), _) => Ok(Grab::Swap),
            (Tile::FoodPoint, None, _) => Ok(Grab::Take),
            (_, None, _) if has_pile => Ok(Grab::Take),
            (_, None, Some(_)) => Ok(Grab::TipOut),
            _ => Err(None),
        };
        let can_light = tile == Tile::Stove && pot.is_none() && !frame.kinds(cell).is_empty();
        Self {
            cell,
            grab: grab.ok(),
            cook: held.map(|_| Cook::Throw).or(can_light.then_some(Cook::Light)),
            refusal: grab.err().flatten(),
        }
    }

    /// The way that a chef in `from` must face to act on it. Their own cell needs none.
    pub(super) fn direction(&self, from: Cell) -> Option<Direction> {
        Direction::of(from.to(self.cell))
    }

    pub(super) fn grab_action(&self, from: Cell) -> Option<Action> {
        Some(match self.grab? {
            Grab::Serve => Action::Serve,
            Grab::TakePot | Grab::TipOut => Action::EmptyPot,
            Grab::Put | Grab::Bin => Action::Put(Slot::Food),
            Grab::Take if self.cell == from => Action::TakeUnderfoot,
            Grab::Take | Grab::Swap => Action::Take,
        })
    }
}
