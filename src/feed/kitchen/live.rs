//! A kitchen's feed as it comes, an update at a time.

use super::{RulesSource, soundness::Bounds, wire};
use crate::{
    content::Content,
    feed::{FeedError, MAX_TICKS, Mirror, ensure, timeline::Update},
    sim::kitchen::{Frame, KitchenEvent, Rules},
};

/// More than the largest map has room for.
const MOST_ENTRIES: usize = 100_000;

pub struct KitchenReader {
    pub rules: Rules,
    pub source: RulesSource,
    state: wire::Frame,
}

impl KitchenReader {
    /// Takes the rules from a feed's `first` update, which is still to be read. `content` lends drawings and text.
    pub fn new(first: &[u8], content: &Content) -> Result<Self, FeedError> {
        let update: wire::Update = minicbor::decode(first)?;
        let source: RulesSource = update.rules.ok_or(FeedError::Damaged)?.restore();
        Ok(Self { rules: source.load(content, None)?, source, state: wire::Frame::default() })
    }

    /// Goes on with a new feed of the same match, under the same rules.
    pub fn start_again(&mut self) {
        self.state = wire::Frame::default();
    }

    /// The frame is fit to show, and to foresee from.
    pub fn read(&mut self, bytes: &[u8]) -> Result<(Frame, Vec<KitchenEvent>), FeedError> {
        let update: wire::Update = minicbor::decode(bytes)?;
        ensure(update.apply(&mut self.state).is_some() && self.state.entries() <= MOST_ENTRIES)?;
        let (frame, events): (Frame, Vec<KitchenEvent>) =
            (self.state.restore(), update.events.restore());
        let bounds = Bounds { rules: &self.rules, now: frame.clock.now };
        ensure(
            bounds.now <= MAX_TICKS
                && bounds.hold_for_fixtures(&frame)
                && bounds.hold_for_timed(&frame)
                && bounds.hold_for_play(&frame)
                && events.iter().all(|&event| bounds.hold_for_event(event)),
        )?;
        Ok((frame, events))
    }
}
