//! `circenses export`

use std::{fmt, path::Path};

use super::{Failure, Output};
use crate::content::{Export, export};

pub(super) fn run(dir: &Path, output: Output) -> Result<(), Failure> {
    Ok(output.print(&export(dir)?)?)
}

impl fmt::Display for Export {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let (written, kept) = (self.written.len(), self.kept.len());
        write!(f, "Files written: {written}. Already there, and left as they were: {kept}.")
    }
}
