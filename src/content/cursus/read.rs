//! Reads `assets/cursus.ron`.

use serde::Deserialize;

use super::{Act, CursusTuning, Habit, House, MOST_ACROSS, MOST_ROWS, Rank, Rival, StopKind};
use crate::content::{
    Keyword, MAX_DECK, MAX_NUMBER, Sprites,
    duel::{CardId, CardSet, Deck, Kind, Rarity, Settings, read_settings},
    read::{
        literal::{Entries, Literal},
        source::Source,
    },
};

const MOST_HOUSES: usize = 5;
const MOST_ACTS: usize = 8;
/// The most rivals, habits, ranks, or relics in one list.
const MOST_OTHERS: usize = 200;

type Table<'a, Fields> = Entries<Literal<'a>, Fields>;

#[derive(Deserialize)]
#[serde(deny_unknown_fields, bound(deserialize = "'de: 'a"))]
struct CursusFile<'a> {
    format: Literal<'a>,
    duel: Entries<String, Literal<'a>>,
    starting_coins: Literal<'a>,
    duel_coins: Literal<'a>,
    champion_coins: Literal<'a>,
    boss_coins: Literal<'a>,
    boss_heal_percent: Literal<'a>,
    soak_percent: Literal<'a>,
    workout_health: Literal<'a>,
    shrine_price: Literal<'a>,
    card_prices: Table<'a, Literal<'a>>,
    relic_price: Literal<'a>,
    removal_price: Literal<'a>,
    cards_not_offered: Vec<Literal<'a>>,
    relics_not_offered: Vec<Literal<'a>>,
    habits: Table<'a, HabitFields<'a>>,
    houses: Table<'a, HouseFields<'a>>,
    rivals: Table<'a, RivalFields<'a>>,
    acts: Table<'a, ActFields<'a>>,
    ranks: Table<'a, RankFields<'a>>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, bound(deserialize = "'de: 'a"))]
struct HabitFields<'a> {
    aggression: Option<Literal<'a>>,
    thrift: Option<Literal<'a>>,
    whim: Option<Literal<'a>>,
    #[serde(default)]
    one_trick: bool,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, bound(deserialize = "'de: 'a"))]
struct HouseFields<'a> {
    cards: Table<'a, Literal<'a>>,
    #[serde(default)]
    places: Vec<Literal<'a>>,
    #[serde(default)]
    relics: Vec<Literal<'a>>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, bound(deserialize = "'de: 'a"))]
struct RivalFields<'a> {
    habit: Literal<'a>,
    base: Literal<'a>,
    cards: Table<'a, Literal<'a>>,
    #[serde(default)]
    places: Vec<Literal<'a>>,
    #[serde(default)]
    relics: Vec<Literal<'a>>,
    duel: Option<Entries<String, Literal<'a>>>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, bound(deserialize = "'de: 'a"))]
struct ActFields<'a> {
    backdrop: Literal<'a>,
    rows: Vec<Vec<Literal<'a>>>,
    #[serde(default)]
    rivals: Vec<Literal<'a>>,
    #[serde(default)]
    champions: Vec<Literal<'a>>,
    bosses: Vec<Literal<'a>>,
    offers: Table<'a, Literal<'a>>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, bound(deserialize = "'de: 'a"))]
struct RankFields<'a> {
    base: Literal<'a>,
    #[serde(default)]
    rival_relics: Vec<Literal<'a>>,
    #[serde(default)]
    rivals_think_ahead: bool,
}

#[derive(Clone, Copy)]
struct Reader<'a> {
    source: &'a Source<'a>,
    set: &'a CardSet,
    sprites: &'a Sprites,
    /// Where a fault of the whole file is shown.
    top: Literal<'a>,
}

