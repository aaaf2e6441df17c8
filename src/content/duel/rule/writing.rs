//! Writes a rule back as text, and changes one part of it so that the whole still parses.

use std::fmt::{self, Display, Formatter};

use super::{Comparison, Condition, EffectWord, Name, Operand, Rule, Subject, Target, Value};
use crate::content::{Keyword, schema::Wanted};

impl Display for Value {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        let sign = if f.sign_plus() && self.thousandths > 0 { "+" } else { "" };
        write!(f, "{sign}{}{}", self.number(), if self.is_percent { "%" } else { "" })
    }
}

/// Writes the condition without the `IF(…)` around it.
impl Display for Condition {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        write!(f, "{},{},", self.subject.name(), self.comparison.name())?;
        match &self.operand {
            Operand::Number(number) => write!(f, "{number}"),
            Operand::Name(name) => f.write_str(&name.text),
        }
    }
}

impl Display for Rule {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        let alteration = self.alteration.as_ref().map(|name| name.text.as_str());
        let effect = match self.qualifier.map(Keyword::name).or(alteration) {
            Some(detail) => format!("{}({detail})", self.effect.name()),
            None => self.effect.name().to_owned(),
        };
        if self.head.wraps() {
            let tags: String = self.synergy.iter().map(|tag| format!(",{}", tag.text)).collect();
            write!(f, "{}({effect}{tags})", self.head.name())?;
        } else {
            f.write_str(&effect)?;
        }
        write!(f, ":{}", self.target.word().name())?;
        if let Some(tag) = self.target.tag() {
            write!(f, "({})", tag.text)?;
        }
        match self.effect {
            EffectWord::ApplyAlteration => write!(f, ":{}:{}", self.value, self.description)?,
            _ => write!(f, ":{:+}:{}", self.value, self.description)?,
        }
        self.condition.iter().try_for_each(|condition| write!(f, ":IF({condition})"))
    }
}

impl Name {
    pub fn new(text: String) -> Self {
        Self { text, at: 0 }
    }
}

impl Subject {
    /// The kind of name that this subject is compared with. `None` if it takes a number.
    pub fn wanted(self) -> Option<Wanted> {
        match self {
            Self::HasTag => Some(Wanted::Tag),
            Self::HasAlteration => Some(Wanted::Alteration),
            Self::ActiveLieu => Some(Wanted::Place),
            _ => None,
        }
    }
}

impl Condition {
    /// A default condition about `subject`, for an editor to start from.
    pub fn about(subject: Subject, name_of: impl Fn(Wanted) -> String) -> Self {
        let (comparison, operand) = match subject.wanted() {
            Some(wanted) => (Comparison::Equal, Operand::Name(Name::new(name_of(wanted)))),
            None => (Comparison::Less, Operand::Number(Value::flat(50))),
        };
        Self { subject, comparison, operand }
    }

    pub fn name_mut(&mut self) -> Option<(Wanted, &mut Name)> {
        match &mut self.operand {
            Operand::Name(name) => Some((self.subject.wanted()?, name)),
            Operand::Number(_) => None,
        }
    }
}

impl Rule {
    /// Every tag, alteration and place that the rule names.
    pub fn names_mut(&mut self) -> impl Iterator<Item = (Wanted, &mut Name)> {
        let target = if let Target::Tagged(tag) = &mut self.target { Some(tag) } else { None };
        let tags = self.synergy.iter_mut().chain(target).map(|tag| (Wanted::Tag, tag));
        tags.chain(self.alteration.iter_mut().map(|name| (Wanted::Alteration, name)))
            .chain(self.condition.iter_mut().filter_map(Condition::name_mut))
    }

    /// Sets the rule's effect, which must not be `conditionalEffect` or `synergyEffect`.
    pub fn set_effect(&mut self, effect: EffectWord, name_of: impl Fn(Wanted) -> String) {
        (self.effect, self.qualifier, self.alteration) = (effect, None, None);
        if !self.head.wraps() {
            self.head = effect;
        }
        if effect == EffectWord::ApplyAlteration {
            (self.alteration, self.value) =
                (Some(Name::new(name_of(Wanted::Alteration))), Value::flat(0));
        }
    }

    pub fn set_condition(&mut self, condition: Option<Condition>) {
        if condition.is_none() && self.head == EffectWord::ConditionalEffect {
            self.head = self.effect;
        }
        self.condition = condition;
    }

    /// Sets the synergy's tags. With none, the rule is not a synergy and its value counts once.
    pub fn set_synergy(&mut self, tags: Vec<Name>) {
        self.head = if tags.is_empty() { self.effect } else { EffectWord::SynergyEffect };
        self.synergy = tags;
    }
}
