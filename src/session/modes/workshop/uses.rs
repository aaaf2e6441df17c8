//! Finds what names an entry, so that renaming or deleting it leaves nothing dangling.

use super::{Drafts, Edit, Entry, EntryKind, Subject, creation};
use crate::content::{
    Content, Sprites,
    document::{Address, Change, Part, Segment, quoted},
    duel::{
        CardSet,
        rule::{Condition, Name, Rule},
    },
    message_id, paths,
    schema::{self, Record, Shape, Wanted},
};

/// One place where an entry is named.
pub struct Use {
    pub address: Address,
    /// The change that puts another name there.
    renaming: Change,
    /// The smallest part of the file that can be removed to be rid of this use.
    removable: Address,
}

/// Every use of an entry, from the back of each file to its front.
pub fn of(drafts: &Drafts, entry: &Entry, content: &Content) -> Vec<Use> {
    Search::run(drafts, entry, &entry.id, &content.cards)
}

/// Gives an entry another `id`, which was typed as `name`. Its picture and translations follow.
pub fn renaming(drafts: &Drafts, entry: &Entry, id: &str, name: &str, content: &Content) -> Edit {
    let uses = Search::run(drafts, entry, id, &content.cards).into_iter();
    let mut changes: Vec<_> = uses.map(|found| (found.address, found.renaming)).collect();
    let own =
        entry.sort.id_field().map_or(entry.address.clone(), |field| entry.address.field(field));
    changes.push((own, Change::Set(quoted(id))));
    changes.extend(
        kept_picture(drafts, entry, &content.sprites)
            .map(|picture| (entry.address.field("image"), picture)),
    );
    if matches!(entry.sort, EntryKind::Card | EntryKind::Spell) {
        changes.push((entry.address.field("name"), Change::Set(quoted(name.trim()))));
    }
    let Some((old, new)) = Subject::of(entry.sort, &entry.id).zip(Subject::of(entry.sort, id))
    else {
        return Edit::of(changes);
    };
    let mut heritage = old.bequest(&new, drafts, content);
    heritage.messages.retain(|(language, id, _)| {
        *language != content.text.language() || *id != message_id(&new.message())
    });
    let mut forgetting = old.forgetting(drafts);
    // A card goes on showing its picture, by its `image`.
    forgetting.files.retain(|_| entry.sort != EntryKind::Card);
    Edit::of(changes)
        .and(forgetting)
        .and(creation::food_name(entry.sort, id, name, content))
        .and(heritage)
}

/// Takes out the entry, and with it each rule, effect or line that names it.
pub fn deletion(drafts: &Drafts, entry: &Entry, content: &Content) -> Edit {
    let mut doomed: Vec<Address> =
        of(drafts, entry, content).into_iter().map(|found| found.removable).collect();
    // In a map, an empty menu or pool means everything. A fault there is better than that surprise.
    let is_all_of_list = |address: &Address| {
        let list = Address {
            file: address.file.clone(),
            steps: address.steps[..address.steps.len() - 1].to_vec(),
        };
        address.file.starts_with(paths::MAPS)
            && drafts.get(&list).is_some_and(|list| list.children().len() == 1)
    };
    doomed.retain(|address| !entry.address.holds(address) && !is_all_of_list(address));
    // What lies inside something that goes is next to it in this order.
    doomed.dedup_by(|next, kept| kept.holds(next));
    doomed.push(entry.address.clone());
    let looks = Subject::of(entry.sort, &entry.id).map(|subject| subject.forgetting(drafts));
    Edit::of(doomed.into_iter().map(|address| (address, Change::Remove)))
        .and(looks.unwrap_or_default())
}

/// The `image` that a card needs to keep its drawing under another id, if it is drawn by its id.
pub(super) fn kept_picture(drafts: &Drafts, entry: &Entry, sprites: &Sprites) -> Option<Change> {
    let has_none =
        entry.sort == EntryKind::Card && drafts.get(&entry.address.field("image")).is_none();
    let path = sprites.path_of(&format!("card/{}", entry.id)).filter(|_| has_none)?;
    Some(Change::Set(quoted(path)))
}

struct Search<'a> {
    entry: &'a Entry,
    new_id: &'a str,
    /// The card set, which knows the translated names of tags and alterations.
    set: &'a CardSet,
    found: Vec<Use>,
}

