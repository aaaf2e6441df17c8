//! Editing content, below the screens.

mod desk;
mod documents;
mod reference;
mod sketch;
