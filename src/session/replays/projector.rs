//! Puts a moment of a film where the live game would be, so that the same code draws both.

use bevy::prelude::*;

use super::{
    Screening,
    screening::{Winding, is_watching},
};
use crate::{
    content::{Keyword, TICKS_PER_SECOND},
    replay::{Film, Game, arena::ClassicFilm, duel::DuelFilm},
    session::{
        Match, MatchStarted, Screen, Seating, Step,
        arena::{Scene, Show, Turns},
        duel::{Beat, Entry, Table},
    },
    sim::{cards::Player, kitchen::KitchenEvent},
};

const TICKS: f64 = TICKS_PER_SECOND as f64;
/// In seconds, like the two below.
const OPENING_HAND: f32 = 1.5;
const BEFORE_ROUND: f32 = 0.8;
const AFTER_ROUND: f32 = 1.8;
const ROUND: f32 = BEFORE_ROUND + Turns::WAIT + Turns::REVEAL + AFTER_ROUND;

pub(super) fn plugin(app: &mut App) {
    for &game in Game::ALL {
        app.add_systems(OnEnter(Screen::Replay(game)), project);
    }
    app.add_systems(
        OnEnter(Screen::Replay(Game::Kitchen)),
        |mut started: MessageWriter<MatchStarted>| {
            started.write(MatchStarted);
        },
    )
    .add_systems(OnExit(Screen::Replay(Game::Duel)), |mut commands: Commands| {
        commands.remove_resource::<Table>()
    })
    .add_systems(Update, project.in_set(Step::Apply).after(Winding).run_if(is_watching));
}

pub(super) struct Projector {
    film: Film,
    /// For each shot of a duel: when it ends, in ticks, and how much of the `log` there is by then.
    beats: Vec<(f64, usize)>,
    log: Vec<Entry>,
}

impl Projector {
    pub fn new(film: Film) -> Self {
        let (mut beats, mut log, mut time) = (Vec::new(), Vec::new(), 0.0);
        if let Film::Duel(film) = &film {
            for (index, (event, duel)) in
                (0..film.shots()).map(|index| film.shot(index)).enumerate()
            {
                let pause = if index == 0 { OPENING_HAND } else { 0.1 };
                time += f64::from(event.as_ref().map_or(pause, Beat::seconds)) * TICKS;
                log.extend(event.map(|event| Entry::new(event, &duel)));
                beats.push((time, log.len()));
            }
        }
        Self { film, beats, log }
    }

    /// In ticks.
    pub fn length(&self) -> f64 {
        match &self.film {
            Film::Kitchen(film) => film.length().into(),
            Film::Duel(_) => self.beats.last().map_or(0.0, |&(end, _)| end),
            Film::Classic(film) => film.rounds.len() as f64 * f64::from(ROUND) * TICKS,
            Film::Spectacle(film) => film.length().into(),
        }
    }

    pub fn seating(&self) -> Seating {
        match &self.film {
            Film::Kitchen(film) => Seating::recalled(
                film.still(0.0).later.chefs.iter().map(|chef| chef.id),
                &film.people,
            ),
            Film::Duel(film) => {
                let teams = film.billing.teams.into_iter().flatten().flatten();
                Seating::recalled(teams.flat_map(|team| team.chefs()), &Vec::new())
            }
            Film::Classic(_) => Seating::recalled([], &Vec::new()),
            Film::Spectacle(film) => Seating::recalled(film.seats.clone(), &film.people),
        }
    }

    pub fn limits_sight(&self) -> bool {
        matches!(&self.film, Film::Kitchen(film) if film.still(0.0).rules.map.limits_sight)
    }

    /// A person's, if there is one.
    pub fn first_side(&self) -> Player {
        match &self.film {
            Film::Duel(film) if matches!(film.billing.bots, [Some(_), None]) => Player::B,
            _ => Player::A,
        }
    }

    fn table(&self, film: &DuelFilm, time: f64, side: Player) -> Table {
        let index = self.beats.partition_point(|&(end, _)| end <= time).min(self.beats.len() - 1);
        let ((end, logged), (event, duel)) = (self.beats[index], film.shot(index));
        let beat = event.filter(|_| time < end).map(|event| Beat {
            progress: 1.0 - ((end - time) / TICKS) as f32 / Beat::seconds(&event),
            event,
        });
        Table::showing(duel, film.billing, side, beat, self.log[..logged].to_vec())
    }
}

fn turns(film: &ClassicFilm, time: f64) -> Turns {
    let seconds = (time / TICKS) as f32;
    let index = ((seconds / ROUND) as usize).min(film.rounds.len() - 1);
    let ((player, round), seconds) = (film.rounds[index], seconds - index as f32 * ROUND);
    let scenes = [
        (Scene::Waiting(round), BEFORE_ROUND),
        (Scene::Revealing(round), BEFORE_ROUND + Turns::WAIT),
        (Scene::Outcome(round), ROUND - AFTER_ROUND),
    ];
    let (scene, start) =
        scenes.into_iter().rfind(|&(_, start)| start <= seconds).unwrap_or((Scene::Choosing, 0.0));
    let played = index + usize::from(scene != Scene::Choosing);
    let mut turns = Turns::new(film.games(played), film.has_bot.then_some(0));
    (turns.player, turns.scene, turns.seconds, turns.marker) =
        (player, scene, seconds - start, round.spot);
    turns
}

fn project(
    mut screening: ResMut<Screening>,
    mut events: MessageWriter<KitchenEvent>,
    mut commands: Commands,
) {
    let (projector, time) = (screening.projector.clone(), screening.time);
    match &projector.film {
        Film::Kitchen(film) => {
            let still = film.still(time);
            (screening.blend, screening.content) = (still.blend, Some(still.rules.content.clone()));
            events.write_batch(film.events(screening.played_from, time));
            commands.insert_resource(Match::new(still.rules.clone(), still.earlier, still.later));
        }
        Film::Duel(film) => commands.insert_resource(projector.table(film, time, screening.side)),
        Film::Classic(film) => commands.insert_resource(turns(film, time)),
        Film::Spectacle(film) => {
            let (moments, blend) = film.still(time);
            screening.blend = blend;
            commands.insert_resource(Show::showing(film.seats.clone(), moments));
        }
    }
}
