//! Turns a panic, or an error of the renderer, into a report and a replay in the user's folder.

use std::{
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
    render::error_handler::{RenderError, RenderErrorHandler, RenderErrorPolicy},
};

use crate::{
    replay::Replay,
    session::{
        LiveContent,
        play::{Seating, rescue_log},
    },
    storage::Crashes,
};

/// The location and backtrace of each panic, which only a panic hook can see.
static PANIC_DETAILS: Mutex<String> = Mutex::new(String::new());

static HAS_REPORTED: AtomicBool = AtomicBool::new(false);

/// Catches a panic in any frame, so that the world is still there afterwards.
pub(super) struct CrashGuard(pub Crashes);

#[derive(ScheduleLabel, Clone, Debug, PartialEq, Eq, Hash)]
struct Guarded;

/// Where a crash is reported. The first crash removes this resource, and no more frames are run.
#[derive(Resource)]
struct CrashReports(Crashes);

impl Plugin for CrashGuard {
    fn build(&self, app: &mut App) {
        let mut guarded = Schedule::new(Guarded);
        guarded
            .set_executor(SingleThreadedExecutor::new())
            .add_systems(run_frame.run_if(resource_exists::<CrashReports>));
        app.insert_resource(CrashReports(self.0.clone()))
            .insert_resource(RenderErrorHandler(hear_renderer))
            .add_schedule(guarded)
            .main_mut()
            .update_schedule = Some(Guarded.intern());
    }
}

fn run_frame(world: &mut World) {
    if let Err(cause) = panic::catch_unwind(AssertUnwindSafe(|| world.run_schedule(Main))) {
        let message = cause.downcast_ref::<String>().map(String::as_str);
        handle_crash(world, message.or(cause.downcast_ref::<&str>().copied()).unwrap_or_default());
    }
}

fn hear_renderer(error: &RenderError, world: &mut World, _: &mut World) -> RenderErrorPolicy {
    let source = error.source.as_ref().map(|source| source.to_string()).unwrap_or_default();
    handle_crash(
        world,
        &format!("the renderer stopped ({:?}): {}\n{source}", error.ty, error.description),
    );
    RenderErrorPolicy::StopRendering
}

/// Reports the `cause`, saves the match's replay beside the report, and ends the app.
fn handle_crash(world: &mut World, cause: &str) {
    if let Some(CrashReports(crashes)) = world.remove_resource() {
        report(&crashes, cause).inspect(|report| save_replay(world, report));
    }
    world.write_message(AppExit::error());
}

/// Runs the app with a panic hook for the whole process. It also reports a crash outside a frame.
pub(super) fn run_watched(mut app: App, crashes: &Crashes) -> AppExit {
    let usual_hook = panic::take_hook();
    panic::set_hook(Box::new(move |info| {
        if let Ok(mut details) = PANIC_DETAILS.lock() {
            *details += &format!("{info}\n\n{}\n", Backtrace::force_capture());
        }
        usual_hook(info);
    }));
    let exit = panic::catch_unwind(AssertUnwindSafe(|| app.run())).unwrap_or(AppExit::error());
    // Bevy turns a panic on the renderer's thread into this exit.
    if exit == AppExit::error() && !HAS_REPORTED.load(Ordering::Relaxed) {
        report(crashes, "the engine stopped with an error");
    }
    exit
}

fn report(crashes: &Crashes, cause: &str) -> Option<PathBuf> {
    HAS_REPORTED.store(true, Ordering::Relaxed);
    let report = format!(
        "circenses {} on {} {}\n\n{}\n\n{}",
        env!("CARGO_PKG_VERSION"),
        consts::OS,
        consts::ARCH,
        cause,
        PANIC_DETAILS.lock().map(|details| details.clone()).unwrap_or_default(),
    );
    let saved = crashes
        .add(&report)
        .inspect_err(|error| eprintln!("cannot save a report of this: {error}"));
    saved.inspect(|path| eprintln!("a report of this is in {}", path.display())).ok()
}

/// Saves the match's replay beside the `report`. That plays the match again, which may panic again.
fn save_replay(world: &mut World, report: &Path) {
    let made = panic::catch_unwind(AssertUnwindSafe(|| {
        let replay =
            Replay::make(&rescue_log(world)?, &world.get_resource::<LiveContent>()?.content)
                .ok()?;
        Some(replay.played_by(world.get_resource::<Seating>()?.participants()))
    }));
    if let Some(Ok(path)) = made.ok().flatten().map(|replay| Crashes::add_replay(report, &replay)) {
        eprintln!("the match's replay is in {}", path.display());
    }
}
