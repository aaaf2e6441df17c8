//! Reading files of any kind: where they are, their limits, and their faults.

pub mod fault;
pub mod files;
pub mod folder;
pub mod keyword;
pub mod library;
pub mod limits;
pub mod literal;
pub mod misplaced;
pub mod numbers;
pub mod paths;
pub mod ranges;
pub mod repairs;
pub mod signs;
pub mod source;
pub mod suggestion;
pub mod unused;
pub mod watch;
