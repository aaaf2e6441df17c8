//! What several groups of tests share.

mod devices;
mod editing;
pub mod headless;
mod measuring;
mod walking;

use std::{
    fs,
    path::Path,
    sync::{Arc, LazyLock},
};

use circenses::{
    bots::BotLevel,
    content::{Base, Content, Files, FoodId, Library, TICKS_PER_SECOND},
    matches::KitchenMatch,
    seats::SeatId,
    session::modes::workshop::Drafts,
    sim::kitchen::{ChefCommands, KitchenEvent, Rules, Setup},
};
use tempfile::TempDir;

pub const TUNING: &str = "assets/kitchen.ron";
pub const RECIPES: &str = "assets/recipes.ron";
pub const FORUM: &str = "maps/forum.ron";
pub const CORRIDOR: &str = include_str!("../../data/corridor.ron");

pub const EVERY_MECHANIC: &str = include_str!("../../data/every-mechanic.ron");

pub fn built_in(path: &str) -> String {
    String::from_utf8(Files::built_in().get(path).unwrap().to_vec()).unwrap()
}

/// `text` with the first `from` replaced, which must be there.
pub fn replaced(text: &str, from: &str, to: &str) -> String {
    assert!(text.contains(from), "no `{from}` to replace");
    text.replacen(from, to, 1)
}

pub fn edited(path: &str, from: &str, to: &str) -> String {
    replaced(&built_in(path), from, to)
}

/// The built-in files, with these laid over them.
pub fn files(overlay: &[(&str, &str)]) -> Files {
    let mut files = Files::built_in();
    for (path, text) in overlay {
        files.insert(path, text);
    }
    files
}

/// These files alone, as one layer has them.
pub fn layer(own: &[(&str, &str)]) -> Files {
    let mut files = Files::default();
    own.iter().for_each(|(path, text)| files.insert(path, text));
    files
}

/// What a data folder with these files comes to.
pub fn library(own: &[(&str, &str)]) -> Library {
    Library::built_in().with(layer(own))
}

pub fn drafts(own: &[(&str, &str)]) -> Drafts {
    Drafts::new(Base::built_in().into(), layer(own))
}

pub fn text_of(files: &Files, path: &str) -> Option<String> {
    files.get(path).map(|bytes| String::from_utf8_lossy(bytes).into())
}

pub fn rules(map: &str, overlay: &[(&str, &str)]) -> Rules {
    let content = Arc::new(Content::load(files(overlay)).unwrap());
    Rules::new(content.clone(), content.maps[map].clone())
}

/// The rules of a map that is not built in.
pub fn rules_of(map: &str) -> Rules {
    static CONTENT: LazyLock<Arc<Content>> = LazyLock::new(|| Content::built_in().into());
    Rules::new(CONTENT.clone(), CONTENT.read_map("own", map.as_bytes()).unwrap().into())
}

pub fn food(rules: &Rules, name: &str) -> FoodId {
    rules.content.cookbook.find(name).unwrap()
}

/// A match of `seconds` with every seat filled.
pub fn setup(rules: &Rules, seconds: u32, seed: u64) -> Setup {
    Setup {
        rules: rules.clone(),
        chefs: SeatId::all().collect(),
        talents: Default::default(),
        length: seconds * TICKS_PER_SECOND,
        seed,
    }
}

pub fn all_bots(setup: Setup, level: BotLevel) -> KitchenMatch {
    let seats = setup.chefs.iter().map(|&chef| (chef, level)).collect();
    KitchenMatch::new(setup, seats)
}

pub fn play_out(kitchen_match: &mut KitchenMatch) -> Vec<KitchenEvent> {
    let mut events = Vec::new();
    while !kitchen_match.frame().clock.is_over() {
        events.extend(kitchen_match.step(ChefCommands::default()));
    }
    events
}

/// A data folder with these files in it.
pub fn data_folder(files: &[(&str, &str)]) -> TempDir {
    let folder = tempfile::Builder::new().prefix("données 数据 ").tempdir().unwrap();
    for (path, text) in files {
        save(folder.path(), path, text);
    }
    folder
}

pub fn save(root: &Path, path: &str, bytes: impl AsRef<[u8]>) {
    let path = root.join(path);
    fs::create_dir_all(path.parent().unwrap()).unwrap();
    fs::write(path, bytes).unwrap();
}
