//! A kitchen's feed, checked and ready to be shown at any moment.

use minicbor::Decoder;

use super::{RulesSource, soundness::Bounds, wire};
use crate::{
    content::{Content, Ticks},
    feed::{
        Edit, FeedError, Mirror, People, are_distinct_seats, ensure,
        timeline::{Editions, Timeline, Update},
    },
    sim::kitchen::{Frame, KitchenEvent, Rules},
};

impl Update for wire::Update {
    type State = wire::Frame;

    fn ticks(&self) -> Ticks {
        self.ticks
    }

    fn apply(&self, frame: &mut wire::Frame) -> Option<()> {
        frame.clock.now = frame.clock.now.checked_add(self.ticks)?;
        for step in &self.steps {
            let body = &mut frame.chefs.get_mut(step.chef)?.body;
            let position = [0, 1].map(|axis| body.position[axis].wrapping_add(step.by[axis]));
            *body = wire::Body { position, facing: step.facing.clone(), velocity: step.velocity };
        }
        Edit::apply(&self.chefs, &mut frame.chefs)?;
        Edit::apply(&self.flights, &mut frame.flights)?;
        self.rest.as_ref().map_or(Some(()), |rest| rest.apply(frame))
    }

    fn entries(frame: &wire::Frame) -> usize {
        frame.entries()
    }
}

pub struct KitchenRecording {
    pub people: People,
    editions: Editions<Rules>,
    timeline: Timeline<wire::Update>,
}

/// A moment between two frames.
pub struct Moment<'a> {
    /// The rules of the later frame.
    pub rules: &'a Rules,
    pub earlier: Frame,
    pub later: Frame,
    pub blend: f32,
}

impl KitchenRecording {
    /// `content` lends drawings and text. The rules and numbers are the feed's own.
    pub fn read(bytes: Vec<u8>, content: &Content) -> Result<Self, FeedError> {
        let mut decoder = Decoder::new(&bytes);
        let people: People = decoder.decode::<wire::Header>()?.people.restore();
        ensure(are_distinct_seats(people.iter().map(|&(seat, _)| seat)))?;

        let (start, mut editions, mut frame) =
            (decoder.position(), Vec::new(), wire::Frame::default().restore());
        let timeline = Timeline::read(bytes, start, |index, now, update: &wire::Update, state| {
            if let Some(source) = &update.rules {
                let source: RulesSource = source.restore();
                editions
                    .push((index, source.load(content, editions.first().map(|(_, rules)| rules))?));
            }
            let bounds = Bounds { rules: &editions.last().ok_or(FeedError::Damaged)?.1, now };
            if update.rest.is_some() || update.rules.is_some() {
                frame = state.restore();
                ensure(bounds.hold_for_fixtures(&frame))?;
            } else {
                (frame.chefs, frame.flights) = (state.chefs.restore(), state.flights.restore());
            }
            ensure(
                bounds.hold_for_timed(&frame)
                    && update.events.iter().all(|event| bounds.hold_for_event(event.restore())),
            )
        })?;
        Ok(Self { people, editions: Editions(editions), timeline })
    }

    pub fn length(&self) -> Ticks {
        self.timeline.end()
    }

    /// The moment at `time`, in ticks.
    pub fn at(&self, time: f64) -> Moment<'_> {
        let (indices, blend) = self.timeline.around(time);
        let [earlier, later] = indices.map(|index| self.timeline.state(index).restore());
        Moment { rules: &self.editions.of(indices[1]).1, earlier, later, blend }
    }

    /// What happened after `from`, up to `to`, under the rules in force then.
    pub fn events(&self, from: f64, to: f64) -> impl Iterator<Item = KitchenEvent> {
        let &(first, _) = self.editions.of(self.timeline.around(to).0[1]);
        let indices = self.timeline.count_until(from).max(first)..self.timeline.count_until(to);
        indices.flat_map(|index| self.timeline.update(index).events).map(|event| event.restore())
    }
}
