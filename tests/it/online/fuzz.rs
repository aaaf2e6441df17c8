//! Real messages with bytes changed, for each side's readers and for the whole app behind them.
//!
//! `FUZZ_SCALE=20` runs twenty times as many.

use std::env;

use circenses::{
    bots::BotLevel,
    content::{Content, Direction},
    feed::{arena::SpectacleReader, duel::DuelReader, kitchen::KitchenReader},
    seats::SeatId,
    session::{
        Intent, LiveContent, Screen,
        modes::{
            festival::FestivalIntent,
            lobby::{Gathering, Sitter},
            online::{
                Choice, Machines, OnlineIntent, OnlineMenu, Visit,
                protocol::{Member, Report, Request, Step, Walk, encode},
            },
            together::{FeastIntent, RoadIntent},
        },
        play::Seat,
    },
    sim::{
        arena::{RunnerCommand, Spectacle},
        duel::{Action, Order, Player},
        kitchen::{self, ChefCommand, ChefCommands, Foresight, Slot},
    },
};
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus, seq::IndexedRandom};

use super::{Evening, GRAB, read, silent_host, wait_for};
use crate::support::EVERY_MECHANIC;

type Dice = Xoshiro256PlusPlus;

fn scaled(count: usize) -> usize {
    count * env::var("FUZZ_SCALE").map_or(1, |scale| scale.parse().unwrap())
}

/// It keeps the length, so that what follows a change can mostly still be read.
fn mutated(bytes: &[u8], dice: &mut Dice) -> Vec<u8> {
    let mut bytes = bytes.to_vec();
    for _ in 0..dice.random_range(1..=3) {
        // The files at the start of a first message have fuzzing of their own.
        let at = dice.random_range(bytes.len().saturating_sub(1_500)..bytes.len());
        bytes[at] = *[0, 1, 7, 23, 127, 255, bytes[at].wrapping_add(1), dice.random()]
            .choose(dice)
            .unwrap();
    }
    bytes
}

/// The start of a game with a stranger in it.
fn begin(gathering: Gathering) -> Evening {
    let mut evening = Evening::open(&[("maps/all.ron", EVERY_MECHANIC)], |game| {
        game.lobby.gathering = gathering;
        if gathering == Gathering::Kitchen {
            game.lobby.map = "all".into();
        }
        SeatId::all().for_each(|seat| game.seating[seat] = Seat::Bot(BotLevel::Hard));
    });
    evening.let_in_stranger(1);
    evening.host.ask(Intent::Ready);
    evening.until("it has begun", |own| own.host.screen() != Screen::Lobby);
    evening
}

/// All that a stranger is sent in the first seconds of a game, and the content that it is played by.
fn record(gathering: Gathering, frames: u32) -> (Vec<Vec<u8>>, std::sync::Arc<Content>) {
    let mut evening = begin(gathering);
    for _ in 0..frames / 20 {
        let duel = evening.strangers[0].reports().filter_map(|report| match report {
            Report::Duel { own, .. } => Some(own?.number),
            _ => None,
        });
        if let Some(number) = duel.last() {
            let actions = evening
                .host
                .get::<circenses::session::games::duel::DuelView>()
                .duel()
                .legal_actions();
            let summons = actions.iter().find(|action| matches!(action, Action::Summon { .. }));
            let action = summons.or(actions.iter().find(|action| action.ends_turn())).copied();
            evening.strangers[0].ask(&Request::Act(number, action.unwrap_or(Action::Keep)));
        }
        evening.strangers[0].ask(&Request::Stand([1.0, 1.0]));
        evening.frames(20);
    }
    (evening.strangers.remove(0).messages, evening.host.get::<LiveContent>().content.clone())
}

fn reports(messages: &[Vec<u8>]) -> impl Iterator<Item = Report> {
    messages.iter().skip(1).flat_map(|message| read(message))
}

