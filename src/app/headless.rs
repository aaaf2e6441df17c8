//! The game with nothing to show it, for a host on a server and for a guest that a bot plays.

use std::{
    thread,
    time::{Duration, Instant},
};

use bevy::{input::InputPlugin, prelude::*, state::app::StatesPlugin, window::ExitCondition};

use super::{GamePlugin, log_plugin};

/// Several frames to a tick, so that what comes over the network does not wait long.
const FRAME: Duration = Duration::from_millis(4);

pub struct Headless {
    pub app: App,
    next_frame: Instant,
}

impl Headless {
    pub fn new(mut game: GamePlugin) -> Self {
        game.online.is_headless = true;
        let no_window = WindowPlugin {
            primary_window: None,
            exit_condition: ExitCondition::DontExit,
            ..default()
        };
        let mut app = App::new();
        app.add_plugins((MinimalPlugins, log_plugin(), StatesPlugin, InputPlugin, no_window));
        game.add_session(&mut app);
        app.finish();
        app.cleanup();
        Self { app, next_frame: Instant::now() }
    }

    /// Runs the next frame, once it is due.
    pub fn frame(&mut self) {
        thread::sleep(self.next_frame.saturating_duration_since(Instant::now()));
        self.next_frame = Instant::now() + FRAME;
        self.app.update();
    }

    /// Runs a last frame, in which the other machines are told and replays are saved.
    pub fn quit(mut self) {
        self.app.world_mut().write_message(AppExit::Success);
        self.app.update();
    }
}
