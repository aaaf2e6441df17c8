//! Every screen outside the Workshop, reached and left with one device, and read in every language.

use std::collections::{BTreeMap, BTreeSet};

use bevy::prelude::*;
use bevy_egui::egui;
use circenses::{
    content::{DataFolder, Keyword, Language, Library, duel::Setting},
    net::Invitation,
    replay::Game,
    seats::TeamId,
    session::{
        Intent, LiveContent, Modal, Options, Screen, Typed,
        games::duel::{DuelView, TableIntent},
        modes::{
            cursus::{CursusIntent, Subject},
            duel_lobby::SetupIntent,
            festival::FestivalIntent,
            lessons::{Course, Lesson, LessonIntent},
            lobby::{Gathering, NameKey, SeatIntent, Sitter},
            online::{Host, Machines, OnlineIntent, OnlineMenu, protocol::version},
            packs::{PackKey, PacksIntent},
            phones::HostIntent,
        },
        options::{OptionsIntent, OptionsPage},
        play::{Pause, ReplaySaver},
    },
    sim::duel::Player,
    storage::Percent,
    ui::kit::Focus,
    view::DESIGN_SIZE,
};

use super::{cursus, duel::Hands, together};
use crate::online::{Stranger, silent_host};
use crate::support::{CORRIDOR, edited, headless::Headless, replaced};

struct Tour {
    game: Headless,
    pad: Option<Entity>,
    seen: BTreeSet<String>,
    /// Text that was shortened, and whatever lay outside the window or on something else.
    flaws: BTreeSet<String>,
    /// In pixels, by menu and by label, for the menus that follow the interface size.
    label_widths: BTreeMap<String, BTreeMap<String, f32>>,
}

impl Tour {
    fn new(language: Language, has_pad: bool) -> Self {
        Self::at_size(language, has_pad, 100, &[])
    }

    fn at_size(language: Language, has_pad: bool, percent: u16, files: &[(&str, &str)]) -> Self {
        let map = replaced(CORRIDOR, "match_seconds: 50", "match_seconds: 3");
        let arena = edited(
            "assets/arena.ron",
            "rounds: 10,\n        attack_chance: 0.55",
            "rounds: 1,\n        attack_chance: 0.55",
        );
        let manifests = ["a", "b", "c"].map(crate::packs::manifest);
        let packs = [
            ("user/packs/a/pack.ron", &*manifests[0]),
            ("user/packs/a/assets/items.ron", "(format: 2, glue_seconds: 9)"),
            ("user/packs/b/pack.ron", &manifests[1]),
            ("user/packs/b/assets/items.ron", "(format: 2, glue_seconds: 8)"),
            ("user/packs/c/pack.ron", &manifests[2]),
        ];
        let mut game = Headless::launch(
            &[
                &[("maps/corridor.ron", &*map), ("assets/arena.ron", &arena)][..],
                &packs,
                &together::SHORT,
                &[cursus::SHORT],
                files,
            ]
            .concat(),
            |game| {
                (game.options.system_language, game.lobby.map) = (language, "corridor".into());
                game.options.preferences.scale = Percent::nearest(percent);
            },
        );
        game.set_frame_rate(10);
        Self {
            pad: has_pad.then(|| game.plug_in()),
            game,
            seen: BTreeSet::new(),
            flaws: BTreeSet::new(),
            label_widths: BTreeMap::new(),
        }
    }

    fn look(&mut self) {
        self.game.seconds(0.4);
        self.seen.insert(format!("{:?}", self.game.screen()));
        // A new ticket drops in from above the window.
        let is_dropping = self.game.screen() == Screen::Kitchen && {
            let frame = self.game.frame();
            frame
                .orders
                .iter()
                .any(|order| order.placed_at > 0 && frame.clock.now < order.placed_at + 12)
        };
        // An invitation scrolls in its field.
        let typed = &self.game.get::<OnlineMenu>().invitation;
        let cut = self.game.cut_words().iter().filter(|&words| !is_dropping && words != typed);
        self.flaws.extend(cut.map(|words| format!("{:?}: {words}", self.game.screen())));
        self.measure_menu();
    }

