//! Splits and escapes external bots' command lines, as people type them.

use std::path::Path;

/// The commas and quotes of some text as a shell reads them, except that an apostrophe in a file's
/// path is not a quote.
#[derive(Default)]
struct Signs {
    /// The byte offsets of the commas outside quotes.
    commas: Vec<usize>,
    /// The byte offsets of the apostrophes that are part of a path.
    apostrophes: Vec<usize>,
    unclosed: Option<char>,
}

impl Signs {
    fn of(text: &str) -> Self {
        let (mut signs, mut is_escaped) = (Self::default(), false);
        for (at, sign) in text.char_indices() {
            match (std::mem::take(&mut is_escaped), signs.unclosed, sign) {
                // Windows' `cmd` treats backslashes and apostrophes as ordinary letters.
                (_, _, '\\' | '\'') if cfg!(windows) => {}
                (false, None | Some('"'), '\\') => is_escaped = true,
                (false, None, '\'') if is_in_path(text, at) => signs.apostrophes.push(at),
                (false, None, '"' | '\'') => signs.unclosed = Some(sign),
                (false, Some(open), _) if sign == open => signs.unclosed = None,
                (false, None, ',') => signs.commas.push(at),
                _ => {}
            }
        }
        signs
    }
}

/// Whether the word around byte `at` is the path of something that exists.
fn is_in_path(text: &str, at: usize) -> bool {
    let parts_words = |sign: char| sign.is_whitespace() || ",;=".contains(sign);
    let before = text[..at].rsplit(parts_words).next().unwrap_or_default();
    let after = text[at..].split(parts_words).next().unwrap_or_default();
    let word = format!("{}{after}", before.trim_start_matches("run:"));
    let in_home = word.strip_prefix("~/").and_then(|rest| Some(std::env::home_dir()?.join(rest)));
    in_home.as_deref().unwrap_or(Path::new(&word)).exists()
}

/// Splits a comma-separated list. A comma inside quotes belongs to a command, and does not split.
pub fn split_list(text: &str) -> Result<Vec<&str>, String> {
    let Signs { commas, unclosed, .. } = Signs::of(text);
    if let Some(open) = unclosed {
        let advice = if open == '"' {
            ""
        } else {
            "; if it is part of a path, put the path in double quotes"
        };
        return Err(format!("a {open} is never closed{advice}"));
    }
    let starts = [0].into_iter().chain(commas.iter().map(|comma| comma + 1));
    let ends = commas.iter().copied().chain([text.len()]);
    Ok(starts.zip(ends).map(|(start, end)| &text[start..end]).collect())
}

/// The `command`, with each apostrophe in a path escaped for the shell.
pub(super) fn for_shell(command: &str) -> String {
    let mut escaped = command.to_owned();
    Signs::of(command).apostrophes.into_iter().rev().for_each(|at| escaped.insert(at, '\\'));
    escaped
}
