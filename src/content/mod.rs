//! Everything a designer can edit, read from files and checked across them.
//!
//! Names are resolved and numbers are bounded here, once, so that no later layer can meet a
//! dangling name or an impossible value.

mod arena;
pub mod cards;
mod cookbook;
mod cookbook_file;
mod fault;
mod festival;
mod files;
mod folder;
mod grid;
mod hot_pot;
mod house_rules;
mod items;
mod keyword;
mod layout;
mod limits;
mod literal;
mod map;
mod map_file;
mod photo;
pub mod scenario;
mod signs;
mod source;
mod sprites;
mod talents;
mod text;
mod tuning;
mod units;
mod watch;

use std::{collections::BTreeMap, sync::Arc};

pub use arena::{ArenaTuning, Ring, SpectacleTuning};
pub use cookbook::{Cookbook, Dish, Food, FoodId, Forecast, Recipe};
pub use fault::{Fault, unknown_word};
pub use festival::FestivalTuning;
pub use files::Files;
pub use folder::{
    DataFolder, Export, FolderError, export, read_limited, user_folder, write_atomically,
};
pub use grid::{Cell, Direction, Grid};
pub use hot_pot::HotPot;
pub use house_rules::HouseRules;
pub use items::{Graded, Item, ItemTuning, ItemWeights};
pub use keyword::Keyword;
pub(crate) use keyword::keywords;
pub use layout::{Layout, Tile};
pub use limits::{MAX_DECK, MAX_MATCH_SECONDS, MAX_NAME_CHARS, MAX_NUMBER};
pub use map::{CHEFS, CHEFS_PER_TEAM, Map, TEAMS};
pub use signs::plain_signs;
pub use source::{FORMAT, read_ron};
pub use sprites::Sprites;
pub use talents::{Talent, TalentTuning};
pub use text::Text;
pub use tuning::{BotTuning, ChefTuning, ControlTuning, Pace, StoveTuning, ThrowTuning, Tuning};
pub use units::{CELL, Length, Ratio, TICKS_PER_SECOND, Ticks};
pub use watch::{Library, Watcher};

use cards::{CardSet, Wording};
use source::Source;

const TUNING_FILE: &str = "assets/kitchen.ron";
const RECIPES_FILE: &str = "assets/recipes.ron";
const ITEMS_FILE: &str = "assets/items.ron";
const ARENA_FILE: &str = "assets/arena.ron";
const FESTIVAL_FILE: &str = "assets/festival.ron";
const TALENTS_FILE: &str = "assets/talents.ron";

/// One consistent set of content. A reload replaces it whole.
pub struct Content {
    pub tuning: Tuning,
    pub cookbook: Cookbook,
    pub items: ItemTuning,
    pub talents: TalentTuning,
    /// By id, which is the file's name without `.ron`.
    pub maps: BTreeMap<String, Arc<Map>>,
    pub cards: Arc<CardSet>,
    pub arena: ArenaTuning,
    pub festival: FestivalTuning,
    pub sprites: Sprites,
    pub text: Text,
    files: Files,
}

impl Content {
    /// The content that is compiled into the binary.
    pub fn built_in() -> Self {
        Self::load(Files::built_in()).expect("the tests check the built-in content")
    }

    /// Reads and checks `files`, and reports every fault that it can find in one pass.
    pub fn load(files: Files) -> Result<Self, Vec<Fault>> {
        let mut faults = files.strays(&[
            TUNING_FILE,
            RECIPES_FILE,
            ITEMS_FILE,
            TALENTS_FILE,
            ARENA_FILE,
            FESTIVAL_FILE,
        ]);
        let map_ids: Vec<&str> = files.under("maps/", ".ron").map(|(id, _)| id).collect();
        let tuning =
            files.source(TUNING_FILE).check(&mut faults, |source| tuning::read(source, &map_ids));
        let cookbook = files.source(RECIPES_FILE).check(&mut faults, cookbook_file::read);
        let items = files.source(ITEMS_FILE).check(&mut faults, items::read);
        let fewest_kinds = cookbook.as_ref().map_or(1, |book| book.hot_pot.fewest_kinds);
        let talents = files
            .source(TALENTS_FILE)
            .check(&mut faults, |source| talents::read(source, fewest_kinds));

        let mut maps = BTreeMap::new();
        for (id, source) in files.under("maps/", ".ron") {
            let read = |source: &Source| {
                let file = map_file::parse(source)?;
                file.resolve(source, id, tuning.as_ref()?, cookbook.as_ref()?, items?.weights)
            };
            if let Some(map) = source.check(&mut faults, read) {
                maps.insert(id.to_owned(), Arc::new(map));
            }
        }
        let sprites = Sprites::read(&files, &mut faults);
        let text = Text::read(&files, &mut faults);

        let cards = CardSet::read(&files, &sprites, &mut faults).map(Arc::new);

        let arena = files.source(ARENA_FILE).check(&mut faults, arena::read);
        let festival = files
            .source(FESTIVAL_FILE)
            .check(&mut faults, |source| festival::read(source, cards.as_deref()));

        let whole = || {
            Some(Self {
                tuning: tuning?,
                cookbook: cookbook?,
                items: items?,
                talents: talents?,
                maps,
                cards: cards?,
                arena: arena?,
                festival: festival?,
                sprites,
                text,
                files,
            })
        };
        whole().filter(|_| faults.is_empty()).ok_or(faults)
    }

    /// Puts its cards into words.
    pub fn wording(&self) -> Wording<'_> {
        Wording { text: &self.text, set: &self.cards }
    }

    /// The map called `id`, or the default one if there is no such map any more.
    pub fn map_or_default(&self, id: &str) -> &Arc<Map> {
        self.maps.get(id).unwrap_or_else(|| &self.maps[&self.tuning.default_map])
    }

    /// Whether the file of the map called `id` is the same in both.
    pub fn has_same_map(&self, other: &Self, id: &str) -> bool {
        let path = format!("maps/{id}.ron");
        self.files.get(&path) == other.files.get(&path)
    }
}
