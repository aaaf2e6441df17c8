//! Where everything is on the duel's table. The viewer's side is at the bottom.

use bevy_egui::egui::{Pos2, Rect, Vec2, vec2};

use crate::{
    content::duel::Kind,
    sim::duel::{Duel, Fixture, Mark, Piece, Player},
    ui::{duel::Face, kit::Layout as _},
};

const LANES_WIDTH: f32 = 606.0;
const ROW_HEIGHT: f32 = 196.0;
const HAND_WIDTH: f32 = 816.0;

#[derive(Clone, Copy)]
pub(super) struct Layout {
    origin: Pos2,
    pub viewer: Player,
    lanes: usize,
}

impl Layout {
    pub fn new(origin: Pos2, duel: &Duel, viewer: Player) -> Self {
        Self { origin, viewer, lanes: duel.side(viewer).lanes.len() }
    }

    pub fn area(self, x: f32, y: f32, width: f32, height: f32) -> Rect {
        Rect::from_min_size(self.origin + vec2(x, y), vec2(width, height))
    }

    fn top_of(self, player: Player) -> f32 {
        if player == self.viewer { 274.0 } else { 32.0 }
    }

    pub fn board(self) -> Rect {
        self.area(232.0, 10.0, 816.0, 482.0)
    }

    /// The strip between the two rows of lanes.
    pub fn strip(self) -> Rect {
        self.area(244.0, 233.0, 792.0, 36.0)
    }

    pub fn lane(self, player: Player, lane: usize) -> Rect {
        let pitch = LANES_WIDTH / self.lanes as f32;
        let width = (pitch * 0.92).min(186.0).round();
        self.area(
            (252.0 + pitch * (lane as f32 + 0.5) - width / 2.0).round(),
            self.top_of(player),
            width,
            ROW_HEIGHT,
        )
    }

    /// The place of an object slot or an event. A side's slots, its events and one cell for all its
    /// relics share a column, which splits as they grow in number.
    pub fn fixture(self, duel: &Duel, player: Player, index: usize) -> Rect {
        let (side, relics) = (duel.side(player), relics(duel, player).len());
        let count = (side.objects.len() + side.events.len() - relics + relics.min(1)).max(3);
        let columns = if count <= 6 { 1 } else { (count as f32).sqrt().ceil() as usize };
        let pitch =
            vec2(168.0 / columns as f32, (ROW_HEIGHT + 5.0) / count.div_ceil(columns) as f32);
        let corner = vec2((index % columns) as f32, (index / columns) as f32) * pitch;
        self.area(
            864.0 + corner.x,
            self.top_of(player) + corner.y.round(),
            pitch.x - 5.0,
            pitch.y.round() - 5.0,
        )
    }

    /// Each of a side's object slots, events and relics, with its place.
    pub fn fixtures(self, duel: &Duel, player: Player) -> Vec<(Rect, Option<Fixture>)> {
        let (side, relics) = (duel.side(player), relics(duel, player));
        let events = side.events[relics.len()..].iter().copied().map(Some);
        let cells = side.objects.iter().copied().chain(events).enumerate();
        let mut all: Vec<_> =
            cells.map(|(index, cell)| (self.fixture(duel, player, index), cell)).collect();
        let shelf = self.fixture(duel, player, all.len());
        let across = if relics.len() <= 6 { 6 } else { relics.len().div_ceil(2) };
        all.extend(
            shelf.grid(across, relics.len()).into_iter().zip(relics.iter().copied().map(Some)),
        );
        all
    }

    pub fn panel(self, player: Player) -> Rect {
        self.area(14.0, if player == self.viewer { 530.0 } else { 12.0 }, 204.0, 178.0)
    }

    pub fn place(self) -> Rect {
        self.area(14.0, 220.0, 204.0, 280.0)
    }

    pub fn log(self) -> Rect {
        self.area(1062.0, 146.0, 204.0, 280.0)
    }

    /// The most room that the notes on what is pointed at may take. They lie over the rival's hand and the log.
    pub fn notes(self) -> Rect {
        self.area(1054.0, 8.0, 220.0, 424.0)
    }

    pub fn rival_hand(self) -> Rect {
        self.area(1062.0, 14.0, 204.0, 120.0)
    }

    pub fn hand(self) -> Rect {
        self.area(232.0, 499.0, HAND_WIDTH, Face::SIZE.y)
    }

    /// A hand card's place. Cards narrow rather than overlap, so that each can be pointed at.
    pub fn in_hand(self, index: usize, count: usize) -> Rect {
        let pitch = (HAND_WIDTH / count as f32).min(Face::SIZE.x + 8.0);
        let centre =
            self.hand().center() + Vec2::X * pitch * (index as f32 - (count - 1) as f32 / 2.0);
        Rect::from_center_size(centre, vec2((pitch - 4.0).min(Face::SIZE.x).floor(), Face::SIZE.y))
    }

    pub fn deck(self) -> Rect {
        self.area(1076.0, 616.0, 62.0, 84.0)
    }

    pub fn piece(self, duel: &Duel, piece: Piece) -> Option<Rect> {
        let lane = duel.side(piece.owner).lane_of(piece).map(|lane| self.lane(piece.owner, lane));
        lane.or_else(|| {
            let mut fixtures = self.fixtures(duel, piece.owner).into_iter();
            fixtures.find_map(|(rect, fixture)| (fixture?.piece == piece).then_some(rect))
        })
    }

    pub fn mark(self, duel: &Duel, mark: Mark) -> Option<Rect> {
        match mark {
            Mark::Fighter(piece) => self.piece(duel, piece),
            Mark::Base(player) => Some(self.panel(player)),
        }
    }
}

fn relics(duel: &Duel, player: Player) -> &[Fixture] {
    let events = &duel.side(player).events;
    &events[..events.iter().take_while(|event| duel.set()[event.card].kind == Kind::Relic).count()]
}
