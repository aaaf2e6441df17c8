//! Editing content, below the screens.

mod amendments;
mod documents;
mod drafts;
#[cfg(unix)]
mod interruption;
mod map_drafts;
mod reference;