#[test]
fn a_kitchen_that_is_read_can_be_foreseen_from() {
    let ((messages, content), dice) =
        (record(Gathering::Kitchen, 500), &mut Dice::seed_from_u64(1));
    let feeds: Vec<_> = reports(&messages)
        .filter_map(|report| match report {
            Report::Kitchen { feed, .. } => Some(feed.bytes),
            _ => None,
        })
        .collect();
    let mut reader = KitchenReader::new(&feeds[0], &content).unwrap();
    let (mut foresight, mut accepted) = (Foresight::new(reader.rules.clone()), 0);
    let actions = [
        kitchen::Action::Take,
        kitchen::Action::Put(Slot::Food),
        kitchen::Action::Light,
        kitchen::Action::EmptyPot,
        kitchen::Action::Serve,
        kitchen::Action::Chop,
        kitchen::Action::Dash,
        kitchen::Action::Pull,
        kitchen::Action::USE,
        kitchen::Action::Throw { slot: Slot::Food, distance: 20_000 },
    ];
    for _ in 0..scaled(1_000) {
        reader.start_again();
        let changed = if dice.random_bool(0.3) { 0 } else { dice.random_range(0..feeds.len()) };
        feeds[..changed].iter().for_each(|bytes| drop(reader.read(bytes).unwrap()));
        let Ok((frame, _)) = reader.read(&mutated(&feeds[changed], dice)) else { continue };
        foresight.rewind(frame, Default::default());
        for _ in 0..20 {
            let command = |_| ChefCommand {
                walk: Direction::ALL.choose(dice).copied(),
                face: None,
                action: actions.choose(dice).copied(),
            };
            foresight.step(&ChefCommands(std::array::from_fn(command)));
        }
        accepted += 1;
    }
    assert!(accepted > 100, "{accepted}");
}

#[test]
fn a_duel_that_is_read_can_be_previewed_in() {
    let ((messages, content), dice) = (record(Gathering::Duel, 900), &mut Dice::seed_from_u64(2));
    let (mut first, mut feeds) = (None, Vec::new());
    for report in reports(&messages) {
        if let Report::Duel { header, shown, own } = report {
            first = first.or(header);
            feeds.extend([shown].into_iter().chain(own.map(|own| own.bytes)));
        }
    }
    let (mut reader, mut previews) = (DuelReader::new(&first.unwrap(), &content).unwrap(), 0);
    for _ in 0..scaled(1_000) {
        reader.start_again();
        let changed = dice.random_range(0..feeds.len());
        feeds[..changed].iter().for_each(|bytes| drop(reader.read(bytes).unwrap()));
        let mut frames = reader.read(&mutated(&feeds[changed], dice)).unwrap_or_default();
        frames.extend(
            feeds
                .get(changed + 1)
                .filter(|_| !frames.is_empty())
                .and_then(|next| reader.read(next).ok())
                .into_iter()
                .flatten(),
        );
        if let Some((_, duel)) = frames.pop() {
            let duel =
                duel.clone().made_playable(dice.random_bool(0.3).then(|| (Vec::new(), &duel)));
            previews +=
                duel.legal_actions().into_iter().filter_map(|action| duel.preview(action)).count();
            previews += duel.threats().len();
        }
    }
    assert!(previews > 200, "{previews}");
}

#[test]
fn a_spectacle_that_is_read_can_be_foreseen_from() {
    let ((messages, _), dice) = (record(Gathering::Spectacle, 300), &mut Dice::seed_from_u64(3));
    let feeds: Vec<_> = reports(&messages)
        .filter_map(|report| match report {
            Report::Spectacle { feed, .. } => Some(feed.bytes),
            _ => None,
        })
        .collect();
    let mut accepted = 0;
    for _ in 0..scaled(200) {
        let (mut reader, first) = SpectacleReader::new(&feeds[0]).unwrap();
        let changed = dice.random_range(1..feeds.len());
        [first]
            .into_iter()
            .chain(feeds[1..changed].iter().map(Vec::as_slice))
            .for_each(|bytes| drop(reader.read(bytes).unwrap()));
        let Ok(frame) = reader.read(&mutated(&feeds[changed], dice)) else { continue };
        let mut spectacle = Spectacle::showing(reader.rules.clone(), frame);
        (0..20).for_each(|_| {
            spectacle.foresee(&[RunnerCommand { way: [1.0, 0.0].into(), shoves: true }; 8])
        });
        assert!(spectacle.runners().iter().all(|runner| runner.at.is_finite()));
        accepted += 1;
    }
    assert!(accepted > 20, "{accepted}");
}

