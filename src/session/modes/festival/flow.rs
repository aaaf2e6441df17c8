//! Leads from each event to the next, and saves as each one ends.

use bevy::prelude::*;

use super::{Festival, FestivalSaves, NextEvent, seats::saved_seats};
use crate::{
    content::TICKS_PER_SECOND,
    replay::Game,
    seats::{SeatId, TEAMS},
    session::{
        Chosen, Intent, LiveContent, Screen, SessionSystems,
        modes::lobby::{Gathering, Lobby, plan_kitchen},
        play::{AddPlanner, MatchEnded, MatchPlan, Purpose, Seating, TeamPlay, set_purpose},
    },
    sim::duel::Verdict,
    storage::FestivalRecord,
};

pub(super) fn plugin(app: &mut App) {
    let is_on = resource_exists::<Festival>;
    let between_events = (
        begin.run_if(not(is_on)),
        (|| Purpose::Festival).pipe(set_purpose),
        settle_duels_of_bots,
        save,
    );
    // In the frame of the ending, since the next one may open another screen or none.
    let close = (close_event, save).chain().run_if(on_message::<MatchEnded>.and_then(is_on));
    app.add_planner(Game::Kitchen, Purpose::Festival, plan_kitchen)
        .add_planner(Game::Duel, Purpose::Festival, plan_duel)
        .add_planner(Game::Spectacle, Purpose::Festival, plan_spectacle)
        .add_systems(OnEnter(Screen::Festival), between_events.chain())
        .add_systems(OnEnter(Screen::Title), leave)
        .add_systems(OnEnter(Screen::Lobby), leave)
        .add_systems(Update, apply_choices.in_set(SessionSystems::Apply))
        .add_systems(PostUpdate, close);
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FestivalIntent {
    /// Takes up the latest saved Festival.
    Resume,
    /// Starts its next event.
    GoOn,
}

fn begin(live: Res<LiveContent>, lobby: Res<Lobby>, seating: Res<Seating>, mut commands: Commands) {
    let seats = saved_seats(&seating);
    let record = FestivalRecord::new(
        lobby.seed,
        lobby.map_in(&live.content).id.clone(),
        seats,
        lobby.talents,
    );
    commands.insert_resource(Festival { record, saved: None, error: None });
}

/// Until an event has been played, there is nothing worth keeping.
fn save(saves: Res<FestivalSaves>, seating: Res<Seating>, mut festival: ResMut<Festival>) {
    festival.record.seats = saved_seats(&seating);
    if festival.next() != NextEvent::Kitchen {
        let saved = saves.save(&festival.record, festival.saved.as_ref());
        festival.error = saved.as_ref().err().map(ToString::to_string);
        festival.saved = saved.ok().or(festival.saved.take());
        debug!("festival saved; next is {:?}", festival.next());
    }
}

fn leave(
    festival: Option<Res<Festival>>,
    mut saves: ResMut<FestivalSaves>,
    mut commands: Commands,
) {
    let finished = festival.as_ref().filter(|festival| festival.next() == NextEvent::Crowning);
    if let Some(Err(error)) =
        finished.and_then(|festival| Some(saves.discard(festival.saved.as_ref()?)))
    {
        warn!("cannot remove the finished Festival: {error}");
    }
    commands.remove_resource::<Festival>();
    saves.refresh();
}

fn apply_choices(
    mut chosen: MessageReader<Chosen>,
    saves: Res<FestivalSaves>,
    festival: Option<Res<Festival>>,
    (mut lobby, mut seating): (ResMut<Lobby>, ResMut<Seating>),
    mut screen: ResMut<NextState<Screen>>,
    mut commands: Commands,
) {
    for choice in chosen.read() {
        match (choice.intent, &festival, &saves.latest) {
            (Intent::Festival(FestivalIntent::Resume), None, Some(saved)) => {
                let record = &saved.record;
                for (chef, seat) in SeatId::all().zip(record.seats) {
                    seating[chef] = seat.into();
                }
                (lobby.gathering, lobby.talents, lobby.map) =
                    (Gathering::Festival, record.talents, record.map.clone());
                commands.insert_resource(Festival {
                    record: record.clone(),
                    saved: Some(saved.clone()),
                    error: None,
                });
                screen.set(Screen::Festival);
            }
            (Intent::Festival(FestivalIntent::GoOn), Some(festival), _) => {
                screen.set(match festival.next() {
                    NextEvent::Kitchen => Screen::Kitchen,
                    NextEvent::Duel(_) => Screen::Duel,
                    NextEvent::Arena => Screen::Spectacle,
                    NextEvent::Crowning => Screen::Lobby,
                });
            }
            _ => {}
        }
    }
}

fn settle_duels_of_bots(
    live: Res<LiveContent>,
    seating: Res<Seating>,
    mut festival: ResMut<Festival>,
) {
    for pairing in festival.pairings() {
        let standing = festival.standing(pairing.home);
        let has_person =
            seating.people().any(|(chef, _)| pairing.teams().contains(&Some(chef.team())));
        if standing.kitchen.is_some() && standing.duel.is_none() && !has_person {
            let mut duel_match = festival.duel_match(pairing, &seating, &live.content);
            duel_match.play_out();
            festival.close_duel(
                pairing,
                duel_match.duel.verdict().and_then(Verdict::winner),
                &live.content.festival,
            );
        }
    }
}

fn plan_duel(
    live: Res<LiveContent>,
    seating: Res<Seating>,
    festival: Res<Festival>,
) -> Option<MatchPlan> {
    let NextEvent::Duel(pairing) = festival.next() else { return None };
    let tuning = &live.content.festival;
    let [turn, whole] = [tuning.turn_length, tuning.duel_length]
        .map(|ticks| ticks as f32 / TICKS_PER_SECOND as f32);
    Some(MatchPlan::Duel {
        duel_match: festival.duel_match(pairing, &seating, &live.content).into(),
        team_play: Some(TeamPlay::new(pairing.teams(), turn, whole)),
    })
}

fn plan_spectacle(
    live: Res<LiveContent>,
    festival: Res<Festival>,
    mut lobby: ResMut<Lobby>,
) -> Option<MatchPlan> {
    let mut helmets = [0; TEAMS];
    for standing in &festival.record.teams {
        helmets[standing.team.index()] = festival.helmets(standing.team, &live.content);
    }
    Some(MatchPlan::Spectacle { helmets, seed: lobby.take_seed() })
}

fn close_event(
    mut ended: MessageReader<MatchEnded>,
    live: Res<LiveContent>,
    mut festival: ResMut<Festival>,
) {
    let tuning = &live.content.festival;
    for ending in ended.read() {
        match (ending, festival.next()) {
            (MatchEnded::Kitchen { scores, dishes }, NextEvent::Kitchen) => {
                festival.close_kitchen(scores, dishes, &live.content)
            }
            (&MatchEnded::Duel { winner }, NextEvent::Duel(pairing)) => {
                festival.close_duel(pairing, winner, tuning)
            }
            (MatchEnded::Spectacle { favours }, NextEvent::Arena) => {
                festival.close_arena(favours, tuning)
            }
            _ => {}
        }
    }
}
