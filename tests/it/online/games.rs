//! The other games and the modes, with a person at each machine.

use bevy::{input::ButtonState, prelude::KeyCode};
use circenses::{
    content::Content,
    replay::Recording,
    session::{
        Intent, Screen,
        games::{
            classic::{ClassicPhase, ClassicView},
            duel::{DuelView, TableIntent},
            spectacle::SpectacleView,
        },
        modes::{
            duel_lobby::DuelLobby,
            lobby::Gathering,
            together::{FeastIntent, FeastStage, Journey, LiveFeast, RoadIntent},
        },
        play::Pause,
    },
    sim::{
        arena::RoundPhase,
        duel::{Action, Player},
        feast::{Feast, FeastRecord},
    },
};

use super::{Evening, kitchen::only_replay};
use crate::support::headless::Headless;

fn table(game: &Headless) -> &DuelView {
    game.get()
}

/// Makes whichever machine has the move play a character if it can, and else end its turn.
fn play_turns(evening: &mut Evening, until_turn: u32) {
    while table(&evening.host).duel().turn() < until_turn {
        evening.until("somebody may move", |own| {
            [&own.host, &own.guests[0]].iter().any(|game| table(game).is_viewers_move())
        });
        let game = if table(&evening.host).is_viewers_move() {
            &mut evening.host
        } else {
            &mut evening.guests[0]
        };
        let actions = table(game).duel().legal_actions();
        let summons = actions.iter().find(|action| matches!(action, Action::Summon { .. }));
        let action = *summons
            .or(actions.iter().find(|action| matches!(action, Action::Keep | Action::EndTurn)))
            .unwrap();
        game.ask(TableIntent::Act(action));
        evening.frames(3);
    }
}

#[test]
fn a_duel_needs_no_curtain_and_each_machine_has_only_its_own_hand() {
    for resolution in [0, 1] {
        let mut evening = Evening::of_two(&[], Gathering::Duel, |game| {
            let (content, lobby): (_, &mut DuelLobby) =
                (&game.library.content, &mut game.duel_lobby);
            let settings = lobby
                .settings(content)
                .with(circenses::content::duel::Setting::Resolution, resolution);
            lobby.set_settings(settings, content);
        });
        evening.start(Screen::Duel);
        play_turns(&mut evening, 4);
        evening.until("the guest may move", |own| {
            table(&own.guests[0]).is_viewers_move() || table(&own.host).is_viewers_move()
        });
        evening.until("all has been shown", |own| {
            table(&own.guests[0]).beat().is_none() && table(&own.host).beat().is_none()
        });
        let (host, guest) = (table(&evening.host), table(&evening.guests[0]));
        assert_eq!(
            (host.viewer, guest.viewer, host.curtain(), guest.curtain()),
            (Player::A, Player::B, None, None)
        );
        assert!(
            host.is_private(Player::B)
                && guest.is_private(Player::A)
                && host.shows_hand
                && guest.shows_hand
        );
        assert_eq!(guest.duel().side(Player::B).hand, host.duel().side(Player::B).hand);
        assert_ne!(guest.duel().side(Player::A).hand, host.duel().side(Player::A).hand);
        assert!(
            guest.duel().side(Player::B).fighters().next().is_some() && !guest.log().is_empty()
        );

        evening.guests[0].ask(Intent::Pause(Pause::Paused));
        evening.until("it is paused", |own| own.host.phase() == Pause::Paused);
        evening.guests[0].ask(TableIntent::Concede);
        evening
            .until("it is asked again", |own| table(&own.guests[0]).conceding == Some(Player::B));
        evening.guests[0].ask(TableIntent::Concede);
        evening.until("both have the verdict", |own| {
            table(&own.guests[0]).verdict().is_some_and(|own| own.winner() == Some(Player::A))
        });
        evening.guests[0].ask(Intent::Open(Screen::Lobby));
        evening.until_all_on(Screen::Lobby);
        let Ok(Recording::Duel(film)) =
            only_replay(&mut evening.guests[0]).open(&Content::built_in())
        else {
            panic!()
        };
        assert_eq!(film.hidden_hands(film.frame_count() - 1), [true, false]);
    }
}

#[test]
fn in_classic_each_person_takes_their_own_spot_at_their_own_machine() {
    let files = [("assets/arena.ron", "(format: 2, classic: (rounds: 1))")];
    let mut evening = Evening::of_two(&files, Gathering::Classic, |_| ());
    evening.start(Screen::Classic);
    let is_over =
        |game: &Headless| matches!(game.get::<ClassicView>().scene, ClassicPhase::Outcome(_));
    evening.tap(0, KeyCode::Enter);
    evening.frames(10);
    assert!(evening.host.get::<ClassicView>().is_choosing());
    evening.host.tap(&[KeyCode::Enter]);
    evening.until("the first round is over", |own| is_over(&own.guests[0]));
    evening.tap(0, KeyCode::Enter);
    evening.until("it is the guest's turn", |own| own.guests[0].get::<ClassicView>().is_choosing());
    evening.host.tap(&[KeyCode::Enter]);
    evening.tap(0, KeyCode::KeyD);
    let spot = evening.guests[0].get::<ClassicView>().marker;
    evening.tap(0, KeyCode::Enter);
    evening.until("the second round is over", |own| is_over(&own.host));
    assert!(evening.host.get::<ClassicView>().games[1].rounds()[0].spot == spot && spot.x > spot.y);
    evening.host.tap(&[KeyCode::Enter]);
    evening.until_all_on(Screen::ClassicResults);
}

