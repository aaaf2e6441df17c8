//! `circenses rule`

use std::{fmt, io};

use ariadne::{CharSet, Config, Label, LabelAttach, ReportKind, Source};
use serde::Serialize;
use serde_json::json;

use super::{Failure, Output};
use crate::content::{
    DataFolder, Keyword, Library,
    duel::{
        Value, Wording,
        rule::{Condition, Operand, Rule, RuleError, Subject, Threshold},
    },
};

#[derive(Serialize)]
struct Report<'a> {
    effect: &'static str,
    /// The effect inside a `conditionalEffect` or a `synergyEffect`.
    inner_effect: Option<&'static str>,
    qualifier: Option<&'static str>,
    alteration: Option<&'a str>,
    synergy_tags: Vec<&'a str>,
    target: &'static str,
    tag: Option<&'a str>,
    value: serde_json::Value,
    percent: bool,
    description: &'a str,
    condition: Option<serde_json::Value>,
    /// The odds in percent, if the condition is `chance`.
    odds: Option<u8>,
    explanation: String,
    #[serde(skip)]
    parts: Vec<(&'static str, String)>,
}

pub(super) fn run(folder: &DataFolder, text: &str, output: Output) -> Result<(), Failure> {
    match Rule::parse(text) {
        Ok(mut rule) => {
            let content = Library::open(folder).content;
            content.cards.complete(&mut rule);
            Ok(output.print(&Report::new(&rule, content.wording()))?)
        }
        Err(error) => {
            if output.json {
                let fault =
                    json!({"line": 1, "column": error.span.start + 1, "message": error.message});
                output.print(&json!({"errors": [fault]}))?;
            }
            point_at(&error, text)?;
            Err(Failure::Rule(error))
        }
    }
}

fn point_at(error: &RuleError, text: &str) -> io::Result<()> {
    // One line, with nothing that a terminal would obey, and room for carets past its end.
    let line: String =
        text.chars().map(|c| if c.is_control() { ' ' } else { c }).chain([' '; 2]).collect();
    // The last column under a span is the stem of its label, so a caret needs two.
    let span = ("rule", error.span.start..error.span.end.max(error.span.start + 2));
    ariadne::Report::build(ReportKind::Error, span.clone())
        .with_config(
            Config::new()
                .with_color(false)
                .with_char_set(CharSet::Ascii)
                .with_label_attach(LabelAttach::End),
        )
        .with_message("this is not a rule")
        .with_label(Label::new(span).with_message("here"))
        .finish()
        .eprint(("rule", Source::from(line)))
}

impl<'a> Report<'a> {
    fn new(rule: &'a Rule, wording: Wording) -> Self {
        let condition = rule.condition.as_ref();
        let mut parts = vec![
            ("effect", format!("{}: {}", rule.effect.name(), wording.stat_meaning(rule))),
            ("target", format!("{}: {}", rule.target.word().name(), wording.target_meaning(rule))),
            (
                "value",
                if rule.value.thousandths == 0 {
                    wording.amount(rule.value)
                } else {
                    wording.change(rule.value)
                },
            ),
            ("description", rule.description.clone()),
        ];
        parts.extend(condition.map(|condition| {
            ("condition", format!("{}: {}", condition.subject.name(), wording.condition(condition)))
        }));
        Self {
            effect: rule.head.name(),
            inner_effect: (rule.effect != rule.head).then(|| rule.effect.name()),
            qualifier: rule.qualifier.map(Keyword::name),
            alteration: rule.alteration.as_ref().map(|name| &*name.text),
            synergy_tags: rule.synergy.iter().map(|name| &*name.text).collect(),
            target: rule.target.word().name(),
            tag: rule.target.tag().map(|name| &*name.text),
            value: number(rule.value),
            percent: rule.value.is_percent,
            description: &rule.description,
            condition: condition.map(|Condition { subject, comparison, operand }| {
                let value = match operand {
                    Operand::Number(value) => number(*value),
                    Operand::Name(name) => json!(name.text),
                };
                json!({"type": subject.name(), "comparison": comparison.name(), "value": value})
            }),
            odds: condition.and_then(|condition| match (condition.subject, &condition.operand) {
                (Subject::Chance, &Operand::Number(value)) => {
                    Some(Threshold(condition.comparison, value).odds())
                }
                _ => None,
            }),
            explanation: wording.rule(rule, None),
            parts,
        }
    }
}

/// The value as a JSON number, with no decimal point if it is whole.
fn number(value: Value) -> serde_json::Value {
    if value.thousandths % Value::ONE == 0 {
        json!(value.thousandths / Value::ONE)
    } else {
        json!(value.number())
    }
}

impl fmt::Display for Report<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        writeln!(f, "{}", self.explanation)?;
        self.parts.iter().try_for_each(|(part, meaning)| write!(f, "\n{part:<12} {meaning}"))
    }
}
