//! Everything a designer can edit, read from files and checked across them.
//!
//! Names are resolved and numbers are bounded here, once, so that no later layer can meet a
//! dangling name or an impossible value.

mod arena;
pub mod cards;
mod cookbook;
mod cookbook_file;
pub mod document;
mod drawing;
mod fault;
mod festival;
mod files;
mod folder;
mod gauges;
mod grid;
mod hot_pot;
mod house_rules;
mod items;
mod keyword;
mod kitchen;
mod language;
mod layout;
mod lessons;
mod library;
mod limits;
mod literal;
mod map;
mod map_file;
mod mending;
mod misplaced;
mod numbers;
pub mod paths;
mod photo;
pub mod scenario;
pub mod schema;
mod signs;
mod skills;
mod sounds;
mod source;
mod sprites;
mod suggestion;
mod supply;
mod talents;
mod text;
mod tuning;
mod units;
mod unused;
mod watch;

use std::{collections::BTreeMap, sync::Arc};

pub use arena::{ArenaTuning, Ring, SpectacleTuning};
pub use cookbook::{Cookbook, Dish, Food, FoodId, Forecast, Recipe};
pub use fault::{Fault, Quote, Warning, excerpt};
pub use festival::FestivalTuning;
pub use files::Files;
pub use folder::{
    DataFolder, Export, FolderError, export, open_regular, read_limited, user_folder,
    write_atomically,
};
pub use gauges::Gauge;
pub use grid::{Cell, Direction, Grid};
pub use hot_pot::HotPot;
pub use house_rules::HouseRules;
pub use items::{Item, ItemPowers, ItemTuning, ItemWeights};
pub(crate) use keyword::keywords;
pub use keyword::{Keyword, essence};
pub use language::Language;
pub use layout::{Layout, Tile};
pub use lessons::{Control, DuelGoal, KitchenGoal, Lessons, Step as LessonStep};
pub use library::Library;
pub use limits::{
    MAP_SIDE, MAX_DECK, MAX_FILE_BYTES, MAX_MATCH_SECONDS, MAX_NAME_CHARS, MAX_NUMBER,
};
pub use map::{CHEFS, CHEFS_PER_TEAM, Map, TEAMS};
pub use signs::plain_signs;
pub use skills::{Skill, Skills};
pub use sounds::{Passage, Sound, Sounds, Tune, Voice, Wave};
pub use source::{FORMAT, read_ron};
pub use sprites::{Fit, Picture, Sprites};
pub use suggestion::unknown_word;
pub use talents::{Preset, Presets, Talent, TalentTuning};
pub use text::Text;
pub use tuning::{ChefTuning, ControlTuning, Pace, StoveTuning, ThrowTuning, Tuning};
pub use units::{CELL, Length, Ratio, TICKS_PER_SECOND, Ticks};
pub use watch::Watcher;

use cards::{CardSet, Dialect, Wording};
use kitchen::KitchenContent;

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
    pub sounds: Arc<Sounds>,
    pub lessons: Arc<Lessons>,
    files: Files,
}

impl Content {
    /// The content that is compiled into the binary.
    pub fn built_in() -> Self {
        Self::load(Files::built_in()).expect("the tests check the built-in content")
    }

    /// Reads and checks `files`, and reports every fault that it can find in one pass.
    pub fn load(files: Files) -> Result<Self, Vec<Fault>> {
        Self::read(files, None)
    }

    /// Whatever is the same in `earlier`, and slow to read, is taken from there.
    fn read(files: Files, earlier: Option<&Self>) -> Result<Self, Vec<Fault>> {
        let mut faults = files.strays();
        let kitchen = kitchen::read(&files, &mut faults);
        let skills = files.source(paths::BOTS).check(&mut faults, skills::read);
        let unchanged = |is_read: fn(&str) -> bool| {
            earlier.filter(|earlier| earlier.files.only(is_read) == files.only(is_read))
        };

        let sprites = Sprites::read(&files, earlier.map(|earlier| &earlier.sprites), &mut faults);
        let text = match unchanged(|path| path.ends_with(".ftl")) {
            Some(earlier) => earlier.text.clone(),
            None => Text::read(&files, &mut faults),
        };
        let is_for_cards = |path: &str| {
            path.starts_with(paths::CARDS) || sprites::is_image(path) || path.ends_with(".ftl")
        };
        let cards = match unchanged(is_for_cards) {
            Some(earlier) => Some(earlier.cards.clone()),
            None => CardSet::read(&files, &sprites, Dialect::of(&text), &mut faults).map(Arc::new),
        };
        let sounds = match unchanged(|path| path == paths::SOUNDS) {
            Some(earlier) => Some(earlier.sounds.clone()),
            None => files.source(paths::SOUNDS).check(&mut faults, sounds::read).map(Arc::new),
        };
        let lessons = lessons::read(&files, &text, &mut faults).map(Arc::new);
        let arena = files.source(paths::ARENA).check(&mut faults, arena::read);
        let festival = files
            .source(paths::FESTIVAL)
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
                sounds: sounds?,
                lessons: lessons?,
                sprites,
                text,
                files,
            })
        };
        whole().filter(|_| faults.is_empty()).ok_or(faults)
    }

    /// What is likely a mistake in a designer's files, though they can be played with.
    pub fn warnings(&self) -> Vec<Warning> {
        let own_maps = self.files.own_paths().filter_map(|path| paths::id_in(paths::MAPS, path));
        let starved =
            own_maps.filter_map(|id| self.maps.get(id)).flat_map(|map| self.starved_teams(map));
        let pictures = self.sprites.warnings().chain(self.unused_pictures());
        starved.chain(pictures).chain(self.unused_messages()).collect()
    }

    #[must_use]
    pub fn speaking(&self, language: Language) -> Self {
        Self { text: self.text.speaking(language), ..self.clone() }
    }

    /// What it was read from.
    pub fn files(&self) -> &Files {
        &self.files
    }

    pub fn has_same_cards(&self, other: &Self) -> bool {
        let [own, theirs] =
            [self, other].map(|content| content.files.only(|path| path.starts_with(paths::CARDS)));
        own == theirs
    }

    /// Puts its cards into words.
    pub fn wording(&self) -> Wording<'_> {
        Wording { text: &self.text, set: &self.cards }
    }

    /// All that [`ArenaTuning::load`] needs.
    pub fn arena_files(&self) -> Files {
        self.files.only(|path| path == paths::ARENA)
    }
}
