//! Shows what has happened one event at a time, at a pace that people can follow.

use std::collections::VecDeque;

use crate::{
    content::duel::CardId,
    sim::duel::{Duel, Event, Mark, Origin},
};

/// The event that is being shown.
#[derive(Clone, Debug)]
pub struct Beat {
    pub event: Event,
    /// How much of it has been shown, from 0 to 1.
    pub progress: f32,
}

impl Beat {
    /// How long an event is shown for.
    pub fn seconds(event: &Event) -> f32 {
        match event {
            Event::Gained { origin: Origin::Income, .. } | Event::Redrew(_) => 0.1,
            Event::Drew(_) | Event::Moved { .. } => 0.25,
            Event::Hurt { .. } | Event::Fell { .. } | Event::Missed { .. } => 0.6,
            Event::TurnBegan(_) | Event::PlansRevealed => 0.8,
            Event::Played { .. } | Event::PlaceChanged(_) | Event::ChainCut => 1.1,
            _ => 0.42,
        }
    }
}

/// A line of the log.
#[derive(Clone, Debug)]
pub struct LogEntry {
    pub event: Event,
    /// The character that it happened to, who may be gone by now.
    pub subject: Option<CardId>,
}

impl LogEntry {
    pub fn new(event: Event, duel: &Duel) -> Self {
        let subject = match event.mark() {
            Some(Mark::Fighter(piece)) => duel.fighter(piece).map(|fighter| fighter.card),
            _ => None,
        };
        Self { event, subject }
    }
}

pub(super) struct Narration {
    /// The duel as far as it has been shown.
    pub shown: Duel,
    pub beat: Option<Beat>,
    pub log: Vec<LogEntry>,
    waiting: VecDeque<(Event, Duel)>,
}

impl Narration {
    pub fn new(duel: &Duel) -> Self {
        Self { shown: duel.clone(), beat: None, log: Vec::new(), waiting: VecDeque::new() }
    }

    pub fn push(&mut self, event: Event, then: &Duel) {
        self.waiting.push_back((event, then.clone()));
    }

    pub fn is_done(&self) -> bool {
        self.beat.is_none() && self.waiting.is_empty()
    }

    pub fn advance(&mut self, seconds: f32) {
        // A long chain of effects is shown faster.
        let mut seconds = seconds * (self.waiting.len() as f32 / 10.0).max(1.0);
        loop {
            if let Some(beat) = &mut self.beat {
                let length = Beat::seconds(&beat.event);
                beat.progress += seconds / length;
                if beat.progress < 1.0 {
                    return;
                }
                seconds = (beat.progress - 1.0) * length;
                self.beat = None;
            }
            let Some((event, then)) = self.waiting.pop_front() else { return };
            if matches!(event, Event::TurnBegan(_)) && seconds.is_finite() {
                seconds = 0.0;
            }
            self.log.push(LogEntry::new(event.clone(), &then));
            (self.beat, self.shown) = (Some(Beat { event, progress: 0.0 }), then);
        }
    }

    pub fn finish(&mut self) {
        self.advance(f32::INFINITY);
    }
}
