//! The system's own dialogs for choosing a file, which stay open while the game goes on.

use std::path::PathBuf;

use bevy::tasks::{IoTaskPool, Task, futures::check_ready};
use rfd::AsyncFileDialog;

/// At most one open dialog, with what its file is wanted for.
pub struct FileDialog<T>(Option<(Task<Option<PathBuf>>, T)>);

impl<T> Default for FileDialog<T> {
    fn default() -> Self {
        Self(None)
    }
}

impl<T> FileDialog<T> {
    /// Asks for a file to read, with one of the `extensions`.
    pub fn open(&mut self, title: &str, extensions: &[&str], purpose: T) {
        let picked = dialog(title, extensions).pick_file();
        self.0 = Some((IoTaskPool::get().spawn(async { Some(picked.await?.into()) }), purpose));
    }

    /// Asks where to write a zip file, suggesting that `name`.
    pub fn save_zip(&mut self, title: &str, name: &str, purpose: T) {
        let picked = dialog(title, &["zip"]).set_file_name(format!("{name}.zip")).save_file();
        self.0 = Some((IoTaskPool::get().spawn(async { Some(picked.await?.into()) }), purpose));
    }

    pub fn is_open(&self) -> bool {
        self.0.is_some()
    }

    /// The chosen file, once. A dialog that is cancelled gives none.
    pub fn poll(&mut self) -> Option<(PathBuf, T)> {
        let path = check_ready(&mut self.0.as_mut()?.0)?;
        path.zip(self.0.take().map(|(_, purpose)| purpose))
    }
}

fn dialog(title: &str, extensions: &[&str]) -> AsyncFileDialog {
    // On Linux a filter tells capitals apart, and cameras write `.JPG`.
    let both_cases = extensions.iter().flat_map(|end| [end.to_lowercase(), end.to_uppercase()]);
    AsyncFileDialog::new()
        .set_title(title)
        .add_filter(extensions.join(", "), &both_cases.collect::<Vec<_>>())
}
