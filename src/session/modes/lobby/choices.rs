//! Opening the lobby, choosing its game and that game's settings, and starting.

use bevy::prelude::*;

use super::{Gathering, Lobby, NameDrafts};
use crate::session::play::is_in_charge;
use crate::{
    content::{Keyword, Preset},
    seats::{PAIR, TeamId},
    session::{
        Chosen, Intent, LiveContent, Modal, Screen, SessionSystems,
        play::{DUELLISTS, Seat, Seating},
        turned,
    },
};

pub(super) fn plugin(app: &mut App) {
    let in_lobby = (suit_seats, start_when_ready.run_if(in_state(Modal::None)))
        .chain()
        .run_if(in_state(Screen::Lobby));
    app.add_systems(OnEnter(Screen::Lobby), (gather, suit_seats).run_if(is_in_charge))
        .add_systems(OnEnter(Screen::Title), dismiss_everybody)
        .add_systems(Update, (apply, in_lobby).chain().in_set(SessionSystems::Decide));
}

fn gather(mut lobby: ResMut<Lobby>, mut seating: ResMut<Seating>) {
    lobby.counts_down = true;
    seating.people_mut().for_each(|person| person.is_ready = false);
}

pub(super) fn dismiss_everybody(mut seating: ResMut<Seating>) {
    seating.divide_into_sides(PAIR);
    for person in seating.people_mut() {
        (person.device, person.lost_device, person.is_guest) = (None, None, false);
    }
    seating.fill_vacancies();
}

/// Sends away whoever cannot play the chosen game, and gives a duel its two sides.
fn suit_seats(mut lobby: ResMut<Lobby>, mut seating: ResMut<Seating>) {
    let gathering = lobby.gathering;
    seating.people_mut().for_each(|person| person.is_guest &= gathering.takes_guests());
    seating.fill_vacancies();
    if gathering != Gathering::Kitchen {
        TeamId::all().for_each(|team| lobby.dismiss_program(&mut seating, team));
    }
    for team in DUELLISTS.into_iter().filter(|_| gathering == Gathering::Duel) {
        if seating.seats_of(team).next().is_none() {
            seating.divide_into_sides(PAIR);
        }
        if seating.teams().all(|playing| playing != team) {
            seating.seats_of(team).for_each(|seat| seating[seat] = Seat::STAND_IN);
        }
    }
}

fn apply(
    mut chosen: MessageReader<Chosen>,
    live: Res<LiveContent>,
    mut lobby: ResMut<Lobby>,
    mut seating: ResMut<Seating>,
    mut screen: ResMut<NextState<Screen>>,
) {
    let content = &live.content;
    for choice in chosen.read() {
        match choice.intent {
            Intent::Gather(gathering) => {
                lobby.gathering = gathering;
                screen.set(Screen::Lobby);
            }
            Intent::TurnGame(by) => {
                lobby.gathering =
                    Gathering::ALL[turned(lobby.gathering as usize, by, Gathering::ALL.len())];
                seating.people_mut().for_each(|person| person.is_ready = false);
            }
            // The mouse starts the match for everybody.
            Intent::Ready if choice.by.is_none() => {
                lobby.next_screen(&seating, content).inspect(|&next| screen.set(next));
            }
            Intent::TurnMap(by) => lobby.turn_map(by, content),
            Intent::TurnMinutes(by) => lobby.turn_minutes(by, content),
            Intent::CycleLength => lobby.cycle_length(&seating, content),
            Intent::CycleSides => seating.cycle_sides(),
            Intent::CycleTeams => seating.cycle_teams(),
            Intent::ToggleTwists => lobby.has_twists ^= true,
            Intent::ToggleHouseRules => {
                lobby.has_house_rules = Some(!lobby.setup(&seating, content).rules.has_house_rules)
            }
            Intent::TogglePreset => {
                lobby.preset = if lobby.preset == Preset::Balanced {
                    Preset::Contest
                } else {
                    Preset::Balanced
                }
            }
            _ => {}
        }
    }
}

fn start_when_ready(
    lobby: Res<Lobby>,
    live: Res<LiveContent>,
    (seating, drafts): (Res<Seating>, Res<NameDrafts>),
    mut screen: ResMut<NextState<Screen>>,
) {
    let mut people = seating.people().filter(|(_, person)| !person.is_guest).peekable();
    if people.peek().is_some()
        && people.all(|(_, person)| person.is_ready)
        && drafts.is_empty()
        && let Some(next) = lobby.next_screen(&seating, &live.content)
    {
        screen.set(next);
    }
}
