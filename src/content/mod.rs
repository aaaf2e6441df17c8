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
mod kitchen;
mod layout;
mod limits;
mod literal;
mod map;
mod map_file;
mod photo;
pub mod scenario;
mod signs;
mod skills;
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
pub use fault::{Fault, Quote, excerpt, unknown_word};
pub use festival::FestivalTuning;
pub use files::Files;
pub use folder::{
    DataFolder, Export, FolderError, export, open_regular, read_limited, user_folder,
    write_atomically,
};
pub use grid::{Cell, Direction, Grid};
pub use hot_pot::HotPot;
pub use house_rules::HouseRules;
pub use items::{Item, ItemPowers, ItemTuning, ItemWeights};
pub use keyword::Keyword;
pub(crate) use keyword::keywords;
pub use layout::{Layout, Tile};
pub use limits::{MAX_DECK, MAX_MATCH_SECONDS, MAX_NAME_CHARS, MAX_NUMBER};
pub use map::{CHEFS, CHEFS_PER_TEAM, Map, TEAMS};
pub use signs::plain_signs;
pub use skills::{Skill, Skills};
pub use source::{FORMAT, read_ron};
pub use sprites::Sprites;
pub use talents::{Preset, Presets, Talent, TalentTuning};
pub use text::Text;
pub use tuning::{ChefTuning, ControlTuning, Pace, StoveTuning, ThrowTuning, Tuning};
pub use units::{CELL, Length, Ratio, TICKS_PER_SECOND, Ticks};
pub use watch::{Library, Watcher};

use cards::{CardSet, Wording};
use kitchen::{KitchenContent, TUNING_FILE};

const BOTS_FILE: &str = "assets/bots.ron";
const ARENA_FILE: &str = "assets/arena.ron";
const FESTIVAL_FILE: &str = "assets/festival.ron";

/// One consistent set of content. A reload replaces it whole.
#[derive(Clone)]
pub struct Content {
    pub tuning: Tuning,
    pub cookbook: Cookbook,
    pub items: ItemTuning,
    pub talents: Presets,
    pub skills: Skills,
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
        let mut faults =
            files.strays(&[&kitchen::FILES[..], &[BOTS_FILE, ARENA_FILE, FESTIVAL_FILE]].concat());
        let kitchen = kitchen::read(&files, &mut faults);
        let skills = files.source(BOTS_FILE).check(&mut faults, skills::read);
        let sprites = Sprites::read(&files, &mut faults);
        let text = Text::read(&files, &mut faults);

        let cards = CardSet::read(&files, &sprites, &mut faults).map(Arc::new);

        let arena = files.source(ARENA_FILE).check(&mut faults, arena::read);
        let festival = files
            .source(FESTIVAL_FILE)
            .check(&mut faults, |source| festival::read(source, cards.as_deref()));

        let whole = || {
            let KitchenContent { tuning, cookbook, items, talents, maps } = kitchen?;
            Some(Self {
                tuning,
                cookbook,
                items,
                talents,
                maps,
                skills: skills?,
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

    /// All that [`ArenaTuning::load`] needs.
    pub fn arena_files(&self) -> Files {
        self.files.only(|path| path == ARENA_FILE)
    }
}
