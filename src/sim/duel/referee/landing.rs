//! Changes, and how each is applied. A change touches one side only.

use super::Referee;
use crate::{
    content::{
        MAX_NUMBER,
        duel::{AlterationId, CardId, Moment, Resource, TagId, Value},
    },
    sim::duel::{Affliction, Duel, DuelPhase, Event, Mark, Origin, Piece, Player, Sum},
};

const MOST_STACKS: i32 = 99;
const LARGEST: i32 = MAX_NUMBER as i32;

pub(super) enum Change {
    Hurt {
        mark: Mark,
        sum: Sum,
        harm: Harm,
    },
    Heal {
        mark: Mark,
        amount: i32,
    },
    Afflict {
        piece: Piece,
        alteration: AlterationId,
        turns: Option<u32>,
    },
    Tag {
        piece: Piece,
        tag: TagId,
    },
    Disarm {
        piece: Piece,
        turns: u32,
    },
    Draw {
        player: Player,
        count: i32,
    },
    Motivation {
        player: Player,
        by: i32,
    },
    /// Changes a player's charisma. A gain stops at `cap`.
    Charisma {
        player: Player,
        by: i32,
        cap: i32,
    },
    Place(CardId),
    Announce(Event),
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Harm {
    /// Damage from a spell. Only this kind sets triggers off.
    Hit {
        by: Option<Piece>,
    },
    OverTime,
    /// A plain loss of health, which no shield stops.
    Loss,
}

pub(super) struct Pending {
    pub by: Player,
    pub origin: Origin,
    pub change: Change,
}

impl Pending {
    fn is_on_own_side(&self) -> bool {
        self.by
            == match self.change {
                Change::Hurt { mark, .. } | Change::Heal { mark, .. } => mark.owner(),
                Change::Afflict { piece, .. }
                | Change::Tag { piece, .. }
                | Change::Disarm { piece, .. } => piece.owner,
                Change::Draw { player, .. }
                | Change::Motivation { player, .. }
                | Change::Charisma { player, .. } => player,
                Change::Place(_) | Change::Announce(_) => return false,
            }
    }
}

impl Duel {
    pub(super) fn payment(&self, player: Player, charisma: &Sum) -> Change {
        Change::Charisma { player, by: charisma.total(), cap: self.charisma_cap(player).total() }
    }
}

impl Referee<'_> {
    /// Applies the pending changes.
    /// Each side gets its rival's before its own, whichever seat it has.
    pub(super) fn land_wave(&mut self) {
        if self.pending.is_empty() {
            return;
        }
        let mut wave = std::mem::take(&mut self.pending);
        wave.sort_by_key(Pending::is_on_own_side);
        let mut places = Vec::new();
        for pending in wave {
            match pending.change {
                Change::Place(place) => places.push(place),
                _ => self.land(pending),
            }
        }
        if !places.is_empty() {
            places.sort_unstable();
            let place = places[self.duel.dice.below(places.len())];
            self.go_to(place);
        }
    }

    pub(super) fn land(&mut self, Pending { origin, change, .. }: Pending) {
        match change {
            Change::Hurt { mark, sum, harm } => self.hurt(mark, sum, harm, origin),
            Change::Heal { mark, amount } => self.heal(mark, amount, origin),
            Change::Afflict { piece, alteration, turns } => self.afflict(piece, alteration, turns),
            Change::Tag { piece, tag } => {
                if let Some(fighter) =
                    self.duel.fighter_mut(piece).filter(|fighter| !fighter.has_tag(tag, self.set))
                {
                    fighter.added_tags.push(tag);
                    fighter.stats = fighter.stats | self.set[tag].stats;
                    self.duel.side_mut(piece.owner).recount_stats(self.set);
                    self.has_line_up_changed = true;
                    self.announce(Event::Tagged { piece, tag });
                }
            }
            Change::Disarm { piece, turns } => {
                if let Some(fighter) = self.duel.fighter_mut(piece) {
                    fighter.disarmed = fighter.disarmed.max(Some(turns));
                    self.announce(Event::Disarmed { piece });
                }
            }
            Change::Draw { player, count } => self.draw(player, count),
            Change::Motivation { player, by } => {
                let is_their_turn =
                    self.duel.first.is_some() && self.duel.stage == DuelPhase::Turn(player);
                let side = self.duel.side_mut(player);
                match is_their_turn {
                    true => side.motivation = (side.motivation + by).clamp(0, LARGEST),
                    false => {
                        side.owed_motivation = (side.owed_motivation + by).clamp(-LARGEST, LARGEST)
                    }
                }
                self.announce_gain(player, Resource::Motivation, by, origin);
            }
            Change::Charisma { player, by, cap } => {
                let charisma = &mut self.duel.side_mut(player).charisma;
                let by = by.clamp(-*charisma, (cap - *charisma).max(0));
                *charisma += by;
                self.announce_gain(player, Resource::Charisma, by, origin);
            }
            Change::Place(place) => self.go_to(place),
            Change::Announce(event) => self.announce(event),
        }
    }

