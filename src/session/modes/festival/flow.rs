//! Leads from each event to the next, and saves as each one ends.

use bevy::prelude::*;

use super::{Festival, FestivalSaves, NextEvent, duels, seats::saved_seats};
use crate::{
    content::TICKS_PER_SECOND,
    seats::SeatId,
    session::{
        Chosen, Intent, LiveContent, Screen, SessionSystems,
        games::{
            duel::{DuelView, TeamPlay},
            kitchen::KitchenView,
            spectacle::SpectacleView,
        },
        modes::lobby::{Lobby, Occasion},
    },
    sim::duel::{Player, Verdict},
    storage::FestivalRecord,
};

pub(super) fn plugin(app: &mut App) {
    let is_on = resource_exists::<Festival>;
    let between_events = (begin.run_if(not(is_on)), settle_duels_of_bots, save).chain();
    app.add_systems(OnEnter(Screen::Festival), between_events)
        .add_systems(OnEnter(Screen::Results), (close_kitchen, save).chain().run_if(is_on))
        .add_systems(OnEnter(Screen::Duel), open_duel.run_if(is_on))
        .add_systems(OnEnter(Screen::SpectacleResults), (close_arena, save).chain().run_if(is_on))
        .add_systems(OnEnter(Screen::Title), leave)
        .add_systems(OnEnter(Screen::Lobby), leave)
        .add_systems(
            Update,
            (
                apply_choices,
                seat_bots.run_if(in_state(Screen::Duel).and_then(resource_exists::<DuelView>)),
                (close_duel, save).chain().run_if(is_on.and_then(duel_has_just_ended)),
            )
                .chain()
                .in_set(SessionSystems::Apply),
        );
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FestivalIntent {
    /// Takes up the latest saved Festival.
    Resume,
    /// Starts its next event.
    GoOn,
}

fn begin(live: Res<LiveContent>, lobby: Res<Lobby>, mut commands: Commands) {
    let seats = saved_seats(&lobby.seating);
    let record = FestivalRecord::new(
        lobby.seed,
        lobby.map_in(&live.content).id.clone(),
        seats,
        lobby.talents,
    );
    commands.insert_resource(Festival { record, saved: None, error: None });
}

/// Until an event has been played, there is nothing worth keeping.
fn save(saves: Res<FestivalSaves>, lobby: Res<Lobby>, mut festival: ResMut<Festival>) {
    festival.record.seats = saved_seats(&lobby.seating);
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
    mut lobby: ResMut<Lobby>,
    mut screen: ResMut<NextState<Screen>>,
    mut commands: Commands,
) {
    for choice in chosen.read() {
        match (choice.intent, &festival, &saves.latest) {
            (Intent::Festival(FestivalIntent::Resume), None, Some(saved)) => {
                let record = &saved.record;
                for (chef, seat) in SeatId::all().zip(record.seats) {
                    lobby.seating[chef] = seat.into();
                }
                (lobby.occasion, lobby.talents, lobby.map) =
                    (Occasion::Festival, record.talents, record.map.clone());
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

fn close_kitchen(live: Res<LiveContent>, game: Res<KitchenView>, mut festival: ResMut<Festival>) {
    festival.close_kitchen(&game.frame().scores, game.stats(), &live.content);
}

fn settle_duels_of_bots(live: Res<LiveContent>, lobby: Res<Lobby>, mut festival: ResMut<Festival>) {
    let seating = &lobby.seating;
    for pairing in festival.pairings() {
        let standing = festival.standing(pairing.home);
        let has_person =
            seating.people().any(|(chef, _)| pairing.teams().contains(&Some(chef.team())));
        if standing.kitchen.is_some() && standing.duel.is_none() && !has_person {
            let mut duel_match = festival.duel_match(pairing, seating, &live.content);
            duel_match.play_out();
            festival.close_duel(
                pairing,
                duel_match.duel.verdict().and_then(Verdict::winner),
                &live.content.festival,
            );
        }
    }
}

fn open_duel(
    live: Res<LiveContent>,
    lobby: Res<Lobby>,
    festival: Res<Festival>,
    mut commands: Commands,
) {
    if let NextEvent::Duel(pairing) = festival.next() {
        let tuning = &live.content.festival;
        let [turn, whole] = [tuning.turn_length, tuning.duel_length]
            .map(|ticks| ticks as f32 / TICKS_PER_SECOND as f32);
        commands.insert_resource(DuelView::for_teams(
            festival.duel_match(pairing, &lobby.seating, &live.content),
            TeamPlay::new(pairing.teams(), turn, whole),
        ));
    }
}

/// A bot takes over the duel of a team whose last person has left.
fn seat_bots(lobby: Res<Lobby>, mut table: ResMut<DuelView>) {
    let Some(teams) = table.team_play.as_ref().map(|play| play.teams) else { return };
    for (player, team) in Player::BOTH.into_iter().zip(teams) {
        if let Some(level) =
            duels::bot(team, &lobby.seating).filter(|_| table.bot(player).is_none())
        {
            table.seat_bot(player, level);
        }
    }
}

fn duel_has_just_ended(table: Option<Res<DuelView>>, festival: Res<Festival>) -> bool {
    let home = table
        .filter(|table| table.duel().verdict().is_some())
        .and_then(|table| table.team_play.as_ref()?.teams[0]);
    home.is_some_and(|team| festival.standing(team).duel.is_none())
}

fn close_duel(live: Res<LiveContent>, table: Res<DuelView>, mut festival: ResMut<Festival>) {
    if let NextEvent::Duel(pairing) = festival.next() {
        festival.close_duel(
            pairing,
            table.duel().verdict().and_then(Verdict::winner),
            &live.content.festival,
        );
    }
}

fn close_arena(live: Res<LiveContent>, show: Res<SpectacleView>, mut festival: ResMut<Festival>) {
    let favours: Vec<_> = show
        .seats
        .iter()
        .zip(show.spectacle().runners())
        .map(|(&chef, runner)| (chef, runner.favour))
        .collect();
    festival.close_arena(&favours, &live.content.festival);
}
