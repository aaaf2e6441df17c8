//! Names, characters, profiles and tonight's wins, through the real screens.

use bevy::prelude::{GamepadButton::*, KeyCode::*, *};
use circenses::{
    people::Character,
    replay::Game,
    seats::SeatId,
    session::{
        Chosen, Intent, Screen,
        games::{
            duel::{DuelView, TableIntent},
            spectacle::SpectacleView,
        },
        modes::{
            lobby::{Gathering, Lobby, NameKey, SeatIntent},
            replays::{Playback, ReplayListIntent},
        },
        play::{Person, Seating},
    },
    sim::arena::RoundPhase,
    storage::ProfileStore,
};

use crate::{profiles::PROFILES, support::headless::Headless};

fn person(game: &Headless, number: u8) -> Person {
    game.seating().numbered(number).unwrap().1
}

#[test]
fn two_pads_spell_their_names_at_once_and_nobody_shares_a_name_or_a_character() {
    let mut game = Headless::title(&[]);
    let pads = [game.plug_in(), game.plug_in()];
    game.press(pads[0], &[South, South]);
    game.press(pads[1], &[South, DPadLeft]);
    assert_eq!(
        [1, 2].map(|number| person(&game, number).character),
        [Character::Legionary, Character::Chef]
    );

    pads.iter().for_each(|&pad| game.press(pad, &[DPadUp, DPadUp, DPadUp, South]));
    game.press(pads[1], &[DPadRight, South, DPadLeft, South]);
    for key in [
        NameKey::Letter('b'),
        NameKey::Letter('e'),
        NameKey::Erase,
        NameKey::Letter('a'),
        NameKey::Done,
    ] {
        game.walk_and_choose(Some(pads[0]), SeatIntent::Key(1, key).into());
    }
    game.press(pads[1], &[DPadDown; 4]);
    game.press(pads[1], &[DPadRight; 5]);
    game.press(pads[1], &[South]);
    assert!(game.shows("Already here") && person(&game, 2).name.is_empty());
    game.press(pads[1], &[DPadLeft, DPadLeft, South, DPadRight, DPadRight, South]);
    assert_eq!([1, 2].map(|number| person(&game, number).name.to_string()), ["Ba", "Bá"]);

    pads.iter().for_each(|&pad| game.press(pad, &[South]));
    game.wait_for_the_start();
    assert!(game.shows("Bá"));
}

#[test]
fn a_profile_brings_its_character_and_back_drops_a_half_typed_name() {
    let mut game = Headless::title(&[("user/profiles.ron", PROFILES)]);
    game.tap(&[Enter, Enter, ArrowUp, ArrowUp, ArrowUp, ArrowRight]);
    assert_eq!((&*person(&game, 1).name, person(&game, 1).character), ("Zoë", Character::Goose));
    assert!(game.shows("Games: 31. Wins: 12."));
    game.tap(&[Enter]);
    game.type_text(" II");
    game.tap(&[Escape]);
    assert_eq!(&*person(&game, 1).name, "Zoë");

    game.click_under_more(&[
        Intent::Open(Screen::Profiles),
        Intent::Forget(1),
        Intent::Forget(0),
        Intent::Forget(0),
        Intent::Open(Screen::More),
    ]);
    let kept = ProfileStore::open(&game.data.path().join("user")).profiles;
    assert!(kept.len() == 1 && &*kept[0].name == "小明" && person(&game, 1).name.is_empty());
}

