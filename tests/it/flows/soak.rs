//! Seeded random presses, resizes and edits, on every screen. `SOAK_MINUTES=120` makes a long run, and prints its levels.

use std::{collections::BTreeSet, fs};

use bevy::{input::ButtonState, prelude::*};
use bevy_egui::egui::pos2;
use circenses::{
    content::Files,
    replay::Replay,
    session::{Chosen, Intent, Screen, play::Purpose},
    ui::kit::Focus,
};
use rand::{
    RngExt, SeedableRng,
    rngs::Xoshiro256PlusPlus,
    seq::{IndexedRandom, IteratorRandom},
};

use crate::support::{CORRIDOR, built_in, edited, headless::Headless, replaced, save};

/// Each frame is then as long as the game lets one be.
const FRAMES_A_SECOND: u32 = 8;
/// None of them carries text, so no command line can be typed.
const KEYS: [KeyCode; 20] = {
    use KeyCode::*;
    [
        KeyW, KeyA, KeyS, KeyD, KeyE, KeyE, KeyF, KeyQ, ArrowUp, ArrowLeft, ArrowDown, ArrowRight,
        Comma, Period, Slash, Enter, Enter, Space, Tab, F5,
    ]
};
const BUTTONS: [GamepadButton; 9] = {
    use GamepadButton::*;
    [South, South, West, North, DPadUp, DPadDown, DPadLeft, DPadRight, LeftTrigger]
};

struct Monkey {
    game: Headless,
    dice: Xoshiro256PlusPlus,
    pads: Vec<Entity>,
    /// Bevy keeps the entity of each, in case it comes back.
    unplugged: usize,
    edited: Option<String>,
}

impl Monkey {
    fn act(&mut self) {
        let (game, dice) = (&mut self.game, &mut self.dice);
        let pad = self.pads.choose(dice).copied();
        match (dice.random_range(0..200), pad) {
            (0..60, _) => game.key(
                *KEYS.choose(dice).unwrap(),
                *[ButtonState::Pressed, ButtonState::Released].choose(dice).unwrap(),
            ),
            (60..100, Some(pad)) => game.press(pad, &[*BUTTONS.choose(dice).unwrap()]),
            (100..110, Some(pad)) => game.push_stick(
                pad,
                Vec2::new(dice.random_range(-1.0..1.0), dice.random_range(-1.0..1.0)),
                0.3,
            ),
            (110..130, _) => {
                let is_calm =
                    |intent: &Intent| !matches!(intent, Intent::Quit | Intent::Open(Screen::Title));
                let focus = game.get::<Focus>();
                let target = focus.widgets().filter(is_calm).choose(dice);
                if let Some(rect) = target.and_then(|intent| focus.rect_of(intent)) {
                    game.drag(&[rect.center()]);
                }
            }
            (130..150, _) => game.drag(
                &[(); 2]
                    .map(|()| pos2(dice.random_range(0.0..1760.0), dice.random_range(0.0..990.0)))
                    [..dice.random_range(1..=2)],
            ),
            (150, _) => game.tap(&[KeyCode::Escape]),
            (151, Some(pad)) => game
                .press(pad, &[*[GamepadButton::Start, GamepadButton::East].choose(dice).unwrap()]),
            (152, _) if self.pads.len() < 9 => self.pads.push(game.plug_in()),
            (153, Some(_)) if dice.random_bool(0.5) => {
                game.unplug(self.pads.swap_remove(0));
                self.unplugged += 1;
            }
            (154, _) => {
                let (width, height) = *[
                    (0.0, 0.0),
                    (640.0, 360.0),
                    (1024.0, 600.0),
                    (1280.0, 720.0),
                    (700.0, 1500.0),
                    (1920.0, 1080.0),
                ]
                .choose(dice)
                .unwrap();
                game.resize(width, height);
            }
            (155, _) => self.edit(),
            _ => {}
        }
        self.game.frames(1);
    }

    /// Takes back the last edit, and then changes one digit of a file or cuts a line from it.
    fn edit(&mut self) {
        let root = self.game.data.path();
        self.edited.take().inspect(|path| fs::remove_file(root.join(path)).unwrap());
        let files = Files::built_in();
        let (path, _) = files
            .iter()
            .filter(|(path, _)| path.ends_with(".ron") && !root.join(path).exists())
            .choose(&mut self.dice)
            .unwrap();
        let mut text = built_in(path);
        let (at, _) =
            text.match_indices(|sign: char| sign.is_ascii_digit()).choose(&mut self.dice).unwrap();
        match self.dice.random_range(0..12) {
            digit @ 0..10 => text.replace_range(at..=at, &digit.to_string()),
            _ => text.replace_range(
                text[..at].rfind('\n').unwrap_or(0)..at + text[at..].find('\n').unwrap(),
                "",
            ),
        }
        save(root, path, text);
        self.edited = Some(path.to_owned());
    }

