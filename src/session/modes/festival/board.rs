//! Between events: beginning and resuming, picking the next event, choosing decks, and leaving.

use std::sync::Arc;

use bevy::prelude::*;

use super::{FestivalSaves, LiveFestival, events::plan_of_duel, seats};
use crate::session::play::is_in_charge;
use crate::{
    content::Content,
    seats::TeamId,
    session::{
        Chosen, ContentReloaded, Hush, Intent, LiveContent, Screen, SessionSystems,
        modes::{
            duel_lobby::Decks,
            lobby::{Gathering, Lobby},
        },
        play::{Purpose, Seating, set_purpose},
        turned,
    },
    sim::{
        duel::Verdict,
        festival::{Festival, Next},
    },
    storage::{DeckStore, FestivalRecord},
};

const NEW_BOARD: Hush = Hush::seconds(0.8);

pub(super) fn plugin(app: &mut App) {
    let is_on = resource_exists::<LiveFestival>;
    let arrive = (begin.run_if(not(is_on)), (|| Purpose::Festival).pipe(set_purpose), move_on);
    let on_board =
        (apply, move_on.run_if(on_message::<ContentReloaded>)).run_if(in_state(Screen::Festival));
    app.add_systems(OnEnter(Screen::Festival), arrive.chain().run_if(is_in_charge))
        .add_systems(OnEnter(Screen::Title), leave)
        .add_systems(OnEnter(Screen::Lobby), leave)
        .add_systems(Update, (resume.run_if(not(is_on)), on_board).in_set(SessionSystems::Decide));
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub enum FestivalIntent {
    /// Takes up the latest saved Festival.
    Resume,
    /// Picks this offer, or calls for it if it is another team's pick.
    Pick(usize),
    TurnDeck(TeamId, i8),
    /// Starts the next match.
    GoOn,
}

fn begin(
    live: Res<LiveContent>,
    seating: Res<Seating>,
    mut lobby: ResMut<Lobby>,
    mut commands: Commands,
) {
    let (tuning, map) = (&live.content.festival, lobby.map_in(&live.content).id.clone());
    let (_, length) = tuning.length(lobby.minutes);
    let festival = Festival::new(lobby.take_seed(), length, seating.filled(), map, tuning);
    let record = FestivalRecord::new(festival, seats::saved(&seating), lobby.talents);
    commands.insert_resource(LiveFestival::new(record, None));
}

fn resume(
    mut chosen: MessageReader<Chosen>,
    saves: Res<FestivalSaves>,
    (mut lobby, mut seating): (ResMut<Lobby>, ResMut<Seating>),
    mut screen: ResMut<NextState<Screen>>,
    mut commands: Commands,
) {
    let is_asked = chosen.read().any(|choice| choice.intent == FestivalIntent::Resume.into());
    let Some(saved) = saves.latest.as_ref().filter(|_| is_asked) else { return };
    *seating = seats::restored(&saved.record);
    (lobby.gathering, lobby.talents) = (Gathering::Festival, saved.record.talents);
    commands.insert_resource(LiveFestival::new(saved.record.clone(), Some(saved.clone())));
    screen.set(Screen::Festival);
}

/// Gives allies their own colours back, and goes on to the next thing that people have a part in.
fn move_on(
    live: Res<LiveContent>,
    (saves, mut decks): (Res<FestivalSaves>, ResMut<Decks>),
    mut seating: ResMut<Seating>,
    mut festival: ResMut<LiveFestival>,
) {
    decks.refresh();
    festival.seats.iter().for_each(|&seat| seating.set_team(seat, seat.team()));
    festival.let_bots_go_on(&live.content, &decks, &seating);
    // Until its first event has begun, there is nothing worth keeping.
    if festival.saved.is_some() {
        festival.save(&saves, &seating);
    }
}

impl LiveFestival {
    /// Lets bots pick, and settles their duels at once. An event's last duel is always shown, to be bet on.
    fn let_bots_go_on(&mut self, content: &Arc<Content>, decks: &DeckStore, seating: &Seating) {
        let is_of_bots = |team: TeamId| seating.people_of(team).next().is_none();
        loop {
            let of_bots = self
                .round()
                .duels_left()
                .find(|pairing| pairing.teams().into_iter().flatten().all(is_of_bots));
            match (self.next(), of_bots) {
                (Next::Pick(team), _) if is_of_bots(team) => {
                    let event = self.matches(content).bots_pick();
                    self.record.festival.pick(event, &content.festival);
                }
                (_, Some(pairing)) if self.round().duels_left().count() > 1 => {
                    let (mut duel_match, bets) =
                        plan_of_duel(self, pairing, content, decks, seating);
                    duel_match.play_out();
                    let winner = duel_match.duel.verdict().and_then(Verdict::winner);
                    self.record.festival.close_duel(pairing, winner, &bets);
                }
                _ => break,
            }
        }
        self.pleas.clear();
        self.hush = NEW_BOARD;
        self.offers = if matches!(self.next(), Next::Pick(_)) {
            self.record.festival.offers(content)
        } else {
            Vec::new()
        };
    }
}

fn leave(
    festival: Option<Res<LiveFestival>>,
    mut saves: ResMut<FestivalSaves>,
    mut commands: Commands,
) {
    if let Some(festival) = festival {
        let finished = festival.saved.as_ref().filter(|_| festival.next() == Next::Crowning);
        if let Some(Err(error)) = finished.map(|saved| saves.discard(saved)) {
            warn!("cannot remove the finished Festival: {error}");
        }
    }
    commands.remove_resource::<LiveFestival>();
    saves.refresh();
}

fn apply(
    mut chosen: MessageReader<Chosen>,
    (live, decks, saves, seating): (Res<LiveContent>, Res<Decks>, Res<FestivalSaves>, Res<Seating>),
    time: Res<Time>,
    mut festival: ResMut<LiveFestival>,
    mut screen: ResMut<NextState<Screen>>,
) {
    let content = &live.content;
    festival.hush.age(time.delta_secs());
    for &Chosen { intent, by } in chosen.read() {
        let Intent::Festival(intent) = intent else { continue };
        let actor = by.and_then(|device| seating.owner(device));
        // The mouse speaks for any team, and so does anybody for a team that has no device.
        let speaks_for = |team: TeamId| {
            by.is_none()
                || actor.is_some_and(|(seat, _)| seat.team() == team)
                || seating.people_of(team).all(|(_, person)| person.device.is_none())
        };
        match (intent, festival.next()) {
            _ if festival.hush.is_on() && by.is_some() => {}
            (FestivalIntent::Pick(index), Next::Pick(team)) if speaks_for(team) => {
                let Some(event) = festival.offers.get(index).cloned() else { continue };
                festival.record.festival.pick(event, &content.festival);
                festival.let_bots_go_on(content, &decks, &seating);
                festival.save(&saves, &seating);
            }
            (FestivalIntent::Pick(index), _) => {
                festival.pleas.extend(actor.map(|(_, person)| (person.number, index)))
            }
            (FestivalIntent::TurnDeck(team, way), _) if speaks_for(team) => {
                let (legal, own) = (
                    festival.legal_decks(content, &decks),
                    festival.deck_choice(Some(team), content, &decks),
                );
                let index = legal.iter().position(|choice| *choice == own).unwrap_or_default();
                festival.record.decks[team.index()] =
                    legal.get(turned(index, way, legal.len().max(1))).cloned();
            }
            (FestivalIntent::GoOn, next) => {
                screen.set(match next {
                    Next::Pick(_) => continue,
                    Next::Kitchen => Screen::Kitchen,
                    Next::Duel(_) => Screen::Duel,
                    Next::Arena => Screen::Spectacle,
                    Next::Crowning => Screen::Lobby,
                });
                festival.save(&saves, &seating);
            }
            _ => {}
        }
    }
}
