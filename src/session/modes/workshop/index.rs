//! Everything in the drafts that has a name, whether or not it is valid yet.

use std::collections::BTreeMap;

use crate::content::{
    Keyword,
    document::{Address, Document, Part},
    duel::{Kind, Rarity},
    keywords, normalised, paths,
    schema::{self, Record, Wanted},
};

keywords! {
    pub enum EntryKind: "sort" {
        Card = "card",
        Spell = "spell",
        Alteration = "alteration",
        Tag = "tag",
        Deck = "deck",
        Ingredient = "ingredient",
        Intermediate = "intermediate",
        Dish = "dish",
    }
}

impl EntryKind {
    pub const OF_DUEL: [Self; 5] =
        [Self::Card, Self::Spell, Self::Alteration, Self::Tag, Self::Deck];
    pub const OF_FOOD: [Self; 3] = [Self::Dish, Self::Intermediate, Self::Ingredient];

    /// The schema of this sort of entry. `None` for an ingredient, which is only a name.
    pub fn record(self) -> Option<&'static Record> {
        match self {
            Self::Card => Some(&schema::CARD),
            Self::Spell => Some(&schema::SPELL),
            Self::Alteration => Some(&schema::ALTERATION),
            Self::Tag => Some(&schema::TAG),
            Self::Deck => Some(&schema::DECK),
            Self::Ingredient => None,
            Self::Intermediate => Some(&schema::INTERMEDIATE),
            Self::Dish => Some(&schema::DISH),
        }
    }

    /// The field of a file that lists this sort of entry. `None` for a deck, which is a file.
    pub(super) fn list(self) -> Option<&'static str> {
        match self {
            Self::Card => Some("cards"),
            Self::Spell => Some("spells"),
            Self::Alteration => Some("alterations"),
            Self::Tag => Some("tags"),
            Self::Deck => None,
            Self::Ingredient => Some("ingredients"),
            Self::Intermediate => Some("intermediates"),
            Self::Dish => Some("dishes"),
        }
    }

    /// The sort of entry that a file lists in the field of that `name`.
    pub fn of_list(name: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|sort| sort.list() == Some(name))
    }

    pub(super) fn id_field(self) -> Option<&'static str> {
        let fields = self.record()?.fields.iter();
        fields
            .filter(|field| matches!(field.shape, schema::Shape::Id))
            .map(|field| field.names[0])
            .next()
    }

    pub fn is_food(self) -> bool {
        Self::OF_FOOD.contains(&self)
    }

    /// Whether a name of the `wanted` kind is looked up among entries of this sort.
    pub(super) fn answers(self, wanted: Wanted) -> bool {
        match wanted {
            Wanted::Card | Wanted::Place | Wanted::Relic => self == Self::Card,
            Wanted::Spell => self == Self::Spell,
            Wanted::Alteration => self == Self::Alteration,
            Wanted::Tag => self == Self::Tag,
            Wanted::Food | Wanted::Ingredient | Wanted::Dish => self.is_food(),
            Wanted::Look | Wanted::Scenery => false,
        }
    }

    /// Whether two names mean the same entry. A food's must be exact; the duel's match however they
    /// are typed.
    pub fn is_same_name(self, one: &str, other: &str) -> bool {
        if self.is_food() {
            one.trim() == other.trim()
        } else {
            normalised(one).eq(normalised(other))
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entry {
    pub sort: EntryKind,
    pub address: Address,
    pub id: String,
    /// The entry's `name` field as written. Empty if it has none.
    pub name: String,
    pub kind: Option<Kind>,
    pub rarity: Option<Rarity>,
    pub tags: Vec<String>,
    pub is_work_in_progress: bool,
    pub needs_rework: bool,
}

impl Entry {
    fn read(sort: EntryKind, address: Address, part: Part) -> Self {
        let field = |name: &str| sort.record()?.read(part, name);
        let is_on = |name: &str| field(name).and_then(Part::switch) == Some(true);
        let id = match sort {
            EntryKind::Ingredient => Some(part.word()),
            EntryKind::Deck => paths::id_in(paths::DECKS, &address.file).map(str::to_owned),
            _ => sort.id_field().and_then(field).map(Part::word),
        };
        Self {
            sort,
            id: id.unwrap_or_default().trim().to_owned(),
            name: field("name").map(Part::word).unwrap_or_default(),
            kind: field("type").and_then(Part::keyword),
            rarity: field("rarity").and_then(Part::keyword),
            tags: field("tags").into_iter().flat_map(Part::one_or_many).map(Part::word).collect(),
            is_work_in_progress: is_on("work_in_progress"),
            needs_rework: is_on("needs_rework"),
            address,
        }
    }

    fn is(&self, wanted: Wanted) -> bool {
        self.sort.answers(wanted)
            && match wanted {
                Wanted::Card => self.kind.is_none_or(Kind::is_held),
                Wanted::Relic => self.kind == Some(Kind::Relic),
                Wanted::Place => self.kind == Some(Kind::Place),
                Wanted::Ingredient => self.sort == EntryKind::Ingredient,
                Wanted::Dish => self.sort == EntryKind::Dish,
                _ => true,
            }
    }
}

#[derive(Default)]
pub struct Index {
    entries: Vec<Entry>,
    /// Indices into `entries`, sorted by address.
    by_address: Vec<usize>,
    looks: Vec<String>,
    scenery: Vec<String>,
}

impl Index {
    pub(super) fn of(documents: &BTreeMap<String, Document>) -> Self {
        let mut entries = Vec::new();
        for (path, document) in documents {
            let (file, root) = (Address::of(path), document.root());
            let sorts: &[EntryKind] = match path.as_str() {
                paths::RECIPES => &EntryKind::OF_FOOD,
                _ if paths::is_card_file(path) => &EntryKind::OF_DUEL,
                _ => &[],
            };
            for (sort, list) in sorts.iter().filter_map(|&sort| Some((sort, sort.list()?))) {
                let parts = root.get(list).into_iter().flat_map(Part::children).enumerate();
                entries.extend(
                    parts.map(|(index, part)| {
                        Entry::read(sort, file.field(list).index(index), part)
                    }),
                );
            }
            if paths::id_in(paths::DECKS, path).is_some() {
                entries.push(Entry::read(EntryKind::Deck, file, root));
            }
        }
        let mut by_address: Vec<usize> = (0..entries.len()).collect();
        by_address.sort_by_key(|&index| &entries[index].address);
        let [looks, scenery] = ["looks", "scenery"].map(|table| {
            let table = documents.get(paths::LOOKS).and_then(|document| document.root().get(table));
            table.into_iter().flat_map(Part::children).filter_map(|entry| entry.key()).collect()
        });
        Self { entries, by_address, looks, scenery }
    }

    pub fn entries(&self) -> &[Entry] {
        &self.entries
    }

    /// The entry of that sort with that `id`. Foods of all sorts share one set of names.
    pub fn find(&self, sort: EntryKind, id: &str) -> Option<&Entry> {
        let is_rival =
            |entry: &&Entry| entry.sort == sort || (entry.sort.is_food() && sort.is_food());
        self.entries.iter().filter(is_rival).find(|entry| sort.is_same_name(&entry.id, id))
    }

    /// The entry that `part`, an item of the `list` of one layer's file, is about.
    pub(super) fn counterpart(&self, list: &str, part: Part) -> Option<&Entry> {
        let sort = EntryKind::of_list(list)?;
        self.find(sort, &Entry::read(sort, Address::default(), part).id)
    }

    /// The entry that contains `address`.
    pub fn holding(&self, address: &Address) -> Option<&Entry> {
        let before =
            self.by_address.partition_point(|&index| self.entries[index].address <= *address);
        Some(&self.entries[*self.by_address[..before].last()?])
            .filter(|entry| entry.address.holds(address))
    }

    /// Every name that can be written where one of the `wanted` kind is expected.
    pub fn names(&self, wanted: Wanted) -> impl Iterator<Item = &str> {
        let own = self
            .entries
            .iter()
            .filter(move |entry| entry.is(wanted))
            .map(|entry| entry.id.as_str());
        let drawn: &[String] = match wanted {
            Wanted::Look => &self.looks,
            Wanted::Scenery => &self.scenery,
            _ => &[],
        };
        own.chain(drawn.iter().map(String::as_str))
            .chain((wanted == Wanted::Dish).then_some("hot_pot"))
    }

    pub fn first_name(&self, wanted: Wanted) -> String {
        self.names(wanted).next().unwrap_or_default().to_owned()
    }
}
