//! Spells, triggers and alterations in words.

use super::{Wording, way};
use crate::content::{
    Keyword,
    duel::{
        Aim, AlterationEffect, AlterationId, Effect, EffectKind, Kind, Pick, Resource, Spell,
        SpellId, Team, Trigger, Value,
    },
};

impl Wording<'_> {
    pub fn spell_text(&self, id: SpellId) -> String {
        self.describe(&self.set[id])
    }

    /// The text of a spell that may differ from the set's, such as one whose damage is boosted.
    pub fn describe(&self, spell: &Spell) -> String {
        self.paragraph(self.phrases(spell).iter().map(|phrase| self.sentence(phrase)))
    }

    /// The text for a spell's once-a-turn limit, and for a range that its own text does not give.
    pub fn spell_limits(&self, id: SpellId) -> Vec<String> {
        let spell = &self.set[id];
        let range = match (*spell.range.start(), *spell.range.end()) {
            _ if spell.needs_target && spell.reach(spell.aim).is_some() => None,
            (0, u32::MAX) => None,
            (nearest, u32::MAX) => {
                Some(self.text.format("range-from", [("nearest", nearest.into())]))
            }
            (0, furthest) => Some(self.text.format("range-up-to", [("furthest", furthest.into())])),
            (nearest, furthest) => Some(self.text.format(
                "range-between",
                [("nearest", nearest.into()), ("furthest", furthest.into())],
            )),
        };
        range
            .into_iter()
            .chain(spell.is_once_a_turn.then(|| self.text.get("once-a-turn")))
            .collect()
    }

    pub fn trigger(&self, trigger: Trigger, holder: Kind) -> String {
        let phrases = self.list("list-and", self.phrases(&self.set[trigger.spell]).into_iter());
        let id = format!("when-{}", trigger.moment.name());
        self.sentence(
            &self.text.format(&id, [("holder", holder.name().into()), ("phrase", phrases.into())]),
        )
    }

    /// One phrase for each effect, or for each run of equal ones. Only the first to land on the
    /// spell's targets says who they are.
    fn phrases(&self, spell: &Spell) -> Vec<String> {
        let mut unsaid = Some(spell.aim);
        let phrase = |run: &[Effect]| {
            let shared = if run[0].shares_targets() { unsaid.take() } else { None };
            let values = [
                ("phrase", self.effect(&run[0], shared, spell).into()),
                ("times", run.len().into()),
            ];
            self.text.format("deed-times", values)
        };
        spell
            .effects
            .chunk_by(|a, b| a == b && !matches!(a.deed, EffectKind::Multiply(_)))
            .map(phrase)
            .collect()
    }

    fn effect(&self, effect: &Effect, shared: Option<Aim>, spell: &Spell) -> String {
        let mut phrase = self.deed(effect, effect.aim.or(shared), spell);
        if effect.chance < 100 {
            phrase = self.text.format(
                "rule-if",
                [("phrase", phrase.into()), ("condition", self.odds(effect.chance).into())],
            );
        }
        self.on_condition(phrase, effect.guard.as_ref().map(|guard| &guard.written))
    }

    fn deed(&self, effect: &Effect, aim: Option<Aim>, spell: &Spell) -> String {
        let amount = |value: Value| match effect.is_per_x {
            true => self.text.format("amount-per-x", [("amount", self.amount(value).into())]),
            false => self.amount(value),
        };
        let (id, what) = match effect.deed {
            EffectKind::Damage(value) if value.is_percent => ("deed-damage-share", amount(value)),
            EffectKind::Damage(value) => ("deed-damage", amount(value)),
            EffectKind::Heal(value) => ("deed-heal", amount(value)),
            EffectKind::Draw(1) if !effect.is_per_x => ("deed-draw-one", String::new()),
            EffectKind::Draw(count) => ("deed-draw", amount(Value::flat(count))),
            EffectKind::Gain(Resource::Motivation, value) => {
                ("deed-gain-motivation", amount(value))
            }
            EffectKind::Gain(Resource::Charisma, value) => ("deed-gain-charisma", amount(value)),
            EffectKind::Drain(Resource::Motivation, value) => {
                ("deed-drain-motivation", amount(value))
            }
            EffectKind::Drain(Resource::Charisma, value) => ("deed-drain-charisma", amount(value)),
            EffectKind::AddTag(tag) => ("deed-add-tag", self.tag(tag)),
            EffectKind::Apply(alteration) => ("deed-apply", self.alteration(alteration)),
            EffectKind::Multiply(value) if value.number() == 100.0 => {
                ("deed-double", String::new())
            }
            EffectKind::Multiply(value) => ("deed-multiply", self.change(value)),
            EffectKind::DisableAttack(turns) => {
                ("deed-disarm", self.text.format("turns", [("turns", turns.into())]))
            }
            EffectKind::ChangePlace(None) => ("deed-change-place", String::new()),
            EffectKind::ChangePlace(Some(place)) => ("deed-go-to", self.card(place)),
            EffectKind::OneOf(ref choices) => return self.choices(choices, aim, spell),
        };
        // Damage goes to a random rival unless a card says otherwise.
        let is_usual =
            id == "deed-damage" && aim == Some(Aim { pick: Pick::Random(Team::Rivals), tag: None });
        let (reach, whom) = match aim.map(|aim| (aim, spell.reach(aim))) {
            Some((_, Some(reach))) => (reach.name(), self.text.title("aim", reach.name())),
            Some((aim, _)) if aim.pick == Pick::Caster => ("self", self.aim(aim)),
            Some((aim, _)) if !is_usual => ("other", self.aim(aim)),
            _ => ("none", "none".to_owned()),
        };
        self.text
            .format(id, [("what", what.into()), ("whom", whom.into()), ("reach", reach.into())])
    }

    fn choices(&self, choices: &[(u32, Effect)], aim: Option<Aim>, spell: &Spell) -> String {
        let total: f64 = choices.iter().map(|&(weight, _)| f64::from(weight)).sum();
        let phrases = choices.iter().map(|(weight, choice)| {
            let odds = (100.0 * f64::from(*weight) / total).round();
            self.text.format(
                "choice",
                [("phrase", self.effect(choice, aim, spell).into()), ("odds", odds.into())],
            )
        });
        self.list("list-or", phrases)
    }

    fn aim(&self, aim: Aim) -> String {
        let id = match aim.pick {
            Pick::Random(_) => "aim-random",
            Pick::Chosen(_) => "aim-chosen",
            Pick::Weakest(_) => "aim-weakest",
            Pick::All(_) => "aim-all",
            Pick::Caster => "aim-self",
            Pick::Attacker => "aim-attacker",
            Pick::OwnBase => "aim-own-base",
        };
        let team = match aim.pick.team() {
            Some(Team::Rivals) => "rivals",
            Some(Team::Allies) => "allies",
            Some(Team::Both) | None => "both",
        };
        let whom = self.text.format(id, [("team", team.into())]);
        match aim.tag {
            Some(tag) => self
                .text
                .format("aim-tagged", [("whom", whom.into()), ("tag", self.tag(tag).into())]),
            None => whom,
        }
    }

    /// An alteration's text: what one stack does, for how long, and whether it stacks or is unique.
    pub fn alteration_text(&self, id: AlterationId) -> String {
        let alteration = &self.set[id];
        let symptoms = alteration.symptoms.iter().map(|&symptom| {
            let (id, value) = match symptom {
                AlterationEffect::DamageOverTime(value) => ("symptom-damage", value),
                AlterationEffect::HealOverTime(value) => ("symptom-heal", value),
                AlterationEffect::DamageDealt(value) => ("symptom-deals", value),
                AlterationEffect::DamageTaken(value) => ("symptom-takes", value),
                AlterationEffect::Motivation(value) => ("symptom-motivates", value),
                AlterationEffect::Shield(strength) => ("symptom-shield", Value::flat(strength)),
                AlterationEffect::Miss(percent) => ("symptom-miss", Value::flat(percent)),
                AlterationEffect::Stun => ("symptom-stun", Value::flat(0)),
            };
            let values = [
                ("what", self.amount(value).into()),
                ("way", way(value.thousandths).into()),
                ("odds", value.number().into()),
            ];
            self.text.format(id, values)
        });
        let duration = alteration
            .duration
            .map(|turns| self.text.format("lasts-turns", [("turns", turns.into())]));
        let notes = [
            (alteration.is_stackable, "alteration-stacks"),
            (alteration.is_unique, "alteration-is-unique"),
        ];
        let notes = notes.into_iter().filter(|note| note.0).map(|note| self.text.get(note.1));
        self.paragraph(symptoms.chain(duration).chain(notes))
    }
}
