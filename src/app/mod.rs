//! Puts the layers together as a Bevy app, and opens its window.

mod crash;
mod frame_timer;
mod headless;
#[cfg(windows)]
mod icon;
mod screen_saver;

use std::{panic, path::PathBuf, sync::mpsc};

use bevy::{
    ecs::schedule::{ScheduleLabel, SingleThreadedExecutor},
    log::{Level, LogPlugin},
    prelude::*,
    window::WindowResizeConstraints,
};
use bevy_egui::EguiPrimaryContextPass;

pub use frame_timer::FrameTimer;
pub use headless::Headless;
pub use screen_saver::KeepsAwake;

use crate::{
    content::{DataFolder, Library, PackPlaces},
    input,
    session::{
        self, LastCrash, LiveContent, Options, Screen,
        modes::{
            cursus::Climb,
            duel_lobby::{Decks, DuelLobby},
            festival::FestivalSaves,
            lobby::Lobby,
            online::OnlineSetup,
            packs::PackList,
            phones::PhoneSetup,
            profiles::Profiles,
            replays::Playback,
            together::{Journey, Saves},
            workshop::{Recovery, lab::Reports},
        },
        play::{ReplaySaver, Seating},
    },
    storage::{
        Crashes, CursusStore, DeckStore, FestivalStore, PackStore, ProfileStore, ProgressStore,
        ReplayStore,
    },
    ui, view,
};
use crash::CrashGuard;

/// The whole game, on top of Bevy's own plugins.
#[derive(Clone)]
pub struct GamePlugin {
    pub folder: DataFolder,
    pub library: Library,
    pub options: Options,
    pub seating: Seating,
    pub lobby: Lobby,
    pub duel_lobby: DuelLobby,
    /// Where the player's own files are.
    pub user_folder: PathBuf,
    pub first_screen: Screen,
    /// The replay that the first screen shows, if it shows one.
    pub playback: Option<Playback>,
    pub phones: PhoneSetup,
    pub online: OnlineSetup,
    /// The id of the campaign that is chosen at first. With `None`, it is the first.
    pub campaign: Option<String>,
}

impl Plugin for GamePlugin {
    fn build(&self, app: &mut App) {
        self.add_session(app);
        app.add_plugins((view::plugin, ui::plugin, screen_saver::plugin));
        app.edit_schedule(EguiPrimaryContextPass, run_on_one_thread);
    }
}

/// Our systems are so short that handing them to other threads would be slower.
fn run_on_one_thread(schedule: &mut Schedule) {
    schedule.set_executor(SingleThreadedExecutor::new());
}

impl GamePlugin {
    /// Adds all of the game but what shows it.
    fn add_session(&self, app: &mut App) {
        let crashes = Crashes::new(&self.user_folder);
        if let Some(playback) = self.playback.clone() {
            app.insert_resource(playback);
        }
        // Watching makes the data folder, and drafts go by its real path.
        let live = LiveContent::watch(self.folder.clone(), self.library.clone());
        let progress = ProgressStore::open(&self.user_folder);
        app.insert_resource(live)
            .insert_resource(Journey::new(&progress, self.campaign.clone()))
            .insert_resource(Saves(progress))
            .insert_resource(Climb::new(CursusStore::open(&self.user_folder)))
            .insert_resource(Recovery::open(&self.user_folder, &self.folder, &self.library))
            .insert_resource(PackList::new(PackStore::new(&self.user_folder)))
            .insert_resource(self.options.clone())
            .insert_resource(LastCrash(crashes.take_unseen()))
            .insert_resource(self.seating.clone())
            .insert_resource(self.lobby.clone())
            .insert_resource(self.phones.clone())
            .insert_resource(self.online.clone())
            .insert_resource(self.duel_lobby.clone())
            .insert_resource(Decks(DeckStore::open(&self.user_folder)))
            .insert_resource(Profiles(ProfileStore::open(&self.user_folder)))
            .insert_resource(FestivalSaves(FestivalStore::open(&self.user_folder)))
            .insert_resource(ReplaySaver::new(ReplayStore::new(&self.user_folder)))
            .insert_resource(Reports::new(&self.user_folder))
            .insert_state(self.first_screen)
            .add_plugins((input::plugin, session::plugin, CrashGuard(crashes)));
        for label in [PreUpdate.intern(), FixedUpdate.intern(), Update.intern(), Last.intern()] {
            app.edit_schedule(label, run_on_one_thread);
        }
    }
}

