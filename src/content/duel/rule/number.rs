//! A rule's value: `5`, `-3`, `+20%`, `12,5 %`.

use serde::{Deserialize, Serialize};

use winnow::{
    Parser,
    ascii::{digit0, space0},
    combinator::{delimited, opt, preceded, repeat},
    error::EmptyError,
    token::{one_of, take_while},
};

use crate::content::{
    plain_signs,
    read::{fault::excerpt, limits::MAX_NUMBER},
};

/// A flat amount or a percentage, held exactly.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Value {
    pub thousandths: i64,
    pub is_percent: bool,
}

impl Value {
    /// One, in thousandths.
    pub const ONE: i64 = 1000;

    pub const fn flat(amount: i32) -> Self {
        Self { thousandths: amount as i64 * Self::ONE, is_percent: false }
    }

    pub const fn times(self, factor: i32) -> Self {
        Self { thousandths: self.thousandths.saturating_mul(factor as i64), ..self }
    }

    pub fn number(self) -> f64 {
        self.thousandths as f64 / Self::ONE as f64
    }

    /// This value as a flat amount. A percentage is taken of `whole`.
    pub fn of(self, whole: i32) -> Self {
        let share = self.thousandths.saturating_mul(whole.into()) / 100;
        Self {
            thousandths: if self.is_percent { share } else { self.thousandths },
            is_percent: false,
        }
    }

    pub fn parse(text: &str) -> Result<Self, String> {
        let plain = plain_signs(text);
        let shown = excerpt(text.trim());
        let digits = digits.parse(&plain).ok().filter(Digits::is_number);
        let digits =
            digits.ok_or_else(|| format!("`{shown}` is not a number such as 5, -3 or +20%"))?;
        let (mark, decimals) = digits.fraction.unwrap_or(('.', ""));
        if mark == ',' && decimals.len() == 3 && !digits.leading.trim_start_matches('0').is_empty()
        {
            return Err(format!(
                "`{shown}` is ambiguous: write thousands without the comma, or decimals with a point"
            ));
        }
        let decimals = decimals.trim_end_matches('0');
        if decimals.len() > 3 {
            return Err(format!("`{shown}` has more than three decimals"));
        }
        let size = format!("{}{}{decimals:0<3}", digits.leading, digits.groups.concat())
            .parse::<i64>()
            .ok();
        let size = size.filter(|&size| size <= i64::from(MAX_NUMBER) * Self::ONE);
        let size =
            size.ok_or_else(|| format!("a number is within ±{MAX_NUMBER}; found {shown}"))?;
        Ok(Self {
            thousandths: if digits.sign == Some('-') { -size } else { size },
            is_percent: digits.is_percent,
        })
    }
}

struct Digits<'a> {
    sign: Option<char>,
    leading: &'a str,
    /// The later groups of three digits, as in `1 000`.
    groups: Vec<&'a str>,
    fraction: Option<(char, &'a str)>,
    is_percent: bool,
}

impl Digits<'_> {
    fn is_number(&self) -> bool {
        let has_digits =
            self.fraction.map_or(!self.leading.is_empty(), |(_, decimals)| !decimals.is_empty());
        has_digits && (self.groups.is_empty() || (1..=3).contains(&self.leading.len()))
    }
}

fn digits<'a>(input: &mut &'a str) -> Result<Digits<'a>, EmptyError> {
    let group = preceded(one_of([' ', '_']), take_while(3, '0'..='9'));
    let (sign, leading, groups, fraction, percent) = (
        delimited(space0, opt(one_of(['+', '-'])), space0),
        digit0,
        repeat(0.., group),
        opt((one_of(['.', ',']), digit0)),
        delimited(space0, opt('%'), space0),
    )
        .parse_next(input)?;
    Ok(Digits { sign, leading, groups, fraction, is_percent: percent.is_some() })
}
