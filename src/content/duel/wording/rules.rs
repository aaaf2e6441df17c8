//! Rules and conditions in words.

use super::Wording;
use crate::content::{
    Keyword,
    duel::{
        Kind, Stat, Target,
        rule::{Condition, EffectWord, Name, Operand, Rule, Subject, Threshold},
    },
};

impl Stat {
    /// The stat's part of a Fluent message id, after `lever-`.
    fn id(self) -> &'static str {
        match self {
            Self::DamageDealt => "damage-dealt",
            Self::DamageTaken => "damage-taken",
            Self::DamageTo => "damage-to",
            Self::HealthEachTurn => "health",
            Self::MaxHealth => "max-health",
            Self::CharismaGain => "charisma",
            Self::CharismaCost => "charisma-cost",
            Self::CharismaCap => "charisma-cap",
            Self::MotivationEachTurn => "motivation",
            Self::MotivationCost => "motivation-cost",
            Self::ApplyAlteration => "alteration",
            Self::DisableAttack => "disable-attack",
        }
    }

    fn is_about_players(self) -> bool {
        use Stat::*;
        matches!(
            self,
            CharismaGain | CharismaCost | CharismaCap | MotivationEachTurn | MotivationCost
        )
    }
}

impl Wording<'_> {
    /// A rule as one sentence.
    /// Whom it reaches depends on the kind of its `holder`; `None` assumes a character.
    pub fn rule(&self, rule: &Rule, holder: Option<Kind>) -> String {
        let stat = rule.stat();
        let whom = self.reached(rule, holder.unwrap_or(Kind::Character));
        let alteration = rule
            .alteration
            .as_ref()
            .map_or_else(|| self.text.get("some-alteration"), |name| self.alteration_called(name));
        let mut phrase = self.text.format(
            &format!("lever-{}", stat.id()),
            [
                ("change", self.change(rule.change()).into()),
                ("form", if rule.value.is_percent { "percent" } else { "flat" }.into()),
                ("turns", rule.value.number().into()),
                ("alteration", alteration.into()),
                ("whom", whom.clone().unwrap_or_default().into()),
            ],
        );
        if rule.head == EffectWord::SynergyEffect {
            let tags = match rule.synergy.is_empty() {
                true => self.text.get("some-tag"),
                false => {
                    self.list("list-or", rule.synergy.iter().map(|tag| self.tag_called(&tag.text)))
                }
            };
            phrase = self
                .text
                .format("rule-synergy", [("phrase", phrase.into()), ("tags", tags.into())]);
        }
        if let Some(whom) = whom.filter(|_| stat != Stat::DamageTo) {
            phrase =
                self.text.format("rule-for", [("phrase", phrase.into()), ("whom", whom.into())]);
        }
        self.sentence(&self.on_condition(phrase, rule.condition.as_ref()))
    }

    /// What the rule's effect means, whatever its numbers.
    pub fn stat_meaning(&self, rule: &Rule) -> String {
        self.text.get(&format!("lever-{}-meaning", rule.stat().id()))
    }

    pub fn target_meaning(&self, rule: &Rule) -> String {
        let tag = rule.target.tag().map(|tag| self.tag_called(&tag.text)).unwrap_or_default();
        let about = if rule.stat().is_about_players() { "players" } else { "characters" };
        self.text.format(
            &format!("target-{}-meaning", rule.target.word().name()),
            [("tag", tag.into()), ("about", about.into())],
        )
    }

    /// Whom a rule reaches, in words. `None` if that goes without saying.
    fn reached(&self, rule: &Rule, holder: Kind) -> Option<String> {
        let is_about_players = rule.stat().is_about_players();
        let id = match &rule.target {
            Target::Tagged(tag) => return Some(self.tag_called(&tag.text)),
            target if holder == Kind::Place || *target == Target::All => {
                if is_about_players {
                    "whom-both-players"
                } else {
                    "whom-everyone"
                }
            }
            Target::Holder | Target::OwnTeam if is_about_players => return None,
            Target::Holder if holder == Kind::Character => return None,
            Target::Holder | Target::OwnTeam => "whom-allies",
            _ if is_about_players => "whom-rival-player",
            Target::Opponent if holder == Kind::Character => "whom-facing-rival",
            _ => "whom-rivals",
        };
        Some(self.text.get(id))
    }

    pub(super) fn on_condition(&self, phrase: String, condition: Option<&Condition>) -> String {
        let Some(condition) = condition else { return phrase };
        self.text.format(
            "rule-if",
            [("phrase", phrase.into()), ("condition", self.condition(condition).into())],
        )
    }

    pub fn condition(&self, condition: &Condition) -> String {
        let value = match (&condition.operand, condition.subject) {
            (&Operand::Number(number), Subject::Chance) => {
                return self.odds(Threshold(condition.comparison, number).odds());
            }
            (Operand::Number(number), _) => number.number().to_string(),
            (Operand::Name(name), Subject::HasTag) => self.tag_called(&name.text),
            (Operand::Name(name), Subject::HasAlteration) => self.alteration_called(name),
            (Operand::Name(name), _) => self
                .set
                .known_card(&name.text)
                .map_or_else(|| name.text.clone(), |place| self.card(place)),
        };
        let id = format!("if-{}", condition.subject.name());
        self.text.format(
            &id,
            [("comparison", condition.comparison.name().into()), ("value", value.into())],
        )
    }

    pub(super) fn odds(&self, percent: u8) -> String {
        self.text.format("if-chance", [("odds", percent.into())])
    }

    fn alteration_called(&self, name: &Name) -> String {
        self.set.alteration(&name.text).map_or_else(|_| name.text.clone(), |id| self.alteration(id))
    }
}
