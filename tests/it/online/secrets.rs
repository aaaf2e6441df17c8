//! All that a guest is sent is recorded, and searched for what it may not know.

use circenses::{
    bots::BotLevel,
    content::{Content, Item},
    feed::{duel::DuelReader, kitchen::KitchenReader},
    seats::SeatId,
    session::{
        Intent, Screen,
        games::duel::DuelView,
        modes::{
            festival::LiveFestival,
            lobby::Gathering,
            online::{
                Choice,
                protocol::{Report, Request},
            },
        },
        play::Seat,
    },
    sim::{
        duel::{Action, Player},
        kitchen::KitchenEvent,
    },
};

use super::Evening;

/// Chefs are given a mine every second, and bots hide those.
const MINES: [(&str, &str); 2] = [
    ("assets/talents.ron", "(format: 2, balanced: (lucky_item_seconds: 1))"),
    ("assets/items.ron", r#"(format: 2, weights: {"mine": 1000})"#),
];

#[test]
fn no_rivals_trap_and_no_unseen_chef_reaches_a_guest_and_no_trap_a_watcher() {
    let mut evening = Evening::open(&MINES, |game| {
        game.lobby.map = "classic".into();
        game.lobby.talents.fill(circenses::content::Talent::Lucky);
        SeatId::all().for_each(|seat| game.seating[seat] = Seat::Bot(BotLevel::Random));
    });
    let [player, watcher] = [1, 0].map(|seats| evening.let_in_stranger(seats));
    let own = evening.strangers[player].seats()[0];
    evening.host.ask(Intent::Ready);
    evening.until_all_on(Screen::Kitchen);
    evening.until("a rival has a trap in sight", |evening| {
        let (frame, sight) = (evening.host.frame(), evening.host.frame().sight_of(&[own]));
        let is_rivals = |by: SeatId| by.team() != own.team();
        frame.traps.iter().any(|trap| is_rivals(trap.by) && sight.covers(trap.cell))
    });
    evening.frames(30);

    let content = evening.host.get::<circenses::session::LiveContent>().content.clone();
    for (stranger, eyes) in [(player, Some(own)), (watcher, None)] {
        let (mut reader, mut fewest_chefs) = (None, usize::MAX);
        for report in evening.strangers[stranger].reports() {
            let Report::Kitchen { feed, .. } = report else { continue };
            let reader =
                reader.get_or_insert_with(|| KitchenReader::new(&feed.bytes, &content).unwrap());
            let (frame, events) = reader.read(&feed.bytes).unwrap();
            let is_own = |chef: SeatId| eyes.is_some_and(|own| own.team() == chef.team());
            assert!(frame.traps.iter().all(|trap| is_own(trap.by)));
            assert!(events.iter().all(|event| !matches!(*event, KitchenEvent::Used { chef, item: Item::Mine } if !is_own(chef))));
            let sight = eyes.map(|own| frame.sight_of(&[own]));
            assert!(
                sight.is_none_or(|sight| frame
                    .chefs
                    .iter()
                    .all(|chef| sight.covers(chef.body.cell())))
            );
            fewest_chefs = fewest_chefs.min(frame.chefs.len());
        }
        assert_eq!(fewest_chefs.min(9) < 8, eyes.is_some());
    }
}

#[test]
fn no_rivals_hand_and_nobodys_deck_or_dice_reach_a_guest_and_no_hand_a_watcher() {
    let mut evening = Evening::open(&[], |game| game.lobby.gathering = Gathering::Duel);
    let [player, watcher] = [1, 0].map(|seats| evening.let_in_stranger(seats));
    evening.strangers[player].ask(&Request::Choose(Some(0), Choice::Ready));
    evening.until_all_on(Screen::Duel);
    let mut answered = None;
    for tries in 0.. {
        let duel = evening.host.get::<DuelView>().duel();
        if duel.turn() >= 4 || duel.verdict().is_some() {
            break;
        }
        assert!(tries < 2_000, "the duel is stuck in turn {}", duel.turn());
        let latest = evening.strangers[player].reports().filter_map(|report| match report {
            Report::Duel { own, .. } => Some(own.filter(|own| own.may_move).map(|own| own.number)),
            _ => None,
        });
        if let Some(number) =
            latest.last().flatten().filter(|&number| answered.replace(number) != Some(number))
        {
            let action = if evening.host.get::<DuelView>().duel().turn() == 0 {
                Action::Keep
            } else {
                Action::EndTurn
            };
            evening.strangers[player].ask(&Request::Act(number, action));
            // A watcher's word counts for nothing.
            evening.strangers[watcher].ask(&Request::Act(number, Action::Redraw));
        }
        evening.frames(5);
    }

    for (stranger, hands) in [(player, [true, false]), (watcher, [false, false])] {
        let (mut reader, mut tables) = (None, 0);
        for report in evening.strangers[stranger].reports() {
            let Report::Duel { header, shown, own } = report else { continue };
            let reader = reader.get_or_insert_with(|| {
                DuelReader::new(&header.unwrap(), &Content::built_in()).unwrap()
            });
            for bytes in [shown].into_iter().chain(own.map(|own| own.bytes)) {
                let frames = reader.read(&bytes).unwrap();
                for (_, duel) in &frames {
                    for (player, is_shown) in Player::BOTH.into_iter().zip(hands) {
                        let (side, blank) =
                            (duel.side(player), duel.set().cards().next().unwrap().0);
                        assert!(
                            side.deck
                                .iter()
                                .chain(side.hand.iter().filter(|_| !is_shown))
                                .all(|&card| card == blank)
                        );
                    }
                    assert_eq!(duel.status().place_luck, 0);
                    tables += 1;
                }
                // The host's bot may play out its whole hand.
                let hides_nothing = |player: Player| {
                    hands[player.index()]
                        || frames.iter().all(|(_, duel)| duel.side(player).hand.is_empty())
                };
                assert_eq!(reader.shown_hands(), Player::BOTH.map(hides_nothing));
            }
        }
        assert!(tables > 10);
    }
}

#[test]
fn a_festivals_seed_stays_with_the_host() {
    let mut evening = Evening::open(&[], |game| game.lobby.gathering = Gathering::Festival);
    let stranger = evening.let_in_stranger(1);
    evening.host.ask(Intent::Ready);
    evening.until("it has the board", |own| {
        own.strangers[stranger].scene.as_ref().unwrap().festival.is_some()
    });
    let (real, stranger) =
        (&evening.host.get::<LiveFestival>().record.festival, &evening.strangers[stranger]);
    let told = &stranger.scene.as_ref().unwrap().festival.as_ref().unwrap().festival;
    assert_eq!((told.order(), &told.rounds), (real.order(), &real.rounds));
    let seed = postcard::to_stdvec(&real.seed).unwrap();
    assert!(
        stranger
            .messages
            .iter()
            .all(|message| !message.windows(seed.len()).any(|bytes| bytes == seed))
    );
}