#[test]
fn whatever_a_host_sends_a_guest_shows_it_or_leaves() {
    let dice = &mut Dice::seed_from_u64(4);
    let (mut listener, invitation) = silent_host();
    let mut guest =
        crate::support::headless::Headless::launch(&[], |game| game.first_screen = Screen::Join);
    let (mut shown, mut refused) = (0, 0);
    for &gathering in <Gathering as circenses::content::Keyword>::ALL {
        let (messages, _) = record(gathering, 60);
        for _ in 0..scaled(3) {
            guest.app.world_mut().resource_mut::<OnlineMenu>().invitation = invitation.to_string();
            guest.ask(OnlineIntent::Join);
            let mut link = wait_for("a call", || {
                guest.frames(1);
                listener.next_arrival().filter(|link| !link.is_over())
            });
            messages[..2].iter().for_each(|message| link.send(message.clone()));
            guest.race_until("the pack is loaded", |guest| {
                guest.get::<LiveContent>().content.maps.contains_key("all")
            });
            guest.tap(&[GRAB]);
            let is_in = |guest: &crate::support::headless::Headless| {
                guest.app.world().contains_resource::<Visit>()
            };
            let last_scene = messages
                .iter()
                .skip(1)
                .rfind(|own| matches!(read(own)[0], Report::Scene(_)))
                .unwrap();
            let honest = messages[2..].iter().cloned();
            let lies = (0..40).map(|_| {
                mutated(
                    if dice.random() { last_scene } else { messages[2..].choose(dice).unwrap() },
                    dice,
                )
            });
            let lies: Vec<_> =
                lies.filter(|bytes| postcard::from_bytes::<Vec<Report>>(bytes).is_ok()).collect();
            for message in honest.chain(lies) {
                if is_in(&guest) {
                    link.send(message);
                    while link.receive().is_some() {}
                    std::thread::sleep(std::time::Duration::from_millis(2));
                    guest.frames(1);
                    shown += 1;
                }
            }
            refused += usize::from(!is_in(&guest));
            guest.ask(OnlineIntent::Stop);
            guest.frames(3);
            guest.ask(Intent::Open(Screen::Join));
            guest.frames(3);
        }
    }
    assert!(shown > 200 && refused > 5, "{shown}, {refused}");
}

#[test]
fn whatever_a_guest_asks_the_host_plays_on() {
    let dice = &mut Dice::seed_from_u64(5);
    let wild = kitchen::Action::Use { offset: [i32::MAX, i32::MIN].into() };
    let step = |step, last| {
        Request::Walk(Walk { ticks: vec![vec![(SeatId(0), step)]; 2], last, acted_at: Some(last) })
    };
    let walk = |action| step(Step::Chef(ChefCommand::act(Direction::East, action)), 7);
    let choices = [
        Choice::Ready,
        Choice::Team(Sitter::Person(1), 1),
        Choice::TurnGame(1),
        Choice::TurnDeck(Player::A, 1),
        Choice::Open(Screen::Kitchen),
        Choice::Resume,
        Choice::Festival(FestivalIntent::TurnDeck(SeatId(0).team(), 1)),
        Choice::Festival(FestivalIntent::Pick(1)),
        Choice::Road(RoadIntent::Go(3)),
        Choice::Road(RoadIntent::Go(usize::MAX)),
        Choice::Feast(FeastIntent::Vote(1)),
        Choice::Confirm,
    ];
    let member = Member {
        slot: 0,
        name: circenses::people::Name::new("Nero"),
        character: None,
        is_here: true,
    };
    let others = [
        Request::Party(vec![member, Member { slot: 1, ..member }]),
        walk(wild),
        walk(kitchen::Action::Throw { slot: Slot::Item, distance: i32::MIN }),
        step(Step::Runner { way: [-128, 127], shoves: true }, u32::MAX),
        Request::Point(SeatId(0), Some(kitchen::Serial(3))),
        Request::SwapBodies,
        Request::Act(
            1,
            Action::Cast { lane: 1, spell: 1, order: Order { target: None, x: i32::MAX } },
        ),
        Request::Stand([f64::NAN, 1e300]),
        Request::Press(0, circenses::input::Button::Start),
    ];
    let samples: Vec<_> = choices
        .map(|choice| Request::Choose(Some(0), choice))
        .iter()
        .chain(&others)
        .map(encode)
        .collect();
    for &gathering in <Gathering as circenses::content::Keyword>::ALL {
        let mut evening = begin(gathering);
        for _ in 0..scaled(250) {
            let sample = samples.choose(dice).unwrap();
            let message =
                if dice.random_bool(0.7) { mutated(sample, dice) } else { sample.clone() };
            // Nonsense would only have it shown the door.
            if postcard::from_bytes(&message)
                .is_ok_and(|request| !matches!(request, Request::Leave | Request::Loaded(_)))
            {
                evening.strangers[0].link.send(message);
                evening.frames(1);
            }
        }
        let screen = evening.host.screen();
        assert!(
            evening.host.get::<Machines>().len() == 1
                && !matches!(screen, Screen::Title | Screen::Workshop(_)),
            "{screen:?}"
        );
    }
}
