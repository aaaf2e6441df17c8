//! The sizes past which input is refused. `docs/content.md` lists them for designers.

use std::ops::RangeInclusive;

/// The longest match, and so the longest time that any setting may hold.
pub const MAX_MATCH_SECONDS: u32 = 2 * 60 * 60;
pub const MAX_FILE_BYTES: u64 = 8 * 1024 * 1024;
/// The most that a pack may hold, both as a zip file and unpacked.
pub const MAX_PACK_BYTES: u64 = 64 * 1024 * 1024;
pub const MAX_PACKS: usize = 200;
pub(crate) const MAX_FILES: usize = 20_000;
pub(crate) const MAX_NESTING: u32 = 64;
pub const MAX_NUMBER: u32 = 1_000_000;
pub const MAX_NAME_CHARS: usize = 64;
pub(crate) const MAX_INGREDIENTS: usize = 2_000;
pub(crate) const MAX_RECIPES: usize = 2_000;
pub(crate) const MAX_RECIPE_DEPTH: usize = 16;
pub(crate) const MAX_RECIPE_PARTS: usize = 8;
pub(crate) const MAX_HOT_POT_KINDS: u32 = 16;
pub const MAP_SIDE: RangeInclusive<usize> = 4..=128;
pub const MAX_PHASES: usize = 8;
pub(crate) const MAX_GEESE: usize = 8;
pub(crate) const MAX_CHARIOTS: usize = 8;
/// The most pieces of scenery on a map, each counted as often as it is repeated.
pub(crate) const MAX_SCENERY: usize = 20_000;
/// The most faults that are reported for one file. More would only bury the first.
pub(crate) const MAX_FAULTS_PER_FILE: usize = 50;
/// How many bytes of a file may be parsed again, in all, to find the errors after its first.
pub(crate) const MAX_REPAIRED_BYTES: usize = 1024 * 1024;
pub(crate) const MAX_IMAGE_SIDE: u32 = 8_192;
/// The most elements in a drawing, each counted as often as it is used.
pub(crate) const MAX_DRAWING_ELEMENTS: u64 = 50_000;
/// The most points and dashes in a drawing, each counted as often as it is used.
pub(crate) const MAX_DRAWING_POINTS: u64 = 500_000;
/// How often one horizontal line may cross a shape's outline, on average.
pub(crate) const MAX_DRAWING_CROSSINGS: f32 = 8_000.0;
/// How many times over a drawing may paint its own area.
pub(crate) const MAX_DRAWING_OVERDRAW: f32 = 20_000.0;
/// How many times its own area a drawing's patterns and layers may have at once.
pub(crate) const MAX_DRAWING_LAYERS: f32 = 1_000.0;
/// How far from a drawing a shape may reach, in the drawing's widths.
pub(crate) const MAX_DRAWING_REACH: f32 = 100_000.0;
/// The most cards in a set. Spells, alterations and tags each have the same limit.
pub(crate) const MAX_CARDS: usize = 10_000;
pub(crate) const MAX_RULE_CHARS: usize = 4_096;
/// The most entries in one list, such as a card's tags, rules, effects or triggers.
pub(crate) const MAX_LIST: usize = 32;
/// The most notes in one part of a tune, rests included.
pub(crate) const MAX_NOTES: usize = 512;
pub const MAX_SPELLS: usize = 8;
pub const MAX_DECK: u32 = 1_000;
pub(crate) const MAX_HAND: u32 = 30;
pub(crate) const MAX_LANES: u32 = 16;
pub(crate) const MAX_PLACES: u32 = 100;
pub(crate) const MAX_TURNS: u32 = 10_000;

pub(crate) fn too_large(limit: u64) -> String {
    format!("this comes to over {limit} bytes; the limit is {} MiB", limit / (1024 * 1024))
}
