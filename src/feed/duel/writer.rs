//! Turns a duel's events into a feed.

use super::{DuelSeats, DuelSource, wire};
use crate::{
    feed::{Mirror, Viewer, write},
    sim::duel::{Duel, Event, Player},
};

pub struct DuelWriter {
    viewer: Viewer<Player>,
    /// Between teams, both hands are open.
    has_open_hands: bool,
    /// What the viewer has been told so far.
    last: wire::Table,
    bytes: Vec<u8>,
}

impl DuelWriter {
    /// Begins the feed with `duel` as it is dealt.
    pub fn new(viewer: Viewer<Player>, seats: DuelSeats, source: &DuelSource, duel: &Duel) -> Self {
        let header = wire::Header {
            seats: Mirror::of(&seats),
            set: Mirror::of(&source.set),
            settings: source.settings.clone(),
            places: duel.shared_places().iter().map(Mirror::of).collect(),
        };
        let mut writer = Self { viewer, ..Self::of_header(&header) };
        writer.push(None, duel);
        writer
    }

    pub(crate) fn of_header(header: &wire::Header) -> Self {
        let mut bytes = Vec::new();
        write(header, &mut bytes);
        Self {
            viewer: Viewer::Everything,
            has_open_hands: header.seats.teams.is_some(),
            last: wire::Table::default(),
            bytes,
        }
    }

    /// Adds an event with the duel just then, or with `None` the duel at rest. Secret plans are
    /// left out until they are revealed.
    pub fn push(&mut self, event: Option<&Event>, duel: &Duel) {
        if event.is_none() && duel.is_planning() {
            return;
        }
        let mut sides: [wire::Side; 2] = Player::BOTH.map(|player| Mirror::of(duel.side(player)));
        let mut status = wire::Status::of(&duel.status());
        if let Viewer::Only(viewer) = self.viewer {
            status.place_luck = 0;
            for (side, player) in sides.iter_mut().zip(Player::BOTH) {
                side.conceal(self.has_open_hands || player == viewer);
            }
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
