//! What one chef observes: the square around them, and a row of what they know besides.

use super::{
    board::{Board, RADIUS},
    codes::{self, CHANNELS, Channels, STATUS},
};
use crate::{
    content::{CELL, Cell, TICKS_PER_SECOND},
    seats::SeatId,
    sim::kitchen::{Chef, Frame, Rules},
};

const SIDE: usize = 2 * RADIUS as usize + 1;
/// An observation's rows, columns and channels.
pub const SHAPE: [usize; 3] = [SIDE + 1, SIDE, CHANNELS.len()];
pub const OBSERVATION_BYTES: usize = SHAPE[0] * ROW_BYTES;
const ROW_BYTES: usize = SIDE * CHANNELS.len();

/// The two bytes of each of the oldest orders.
type Orders = [[u8; 2]; (ROW_BYTES - STATUS.len()) / 2];

/// Makes observations of matches on one map.
#[derive(Default)]
pub struct Observer(Board);

impl Observer {
    /// Writes [`OBSERVATION_BYTES`] for each of those `chefs`, of whom all are in the `frame`.
    pub fn observe(&mut self, frame: &Frame, rules: &Rules, chefs: &[SeatId], bytes: &mut [u8]) {
        self.0.draw(frame, rules);
        let (orders, mut team) = (orders(frame), None);
        let share_left =
            (frame.clock.left() * u32::from(u8::MAX)).div_ceil(frame.clock.length) as u8;
        let (observations, _) = bytes.as_chunks_mut::<OBSERVATION_BYTES>();
        for (&id, observation) in chefs.iter().zip(observations) {
            let chef = frame.chef(id).expect("only a seated chef observes");
            if team.replace(id.team()) != Some(id.team()) {
                self.0.turn_to(id.team(), frame);
            }
            let (rows, _) = observation.as_chunks_mut::<ROW_BYTES>();
            let (cells, width) = self.0.around(chef.body.cell());
            for (y, row) in rows[..SIDE].iter_mut().enumerate() {
                row.copy_from_slice(cells[y * width..][..SIDE].as_flattened());
            }
            if let Some(sight) = chef.abilities.sight.filter(|&sight| sight < RADIUS) {
                hide_beyond(sight, rows[..SIDE].as_flattened_mut().as_chunks_mut().0);
            }
            let (own, rest) = rows[SIDE].split_at_mut(STATUS.len());
            own.copy_from_slice(&status(chef, frame, share_left));
            rest.copy_from_slice(orders.as_flattened());
        }
    }
}

fn hide_beyond(sight: i32, square: &mut [Channels]) {
    let centre = Cell::new(0, 0);
    for (cell, channels) in centre.square(RADIUS).zip(square) {
        if centre.steps_to(cell) > sight {
            *channels = Channels::default();
        }
    }
}

fn status(chef: &Chef, frame: &Frame, share_left: u8) -> [u8; STATUS.len()] {
    let (now, terrain, position) =
        (frame.clock.now, frame.mechanics.terrain, chef.body.position.as_uvec2());
    // The cell, and 256ths of it.
    let [x, y] =
        position.to_array().map(|length| ((length * 256 / CELL as u32) as u16).to_be_bytes());
    [
        codes::food(chef.hands.food),
        codes::item(chef.hands.item),
        chef.body.facing as u8,
        x[0],
        y[0],
        x[1],
        y[1],
        codes::beats(now, chef.stunned_until.unwrap_or(0)),
        codes::beats(now, frame.dash(chef.id).map_or(0, |dash| dash.ready_at)),
        chef.talent as u8,
        chef.id.index() as u8,
        chef.id.team().0,
        share_left,
        codes::capped(frame.clock.left().div_ceil(TICKS_PER_SECOND)),
        terrain.phase,
        terrain.is_reversed.into(),
    ]
}

fn orders(frame: &Frame) -> Orders {
    let mut orders = Orders::default();
    for (bytes, order) in orders.iter_mut().zip(&frame.orders) {
        let left = order.expires_at.saturating_sub(frame.clock.now).div_ceil(TICKS_PER_SECOND);
        *bytes = [codes::food(Some(order.dish)), codes::capped(left)];
    }
    orders
}
