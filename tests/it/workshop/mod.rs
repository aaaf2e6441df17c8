//! Editing content, below the screens.

mod desk;
mod documents;
#[cfg(unix)]
mod interruption;
mod reference;
mod sketch;
