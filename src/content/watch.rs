//! Keeps content in step with its folder, through whatever mistakes are saved there.

use std::{
    fs,
    sync::{
        Mutex,
        mpsc::{self, Receiver},
    },
    thread,
    time::Duration,
};

use notify_debouncer_full::{
    DebounceEventResult, new_debouncer,
    notify::{self, RecursiveMode},
};

use super::{DataFolder, Library, files::FOLDERS};

/// Long enough for an editor to finish a save that takes several steps.
const SETTLE: Duration = Duration::from_millis(120);

/// Reloads a folder on a thread of its own, whenever something in it is saved.
pub struct Watcher {
    reloads: Mutex<Receiver<Library>>,
}

impl Watcher {
    /// Starts to watch `folder`, of which `library` is the latest reading.
    pub fn start(folder: DataFolder, mut library: Library) -> notify::Result<Self> {
        fs::create_dir_all(folder.root())?;
        let (notify_change, changes) = mpsc::channel();
        let mut debouncer = new_debouncer(SETTLE, None, move |events: DebounceEventResult| {
            // Reading a file is an event too, and a reload reads them all.
            let only_reads = events.is_ok_and(|all| all.iter().all(|event| event.kind.is_access()));
            if !only_reads {
                notify_change.send(()).ok();
            }
        })?;
        // Not recursive: in a checkout, the root also holds the build's output.
        debouncer.watch(folder.root(), RecursiveMode::NonRecursive)?;

        let (publish, reloads) = mpsc::channel();
        thread::spawn(move || {
            loop {
                for (name, _) in &FOLDERS {
                    // A folder that is absent now is watched once the root reports it.
                    let path = folder.root().join(name);
                    debouncer.watch(path, RecursiveMode::Recursive).ok();
                }
                let next = Library::read(&folder, &library.content);
                let changed = next.files != library.files || next.faults != library.faults;
                library = next;
                if (changed && publish.send(library.clone()).is_err()) || changes.recv().is_err() {
                    break;
                }
            }
        });
        Ok(Self { reloads: Mutex::new(reloads) })
    }

    /// The newest reading, if the folder has changed since the last call.
    pub fn poll(&self) -> Option<Library> {
        self.reloads.lock().ok()?.try_iter().last()
    }
}