/// With no card `set`, it can only check the file's form.
pub(in crate::content) fn read(
    source: &Source,
    set: Option<&CardSet>,
    sprites: &Sprites,
) -> Option<CursusTuning> {
    let file: CursusFile = source.parse()?;
    let (set, count) = (set?, |literal: Literal| source.count(literal, 0..=MAX_NUMBER));
    let reader = Reader { source, set, sprites, top: file.format };
    let (duel, _) = read_settings(source, file.duel, set.settings)?;
    let habits = reader
        .table("habits", file.habits, MOST_OTHERS, |id, fields| Some((id, reader.habit(&fields))));
    let rivals = reader.table("rivals", file.rivals, MOST_OTHERS, |id, fields| {
        reader.rival(id, fields, duel, &habits)
    });
    let acts =
        reader.table("acts", file.acts, MOST_ACTS, |id, fields| reader.act(id, &fields, &rivals));
    let houses = reader.table("houses", file.houses, MOST_HOUSES, |id, fields| {
        let deck = reader.deck(&fields.cards, &fields.places);
        Some(House { id, deck, relics: reader.relics(&fields.relics) })
    });
    let ranks = reader.table("ranks", file.ranks, MOST_OTHERS, |id, fields| {
        Some(Rank {
            id,
            base: reader.base(fields.base),
            rival_relics: reader.relics(&fields.rival_relics),
            rivals_think_ahead: fields.rivals_think_ahead,
        })
    });

    let kept_back = file.cards_not_offered.iter().filter_map(|&id| reader.held_card(id));
    let kept_back: Vec<_> = kept_back.chain(reader.relics(&file.relics_not_offered)).collect();
    let offered = |is_wanted: fn(Kind) -> bool| {
        let cards = set.cards().filter(|(id, card)| {
            is_wanted(card.kind) && !card.is_flagged() && !kept_back.contains(id)
        });
        cards.map(|(id, _)| id).collect()
    };
    Some(CursusTuning {
        duel,
        starting_coins: count(file.starting_coins),
        coins: [file.duel_coins, file.champion_coins, file.boss_coins].map(count),
        boss_heal_percent: source.count(file.boss_heal_percent, 0..=100),
        soak_percent: source.count(file.soak_percent, 0..=100),
        workout_health: count(file.workout_health),
        shrine_price: count(file.shrine_price),
        card_prices: reader.by_rarity(&file.card_prices),
        relic_price: count(file.relic_price),
        removal_price: count(file.removal_price),
        cards: offered(Kind::is_held),
        relics: offered(|kind| kind == Kind::Relic),
        habits,
        rivals,
        houses,
        acts,
        ranks,
    })
}

impl<'a> Reader<'a> {
    /// Reads each entry of the table called `field`, which has from one to `most`.
    fn table<Fields, T>(
        self,
        field: &str,
        table: Table<'a, Fields>,
        most: usize,
        read: impl Fn(String, Fields) -> Option<T>,
    ) -> Vec<T> {
        if !(1..=most).contains(&table.0.len()) {
            let place = table.0.get(most).map_or(self.top, |&(id, _)| id);
            let message = format!("`{field}` takes 1 to {most} entries; found {}", table.0.len());
            self.source.fault(place.text(), message);
        }
        let entries = table.0.into_iter().take(most);
        entries.filter_map(|(id, fields)| read(self.source.name(id)?, fields)).collect()
    }

    /// A card of a kind that `is_wanted`, which is called `wanted` in a fault.
    fn card(self, literal: Literal, wanted: &str, is_wanted: fn(Kind) -> bool) -> Option<CardId> {
        let name = self.source.name(literal)?;
        let checked = self.set.card(&name).and_then(|card| {
            let kind = self.set[card].kind;
            let fault =
                || format!("expected {wanted}, but `{name}` is of the type `{}`", kind.name());
            is_wanted(kind).then_some(card).ok_or_else(fault)
        });
        checked.map_err(|message| self.source.fault(literal.text(), message)).ok()
    }

    fn held_card(self, literal: Literal) -> Option<CardId> {
        self.card(literal, "a card for a deck", Kind::is_held)
    }

    fn relics(self, list: &[Literal]) -> Vec<CardId> {
        if let Some(extra) = list.get(MOST_OTHERS) {
            self.source.fault(extra.text(), format!("too many relics; the limit is {MOST_OTHERS}"));
        }
        list.iter().filter_map(|&id| self.card(id, "a relic", |kind| kind == Kind::Relic)).collect()
    }

    fn base(self, literal: Literal) -> i32 {
        self.source.count(literal, 1..=MAX_NUMBER) as i32
    }

