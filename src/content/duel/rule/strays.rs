//! Finds rule syntax that has slipped into a description, where it would be ignored as prose.

use std::ops::Range;

use super::{Comparison, EffectWord, Subject, scanner::COMPARING};
use crate::content::{Keyword, read::keyword::normalised};

/// Words for "if" that an author might write by mistake, in several languages.
const IFS: [&str; 7] = ["if", "si", "se", "when", "如果", "若", "当"];

struct Token {
    /// The token's text, reduced by [`normalised`].
    text: String,
    span: Range<usize>,
}

impl Token {
    fn is_number(&self) -> bool {
        self.text.starts_with(|c: char| c.is_ascii_digit())
    }

    fn is_bracket(&self) -> bool {
        matches!(&*self.text, "(" | "[" | "{")
    }

    fn is_separator(&self) -> bool {
        matches!(&*self.text, ":" | "," | ";")
    }
}

/// Finds the first misplaced piece of a rule in `description`, with advice for its author.
pub(super) fn find(description: &[char]) -> Option<(Range<usize>, &'static str)> {
    let tokens = tokens(description);
    (0..tokens.len()).find_map(|at| {
        let (rest, follows_colon) = (&tokens[at..], at > 0 && tokens[at - 1].text == ":");
        let is_followed_by = |signs: &[&str]| rest.get(1).is_some_and(|next| signs.contains(&&*next.text));
        let message = if at == 0 && rest[0].text == "%" && is_followed_by(&[":"]) {
            "a percentage's `%` goes before the colon"
        } else if EffectWord::recognise(&rest[0].text).is_some() && is_followed_by(&[":", "("]) {
            "this looks like a second rule, which needs a text of its own"
        } else if opens_condition(rest, at == 0 || follows_colon) || compares(rest, follows_colon) {
            "this looks like a condition, which is written `:IF(type,comparison,value)` after the description"
        } else {
            return None;
        };
        Some((rest[0].span.clone(), message))
    })
}

/// The place of what looks like a synergy's tags after a colon: a word that is nearly `SYNERGY`,
/// or a list in capitals.
pub(super) fn find_tags(description: &[char]) -> Option<(Range<usize>, &'static str)> {
    let tokens = tokens(description);
    let is_capitals =
        |token: &Token| description[token.span.clone()].iter().all(|sign| !sign.is_lowercase());
    let at = (1..tokens.len().saturating_sub(1)).find(|&at| {
        let (word, rest) = (&tokens[at], &tokens[at + 1..]);
        let is_list = rest[0].text == "," && is_capitals(word) && !word.is_number();
        tokens[at - 1].text == ":"
            && rest.iter().all(is_capitals)
            && (is_list || strsim::damerau_levenshtein(&word.text, "synergy") <= 2)
    })?;
    Some((
        tokens[at].span.clone(),
        "this looks like a synergy's tags, which are written `:SYNERGY:NIGHT,DAY` after the description",
    ))
}

/// Splits `text` into words, runs of comparison signs, separators and opening brackets.
/// A word ends where its writing system changes.
fn tokens(text: &[char]) -> Vec<Token> {
    let class = |c: &char| match c {
        _ if COMPARING.contains(c) => Some(0),
        _ if c.is_alphanumeric() || *c == '_' => Some(1 + u8::from(*c > '\u{2FFF}')),
        _ => None,
    };
    let mut at = 0;
    let tokens =
        text.chunk_by(|a, b| class(a).is_some() && class(a) == class(b)).filter_map(|run| {
            at += run.len();
            let text = normalised(&run.iter().collect::<String>()).collect();
            (class(&run[0]).is_some() || ":,;%([{".contains(run[0]))
                .then_some(Token { text, span: at - run.len()..at })
        });
    tokens.collect()
}

fn opens_condition(tokens: &[Token], starts_part: bool) -> bool {
    let [first, rest @ ..] = tokens else { return false };
    let is_if = IFS.contains(&&*first.text);
    let resembles_if =
        is_if || (first.text.len() > 1 && strsim::damerau_levenshtein(&first.text, "if") <= 1);
    // Words that end in a number after a sign: `hp < 50`, or `pv, moins, 50`.
    let is_test = |words: &[Token]| {
        let words =
            words.split_last().filter(|(last, _)| last.text == "%").map_or(words, |(_, rest)| rest);
        matches!(words, [.., sign, value] if value.is_number() && (sign.is_separator() || sign.text.starts_with(COMPARING)))
    };
    match rest {
        [] => first.text == "if" && starts_part,
        [bracket, inside @ ..] if bracket.is_bracket() => {
            let is_call = bracket.span.start == first.span.end;
            (resembles_if && is_call)
                || (is_if && is_test(inside))
                || ((is_if || (is_call && starts_part)) && subject(inside).is_some())
        }
        _ => is_if && starts_part && (subject(rest).is_some() || is_test(rest)),
    }
}

/// Whether the tokens begin with a condition's type or a comparison, used as in a condition.
fn compares(tokens: &[Token], follows_colon: bool) -> bool {
    if let [before, word, after, ..] = tokens
        && before.is_separator()
        && after.is_separator()
        && Comparison::recognise(&word.text).is_some()
    {
        return true;
    }
    let Some((subject, rest)) = subject(tokens) else { return false };
    let is_filler =
        |token: &&Token| token.is_separator() || matches!(&*token.text, "or" | "than" | "%");
    let words: Vec<&Token> = rest.iter().filter(|token| !is_filler(token)).collect();
    let has_comparison =
        words.first().is_some_and(|word| nearest::<Comparison>(&word.text).is_some());
    // "chance" is an everyday word too, so it is a condition only if a number ends it.
    match subject {
        Subject::Chance => {
            words.last().is_some_and(|last| last.is_number())
                && (has_comparison || (follows_colon && words.len() == 1))
        }
        _ => {
            has_comparison
                || rest
                    .first()
                    .is_some_and(|next| next.is_bracket() && next.span.start == tokens[0].span.end)
        }
    }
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

/// The keyword that `word` spells, allowing for a typing mistake.
fn nearest<K: Keyword>(word: &str) -> Option<K> {
    let is_near = |spelling: &&str| {
        let slips = spelling.len() / 7;
        strsim::damerau_levenshtein(word, &spelling.to_lowercase())
            <= slips.max(usize::from(spelling.len() > 3))
    };
    K::ALL.iter().copied().find(|keyword| keyword.spellings().iter().any(is_near))
}
