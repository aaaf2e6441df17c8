//! A kitchen match as frames and events.

use serde::{Deserialize, Serialize};

use super::{Terms, ensure_same_map, soundness::Bounds};
use crate::{
    content::{Content, Ticks},
    replay::{
        People, ReplayError, are_distinct_seats, ensure,
        reel::{Editions, Reel},
    },
    sim::kitchen::{Chef, Clock, Flight, Frame, KitchenEvent, Rules},
};

#[derive(Serialize, Deserialize)]
struct Shot {
    /// Since the shot before.
    events: Vec<KitchenEvent>,
    picture: Picture,
}

#[derive(Serialize, Deserialize)]
enum Picture {
    Whole(Box<Frame>),
    /// The whole one that is this many shots `back`, but for what has moved.
    Moved {
        back: usize,
        chefs: Vec<Chef>,
        flights: Vec<Flight>,
    },
}

#[derive(Serialize, Deserialize)]
struct Stored {
    people: People,
    editions: Editions<Terms>,
    reel: Reel<Shot>,
}

pub(super) struct Camera {
    stored: Stored,
    /// The last whole picture, with its index.
    base: Option<(usize, Frame)>,
    /// For the next shot.
    pub events: Vec<KitchenEvent>,
}

impl Camera {
    pub fn new(terms: Terms, people: People, frame: &Frame) -> Result<Self, ReplayError> {
        let stored = Stored { people, editions: Editions(Vec::new()), reel: Reel::new() };
        let mut camera = Self { stored, base: None, events: Vec::new() };
        camera.cut(terms, frame).map(|()| camera)
    }

    /// Goes on under other terms.
    pub fn cut(&mut self, terms: Terms, frame: &Frame) -> Result<(), ReplayError> {
        self.stored.editions.0.push((self.stored.reel.len(), terms));
        self.base = None;
        self.shoot(frame)
    }

    pub fn shoot(&mut self, frame: &Frame) -> Result<(), ReplayError> {
        let (reel, now) = (&mut self.stored.reel, frame.clock.now);
        let (chefs, flights) = (frame.chefs.clone(), frame.flights.clone());
        if let Some((_, base)) = &mut self.base {
            base.apply_moves(now, chefs.clone(), flights.clone());
        }
        let picture = match &self.base {
            Some((index, base)) if base == frame => {
                Picture::Moved { back: reel.len() - index, chefs, flights }
            }
            _ => {
                self.base = Some((reel.len(), frame.clone()));
                Picture::Whole(Box::new(frame.clone()))
            }
        };
        reel.push(now, &Shot { events: std::mem::take(&mut self.events), picture })
    }

    pub fn finish(self) -> Result<Vec<u8>, ReplayError> {
        Ok(postcard::to_stdvec(&self.stored)?)
    }
}

impl Frame {
    fn apply_moves(&mut self, now: Ticks, chefs: Vec<Chef>, flights: Vec<Flight>) {
        (self.clock, self.chefs, self.flights) = (Clock { now, ..self.clock }, chefs, flights);
    }
}

pub struct KitchenRecording {
    pub people: People,
    editions: Editions<Rules>,
    reel: Reel<Shot>,
}

/// A moment between two frames.
pub struct Still<'a> {
    /// Of the later frame.
    pub rules: &'a Rules,
    pub earlier: Frame,
    pub later: Frame,
    pub blend: f32,
}

impl KitchenRecording {
    pub(in crate::replay) fn load(bytes: &[u8], content: &Content) -> Result<Self, ReplayError> {
        let Stored { people, editions, reel } = postcard::from_bytes(bytes)?;
        let editions = editions.load(|terms| terms.load(content))?;
        editions.0.iter().try_for_each(|(_, rules)| ensure_same_map(rules, &editions.of(0).1))?;
        ensure(are_distinct_seats(people.iter().map(|&(chef, _)| chef)))?;

        let mut base: Option<(usize, Frame)> = None;
        reel.check(|index, Shot { events, picture }| {
            let ((first, rules), now) = (editions.of(index), reel.time(index));
            let bounds = Bounds { rules, now };
            match (picture, &mut base) {
                (Picture::Whole(frame), _) => base = Some((index, *frame)),
                (Picture::Moved { back, chefs, flights }, Some((at, frame)))
                    if *at >= *first && index - *at == back =>
                {
                    frame.apply_moves(now, chefs, flights)
                }
                _ => return false,
            }
            base.as_ref().is_some_and(|(_, frame)| bounds.hold_for_frame(frame))
                && events.into_iter().all(|event| bounds.hold_for_event(event))
        })?;
        Ok(Self { people, editions, reel })
    }

    pub fn length(&self) -> Ticks {
        self.reel.end()
    }

    /// `time` is in ticks. It costs the same wherever that is.
    pub fn still(&self, time: f64) -> Still<'_> {
        let (earlier, later, blend) = self.reel.around(time);
        let rules = &self.editions.of(later).1;
        Still { rules, earlier: self.frame(earlier), later: self.frame(later), blend }
    }

    /// What happened after `from`, up to `to`, under the rules in force then.
    pub fn events(&self, from: f64, to: f64) -> impl Iterator<Item = KitchenEvent> {
        let &(first, _) = self.editions.of(self.reel.around(to).1);
        let shots = self.reel.count_until(from).max(first)..self.reel.count_until(to);
        shots.flat_map(|index| self.reel.shot(index).events)
    }

    fn frame(&self, index: usize) -> Frame {
        match self.reel.shot(index).picture {
            Picture::Whole(frame) => *frame,
            Picture::Moved { back, chefs, flights } => {
                let mut frame = self.frame(index - back);
                frame.apply_moves(self.reel.time(index), chefs, flights);
                frame
            }
        }
    }
}