    fn measure_menu(&mut self) {
        let (game, settings) = (&self.game, Intent::Cover(Modal::Options));
        let (screen, modal) = (game.screen(), **game.get::<State<Modal>>());
        let is_game =
            screen.game().is_some() || matches!(screen, Screen::DeckBuilder | Screen::Cursus);
        let is_paused = is_game && game.get::<Focus>().rect_of(settings).is_some();
        if is_game && !is_paused && modal == Modal::None {
            return;
        }
        let name = format!("{screen:?}, {modal:?}");
        let pixels_per_point = game.get::<Options>().scale.share().min(1.0);
        let window = egui::Rect::from_min_size(egui::Pos2::ZERO, DESIGN_SIZE.to_array().into());
        let mut flaws = game.misplaced_widgets(window / pixels_per_point);
        // A sheet, a pause menu and the arena's results are meant to cover what is beneath them.
        let is_over_sand = matches!(screen, Screen::ClassicResults | Screen::SpectacleResults);
        if !is_game && !is_over_sand && modal == Modal::None {
            flaws.extend(game.overlapping_words());
        }
        self.flaws.extend(flaws.iter().map(|flaw| format!("{name}: {flaw}")));
        let widths =
            game.label_widths().map(|(text, width)| (text.into(), width * pixels_per_point));
        self.label_widths.entry(name).or_default().extend(widths);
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
        self.choose(SeatIntent::Talent(Sitter::Person(1), 1));
        self.choose(SeatIntent::Rename(1));
        self.game.type_text(if self.pad.is_some() { "" } else { "Wolfgang XIV" });
        self.confirm();
        if self.pad.is_some() {
            self.choose(SeatIntent::Key(1, NameKey::Done));
        }
        self.choose(Intent::Cover(Modal::Phones));
        self.choose(HostIntent::ChangeCode);
        self.game.seconds(20.0);
        self.look();
        self.back();
        self.choose(Intent::Open(Screen::More));
        self.choose(Intent::Open(Screen::Profiles));
        self.choose(Intent::Forget(0));
        self.back();
        self.choose(Intent::ToggleHouseRules);
        self.choose(Intent::EditCommand(TeamId(1)));
        self.until(Screen::Lobby, Self::back);
        self.until(Screen::Kitchen, Self::confirm);
        self.pause();
        self.choose(Intent::Cover(Modal::Options));
        self.back();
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

    fn packs(&mut self) {
        self.choose(Intent::Open(Screen::Extras));
        self.choose(Intent::Open(Screen::Packs));
        let keys: Vec<_> =
            self.game.get::<LiveContent>().base.packs.iter().map(PackKey::of).collect();
        self.choose(PacksIntent::Shift(keys[0], 1));
        self.game.until("it moved", |game| {
            PackKey::of(&game.get::<LiveContent>().base.packs[1]) == keys[0]
        });
        self.choose(PacksIntent::Remove(keys[1]));
        self.game.walk_and_choose(self.pad, PacksIntent::Switch(keys[2]).into());
        self.look();
    }

    fn duel(&mut self) {
        self.choose(Intent::Gather(Gathering::Duel));
        self.confirm();
        self.choose(Intent::Open(Screen::More));
        self.choose(Intent::Open(Screen::DuelRules));
        (0..Setting::ALL.len() / 6).for_each(|_| self.choose(SetupIntent::TurnPage(1)));
        self.choose(SetupIntent::EditDeck(Player::A));
        self.until(Screen::DuelRules, Self::back);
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
        self.choose(Intent::Gather(Gathering::Classic));
        self.until(Screen::ClassicResults, Self::confirm);
        self.go_home();
        self.choose(Intent::Open(Screen::Arena));
        self.choose(Intent::Gather(Gathering::Spectacle));
        self.until(Screen::Spectacle, Self::confirm);
        self.until(Screen::SpectacleResults, Self::look);
        self.go_home();
        self.choose(Intent::Gather(Gathering::Festival));
        self.until(Screen::Festival, Self::confirm);
        self.choose(Intent::Open(Screen::Title));
    }

    fn road(&mut self) {
        self.choose(Intent::Open(Screen::Adventures));
        self.choose(Intent::Gather(Gathering::Road));
        self.until(Screen::Kitchen, Self::confirm);
        self.game.wait_for_the_start();
        together::lend_a_hand(&mut self.game);
        self.until(Screen::Results, Self::look);
        self.until(Screen::Road, Self::confirm);
    }

    fn feast(&mut self) {
        self.choose(Intent::Open(Screen::Adventures));
        self.choose(Intent::Gather(Gathering::Feast));
        self.until(Screen::Feast, Self::confirm);
        together::wait_for_the_kitchen(&mut self.game);
        self.until(Screen::Kitchen, Self::confirm);
        self.game.wait_for_the_start();
        together::lend_a_hand(&mut self.game);
        self.until(Screen::Results, Self::look);
        self.until(Screen::Feast, Self::confirm);
        self.until(Screen::Kitchen, Self::confirm);
        self.pause();
        self.choose(Intent::Open(Screen::Feast));
    }

    fn cursus(&mut self) {
        self.choose(Intent::Open(Screen::Adventures));
        self.choose(Intent::Open(Screen::Cursus));
        self.choose(CursusIntent::Pick(Subject::House(1)));
        self.press(KeyCode::KeyF, GamepadButton::West);
        self.back();
        while !self.game.run().is_over() {
            self.choose(self.game.next_in_the_cursus());
            if self.game.screen() == Screen::Duel {
                let hands = self.pad.map_or(Hands::Keyboard, Hands::Pad);
                self.game.play_until(hands, |game| game.table().verdict().is_some());
                self.choose(Intent::Open(Screen::Cursus));
            }
        }
    }

    fn online(&mut self) {
        self.choose(Intent::Open(Screen::Online));
        self.choose(Intent::Open(Screen::Relay));
        self.choose(OnlineIntent::UseTypedRelay);
        self.choose(OnlineIntent::UseNoRelay);
        self.choose(Intent::Open(Screen::Join));
        self.choose(OnlineIntent::Join);
        let (_host, invitation) = silent_host();
        self.game.send(Typed(invitation.to_string()));
        self.look();
        self.choose(OnlineIntent::Join);
        self.choose(OnlineIntent::Stop);

        self.choose(Intent::Open(Screen::Online));
        self.choose(OnlineIntent::Host);
        self.game.until("there is an invitation", |game| game.get::<Host>().invitation().is_some());
        let invited = self.game.get::<Host>().invitation().unwrap().clone();
        let uninvited = Invitation { secret: None, ..invited.clone() };
        let callers = [(&invited, version()), (&uninvited, version()), (&invited, "0.0.1")];
        let _guests = callers.map(|(invitation, version)| Stranger::call(invitation, version));
        self.game.stand_still_until("all have called", |game| {
            game.get::<Machines>().len() == 2 && game.get::<Host>().other_version.is_some()
        });
        self.look();
        let knocking = self.game.get::<Machines>().iter().find(|own| own.is_knocking);
        self.choose(OnlineIntent::Admit(knocking.unwrap().entity.unwrap()));
        self.back();
        self.confirm();
        self.choose(Intent::Cover(Modal::Guests));
        self.choose(OnlineIntent::Stop);
    }

    fn walk(&mut self) -> BTreeSet<String> {
        for leg in [
            Self::settings_and_lessons,
            Self::kitchen_and_replay,
            Self::packs,
            Self::duel,
            Self::arena_and_festival,
            Self::road,
            Self::feast,
            Self::cursus,
            Self::online,
        ] {
            leg(self);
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
        // An installed game looks for content among its saves, and must take none of them for it.
        let saves = DataFolder::locate(Some(self.game.data.path().join("user"))).unwrap();
        assert_eq!(Library::open(&saves).warnings, []);
        std::mem::take(&mut self.flaws)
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

#[test]
fn menus_follow_the_interface_size_in_the_longest_language() {
    let [small, large] = [75, 150].map(|percent| {
        let mut tour = Tour::at_size(Language::French, true, percent, &[]);
        assert_eq!(tour.walk(), BTreeSet::new(), "at {percent}%");
        tour.label_widths
    });
    assert!(small.contains_key("Kitchen, None") && small.contains_key("Kitchen, Options"));
    for (menu, widths) in &small {
        let growth = |(label, width)| Some(large[menu].get(label)? / width);
        let mut growths: Vec<f32> = widths.iter().filter_map(growth).collect();
        growths.sort_by(f32::total_cmp);
        // A menu that stopped growing at 100% would be 1.33 times as large.
        assert!(growths[growths.len() / 2] > 1.5, "{menu}: {growths:?}");
    }
}

#[test]
fn the_largest_interface_fits_the_other_languages() {
    for &language in Language::ALL.iter().filter(|&&language| language != Language::French) {
        assert_eq!(
            Tour::at_size(language, false, 150, &[]).walk(),
            BTreeSet::new(),
            "{language:?}"
        );
    }
}

#[test]
fn the_largest_interface_fits_every_board_of_a_festival() {
    let before_duels = include_str!("../../data/festival-format-1.ron").to_owned();
    let before_final = before_duels.replace("duel: None", "duel: Some((score: 1, laurels: 2))");
    let over = before_final.replace("arena: None", "arena: Some((score: 1, laurels: 12))");
    let to_pick = include_str!("../../data/festival-format-2.ron").to_owned();
    for &language in Language::ALL {
        for saved in [&before_duels, &before_final, &over, &to_pick] {
            let files = [("user/festivals/festival-1.ron", &**saved)];
            let mut tour = Tour::at_size(language, false, 150, &files);
            tour.look();
            tour.choose(FestivalIntent::Resume);
            assert_eq!((tour.game.screen(), tour.flaws), (Screen::Festival, BTreeSet::new()));
        }
    }
}
