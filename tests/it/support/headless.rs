//! The real app, interface and all, with no window or renderer, fed with real device messages.

use std::{
    thread,
    time::{Duration, Instant},
};

use bevy::{
    gilrs::GilrsPlugin,
    input::gamepad::{GamepadRumbleIntensity, GamepadRumbleRequest},
    log::LogPlugin,
    prelude::*,
    render::{RenderPlugin, settings::WgpuSettings, sync_world::SyncWorldPlugin},
    time::TimeUpdateStrategy,
    window::{Monitor, PrimaryWindow, WindowResized},
    winit::WinitPlugin,
};
use bevy_egui::{
    EguiContext, EguiFullOutput, EguiPostUpdateSet,
    egui::{self, Shape},
};
use circenses::{
    app::GamePlugin,
    content::{DataFolder, Language, Sound},
    phones::Network,
    seats::SeatId,
    session::{
        Screen,
        games::kitchen::KitchenView,
        modes::lobby::Lobby,
        play::{Pause, Seating},
    },
    sim::kitchen::{Chef, Frame, KitchenEvent},
    view::sound::PlaySound,
};
use tempfile::TempDir;

use super::{CORRIDOR, data_folder};

pub struct Headless {
    pub app: App,
    pub data: TempDir,
    pub window: Entity,
    frames_per_second: u32,
}

#[derive(Resource, Default)]
struct Seen {
    events: Vec<KitchenEvent>,
    /// On the screen in the last frame.
    words: Vec<String>,
    /// Of each, with what is cut off left out.
    places: Vec<egui::Rect>,
    /// Those that were shortened, or ran off the window.
    cut: Vec<String>,
    shapes: usize,
    rectangles: Vec<(egui::Color32, egui::Rect)>,
    sounds: Vec<Sound>,
    rumbles: Vec<GamepadRumbleIntensity>,
}

fn note_events(
    mut events: MessageReader<KitchenEvent>,
    mut cues: MessageReader<PlaySound>,
    mut rumbles: MessageReader<GamepadRumbleRequest>,
    screen: Res<State<Screen>>,
    mut seen: ResMut<Seen>,
) {
    seen.events.extend(events.read().filter(|_| **screen != Screen::Title));
    seen.sounds.extend(cues.read().map(|cue| cue.sound));
    seen.rumbles.extend(rumbles.read().filter_map(|request| match request {
        GamepadRumbleRequest::Add { intensity, .. } => Some(*intensity),
        GamepadRumbleRequest::Stop { .. } => None,
    }));
}

/// Only an invitation, a path or the like may run over two rows.
fn splits_a_short_word(galley: &egui::Galley) -> bool {
    let rows: Vec<String> = galley.rows.iter().map(|row| row.text()).collect();
    let is_word = |word: &&str| {
        word.len() < 24 && word.chars().all(|sign| sign.is_lowercase() || sign.is_uppercase())
    };
    !galley.elided
        && galley
            .text()
            .split_whitespace()
            .filter(is_word)
            .any(|word| !rows.iter().any(|row| row.contains(word)))
}

fn note_words(egui: Single<(&EguiFullOutput, &mut EguiContext)>, mut seen: ResMut<Seen>) {
    let (output, mut context) = egui.into_inner();
    let window = context.get_mut().viewport_rect();
    let shapes = output.0.iter().flat_map(|output| &output.shapes);
    let cut = shapes.clone().filter_map(|clipped| match &clipped.shape {
        Shape::Text(text) => {
            let place = text.visual_bounding_rect();
            (text.galley.elided
                || splits_a_short_word(&text.galley)
                || (place.is_positive() && !window.expand(4.0).contains_rect(place)))
            .then(|| text.galley.text().to_owned())
        }
        _ => None,
    });
    (seen.cut, seen.shapes) = (cut.collect(), shapes.clone().count());
    let rectangles = shapes.clone().filter_map(|clipped| match &clipped.shape {
        Shape::Rect(shape) => Some((shape.fill, shape.rect)),
        _ => None,
    });
    seen.rectangles = rectangles.collect();
    let words = shapes.filter_map(|clipped| match &clipped.shape {
        Shape::Text(text) => Some((
            text.galley.text().to_owned(),
            text.visual_bounding_rect().intersect(clipped.clip_rect),
        )),
        _ => None,
    });
    let mut words: Vec<_> = words.collect();
    // A number's unit is set apart from it.
    words.dedup_by(|unit, number| {
        unit.0.starts_with(' ') && {
            number.0 += &unit.0;
            true
        }
    });
    (seen.words, seen.places) = words.into_iter().unzip();
}

