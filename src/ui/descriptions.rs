//! What each item and talent does, in words, with the numbers that are in force.

use crate::{
    content::{
        CELL, Content, Item, ItemPowers, Length, Preset, Ratio, TICKS_PER_SECOND, Talent, Text,
        Ticks,
    },
    sim::kitchen::Rules,
};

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

/// Describes an item. Its message may use `$plain` and `$technician`, and `$amount` for what is the
/// same for both. A speed comes as `$percent` too: how much it adds to a chef's own.
pub(super) fn item(text: &Text, rules: &Rules, item: Item) -> String {
    let items = &rules.content.items;
    let power = |powers: &ItemPowers| match item {
        Item::TigerShoes => speed(powers.shoes_speed),
        Item::SpeedBuff => seconds(powers.speed_buff_time),
        Item::StrengthBuff => seconds(powers.strength_buff_time),
        Item::Telescope => powers.telescope_sight.into(),
        Item::SpaceGate => powers.gate_range.into(),
        Item::Glue => (2 * powers.glue_reach + 1).into(),
        Item::Mine => powers.mine_points.into(),
        Item::Trap => seconds(powers.trap_stun),
        Item::Bomb => seconds(powers.bomb_stun),
        Item::Condiment | Item::Fertilizer | Item::Breastplate => 0.0,
    };
    let amount = match item {
        Item::SpeedBuff => speed(items.speed_buff),
        Item::StrengthBuff => cells(items.strength_buff),
        Item::Condiment => percent_more(items.condiment_bonus),
        Item::Fertilizer => items.fertilizer_rate.factor(),
        Item::Glue => seconds(items.glue_time),
        _ => 0.0,
    };
    let gain = if item == Item::TigerShoes { items.powers.shoes_speed } else { items.speed_buff };
    let values = [
        ("plain", power(&items.powers).into()),
        ("technician", power(&rules.talents().technician).into()),
        ("amount", amount.into()),
        ("percent", percent_of_walk(&rules.content, gain).into()),
    ];
    text.format(&format!("item-{}-help", item.name()), values)
}

fn percent_of_walk(content: &Content, speed: Length) -> f64 {
    (100.0 * f64::from(speed) / f64::from(content.tuning.chefs.speed)).round()
}

pub(super) fn talent(content: &Content, preset: Preset, talent: Talent) -> String {
    let (text, talents) = (&content.text, content.talents.of(preset));
    let amount = match talent {
        Talent::Runner => percent_of_walk(content, talents.runner_speed),
        Talent::Strongman => cells(talents.strongman_range),
        Talent::Lucky => seconds(talents.lucky_every),
        Talent::Cook => percent_more(talents.cook_condiment_bonus),
        Talent::None | Talent::Technician => 0.0,
    };
    let values = [("amount", amount.into()), ("kinds", talents.cook_hot_pot_kinds.into())];
    text.format(&format!("talent-{}-help", talent.name()), values)
}