impl Search<'_> {
    fn run(drafts: &Drafts, entry: &Entry, new_id: &str, set: &CardSet) -> Vec<Use> {
        let mut search = Search { entry, new_id, set, found: Vec::new() };
        for (path, document) in drafts.documents() {
            if let Some(record) = schema::of_file(path) {
                search.record(record, document.root(), &Address::of(path), None);
            }
        }
        search.found.reverse();
        search.found
    }

    fn is_meant(&self, wanted: Wanted, name: &str) -> bool {
        let Entry { sort, id, .. } = self.entry;
        sort.answers(wanted) && sort.is_same_name(id, self.set.own_name(wanted, name))
    }

    fn record(
        &mut self,
        record: &Record,
        part: Part,
        address: &Address,
        removable: Option<&Address>,
    ) {
        // A definition is never taken out for what it names.
        let removable = removable.filter(|_| address.steps.len() > 2);
        for (step, value) in part.steps() {
            let is_it = |field: &&schema::Field| matches!(&step, Segment::Field(name) if field.names.contains(&name.as_str()));
            if let Some(field) = record.fields.iter().find(is_it) {
                let (inner, known) = (address.then(step), self.found.len());
                self.visit(field.shape, value, &inner, removable.unwrap_or(&inner));
                // A spell is nothing without any of its effects.
                let found = &mut self.found[known..];
                let is_doomed = |index| found.iter().any(|own| own.removable == inner.index(index));
                if let Some(whole) = removable.filter(|_| field.is_required && value.is_list())
                    && (0..value.children().len()).all(is_doomed)
                {
                    found.iter_mut().for_each(|own| own.removable = whole.clone());
                }
            }
        }
    }

    fn visit(&mut self, shape: &Shape, part: Part, address: &Address, removable: &Address) {
        let renamed = match *shape {
            Shape::Name(wanted) => {
                self.is_meant(wanted, &part.word()).then(|| self.new_id.to_owned())
            }
            Shape::Rule => Rule::parse(&part.word())
                .ok()
                .and_then(|mut rule| {
                    // In the long form, the alteration is named beside the rule.
                    if !matches!(address.steps.last(), Some(Segment::Field(name)) if name == "rule" || name == "text") {
                        self.set.complete(&mut rule);
                    }
                    self.rename(rule.names_mut()).then(|| rule.to_string())
                }),
            Shape::Condition => Condition::parse(&part.word())
                .ok()
                .and_then(|mut test| self.rename(test.name_mut()).then(|| test.to_string())),
            _ => return self.descend(shape, part, address, removable),
        };
        self.note(renamed.map(|text| Change::Set(quoted(&text))), address, removable);
    }

    fn descend(&mut self, shape: &Shape, part: Part, address: &Address, removable: &Address) {
        let children =
            || part.children().enumerate().map(|(index, child)| (address.index(index), child));
        let in_order = |search: &mut Self, shapes: &[&Shape]| {
            for ((inner, child), shape) in children().zip(shapes) {
                search.visit(shape, child, &inner, removable);
            }
        };
        match *shape {
            Shape::List(entry) if part.is_list() => {
                children().for_each(|(inner, child)| self.visit(entry, child, &inner, &inner));
            }
            Shape::List(entry) => self.visit(entry, part, address, address),
            Shape::Table(key, value) => {
                for (inner, child) in children() {
                    let is_key = matches!(*key, Shape::Name(wanted) if self.is_meant(wanted, &child.key().unwrap_or_default()));
                    self.note(is_key.then(|| Change::Rekey(quoted(self.new_id))), &inner, &inner);
                    self.visit(value, child, &inner, &inner);
                }
            }
            Shape::Tuple(shapes) => in_order(self, shapes),
            Shape::Choice(variants) => {
                variants
                    .iter()
                    .filter(|(name, _)| *name == part.variant())
                    .for_each(|(_, shapes)| in_order(self, shapes));
            }
            Shape::Either(short, _) if !part.is_struct() => {
                self.visit(short, part, address, removable)
            }
            Shape::Record(record) | Shape::Either(_, record) => {
                self.record(record, part, address, Some(removable))
            }
            _ => {}
        }
    }

    /// Renames those of the `names` that mean the entry, and returns whether there were any.
    fn rename<'n>(&self, names: impl IntoIterator<Item = (Wanted, &'n mut Name)>) -> bool {
        let meant = names.into_iter().filter(|(wanted, name)| self.is_meant(*wanted, &name.text));
        meant.map(|(_, name)| self.new_id.clone_into(&mut name.text)).count() > 0
    }

    fn note(&mut self, renaming: Option<Change>, address: &Address, removable: &Address) {
        self.found.extend(renaming.map(|renaming| Use {
            address: address.clone(),
            renaming,
            removable: removable.clone(),
        }));
    }
}
