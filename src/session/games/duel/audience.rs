//! Those who are not moving a card: they cheer, heckle and bet.

use bevy::prelude::*;

use super::DuelView;
use crate::{
    input::{Button, ButtonEdge},
    seats::SeatId,
    session::play::{Betting, Seating},
    sim::{duel::Player, festival::Bet},
};

/// The seconds between two of one person's throws.
const WIND_UP: f32 = 0.4;

/// Something that has been thrown from the stands.
#[derive(Message, Clone, Copy, Debug)]
pub struct Reaction {
    pub by: SeatId,
    pub at: Player,
    /// A rose, or else a tomato.
    pub is_cheer: bool,
    /// In seconds.
    pub age: f32,
}

impl Reaction {
    pub const SECONDS: f32 = 1.6;
}

pub struct Audience {
    pub(super) betting: Option<Betting>,
    pub reactions: Vec<Reaction>,
}

impl Audience {
    pub(super) fn new(betting: Option<Betting>) -> Self {
        Self { betting, reactions: Vec::new() }
    }

    pub(super) fn age(&mut self, seconds: f32) {
        self.reactions.retain_mut(|reaction| {
            reaction.age += seconds;
            reaction.age < Reaction::SECONDS
        });
    }

    pub fn bets(&self) -> &[Bet] {
        self.betting.as_ref().map_or(&[], |betting| &betting.bets)
    }

    pub fn bet_of(&self, seat: SeatId) -> Option<Bet> {
        self.bets().iter().copied().find(|bet| bet.seat == seat)
    }

    /// Whether a bet can still be changed in that `turn`.
    pub fn takes_bets(&self, turn: u32) -> bool {
        self.betting.as_ref().is_some_and(|betting| betting.most > 0 && turn <= betting.last_turn)
    }

    /// Moves a seat's bet one laurel towards the first side, for a `way` of -1, or the second, for 1.
    fn shift_bet(&mut self, seat: SeatId, way: i32) {
        let old = self.bet_of(seat).map_or(0, |bet| bet.pay(Some(Player::B)));
        let Some(Betting { most, bets, .. }) = &mut self.betting else { return };
        let new = (old + way).clamp(-(*most as i32), *most as i32);
        bets.retain(|bet| bet.seat != seat);
        let on = if new < 0 { Player::A } else { Player::B };
        bets.extend((new != 0).then_some(Bet { seat, on, laurels: new.unsigned_abs() }));
    }
}

/// Watchers have all their buttons for this, and duellists the two that the table does not use.
pub(super) fn react(
    seating: Res<Seating>,
    mut edges: MessageReader<ButtonEdge>,
    mut view: ResMut<DuelView>,
    mut thrown: MessageWriter<Reaction>,
) {
    let (turn, is_over, actor) =
        (view.duel.turn(), view.duel.verdict().is_some(), view.shown().actor());
    let sides: Vec<_> = seating.iter().map(|(seat, _)| view.side_of(seat)).collect();
    let Some(audience) = &mut view.audience else { return };
    for edge in edges.read().filter(|edge| edge.is_press) {
        let Some((by, _)) = seating.owner(edge.device) else { continue };
        let side = sides[by.index()];
        let is_cheer = match edge.button {
            Button::Left | Button::Right
                if side.is_none() && !is_over && audience.takes_bets(turn) =>
            {
                audience.shift_bet(by, edge.button.vector().x);
                continue;
            }
            Button::Dash => true,
            Button::Point => false,
            Button::Grab | Button::Cook if side.is_none() => edge.button == Button::Grab,
            _ => continue,
        };
        let favourite = side.or(audience.bet_of(by).map(|bet| bet.on));
        let target = favourite.map(|own| if is_cheer { own } else { own.rival() }).or(actor);
        if audience.reactions.iter().all(|earlier| earlier.by != by || earlier.age > WIND_UP) {
            let reaction = Reaction { by, at: target.unwrap_or(Player::A), is_cheer, age: 0.0 };
            audience.reactions.push(reaction);
            thrown.write(reaction);
        }
    }
}
