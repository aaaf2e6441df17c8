//! The seats of a co-operative game: one team, which people can join between its kitchens.

use bevy::prelude::*;

use super::Lobby;
use crate::session::play::is_in_charge;
use crate::{
    seats::{PAIR, SEATS, SeatId},
    session::{
        Chosen, Intent, Screen, SessionSystems,
        modes::profiles::Regulars,
        play::{Seat, Seating},
    },
};

pub(super) fn plugin(app: &mut App) {
    let is_between = |screen: Res<State<Screen>>| screen.takes_newcomers();
    let join = join.run_if(not(in_state(Screen::Lobby)));
    app.init_resource::<Rivalry>()
        .add_systems(OnEnter(Screen::Title), part_ways.before(super::choices::dismiss_everybody))
        .add_systems(
            Update,
            (join, join_forces)
                .chain()
                .after(SessionSystems::Apply)
                .before(SessionSystems::Show)
                .run_if(is_between.and_then(is_in_charge)),
        );
}

/// The teams and bots as they were before everybody joined forces, to be had back afterwards.
#[derive(Resource, Default)]
struct Rivalry(Option<Seating>);

fn join(
    mut chosen: MessageReader<Chosen>,
    (lobby, regulars): (Res<Lobby>, Res<Regulars>),
    mut seating: ResMut<Seating>,
) {
    for device in
        chosen.read().filter(|choice| choice.intent == Intent::Join).filter_map(|choice| choice.by)
    {
        lobby.welcome(device, &regulars, &mut seating);
    }
}

/// Puts everybody in one team for a co-operative game, with a bot for somebody alone.
fn join_forces(lobby: Res<Lobby>, mut rivalry: ResMut<Rivalry>, mut seating: ResMut<Seating>) {
    if !lobby.gathering.is_cooperative() {
        return part_ways(rivalry, seating);
    }
    rivalry.0.get_or_insert_with(|| seating.clone());
    seating.divide_into_sides(SEATS);
    let mut mates = PAIR.saturating_sub(seating.people().count());
    for seat in SeatId::all() {
        if seating.person(seat).is_none() {
            seating[seat] = if mates > 0 { Seat::Bot(lobby.mate) } else { Seat::Nobody };
            mates = mates.saturating_sub(1);
        }
    }
}

fn part_ways(mut rivalry: ResMut<Rivalry>, mut seating: ResMut<Seating>) {
    for (seat, sitter) in rivalry.0.take().iter().flat_map(Seating::iter) {
        seating.set_team(seat, seat.team());
        if seating.person(seat).is_none() {
            seating[seat] = if matches!(sitter, Seat::Person(_)) { Seat::STAND_IN } else { sitter };
        }
    }
}
