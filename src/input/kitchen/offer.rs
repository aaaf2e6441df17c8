//! What each button would do now. The highlight, the label and the press all come from here.

use crate::{
    content::{CELL, Cell, Direction, Item, Tile},
    sim::kitchen::{Action, Chef, Doneness, Frame, Rules, Slot, Thing, Trap},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Offer {
    /// The one cell that the buttons act on.
    pub cell: Cell,
    pub grab: Option<Grab>,
    pub cook: Option<Cook>,
    pub item: Option<ItemUse>,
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
    /// Takes from a food point, and drops what was held.
    Swap,
    /// Empties an unfinished pot, if the button is held.
    TipOut,
    /// Works a lever.
    Pull,
    /// Works a sluice.
    Reverse,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cook {
    Throw,
    Light,
    /// Chops for as long as the button is held.
    Chop,
}

/// What a tap of the item button does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ItemUse {
    Use,
    /// Serves the held dish with a Condiment.
    Season,
    /// Puts a Condiment on the stove.
    HotPot,
    Hide,
    OpenGate,
    PutDown,
    Bin,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    /// A rival team holds the stove.
    Held,
    /// The team may not light this stove, having just cooked a dark dish on it.
    Banned,
    NotOrdered,
    Protected,
    Restocking,
}

impl Offer {
    /// What `chef` is offered: at the faced cell if it is of any use, else at their own, else at
    /// the nearest useful one beside it.
    pub fn to(chef: &Chef, frame: &Frame, rules: &Rules) -> Self {
        let (layout, body) = (frame.layout(rules), chef.body);
        let toward = |turn: i32| layout.reach(body.cell(), body.facing.turned(turn));
        let at = |cell: Cell| Self::at(cell, chef, frame, rules);
        let is_useful =
            |offer: &Self| offer.grab.is_some() || offer.is_cooking() || offer.is_aimed_item(chef);

        let faced = toward(0).map(at).filter(|offer| is_useful(offer) || offer.refusal.is_some());
        let underfoot = || Some(at(body.cell())).filter(is_useful);
        let beside = || {
            let gaze = body.position + body.facing.vector() * CELL / 4;
            let offers = [-1, 1, -2, 2].into_iter().filter_map(toward).map(at).filter(is_useful);
            // Nobody wants to lose what they hold to a bin, a stall or a channel that they only pass.
            let harmless = offers.filter(|offer| match offer.grab {
                Some(Grab::Bin | Grab::Swap) => false,
                Some(Grab::Put) => layout.flow(offer.cell, false).is_none(),
                _ => true,
            });
            harmless.min_by_key(|offer| offer.cell.centre().distance_squared(gaze))
        };
        let offer = faced.or_else(underfoot).or_else(beside).unwrap_or_else(|| Self {
            grab: chef.hands.food.map(|_| Grab::Put),
            ..at(layout.resting_place(body.cell(), body.facing))
        });

        let is_pressing =
            matches!(offer.grab, Some(Grab::Serve | Grab::TakePot)) || offer.is_cooking();
        let is_on_item = frame
            .pile(body.cell())
            .next_back()
            .is_some_and(|lying| matches!(lying.thing, Thing::Item(_)));
        // With a full slot, this would swap two items for ever, and food could not be put down.
        if is_on_item && chef.hands.item.is_none() && !is_pressing {
            return Self { grab: Some(Grab::Take), ..at(body.cell()) };
        }
        offer
    }

    fn is_cooking(&self) -> bool {
        matches!(self.cook, Some(Cook::Light | Cook::Chop))
    }

    /// Whether the held item would act on this very cell.
    pub fn is_aimed_item(&self, chef: &Chef) -> bool {
        matches!(chef.hands.item, Some(Item::Condiment | Item::Fertilizer))
            && !matches!(self.item, Some(ItemUse::PutDown | ItemUse::Bin))
    }

    fn at(cell: Cell, chef: &Chef, frame: &Frame, rules: &Rules) -> Self {
        let (held, now) = (chef.hands.food, frame.clock.now);
        let (layout, tile) = (frame.layout(rules), frame.layout(rules).tile(cell));
        let pot = frame.stove(cell).and_then(|stove| stove.pot);
        let has_pile = frame.pile(cell).next().is_some();
        let is_stocked = frame.food_point(cell).is_some_and(|point| point.stock.is_some());

        let (team, may_load) = (chef.id.team(), frame.may_load(chef.id.team(), cell));
        let grab = match (tile, held, pot) {
            (Tile::ServingPoint, Some(dish), _) if frame.is_ordered(dish) => Ok(Grab::Serve),
            (Tile::ServingPoint, Some(_), _) => Err(Some(Refusal::NotOrdered)),
            (.., Some(pot)) if !pot.is_open_to(team, now) => Err(Some(Refusal::Protected)),
            (.., Some(pot)) if pot.doneness(now) != Doneness::Cooking => Ok(Grab::TakePot),
            (Tile::Stove, Some(_), _) if !may_load => Err(Some(Refusal::Held)),
            (Tile::Lever(_), ..) => Ok(Grab::Pull),
            (Tile::Sluice, ..) => Ok(Grab::Reverse),
            (Tile::Table | Tile::Stove | Tile::Board | Tile::Channel(_), Some(_), _) => {
                Ok(Grab::Put)
            }
            (Tile::Bin, Some(_), _) => Ok(Grab::Bin),
            (Tile::FoodPoint, ..) if !is_stocked => Err(Some(Refusal::Restocking)),
            (Tile::FoodPoint, Some(_), _) => Ok(Grab::Swap),
            (Tile::FoodPoint, None, _) => Ok(Grab::Take),
            (_, None, _) if has_pile => Ok(Grab::Take),
            (_, None, Some(_)) => Ok(Grab::TipOut),
            _ => Err(None),
        };
        let is_loaded =
            tile == Tile::Stove && held.is_none() && pot.is_none() && !frame.kinds(cell).is_empty();
        let can_light = is_loaded && frame.may_light(team, cell);
        let cannot_light = (is_loaded && !can_light).then_some(if may_load {
            Refusal::Banned
        } else {
            Refusal::Held
        });
        let can_chop = tile == Tile::Board && frame.chopping(cell, rules).is_some();
        let here = chef.body.cell();
        let drop_spot =
            layout.resting_place(here, Direction::of(here.to(cell)).unwrap_or(chef.body.facing));
        let item = chef.hands.item.map(|item| match item {
            Item::Condiment if grab == Ok(Grab::Serve) => ItemUse::Season,
            Item::Condiment if tile == Tile::Stove && may_load => ItemUse::HotPot,
            Item::Fertilizer if tile == Tile::FoodPoint => ItemUse::Use,
            Item::SpaceGate => ItemUse::OpenGate,
            // The offer must not reveal hidden traps, so it goes by the map alone.
            _ if item.is_trap() && Trap::fits(here, layout, [].iter()) => ItemUse::Hide,
            Item::SpeedBuff | Item::StrengthBuff | Item::Glue => ItemUse::Use,
            _ if layout.tile(drop_spot) == Tile::Bin => ItemUse::Bin,
            _ => ItemUse::PutDown,
        });
        Self {
            cell,
            grab: grab.ok(),
            cook: held
                .map(|_| Cook::Throw)
                .or(can_light.then_some(Cook::Light))
                .or(can_chop.then_some(Cook::Chop)),
            item,
            refusal: grab.err().flatten().or(cannot_light),
        }
    }

    /// The way that a chef in `from` must face to act on the offer. `None` for their own cell.
    pub(super) fn direction(&self, from: Cell) -> Option<Direction> {
        Direction::of(from.to(self.cell))
    }

    pub(super) fn grab_action(&self, from: Cell) -> Option<Action> {
        Some(match self.grab? {
            Grab::Serve => Action::Serve,
            Grab::Pull | Grab::Reverse => Action::Pull,
            Grab::TakePot | Grab::TipOut => Action::EmptyPot,
            Grab::Put | Grab::Bin => Action::Put(Slot::Food),
            Grab::Take if self.cell == from => Action::TakeUnderfoot,
            Grab::Take | Grab::Swap => Action::Take,
        })
    }
}
