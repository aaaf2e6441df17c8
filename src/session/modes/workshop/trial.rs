//! The matches in which a map or a card is tried.

use bevy::prelude::*;

use crate::{
    bots::BotLevel,
    content::{
        Content,
        duel::{DeckList, Kind, Setting},
    },
    matches::{Contender, DuelMatch},
    replay::Game,
    session::{
        LiveContent,
        modes::{duel_lobby::DuelLobby, lobby::Lobby},
        play::{AddPlanner, MatchPlan, Purpose, Seating},
    },
};

/// How many of the card the opening hand has.
const COPIES: usize = 2;

pub(super) fn plugin(app: &mut App) {
    app.add_planner(Game::Kitchen, Purpose::Workshop, plan_kitchen).add_planner(
        Game::Duel,
        Purpose::Workshop,
        plan_duel,
    );
}

/// The id of the map or card that is being tried.
#[derive(Resource)]
pub(super) struct Tried(pub String);

fn plan_kitchen(
    live: Res<LiveContent>,
    tried: Res<Tried>,
    mut lobby: ResMut<Lobby>,
    mut seating: ResMut<Seating>,
) -> Option<MatchPlan> {
    *seating = Seating::with_people(1);
    let mut own = Lobby::new(&live.content, lobby.take_seed());
    own.map.clone_from(&tried.0);
    Some(own.plan_kitchen(&seating, &live.content, default()))
}

fn plan_duel(
    live: Res<LiveContent>,
    tried: Res<Tried>,
    mut lobby: ResMut<DuelLobby>,
) -> Option<MatchPlan> {
    duel_match(&live.content, &tried.0, lobby.take_seed()).map(MatchPlan::from)
}

/// A duel against an easy bot, arranged so that the card can be played at once.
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
