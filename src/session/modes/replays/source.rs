//! Fills a game's view from a moment of its recording, so that the same code draws both.

use bevy::prelude::*;

use super::{
    Playback,
    playback::{AdvancePlayback, is_watching},
};
use crate::{
    bots::BotLevel,
    content::{Keyword, TICKS_PER_SECOND},
    feed::{arena::ClassicRecording, duel::DuelRecording},
    people::Participant,
    replay::{Game, Recording},
    session::{
        Screen, SessionSystems,
        games::{
            classic::{ClassicPhase, ClassicView},
            duel::{Beat, DuelView, LogEntry},
            kitchen::{KitchenView, MatchStarted},
            spectacle::SpectacleView,
        },
        play::Seating,
    },
    sim::{duel::Player, kitchen::KitchenEvent},
};

const TICKS: f64 = TICKS_PER_SECOND as f64;
/// The seconds for which a duel's opening hand is shown.
const OPENING_HAND: f32 = 1.5;
/// The seconds before a round of Classic.
const BEFORE_ROUND: f32 = 0.8;
/// The seconds for which a round's outcome is shown.
const AFTER_ROUND: f32 = 1.8;
const ROUND: f32 = BEFORE_ROUND + ClassicView::WAIT + ClassicView::REVEAL + AFTER_ROUND;

pub(super) fn plugin(app: &mut App) {
    for &game in Game::ALL {
        app.add_systems(OnEnter(Screen::Replay(game)), fill_view);
    }
    app.add_systems(
        OnEnter(Screen::Replay(Game::Kitchen)),
        |mut started: MessageWriter<MatchStarted>| {
            started.write(MatchStarted);
        },
    )
    .add_systems(
        Update,
        fill_view.in_set(SessionSystems::Apply).after(AdvancePlayback).run_if(is_watching),
    );
}

pub(super) struct ViewSource {
    recording: Recording,
    /// For each frame of a duel: when it ends, in ticks, and how much of the `log` there is by then.
    beats: Vec<(f64, usize)>,
    log: Vec<LogEntry>,
}

impl ViewSource {
    pub fn new(recording: Recording) -> Self {
        let (mut beats, mut log, mut time) = (Vec::new(), Vec::new(), 0.0);
        if let Recording::Duel(recording) = &recording {
            for (index, (event, duel)) in recording.frames().enumerate() {
                let pause = if index == 0 { OPENING_HAND } else { 0.1 };
                time += f64::from(event.as_ref().map_or(pause, Beat::seconds)) * TICKS;
                log.extend(event.map(|event| LogEntry::new(event, &duel)));
                beats.push((time, log.len()));
            }
        }
        Self { recording, beats, log }
    }

    /// The replay's length, in ticks.
    pub fn length(&self) -> f64 {
        match &self.recording {
            Recording::Kitchen(recording) => recording.length().into(),
            Recording::Duel(_) => self.beats.last().map_or(0.0, |&(end, _)| end),
            Recording::Classic(recording) => {
                recording.rounds.len() as f64 * f64::from(ROUND) * TICKS
            }
            Recording::Spectacle(recording) => recording.length().into(),
        }
    }

    /// Who sat where, by the recording and by the `people` that its file names, if it is new enough to.
    pub fn seating(&self, people: &[Participant]) -> Seating {
        let has_names = !people.is_empty();
        let mut seating = match &self.recording {
            Recording::Kitchen(recording) => Seating::recalled(
                recording.at(0.0).later.chefs.iter().map(|chef| chef.id),
                &recording.people,
            ),
            Recording::Duel(recording) => {
                let teams = recording.seats.teams.into_iter().flatten().flatten();
                Seating::recalled(teams.flat_map(|team| team.pair()), &Vec::new())
            }
            Recording::Classic(recording) => {
                let people =
                    if recording.has_bot || has_names { 0 } else { recording.games(0).len() };
                Seating::taking_turns(people, BotLevel::Easy)
            }
            Recording::Spectacle(recording) => {
                Seating::recalled(recording.seats.clone(), &recording.people)
            }
        };
        seating.restore(people);
        seating
    }

    pub fn limits_sight(&self) -> bool {
        matches!(&self.recording, Recording::Kitchen(recording) if recording.at(0.0).rules.map.limits_sight)
    }

    /// The duel's side that is shown first: a person's, if there is one.
    pub fn first_side(&self) -> Player {
        match &self.recording {
            Recording::Duel(recording)
                if matches!(recording.seats.bots, [Some(_), None])
                    || recording.hidden_hands(0) == [true, false] =>
            {
                Player::B
            }
            _ => Player::A,
        }
    }

    fn table(&self, recording: &DuelRecording, time: f64, side: Player) -> DuelView {
        let index = self.beats.partition_point(|&(end, _)| end <= time).min(self.beats.len() - 1);
        let ((end, logged), (event, duel)) = (self.beats[index], recording.frame(index));
        let beat = event.filter(|_| time < end).map(|event| Beat {
            progress: 1.0 - ((end - time) / TICKS) as f32 / Beat::seconds(&event),
            event,
        });
        DuelView::of_replay(
            duel,
            recording.seats,
            (side, recording.hidden_hands(index)),
            beat,
            self.log[..logged].to_vec(),
        )
    }
}

fn turns(recording: &ClassicRecording, time: f64) -> ClassicView {
    let seconds = (time / TICKS) as f32;
    let index = ((seconds / ROUND) as usize).min(recording.rounds.len() - 1);
    let ((player, round), seconds) = (recording.rounds[index], seconds - index as f32 * ROUND);
    let scenes = [
        (ClassicPhase::Waiting(round), BEFORE_ROUND),
        (ClassicPhase::Revealing(round), BEFORE_ROUND + ClassicView::WAIT),
        (ClassicPhase::Outcome(round), ROUND - AFTER_ROUND),
    ];
    let (scene, start) = scenes
        .into_iter()
        .rfind(|&(_, start)| start <= seconds)
        .unwrap_or((ClassicPhase::Choosing, 0.0));
    let played = index + usize::from(scene != ClassicPhase::Choosing);
    let mut turns = ClassicView::new(recording.games(played), recording.has_bot);
    (turns.player, turns.scene, turns.seconds, turns.marker) =
        (player, scene, seconds - start, round.spot);
    turns
}

fn fill_view(
    mut playback: ResMut<Playback>,
    mut events: MessageWriter<KitchenEvent>,
    mut commands: Commands,
) {
    let (source, time) = (playback.source.clone(), playback.time);
    match &source.recording {
        Recording::Kitchen(recording) => {
            let still = recording.at(time);
            (playback.blend, playback.content) = (still.blend, Some(still.rules.content.clone()));
            events.write_batch(recording.events(playback.played_from, time));
            commands.insert_resource(KitchenView::new(
                still.rules.clone(),
                still.earlier,
                still.later,
            ));
        }
        Recording::Duel(recording) => {
            let mut table = source.table(recording, time, playback.side);
            table.rival.clone_from(&playback.rival);
            commands.insert_resource(table);
        }
        Recording::Classic(recording) => commands.insert_resource(turns(recording, time)),
        Recording::Spectacle(recording) => {
            let ([earlier, later], blend) = recording.at(time);
            playback.blend = blend;
            commands.insert_resource(SpectacleView::between(
                recording.seats.clone(),
                &earlier,
                later,
            ));
        }
    }
}