#[test]
fn a_name_stays_text_and_follows_its_owner_into_results_replays_and_the_next_game() {
    const NAME: &str = "{ $x } <b>";
    let mut game = Headless::title(&[]);
    game.click(Intent::Gather(Gathering::Duel));
    game.tap(&[KeyE, Comma]);
    game.click_over_seat(SeatIntent::Rename(2));
    game.type_text(NAME);
    game.tap(&[Enter]);
    game.click(Intent::Ready);
    game.race_until("somebody is to move", |game| game.get::<DuelView>().curtain().is_some());
    let loser = game.get::<DuelView>().conceder().unwrap().index();
    game.tap(&[Escape]);
    (0..2).for_each(|_| game.click(TableIntent::Concede.into()));
    game.seconds(1.5);
    assert!(game.shows(NAME));
    let wins = |game: &Headless| [1, 2].map(|number| person(game, number).wins as usize);
    assert_eq!(wins(&game), [loser, 1 - loser]);
    let figures = ProfileStore::open(&game.data.path().join("user")).profiles[0].figures;
    assert_eq!((figures.games, figures.wins as usize), (1, 1 - loser));

    assert_eq!(super::replays::saved(&mut game)[0].summary.people.len(), 2);
    game.click(Intent::Open(Screen::Replays));
    game.until("it is listed", |game| game.shows("Watch"));
    assert!(game.words().iter().any(|line| line.starts_with("Played by") && line.contains(NAME)));
    game.click(ReplayListIntent::Watch(0).into());
    game.until("it plays", |game| game.screen() == Screen::Replay(Game::Duel));
    assert!(
        game.shows(NAME)
            && game.get::<Playback>().seating.character(SeatId(2)) == Some(Character::Grandmother)
    );

    game.send(Chosen { intent: Intent::Open(Screen::Title), by: None });
    game.frames(4);
    game.click(Intent::Gather(Gathering::Kitchen));
    game.tap(&[KeyE, Comma]);
    assert!(wins(&game) == [loser, 1 - loser] && game.shows(NAME) && game.shows("Wins tonight"));
}

#[test]
fn one_lobby_starts_every_game_and_guests_stay_only_for_those_in_turns() {
    let screens = [
        Screen::Kitchen,
        Screen::Festival,
        Screen::Spectacle,
        Screen::Duel,
        Screen::Classic,
        Screen::Road,
        Screen::Feast,
    ];
    for (turns, screen) in screens.into_iter().enumerate() {
        let mut game = Headless::title(&[]);
        game.tap(&[Enter, Enter]);
        (0..turns).for_each(|_| game.walk_and_choose(None, Intent::TurnGame(1)));
        game.walk_and_choose(None, Intent::Ready);
        assert_eq!(game.screen(), screen);
    }
    let mut game = Headless::open(&[], Screen::Lobby, |lobby, _| lobby.gathering = Gathering::Duel);
    game.tap(&[Enter]);
    for (intent, people) in
        [(Intent::AddGuest, 2), (Intent::TurnGame(1), 2), (Intent::TurnGame(1), 1)]
    {
        game.walk_and_choose(None, intent);
        assert_eq!(game.seating().people().count(), people);
    }
    assert_eq!(game.get::<Lobby>().gathering, Gathering::Road);
}

#[test]
fn at_a_reveal_each_of_eight_has_a_plaque_that_no_other_covers() {
    let names = ["Legionary", "Nonna", "Goose", "Gaul", "Lion", "Bones", "Senator", "Vestal"];
    let mut game = Headless::open(&[], Screen::Title, |_, _| ());
    let pads: Vec<_> = (0..8).map(|_| game.plug_in()).collect();
    let mut seating = Seating::with_people(0);
    pads.iter().for_each(|&pad| _ = seating.add_person(Some(circenses::input::Device::Pad(pad))));
    game.app.insert_resource(seating);
    game.send(Chosen { intent: Intent::Open(Screen::Spectacle), by: None });
    game.seconds(3.2);
    // Everybody crowds into one corner.
    for &pad in &pads {
        for axis in [GamepadAxis::LeftStickX, GamepadAxis::LeftStickY] {
            use bevy::input::gamepad::{RawGamepadAxisChangedEvent, RawGamepadEvent};
            game.send(RawGamepadEvent::Axis(RawGamepadAxisChangedEvent::new(pad, axis, -1.0)));
        }
    }
    game.race_until("every fate is told", |game| {
        let view = game.get::<SpectacleView>();
        matches!(view.spectacle().act(), RoundPhase::Reveal(_)) && view.is_told()
    });
    let plaques: Vec<_> = game
        .placed_words()
        .filter(|(text, place)| {
            names.contains(text) && place.left() < 1000.0 && place.top() > 130.0
        })
        .collect();
    assert_eq!(plaques.len(), 8);
    for (index, (name, place)) in plaques.iter().enumerate() {
        assert!(
            place.bottom() < 720.0
                && plaques[..index].iter().all(|(_, other)| !other.intersects(*place)),
            "{name}"
        );
    }
}

