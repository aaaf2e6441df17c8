//! Where things are in a data folder.

use super::suggestion::near_word;
use crate::content::{Sprites, media::sprites};

pub const KITCHEN: &str = "assets/kitchen.ron";
pub const RECIPES: &str = "assets/recipes.ron";
pub const ITEMS: &str = "assets/items.ron";
pub const TALENTS: &str = "assets/talents.ron";
pub const BOTS: &str = "assets/bots.ron";
pub const ARENA: &str = "assets/arena.ron";
pub const FESTIVAL: &str = "assets/festival.ron";
pub const CAMPAIGNS: &str = "assets/campaigns.ron";
pub const FEAST: &str = "assets/feast.ron";
pub const CURSUS: &str = "assets/cursus.ron";
pub const SOUNDS: &str = "assets/sounds.ron";
pub const LOOKS: &str = "assets/looks.ron";
pub const LESSONS: &str = "assets/lessons.ron";
pub const LESSON_MAP: &str = "assets/lesson_map.ron";
pub const DUEL: &str = "cards/settings.ron";

pub(crate) const ASSETS: [&str; 14] = [
    KITCHEN, RECIPES, ITEMS, TALENTS, BOTS, ARENA, FESTIVAL, CAMPAIGNS, FEAST, CURSUS, SOUNDS,
    LOOKS, LESSONS, LESSON_MAP,
];

/// What makes a folder a pack.
pub const MANIFEST: &str = "pack.ron";

pub const MORE_RECIPES: &str = "assets/recipes/";
pub const TEXT: &str = "assets/text/";
pub const MAPS: &str = "maps/";
pub const CARDS: &str = "cards/";
/// Where the pictures of packs' cards are in the merged files, in a folder for each pack.
pub const PACK_PICTURES: &str = "cards/packs/";
pub const DECKS: &str = "cards/decks/";

pub fn map(id: &str) -> String {
    format!("{MAPS}{id}.ron")
}

pub fn deck(id: &str) -> String {
    format!("{DECKS}{id}.ron")
}

/// The id of the map or deck at `path`, if it is in that `folder`.
pub fn id_in<'a>(folder: &str, path: &'a str) -> Option<&'a str> {
    path.strip_prefix(folder)?.strip_suffix(".ron")
}

/// Whether `path` is a file of cards, spells, alterations and tags.
pub fn is_card_file(path: &str) -> bool {
    id_in(CARDS, path).is_some() && path != DUEL && !path.starts_with(DECKS)
}

pub fn is_recipe_file(path: &str) -> bool {
    path == RECIPES || id_in(MORE_RECIPES, path).is_some()
}

/// Whether `path` is that of a RON file which merges with those of other layers.
pub fn is_layered(path: &str) -> bool {
    ASSETS.contains(&path)
        || [MORE_RECIPES, MAPS, CARDS].iter().any(|folder| id_in(folder, path).is_some())
}

/// The paths of the pictures that go by the same name as the one at `path`.
pub fn other_pictures(path: &str) -> impl Iterator<Item = String> {
    let named = path
        .rsplit_once('.')
        .filter(|_| path.starts_with(sprites::FOLDER) && sprites::is_image(path));
    named.into_iter().flat_map(|(stem, own)| {
        Sprites::EXTENSIONS
            .into_iter()
            .filter(move |&other| other != own)
            .map(move |other| format!("{stem}.{other}"))
    })
}

/// A file's name without its folders or any extension.
pub(crate) fn stem(path: &str) -> &str {
    path.rsplit('/').next().and_then(|name| name.split('.').next()).unwrap_or_default()
}

/// The `known` path whose file name is nearest to that of `path`, if any is near.
pub(crate) fn with_near_stem<'a>(
    path: &str,
    mut known: impl Iterator<Item = &'a str> + Clone,
) -> Option<&'a str> {
    let near = near_word(stem(path), known.clone().map(stem))?;
    known.find(|known| stem(known) == near)
}