    fn choose(&mut self, intent: Intent) {
        self.game.send(Chosen { intent, by: None });
        self.game.frames(4);
    }

    /// Goes to the title, and counts the entities there. Bevy keeps one for each pad that it has seen.
    fn rest(&mut self) -> usize {
        self.choose(Intent::Open(self.game.get::<Purpose>().exit()));
        self.choose(Intent::Open(Screen::Title));
        self.game.app.world().entities().count_spawned() as usize
            - self.game.count::<Gamepad>()
            - self.unplugged
    }
}

fn resident_megabytes() -> Option<u64> {
    Some(
        fs::read_to_string("/proc/self/statm").ok()?.split(' ').nth(1)?.parse::<u64>().ok()? * 4
            / 1024,
    )
}

#[test]
fn nothing_panics_and_nothing_piles_up() {
    let setting =
        |name: &str, usual: u64| std::env::var(name).map_or(usual, |value| value.parse().unwrap());
    let (minutes, seed) = (setting("SOAK_MINUTES", 6), setting("SOAK_SEED", 0));
    // Short games, so that results are reached too.
    let files = [
        ("maps/corridor.ron", replaced(CORRIDOR, "match_seconds: 50", "match_seconds: 15")),
        (
            "assets/festival.ron",
            edited("assets/festival.ron", "kitchen_seconds: 180", "kitchen_seconds: 8"),
        ),
        ("assets/arena.ron", built_in("assets/arena.ron").replace("rounds: 10", "rounds: 2")),
    ];
    let mut game = Headless::open(
        &files.each_ref().map(|(path, text)| (*path, &**text)),
        Screen::Title,
        |lobby, _| lobby.map = "corridor".into(),
    );
    game.set_frame_rate(FRAMES_A_SECOND);
    let mut monkey = Monkey {
        pads: vec![game.plug_in()],
        game,
        dice: Xoshiro256PlusPlus::seed_from_u64(seed),
        unplugged: 0,
        edited: None,
    };
    let seconds = |monkey: &Monkey| monkey.game.get::<Time<Real>>().elapsed().as_secs();
    let (mut screens, mut levels) = (BTreeSet::new(), Vec::new());
    for visit in 0.. {
        levels.push(monkey.rest());
        println!(
            "{} s: {} entities; {:?} MB",
            seconds(&monkey),
            levels[visit],
            resident_megabytes()
        );
        if seconds(&monkey) >= 60 * minutes {
            break;
        }
        let doors: Vec<Intent> =
            monkey.game.get::<Focus>().widgets().filter(|&door| door != Intent::Quit).collect();
        doors.get(visit % doors.len().max(1)).inspect(|&&door| monkey.choose(door));
        let until = seconds(&monkey) + if minutes > 10 { 120 } else { 40 };
        while seconds(&monkey) < until {
            monkey.act();
            screens.insert(format!("{:?}", monkey.game.screen()));
        }
    }
    println!("{screens:?}");
    assert!(
        !monkey.game.data.path().join("user/crashes").exists() && screens.len() >= 8,
        "{screens:?}"
    );
    assert!(levels[levels.len() - 1] <= levels[0] + 40, "{levels:?}");
}

#[test]
fn a_panic_leaves_a_report_and_the_matchs_replay_and_the_next_title_says_where() {
    let mut game = Headless::kitchen("corridor", 1);
    game.seconds(2.0);
    game.app.add_systems(Update, || -> () { panic!("the lions are loose") });
    game.app.update();
    assert!(game.app.should_exit().is_some_and(|exit| exit.is_error()));
    let folder = game.data.path().join("user");
    assert!(
        fs::read_to_string(folder.join("crashes/crash-1.txt"))
            .unwrap()
            .contains("the lions are loose")
    );
    let replay = Replay::read(&folder.join("crashes/crash-1.replay")).unwrap();
    assert_eq!(
        (replay.summary.length, replay.verify(&circenses::content::Content::built_in()).is_ok()),
        (2, true)
    );

    for is_told in [true, false] {
        assert_eq!(
            Headless::launch(&[], |next| next.user_folder = folder.clone()).shows("crash-1.txt"),
            is_told
        );
    }
}
