//! What the table takes for granted about a duel, checked for one that comes from a file.

use crate::{
    content::{
        MAX_DECK, MAX_NUMBER,
        duel::{AlterationId, CardId, CardSet, Deck, Kind, SpellId, TagId},
    },
    sim::duel::{Duel, Event, Fighter, Origin, Outfit, Player, Side},
};

pub(crate) struct Bounds<'a>(pub &'a CardSet);

impl Bounds<'_> {
    pub fn hold_for_card(&self, card: CardId) -> bool {
        card.index() < self.0.cards().len()
    }

    pub fn hold_for_place(&self, card: CardId) -> bool {
        self.hold_for_card(card) && self.0[card].kind == Kind::Place
    }

    pub fn hold_for_deck(&self, deck: &Deck) -> bool {
        deck.cards.len() <= MAX_DECK as usize
            && deck.cards.iter().all(|&card| self.hold_for_card(card) && !self.hold_for_place(card))
            && deck.places.iter().all(|&card| self.hold_for_place(card))
    }

    pub fn hold_for_outfit(&self, outfit: &Outfit) -> bool {
        let is_relic =
            |&card: &CardId| self.hold_for_card(card) && self.0[card].kind == Kind::Relic;
        (1..=outfit.base_limit).contains(&outfit.base)
            && outfit.base_limit <= MAX_NUMBER as i32
            && outfit.relics.len() <= MAX_DECK as usize
            && outfit.relics.iter().all(is_relic)
    }

    /// `first` is any duel under the same settings.
    pub fn hold_for_duel(&self, duel: &Duel, first: &Duel) -> bool {
        let is_sound = |player: Player| {
            let (side, then) = (duel.side(player), first.side(player));
            (side.lanes.len(), side.objects.len()) == (then.lanes.len(), then.objects.len())
                && (1..=MAX_NUMBER as i32).contains(&duel.base_limit(player))
                && self.is_side(side, player)
        };
        duel.place().is_none_or(|card| self.hold_for_card(card))
            && Player::BOTH.into_iter().all(is_sound)
    }

    /// Checks what the rules take for granted besides, for a duel that moves are to be tried in.
    pub fn hold_for_play(&self, duel: &Duel) -> bool {
        let is_small = |number: u32| number <= MAX_NUMBER;
        let is_sound = |player: Player| {
            let side = duel.side(player);
            let pieces =
                side.fighters().map(|own| own.piece).chain(side.fixtures().map(|own| own.piece));
            let mut pieces: Vec<_> = pieces.map(|piece| (piece.serial, piece.owner)).collect();
            pieces.sort_unstable();
            side.deck.len() <= MAX_DECK as usize
                && is_small(side.turns)
                && side.discards <= MAX_NUMBER as usize
                && side.fighters().all(|fighter| self.0[fighter.card].kind == Kind::Character)
                && pieces.is_sorted_by(|a, b| a.0 < b.0)
                && pieces.iter().all(|&(serial, owner)| is_small(serial) && owner == player)
        };
        is_small(duel.turn()) && Player::BOTH.into_iter().all(is_sound)
    }

    pub fn hold_for_event(&self, event: &Event) -> bool {
        match *event {
            Event::Summoned { card, .. }
            | Event::Played { card, .. }
            | Event::Moved { card, .. }
            | Event::Sold { card, .. }
            | Event::Fell { card, .. }
            | Event::Expired { card, .. }
            | Event::PlaceChanged(card) => self.hold_for_card(card),
            Event::Cast { card, spell, .. } | Event::Triggered { card, spell, .. } => {
                self.hold_for_card(card) && self.is_spell(spell)
            }
            Event::Hurt { lost, blocked, ref sum, origin, .. } => {
                let mut origins = sum.terms.iter().map(|term| term.origin).chain([origin]);
                are_small([lost, blocked]) && origins.all(|origin| self.is_origin(origin))
            }
            Event::Healed { amount: by, origin, .. } | Event::Gained { by, origin, .. } => {
                are_small([by]) && self.is_origin(origin)
            }
            Event::Afflicted { alteration, .. } => self.is_alteration(alteration),
            Event::Tagged { tag, .. } => self.is_tag(tag),
            Event::Redrew(_)
            | Event::TurnBegan(_)
            | Event::PlansRevealed
            | Event::Drew(_)
            | Event::Overflowed(_)
            | Event::Missed { .. }
            | Event::Resisted { .. }
            | Event::Disarmed { .. }
            | Event::ChainCut => true,
        }
    }

    fn is_side(&self, side: &Side, owner: Player) -> bool {
        let fixtures = side.fixtures().map(|fixture| &fixture.card);
        let mut cards = side.hand.iter().chain(&side.deck).chain(fixtures);
        side.hand.len().max(side.events.len()) <= MAX_DECK as usize
            && cards.all(|&card| self.hold_for_card(card))
            && are_small([
                side.base,
                side.motivation,
                side.budget,
                side.owed_motivation,
                side.charisma,
                side.fatigue,
            ])
            && side
                .fighters()
                .all(|fighter| fighter.piece.owner == owner && self.is_fighter(fighter))
    }

    fn is_fighter(&self, fighter: &Fighter) -> bool {
        self.hold_for_card(fighter.card)
            && are_small([fighter.health, fighter.max_health])
            && fighter.added_tags.iter().all(|&tag| self.is_tag(tag))
            && fighter.afflictions.iter().all(|affliction| {
                self.is_alteration(affliction.alteration)
                    && are_small([affliction.stacks, affliction.shield])
            })
    }

    fn is_origin(&self, origin: Origin) -> bool {
        match origin {
            Origin::Card(card) | Origin::Kill(card) | Origin::Sale(card) | Origin::Fall(card) => {
                self.hold_for_card(card)
            }
            Origin::Spell(spell, card) => self.is_spell(spell) && self.hold_for_card(card),
            Origin::Tag(tag) => self.is_tag(tag),
            Origin::Alteration(alteration) => self.is_alteration(alteration),
            Origin::Income | Origin::Owed | Origin::EmptyDeck | Origin::Repeat => true,
        }
    }

    fn is_spell(&self, spell: SpellId) -> bool {
        spell.index() < self.0.spells().len()
    }

    fn is_alteration(&self, alteration: AlterationId) -> bool {
        alteration.index() < self.0.alterations().len()
    }

    fn is_tag(&self, tag: TagId) -> bool {
        tag.index() < self.0.tags().len()
    }
}

/// Far past any that the rules give, and far short of overflowing.
fn are_small<const N: usize>(numbers: [i32; N]) -> bool {
    numbers.iter().all(|number| number.unsigned_abs() <= 1_000 * MAX_NUMBER)
}
