//! One side of the table in a feed: what is hidden of it, and how it changes.

use super::wire::{Side, SideChange};
use crate::{
    feed::{Edit, Mirror},
    sim::duel as sim,
};

impl Mirror<sim::Side> for Side {
    fn of(own: &sim::Side) -> Self {
        Self {
            counters: Mirror::of(own),
            hand: Mirror::of(&own.hand),
            deck: Mirror::of(&own.deck),
            discards: own.discards,
            lanes: Mirror::of(&own.lanes),
            objects: Mirror::of(&own.objects),
            events: Mirror::of(&own.events),
        }
    }

    /// A hidden card becomes the set's first.
    fn restore(&self) -> sim::Side {
        sim::Side {
            hand: self.hand.restore(),
            deck: self.deck.restore(),
            discards: self.discards,
            lanes: self.lanes.restore(),
            objects: self.objects.restore(),
            events: self.events.restore(),
            ..self.counters.restore()
        }
    }
}

impl Side {
    /// Leaves out the deck's cards, the rolls that would foretell the dice, and the hand unless it `shows_hand`.
    pub(super) fn conceal(&mut self, shows_hand: bool) {
        self.deck.fill(None);
        if !shows_hand {
            self.hand.fill(None);
        }
        self.lanes.iter_mut().flatten().for_each(|fighter| fighter.luck = 0);
        self.objects
            .iter_mut()
            .flatten()
            .chain(&mut self.events)
            .for_each(|fixture| fixture.luck = 0);
    }

    pub(super) fn shows_hand(&self) -> bool {
        !self.hand.contains(&None)
    }

    pub(super) fn entries(&self) -> usize {
        self.hand.len()
            + self.deck.len()
            + 8 * (self.lanes.len() + self.objects.len() + self.events.len())
    }
}

impl SideChange {
    pub(super) fn between(old: &Side, new: &Side) -> Option<Self> {
        (old != new).then(|| Self {
            counters: (old.counters != new.counters).then(|| new.counters.clone()),
            hand: Edit::between(&old.hand, &new.hand),
            deck: Edit::between(&old.deck, &new.deck),
            discards: new.discards,
            lanes: Edit::between(&old.lanes, &new.lanes),
            objects: Edit::between(&old.objects, &new.objects),
            events: Edit::between(&old.events, &new.events),
        })
    }

    pub(super) fn apply(&self, side: &mut Side) -> Option<()> {
        if let Some(counters) = &self.counters {
            side.counters = counters.clone();
        }
        side.discards = self.discards;
        Edit::apply(&self.hand, &mut side.hand)?;
        Edit::apply(&self.deck, &mut side.deck)?;
        Edit::apply(&self.lanes, &mut side.lanes)?;
        Edit::apply(&self.objects, &mut side.objects)?;
        Edit::apply(&self.events, &mut side.events)
    }
}
