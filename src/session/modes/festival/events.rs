//! Plans each of a Festival's matches, and tells the Festival how it ended.

use std::sync::Arc;

use bevy::prelude::*;

use super::{FestivalSaves, LiveFestival};
use crate::{
    content::{Content, TICKS_PER_SECOND},
    matches::DuelMatch,
    replay::Game,
    session::{
        LiveContent, Options,
        modes::duel_lobby::Decks,
        play::{
            AddPlanner, Betting, Credited, KitchenPlan, MatchEnded, MatchPlan, Purpose, Seating,
            TeamPlay,
        },
    },
    sim::festival::{Bet, Next, Pairing},
    storage::{DeckStore, Figures},
};

pub(super) fn plugin(app: &mut App) {
    // In the frame of the ending, since the next one may open another screen or none.
    let close = close.run_if(on_message::<MatchEnded>.and_then(resource_exists::<LiveFestival>));
    app.add_planner(Game::Kitchen, Purpose::Festival, plan_kitchen)
        .add_planner(Game::Duel, Purpose::Festival, plan_duel)
        .add_planner(Game::Spectacle, Purpose::Festival, plan_spectacle)
        .add_systems(PostUpdate, close);
}

fn plan_kitchen(
    live: Res<LiveContent>,
    options: Res<Options>,
    festival: Res<LiveFestival>,
    mut seating: ResMut<Seating>,
) -> Option<MatchPlan> {
    let setup = festival.matches(&live.content).kitchen(festival.record.talents, options.aids())?;
    setup.chefs.iter().for_each(|&chef| seating.set_team(chef, chef.team()));
    Some(MatchPlan::Kitchen(KitchenPlan::of(setup)))
}

/// The duel between those teams, and what bots have bet on it.
pub(super) fn plan_of_duel(
    festival: &LiveFestival,
    pairing: Pairing,
    content: &Arc<Content>,
    decks: &DeckStore,
    seating: &Seating,
) -> (DuelMatch, Vec<Bet>) {
    let (matches, teams) = (festival.matches(content), pairing.teams());
    let lists = teams.map(|team| Some(festival.deck(team, content, decks)));
    let bets = matches.bots_bets(pairing, |team| seating.people_of(team).next().is_none());
    (matches.duel(pairing, lists, teams.map(|team| seating.duel_bot(team))), bets)
}

fn plan_duel(
    live: Res<LiveContent>,
    (seating, decks): (Res<Seating>, Res<Decks>),
    festival: Res<LiveFestival>,
) -> Option<MatchPlan> {
    let Next::Duel(pairing) = festival.next() else { return None };
    let tuning = &live.content.festival;
    let [turn, whole] = [tuning.turn_length, tuning.duel_length]
        .map(|ticks| ticks as f32 / TICKS_PER_SECOND as f32);
    let (duel_match, bets) = plan_of_duel(&festival, pairing, &live.content, &decks, &seating);
    Some(MatchPlan::Duel {
        rival: None,
        duel_match: duel_match.into(),
        team_play: Some(TeamPlay::new(pairing.teams(), turn, whole)),
        betting: Some(Betting { most: tuning.most_bet, last_turn: tuning.betting_turns, bets }),
    })
}

fn plan_spectacle(live: Res<LiveContent>, festival: Res<LiveFestival>) -> Option<MatchPlan> {
    let (matches, format) = (festival.matches(&live.content), Some(festival.round().event.format));
    Some(MatchPlan::Spectacle {
        helmets: matches.helmets(),
        twists: matches.twists(),
        format,
        seed: matches.seed(),
    })
}

fn close(
    mut ended: MessageReader<MatchEnded>,
    (live, saves, seating): (Res<LiveContent>, Res<FestivalSaves>, Res<Seating>),
    mut live_festival: ResMut<LiveFestival>,
    mut credited: MessageWriter<Credited>,
) {
    for ending in ended.read() {
        let festival = &mut live_festival.record.festival;
        match (ending, festival.next()) {
            (MatchEnded::Kitchen { scores, dishes, .. }, Next::Kitchen) => {
                festival.close_kitchen(scores, dishes, &live.content)
            }
            (MatchEnded::Duel { winner, bets }, Next::Duel(pairing)) => {
                festival.close_duel(pairing, *winner, bets)
            }
            (MatchEnded::Spectacle { favours }, Next::Arena) => {
                festival.close_arena(favours, &live.content.festival)
            }
            _ => continue,
        }
        if festival.next() == Next::Crowning {
            let crowned =
                festival.seats.iter().filter(|seat| festival.ranking().contains(&(1, seat.team())));
            credited.write(Credited(
                crowned.map(|&seat| (seat, Figures { crowns: 1, ..default() })).collect(),
            ));
        }
        live_festival.save(&saves, &seating);
    }
}
