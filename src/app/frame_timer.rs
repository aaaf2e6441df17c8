//! Times every schedule that the game has systems in, in a real window, for `--stopwatch`.

use std::time::{Duration, Instant};

use bevy::{
    ecs::schedule::{ScheduleLabel, SingleThreadedExecutor},
    prelude::*,
};
use bevy_egui::EguiPrimaryContextPass;

/// The first frames are not timed: they build the scene and draw its pictures, which is loading.
const WARM_UP_FRAMES: u32 = 10;

/// Times frames and ticks, then closes the app and prints the figures as one line of JSON.
#[derive(Resource, Clone)]
pub struct FrameTimer {
    started: Instant,
    length: Duration,
    /// The time until the fourth update, when the renderer has the first frame with an interface.
    first_picture: Duration,
    frames: u32,
    /// The time that each frame after the warm-up spent in our schedules.
    laps: Vec<Duration>,
    ticks: Vec<Duration>,
}

impl FrameTimer {
    pub fn start(seconds: u16) -> Self {
        Self {
            started: Instant::now(),
            length: Duration::from_secs(seconds.into()),
            first_picture: Duration::ZERO,
            frames: 0,
            laps: Vec::new(),
            ticks: Vec::new(),
        }
    }
}

impl Plugin for FrameTimer {
    fn build(&self, app: &mut App) {
        app.insert_resource(self.clone()).add_systems(First, count_frame);
    }

    /// Wraps the schedules in timers. This runs after every plugin has added its systems.
    fn cleanup(&self, app: &mut App) {
        time(app, FixedUpdate, |stopwatch, lap| stopwatch.ticks.push(lap));
        time(app, PreUpdate, |_, _| ());
        time(app, Last, |_, _| ());
        time(app, Update, |_, _| ());
        time(app, EguiPrimaryContextPass, |_, _| ());
    }
}

/// Replaces a schedule by one that runs it and notes how long it took.
fn time(app: &mut App, label: impl ScheduleLabel + Clone, note: fn(&mut FrameTimer, Duration)) {
    let mut schedules = app.world_mut().resource_mut::<Schedules>();
    let mut inner = schedules.remove(label.clone()).expect("the game has systems in it");
    let mut outer = Schedule::new(label);
    outer.set_executor(SingleThreadedExecutor::new());
    outer.add_systems(move |world: &mut World| {
        let started = Instant::now();
        inner.run(world);
        let (lap, mut stopwatch) = (started.elapsed(), world.resource_mut::<FrameTimer>());
        if let Some(frame) = stopwatch.laps.last_mut() {
            *frame += lap;
            note(&mut stopwatch, lap);
        }
    });
    schedules.insert(outer);
}

fn count_frame(mut stopwatch: ResMut<FrameTimer>, mut exit: MessageWriter<AppExit>) {
    stopwatch.frames += 1;
    let elapsed = stopwatch.started.elapsed();
    if stopwatch.frames == 4 {
        stopwatch.first_picture = elapsed;
    }
    if elapsed < stopwatch.length || stopwatch.laps.is_empty() {
        let lap = (stopwatch.frames > WARM_UP_FRAMES).then_some(Duration::ZERO);
        return stopwatch.laps.extend(lap);
    }
    let milliseconds = |time: Duration| time.as_micros() as f64 / 1e3;
    let figures = |laps: &[Duration]| {
        serde_json::json!({
            "count": laps.len(),
            "mean_ms": milliseconds(laps.iter().sum::<Duration>() / laps.len().max(1) as u32),
            "longest_ms": milliseconds(laps.iter().max().copied().unwrap_or_default()),
        })
    };
    let report = serde_json::json!({
        "first_picture_ms": milliseconds(stopwatch.first_picture),
        "frames": figures(&stopwatch.laps),
        "ticks": figures(&stopwatch.ticks),
    });
    println!("{report}");
    exit.write(AppExit::Success);
}
