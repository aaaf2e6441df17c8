//! Turns a kitchen's frames and events into a feed.

use super::{RulesSource, wire};
use crate::{
    feed::{Edit, Mirror, People, Viewer, write},
    seats::SeatId,
    sim::kitchen::{Frame, KitchenEvent},
};

pub struct KitchenWriter {
    /// A seat's chef, or a team's chefs.
    viewer: Viewer<Vec<SeatId>>,
    /// What the viewer has been told so far.
    last: wire::Frame,
    /// The rules that the next update is to bring.
    rules: Option<Box<wire::RulesSource>>,
    bytes: Vec<u8>,
}

impl KitchenWriter {
    pub fn new(viewer: Viewer<Vec<SeatId>>, rules: &RulesSource, people: &People) -> Self {
        let mut writer =
            Self { viewer, last: wire::Frame::default(), rules: None, bytes: Vec::new() };
        write(&wire::Header { people: Mirror::of(people) }, &mut writer.bytes);
        writer.change_rules(rules);
        writer
    }

    /// A feed with no header, to be taken an update at a time.
    pub fn live(rules: &RulesSource) -> Self {
        Self { bytes: Vec::new(), ..Self::new(Viewer::Everything, rules, &Vec::new()) }
    }

    /// The next update, for those `eyes`. With none, it is for somebody who only watches.
    pub fn next_update(
        &mut self,
        frame: &Frame,
        events: &[KitchenEvent],
        eyes: Vec<SeatId>,
    ) -> Vec<u8> {
        if eyes.is_empty() {
            let (frame, events) = frame.watched(events);
            self.viewer = Viewer::Everything;
            self.push(&frame, &events);
        } else {
            self.viewer = Viewer::Only(eyes);
            self.push(frame, events);
        }
        std::mem::take(&mut self.bytes)
    }

    /// They apply from the next frame on.
    pub fn change_rules(&mut self, rules: &RulesSource) {
        self.rules = Some(Box::new(Mirror::of(rules)));
    }

    /// Adds a frame, with the events since the frame before.
    pub fn push(&mut self, frame: &Frame, events: &[KitchenEvent]) {
        let (frame, events) = match &self.viewer {
            Viewer::Everything => (Mirror::of(frame), events.iter().map(Mirror::of).collect()),
            Viewer::Only(eyes) => (
                Mirror::of(&frame.seen_by(eyes)),
                frame.events_seen_by(eyes, events).map(Mirror::of).collect(),
            ),
        };
        self.push_wire(frame, events);
    }

    /// Adds a frame in which only chefs and flights have changed, at a cost that the rest does not add to.
    pub fn push_movers(&mut self, frame: &Frame) {
        if self.viewer != Viewer::Everything {
            return self.push(frame, &[]);
        }
        self.push_wire_movers(
            frame.clock.now,
            Mirror::of(&frame.chefs),
            Mirror::of(&frame.flights),
            Vec::new(),
        );
    }

    pub(crate) fn push_wire_movers(
        &mut self,
        now: u32,
        chefs: Vec<wire::Chef>,
        flights: Vec<wire::Flight>,
        events: Vec<wire::Event>,
    ) {
        let movers = self.move_on(now, chefs, flights);
        write(&wire::Update { events, ..movers }, &mut self.bytes);
    }

    pub(crate) fn push_wire(&mut self, frame: wire::Frame, events: Vec<wire::Event>) {
        let rest = Some(Box::new(wire::Rest::between(&self.last, &frame)))
            .filter(|rest| **rest != wire::Rest::default());
        let movers = self.move_on(frame.clock.now, frame.chefs.clone(), frame.flights.clone());
        write(&wire::Update { events, rest, ..movers }, &mut self.bytes);
        self.last = frame;
    }

    fn move_on(
        &mut self,
        now: u32,
        chefs: Vec<wire::Chef>,
        flights: Vec<wire::Flight>,
    ) -> wire::Update {
        let (last, mut steps) = (&mut self.last, Vec::new());
        for (chef, (old, new)) in last.chefs.iter_mut().zip(&chefs).enumerate() {
            if old.id == new.id && old.body != new.body {
                let by = [0, 1]
                    .map(|axis| new.body.position[axis].wrapping_sub(old.body.position[axis]));
                steps.push(wire::Step {
                    chef,
                    by,
                    facing: new.body.facing.clone(),
                    velocity: new.body.velocity,
                });
                old.body = new.body.clone();
            }
        }
        let update = wire::Update {
            ticks: now.wrapping_sub(last.clock.now),
            steps,
            chefs: Edit::between(&last.chefs, &chefs),
            flights: Edit::between(&last.flights, &flights),
            rules: self.rules.take(),
            ..Default::default()
        };
        (last.clock.now, last.chefs, last.flights) = (now, chefs, flights);
        update
    }

    /// The feed so far.
    pub fn bytes(&self) -> &[u8] {
        &self.bytes
    }

    pub fn finish(self) -> Vec<u8> {
        self.bytes
    }
}
