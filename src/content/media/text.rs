//! The words that players read, from Fluent files.

use std::{
    collections::{HashMap, HashSet},
    sync::Arc,
};

use fluent_bundle::{FluentArgs, FluentResource, FluentValue, concurrent::FluentBundle};
use fluent_syntax::ast::Entry;

use super::message_ids::unescaped;
use crate::content::{
    Fault, Files, Keyword, Language,
    read::{keyword::plain_id, limits::MAX_NESTING, source::Source},
};

type Bundle = FluentBundle<Arc<FluentResource>>;

/// The messages of every language, and which language is current.
#[derive(Clone)]
pub struct Text {
    /// One catalogue for each language.
    catalogues: Arc<[Catalogue]>,
    language: Language,
    /// The ids of the built-in messages that translate words which a designer has since changed.
    outdated: Arc<HashSet<String>>,
}

/// One language's messages.
struct Catalogue {
    bundle: Bundle,
    /// The language's built-in file, then the user's if that differs.
    layers: Vec<Arc<FluentResource>>,
    /// The ids that a user's file adds, by their [`plain_id`]: `food-fig-libum` serves for
    /// `food-fig_libum`.
    respellings: HashMap<String, String>,
    users_ids: HashSet<String>,
}

fn ids(resource: &FluentResource) -> impl Iterator<Item = &str> {
    resource.entries().filter_map(|entry| match entry {
        Entry::Message(message) => Some(message.id.name),
        _ => None,
    })
}

/// Maps each [`plain_id`] to the id that a user's file wrote for it.
/// Later files override earlier ones, and an id that is written exactly needs no entry.
fn respellings<'a>(
    resources: impl Iterator<Item = &'a Arc<FluentResource>>,
    built_in: &HashSet<&str>,
) -> HashMap<String, String> {
    let mut respellings = HashMap::new();
    for resource in resources {
        let (exact, added): (Vec<&str>, Vec<&str>) =
            ids(resource).partition(|id| built_in.contains(id));
        respellings.extend(added.into_iter().map(|id| (plain_id(&unescaped(id)), id.to_owned())));
        if !respellings.is_empty() {
            exact.into_iter().for_each(|id| _ = respellings.remove(&plain_id(id)));
        }
    }
    respellings
}

impl Text {
    pub(crate) fn read(files: &Files, faults: &mut Vec<Fault>) -> Self {
        // The built-in file is read first, so that a user's older copy leaves no gaps.
        let (built_in, mut layers) = (Files::built_in(), Vec::new());
        for language in Language::ALL {
            let path = language.file();
            let own = [&built_in]
                .into_iter()
                .chain((files.get(&path) != built_in.get(&path)).then_some(files));
            layers.push(
                own.filter_map(|files| files.source(&path).check(faults, parse).map(Arc::new))
                    .collect::<Vec<_>>(),
            );
        }
        let built_in_ids: HashSet<&str> = layers
            .iter()
            .filter_map(|own| own.first())
            .flat_map(|resource| ids(resource))
            .collect();
        let catalogues = Language::ALL.iter().map(|&language| {
            let mut bundle = Bundle::new_concurrent(language.name().parse().into_iter().collect());
            // egui would draw the invisible marks that isolate each argument.
            bundle.set_use_isolating(false);
            if language.has_decimal_comma() {
                bundle.set_formatter(Some(|value, _| match value {
                    FluentValue::Number(number) => Some(number.as_string().replace('.', ",")),
                    _ => None,
                }));
            }
            let resources =
                [Language::English, language].into_iter().flat_map(|layer| &layers[layer as usize]);
            resources.clone().for_each(|resource| bundle.add_resource_overriding(resource.clone()));
            let respellings = respellings(resources, &built_in_ids);
            let layers = layers[language as usize].clone();
            let users_ids =
                layers.iter().skip(1).flat_map(|file| ids(file)).map(str::to_owned).collect();
            Catalogue { bundle, layers, respellings, users_ids }
        });
        Self {
            catalogues: catalogues.collect(),
            language: Language::English,
            outdated: Arc::default(),
        }
    }

    pub fn language(&self) -> Language {
        self.language
    }

