//! The duel on a guest. It is shown each event as the host shows it, and chooses its moves on a table of its own.

use bevy::prelude::*;

use super::{
    Visit,
    follower::{self, Follower, MOST_FILM_BYTES},
};
use crate::{
    feed::{
        FeedError,
        duel::{DuelReader, DuelWriter},
        ensure,
    },
    input::ButtonEdge,
    replay::{Game, Summary},
    session::{
        LiveContent, SessionSystems,
        games::duel::{DuelNotes, DuelView, Reaction},
        modes::online::protocol::{OwnDuel, Report, Request},
        play::{Pause, Seating, TeamPlay},
    },
    sim::duel::{Duel, Event, Player},
};

/// More than this are not worth showing late.
const MOST_WAITING: usize = 4_000;

pub(super) fn plugin(app: &mut App) {
    let is_on = follower::is_on::<DuelFollower>;
    let answer = (send_moves, cheer.run_if(in_state(Pause::Running))).run_if(is_on);
    app.add_plugins(follower::show::<DuelFollower>)
        .add_systems(Update, follow.before(SessionSystems::Choose).run_if(is_on))
        .add_systems(Update, answer.after(SessionSystems::Apply).before(SessionSystems::Show));
}

#[derive(Resource)]
pub(super) struct DuelFollower {
    reader: DuelReader,
    film: DuelWriter,
    /// The table as far as the host has shown it.
    shown: Duel,
    /// The number of the duel in which a side here is choosing, that duel, and the side if it may move.
    own: Option<(u32, Duel, Option<Player>)>,
    /// Whether those two have come since the view was last brought up to date.
    is_new: bool,
    events: Vec<(Event, Duel)>,
    notes: Option<DuelNotes>,
    reactions: Vec<Reaction>,
}

impl Follower for DuelFollower {
    const GAME: Game = Game::Duel;
    type View = DuelView;

    fn view(&mut self) -> DuelView {
        let seats = self.reader.seats;
        self.is_new = true;
        let mut view = DuelView::new(
            self.shown.clone(),
            seats.bots,
            seats.teams.map(|teams| TeamPlay::new(teams, 0.0, 0.0)),
        );
        view.wait_for_host();
        view
    }

    fn into_film(self) -> Option<(Summary, Vec<u8>)> {
        let summary = Summary::of_duel(&self.shown, self.reader.seats);
        (summary.is_finished || summary.length > 2).then(|| (summary, self.film.finish()))
    }
}

impl DuelFollower {
    pub fn heed(report: Report, world: &mut World) -> Result<(), FeedError> {
        let content = world.resource::<LiveContent>().content.clone();
        match (report, world.get_resource_mut::<Self>()) {
            (Report::Duel { header: Some(header), shown, own }, None) => {
                let reader = DuelReader::new(&header, &content)?;
                let (film, bare) = (
                    DuelWriter::live(reader.seats, &reader.source, &reader.bare),
                    reader.bare.clone(),
                );
                let (events, reactions) = default();
                let mut follower = Self {
                    reader,
                    film,
                    shown: bare,
                    own: None,
                    is_new: true,
                    events,
                    notes: None,
                    reactions,
                };
                follower.read(&shown, own)?;
                follower.begin(world);
            }
            (Report::Duel { header, shown, own }, Some(mut follower)) => {
                if header.is_some() {
                    follower.reader.start_again();
                }
                follower.read(&shown, own)?;
            }
            (Report::DuelNotes(notes), Some(mut follower)) if notes.is_sound() => {
                follower.notes = Some(notes)
            }
            (Report::Reaction { by, at, is_cheer }, Some(mut follower)) if by.is_sound() => {
                follower.reactions.truncate(MOST_WAITING);
                follower.reactions.push(Reaction { by, at, is_cheer, age: 0.0 })
            }
            _ => return Err(FeedError::Damaged),
        }
        Ok(())
    }

    fn read(&mut self, shown: &[u8], own: Option<OwnDuel>) -> Result<(), FeedError> {
        let frames = self.reader.read(shown)?;
        ensure(!frames.is_empty())?;
        self.film.show_hands(self.reader.shown_hands());
        for (event, duel) in frames {
            let is_news = event.is_some() || duel.checksum() != self.shown.checksum();
            if is_news && self.film.bytes().len() < MOST_FILM_BYTES {
                self.film.push(event.as_ref(), &duel);
            }
            self.events.extend(
                event
                    .filter(|_| self.events.len() < MOST_WAITING)
                    .map(|event| (event, duel.clone())),
            );
            self.shown = duel;
        }
        (self.own, self.is_new) = (own.map(|own| self.read_own(own)).transpose()?, true);
        Ok(())
    }

    fn read_own(&mut self, own: OwnDuel) -> Result<(u32, Duel, Option<Player>), FeedError> {
        let (plan, mut tables): (Vec<Option<Event>>, Vec<Duel>) =
            self.reader.read(&own.bytes)?.into_iter().unzip();
        let duel = tables
            .pop()
            .filter(|duel| !own.may_move || duel.actor() == Some(own.player))
            .ok_or(FeedError::Damaged)?;
        let plan = own.is_planning.then(|| (plan.into_iter().flatten().collect(), &self.shown));
        Ok((own.number, duel.made_playable(plan), own.may_move.then_some(own.player)))
    }
}

fn follow(
    time: Res<Time>,
    follower: ResMut<DuelFollower>,
    mut view: ResMut<DuelView>,
    mut thrown: MessageWriter<Reaction>,
) {
    let follower = follower.into_inner();
    follower.notes.take().into_iter().for_each(|notes| view.follow_notes(notes));
    follower.events.drain(..).for_each(|(event, then)| view.follow_event(event, &then));
    if std::mem::take(&mut follower.is_new) {
        let (duel, mover) = follower
            .own
            .as_ref()
            .map_or((&follower.shown, None), |(_, duel, mover)| (duel, *mover));
        view.follow_duel(duel.clone(), mover);
    }
    for reaction in follower.reactions.drain(..) {
        view.follow_reaction(reaction);
        thrown.write(reaction);
    }
    view.narrate(time.delta_secs());
}

fn send_moves(follower: Res<DuelFollower>, mut view: ResMut<DuelView>, mut visit: ResMut<Visit>) {
    for (player, action) in std::mem::take(&mut view.asked) {
        if let Some((number, ..)) =
            follower.own.as_ref().filter(|(.., mover)| *mover == Some(player))
        {
            visit.ask(&Request::Act(*number, action));
            view.wait_for_host();
        }
    }
}

/// The host works out what each press throws or bets.
fn cheer(
    mut edges: MessageReader<ButtonEdge>,
    (seating, view): (Res<Seating>, Res<DuelView>),
    mut visit: ResMut<Visit>,
) {
    for edge in edges.read().filter(|edge| edge.is_press && view.audience.is_some()) {
        if let Some(slot) =
            seating.owner(edge.device).and_then(|(_, person)| visit.party.slot(person.device?))
        {
            visit.ask(&Request::Press(slot, edge.button));
        }
    }
}