#[test]
fn whatever_the_game_and_the_seat_a_cursor_reaches_the_foot_of_the_lobby_and_comes_back() {
    use circenses::{
        content::Keyword, input::Button, session::modes::lobby::Sitter, ui::kit::Focus,
    };
    for &gathering in Gathering::ALL {
        let mut game = Headless::open(&[], Screen::Lobby, |lobby, _| lobby.gathering = gathering);
        game.tap(&[Enter]);
        let has_teams = !gathering.is_cooperative();
        for _ in 0..if has_teams { 4 } else { 1 } {
            let (focus, plate) = (game.get::<Focus>(), SeatIntent::Press(Sitter::Person(1)).into());
            for (from, to) in [
                (plate, Intent::Open(Screen::More)),
                (plate, Intent::TurnGame(-1)),
                (Intent::Ready, plate),
            ] {
                let mut reached = vec![from];
                for index in 0..40 {
                    let ahead = reached
                        .get(index)
                        .map(|&at| Button::DIRECTIONS.map(|way| focus.neighbour(at, way)));
                    for next in ahead.into_iter().flatten().flatten() {
                        reached.extend(Some(next).filter(|next| !reached.contains(next)));
                    }
                }
                assert!(reached.contains(&to), "{gathering:?}: {from:?} does not lead to {to:?}");
            }
            game.change_team(has_teams.into());
        }
    }
}

#[test]
fn with_a_watcher_only_the_pad_that_lifts_the_curtain_moves_and_a_dropped_pad_gets_its_person_back()
{
    use bevy::input::gamepad::{GamepadConnection, GamepadConnectionEvent};
    let mut game = Headless::open(&[], Screen::Lobby, |lobby, _| lobby.gathering = Gathering::Duel);
    let pads = [(); 3].map(|()| game.plug_in());
    pads.iter().for_each(|&pad| game.press(pad, &[South]));
    game.app.world_mut().resource_mut::<Seating>().swap(SeatId(1), SeatId(4));
    game.click(Intent::Ready);
    game.race_until("somebody is to move", |game| game.get::<DuelView>().curtain().is_some());
    let first = game.get::<DuelView>().curtain();
    game.press(pads[2], &[South]);
    assert_eq!(game.get::<DuelView>().curtain(), first);
    game.press(pads[0], &[South]);
    game.seconds(1.0);
    game.press(pads[1], &[South, South]);
    assert_eq!(
        (game.get::<DuelView>().duel().actor(), game.get::<DuelView>().curtain()),
        (first, None)
    );

    game.unplug(pads[1]);
    assert!(person(&game, 2).is_guest);
    let connection =
        GamepadConnection::Connected { name: "Pad".into(), vendor_id: None, product_id: None };
    game.send(GamepadConnectionEvent::new(pads[1], connection));
    game.frames(3);
    assert!(!person(&game, 2).is_guest && person(&game, 2).device.is_some());
}

#[test]
fn tonights_wins_outlast_resuming_a_festival() {
    let mut game = Headless::title(&[("user/festivals/festival-1.ron", crate::festival::FORMAT_1)]);
    game.click(Intent::Gather(Gathering::Kitchen));
    game.tap(&[KeyE]);
    game.app.world_mut().resource_mut::<Seating>().people_mut().for_each(|person| person.wins = 3);
    game.click(Intent::Open(Screen::Title));
    game.click(circenses::session::modes::festival::FestivalIntent::Resume.into());
    assert_eq!([1, 2].map(|number| person(&game, number).wins), [3, 0]);
}