    /// This text in another language. Any message that the language lacks is in English.
    #[must_use]
    pub fn speaking(&self, language: Language) -> Self {
        Self { language, ..self.clone() }
    }

    /// This text, but with the built-in messages of those `ids` passed over.
    #[must_use]
    pub(crate) fn disowning(&self, ids: impl IntoIterator<Item = String>) -> Self {
        Self { outdated: Arc::new(ids.into_iter().collect()), ..self.clone() }
    }

    fn catalogue(&self) -> &Catalogue {
        &self.catalogues[self.language as usize]
    }

    fn bundle(&self) -> &Bundle {
        &self.catalogue().bundle
    }

    /// The id under which the message for `id` is written.
    pub(crate) fn written_id<'a>(&'a self, id: &'a str) -> &'a str {
        let respellings = &self.catalogue().respellings;
        if respellings.is_empty() {
            return id;
        }
        respellings.get(&plain_id(id)).map_or(id, String::as_str)
    }

    /// The message ids in every language's built-in file.
    pub(crate) fn built_in_ids(&self) -> impl Iterator<Item = &str> {
        self.catalogues.iter().filter_map(|own| own.layers.first()).flat_map(|file| ids(file))
    }

    /// The ids in the user's file for the current language that no built-in file has.
    pub(crate) fn added_ids(&self) -> impl Iterator<Item = &str> {
        self.catalogue().layers.get(1).into_iter().flat_map(|file| {
            let built_in: HashSet<&str> = self.built_in_ids().collect();
            ids(file).filter(move |id| !built_in.contains(id))
        })
    }

    /// Pairs of a name and its translation, for every thing of one `kind` in every language.
    pub(crate) fn translations(&self, kind: &str) -> Vec<(String, String)> {
        let (mut found, prefix) = (Vec::new(), format!("{kind}-"));
        for text in Language::ALL.iter().map(|&language| self.speaking(language)) {
            let all = text.catalogue().layers.iter().flat_map(|file| ids(file));
            let named = all.filter_map(|id| Some((id.strip_prefix(&prefix)?, id)));
            let titles = named.filter(|(name, _)| !name.ends_with("-about"));
            found.extend(titles.map(|(name, id)| (name.to_owned(), text.get(id))));
        }
        found
    }

    pub fn contains(&self, id: &str) -> bool {
        let is_outdated = self.outdated.contains(id) && !self.is_users(id);
        !is_outdated && self.bundle().has_message(self.written_id(id))
    }

    /// Whether a user's file for the current language has the message called `id`.
    pub fn is_users(&self, id: &str) -> bool {
        self.catalogue().users_ids.contains(self.written_id(id))
    }

    /// The message called `id`, or the id itself if there is none.
    pub fn get(&self, id: &str) -> String {
        self.format(id, [])
    }

    /// The message called `id` with its variables filled in, or the id itself if there is none.
    pub fn format<const N: usize>(&self, id: &str, values: [(&str, FluentValue); N]) -> String {
        let Some(pattern) =
            self.bundle().get_message(self.written_id(id)).and_then(|message| message.value())
        else {
            return id.to_owned();
        };
        let values: FluentArgs = values.into_iter().collect();
        // Fluent writes the name of whatever it cannot resolve, which is the most useful result.
        let text = self.bundle().format_pattern(pattern, Some(&values), &mut Vec::new());
        text.into_owned()
    }

    /// Joins `items` two at a time, by the message called `separator`.
    pub fn list(&self, separator: &str, items: impl IntoIterator<Item = String>) -> String {
        let joined = items.into_iter().reduce(|first, second| {
            self.format(separator, [("first", first.into()), ("second", second.into())])
        });
        joined.unwrap_or_default()
    }

    /// As in "Ann, Ben and Cy". `None` if there are no `names`.
    pub fn series(&self, names: impl IntoIterator<Item = String>) -> Option<String> {
        let mut names: Vec<String> = names.into_iter().collect();
        let last = names.pop()?;
        let others = (!names.is_empty()).then(|| self.list("list-commas", names));
        Some(self.list("list-and", others.into_iter().chain([last])))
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

pub(crate) fn capitalised(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

pub(crate) fn parse(source: &Source) -> Option<FluentResource> {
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