impl Headless {
    /// At the title, with these files in the data folder, and the corridor among the maps.
    pub fn title(files: &[(&str, &str)]) -> Self {
        Self::open(files, Screen::Title, |_, _| ())
    }

    /// In a match, with `people` at the keyboard.
    pub fn kitchen(map: &str, people: usize) -> Self {
        Self::open(&[], Screen::Kitchen, |lobby, seating| {
            lobby.map = map.into();
            *seating = Seating::with_people(people);
        })
    }

    pub fn open(
        files: &[(&str, &str)],
        first_screen: Screen,
        arrange: impl FnOnce(&mut Lobby, &mut Seating),
    ) -> Self {
        Self::launch(files, |game| {
            game.first_screen = first_screen;
            arrange(&mut game.lobby, &mut game.seating);
        })
    }

    /// The user's own files go in `user/`, in the data folder.
    pub fn launch(files: &[(&str, &str)], arrange: impl FnOnce(&mut GamePlugin)) -> Self {
        Self::launch_on(files, None, arrange)
    }

    pub fn launch_on(
        files: &[(&str, &str)],
        monitor: Option<Monitor>,
        arrange: impl FnOnce(&mut GamePlugin),
    ) -> Self {
        let data = data_folder(&[&[("maps/corridor.ron", CORRIDOR)], files].concat());
        Self::start(data, "user", monitor, arrange)
    }

    /// As an installed game, whose saves and content share one folder.
    pub fn installed(home: TempDir) -> Self {
        Self::start(home, "", None, |_| {})
    }

    fn start(
        data: TempDir,
        saves: &str,
        monitor: Option<Monitor>,
        arrange: impl FnOnce(&mut GamePlugin),
    ) -> Self {
        let folder = DataFolder::locate(Some(data.path().into())).unwrap();
        let mut game = GamePlugin::new(folder, data.path().join(saves), 1);
        game.options.system_language = Language::English;
        game.phones.networks =
            || Ok(vec![Network { name: "Loopback".into(), address: [127, 0, 0, 1].into() }]);
        game.online.listen = circenses::net::Listen::At(([127, 0, 0, 1], 0).into());
        // Long enough that a search for it in messages finds nothing by chance.
        game.online.fixed_seed = Some(0x9E37_79B9_7F4A_7C15);
        arrange(&mut game);

        let no_renderer = WgpuSettings { backends: None, ..default() };
        let engine = DefaultPlugins
            .set(RenderPlugin { render_creation: no_renderer.into(), ..default() })
            .set(WindowPlugin { close_when_requested: false, ..default() })
            .disable::<WinitPlugin>()
            .disable::<GilrsPlugin>()
            .disable::<LogPlugin>();
        let mut app = App::new();
        // With no renderer, Bevy leaves out the plugin that despawning a camera relies on.
        app.add_plugins((engine, SyncWorldPlugin, game))
            .init_resource::<Seen>()
            .add_systems(Last, note_events)
            .add_systems(
                PostUpdate,
                note_words
                    .after(EguiPostUpdateSet::EndPass)
                    .before(EguiPostUpdateSet::ProcessOutput),
            );
        app.finish();
        app.cleanup();

        let world = app.world_mut();
        world.spawn_batch(monitor);
        let window = world.query_filtered::<Entity, With<PrimaryWindow>>().single(world).unwrap();
        let mut game = Self { app, data, window, frames_per_second: 0 };
        game.set_frame_rate(30);
        game.frames(4);
        game
    }

    /// In a match, with a person for each of `count` pads.
    pub fn with_pads(map: &str, count: usize) -> (Self, Vec<Entity>) {
        let mut game = Self::open(&[], Screen::Title, |lobby, _| lobby.map = map.into());
        let mut pads = vec![game.plug_in()];
        game.press(pads[0], &[GamepadButton::South]);
        // The first pad was there before the lobby opened, and the others come after.
        pads.extend((1..count).map(|_| game.plug_in()));
        for &pad in pads.iter().chain(&pads) {
            game.press(pad, &[GamepadButton::South]);
        }
        game.wait_for_the_start();
        (game, pads)
    }

    /// Of a kitchen match that was begun in the lobby.
    pub fn wait_for_the_start(&mut self) {
        assert_eq!(self.screen(), Screen::Kitchen);
        self.race_until("the countdown is over", |game| {
            game.get::<KitchenView>().countdown().is_none()
        });
    }

