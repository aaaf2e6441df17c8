//! Turns a panic into a report and a replay in the user's folder.

use std::{
    any::Any,
    backtrace::Backtrace,
    env::consts,
    panic::{self, AssertUnwindSafe},
    path::{Path, PathBuf},
    sync::{
        Mutex,
        atomic::{AtomicBool, Ordering},
    },
};

use bevy::{
    ecs::schedule::{ScheduleLabel, SingleThreadedExecutor},
    prelude::*,
};

use crate::{
    replay::Replay,
    session::{LiveContent, replays::rescue_script},
    storage::Crashes,
};

/// Only a panic hook can see where a panic happened.
static WHEREABOUTS: Mutex<String> = Mutex::new(String::new());

static HAS_REPORTED: AtomicBool = AtomicBool::new(false);

/// Runs each frame inside a net, so that the world is still there after a panic.
pub(super) struct SafetyNet(pub Crashes);

#[derive(ScheduleLabel, Clone, Debug, PartialEq, Eq, Hash)]
struct Guarded;

impl Plugin for SafetyNet {
    fn build(&self, app: &mut App) {
        let (crashes, mut has_fallen) = (self.0.clone(), false);
        let mut guarded = Schedule::new(Guarded);
        guarded.set_executor(SingleThreadedExecutor::new()).add_systems(
            move |world: &mut World| {
                if has_fallen {
                    return;
                }
                if let Err(cause) =
                    panic::catch_unwind(AssertUnwindSafe(|| world.run_schedule(Main)))
                {
                    has_fallen = true;
                    report(&crashes, &*cause).inspect(|report| save_replay(world, report));
                    world.write_message(AppExit::error());
                }
            },
        );
        app.add_schedule(guarded).main_mut().update_schedule = Some(Guarded.intern());
    }
}

/// For the whole process. It also reports what happens outside a frame.
pub(super) fn run_watched(mut app: App, crashes: &Crashes) -> AppExit {
    let usual_hook = panic::take_hook();
    panic::set_hook(Box::new(move |info| {
        if let Ok(mut whereabouts) = WHEREABOUTS.lock() {
            *whereabouts += &format!("{info}\n\n{}\n", Backtrace::force_capture());
        }
        usual_hook(info);
    }));
    let exit = panic::catch_unwind(AssertUnwindSafe(|| app.run())).unwrap_or(AppExit::error());
    // Bevy turns a panic on the renderer's thread, or a fault of the adapter, into this exit.
    if exit == AppExit::error() && !HAS_REPORTED.load(Ordering::Relaxed) {
        report(crashes, &"the engine stopped with an error");
    }
    exit
}

fn report(crashes: &Crashes, cause: &(dyn Any + Send)) -> Option<PathBuf> {
    HAS_REPORTED.store(true, Ordering::Relaxed);
    let message = cause
        .downcast_ref::<String>()
        .map(String::as_str)
        .or(cause.downcast_ref::<&str>().copied());
    let report = format!(
        "circenses {} on {} {}\n\n{}\n\n{}",
        env!("CARGO_PKG_VERSION"),
        consts::OS,
        consts::ARCH,
        message.unwrap_or_default(),
        WHEREABOUTS.lock().map(|whereabouts| whereabouts.clone()).unwrap_or_default(),
    );
    let saved = crashes
        .add(&report)
        .inspect_err(|error| eprintln!("cannot save a report of this: {error}"));
    saved.inspect(|path| eprintln!("a report of this is in {}", path.display())).ok()
}

/// Making it plays the match again, which may itself be what panics.
fn save_replay(world: &mut World, report: &Path) {
    let made = panic::catch_unwind(AssertUnwindSafe(|| {
        Replay::make(&rescue_script(world)?, &world.get_resource::<LiveContent>()?.content).ok()
    }));
    if let Some(Ok(path)) = made.ok().flatten().map(|replay| Crashes::add_replay(report, &replay)) {
        eprintln!("the match's replay is in {}", path.display());
    }
}
