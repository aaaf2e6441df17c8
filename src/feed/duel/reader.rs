//! A duel's feed, checked and ready to be shown at any event.

use std::sync::Arc;

use minicbor::Decoder;

use super::{Bounds, DuelSeats, DuelSource, wire};
use crate::{
    content::{Content, Ticks, duel::CardId},
    feed::{
        FeedError, Mirror, ensure,
        timeline::{Timeline, Update},
    },
    sim::duel::{Duel, Ending, Event},
};

impl Update for wire::Update {
    type State = wire::Table;

    /// A duel's pace is up to whoever shows it.
    fn ticks(&self) -> Ticks {
        0
    }

    fn apply(&self, table: &mut wire::Table) -> Option<()> {
        for (change, side) in self.sides.iter().zip(&mut table.sides) {
            change.as_ref().map_or(Some(()), |change| change.apply(side))?;
        }
        table.status = Some(self.status.clone().or(table.status.take())?);
        Some(())
    }

    fn entries(table: &wire::Table) -> usize {
        table.sides.iter().map(wire::Side::entries).sum()
    }
}

pub struct DuelRecording {
    pub seats: DuelSeats,
    /// An empty table, with the duel's cards and settings.
    bare: Duel,
    timeline: Timeline<wire::Update>,
}

impl DuelRecording {
    /// `content` lends drawings and text. The cards and settings are the feed's own.
    pub fn read(bytes: Vec<u8>, content: &Content) -> Result<Self, FeedError> {
        let mut decoder = Decoder::new(&bytes);
        let DuelReader { seats, bare, .. } = DuelReader::of_header(decoder.decode()?, content)?;
        let (start, bounds) = (decoder.position(), Bounds(bare.set()));
        let timeline = Timeline::read(bytes, start, |_, _, update: &wire::Update, table| {
            let (event, duel) = restore(update, table, &bare);
            ensure(
                event.is_none_or(|event| bounds.hold_for_event(&event))
                    && bounds.hold_for_duel(&duel, &bare),
            )
        })?;
        Ok(Self { seats, bare, timeline })
    }

    /// How the duel in the feed of these `bytes` ended, without the cost of loading its cards.
    pub fn ending(bytes: Vec<u8>) -> Result<Option<Ending>, FeedError> {
        let mut decoder = Decoder::new(&bytes);
        let start = decoder.skip().map(|()| decoder.position())?;
        let timeline = Timeline::<wire::Update>::read(bytes, start, |_, _, _, _| Ok(()))?;
        let wire::Table { sides, status } = timeline.state(timeline.len() - 1);
        Ok(status.and_then(|status| Ending::of(status.stage.restore(), &sides.restore())))
    }

    pub fn frame_count(&self) -> usize {
        self.timeline.len()
    }

    /// What happened, if anything did, and the duel just then. It is fit to look at, not to play on.
    pub fn frame(&self, index: usize) -> (Option<Event>, Duel) {
        restore(&self.timeline.update(index), &self.timeline.state(index), &self.bare)
    }

    /// For each side, whether its hand is left out, as it is of what a guest saw.
    pub fn hidden_hands(&self, index: usize) -> [bool; 2] {
        self.timeline.state(index).sides.map(|side| !side.shows_hand())
    }

    /// Every frame in turn, at less cost than asking for each.
    pub fn frames(&self) -> impl Iterator<Item = (Option<Event>, Duel)> {
        (0..self.timeline.len()).scan(wire::Table::default(), |table, index| {
            let update = self.timeline.update(index);
            update.apply(table).map(|()| restore(&update, table, &self.bare))
        })
    }
}

fn restore(update: &wire::Update, table: &wire::Table, bare: &Duel) -> (Option<Event>, Duel) {
    let status = table.status.as_ref().map_or(bare.status(), Mirror::restore);
    (update.event.restore(), bare.at(table.sides.restore(), status))
}

/// A duel's feed as it comes.
pub struct DuelReader {
    pub seats: DuelSeats,
    pub source: DuelSource,
    /// An empty table, with the duel's cards and settings.
    pub bare: Duel,
    table: wire::Table,
    shown_hands: [bool; 2],
}

impl DuelReader {
    /// `content` lends drawings and text.
    pub fn new(header: &[u8], content: &Content) -> Result<Self, FeedError> {
        Self::of_header(minicbor::decode(header)?, content)
    }

    fn of_header(header: wire::Header, content: &Content) -> Result<Self, FeedError> {
        let (seats, places): (DuelSeats, Vec<CardId>) =
            (header.seats.restore(), header.places.restore());
        let source = DuelSource { set: header.set.restore(), settings: header.settings };
        let set = Arc::new(source.set.load(&content.sprites)?);
        seats.check()?;
        ensure(places.iter().all(|&card| Bounds(&set).hold_for_place(card)))?;
        let bare = Duel::bare(set, source.settings()?, places, 0);
        Ok(Self { seats, source, bare, table: wire::Table::default(), shown_hands: [false; 2] })
    }

    /// Goes on with a new feed of the same duel.
    pub fn start_again(&mut self) {
        self.table = wire::Table::default();
    }

    /// For each side, whether the latest [`read`](Self::read) hid no card of its hand. An empty hand hides none.
    pub fn shown_hands(&self) -> [bool; 2] {
        self.shown_hands
    }

    /// Each update's event, and the duel just then.
    pub fn read(&mut self, bytes: &[u8]) -> Result<Vec<(Option<Event>, Duel)>, FeedError> {
        let (mut decoder, mut frames, bounds) =
            (Decoder::new(bytes), Vec::new(), Bounds(self.bare.set()));
        self.shown_hands = [true; 2];
        while decoder.position() < bytes.len() {
            let update: wire::Update = decoder.decode()?;
            ensure(frames.len() < Self::MOST_UPDATES && update.apply(&mut self.table).is_some())?;
            for (is_shown, side) in self.shown_hands.iter_mut().zip(&self.table.sides) {
                *is_shown &= side.shows_hand();
            }
            let (event, duel) = restore(&update, &self.table, &self.bare);
            ensure(
                event.as_ref().is_none_or(|event| bounds.hold_for_event(event))
                    && bounds.hold_for_duel(&duel, &self.bare)
                    && bounds.hold_for_play(&duel),
            )?;
            frames.push((event, duel));
        }
        Ok(frames)
    }

    /// The most that are read at once.
    pub const MOST_UPDATES: usize = 2_000;
}