    pub fn resize(&mut self, width: f32, height: f32) {
        let window = self.window;
        self.app.world_mut().get_mut::<Window>(window).unwrap().resolution.set(width, height);
        self.send(WindowResized { window, width, height });
    }

    /// How many the interface drew in the last frame.
    pub fn shapes(&self) -> usize {
        self.get::<Seen>().shapes
    }

    /// The rectangles of that colour in the last frame.
    pub fn filled(&self, colour: egui::Color32) -> impl Iterator<Item = egui::Rect> {
        self.get::<Seen>()
            .rectangles
            .iter()
            .filter(move |(fill, _)| *fill == colour)
            .map(|&(_, rect)| rect)
    }

    pub fn set_frame_rate(&mut self, frames_per_second: u32) {
        self.frames_per_second = frames_per_second;
        let step = Duration::from_secs(1) / frames_per_second;
        self.app.insert_resource(TimeUpdateStrategy::ManualDuration(step));
    }

    /// Runs frames in which no time passes, until something has come over the network.
    pub fn stand_still_until(&mut self, what: &str, holds: impl Fn(&Self) -> bool) {
        self.app.insert_resource(TimeUpdateStrategy::ManualDuration(Duration::ZERO));
        self.race_until(what, holds);
        self.set_frame_rate(self.frames_per_second);
    }

    pub fn frames(&mut self, count: u32) {
        for _ in 0..count {
            self.app.update();
            // The game catches its own panics.
            assert!(
                self.app.should_exit().is_none_or(|exit| exit.is_success()),
                "the game panicked"
            );
        }
    }

    pub fn seconds(&mut self, seconds: f32) {
        self.frames(((seconds * self.frames_per_second as f32).ceil() as u32).max(3));
    }

    /// Runs until something holds that depends on the real file system's notifications.
    pub fn until(&mut self, what: &str, holds: impl Fn(&Self) -> bool) {
        self.race_until(what, |game| {
            thread::sleep(Duration::from_millis(20));
            holds(game)
        });
    }

    /// Runs as fast as it can until something holds that depends on another thread.
    pub fn race_until(&mut self, what: &str, holds: impl Fn(&Self) -> bool) {
        let give_up_at = Instant::now() + Duration::from_secs(120);
        while !holds(self) {
            assert!(Instant::now() < give_up_at, "never saw that {what}");
            self.frames(1);
        }
        self.frames(2);
    }

    pub fn send(&mut self, message: impl Message) {
        self.app.world_mut().write_message(message);
    }

    pub fn get<R: Resource>(&self) -> &R {
        self.app.world().resource()
    }

    pub fn screen(&self) -> Screen {
        **self.get::<State<Screen>>()
    }

    pub fn phase(&self) -> Pause {
        **self.get::<State<Pause>>()
    }

    pub fn seating(&self) -> &Seating {
        self.get::<Seating>()
    }

    pub fn frame(&self) -> &Frame {
        self.get::<KitchenView>().frame()
    }

    pub fn chef(&self, seat: u8) -> Chef {
        *self.frame().chef(SeatId(seat)).unwrap()
    }

    /// The name of the food that a chef holds.
    pub fn held(&self, seat: u8) -> Option<&str> {
        let book = &self.get::<KitchenView>().rules().content.cookbook;
        self.chef(seat).hands.food.map(|food| &*book.food(food).name)
    }

    pub fn events(&self) -> &[KitchenEvent] {
        &self.get::<Seen>().events
    }

    pub fn heard(&self) -> &[Sound] {
        &self.get::<Seen>().sounds
    }

    pub fn rumbles(&self) -> usize {
        self.rumble_intensities().len()
    }

    pub fn rumble_intensities(&self) -> &[GamepadRumbleIntensity] {
        &self.get::<Seen>().rumbles
    }

    pub fn cut_words(&self) -> &[String] {
        &self.get::<Seen>().cut
    }

    pub fn words(&self) -> &[String] {
        &self.get::<Seen>().words
    }

    pub fn placed_words(&self) -> impl DoubleEndedIterator<Item = (&str, egui::Rect)> {
        let seen = self.get::<Seen>();
        seen.words
            .iter()
            .map(String::as_str)
            .zip(seen.places.iter().copied())
            .filter(|(_, place)| place.is_positive())
    }

    pub fn shows(&self, text: &str) -> bool {
        self.words().iter().any(|words| words.contains(text))
    }

    pub fn count<C: Component>(&mut self) -> usize {
        let world = self.app.world_mut();
        world.query::<&C>().iter(world).count()
    }
}
