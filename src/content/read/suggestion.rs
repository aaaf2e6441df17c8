//! Messages for an unknown word, with a suggestion of what was meant.

use crate::content::excerpt;

/// The most valid words that a message lists. A longer list would be no help.
const FEW: usize = 12;

/// A message that `word` is no known `kind`.
/// It suggests a near word, or else lists them all if they are few.
pub fn unknown_word<'a>(
    kind: &str,
    word: &str,
    known: impl IntoIterator<Item = &'a str>,
) -> String {
    let known: Vec<&str> = known.into_iter().filter(|word| !word.is_empty()).collect();
    unknown_among(kind, word, near_word(word, known.iter().copied()), &known)
}

/// The message for a `word` that is not `valid`, and may be a misspelling of `near`.
pub(crate) fn unknown_among(kind: &str, word: &str, near: Option<&str>, valid: &[&str]) -> String {
    let word = excerpt(word);
    match (near, valid.split_last()) {
        (Some(near), _) => format!("unknown {kind} `{word}`; did you mean `{near}`?"),
        (None, Some((only, []))) => format!("unknown {kind} `{word}`; expected `{only}`"),
        (None, Some((last, others))) if valid.len() <= FEW => {
            format!("unknown {kind} `{word}`; expected `{}` or `{last}`", others.join("`, `"))
        }
        _ => format!("unknown {kind} `{word}`"),
    }
}

/// The nearest of the `known` words, if `word` is within one typing mistake in three letters of it,
/// or is most of its beginning.
pub(crate) fn near_word<'a>(
    word: &str,
    known: impl IntoIterator<Item = &'a str>,
) -> Option<&'a str> {
    let typed = excerpt(word).to_lowercase();
    let (length, letters) = (typed.chars().count(), letter_counts(&typed));
    let mut best: Option<(usize, &str)> = None;
    for candidate in known {
        let (lower, own_length) = (candidate.to_lowercase(), candidate.chars().count());
        let is_cut_short = length >= 3 && lower.starts_with(&typed);
        let allowed = length.max(own_length) / if is_cut_short { 2 } else { 3 };
        let is_better = |slips: usize| slips <= allowed && best.is_none_or(|best| slips < best.0);
        // One mistake changes at most two letters' counts, and counts are far quicker to compare.
        let counts = letters.iter().zip(letter_counts(&lower));
        let differences: usize = counts.map(|(own, other)| own.abs_diff(other) as usize).sum();
        if is_better(differences.div_ceil(2)) {
            let slips = strsim::osa_distance(&typed, &lower);
            let is_opposite = slips > 1 && is_negative(word) != is_negative(candidate);
            best = (is_better(slips) && !is_opposite).then_some((slips, candidate)).or(best);
        }
    }
    best.map(|(_, candidate)| candidate)
}

/// Whether `word` is a negation, such as `unequal`, `disableAttack` or `hasNoTag`.
fn is_negative(word: &str) -> bool {
    ["un", "dis", "not"].iter().any(|prefix| word.starts_with(prefix)) || word.contains("No")
}

fn letter_counts(word: &str) -> [u32; 64] {
    let mut counts = [0; 64];
    word.chars().for_each(|letter| counts[letter as usize % 64] += 1);
    counts
}
