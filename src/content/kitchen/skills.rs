//! How well the kitchen's bots play. `assets/bots.ron` says what each number means.

use serde::Deserialize;

use crate::content::{
    Ticks,
    read::{literal::Literal, source::Source},
};

#[derive(Clone, Copy, Debug)]
pub struct Skills {
    pub easy: Skill,
    pub normal: Skill,
    pub hard: Skill,
}

#[derive(Clone, Copy, Debug)]
pub struct Skill {
    pub reaction_time: Ticks,
    pub deliberation_time: Ticks,
    pub pot_margin: Ticks,
    pub respect_time: Ticks,
    /// How many dishes a team of two bots prepares at once. `stoves` is for a team of two as well.
    pub dishes: usize,
    pub stoves: usize,
    pub spare_dishes: usize,
    pub whim_percent: u64,
    pub lays_traps: bool,
    pub raids: bool,
    pub is_alert: bool,
    pub dashes: bool,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, bound(deserialize = "'de: 'a"))]
struct BotsFile<'a> {
    #[serde(rename = "format")]
    _format: Literal<'a>,
    easy: SkillFields<'a>,
    normal: SkillFields<'a>,
    hard: SkillFields<'a>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, bound(deserialize = "'de: 'a"))]
struct SkillFields<'a> {
    reaction_seconds: Literal<'a>,
    deliberation_seconds: Literal<'a>,
    pot_margin_seconds: Literal<'a>,
    respect_seconds: Literal<'a>,
    dishes: Literal<'a>,
    stoves: Literal<'a>,
    spare_dishes: Literal<'a>,
    whim_percent: Literal<'a>,
    lays_traps: Literal<'a>,
    raids: Literal<'a>,
    alert: Literal<'a>,
    dashes: Literal<'a>,
}

pub(crate) fn read(source: &Source) -> Option<Skills> {
    let file: BotsFile = source.parse()?;
    let resolve = |fields: SkillFields| Skill {
        reaction_time: source.seconds(fields.reaction_seconds, 0.0),
        deliberation_time: source.seconds(fields.deliberation_seconds, 0.0),
        pot_margin: source.seconds(fields.pot_margin_seconds, 0.0),
        respect_time: source.seconds(fields.respect_seconds, 1.0),
        dishes: source.count(fields.dishes, 1..=12) as usize,
        stoves: source.count(fields.stoves, 1..=12) as usize,
        spare_dishes: source.count(fields.spare_dishes, 0..=20) as usize,
        whim_percent: source.count(fields.whim_percent, 0..=99).into(),
        lays_traps: source.switch(fields.lays_traps),
        raids: source.switch(fields.raids),
        is_alert: source.switch(fields.alert),
        dashes: source.switch(fields.dashes),
    };
    Some(Skills {
        easy: resolve(file.easy),
        normal: resolve(file.normal),
        hard: resolve(file.hard),
    })
}
