//! Keeps content in step with its folder, through whatever mistakes are saved there.

use std::{
    collections::BTreeSet,
    fs,
    path::{Path, PathBuf},
    sync::{
        Arc, Mutex,
        atomic::{AtomicU64, Ordering::SeqCst},
        mpsc::{self, Receiver, Sender},
    },
    thread,
    time::Duration,
};

use notify_debouncer_full::{
    DebounceEventResult, Debouncer, RecommendedCache, new_debouncer,
    notify::{self, ErrorKind, RecommendedWatcher, RecursiveMode},
};

use super::files::FOLDERS;
use crate::content::{DataFolder, Library, Warning};

/// How long to wait after a change, so that an editor can finish a save that takes several steps.
const SETTLE: Duration = Duration::from_millis(120);

/// Reloads a folder on a thread of its own, whenever something in it is saved.
pub struct Watcher {
    /// The finished readings, each with the round in which it was begun.
    reloads: Mutex<Receiver<(u64, Library)>>,
    /// The current round of readings. A new one starts with every [`Self::start_over`].
    round: Arc<AtomicU64>,
    wake: Sender<()>,
}

impl Watcher {
    /// Starts to watch `folder`, of which `library` is the latest reading.
    pub fn start(folder: DataFolder, mut library: Library) -> Result<Self, Warning> {
        fs::create_dir_all(folder.root()).map_err(|error| unwatched(&folder, error.into()))?;
        // If this cannot be made, there are no packs in it to watch.
        folder.packs.installed.iter().for_each(|packs| _ = fs::create_dir_all(packs));
        let (wake, changes) = mpsc::channel();
        let notify_change = wake.clone();
        let mut debouncer = new_debouncer(SETTLE, None, move |events: DebounceEventResult| {
            // Reading a file is an event too, and a reload reads them all.
            let only_reads = events.is_ok_and(|all| all.iter().all(|event| event.kind.is_access()));
            if !only_reads {
                notify_change.send(()).ok();
            }
        })
        .map_err(|error| unwatched(&folder, error))?;

        let (publish, reloads) = mpsc::channel();
        let round = Arc::new(AtomicU64::new(0));
        let (current_round, mut last_round) = (Arc::clone(&round), 0);
        let mut extra_folders = BTreeSet::new();
        thread::spawn(move || {
            loop {
                let watched = watch(&mut debouncer, &folder, &extra_folders);
                let round = current_round.load(SeqCst);
                let (mut next, found) = Library::read(&folder, &library);
                // A newly found folder was not watched during this reading, so read again.
                if !found.is_subset(&extra_folders) {
                    extra_folders.extend(found);
                    continue;
                }
                next.warnings.splice(..0, watched.err().map(|error| unwatched(&folder, error)));
                let is_news = round != last_round
                    || next.files != library.files
                    || !Arc::ptr_eq(&next.base, &library.base)
                    || next.faults != library.faults
                    || next.warnings != library.warnings;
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

    /// Reads the folder afresh, and drops any reading that is on its way. Call it after writing
    /// there, or an earlier reading would look like somebody undoing the change.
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

/// Watches every folder that it can, and returns the first error.
/// A missing folder is watched once its parent reports it.
fn watch(
    debouncer: &mut Debouncer<RecommendedWatcher, RecommendedCache>,
    folder: &DataFolder,
    extra_folders: &BTreeSet<PathBuf>,
) -> notify::Result<()> {
    let (packs, zips): (Vec<&Path>, Vec<&Path>) =
        folder.packs.chosen.iter().map(PathBuf::as_path).partition(|path| path.is_dir());
    let roots = [packs, vec![folder.root()]].concat();
    let trees = roots.iter().flat_map(|root| FOLDERS.iter().map(|(name, _)| root.join(name)));
    let trees: Vec<PathBuf> = trees.chain(folder.packs.installed.clone()).collect();
    let beside_zips: Vec<PathBuf> =
        zips.iter().filter_map(|zip| Some(zip.canonicalize().ok()?.parent()?.into())).collect();
    let real: Vec<PathBuf> = trees.iter().flat_map(|tree| tree.canonicalize()).collect();
    let outside =
        extra_folders.iter().filter(|path| !real.iter().any(|tree| path.starts_with(tree)));
    // The root is not watched as a tree: in a checkout, it also holds the build's output.
    let flat = outside.chain(&beside_zips).map(PathBuf::as_path).chain(roots);
    let all = flat
        .map(|path| (path, RecursiveMode::NonRecursive))
        .chain(trees.iter().map(|path| (path.as_path(), RecursiveMode::Recursive)));
    let results =
        all.filter(|(path, _)| path.is_dir()).map(|(path, mode)| debouncer.watch(path, mode));
    let errors: Vec<_> = results.filter_map(Result::err).collect();
    let is_real = |error: &notify::Error| !matches!(error.kind, ErrorKind::PathNotFound);
    errors.into_iter().find(is_real).map_or(Ok(()), Err)
}

fn unwatched(folder: &DataFolder, error: notify::Error) -> Warning {
    let cause = notify::Error::new(error.kind);
    let message = format!("edits here will need a restart, since it cannot be watched: {cause}");
    Warning::new(&folder.root().display().to_string(), message)
}
