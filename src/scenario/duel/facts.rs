//! Tests what a duel scenario expects.

use super::stage::{DuelRun, player};
use crate::{
    content::{duel::CardId, scenario::duel::Fact},
    scenario::differs,
    sim::duel::Player,
};

impl DuelRun {
    /// What was found instead, if `fact` does not hold.
    pub fn contradiction(&self, fact: &Fact) -> Result<Option<String>, String> {
        let (duel, set) = (&self.duel, self.duel.set());
        let side = |who| duel.side(player(who));
        let name = |card: Option<CardId>| card.map_or("nothing", |card| &set[card].id);
        Ok(match *fact {
            Fact::Health(who, lane, health) => differs(&health, self.fighter(who, lane)?.health),
            Fact::MaxHealth(who, lane, most) => differs(&most, self.fighter(who, lane)?.max_health),
            Fact::Lane(who, lane, ref card) => differs(
                &card.as_str(),
                name(self.fighter(who, lane).ok().map(|fighter| fighter.card)),
            ),
            Fact::Stacks(who, lane, ref alteration, stacks) => {
                let affliction = self.fighter(who, lane)?.affliction(set.alteration(alteration)?);
                differs(&stacks, affliction.map_or(0, |affliction| affliction.stacks))
            }
            Fact::Tagged(who, lane, ref tag, has_it) => {
                differs(&has_it, self.fighter(who, lane)?.has_tag(set.tag(tag)?, set))
            }
            Fact::Base(who, health) => differs(&health, side(who).base),
            Fact::Motivation(who, amount) => differs(&amount, side(who).motivation),
            Fact::Charisma(who, amount) => differs(&amount, side(who).charisma),
            Fact::HandSize(who, size) => differs(&size, side(who).hand.len()),
            Fact::InPlay(who, ref card, is_there) => {
                let card = set.card(card)?;
                let mut cards = side(who)
                    .fixtures()
                    .map(|fixture| fixture.card)
                    .chain(side(who).fighters().map(|fighter| fighter.card));
                differs(&is_there, cards.any(|other| other == card))
            }
            Fact::Place(ref place) => differs(&place.as_str(), name(duel.place())),
            Fact::ChainsCut(count) => differs(&count, self.chains_cut),
            Fact::Result(ref result) => {
                let found = match duel.verdict().map(|verdict| verdict.winner()) {
                    Some(Some(Player::A)) => "A",
                    Some(Some(Player::B)) => "B",
                    Some(None) => "draw",
                    None => "undecided",
                };
                differs(&result.as_str(), found)
            }
        })
    }
}
