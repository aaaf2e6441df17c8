//! How much a bot values each item, and when it uses the one that it holds.

use bevy::math::IVec2;

use super::{
    errand::{Errand, ErrandAction},
    paths::{STEPS_PER_CELL, Steps},
    situation::Situation,
};
use crate::{
    content::{Cell, Direction, FoodId, Item, Talent, Tile},
    sim::kitchen::{Action, Chef, ChefCommand, Trap, gate_exit},
};

/// How much walking a Space gate must save to be worth using.
const WORTHWHILE_JUMP: Steps = 7 * STEPS_PER_CELL;

/// Whether a bot drops its work to fetch `item`: for a hot pot, or because it suits its talent.
pub(super) fn is_prized(item: Item, situation: &Situation) -> bool {
    match (item, situation.talent) {
        (Item::Condiment, talent) => {
            talent == Talent::Cook || situation.frame.is_ordered(FoodId::HOT_POT)
        }
        (Item::SpeedBuff | Item::TigerShoes | Item::Mine, talent) => talent == Talent::Technician,
        _ => false,
    }
}

/// How much a bot values `item`. It swaps its item only for one that is worth more.
pub(super) fn worth(item: Item, situation: &Situation) -> u8 {
    match item {
        _ if refuses(item, situation) => 0,
        Item::Condiment if is_prized(item, situation) => 7,
        Item::SpeedBuff => 6,
        Item::Mine if is_prized(item, situation) => 5,
        Item::TigerShoes => 4,
        Item::Condiment => 3,
        Item::Breastplate | Item::Telescope => 1,
        _ => 2,
    }
}

fn refuses(item: Item, situation: &Situation) -> bool {
    !situation.skill.lays_traps && (item.is_trap() || item == Item::Glue)
}

/// The command that uses `me`'s item, if now is a good time in the course of `errand`.
pub(super) fn chance_to_use(
    me: &Chef,
    errand: Errand,
    situation: &Situation,
) -> Option<ChefCommand> {
    let (frame, layout, here) = (situation.frame, situation.layout(), me.body.cell());
    let has_arrived = errand.is_in_reach(here, situation);
    let mut offset = IVec2::ZERO;
    let is_time = match me.hands.item.filter(|&item| !refuses(item, situation))? {
        Item::TigerShoes | Item::Telescope | Item::Breastplate => false,
        Item::SpeedBuff => !has_arrived && me.speed_buff_until.is_none(),
        Item::StrengthBuff => me.strength_buff_until.is_none(),
        Item::Fertilizer => has_arrived && layout.tile(errand.at) == Tile::FoodPoint,
        Item::Condiment => {
            let is_serving = errand.deed == ErrandAction::Serve && has_arrived;
            let is_hot_pot = me.hands.food.is_some_and(|food| food.is(FoodId::HOT_POT));
            is_serving && (is_hot_pot || !frame.is_ordered(FoodId::HOT_POT))
        }
        Item::SpaceGate => {
            offset = best_jump(me, errand, situation)?;
            true
        }
        Item::Glue => !has_arrived && catches_only_rivals(me, situation),
        Item::Mine | Item::Trap | Item::Bomb => {
            // A raiding bot skips food points, where its own team is the likeliest visitor.
            let draws_rivals = |cell: Cell| match layout.tile(cell) {
                Tile::FoodPoint => !situation.skill.raids,
                Tile::Stove => situation.is_rivals_stove(cell),
                _ => false,
            };
            here.neighbours().into_iter().any(draws_rivals)
                && Trap::fits(here, layout, frame.traps.iter())
        }
    };
    is_time.then_some(ChefCommand {
        walk: None,
        face: Direction::of(here.to(errand.at)),
        action: Some(Action::Use { offset }),
    })
}

/// Whether glue here would be under a rival's feet, and out of our own team's way.
fn catches_only_rivals(me: &Chef, situation: &Situation) -> bool {
    let (frame, here) = (situation.frame, me.body.cell());
    let reach = situation.rules.powers(me.talent).glue_reach;
    let near = |cells: i32| {
        frame
            .chefs
            .iter()
            .filter(move |chef| chef.id != me.id && chef.body.cell().steps_to(here) <= cells)
    };
    let mut stoves = frame.stoves.iter().filter(|stove| stove.cell.steps_to(here) <= reach + 1);
    near(reach + 1).count() > 0
        && near(reach + 2).all(|chef| chef.id.team() != situation.team)
        && stoves.all(|stove| {
            situation.user(stove.cell).is_none_or(|chef| chef.team() != situation.team)
        })
}

fn best_jump(me: &Chef, errand: Errand, situation: &Situation) -> Option<IVec2> {
    let (field, here) = (&errand.approach(situation).field, me.body.cell());
    let worst_exit =
        field[here].checked_sub(WORTHWHILE_JUMP).filter(|_| errand.deed != ErrandAction::Wait)?;
    let range = situation.rules.powers(me.talent).gate_range;
    let others = situation.frame.positions_besides(me.id);
    let is_worthwhile = |cell: &Cell| field.get(*cell).is_some_and(|&left| left <= worst_exit);
    let exits = here.square(range).filter(is_worthwhile).filter_map(|cell| {
        gate_exit(
            here,
            here.to(cell),
            me.talent,
            situation.rules,
            situation.frame.ground(situation.rules),
            others.clone(),
        )
    });
    exits.min_by_key(|&exit| field[exit]).map(|exit| here.to(exit))
}