    fn deck(self, cards: &Table<Literal>, places: &[Literal]) -> Deck {
        let mut deck = Deck::default();
        for &(id, copies) in &cards.0 {
            let copies = self.source.count(copies, 1..=MAX_DECK) as usize;
            if deck.cards.len() + copies > MAX_DECK as usize {
                self.source.fault(id.text(), format!("a deck has at most {MAX_DECK} cards"));
                break;
            }
            deck.cards.extend(self.held_card(id).into_iter().flat_map(|card| vec![card; copies]));
        }
        let place = |&id: &Literal| self.card(id, "a place", |kind| kind == Kind::Place);
        Deck { places: places.iter().filter_map(place).collect(), ..deck }
    }

    /// A number for each rarity. One that is left out is 0.
    fn by_rarity(self, table: &Table<Literal>) -> [u32; 4] {
        let mut numbers = [0; 4];
        for &(word, number) in &table.0 {
            if let Some(rarity) = self.source.keyword::<Rarity>(word) {
                numbers[rarity as usize] = self.source.count(number, 0..=10_000);
            }
        }
        numbers
    }

    fn habit(self, fields: &HabitFields) -> Habit {
        let usual = Habit::default();
        let percent = |literal: Option<Literal>, usual: u32, most: u32| {
            literal.map_or(usual, |literal| self.source.count(literal, 0..=most))
        };
        Habit {
            aggression: percent(fields.aggression, usual.aggression, 1_000),
            thrift: percent(fields.thrift, usual.thrift, 1_000),
            whim: percent(fields.whim, usual.whim, 100),
            is_one_trick: fields.one_trick,
        }
    }

    /// The name in `literal`, which must be among those `known` of its `kind`.
    fn one_of<'k>(
        self,
        literal: Literal,
        kind: &'static str,
        known: impl Iterator<Item = &'k str> + Clone,
    ) -> Option<String> {
        let name = self.source.name(literal)?;
        if !known.clone().any(|id| id == name) {
            self.source.unknown(literal.text(), kind, &name, known);
        }
        Some(name)
    }

    fn rival(
        self,
        id: String,
        fields: RivalFields<'a>,
        usual: Settings,
        habits: &[(String, Habit)],
    ) -> Option<Rival> {
        let bent = fields.duel.and_then(|changes| read_settings(self.source, changes, usual));
        let art = Some(format!("rival/{id}")).filter(|art| self.sprites.contains(art));
        Some(Rival {
            art: art.unwrap_or("card/default_character".into()),
            base: self.base(fields.base),
            deck: self.deck(&fields.cards, &fields.places),
            relics: self.relics(&fields.relics),
            settings: bent.map_or(usual, |(settings, _)| settings),
            habit: self.one_of(fields.habit, "habit", habits.iter().map(|(id, _)| id.as_str()))?,
            id,
        })
    }

    fn act(self, id: String, fields: &ActFields, rivals: &[Rival]) -> Option<Act> {
        let (source, place) = (self.source, fields.backdrop.text());
        let known = rivals.iter().map(|rival| rival.id.as_str());
        let names = |list: &[Literal]| {
            list.iter().filter_map(|&id| self.one_of(id, "rival", known.clone())).collect()
        };
        let row =
            |row: &Vec<Literal>| row.iter().filter_map(|&word| source.keyword(word)).collect();
        let act = Act {
            rows: fields.rows.iter().map(row).collect(),
            rivals: names(&fields.rivals),
            champions: names(&fields.champions),
            bosses: names(&fields.bosses),
            rarity_weights: self.by_rarity(&fields.offers),
            backdrop: source.string(fields.backdrop)?,
            id,
        };
        if !self.sprites.contains(&act.backdrop) {
            source.unknown(place, "drawing", &act.backdrop, self.sprites.names());
        }
        if act.rows.len() >= MOST_ROWS
            || fields.rows.iter().any(|row| !(1..=MOST_ACROSS).contains(&row.len()))
        {
            let most = MOST_ROWS - 1;
            source.fault(
                place,
                format!("an act has at most {most} `rows`, of 1 to {MOST_ACROSS} stops"),
            );
        }
        let lists = [
            (StopKind::Duel, "rivals"),
            (StopKind::Champion, "champions"),
            (StopKind::Boss, "bosses"),
        ];
        for (kind, list) in lists {
            let is_met =
                kind == StopKind::Boss || act.rows.iter().flatten().any(|&own| own == kind);
            if is_met && act.opponents(kind).is_empty() {
                source.fault(place, format!("the act `{}` needs some `{list}`", act.id));
            }
        }
        Some(act)
    }
}
