//! Every screen outside the Workshop, reached and left with one device, and read in every language.

use std::collections::BTreeSet;

use bevy::prelude::*;
use circenses::{
    content::{Keyword, Language},
    replay::Game,
    seats::TeamId,
    session::{
        Intent, LiveContent, Modal, Screen,
        games::duel::{DuelView, TableIntent},
        modes::{
            duel_lobby::SetupIntent,
            lessons::{Course, Lesson, LessonIntent},
            lobby::Gathering,
        },
        options::{OptionsIntent, OptionsPage},
        play::{Pause, ReplaySaver},
    },
    sim::duel::Player,
};

use crate::support::{CORRIDOR, edited, headless::Headless, replaced};

struct Tour {
    game: Headless,
    pad: Option<Entity>,
    seen: BTreeSet<String>,
    /// Text that was shortened, or lay outside the window.
    cut: BTreeSet<String>,
}

impl Tour {
    fn new(language: Language, has_pad: bool) -> Self {
        let map = replaced(CORRIDOR, "match_seconds: 50", "match_seconds: 3");
        let arena = edited(
            "assets/arena.ron",
            "rounds: 10,\n        attack_chance: 0.55",
            "rounds: 1,\n        attack_chance: 0.55",
        );
        let mut game = Headless::launch(
            &[("maps/corridor.ron", &map), ("assets/arena.ron", &arena)],
            |game| {
                (game.options.system_language, game.lobby.map) = (language, "corridor".into());
            },
        );
        game.set_frame_rate(10);
        Self {
            pad: has_pad.then(|| game.plug_in()),
            game,
            seen: BTreeSet::new(),
            cut: BTreeSet::new(),
        }
    }

    fn look(&mut self) {
        self.game.seconds(0.4);
        self.seen.insert(format!("{:?}", self.game.screen()));
        // A small card cuts its text short, and shows it whole when it is inspected.
        let wording = self.game.get::<LiveContent>().content.wording();
        let is_on_card = |words: &&String| {
            wording.set.cards().any(|(id, card)| {
                let spells = card.spells.iter().map(|&spell| wording.spell_text(spell));
                wording.card_text(id).into_iter().chain(spells).any(|text| words.contains(&text))
            })
        };
        let cut = self.game.cut_words().iter().filter(|words| !is_on_card(words));
        self.cut.extend(cut.map(|words| format!("{:?}: {words}", self.game.screen())));
    }

    fn choose(&mut self, intent: impl Into<Intent>) {
        self.game.walk_and_choose(self.pad, intent.into());
        self.look();
    }

    fn press(&mut self, key: KeyCode, button: GamepadButton) {
        match self.pad {
            Some(pad) => self.game.press(pad, &[button]),
            None => self.game.tap(&[key]),
        }
        self.look();
    }

    fn confirm(&mut self) {
        self.press(KeyCode::Enter, GamepadButton::South);
    }

    fn back(&mut self) {
        self.press(KeyCode::Escape, GamepadButton::East);
    }

    fn pause(&mut self) {
        self.press(KeyCode::Escape, GamepadButton::Start);
    }

    fn until(&mut self, screen: Screen, mut meanwhile: impl FnMut(&mut Self)) {
        for _ in 0..200 {
            if self.game.screen() != screen {
                meanwhile(self);
            }
        }
        assert_eq!(self.game.screen(), screen);
    }

    fn go_home(&mut self) {
        self.until(Screen::Title, Self::back);
    }

    fn settings_and_lessons(&mut self) {
        self.look();
        self.choose(Intent::Cover(Modal::Options));
        OptionsPage::ALL.iter().for_each(|&page| self.choose(OptionsIntent::Turn(page)));
        self.back();
        self.choose(Intent::Open(Screen::LessonMenu));
        self.choose(Intent::Cover(Modal::ArenaHelp));
        self.back();
        for course in [Course::Kitchen, Course::Duel] {
            self.choose(LessonIntent::Take(course));
            for _ in 0..self.game.get::<Lesson>().steps(self.game.get()) {
                self.game.seconds(1.0);
                self.pause();
                self.choose(LessonIntent::Skip);
            }
            self.until(Screen::LessonMenu, Self::look);
        }
    }

    fn kitchen_and_replay(&mut self) {
        self.choose(Intent::Gather(Gathering::Kitchen));
        self.confirm();
        self.choose(Intent::EditCommand(TeamId(1)));
        self.back();
        self.until(Screen::Kitchen, Self::confirm);
        self.pause();
        self.choose(Intent::Pause(Pause::RecipeBook));
        self.back();
        self.back();
        self.until(Screen::Results, Self::look);
        self.game.race_until("the replay is saved", |game| !game.get::<ReplaySaver>().is_saving());
        self.choose(Intent::Open(Screen::Replays));
        self.until(Screen::Replay(Game::Kitchen), |tour| {
            std::thread::sleep(std::time::Duration::from_millis(50));
            tour.confirm();
        });
    }

    fn duel(&mut self) {
        self.choose(Intent::Open(Screen::DuelLobby));
        self.choose(SetupIntent::EditDeck(Player::A));
        self.until(Screen::DuelLobby, Self::back);
        self.choose(SetupIntent::Start);
        self.game.race_until("it is our move", |game| game.get::<DuelView>().is_viewers_move());
        self.confirm();
        self.pause();
        self.choose(TableIntent::Concede);
        self.confirm();
        assert!(self.game.get::<DuelView>().verdict().is_some());
    }

    fn arena_and_festival(&mut self) {
        self.choose(Intent::Open(Screen::Arena));
        self.choose(Intent::Open(Screen::Classic));
        self.until(Screen::ClassicResults, Self::confirm);
        self.back();
        self.choose(Intent::Gather(Gathering::Spectacle));
        self.until(Screen::Spectacle, Self::confirm);
        self.until(Screen::SpectacleResults, Self::look);
        self.go_home();
        self.choose(Intent::Gather(Gathering::Festival));
        self.until(Screen::Festival, Self::confirm);
        self.choose(Intent::Open(Screen::Title));
    }

    fn walk(mut self) -> BTreeSet<String> {
        for leg in [
            Self::settings_and_lessons,
            Self::kitchen_and_replay,
            Self::duel,
            Self::arena_and_festival,
        ] {
            leg(&mut self);
            self.go_home();
        }
        let source = include_str!("../../../src/session/mod.rs")
            .split_once("pub enum Screen {")
            .unwrap()
            .1
            .split_once('}')
            .unwrap()
            .0;
        let screens = source
            .lines()
            .map(str::trim)
            .filter(|line| line.starts_with(char::is_uppercase) && !line.starts_with("Workshop"));
        for screen in screens.map(|line| line.replace("(Game)", "(Kitchen)").replace(',', "")) {
            assert!(self.seen.contains(&screen), "the tour leaves out {screen}");
        }
        self.cut
    }
}

#[test]
fn a_keyboard_alone_in_every_language() {
    for &language in Language::ALL {
        assert_eq!(Tour::new(language, false).walk(), BTreeSet::new());
    }
}

#[test]
fn a_pad_alone_in_the_longest_language() {
    assert_eq!(Tour::new(Language::French, true).walk(), BTreeSet::new());
}
