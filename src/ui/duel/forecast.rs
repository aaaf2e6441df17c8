//! What a move would cost and do, or why it is not allowed, in words for the table and for phones.

use bevy_egui::egui::Color32;

use super::face::cost_text;
use crate::{
    content::{
        Text,
        duel::{Cost, EffectKind, Resource, Spell, Value, Wording},
    },
    sim::duel::{Blow, Duel, Event, Fighter, HealthForecast, Mark, Preview, Refusal, Side, Threat},
    view::palette::{self, GOLD, LABEL},
};

pub(in crate::ui) fn reason(text: &Text, side: &Side, refusal: Refusal) -> String {
    let (needed, have) = match refusal {
        Refusal::Motivation { needed } => (needed, side.motivation),
        Refusal::Charisma { needed } => (needed, side.charisma),
        _ => (0, 0),
    };
    text.format(
        &format!("refusal-{}", refusal.name()),
        [("needed", needed.into()), ("have", have.into())],
    )
}

/// What `fighter` must pay for its spell of this `number`.
pub(in crate::ui) fn spell_cost(duel: &Duel, fighter: &Fighter, number: usize) -> String {
    let set = duel.set();
    match (set[set[fighter.card].spells[number]].cost, duel.spell_cost(fighter, number).total()) {
        (Cost::X, 0) => cost_text(Cost::X),
        (Cost::X, more) => format!("{}+{more}", cost_text(Cost::X)),
        (_, cost) => cost.to_string(),
    }
}

/// What the character `caster` could do in its next turn, with a sentence for each spell.
pub(in crate::ui) fn threat(
    wording: Wording,
    duel: &Duel,
    threats: &[Threat],
    caster: &Fighter,
) -> String {
    let text = wording.text;
    let name = |blow: &Blow| match blow.mark {
        Mark::Fighter(piece) => duel.fighter(piece).map(|fighter| wording.card(fighter.card)),
        Mark::Base(_) => Some(text.get("aim-own-base")),
    };
    let sentences = threats.iter().filter(|threat| threat.caster == caster.piece).map(|threat| {
        let spell = ("spell", wording.spell(threat.spell, caster.card).into());
        match threat.blows.iter().map(|blow| blow.damage).max() {
            Some(damage) => {
                let whom = wording.list("list-commas", threat.blows.iter().filter_map(name));
                text.format(
                    "threat-blow",
                    [spell, ("damage", damage.into()), ("whom", whom.into())],
                )
            }
            None => text
                .format("threat-other", [spell, ("text", wording.spell_text(threat.spell).into())]),
        }
    });
    Some(wording.paragraph(sentences))
        .filter(|all| !all.is_empty())
        .unwrap_or(text.get("threat-none"))
}

/// The spell with the damage that `fighter` gives it, and how much that exceeds the printed damage.
pub(in crate::ui) fn boosted(duel: &Duel, fighter: &Fighter, printed: &Spell) -> (Spell, i64) {
    let (mut spell, mut boost) = (printed.clone(), 0);
    for effect in spell.effects.iter_mut().filter(|effect| !effect.is_per_x) {
        if let EffectKind::Damage(value @ Value { is_percent: false, .. }) = &mut effect.deed {
            let real =
                Value::flat(duel.damage(*value, fighter.piece.owner, Some(fighter), None).total());
            boost += real.thousandths - value.thousandths;
            *value = real;
        }
    }
    (spell, boost)
}

/// What may happen to one character or base, each with its colour.
pub(in crate::ui) fn labels(
    wording: Wording,
    preview: &Preview,
    mark: Mark,
) -> Vec<(String, Color32)> {
    let outlooks = preview.outlooks.iter().filter(|outlook| outlook.mark == mark);
    let others = preview.events.iter().filter(|(event, _)| event.mark() == Some(mark));
    let others = others.filter_map(|(event, odds)| {
        Some((with_odds(wording.text, remark(wording, event)?, *odds), LABEL))
    });
    outlooks.flat_map(|outlook| outcomes(wording.text, outlook)).chain(others).collect()
}

/// One label for each outcome, or one for their whole range if there are more than two.
fn outcomes(text: &Text, outlook: &HealthForecast) -> Vec<(String, Color32)> {
    let label = |lowest: i32, highest: i32, odds: f64| {
        let id = if lowest != highest {
            "preview-range"
        } else if lowest == 0 {
            "preview-falls"
        } else {
            "preview-health"
        };
        let change = text.format(
            id,
            [
                ("before", outlook.before.into()),
                ("after", lowest.into()),
                ("highest", highest.into()),
            ],
        );
        (
            with_odds(text, change, odds),
            if lowest > outlook.before { palette::PASTELS[4] } else { GOLD },
        )
    };
    match outlook.after[..] {
        [(lowest, _), _, .., (highest, _)] => {
            vec![label(lowest, highest, outlook.after.iter().map(|(_, odds)| odds).sum())]
        }
        _ => outlook.after.iter().map(|&(health, odds)| label(health, health, odds)).collect(),
    }
}

pub(super) fn with_odds(text: &Text, what: String, probability: f64) -> String {
    if probability > 0.9999 {
        return what;
    }
    let odds = (100.0 * probability).round().clamp(1.0, 99.0);
    text.format("choice", [("phrase", what.into()), ("odds", odds.into())])
}

/// A word or two for what an event does, to float over whatever it happens to.
pub(super) fn remark(wording: Wording, event: &Event) -> Option<String> {
    let text = wording.text;
    let added = |what: String| text.format("remark-added", [("what", what.into())]);
    Some(match *event {
        Event::Missed { .. } => text.get("remark-missed"),
        Event::Resisted { .. } => text.get("remark-resisted"),
        Event::Disarmed { .. } => text.get("remark-disarmed"),
        Event::Overflowed(_) => text.get("remark-overflowed"),
        Event::Afflicted { alteration, .. } => added(wording.alteration(alteration)),
        Event::Tagged { tag, .. } => added(wording.tag(tag)),
        Event::Gained { resource, by, .. } => {
            let id = if resource == Resource::Charisma {
                "remark-charisma"
            } else {
                "remark-motivation"
            };
            text.format(id, [("change", wording.change(Value::flat(by)).into())])
        }
        _ => return None,
    })
}
