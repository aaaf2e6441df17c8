//! The Cursus Honorum through its real screens.

use std::fs;

use bevy::prelude::*;
use circenses::{
    content::{Keyword, Language, cursus::StopKind},
    session::{
        Intent, Screen,
        games::duel::TableIntent,
        modes::cursus::{Climb, CursusIntent, Subject},
    },
    sim::{
        cursus::{Choice, Cursus, Gift, Stage},
        duel::Player,
    },
};

use super::{duel::Hands, replays};
use crate::{cursus::SAMPLE, support::headless::Headless};

/// One short act against a rival who cannot fight back, through every kind of stop.
pub const SHORT: (&str, &str) = (
    "assets/cursus.ron",
    r#"(format: 2,
        starting_coins: 500,
        rivals: {"fishwife": (base: 1, cards: {"pampered_eel": Remove, "baker": Remove, "wine_steward": Remove})},
        acts: {
            "quaestor": (rivals: ["fishwife"], bosses: ["fishwife"], rows: [[Duel], [Market], [Shrine], [Baths]]),
            "praetor": Remove,
            "consul": Remove,
        },
    )"#,
);

fn pick(subject: Subject) -> Intent {
    CursusIntent::Pick(subject).into()
}

impl Headless {
    pub fn run(&self) -> &Cursus {
        self.get::<Climb>().run().unwrap()
    }

    /// Starts the game again on what this one has saved.
    fn reopened(&self, files: &[(&str, &str)]) -> Self {
        let saved = fs::read_to_string(self.data.path().join("user/cursus.ron")).unwrap();
        Self::open(&[files, &[("user/cursus.ron", &saved)]].concat(), Screen::Cursus, |_, _| ())
    }

    /// Whatever takes a run one step further on its own screen.
    pub fn next_in_the_cursus(&self) -> Intent {
        let (run, row) = (self.run(), self.run().path.len());
        let offers = run.spread().map_or(&[][..], |spread| &spread.offers);
        match offers.iter().rposition(|offer| run.can_take(offer)) {
            _ if self.get::<Climb>().deck.is_some() => {
                self.get::<circenses::ui::kit::Focus>().pointed_at().unwrap()
            }
            Some(offer)
                if !offers.iter().any(|offer| offer.is_taken && offer.gift != Gift::Removal) =>
            {
                pick(Subject::Offer(offer))
            }
            _ if !offers.is_empty() => CursusIntent::Leave.into(),
            _ => {
                let index = (0..).find(|&index| run.allows(Choice::Go(index))).unwrap();
                pick(Subject::Stop { row, index })
            }
        }
    }
}

#[test]
fn a_run_is_climbed_with_any_one_device_and_is_saved_after_every_choice() {
    for device in 0..3 {
        let mut game = Headless::title(&[SHORT]);
        let hands = [Hands::Mouse, Hands::Keyboard, Hands::Pad(game.plug_in())][device];
        game.choose(hands, Intent::Open(Screen::Adventures));
        game.choose(hands, Intent::Open(Screen::Cursus));
        game.choose(hands, pick(Subject::House(device)));
        let (start, mut stops) = (game.run().clone(), Vec::new());
        while !game.run().is_over() {
            game.choose(hands, game.next_in_the_cursus());
            stops.push(game.run().stop().unwrap().kind);
            if game.screen() == Screen::Duel {
                assert!(game.shows("Fulvia the Fishwife"));
                game.play_until(hands, |game| game.table().verdict().is_some());
                game.choose(hands, Intent::Open(Screen::Cursus));
            }
            let store = circenses::storage::CursusStore::open(&game.data.path().join("user"));
            assert_eq!(&store.run().unwrap().cursus, game.run());
        }
        stops.dedup();
        let (duel, market, shrine) = (StopKind::Duel, StopKind::Market, StopKind::Shrine);
        assert_eq!(stops, [duel, market, shrine, StopKind::Baths, StopKind::Boss]);
        // It drafted a card, was rid of two, and paid for two relics.
        assert_eq!(game.run().deck.len(), start.deck.len() - 1);
        assert_eq!(game.run().relics.len(), start.relics.len() + 2);
        assert!(game.shows("Hail, Emperor!") && game.shows("A harder climb is open: Knight."));

        game.choose(hands, CursusIntent::GiveUp);
        game.choose(hands, pick(Subject::House(0)));
        assert_eq!(game.run().rank, 1);
    }
}

