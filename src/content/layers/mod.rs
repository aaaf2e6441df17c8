//! Content in layers: the built-in set, then each pack, then the data folder.
//!
//! A [`Stack`] merges the layers into the whole files that the readers take, and remembers where
//! each value was written. The way back, from an edit of those files to the least that one layer
//! must say, is in `diff` and `amend`.

mod amend;
mod base;
mod carry;
mod diff;
mod differences;
mod editions;
mod essence;
mod keys;
mod lists;
mod merge;
mod messages;
mod patch;
mod render;
mod settle;
mod stack;
mod value;

use std::sync::Arc;

pub use amend::Versions;
pub use base::{Base, PackState};
pub use differences::Difference;
pub use editions::edition;
pub(super) use editions::stamped;
pub use lists::merged_path;
pub use messages::with_message;
pub use stack::{Overlap, Stack};

use super::{document::Document, paths};

/// The format of a file that says only what it changes. It is the newest that a layer may have.
pub const PATCH_FORMAT: u32 = 2;

/// One source of content files.
#[derive(Debug, PartialEq, Eq)]
pub(super) struct Layer {
    /// A layer lies over those of lower rank. The built-in set has 0.
    pub rank: usize,
    /// The id of the pack that it is, if it is one.
    pub pack: Option<String>,
    /// What comes before a file's path in a fault.
    pub prefix: String,
    /// The edition of a whole copy that does not give its own.
    edition: usize,
}

impl Layer {
    fn built_in() -> Arc<Self> {
        Arc::new(Self { rank: 0, pack: None, prefix: String::new(), edition: editions::CURRENT })
    }

    pub(super) fn of_pack(rank: usize, id: &str, prefix: String) -> Arc<Self> {
        Arc::new(Self { rank, pack: Some(id.to_owned()), prefix, edition: 1 })
    }

    /// The layer that is being edited, which lies over all others.
    /// The files of a checkout are the very ones that are built in.
    pub(super) fn top(is_checkout: bool) -> Arc<Self> {
        let edition = if is_checkout { editions::CURRENT } else { 1 };
        Arc::new(Self { rank: usize::MAX, pack: None, prefix: String::new(), edition })
    }

    pub fn is_top(&self) -> bool {
        self.rank == usize::MAX
    }

    /// Whether this is a checkout, whose files are to be built in and so must stay whole.
    fn is_checkout(&self) -> bool {
        self.is_top() && self.edition == editions::CURRENT
    }

    fn label(&self, path: &str) -> String {
        format!("{}{path}", self.prefix)
    }
}

/// A name for the files that merge with the one at `path`. No other file has any say in them.
pub fn family(path: &str) -> &str {
    match path {
        _ if paths::is_recipe_file(path) => paths::RECIPES,
        _ if paths::is_card_file(path) => paths::CARDS,
        _ if path.ends_with(".ftl") => paths::TEXT,
        _ if path.ends_with(".ron") => path,
        _ => "pictures",
    }
}

/// Whether a RON file says only what it changes.
pub fn is_patch(bytes: &[u8]) -> bool {
    let format = Document::parse(bytes).and_then(|file| file.root().get("format")?.number());
    format == Some(PATCH_FORMAT.into())
}
