//! Editing content, below the screens.

mod documents;
mod drafts;
#[cfg(unix)]
mod interruption;
mod map_drafts;
mod reference;
