//! Everything a designer can edit, read from files and checked across them.
//!
//! Names are resolved and numbers are bounded here, once, so that no later layer can meet a
//! dangling name or an impossible value.

mod arena;
mod campaigns;
pub mod cursus;
pub mod document;
pub mod duel;
mod feast;
mod festival;
mod kitchen;
mod layers;
mod lessons;
mod media;
mod packs;
mod read;
pub mod scenario;
pub mod schema;
mod units;

use std::{collections::BTreeMap, sync::Arc};

pub use arena::{ArenaTuning, Ring, SpectacleRules, SpectacleTuning};
pub use campaigns::{BACKDROP_SIZE, Campaign, Leg, Stop};
pub use feast::{Decree, Effect, FeastPlace, FeastTuning, Piece, Strip};
pub use festival::{EventKind, EventRules, FestivalTuning, Format, MOST_EVENTS};
pub use kitchen::{
    cookbook::{Cookbook, Dish, Food, FoodId, Forecast, Recipe},
    courses::{CHANNEL, TRACK},
    grid::{Cell, Direction, Grid},
    ground::Ground,
    hot_pot::HotPot,
    house_rules::HouseRules,
    items::{Item, ItemPowers, ItemTuning, ItemWeights},
    layout::Layout,
    map::Map,
    mechanics::{LEAST_WARNING, Mechanics},
    phases::Phases,
    skills::{Skill, Skills},
    stars::{Stars, Thresholds},
    starts::Misfit,
    talents::{Preset, Presets, Talent, TalentTuning},
    tile::{MAX_LINK, Tile},
    tuning::{ChefTuning, ControlTuning, Pace, StoveTuning, ThrowTuning, Tuning},
};
pub use layers::{
    Base, Difference, Overlap, PATCH_FORMAT, PackState, Versions, edition, family, is_patch,
    merged_path, with_message,
};
pub use lessons::{Control, DuelGoal, KitchenGoal, LessonStep, Lessons};
pub use media::{
    dressing::{Dressing, Scenery},
    language::Language,
    looks::{Layer, Look, Looks, Motion, Prop},
    message_ids::message_id,
    sounds::{Passage, Sound, Sounds, Tune, Voice, Wave},
    sprites::{Fit, Picture, Sprites},
    text::Text,
};
pub use packs::{Listed, Manifest, Pack, PackOrder, PackPlaces, archive};
pub(crate) use read::keyword::keywords;
pub use read::{
    fault::{Fault, Quote, Warning, excerpt},
    files::Files,
    folder::{
        DataFolder, Export, FolderError, export, open_regular, read_limited, user_folder,
        write_atomically,
    },
    keyword::{Keyword, id_for, normalised},
    library::Library,
    limits::{
        MAP_SIDE, MAX_DECK, MAX_FILE_BYTES, MAX_MATCH_SECONDS, MAX_NAME_CHARS, MAX_NUMBER,
        MAX_PACK_BYTES, MAX_PACKS, MAX_PHASES, MAX_SPELLS,
    },
    paths,
    ranges::NumberRange,
    signs::plain_signs,
    source::{FORMAT, read_ron, read_ron_up_to},
    suggestion::unknown_word,
    watch::Watcher,
};
pub use units::{CELL, Length, Ratio, TICKS_PER_SECOND, Ticks};

use cursus::CursusTuning;
use duel::{CardSet, Dialect, Wording};
use kitchen::{KitchenContent, skills};
use media::{looks, sounds, sprites};

/// One consistent set of content. A reload replaces it whole.
#[derive(Clone)]
pub struct Content {
    pub tuning: Tuning,
    pub cookbook: Cookbook,
    pub items: ItemTuning,
    pub talents: Presets,
    pub skills: Skills,
    /// The maps by id, which is the file's name without `.ron`.
    pub maps: BTreeMap<String, Arc<Map>>,
    pub cards: Arc<CardSet>,
    pub arena: ArenaTuning,
    pub festival: FestivalTuning,
    pub campaigns: Arc<[Campaign]>,
    pub feast: Arc<FeastTuning>,
    pub cursus: Arc<CursusTuning>,
    pub sprites: Sprites,
    pub looks: Arc<Looks>,
    pub text: Text,
    pub sounds: Arc<Sounds>,
    pub lessons: Arc<Lessons>,
    files: Files,
}

