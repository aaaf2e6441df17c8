//! Finds a mistyped condition in a description, where it would otherwise be taken for prose and dropped.

use std::ops::Range;

use super::{Comparison, Subject};
use crate::content::{Keyword, keyword::essence};

struct Token {
    /// As [`essence`] leaves it.
    text: String,
    span: Range<usize>,
}

/// Where `description` has something that was meant as a condition.
pub(super) fn find(description: &[char]) -> Option<Range<usize>> {
    let tokens = tokens(description);
    let start = (0..tokens.len()).find(|&at| {
        let starts_part = at == 0 || tokens[at - 1].text == ":";
        opens_condition(&tokens[at..], starts_part) || compares(&tokens[at..])
    })?;
    Some(tokens[start].span.clone())
}

/// Words, runs of comparison signs, colons and opening brackets.
fn tokens(text: &[char]) -> Vec<Token> {
    let is_letter = |c: &char| c.is_alphanumeric() || *c == '_';
    let is_comparing = |c: &char| "<>=!≤≥≠".contains(*c);
    let mut at = 0;
    let runs = text
        .chunk_by(|a, b| (is_letter(a) && is_letter(b)) || (is_comparing(a) && is_comparing(b)));
    let tokens = runs.filter_map(|run| {
        at += run.len();
        let counts = is_letter(&run[0]) || is_comparing(&run[0]) || ":([{".contains(run[0]);
        let text = essence(&run.iter().collect::<String>()).collect();
        counts.then_some(Token { text, span: at - run.len()..at })
    });
    tokens.collect()
}

fn opens_condition(tokens: &[Token], starts_part: bool) -> bool {
    let [first, rest @ ..] = tokens else { return false };
    let is_if = first.text == "if";
    let resembles_if = first.text == "si"
        || (first.text.len() > 1 && strsim::damerau_levenshtein(&first.text, "if") <= 1);
    match rest {
        [] => is_if && starts_part,
        [bracket, inside @ ..] if "([{".contains(&bracket.text) => {
            let is_call = bracket.span.start == first.span.end;
            (resembles_if && is_call)
                || ((is_if || (is_call && starts_part)) && subject(inside).is_some())
        }
        _ => is_if && starts_part && subject(rest).is_some(),
    }
}

/// Whether the tokens begin with a condition's type and a comparison.
fn compares(tokens: &[Token]) -> bool {
    let Some((subject, rest)) = subject(tokens) else { return false };
    let mut words =
        rest.iter().map(|token| &*token.text).filter(|word| !matches!(*word, ":" | "or" | "than"));
    let has_comparison = words.next().is_some_and(|word| nearest::<Comparison>(word).is_some());
    // "chance" is an everyday word too, so it takes a number as well to make it a condition.
    let is_number = |word: &str| word.starts_with(|c: char| c.is_ascii_digit());
    has_comparison
        && (subject != Subject::Chance
            || words.find(|word| *word != "equal").is_some_and(is_number))
}

/// The condition's type that the tokens begin with, typed as one word or two, and what follows it.
fn subject(tokens: &[Token]) -> Option<(Subject, &[Token])> {
    (1..=tokens.len().min(2)).find_map(|count| {
        let (words, rest) = tokens.split_at(count);
        let word: String = words.iter().map(|token| &*token.text).collect();
        // With its bracket mistyped, `IF` runs into the type.
        let ends_with = |subject: &Subject| {
            word.starts_with("if") && word.ends_with(&subject.name().to_lowercase())
        };
        Some((nearest(&word).or(Subject::ALL.iter().copied().find(ends_with))?, rest))
    })
}

/// The keyword that `word` is, give or take a slip of the finger.
fn nearest<K: Keyword>(word: &str) -> Option<K> {
    let is_near = |spelling: &&str| {
        let slips = spelling.len() / 7;
        strsim::damerau_levenshtein(word, &spelling.to_lowercase())
            <= slips.max(usize::from(spelling.len() > 3))
    };
    K::ALL.iter().copied().find(|keyword| keyword.spellings().iter().any(is_near))
}
