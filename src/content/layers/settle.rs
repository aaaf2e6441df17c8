//! Reads a [`Stack`] as content. Whatever a lower layer has that an upper one has made impossible
//! is left out, so that nothing fails that the upper layer's author never wrote.

use std::{
    collections::{BTreeMap, BTreeSet},
    sync::Arc,
};

use super::{
    Layer, Stack,
    keys::Keys,
    lists::{EntryKey, List},
    render::Rendering,
    value::Value,
};
use crate::content::{
    Content, Fault, Files, Keyword, Warning,
    document::{Document, Segment, quoted},
    paths,
};

/// How often to leave things out and read again. Each round reaches what needed the last one's.
const MOST_ROUNDS: usize = 40;
/// The lists and tables that are still sound without one of their names.
const LISTS_OF_NAMES: &[&str] = &[
    "menu",
    "cards",
    "places",
    "dish_cards",
    "tags",
    "first_dishes",
    "later_dishes",
    "duel",
    "relics",
    "rival_relics",
    "cards_not_offered",
    "relics_not_offered",
];
/// The tables that are still sound without one of their entries.
const TABLES_OF_ENTRIES: [&str; 2] = ["events", "twists"];

/// A fault, placed in the file that a person wrote, and the rank of that file's layer.
#[derive(Clone, Debug)]
pub(super) struct Blame {
    pub fault: Fault,
    pub rank: usize,
}

/// Something to leave out: an entry or a file, or only the name at `steps` inside it.
struct Omission {
    key: EntryKey,
    steps: Vec<Segment>,
    note: Warning,
}

impl Stack {
    /// Reads the content, once `newest` has been laid. A fault in a layer of the `blamed` rank or
    /// over it is an error. With none, only what cannot be left out is.
    /// Whatever is slow to read and unchanged is reused from `earlier`.
    pub(super) fn settle(
        &mut self,
        newest: &Arc<Layer>,
        blamed: Option<usize>,
        earlier: &[&Arc<Content>],
    ) -> Result<Arc<Content>, Vec<Blame>> {
        self.plain.retain(|_, file| !file.is_refused);
        let known_notes = self.notes.len();
        for round in 1.. {
            self.keep_a_default_map();
            let (files, renderings) = self.rendered();
            if let Some(&earlier) = earlier.iter().find(|earlier| *earlier.files() == files) {
                return Ok(earlier.clone());
            }
            let faults = match Content::read(files.clone(), earlier) {
                Ok(content) => return Ok(Arc::new(content)),
                Err(faults) => faults,
            };
            let mut tracer = Tracer {
                stack: self,
                files: &files,
                renderings: &renderings,
                documents: BTreeMap::new(),
            };
            let (mut blames, mut omissions) = (Vec::new(), Vec::new());
            for fault in faults {
                match tracer.judge(fault, blamed) {
                    Ok((omission, _)) if round < MOST_ROUNDS => omissions.push(omission),
                    Ok((_, blame)) | Err(blame) => blames.push(blame),
                }
            }
            if !blames.is_empty() {
                blames
                    .iter_mut()
                    .for_each(|blame| explain(&mut blame.fault, &self.notes[known_notes..]));
                return Err(blames);
            }
            // From the back of each list, so that the positions of the rest stay true.
            omissions.sort_by(|a, b| (&b.key, &b.steps).cmp(&(&a.key, &a.steps)));
            omissions.dedup_by(|a, b| (&a.key, &a.steps) == (&b.key, &b.steps));
            let mut noted: BTreeSet<Warning> = self.notes.iter().cloned().collect();
            for Omission { key, steps, note } in omissions {
                self.notes.extend(noted.insert(note.clone()).then_some(note));
                self.leave_out(key, &steps, newest);
            }
        }
        unreachable!("the last round leaves nothing out")
    }

    /// Makes the first map the default, if the one that was has been taken out.
    fn keep_a_default_map(&mut self) -> Option<()> {
        let (tuning, field) = (self.roots.get(paths::KITCHEN)?, "default_map");
        let old = tuning.get(field)?;
        let remover = self.removed.get(&("file", paths::map(&old.word())))?;
        let heir = self.roots.keys().find_map(|path| paths::id_in(paths::MAPS, path))?;
        let message = format!("the default map is taken out, so the lobby opens on `{heir}`");
        self.notes.push(Warning::new(&remover.label(&paths::map(&old.word())), message));
        let others = tuning.without(&[field]).items();
        let tuning =
            tuning.with_items(others.iter().cloned().chain([old.replaced_by(&quoted(heir))]));
        self.touched.insert(paths::KITCHEN.to_owned());
        self.roots.insert(paths::KITCHEN.to_owned(), tuning).map(drop)
    }

    fn leave_out(&mut self, key: EntryKey, steps: &[Segment], layer: &Arc<Layer>) {
        if steps.is_empty() {
            return self.take_out(&key, layer);
        }
        let (file, value) = match self.entries.get_mut(&key) {
            Some(entry) => (entry.file.clone(), Some(&mut entry.value)),
            None => (key.1.clone(), self.roots.get_mut(&key.1)),
        };
        value.into_iter().for_each(|value| *value = without(value, steps));
        self.touched.insert(file);
    }
}

/// Adds why a thing that `fault` names has been left out, if it has.
fn explain(fault: &mut Fault, notes: &[Warning]) {
    let name = fault.message.split('`').nth(1).unwrap_or_default();
    let start = format!("`{name}` is left out");
    if let Some(note) = notes.iter().find(|note| note.message.starts_with(&start)) {
        fault.message.clone_from(&note.message);
    }
}