#[test]
fn a_rivals_duel_is_listed_and_watched_under_the_rivals_name() {
    let mut game = Headless::open(&[SHORT], Screen::Cursus, |_, _| ());
    game.click(pick(Subject::House(0)));
    game.click(game.next_in_the_cursus());
    game.play_until(Hands::Mouse, |game| game.table().verdict().is_some());
    game.click(Intent::Open(Screen::Cursus));
    assert_eq!(replays::saved(&mut game)[0].summary.rival.as_deref(), Some("fishwife"));

    replays::go_to(&mut game, Screen::Replays);
    assert!(game.shows("Fulvia the Fishwife"));
    replays::watch_latest(&mut game);
    game.until("it plays", |game| matches!(game.screen(), Screen::Replay(_)));
    assert!(game.shows("Fulvia the Fishwife") && !game.shows("Normal bot"));
}

#[test]
fn a_duel_that_is_left_goes_on_where_it_was_and_giving_it_up_ends_the_run() {
    let mut game = Headless::open(&[], Screen::Cursus, |_, _| ());
    game.click(pick(Subject::House(0)));
    let stop = game.next_in_the_cursus();
    game.click(stop);
    game.play_until(Hands::Mouse, |game| game.duel().side(Player::A).turns == 2);
    game.play_a_move(Hands::Mouse);

    let mut again = game.reopened(&[]);
    again.click(stop);
    assert_eq!(again.duel().checksum(), game.duel().checksum());
    again.wait_for_person();
    again.tap(&[KeyCode::Escape]);
    again.click(TableIntent::Concede.into());
    again.tap(&[KeyCode::Enter]);
    assert_eq!(again.reopened(&[]).run().stage, Stage::Lost);
    assert!(again.reopened(&[]).shows("Exiled!"));

    // The moves that were saved belong to other cards now.
    let tougher = r#"(format: 2, duel: (opening_hand: 6))"#;
    let mut changed = game.reopened(&[("assets/cursus.ron", tougher)]);
    changed.click(stop);
    assert_eq!((changed.screen(), changed.duel().turn()), (Screen::Duel, 0));
}

#[test]
fn giving_a_run_up_takes_a_second_press() {
    let mut game = Headless::open(&[("user/cursus.ron", SAMPLE)], Screen::Cursus, |_, _| ());
    game.click(CursusIntent::GiveUp.into());
    assert!(game.shows("Really?") && game.reopened(&[]).run().coins == 85);
    game.click(CursusIntent::GiveUp.into());
    let store = &game.reopened(&[]);
    assert_eq!((store.get::<Climb>().run(), store.get::<Climb>().rank), (None, 2));
}

#[test]
fn nothing_about_any_rival_is_cut_off_in_any_language() {
    for &language in Language::ALL {
        let mut game = Headless::launch(&[("user/cursus.ron", SAMPLE)], |game| {
            (game.options.system_language, game.first_screen) = (language, Screen::Cursus);
        });
        for rival in &circenses::content::Content::built_in().cursus.rivals {
            game.change_run(|run| {
                run.map[2][0].rival = Some(rival.id.clone());
                run.stage = Stage::Map;
            });
            game.hover(pick(Subject::Stop { row: 2, index: 0 }));
            assert_eq!(game.cut_words(), [""; 0], "{language:?}");
        }
    }
}

impl Headless {
    pub fn change_run(&mut self, change: impl FnOnce(&mut Cursus)) {
        let store = &mut self.app.world_mut().resource_mut::<Climb>().into_inner().store;
        let mut saved = store.run().unwrap().clone();
        change(&mut saved.cursus);
        store.save(Some(saved));
        self.frames(3);
    }
}