#[test]
fn a_runner_moves_at_once_and_a_spectacle_ends_alike_everywhere() {
    let files = [("assets/arena.ron", "(format: 2, spectacle: (rounds: 1, reveal_seconds: 1))")];
    let mut evening = Evening::of_two(&files, Gathering::Spectacle, |_| ());
    evening.start(Screen::Spectacle);
    let seat = evening.seat_of(0);
    let runner = |game: &Headless| {
        game.get::<SpectacleView>().cast().find(|&(own, _)| own == seat).unwrap().1.clone()
    };
    evening.until("they may run", |own| {
        let view = own.guests[0].get::<SpectacleView>();
        view.prelude == 0
            && view.spectacle().act() == RoundPhase::Countdown
            && view.spectacle().ticks() > 0
    });
    evening.guests[0].key(KeyCode::KeyW, ButtonState::Pressed);
    evening.guests[0].frames(1);
    assert!(runner(&evening.guests[0]).is_moving && !runner(&evening.host).is_moving);
    evening.until("the host sees it", |own| runner(&own.host).is_moving);
    evening.until_all_on(Screen::SpectacleResults);
    let favours = |game: &Headless| game.get::<SpectacleView>().favours();
    assert_eq!(favours(&evening.guests[0]), favours(&evening.host));
}

#[test]
fn a_guest_travels_the_hosts_road_and_saves_none_of_it() {
    let mut evening = Evening::of_two(&[], Gathering::Road, |_| ());
    evening.start(Screen::Road);
    assert_eq!(evening.guests[0].get::<Journey>(), evening.host.get::<Journey>());
    while evening.host.screen() == Screen::Road {
        evening.tap(0, KeyCode::Enter);
        evening.frames(20);
    }
    evening.until_all_on(Screen::Kitchen);
    assert_eq!(evening.guests[0].frame().scores.len(), 1);
    let has_progress = |game: &Headless| game.data.path().join("user/progress.ron").exists();
    assert!(has_progress(&evening.host) && !has_progress(&evening.guests[0]));
    evening.guests[0].ask(RoadIntent::ForgetParty);
    evening.frames(10);
    assert!(!evening.host.get::<Journey>().is_forgetting);
}

#[test]
fn a_guest_has_the_hosts_feast() {
    let mut evening = Evening::of_two(&[], Gathering::Feast, |_| ());
    evening.start(Screen::Feast);
    let layout = |game: &Headless| match &game.get::<LiveFeast>().stage {
        FeastStage::Ready(feast, rules) => Some((feast.menu().to_vec(), rules.map.layout.size())),
        _ => None,
    };
    evening.until("the kitchen is built", |own| layout(&own.guests[0]).is_some());
    assert_eq!(layout(&evening.guests[0]), layout(&evening.host));
    evening.frames(60);
    evening.guests[0].ask(FeastIntent::GoOn);
    evening.until_all_on(Screen::Kitchen);
    evening.tap(0, KeyCode::Escape);
    evening.until("it is paused", |own| own.host.phase() == Pause::Paused);
    evening.guests[0].ask(Intent::Open(Screen::Feast));
    evening.until_all_on(Screen::Feast);
    assert!(matches!(evening.guests[0].get::<LiveFeast>().stage, FeastStage::Over(_)));
}

#[test]
fn a_guest_can_leave_from_every_modes_own_screen() {
    for (gathering, screen) in [
        (Gathering::Festival, Screen::Festival),
        (Gathering::Feast, Screen::Feast),
        (Gathering::Road, Screen::Road),
    ] {
        let mut evening = Evening::of_two(&[], gathering, |_| ());
        evening.start(screen);
        evening.guests[0].ask(circenses::session::modes::online::OnlineIntent::Stop);
        evening.until("it has left", |own| own.guests[0].screen() == Screen::Title);
    }
}

#[test]
fn a_feast_is_made_again_from_its_record() {
    let content = Content::built_in();
    let mut feast = Feast::draft(5, 0, &content).unwrap();
    for course in 0..4 {
        feast.scores.push(100 + course);
        feast = feast.offers(&content).pop().unwrap();
        let again = FeastRecord::of(&feast).recall(&content).unwrap();
        assert_eq!(format!("{again:?}"), format!("{feast:?}"));
    }
}
