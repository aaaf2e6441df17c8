use std::fs;

use bevy::{
    prelude::*,
    window::{PresentMode, WindowMode},
};
use circenses::{
    content::{Language, Sound, TICKS_PER_SECOND, Tune},
    input::{Button, DeadZone, Hand},
    net::Relay,
    seats::TeamId,
    session::{
        Intent, Modal, Options, Screen,
        games::kitchen::KitchenView,
        options::{OptionField, OptionsIntent, OptionsPage},
        play::{Pause, Seating},
    },
    sim::kitchen::{Aids, KitchenEvent, Rules},
    storage::{Preferences, PreferencesFile},
    view::{
        palette::{self, for_colour_blind},
        sound::Playlist,
    },
};

use crate::support::{headless::Headless, *};

const FILE: &str = "user/settings.ron";
const SAMPLE: &str = include_str!("../../data/settings-format-1.ron");

fn choose(game: &mut Headless, page: OptionsPage, intent: OptionsIntent) {
    game.click(OptionsIntent::Turn(page).into());
    game.click(intent.into());
}

fn stored(game: &Headless) -> Preferences {
    PreferencesFile::new(&game.data.path().join("user")).read().unwrap()
}

#[test]
fn each_setting_takes_effect_at_once_and_is_saved() {
    let mut game = Headless::title(&[]);
    game.click(Intent::Cover(Modal::Options));
    for (page, knob, way) in [
        (OptionsPage::General, OptionField::FullScreen, 1),
        (OptionsPage::General, OptionField::Vsync, 1),
        (OptionsPage::General, OptionField::Scale, -1),
        (OptionsPage::Comfort, OptionField::DeadZone, 1),
        (OptionsPage::Comfort, OptionField::ReducedMotion, 1),
        (OptionsPage::Kitchen, OptionField::Assist, 1),
        (OptionsPage::Kitchen, OptionField::Handicap(TeamId(1)), 1),
        (OptionsPage::General, OptionField::Language, -1),
    ] {
        choose(&mut game, page, OptionsIntent::Adjust(knob, way));
    }
    let window = game.app.world().get::<Window>(game.window).unwrap();
    assert!(window.mode != WindowMode::Windowed && window.present_mode == PresentMode::AutoNoVsync);
    assert_eq!(
        (game.get::<DeadZone>().0, game.get::<Options>().aids()),
        (0.4, Aids { is_assisted: true, percents: [100, 125, 100, 100] })
    );
    assert!(game.shows("设置") && game.shows("90%"));
    assert_eq!(stored(&game), game.get::<Options>().preferences);

    let before = game.frame().clock.now;
    game.tap(&[KeyCode::Escape]);
    assert_eq!((game.screen(), game.frame().clock.now), (Screen::Title, before));
}

#[test]
fn settings_of_the_first_format_open_whole() {
    let game = Headless::title(&[(FILE, SAMPLE)]);
    let own = game.get::<Options>();
    assert_eq!(
        (&own.fault, own.language, own.music.get(), own.handicaps[3].get()),
        (&None, Some(Language::French), 30, 150)
    );
    assert_eq!(
        (
            own.bindings.key(Hand::Left, Button::Grab),
            own.bindings.pad_button(Some("Wireless Controller"), Button::Item)
        ),
        (Some(KeyCode::Space), Some(GamepadButton::RightTrigger))
    );
    assert!(game.shows("Cuisine"));
}

#[test]
fn settings_that_cannot_be_read_are_named_and_left_alone() {
    for (from, to, cause) in [
        ("format: 1", "format: 2", "newer version"),
        ("music: 30", "music: 300", "0 to 100"),
        ("KeyF", "KeyW", "another use"),
        ("North, South", "North, East", "another use"),
        ("shake", "shaek", "did you mean 'shake'"),
    ] {
        let text = replaced(SAMPLE, from, to);
        let mut game = Headless::title(&[(FILE, &text)]);
        assert!(game.shows(cause), "{:?}", game.words());
        assert_eq!(game.get::<Options>().relay, Relay::None);
        game.click(Intent::Cover(Modal::Options));
        choose(&mut game, OptionsPage::Sound, OptionsIntent::Adjust(OptionField::Music, 1));
        assert!(game.shows("70%"));
        assert_eq!(fs::read_to_string(game.data.path().join(FILE)).unwrap(), text);
    }
}

