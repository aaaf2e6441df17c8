//! A program's command line, as people type it.

use std::path::Path;

/// What a shell would make of some text, except that an apostrophe in the path of a file is no quote.
#[derive(Default)]
struct Signs {
    /// Those outside quotes.
    commas: Vec<usize>,
    /// Those that are part of a path.
    apostrophes: Vec<usize>,
    unclosed: Option<char>,
}

impl Signs {
    fn of(text: &str) -> Self {
        let (mut signs, mut is_escaped) = (Self::default(), false);
        for (at, sign) in text.char_indices() {
            match (std::mem::take(&mut is_escaped), signs.unclosed, sign) {
                // To `cmd`, these two are like any letter.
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

/// The entries of a list with commas between. A comma inside quotes belongs to a command.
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

/// The `command`, with each apostrophe of a path hidden from the shell.
pub(super) fn for_shell(command: &str) -> String {
    let mut escaped = command.to_owned();
    Signs::of(command).apostrophes.into_iter().rev().for_each(|at| escaped.insert(at, '\\'));
    escaped
}
