//! The words that players read, from Fluent files.

use std::sync::Arc;

use fluent_bundle::{FluentArgs, FluentResource, FluentValue, concurrent::FluentBundle};

use super::{Fault, Files, limits::MAX_NESTING, source::Source};

pub(super) const FILE: &str = "assets/text/en.ftl";

#[derive(Clone)]
pub struct Text(Arc<FluentBundle<FluentResource>>);

impl Text {
    pub(super) fn read(files: &Files, faults: &mut Vec<Fault>) -> Self {
        let english = "en".parse().expect("`en` is a language");
        let mut bundle = FluentBundle::new_concurrent(vec![english]);
        // egui would draw the invisible marks that isolate each argument.
        bundle.set_use_isolating(false);
        // Beneath the user's file, so that a copy made for an older version leaves no gaps.
        for layer in [&Files::built_in(), files] {
            if let Some(resource) = layer.source(FILE).check(faults, parse) {
                bundle.add_resource_overriding(resource);
            }
        }
        Self(Arc::new(bundle))
    }

    pub fn contains(&self, id: &str) -> bool {
        self.0.has_message(id)
    }

    /// The message called `id`, or the id itself if there is none.
    pub fn get(&self, id: &str) -> String {
        self.format(id, [])
    }

    /// The same, with values for the message's variables.
    pub fn format<const N: usize>(&self, id: &str, values: [(&str, FluentValue); N]) -> String {
        let Some(pattern) = self.0.get_message(id).and_then(|message| message.value()) else {
            return id.to_owned();
        };
        let values: FluentArgs = values.into_iter().collect();
        // Fluent writes the name of whatever it cannot resolve, which is the most useful result.
        let text = self.0.format_pattern(pattern, Some(&values), &mut Vec::new());
        text.into_owned()
    }

    /// What to call a piece of content: the message `kind-name`, or else its own name.
    pub fn title(&self, kind: &str, name: &str) -> String {
        let id = format!("{kind}-{name}");
        if self.contains(&id) {
            return self.get(&id);
        }
        capitalised(&name.replace('_', " "))
    }
}

pub(super) fn capitalised(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

fn parse(source: &Source) -> Option<FluentResource> {
    let text = source.text();
    let is_garbled =
        |line: &&str| line.contains(char::REPLACEMENT_CHARACTER) && !line.starts_with('#');
    if let Some(line) = text.lines().find(is_garbled) {
        source.fault(line, "this line is not UTF-8; save the file as UTF-8");
    }
    if let Some(place) = too_deep(text) {
        source.fault(place, format!("nested too deeply; the limit is {MAX_NESTING}"));
        return None;
    }
    let report = |(_, errors): (_, Vec<fluent_syntax::parser::ParserError>)| {
        for error in errors {
            source.fault(&text[text.floor_char_boundary(error.pos.start)..], error.to_string());
        }
    };
    FluentResource::try_new(text.to_owned()).map_err(report).ok()
}

/// Where placeables and calls first nest past the limit. Fluent's parser would run out of stack.
fn too_deep(text: &str) -> Option<&str> {
    let mut open = Vec::new();
    for line in text.lines().filter(|line| !line.starts_with('#')) {
        let (mut is_quoted, mut is_escaped) = (false, false);
        for (at, character) in line.char_indices() {
            match character {
                '"' if !open.is_empty() && !is_escaped => is_quoted = !is_quoted,
                '{' => open.push(character),
                '(' if !open.is_empty() => open.push(character),
                ')' if !is_quoted => _ = open.pop_if(|last| *last == '('),
                '}' if !is_quoted => {
                    open.truncate(open.iter().rposition(|&each| each == '{').unwrap_or(0))
                }
                _ => {}
            }
            is_escaped = character == '\\' && !is_escaped;
            if open.len() > MAX_NESTING as usize {
                return Some(&line[at..]);
            }
        }
    }
    None
}