#[test]
fn the_systems_language_is_followed_and_with_no_font_for_it_english_says_so() {
    let with_system = |language| {
        Headless::launch(&[], |game| {
            (game.options.system_language, game.options.chinese_font) = (language, None)
        })
    };
    assert!(with_system(Language::Portuguese).shows("Cozinha"));
    let game = with_system(Language::Chinese);
    assert!(game.shows("Kitchen") && game.shows("No Chinese font"));
}

#[test]
fn a_key_that_is_in_use_swaps_and_the_prompts_follow_in_a_paused_match() {
    let mut game = Headless::kitchen("corridor", 1);
    game.tap(&[KeyCode::Escape]);
    game.click(Intent::Cover(Modal::Options));
    for (button, key) in [
        (Button::Grab, KeyCode::KeyA),
        (Button::Cook, KeyCode::KeyK),
        (Button::Item, KeyCode::Escape),
    ] {
        choose(&mut game, OptionsPage::Controls, OptionsIntent::Rebind(Some(Hand::Left), button));
        game.tap(&[KeyCode::Enter, key]);
        assert!(!game.shows("Press the key"));
    }
    let keys = [Button::Grab, Button::Left, Button::Cook, Button::Item]
        .map(|button| stored(&game).bindings.key(Hand::Left, button).unwrap());
    assert_eq!(keys, [KeyCode::KeyA, KeyCode::KeyE, KeyCode::KeyK, KeyCode::KeyQ]);

    game.tap(&[KeyCode::Escape]);
    assert_eq!(game.phase(), Pause::Paused);
    game.tap(&[KeyCode::Escape, KeyCode::KeyE, KeyCode::KeyA]);
    assert_eq!(game.held(0), Some("milk"));
    assert!(game.words().contains(&"K".into()) && !game.words().contains(&"F".into()));
}

#[test]
fn while_a_key_is_awaited_no_click_reaches_the_settings_beneath() {
    let mut game = Headless::title(&[]);
    game.click(Intent::Cover(Modal::Options));
    choose(&mut game, OptionsPage::Controls, OptionsIntent::Rebind(Some(Hand::Left), Button::Grab));
    game.tap(&[KeyCode::Enter]);
    game.click_on("Sound");
    assert!(game.shows("Press the key") && !game.shows("Music"));
}

#[test]
fn a_pad_rebinds_its_own_buttons_and_can_wait_out_a_question_that_it_cannot_answer() {
    let mut game = Headless::title(&[]);
    let pad = game.plug_in();
    for intent in [
        Intent::Cover(Modal::Options),
        OptionsIntent::Turn(OptionsPage::Controls).into(),
        OptionsIntent::Rebind(Some(Hand::Right), Button::Up).into(),
    ] {
        game.walk_and_choose(Some(pad), intent);
    }
    game.seconds(5.5);
    game.walk_and_choose(Some(pad), OptionsIntent::Rebind(None, Button::Item).into());
    game.press(pad, &[GamepadButton::RightTrigger]);
    assert!(game.shows("R1"));
    assert_eq!(
        stored(&game).bindings.pad_button(Some("Pad"), Button::Item),
        Some(GamepadButton::RightTrigger)
    );
}

#[test]
fn each_pad_has_its_own_buttons_and_keeps_them_when_it_comes_back() {
    use GamepadButton::{DPadLeft, East, RightTrigger2, South, Start};
    let (mut game, pads) = Headless::with_pads("corridor", 2);
    game.press(pads[0], &[Start]);
    game.click(Intent::Cover(Modal::Options));
    choose(&mut game, OptionsPage::Controls, OptionsIntent::Rebind(None, Button::Grab));
    assert!(game.words().contains(&"Pad".into()));
    game.press(pads[1], &[RightTrigger2]);
    assert!(game.shows("Pad #2") && game.shows("R2"));
    game.press(pads[0], &[DPadLeft]);
    assert!(!game.shows("Pad #2") && !game.shows("R2"));

    game.press(pads[0], &[East, Start, DPadLeft, RightTrigger2]);
    assert_eq!((game.phase(), game.held(0)), (Pause::Running, None));
    game.press(pads[0], &[South]);
    assert_eq!(game.held(0), Some("milk"));

    let mut next =
        Headless::launch(&[], |next| next.options = Options::open(&game.data.path().join("user")));
    let (_, second) = (next.plug_in(), next.plug_in());
    next.unplug(second);
    let second = next.plug_in();
    next.press(second, &[South]);
    assert_eq!(next.screen(), Screen::Title);
    next.press(second, &[RightTrigger2]);
    assert_eq!(next.screen(), Screen::Lobby);
}

