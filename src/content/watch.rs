//! Keeps content in step with its folder, through whatever mistakes are saved there.

use std::{
    fs,
    sync::{
        Arc, Mutex,
        mpsc::{self, Receiver},
    },
    thread,
    time::Duration,
};

use notify_debouncer_full::{
    DebounceEventResult, new_debouncer,
    notify::{self, RecursiveMode},
};

use super::{Content, DataFolder, Fault, files::FOLDERS};

/// Long enough for an editor to finish a save that takes several steps.
const SETTLE: Duration = Duration::from_millis(120);

/// The best content that a folder has given so far, and what is wrong with the folder now.
#[derive(Clone)]
pub struct Library {
    pub content: Arc<Content>,
    pub faults: Vec<Fault>,
}

impl Library {
    /// Reads `folder`, with the built-in content standing in for whatever is broken.
    pub fn open(folder: &DataFolder) -> Self {
        Self::read(folder, &Arc::new(Content::built_in()))
    }

    /// Reads `folder`. A broken file stays as it is in `last_good`, and holds no other file back.
    fn read(folder: &DataFolder, last_good: &Arc<Content>) -> Self {
        let (mut files, mut faults) = folder.read();
        files.revert(&faults, &last_good.files);
        let mut is_first_try = true;
        let content = loop {
            if files == last_good.files {
                break last_good.clone();
            }
            let found = match Content::load(files.clone()) {
                Ok(content) => break Arc::new(content),
                Err(found) => found,
            };
            let is_changed = files.revert(&found, &last_good.files);
            // Later tries only find files that depended on a reverted one, which are not at fault.
            if std::mem::take(&mut is_first_try) {
                faults.extend(found);
            }
            if !is_changed {
                break last_good.clone();
            }
        };
        Self { content, faults }
    }
}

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
                let changed =
                    !Arc::ptr_eq(&next.content, &library.content) || next.faults != library.faults;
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
