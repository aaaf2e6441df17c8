//! Copies the unsaved edits to the user's folder as they are made, off the main thread.

use std::{
    sync::{
        Arc, Mutex,
        mpsc::{self, Sender},
    },
    thread::{self, JoinHandle},
    time::Duration,
};

use super::Drafts;
use crate::storage::{Draft, Journal};

/// The pause between two writes, so that a dragged slider does not write in every frame.
const PAUSE: Duration = Duration::from_millis(200);

/// The thread that writes drafts to the journal. Dropping this waits for the last write.
pub(super) struct Autosave {
    worker: Option<(Sender<Vec<Draft>>, JoinHandle<()>)>,
    /// Why the last write failed, until [`Autosave::follow`] reports it.
    failure: Arc<Mutex<Option<String>>>,
    /// The drafts that were last sent to the thread.
    drafts: Option<Vec<Draft>>,
}

impl Autosave {
    pub fn start(mut journal: Journal) -> Self {
        let (sender, changes) = mpsc::channel::<Vec<Draft>>();
        let failure = Arc::new(Mutex::new(None));
        let report = Arc::clone(&failure);
        let thread = thread::spawn(move || {
            while let Ok(first) = changes.recv() {
                let written = journal.write(&changes.try_iter().last().unwrap_or(first));
                if let Ok(mut report) = report.lock() {
                    *report = written.err().map(|error| error.to_string());
                }
                thread::park_timeout(PAUSE);
            }
        });
        Self { worker: Some((sender, thread)), failure, drafts: None }
    }

    /// Has the unsaved `drafts` written, and returns why an earlier write failed, if one did.
    pub fn follow(&mut self, drafts: &Drafts) -> Option<String> {
        let drafts = drafts.drafts();
        if self.drafts.as_ref() != Some(&drafts) {
            self.drafts = Some(drafts.clone());
            self.send(drafts);
        }
        self.failure.lock().ok()?.take()
    }

    /// Removes the autosaved drafts, and stops saving them.
    pub fn discard(&mut self) {
        self.send(Vec::new());
        self.finish();
    }

    fn send(&self, drafts: Vec<Draft>) {
        self.worker.as_ref().map(|(sender, _)| sender.send(drafts));
    }

    fn finish(&mut self) {
        if let Some((sender, thread)) = self.worker.take() {
            drop(sender);
            thread.thread().unpark();
            thread.join().ok();
        }
    }
}

impl Drop for Autosave {
    fn drop(&mut self) {
        self.finish();
    }
}
