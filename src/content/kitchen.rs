//! The files that a kitchen match depends on. A replay carries them.

use std::{collections::BTreeMap, sync::Arc};

use super::{
    Content, Cookbook, Fault, Files, ItemTuning, Map, Presets, Tuning, cookbook_file, items,
    map_file, source::Source, talents, tuning,
};

pub(super) const TUNING_FILE: &str = "assets/kitchen.ron";
const RECIPES_FILE: &str = "assets/recipes.ron";
const ITEMS_FILE: &str = "assets/items.ron";
const TALENTS_FILE: &str = "assets/talents.ron";
/// Besides the maps.
pub(super) const FILES: [&str; 4] = [TUNING_FILE, RECIPES_FILE, ITEMS_FILE, TALENTS_FILE];

pub(super) struct KitchenContent {
    pub tuning: Tuning,
    pub cookbook: Cookbook,
    pub items: ItemTuning,
    pub talents: Presets,
    pub maps: BTreeMap<String, Arc<Map>>,
}

pub(super) fn read(files: &Files, faults: &mut Vec<Fault>) -> Option<KitchenContent> {
    let map_ids: Vec<&str> = files.under("maps/", ".ron").map(|(id, _)| id).collect();
    let tuning = files.source(TUNING_FILE).check(faults, |source| tuning::read(source, &map_ids));
    let cookbook = files.source(RECIPES_FILE).check(faults, cookbook_file::read);
    let items = files.source(ITEMS_FILE).check(faults, items::read);
    let fewest_kinds = cookbook.as_ref().map_or(1, |book| book.hot_pot.fewest_kinds);
    let talents =
        files.source(TALENTS_FILE).check(faults, |source| talents::read(source, fewest_kinds));

    let mut maps = BTreeMap::new();
    for (id, source) in files.under("maps/", ".ron") {
        let read = |source: &Source| {
            let file = map_file::parse(source)?;
            file.resolve(source, id, tuning.as_ref()?, cookbook.as_ref()?, items?.weights)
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

fn map_path(id: &str) -> String {
    format!("maps/{id}.ron")
}

impl Content {
    /// The map called `id`, or the default one if there is no such map any more.
    pub fn map_or_default(&self, id: &str) -> &Arc<Map> {
        self.maps.get(id).unwrap_or_else(|| &self.maps[&self.tuning.default_map])
    }

    /// Whether the file of the map called `id` is the same in both.
    pub fn has_same_map(&self, other: &Self, id: &str) -> bool {
        self.files.get(&map_path(id)) == other.files.get(&map_path(id))
    }

    /// All that [`Content::with_kitchen`] needs for a match on that map.
    pub fn kitchen_files(&self, map: &str) -> Files {
        let maps = [map, &self.tuning.default_map].map(map_path);
        self.files.only(|path| FILES.contains(&path) || maps.iter().any(|map| map == path))
    }

    /// This content, but with the kitchen of those `files`.
    pub fn with_kitchen(&self, files: Files) -> Result<Self, Vec<Fault>> {
        let mut faults = Vec::new();
        let kitchen = read(&files, &mut faults).filter(|_| faults.is_empty());
        let KitchenContent { tuning, cookbook, items, talents, maps } = kitchen.ok_or(faults)?;
        Ok(Self { tuning, cookbook, items, talents, maps, files, ..self.clone() })
    }
}