    fn announce_gain(&mut self, player: Player, resource: Resource, by: i32, origin: Origin) {
        if by != 0 {
            self.announce(Event::Gained { player, resource, by, origin });
        }
    }

    fn go_to(&mut self, place: CardId) {
        self.duel.place = Some(place);
        self.has_line_up_changed = true;
        self.announce(Event::PlaceChanged(place));
    }

    fn health_mut(&mut self, mark: Mark) -> Option<&mut i32> {
        match mark {
            Mark::Fighter(piece) => self.duel.fighter_mut(piece).map(|fighter| &mut fighter.health),
            Mark::Base(player) => Some(&mut self.duel.side_mut(player).base),
        }
    }

    fn hurt(&mut self, mark: Mark, sum: Sum, harm: Harm, origin: Origin) {
        let amount = sum.total();
        let blocked = match mark {
            Mark::Fighter(piece) if harm != Harm::Loss => self.soak(piece, amount),
            _ => 0,
        };
        let Some(health) = self.health_mut(mark) else { return };
        let (was_standing, lost) = (*health > 0, amount - blocked);
        *health = (*health - lost).max(-LARGEST);
        let by = if let Harm::Hit { by } = harm { by } else { None };
        self.announce(Event::Hurt { mark, lost, blocked, sum, origin, by });
        if matches!(harm, Harm::Hit { .. }) && was_standing && amount > 0 {
            match mark {
                Mark::Fighter(piece) => self.set_off(Moment::Hit, piece.owner, Some(piece), by),
                Mark::Base(player) => self.set_off(Moment::BaseHit, player, None, by),
            }
        }
    }

    /// Spends a character's shields on `amount`, and returns how much they block.
    /// A used-up shield goes.
    fn soak(&mut self, piece: Piece, amount: i32) -> i32 {
        let Some(fighter) = self.duel.fighter_mut(piece) else { return 0 };
        let mut left = amount;
        fighter.afflictions.retain_mut(|affliction| {
            let soaked = left.min(affliction.shield);
            (left, affliction.shield) = (left - soaked, affliction.shield - soaked);
            soaked == 0 || affliction.shield > 0
        });
        amount - left
    }

    fn heal(&mut self, mark: Mark, amount: i32, origin: Origin) {
        let amount = self.duel.health(mark).map_or(0, |(health, most)| amount.min(most - health));
        if let Some(health) = self.health_mut(mark).filter(|_| amount > 0) {
            *health += amount;
            self.announce(Event::Healed { mark, amount, origin });
        }
    }

    pub fn afflict(&mut self, piece: Piece, id: AlterationId, turns_left: Option<u32>) {
        let alteration = &self.set[id];
        let Some(fighter) = self.duel.fighter(piece) else { return };
        if alteration.stuns() && (fighter.shrugs_off_stuns || fighter.is_stunned(self.set)) {
            return self.announce(Event::Resisted { piece });
        }
        for fighter in self.duel.side_mut(piece.owner).fighters_mut() {
            let afflictions = &mut fighter.afflictions;
            match afflictions.iter_mut().find(|affliction| affliction.alteration == id) {
                Some(affliction) if fighter.piece == piece => {
                    affliction.turns_left = turns_left;
                    if alteration.is_stackable && affliction.stacks < MOST_STACKS {
                        affliction.stacks += 1;
                        affliction.shield = affliction.shield.saturating_add(alteration.shield());
                    }
                }
                None if fighter.piece == piece => {
                    afflictions.push(Affliction {
                        alteration: id,
                        stacks: 1,
                        turns_left,
                        shield: alteration.shield(),
                    });
                }
                Some(_) if alteration.is_unique => {
                    afflictions.retain(|affliction| affliction.alteration != id)
                }
                _ => {}
            }
        }
        self.announce(Event::Afflicted { piece, alteration: id });
    }

    fn draw(&mut self, player: Player, count: i32) {
        let limit = self.duel.hand_limit(player);
        for _ in 0..count {
            let side = self.duel.side_mut(player);
            match side.deck.pop() {
                Some(card) if side.hand.len() < limit => {
                    side.hand.push(card);
                    self.announce(Event::Drew(player));
                }
                Some(_) => {
                    side.discards += 1;
                    self.announce(Event::Overflowed(player));
                }
                None if side.base <= 0 => return,
                None => {
                    side.fatigue += 1;
                    let sum = Sum::of(Value::flat(side.fatigue));
                    self.hurt(Mark::Base(player), sum, Harm::Loss, Origin::EmptyDeck);
                }
            }
        }
    }
}