#[derive(Debug, thiserror::Error)]
pub enum NoWindow {
    #[error("cannot open a window: no display was found (`check` and `simulate` need none)")]
    Display,
    #[error(
        "cannot open a window: no graphics adapter was found (is a Vulkan, Metal or DirectX 12 driver installed?)"
    )]
    Adapter,
    #[error("cannot open a window: {0}")]
    Other(String),
}

impl GamePlugin {
    /// A game that starts at the title, with default lobbies. Every match follows from the `seed`.
    pub fn new(mut folder: DataFolder, user_folder: PathBuf, seed: u64) -> Self {
        folder.packs.installed = PackPlaces::of_user(&user_folder).installed;
        let library = Library::open(&folder);
        let (lobby, duel_lobby) =
            (Lobby::new(&library.content, seed), DuelLobby::new(&library.content, seed));
        Self {
            folder,
            library,
            options: Options::open(&user_folder),
            seating: Seating::with_people(0),
            lobby,
            duel_lobby,
            user_folder,
            first_screen: Screen::Title,
            playback: None,
            phones: default(),
            online: default(),
            campaign: None,
        }
    }

    /// Plays until the window is closed.
    pub fn run(self, stopwatch: Option<FrameTimer>) -> Result<AppExit, NoWindow> {
        let mut app = start_engine(
            self.library.content.text.speaking(self.options.spoken()).get("game-title"),
        )?;
        let crashes = Crashes::new(&self.user_folder);
        for fault in &self.library.faults {
            warn!("{fault}");
        }
        app.add_plugins((self, view::sound::speaker, screen_saver::inhibitor));
        #[cfg(windows)]
        app.add_plugins(icon::plugin);
        if let Some(stopwatch) = stopwatch {
            app.add_plugins(stopwatch);
        }
        Ok(crash::run_watched(app, &crashes))
    }
}

/// Makes the app with Bevy's plugins. Bevy can only report a missing display or adapter by
/// panicking, so that panic is caught here.
fn start_engine(title: String) -> Result<App, NoWindow> {
    let (report, reports) = mpsc::channel();
    let usual_hook = panic::take_hook();
    panic::set_hook(Box::new(move |info| {
        report.send(info.payload_as_str().unwrap_or_default().to_owned()).ok();
    }));
    let started = panic::catch_unwind(|| {
        let mut app = App::new();
        app.add_plugins(engine_plugins(title));
        app
    });
    panic::set_hook(usual_hook);

    started.map_err(|_| match reports.try_recv().unwrap_or_default() {
        cause if cause.contains("event loop") => NoWindow::Display,
        cause if cause.contains("GPU") => NoWindow::Adapter,
        cause => NoWindow::Other(cause.replace('\n', " ")),
    })
}

fn engine_plugins(title: String) -> impl PluginGroup {
    let window = Window {
        title,
        name: Some("circenses".into()),
        // Hidden until it has been fitted to its monitor.
        visible: false,
        resolution: view::DESIGN_SIZE.as_uvec2().into(),
        resize_constraints: WindowResizeConstraints {
            min_width: 640.0,
            min_height: 360.0,
            ..default()
        },
        ..default()
    };
    DefaultPlugins
        // The `session` module closes the window, once no unsaved work would be lost.
        .set(WindowPlugin {
            primary_window: Some(window),
            close_when_requested: false,
            ..default()
        })
        .set(log_plugin())
}

/// iroh warns of every path that it tries in vain. What matters of that is shown on the screen.
fn log_plugin() -> LogPlugin {
    let filter = format!(
        "{},iroh=off,noq=off,netwatch=off",
        bevy::log::DEFAULT_FILTER.trim_end_matches(',')
    );
    LogPlugin { level: Level::WARN, filter, ..default() }
}
