//! Rules and conditions in words.

use super::{Wording, way};
use crate::content::{
    Keyword,
    duel::{
        Kind, Stat, Target,
        rule::{Comparison, Condition, EffectWord, Name, Operand, Rule, Subject, Threshold},
    },
};

impl Stat {
    /// The stat's part of a Fluent message id, after `rule-` or `lever-`.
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
        let (stat, change) = (rule.stat(), rule.change());
        let (mut whom, number) = self.reached(rule, holder.unwrap_or(Kind::Character));
        let (mut id, mut condition, mut odds) = (stat.id(), rule.condition.as_ref(), 100);
        // Some conditions read better as part of the sentence than after it.
        match condition.map(|own| (own.subject, own.comparison, &own.operand)) {
            Some((Subject::Chance, comparison, &Operand::Number(roll))) => {
                let is_dodge = stat == Stat::DamageTaken
                    && rule.head != EffectWord::SynergyEffect
                    && change.is_percent
                    && change.number() <= -100.0;
                if is_dodge || stat == Stat::DisableAttack {
                    (condition, odds) = (None, Threshold(comparison, roll).odds());
                    id = if is_dodge { "dodge" } else { "idle" };
                }
            }
            Some((Subject::HasTag, Comparison::Equal, Operand::Name(tag)))
                if number == "many" && !stat.is_about_players() && rule.target.tag().is_none() =>
            {
                let values = [("whom", whom.into()), ("tag", self.tag_called(&tag.text).into())];
                (whom, condition) = (self.text.format("aim-tagged", values), None);
            }
            _ => {}
        }
        let alteration = rule
            .alteration
            .as_ref()
            .map_or_else(|| self.text.get("some-alteration"), |name| self.alteration_called(name));
        let mut phrase = self.text.format(
            &format!("rule-{id}"),
            [
                ("amount", self.amount(change).into()),
                ("way", way(change.thousandths).into()),
                ("form", if change.is_percent { "percent" } else { "flat" }.into()),
                ("turns", change.number().into()),
                ("odds", odds.into()),
                ("alteration", alteration.into()),
                ("whom", whom.into()),
                ("number", number.into()),
                ("holder", holder.unwrap_or(Kind::Character).name().into()),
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
        self.sentence(&self.on_condition(phrase, condition))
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

    /// Whom a rule reaches, in words, and whether that is `one` or `many`. It is `self` if it goes without saying.
    fn reached(&self, rule: &Rule, holder: Kind) -> (String, &'static str) {
        let (stat, is_about_players) = (rule.stat(), rule.stat().is_about_players());
        let (id, number) = match &rule.target {
            Target::Tagged(tag) => {
                let id = match stat {
                    Stat::CharismaCost | Stat::MotivationCost => "whom-tagged-cards",
                    _ if is_about_players => "whom-each-tagged",
                    _ => "whom-tagged",
                };
                let whom = self.text.format(id, [("tag", self.tag_called(&tag.text).into())]);
                return (whom, if is_about_players { "tagged" } else { "many" });
            }
            target if holder == Kind::Place || *target == Target::All => {
                (if is_about_players { "whom-both-players" } else { "whom-everyone" }, "many")
            }
            Target::Holder if holder == Kind::Character && stat == Stat::MotivationCost => {
                ("whom-own-spells", "tagged")
            }
            Target::Holder | Target::OwnTeam if is_about_players => return (String::new(), "self"),
            Target::Holder if holder == Kind::Character => return (String::new(), "self"),
            Target::Holder | Target::OwnTeam => ("whom-allies", "many"),
            _ if is_about_players => ("whom-rival-player", "one"),
            Target::Opponent if holder == Kind::Character => ("whom-facing-rival", "one"),
            _ => ("whom-rivals", "many"),
        };
        (self.text.get(id), number)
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