fn without(value: &Value, steps: &[Segment]) -> Value {
    let Some((step, rest)) = steps.split_first() else { return value.clone() };
    let items = value.items();
    value.with_items(items.iter().enumerate().filter_map(|(index, item)| {
        let is_it = match step {
            Segment::Field(key) | Segment::Key(key) => Keys::Exact.of(item) == *key,
            Segment::Index(position) => index == *position,
        };
        if is_it { (!rest.is_empty()).then(|| without(item, rest)) } else { Some(item.clone()) }
    }))
}

/// Follows faults in merged files back to where they were written.
struct Tracer<'a> {
    stack: &'a Stack,
    files: &'a Files,
    renderings: &'a BTreeMap<String, Rendering>,
    documents: BTreeMap<String, Option<Document>>,
}

impl Tracer<'_> {
    /// What to leave out for a fault in a layer below the `blamed` rank, or else whom to blame.
    fn judge(&mut self, fault: Fault, blamed: Option<usize>) -> Result<(Omission, Blame), Blame> {
        let blame = self.blame(fault.clone());
        let is_blamed = |rank: usize| blamed.is_some_and(|lowest| rank >= lowest);
        if is_blamed(blame.rank) || self.stack.plain.contains_key(&fault.file) {
            return Err(blame);
        }
        let Some((key, holder, steps, name)) = self.holder(&fault) else { return Err(blame) };
        let cause = fault.message.split("; ").next().unwrap_or_default();
        let own_name =
            self.stack.entries.get(&key).map_or(paths::stem(&key.1).to_owned(), |entry| entry.id());
        let omit = |steps: &[Segment], what: String| {
            let note = Warning::new(&blame.fault.file, format!("{what}: {cause}"));
            Ok((Omission { key: key.clone(), steps: steps.to_vec(), note }, blame.clone()))
        };
        let is_name = match &steps[..] {
            [Segment::Field(list), _] => LISTS_OF_NAMES.contains(&&**list),
            [Segment::Field(outer), Segment::Field(list), _] => {
                outer == "hot_pot" && list == "from"
            }
            [Segment::Field(outer), _, Segment::Field(list), _] if outer == "events" => {
                list == "twists"
            }
            [Segment::Field(outer), _, Segment::Field(list), _] if outer == "places" => {
                ["skyline", "ornaments"].contains(&&**list)
            }
            [Segment::Field(_), _, Segment::Field(list), _] if fault.file == paths::CURSUS => {
                LISTS_OF_NAMES.contains(&&**list)
            }
            [Segment::Field(outer), _, _, _] => outer == "legend",
            [Segment::Field(outer), .., Segment::Field(list), _] => {
                outer == "campaigns" && list == "kitchens"
            }
            _ => false,
        };
        let is_separate = key.0 != "file"
            || [paths::MAPS, paths::DECKS].iter().any(|folder| key.1.starts_with(folder));
        match holder.origin().map_or(0, |origin| origin.layer.rank) {
            _ if is_name => omit(&steps, format!("`{own_name}` does without `{name}`")),
            _ if let [Segment::Field(table), Segment::Key(id), ..] = &steps[..]
                && TABLES_OF_ENTRIES.contains(&&**table) =>
            {
                omit(&steps[..2], format!("`{id}` is left out"))
            }
            rank if is_blamed(rank) => Err(Blame { fault: holder.fault(fault.message), rank }),
            _ if is_separate => omit(&[], format!("`{own_name}` is left out")),
            _ => {
                let message = format!("{}; a layer over this file has made it so", fault.message);
                Err(Blame { fault: Fault { message, ..blame.fault }, ..blame })
            }
        }
    }

    fn blame(&self, fault: Fault) -> Blame {
        if let Some(file) = self.stack.plain.get(&fault.file) {
            return Blame {
                rank: file.layer.rank,
                fault: Fault { file: file.layer.label(&file.path), ..fault },
            };
        }
        let traced = self.renderings.get(&fault.file).and_then(|rendering| {
            rendering.trace(self.files.source(&fault.file).offset_at(fault.line, fault.column))
        });
        let Some((value, offset)) = traced else { return Blame { fault, rank: 0 } };
        let rank = value.origin().map_or(0, |origin| origin.layer.rank);
        Blame { fault: value.source(&value.label()).fault_from(offset, fault.message), rank }
    }

    /// The entry or file that holds a fault, the way from there to it, and the name at that place.
    fn holder(&mut self, fault: &Fault) -> Option<(EntryKey, Value, Vec<Segment>, String)> {
        let parse = || Document::parse(self.files.get(&fault.file)?);
        let document = self.documents.entry(fault.file.clone()).or_insert_with(parse).as_ref()?;
        let steps = document.steps_at(fault.line, fault.column);
        let name = document
            .get(&steps)
            .map(|part| part.key().filter(|_| part.number().is_some()).unwrap_or(part.word()))?;
        if let [Segment::Field(field), Segment::Index(_), rest @ ..] = &steps[..]
            && let Some(list) = List::of_file(&fault.file).iter().find(|list| list.name() == field)
        {
            let entry = Value::parse(&document.get(&steps[..2])?.ron(), None)?;
            let key = list.key(&list.id_of(&entry)?.word());
            return Some((
                key.clone(),
                self.stack.entries.get(&key)?.value.clone(),
                rest.to_vec(),
                name,
            ));
        }
        Some((
            ("file", fault.file.clone()),
            self.stack.roots.get(&fault.file)?.clone(),
            steps,
            name,
        ))
    }
}
