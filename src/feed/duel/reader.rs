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
        let (header, start): (wire::Header, _) = (decoder.decode()?, decoder.position());
        let (seats, places): (DuelSeats, Vec<CardId>) =
            (header.seats.restore(), header.places.restore());
        let source = DuelSource { set: header.set.restore(), settings: header.settings };
        let set = Arc::new(source.set.load(&content.sprites)?);
        let bounds = Bounds(&set);
        seats.check()?;
        ensure(places.iter().all(|&card| bounds.hold_for_place(card)))?;

        let bare = Duel::bare(set.clone(), source.settings()?, places, 0);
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
