//! The files that a kitchen match depends on. A replay carries them.

pub mod cookbook;
pub mod cookbook_file;
pub mod courses;
pub mod grid;
pub mod ground;
pub mod hot_pot;
pub mod house_rules;
pub mod items;
pub mod layout;
pub mod legend;
pub mod map;
mod map_checks;
pub mod map_file;
pub mod mechanics;
pub mod phases;
pub mod skills;
pub mod stars;
pub mod starts;
pub mod supply;
pub mod talents;
pub mod tile;
pub mod tuning;

use std::{collections::BTreeMap, sync::Arc};

use super::{
    Content, Cookbook, Fault, Files, ItemTuning, Looks, Map, Presets, Tuning, paths,
    read::source::Source,
};

/// The kitchen's files, apart from the maps.
pub(super) const FILES: [&str; 4] = [paths::KITCHEN, paths::RECIPES, paths::ITEMS, paths::TALENTS];

#[derive(Clone)]
pub(super) struct KitchenContent {
    pub tuning: Tuning,
    pub cookbook: Cookbook,
    pub items: ItemTuning,
    pub talents: Presets,
    pub maps: BTreeMap<String, Arc<Map>>,
}

/// With no `looks`, as for a replay, a map may name any look and any scenery.
pub(super) fn read(
    files: &Files,
    looks: Option<&Looks>,
    faults: &mut Vec<Fault>,
) -> Option<KitchenContent> {
    let map_ids: Vec<&str> = files.under(paths::MAPS, ".ron").map(|(id, _)| id).collect();
    let tuning =
        files.source(paths::KITCHEN).check(faults, |source| tuning::read(source, &map_ids));
    let cookbook = files.source(paths::RECIPES).check(faults, cookbook_file::read);
    let items = files.source(paths::ITEMS).check(faults, items::read);
    let fewest_kinds = cookbook.as_ref().map_or(1, |book| book.hot_pot.fewest_kinds);
    let talents =
        files.source(paths::TALENTS).check(faults, |source| talents::read(source, fewest_kinds));

    let mut maps = BTreeMap::new();
    for (id, source) in files.under(paths::MAPS, ".ron") {
        let read = |source: &Source| {
            let file = map_file::parse(source)?;
            file.resolve(source, id, tuning.as_ref()?, cookbook.as_ref()?, items?.weights, looks)
        };
        if let Some(map) = source.check(faults, read) {
            maps.insert(id.to_owned(), Arc::new(map));
        }
    }
    Some(KitchenContent {
        tuning: tuning?,
        cookbook: cookbook?,
        items: items?,
        talents: talents?,
        maps,
    })
}

impl Content {
    /// The map called `id`, or the default one if there is no such map any more.
    pub fn map_or_default(&self, id: &str) -> &Arc<Map> {
        self.maps.get(id).unwrap_or_else(|| &self.maps[&self.tuning.default_map])
    }

    /// The maps that the lobby offers: all but the campaigns' own kitchens.
    pub fn lobby_maps(&self) -> impl Iterator<Item = &Arc<Map>> {
        self.maps.values().filter(|map| {
            let is_on_a_road = self.campaigns.iter().any(|campaign| campaign.has_kitchen(&map.id));
            !is_on_a_road || map.teams().count() > 1 || map.id == self.tuning.default_map
        })
    }

    /// Whether the file of the map called `id` is the same here and in `other`.
    pub fn has_same_map(&self, other: &Self, id: &str) -> bool {
        self.files.get(&paths::map(id)) == other.files.get(&paths::map(id))
    }

    /// Whether bots would play the same match on `map` with this content and with `other`.
    pub fn plays_like(&self, other: &Self, map: &str) -> bool {
        let files = FILES.into_iter().chain([paths::BOTS]);
        self.has_same_map(other, map)
            && files.into_iter().all(|path| self.files.get(path) == other.files.get(path))
    }

    /// Reads a map from `bytes` that are not among the content's files.
    pub fn read_map(&self, id: &str, bytes: &[u8]) -> Result<Map, Vec<Fault>> {
        let mut faults = Vec::new();
        let read = |source: &Source| {
            map_file::parse(source)?.resolve(
                source,
                id,
                &self.tuning,
                &self.cookbook,
                self.items.weights,
                Some(&self.looks),
            )
        };
        Source::new(&paths::map(id), bytes).check(&mut faults, read).ok_or(faults)
    }

    /// The files that [`Content::with_kitchen`] needs for a match on `map`.
    pub fn kitchen_files(&self, map: &str) -> Files {
        let maps = [map, &self.tuning.default_map].map(paths::map);
        self.files.only(|path| FILES.contains(&path) || maps.iter().any(|map| map == path))
    }

    /// This content, but with the kitchen of those `files`.
    pub fn with_kitchen(&self, files: Files) -> Result<Self, Vec<Fault>> {
        let mut faults = Vec::new();
        let kitchen = read(&files, None, &mut faults).filter(|_| faults.is_empty());
        let KitchenContent { tuning, cookbook, items, talents, maps } = kitchen.ok_or(faults)?;
        let sprites = self.sprites.with_foods_of(&cookbook);
        Ok(Self { tuning, cookbook, items, talents, maps, sprites, files, ..self.clone() })
    }
}
