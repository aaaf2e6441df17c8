//! What differs between players' machines: monitors, keyboards, pads and fonts.

use bevy::{
    input::{
        ButtonState,
        gamepad::{GamepadConnection, GamepadConnectionEvent},
        keyboard::Key,
    },
    prelude::*,
    window::Monitor,
};
use bevy_egui::{EguiContext, egui::epaint::text::VariationCoords};
use circenses::{
    app::KeepsAwake,
    content::Language,
    input::{Axis, IgnoredPads, KeyNames},
    session::{
        Intent, Modal, Options, Screen,
        modes::lobby::Gathering,
        options::{OptionField, OptionsIntent, OptionsPage},
    },
    ui::kit::Focus,
};

use crate::support::headless::Headless;

/// Another run, with the settings that `earlier` has saved.
fn start_again(earlier: &Headless, monitor: Option<Monitor>) -> Headless {
    let user = earlier.data.path().join("user");
    Headless::launch_on(&[], monitor, |game| {
        game.options = Options::open(&user);
        game.options.system_language = Language::English;
    })
}

fn monitor(physical_width: u32, physical_height: u32, scale_factor: f64) -> Option<Monitor> {
    Some(Monitor {
        name: None,
        physical_width,
        physical_height,
        physical_position: IVec2::ZERO,
        refresh_rate_millihertz: None,
        scale_factor,
        video_modes: Vec::new(),
    })
}

#[test]
fn the_window_fits_its_monitor_and_keeps_the_size_that_it_was_given() {
    let size =
        |game: &Headless| game.app.world().get::<Window>(game.window).unwrap().size().to_array();
    let mut first = Headless::launch_on(&[], monitor(1920, 1080, 1.5), |_| ());
    assert_eq!(size(&first), [1152.0, 648.0]);
    assert_eq!(size(&start_again(&first, monitor(1920, 1080, 1.0))), [1280.0, 720.0]);

    first.resize(1600.0, 1000.0);
    first.seconds(1.0);
    assert_eq!(size(&start_again(&first, monitor(2560, 1440, 1.0))), [1600.0, 1000.0]);
    assert_eq!(size(&start_again(&first, monitor(1000, 1000, 1.0))), [900.0, 563.0]);
}

#[test]
fn one_copy_does_not_undo_the_language_that_another_has_chosen() {
    let mut first = Headless::title(&[]);
    let mut second = start_again(&first, None);
    first.click(Intent::Cover(Modal::Options));
    first.click(OptionsIntent::Adjust(OptionField::Language, -1).into());
    second.click(Intent::Open(Screen::LessonMenu));
    let next = start_again(&first, None);
    assert_eq!(
        (next.get::<Options>().language, next.get::<Options>().has_seen_lessons),
        (Some(Language::Chinese), true)
    );
}

#[test]
fn the_screen_is_kept_awake_during_play_and_while_pads_are_in_use() {
    let is_awake = |game: &Headless| game.get::<KeepsAwake>().0;
    let mut game = Headless::kitchen("corridor", 1);
    assert!(is_awake(&game));
    game.tap(&[KeyCode::Escape]);
    assert!(!is_awake(&game));

    let pad = game.plug_in();
    game.press(pad, &[GamepadButton::DPadDown]);
    game.app.insert_resource(bevy::time::TimeUpdateStrategy::ManualDuration(
        std::time::Duration::from_secs(60),
    ));
    game.frames(9);
    assert!(is_awake(&game));
    game.frames(2);
    assert!(!is_awake(&game));
}

#[test]
fn one_telling_key_names_the_rest_and_that_is_remembered() {
    use KeyCode::{KeyA, KeyQ, KeyW, KeyY, Period, ShiftLeft, Slash};
    let names = |game: &Headless| {
        [KeyW, KeyA, KeyQ, Period, KeyY].map(|key| game.get::<KeyNames>().of(key)).concat()
    };
    let mut game = Headless::title(&[]);
    let typing =
        |game: &mut Headless, key, text: &str| game.stroke(key, Key::Character(text.into()));
    typing(&mut game, Slash, "-");
    assert_eq!(names(&game), "WAQ.Y");
    typing(&mut game, KeyA, "q");
    assert_eq!(names(&game), "ZQA:Y");

    game.labelled_key(ShiftLeft, Key::Shift, ButtonState::Pressed);
    typing(&mut game, Period, "/");
    game.labelled_key(ShiftLeft, Key::Shift, ButtonState::Released);
    game.frames(2);
    assert_eq!([names(&game), names(&start_again(&game, None))], ["ZQA:Y"; 2]);

    typing(&mut game, KeyQ, "q");
    assert_eq!(names(&game), "WAQ.Y", "the layout has been switched");
    typing(&mut game, KeyQ, "y");
    assert_eq!(names(&game), "WAY.?", "no two keys have one name");
}

#[test]
fn a_pad_that_steam_stands_in_for_takes_no_seat() {
    let mut game = Headless::title(&[]);
    game.app.insert_resource(IgnoredPads::new("0x054c/0x09CC, 0x28de/0x11ff,junk", ""));
    game.click(Intent::Gather(Gathering::Kitchen));
    for (vendor, product, people) in [(0x054C, 0x09CC, 0), (0x28DE, 0x11FF, 1), (0x045E, 0x028E, 2)]
    {
        let pad = game.app.world_mut().spawn_empty().id();
        let (vendor_id, product_id) = (Some(vendor), Some(product));
        game.send(GamepadConnectionEvent::new(
            pad,
            GamepadConnection::Connected { name: "Pad".into(), vendor_id, product_id },
        ));
        game.frames(1);
        game.press(pad, &[GamepadButton::South]);
        assert_eq!(game.seating().people().count(), people);
    }
}

#[test]
fn an_axis_of_one_pad_can_be_reversed_for_good() {
    let mut game = Headless::title(&[]);
    let [other, pad] = [(); 2].map(|()| game.plug_in());
    for intent in [
        Intent::Cover(Modal::Options),
        OptionsIntent::Turn(OptionsPage::Controls).into(),
        OptionsIntent::Invert(Axis::Vertical).into(),
    ] {
        game.walk_and_choose(Some(pad), intent);
    }
    let reached = |game: &mut Headless, pad| {
        game.push_stick(pad, Vec2::Y, 0.1);
        game.get::<Focus>().pointed_at()
    };
    assert_eq!(reached(&mut game, pad), Some(OptionsIntent::Invert(Axis::Horizontal).into()));
    assert_eq!(reached(&mut game, other), Some(OptionsIntent::Invert(Axis::Vertical).into()));
    assert!(
        start_again(&game, None).get::<Options>().bindings.is_inverted("Pad #2", Axis::Vertical)
    );
}

#[test]
fn rumble_drives_the_strong_motor_alone() {
    let (game, _) = Headless::with_pads("corridor", 1);
    assert!(game.rumbles() > 0);
    assert!(
        game.rumble_intensities()
            .iter()
            .all(|each| each.strong_motor > 0.0 && each.weak_motor == 0.0)
    );
}

#[test]
fn the_chinese_font_is_asked_for_in_bold() {
    let mut game = Headless::title(&[]);
    let world = game.app.world_mut();
    let mut context = world.query::<&mut EguiContext>().single_mut(world).unwrap();
    let coords = context
        .get_mut()
        .fonts(|fonts| fonts.definitions().font_data["Chinese"].tweak.coords.clone());
    assert_eq!(coords, VariationCoords::new([(b"wght", 700.0)]));
}
