//! What each item and talent does, in words, with the numbers that are in force.

use crate::content::{CELL, Content, Item, Length, Ratio, TICKS_PER_SECOND, Talent, Ticks};

fn cells(length: Length) -> f64 {
    (f64::from(length) / f64::from(CELL) * 100.0).round() / 100.0
}

fn speed(per_tick: Length) -> f64 {
    cells(per_tick * TICKS_PER_SECOND as Length)
}

fn seconds(ticks: Ticks) -> f64 {
    (f64::from(ticks) / f64::from(TICKS_PER_SECOND) * 10.0).round() / 10.0
}

fn percent_more(ratio: Ratio) -> f64 {
    ((ratio.factor() - 1.0) * 100.0).round()
}

/// Each message may use `$plain` and `$technician`, and `$amount` for what is the same for both.
pub(super) fn item(content: &Content, item: Item) -> String {
    let items = &content.items;
    let (graded, amount) = match item {
        Item::TigerShoes => (Some(items.shoes_speed.map(speed)), 0.0),
        Item::SpeedBuff => (Some(items.speed_buff_time.map(seconds)), speed(items.speed_buff)),
        Item::StrengthBuff => {
            (Some(items.strength_buff_time.map(seconds)), cells(items.strength_buff))
        }
        Item::Telescope => (Some(items.telescope_sight.map(f64::from)), 0.0),
        Item::Condiment => (None, percent_more(items.condiment_bonus)),
        Item::Fertilizer => (None, items.fertilizer_rate.factor()),
        Item::Breastplate => (None, 0.0),
        Item::SpaceGate => (Some(items.gate_range.map(f64::from)), 0.0),
        Item::Glue => {
            (Some(items.glue_reach.map(|reach| f64::from(2 * reach + 1))), seconds(items.glue_time))
        }
        Item::Mine => (Some(items.mine_points.map(f64::from)), 0.0),
        Item::Trap => (Some(items.trap_stun.map(seconds)), 0.0),
        Item::Bomb => (Some(items.bomb_stun.map(seconds)), 0.0),
    };
    let (plain, technician) = graded.map_or((0.0, 0.0), |graded| (graded.plain, graded.technician));
    let values =
        [("plain", plain.into()), ("technician", technician.into()), ("amount", amount.into())];
    content.text.format(&format!("item-{}-help", item.name()), values)
}

pub(super) fn talent(content: &Content, talent: Talent) -> String {
    let talents = &content.talents;
    let amount = match talent {
        Talent::Runner => speed(talents.runner_speed),
        Talent::Strongman => cells(talents.strongman_range),
        Talent::Lucky => seconds(talents.lucky_every),
        Talent::Cook => percent_more(talents.cook_condiment_bonus),
        Talent::None | Talent::Technician => 0.0,
    };
    let values = [("amount", amount.into()), ("kinds", talents.cook_hot_pot_kinds.into())];
    content.text.format(&format!("talent-{}-help", talent.name()), values)
}
