//! Conditions: `IF(type,comparison,value)`, or `IF:type:comparison:value`.

use std::cmp::Ordering;

use winnow::{Parser, combinator::opt, token::one_of};

use super::{
    Grammar, Name, RuleError, Value,
    scanner::{
        COMPARING, Input, Parsed, SIGNS, Word, end, expected, require, signs, spaces, take, word,
    },
};
use crate::content::{Keyword, read::keyword::keywords};

const SEPARATORS: [char; 3] = [',', ':', ';'];

keywords! {
    pub enum Subject: "condition" {
        HealthPercentage = "healthPercentage",
        CharismeAmount = "charismeAmount",
        MotivationAmount = "motivationAmount",
        HasTag = "hasTag",
        HasAlteration = "hasAlteration",
        ActiveLieu = "activeLieu",
        Chance = "chance",
    }
}

keywords! {
    pub enum Comparison: "comparison" {
        Equal = "equal" | "=" | "==",
        NotEqual = "notEqual" | "!=" | "<>" | "≠",
        Greater = "greater" | ">",
        Less = "less" | "<",
        GreaterOrEqual = "greaterOrEqual" | ">=" | "=>" | "≥",
        LessOrEqual = "lessOrEqual" | "<=" | "=<" | "≤",
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Condition {
    pub subject: Subject,
    pub comparison: Comparison,
    pub operand: Operand,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Operand {
    Number(Value),
    Name(Name),
}

/// A comparison with a number.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Threshold(pub Comparison, pub Value);

impl Threshold {
    pub fn admits(self, number: i32) -> bool {
        self.admits_fraction(number.into(), 1)
    }

    /// Compares exactly: 1 of 3 is more than 33.333%.
    pub fn admits_fraction(self, numerator: i64, denominator: i64) -> bool {
        let order = (numerator * Value::ONE).cmp(&(self.1.thousandths * denominator));
        match self.0 {
            Comparison::Equal => order == Ordering::Equal,
            Comparison::NotEqual => order != Ordering::Equal,
            Comparison::Greater => order == Ordering::Greater,
            Comparison::Less => order == Ordering::Less,
            Comparison::GreaterOrEqual => order != Ordering::Less,
            Comparison::LessOrEqual => order != Ordering::Greater,
        }
    }

    /// How many times in 100 a `chance` with this threshold holds. `equal` gives the chance itself;
    /// `less`, `greater` and the like compare with a roll from 1 to 100.
    pub fn odds(self) -> u8 {
        let comparison = match self.0 {
            Comparison::Equal => Comparison::LessOrEqual,
            Comparison::NotEqual => Comparison::Greater,
            order => order,
        };
        (1..=100).filter(|&roll| Self(comparison, self.1).admits(roll)).count() as u8
    }
}

impl Condition {
    pub fn parse(text: &str) -> Result<Self, RuleError> {
        Grammar::default().condition(text)
    }

    /// Converts a condition written in `grammar` to its equivalent in the current grammar.
    pub(super) fn read_by(mut self, grammar: Grammar) -> Self {
        if let (
            Grammar::First,
            Subject::Chance,
            Comparison::Equal | Comparison::NotEqual,
            Operand::Number(roll),
        ) = (grammar, self.subject, self.comparison, &mut self.operand)
        {
            *roll = Value::flat((roll.thousandths > 0).into());
        }
        self
    }
}

pub(super) fn alone(plain: &[char]) -> Parsed<Condition> {
    let mut input = Input::new(plain);
    let opening = opt(opening).parse_next(&mut input)?;
    rest(&mut input, opening.unwrap_or(':'))
}

/// Parses `IF`, and returns the `(` or `:` after it.
pub(super) fn opening(input: &mut Input) -> Parsed<char> {
    let (.., sign) = (spaces, one_of(['i', 'I']), one_of(['f', 'F']), spaces, one_of(['(', ':']))
        .parse_next(input)?;
    Ok(sign)
}

/// Parses everything after the [`opening`], to the end of the text.
pub(super) fn rest(input: &mut Input, opening: char) -> Parsed<Condition> {
    let as_typed =
        word(input, &[&SIGNS[..], &COMPARING].concat(), "a condition, such as `healthPercentage`")?;
    let subject = as_typed.keyword::<Subject>()?;
    // A sign needs no separators around it: `healthPercentage < 50`.
    let is_separated = take(input, &SEPARATORS)?;
    let as_typed = match opt(signs).parse_next(input)? {
        Some(signs) => take(input, &SEPARATORS).map(|_| signs)?,
        // A chance needs no comparison: `chance,30`.
        None if subject == Subject::Chance && begins_number(input) => {
            Word { text: Comparison::Equal.name().into(), span: as_typed.span }
        }
        None if is_separated => {
            let word = word(input, &SIGNS, "a comparison, such as `less`")?;
            word.keyword::<Comparison>()
                .and(require(input, &SEPARATORS, "`,` and a value to compare with"))
                .map(|()| word)?
        }
        None => return Err(expected(input, "`,` and a comparison")),
    };
    let comparison = as_typed.keyword::<Comparison>()?;
    // A comma does not end the value, since it may be a decimal comma.
    let value = word(input, &[':', '(', ')', ';'], "a value to compare with")?;
    if opening == '(' {
        require(input, &[')'], "`)`")?;
    }
    take(input, &[':', '.', ';'])?;
    end(input, "nothing after the rule's one condition")?;

    let operand = operand(subject, &value)?;
    if matches!(operand, Operand::Name(_))
        && !matches!(comparison, Comparison::Equal | Comparison::NotEqual)
    {
        return Err(as_typed.error(format!("`{}` takes `equal` or `notEqual`", subject.name())));
    }
    Ok(Condition { subject, comparison, operand })
}

fn begins_number(input: &Input) -> bool {
    input.iter().find(|&&sign| sign != ' ').is_some_and(char::is_ascii_digit)
}

fn operand(subject: Subject, word: &Word) -> Parsed<Operand> {
    let is_percentage = match subject {
        Subject::HealthPercentage | Subject::Chance => true,
        Subject::CharismeAmount | Subject::MotivationAmount => false,
        _ if word.text.contains(',') => {
            return Err(word.error(format!("`{}` takes one name", subject.name())));
        }
        Subject::HasTag => return Name::of_tag(word).map(Operand::Name),
        Subject::HasAlteration | Subject::ActiveLieu => {
            return Name::from_word(word).map(Operand::Name);
        }
    };
    let value = Value::parse(&word.text).map_err(|message| word.error(message))?;
    if is_percentage && !(0.0..=100.0).contains(&value.number()) {
        return Err(word.error(format!(
            "`{}` is compared with 0 to 100; found {}",
            subject.name(),
            word.text
        )));
    }
    if subject == Subject::Chance && value.thousandths % Value::ONE != 0 {
        return Err(
            word.error(format!("`chance` is a whole roll from 1 to 100; found {}", word.text))
        );
    }
    if value.is_percent && !is_percentage {
        return Err(word
            .error(format!("`{}` is compared with an amount, not a percentage", subject.name())));
    }
    Ok(Operand::Number(Value { is_percent: false, ..value }))
}
