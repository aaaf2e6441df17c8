//! Keeps content in step with its folder, through whatever mistakes are saved there.

use std::{
    fs,
    sync::{
        Arc, Mutex,
        atomic::{AtomicU64, Ordering::SeqCst},
        mpsc::{self, Receiver, Sender},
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
    /// Each with the round in which it was begun.
    reloads: Mutex<Receiver<(u64, Library)>>,
    /// A new one starts with every [`Self::start_over`].
    round: Arc<AtomicU64>,
    wake: Sender<()>,
}

impl Watcher {
    /// Starts to watch `folder`, of which `library` is the latest reading.
    pub fn start(folder: DataFolder, mut library: Library) -> notify::Result<Self> {
        fs::create_dir_all(folder.root())?;
        let (wake, changes) = mpsc::channel();
        let notify_change = wake.clone();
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
        let round = Arc::new(AtomicU64::new(0));
        let (current_round, mut last_round) = (Arc::clone(&round), 0);
        thread::spawn(move || {
            loop {
                for (name, _) in &FOLDERS {
                    // A folder that is absent now is watched once the root reports it.
                    let path = folder.root().join(name);
                    debouncer.watch(path, RecursiveMode::Recursive).ok();
                }
                let round = current_round.load(SeqCst);
                let next = Library::read(&folder, &library.content);
                let is_news = round != last_round
                    || next.files != library.files
                    || next.faults != library.faults;
                (library, last_round) = (next, round);
                if (is_news && publish.send((round, library.clone())).is_err())
                    || changes.recv().is_err()
                {
                    break;
                }
            }
        });
        Ok(Self { reloads: Mutex::new(reloads), round, wake })
    }

    /// Reads the folder afresh, and drops any reading that is on its way. For whoever has just
    /// written there, an earlier reading would look like somebody else taking the change back.
    pub fn start_over(&self) {
        self.round.fetch_add(1, SeqCst);
        self.wake.send(()).ok();
    }

    /// The newest reading, if there has been a change or a new round since the last call.
    pub fn poll(&self) -> Option<Library> {
        let (round, library) = self.reloads.lock().ok()?.try_iter().last()?;
        (round == self.round.load(SeqCst)).then_some(library)
    }
}
