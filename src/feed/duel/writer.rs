//! Turns a duel's events into a feed.

use super::{DuelSeats, DuelSource, wire};
use crate::{
    feed::{Mirror, Viewer, write},
    sim::duel::{Duel, Event, Player},
};

pub struct DuelWriter {
    /// Whether each side's hand is shown, with decks and dice left out. With `None`, everything is.
    hands: Option<[bool; 2]>,
    /// What the viewer has been told so far.
    last: wire::Table,
    bytes: Vec<u8>,
}

impl DuelWriter {
    /// Begins the feed with `duel` as it is dealt.
    pub fn new(viewer: Viewer<Player>, seats: DuelSeats, source: &DuelSource, duel: &Duel) -> Self {
        let hands = match viewer {
            Viewer::Everything => None,
            // Between teams at one screen, both hands are open.
            Viewer::Only(own) => {
                Some(Player::BOTH.map(|player| player == own || seats.teams.is_some()))
            }
        };
        let mut writer = Self { hands, ..Self::live(seats, source, duel) };
        writer.push(None, duel);
        writer
    }

    /// A feed with only its header so far, which shows no hand until it is told to.
    pub fn live(seats: DuelSeats, source: &DuelSource, duel: &Duel) -> Self {
        let header = wire::Header {
            seats: Mirror::of(&seats),
            set: Mirror::of(&source.set),
            settings: source.settings.clone(),
            places: duel.shared_places().iter().map(Mirror::of).collect(),
        };
        Self { hands: Some([false; 2]), ..Self::of_header(&header) }
    }

    pub fn show_hands(&mut self, hands: [bool; 2]) {
        self.hands = Some(hands);
    }

    /// The feed since this was last called.
    pub fn take(&mut self) -> Vec<u8> {
        std::mem::take(&mut self.bytes)
    }

    pub(crate) fn of_header(header: &wire::Header) -> Self {
        let mut bytes = Vec::new();
        write(header, &mut bytes);
        Self { hands: None, last: wire::Table::default(), bytes }
    }

    /// Adds an event with the duel just then, or with `None` the duel at rest. Secret plans are
    /// left out until they are revealed.
    pub fn push(&mut self, event: Option<&Event>, duel: &Duel) {
        if event.is_none() && duel.is_planning() {
            return;
        }
        let mut sides: [wire::Side; 2] = Player::BOTH.map(|player| Mirror::of(duel.side(player)));
        let mut status = wire::Status::of(&duel.status());
        if let Some(hands) = self.hands {
            status.place_luck = 0;
            sides.iter_mut().zip(hands).for_each(|(side, is_shown)| side.conceal(is_shown));
        }
        self.push_wire(event.map(Mirror::of), wire::Table { sides, status: Some(status) });
    }

    pub(crate) fn push_wire(&mut self, event: Option<wire::Event>, table: wire::Table) {
        let sides = [0, 1]
            .map(|seat| wire::SideChange::between(&self.last.sides[seat], &table.sides[seat]));
        let status = table.status.clone().filter(|_| table.status != self.last.status);
        write(&wire::Update { event, sides, status }, &mut self.bytes);
        self.last = table;
    }

    /// The feed so far.
    pub fn bytes(&self) -> &[u8] {
        &self.bytes
    }

    pub fn finish(self) -> Vec<u8> {
        self.bytes
    }
}