impl Content {
    /// The content that is compiled into the binary.
    pub fn built_in() -> Self {
        Arc::unwrap_or_clone(Base::built_in().content)
    }

    /// Reads and checks `files`, and reports every fault that it can find in one pass.
    pub fn load(files: Files) -> Result<Self, Vec<Fault>> {
        Self::read(files, &[])
    }

    /// Reads and checks `files`. Whatever is slow to read and unchanged is reused from one of `earlier`.
    fn read(files: Files, earlier: &[&Arc<Self>]) -> Result<Self, Vec<Fault>> {
        let mut faults = files.strays();

        let unchanged = |is_read: fn(&str) -> bool| {
            earlier.iter().find(|earlier| earlier.files.only(is_read) == files.only(is_read))
        };

        let sprites =
            Sprites::read(&files, earlier.iter().map(|earlier| &earlier.sprites), &mut faults);
        let looks =
            files.source(paths::LOOKS).check(&mut faults, |source| looks::read(source, &sprites));
        let kitchen = kitchen::read(&files, looks.as_ref(), &mut faults);
        let skills = files.source(paths::BOTS).check(&mut faults, skills::read);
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
            .check(&mut faults, |source| festival::read(source, cards.as_deref(), arena.as_ref()));
        let campaigns = files.source(paths::CAMPAIGNS).check(&mut faults, |source| {
            // A map with a fault of its own would only be blamed again.
            let maps = kitchen.as_ref().map(|kitchen| &kitchen.maps);
            let map_files = files.under(paths::MAPS, ".ron").count();
            campaigns::read(source, maps.filter(|maps| maps.len() == map_files), &sprites)
        });
        let feast = files.source(paths::FEAST).check(&mut faults, |source| {
            feast::read(source, kitchen.as_ref().map(|kitchen| &kitchen.cookbook), looks.as_ref())
        });

        let cursus = files
            .source(paths::CURSUS)
            .check(&mut faults, |source| cursus::read(source, cards.as_deref(), &sprites));

        let text =
            text.disowning(cards.iter().flat_map(|set| set.rewordings(&lessons::shipped_cards())));

        let whole = || {
            let KitchenContent { tuning, cookbook, items, talents, maps } = kitchen?;
            let sprites = sprites.with_foods_of(&cookbook);
            Some(Self {
                tuning,
                cookbook,
                items,
                talents,
                maps,
                skills: skills?,
                looks: Arc::new(looks?),
                cards: cards?,
                arena: arena?,
                festival: festival?,
                campaigns: campaigns?.into(),
                feast: Arc::new(feast?),
                cursus: Arc::new(cursus?),
                sounds: sounds?,
                lessons: lessons?,
                sprites,
                text,
                files,
            })
        };
        whole().filter(|_| faults.is_empty()).ok_or(faults)
    }

    /// The likely mistakes in a designer's files that do not stop them from being played.
    pub fn warnings(&self) -> Vec<Warning> {
        let own_maps = self.files.own_paths().filter_map(|path| paths::id_in(paths::MAPS, path));
        let starved =
            own_maps.filter_map(|id| self.maps.get(id)).flat_map(|map| self.unsupplied_teams(map));
        let pictures = self.sprites.warnings().chain(self.unused_pictures());
        starved.chain(pictures).chain(self.unused_messages()).collect()
    }

    #[must_use]
    pub fn speaking(&self, language: Language) -> Self {
        Self { text: self.text.speaking(language), ..self.clone() }
    }

    /// The files that this content was read from.
    pub fn files(&self) -> &Files {
        &self.files
    }

    pub fn has_same_cards(&self, other: &Self) -> bool {
        let [own, theirs] =
            [self, other].map(|content| content.files.only(|path| path.starts_with(paths::CARDS)));
        own == theirs
    }

    /// The [`Wording`] that puts this content's cards into words.
    pub fn wording(&self) -> Wording<'_> {
        Wording { text: &self.text, set: &self.cards }
    }

    /// The files that [`ArenaTuning::load`] needs.
    pub fn arena_files(&self) -> Files {
        self.files.only(|path| path == paths::ARENA)
    }
}
