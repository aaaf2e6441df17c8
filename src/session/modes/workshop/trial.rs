//! A duel against an easy bot, arranged so that one card can be tried at once.

use bevy::prelude::*;

use super::Workshop;
use crate::{
    bots::BotLevel,
    content::{
        Content,
        duel::{DeckList, Kind, Setting},
    },
    matches::{Contender, DuelMatch},
    session::{LiveContent, Screen, games::duel::DuelView, modes::duel_lobby::DuelLobby},
};

/// The copies of the tried card in the opening hand.
const COPIES: usize = 2;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Duel), start.run_if(resource_exists::<Workshop>));
}

/// The id of the card that is being tried.
#[derive(Resource)]
pub(super) struct TriedCard(pub String);

fn start(
    live: Res<LiveContent>,
    sandbox: Res<TriedCard>,
    mut lobby: ResMut<DuelLobby>,
    mut screen: ResMut<NextState<Screen>>,
    mut commands: Commands,
) {
    match duel_match(&live.content, &sandbox.0, lobby.take_seed()) {
        Some(duel_match) => commands.insert_resource(DuelView::new(duel_match)),
        None => screen.set(Screen::Workshop(None)),
    }
}

fn duel_match(content: &Content, id: &str, seed: u64) -> Option<DuelMatch> {
    let (set, usual) = (&content.cards, content.cards.settings);
    let card = set.known_card(id)?;
    let is_place = set[card].kind == Kind::Place;
    let charisma = usual[Setting::CharismaCap].max(usual.summon_cost(&set[card]).unwrap_or(0));
    let settings = usual
        .with(Setting::Resolution, 0)
        .with(Setting::PeacefulFirstTurn, 0)
        .with(Setting::CharismaCap, charisma)
        .with(Setting::StartingCharisma, charisma)
        .with(
            Setting::MotivationPerTurn,
            usual[Setting::MotivationPerTurn].max(set[card].motivation_cost),
        )
        .with(Setting::HandLimit, usual[Setting::HandLimit] + COPIES as i32)
        .with(Setting::SharedPlaces, if is_place { 1 } else { usual[Setting::SharedPlaces] });
    let mut deck = set
        .decks
        .values()
        .next()
        .unwrap_or(&DeckList::default())
        .fitted(set, &usual)
        .resolve(set, &usual)
        .ok()?;
    if is_place {
        deck.places = vec![card];
    }
    let contenders = [None, Some(BotLevel::Easy)].map(|bot| Contender { deck: deck.clone(), bot });

    DuelMatch::arranged(
        set,
        settings,
        &contenders,
        vec![card; if is_place { 0 } else { COPIES }],
        seed,
    )
}