#[test]
fn with_assistance_no_pot_burns_and_orders_last_and_a_handicap_scales_the_points() {
    let play = |aids: Aids| {
        let rules = Rules { aids, has_house_rules: false, ..rules("forum", &[]) };
        let mut kitchen_match = all_bots(setup(&rules, 600, 3), circenses::bots::BotLevel::Random);
        let first = kitchen_match.frame().orders[0];
        (
            first.expires_at,
            play_out(&mut kitchen_match)
                .iter()
                .filter(|event| matches!(event, KitchenEvent::Burnt { .. }))
                .count(),
        )
    };
    let ((usual, burnt), assisted) =
        (play(Aids::default()), play(Aids { is_assisted: true, ..default() }));
    assert!(burnt > 0 && usual >= 60 * TICKS_PER_SECOND);
    assert_eq!(assisted, (2 * usual, 0));

    let rules =
        Rules { aids: Aids { percents: [200, 50, 100, 100], ..default() }, ..rules("forum", &[]) };
    let mut teams = Vec::new();
    for event in play_out(&mut all_bots(setup(&rules, 120, 0), circenses::bots::BotLevel::Normal)) {
        if let KitchenEvent::Served { chef, dish, points, .. } = event {
            let due = rules.content.cookbook.food(dish).dish.unwrap().score
                * i32::from(rules.aids.percents[chef.team().index()])
                / 100;
            // A Condiment adds to it.
            assert!((due..=due * 13 / 10 + 1).contains(&points), "{points} for {due}");
            teams.push(chef.team());
        }
    }
    assert!(teams.contains(&TeamId(0)) && teams.contains(&TeamId(1)));
}

#[test]
fn in_the_colour_blind_palette_good_is_unlike_danger_without_telling_red_from_green() {
    let blueness = |colour: bevy_egui::egui::Color32| {
        i32::from(colour.b()) - i32::midpoint(colour.r().into(), colour.g().into())
    };
    for (good, other) in [
        (palette::LAUREL, palette::RED),
        (palette::LAUREL, palette::GOLD),
        (palette::DEEP_LAUREL, palette::DEEP_RED),
    ] {
        assert_eq!(for_colour_blind(other), other);
        assert!(blueness(for_colour_blind(good)) > 60 && blueness(other) < -60);
    }
    assert!(
        TeamId::all()
            .map(|team| palette::team(team).colour)
            .all(|colour| for_colour_blind(colour) == colour)
    );
}

#[test]
fn a_match_is_counted_in_sounded_felt_and_hurried_to_its_end() {
    let mut game = Headless::open(&[], Screen::Title, |lobby, seating| {
        (lobby.map, *seating) = ("corridor".into(), Seating::with_people(0))
    });
    let pad = game.plug_in();
    assert_eq!(game.get::<Playlist>().tune, Some(Tune::Menu));
    game.press(pad, &[GamepadButton::South; 3]);
    game.seconds(1.0);
    assert_eq!((game.frame().clock.now, game.shows("2")), (0, true));
    game.seconds(2.0);
    assert_eq!(game.heard().iter().filter(|&&sound| sound == Sound::Count).count(), 3);
    assert_eq!(
        *game.get::<Playlist>(),
        Playlist { tune: Some(Tune::Kitchen), speed: 1.0, volume: 1.0, has_crowd: true }
    );

    game.press(
        pad,
        &[
            GamepadButton::DPadLeft,
            GamepadButton::South,
            GamepadButton::DPadRight,
            GamepadButton::West,
        ],
    );
    game.push_stick(pad, Vec2::X, 1.5);
    let rumbles = game.rumbles();
    game.press(pad, &[GamepadButton::West]);
    assert_eq!(game.rumbles(), rumbles + 1);
    game.seconds(30.0);
    assert!(game.get::<Playlist>().speed > 1.1);
    game.seconds(22.0);
    for sound in [
        Sound::Confirm,
        Sound::Start,
        Sound::Take,
        Sound::Throw,
        Sound::Land,
        Sound::Light,
        Sound::Cooked,
        Sound::Hurry,
        Sound::Burnt,
        Sound::End,
        Sound::Fanfare,
    ] {
        assert!(game.heard().contains(&sound), "{sound:?}");
    }
}

#[test]
fn a_match_that_the_game_opens_on_has_its_aids() {
    let game = Headless::launch(&[], |game| {
        (game.first_screen, game.options.preferences.assist) = (Screen::Kitchen, true);
    });
    assert!(game.get::<KitchenView>().rules().aids.is_assisted);
}
