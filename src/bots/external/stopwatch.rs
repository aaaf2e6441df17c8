//! Measures the time that a program has had to itself, so that a busy machine cannot make it late.

use std::{
    collections::HashMap,
    sync::{
        Arc, LazyLock, Mutex, PoisonError,
        atomic::{AtomicU64, Ordering::Relaxed},
    },
    thread,
    time::{Duration, Instant},
};

use sysinfo::{Pid, ProcessRefreshKind, ProcessStatus, ProcessesToUpdate, System};

/// How often a program's processor time is sampled.
pub(super) const INTERVAL: Duration = Duration::from_millis(100);

/// Counts the processor time of a program and its descendants, and any time in which they all
/// sleep. It stands still while they wait for a processor.
pub(super) struct Stopwatch {
    milliseconds: Arc<AtomicU64>,
}

impl Stopwatch {
    pub fn start(program: u32) -> Self {
        let milliseconds = Arc::new(AtomicU64::new(0));
        let shared = Arc::downgrade(&milliseconds);
        thread::spawn(move || {
            let mut before = Usage::of(Pid::from_u32(program));
            while shared.strong_count() > 0 {
                thread::sleep(INTERVAL);
                let now = Usage::of(Pid::from_u32(program));
                shared.upgrade().map(|total| total.fetch_add(now.since(&before), Relaxed));
                before = now;
            }
        });
        Self { milliseconds }
    }

    pub fn elapsed(&self) -> Duration {
        Duration::from_millis(self.milliseconds.load(Relaxed))
    }
}

/// The processor use of a program and its descendants at one moment.
struct Usage {
    at: Instant,
    /// The milliseconds of processor time that each process has had.
    processor: HashMap<Pid, u64>,
    /// Whether any of the processes' threads is running, or is waiting for a processor.
    is_runnable: bool,
}

impl Usage {
    fn of(program: Pid) -> Self {
        // One look at the machine serves every match that is waiting for a program.
        static MACHINE: LazyLock<Mutex<(Option<Instant>, Option<System>)>> =
            LazyLock::new(|| Mutex::new((None, System::new().ok())));
        let (seen_at, system) = &mut *MACHINE.lock().unwrap_or_else(PoisonError::into_inner);
        let Some(system) = system else {
            return Self { at: Instant::now(), processor: HashMap::new(), is_runnable: false };
        };
        seen_at.take_if(|at| at.elapsed() > INTERVAL / 2);
        let at = *seen_at.get_or_insert_with(|| {
            let wanted = ProcessRefreshKind::nothing().with_cpu().with_tasks();
            system.refresh_processes_specifics(ProcessesToUpdate::All, true, wanted);
            Instant::now()
        });

        let is_in_family = |pid: &Pid| {
            let parent = |pid: &Pid| system.process(*pid)?.parent();
            // A reused process id can make a cycle of parents.
            std::iter::successors(Some(*pid), parent).take(64).any(|elder| elder == program)
        };
        let family = system.processes().iter().filter(|(pid, _)| is_in_family(pid));
        let processes = family.clone().filter(|(_, member)| member.thread_kind().is_none());
        Self {
            at,
            processor: processes
                .map(|(&pid, member)| (pid, member.accumulated_cpu_time()))
                .collect(),
            is_runnable: family.clone().any(|(_, member)| member.status() == ProcessStatus::Run),
        }
    }

    /// The milliseconds that count against the program since it was seen `before`.
    fn since(&self, before: &Self) -> u64 {
        let passed = (self.at - before.at).as_millis() as u64;
        let used = self.processor.iter().map(|(pid, total)| {
            total.saturating_sub(before.processor.get(pid).copied().unwrap_or(0))
        });
        let used: u64 = used.sum();
        // Only Linux says which threads want a processor. Elsewhere, go by recent use.
        let is_working =
            if cfg!(target_os = "linux") { self.is_runnable } else { 50 * used > passed };
        if is_working { used } else { passed.max(used) }
    }
}
