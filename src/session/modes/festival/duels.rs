//! Who meets whom, and with which cards.

use std::sync::Arc;

use super::Festival;
use crate::{
    content::{
        Content,
        duel::{CardId, CardSet},
    },
    matches::{Contender, DuelMatch},
    replay::Move,
    seats::{TEAMS, TeamId},
    session::play::Seating,
    sim::{
        duel::{Action, Player},
        ranking,
    },
    storage::Standing,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pairing {
    pub home: TeamId,
    /// With no rival, the emperor sends a bot.
    pub away: Option<TeamId>,
}

impl Pairing {
    /// The team in each seat.
    pub fn teams(self) -> [Option<TeamId>; 2] {
        [Some(self.home), self.away]
    }
}

/// Adds to `set` the card that each of `dishes` becomes, with the dish's own name and picture.
fn dish_cards(dishes: &[(String, i32)], set: &mut CardSet, content: &Content) -> Vec<CardId> {
    let card = |(name, score): &(String, i32)| {
        set.add_alias(
            content.festival.dish_card(*score),
            content.text.title("food", name),
            format!("food/{name}"),
        )
    };
    dishes.iter().map(card).collect()
}

impl Festival {
    /// Pairs the teams by their places in the kitchen: the first meets the second, and the third the fourth.
    pub fn pairings(&self) -> Vec<Pairing> {
        let ranking =
            ranking(&self.record.teams, |standing| standing.kitchen.map(|earned| earned.score));
        let pair = |pair: &[(usize, &Standing)]| Pairing {
            home: pair[0].1.team,
            away: pair.get(1).map(|(_, away)| away.team),
        };
        ranking.chunks(2).map(pair).collect()
    }

    /// The ready-made decks are dealt round the teams, from where the seed says.
    pub fn deck_of<'a>(&self, team: Option<TeamId>, content: &'a Content) -> &'a str {
        let decks = &content.cards.decks;
        let turn =
            self.record.seed as u32 as usize % decks.len() + team.map_or(TEAMS, TeamId::index);
        decks.keys().nth(turn % decks.len()).expect("the built-in decks are always there")
    }

    /// The duel begins at its first turn, since there is no redrawing in a hurry.
    pub(super) fn duel_match(
        &self,
        pairing: Pairing,
        seating: &Seating,
        content: &Content,
    ) -> DuelMatch {
        let (mut set, settings) = (CardSet::clone(&content.cards), content.festival.duel);
        let contenders = pairing.teams().map(|team| {
            let deck = set.decks[self.deck_of(team, content)]
                .fitted(&set, &settings)
                .resolve(&set, &settings);
            Contender {
                deck: deck.expect("the settings were checked against the set"),
                bot: seating.duel_bot(team),
            }
        });
        let dishes =
            pairing.teams().map(|team| team.map_or(&[][..], |team| &self.standing(team).dishes));
        let gifts = dishes.map(|dishes| dish_cards(dishes, &mut set, content));

        let mut duel_match = DuelMatch::new(
            Arc::new(set),
            settings,
            &contenders,
            self.record.seed.wrapping_add(1 + u64::from(pairing.home.0)),
        );
        for (player, cards) in Player::BOTH.into_iter().zip(gifts) {
            duel_match.decree(Move::Give(player, cards));
        }
        while duel_match.make(Move::Act(Action::Keep), None).is_ok() {}
        duel_match
    }
}
