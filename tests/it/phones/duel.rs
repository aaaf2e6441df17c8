//! Duels on phones: secret hands, plans made at once, and phones that sleep.

use std::collections::BTreeSet;

use circenses::{
    content::duel::{CardId, Setting, Wording},
    session::{
        LiveContent, Screen,
        games::duel::{DuelView, TableIntent},
        modes::lobby::Gathering,
    },
    sim::duel::{Duel, DuelPhase, Event, Player, Verdict},
    storage::DeckChoice,
};

use super::{Found, Handset, all_parts, socket::SocketPhone};
use crate::support::headless::Headless;

/// The lobby of a duel of the night against the legion.
pub fn lobby(changes: &[(Setting, i32)]) -> Headless {
    let mut game = super::lobby(&[], |game| {
        let (duel, content) = (&mut game.duel_lobby, &game.library.content);
        duel.decks = ["night", "legion"].map(|deck| DeckChoice::ReadyMade(deck.into()));
        let settings = changes
            .iter()
            .fold(content.cards.settings, |all, &(setting, value)| all.with(setting, value));
        duel.set_settings(settings, content);
        game.lobby.gathering = Gathering::Duel;
    });
    game.set_frame_rate(8);
    game
}

/// Everybody gets ready, and keeps their hand: the second to play before the first has.
pub fn begin(game: &mut Headless, phones: &[impl Handset; 2]) {
    phones.iter().for_each(|phone| game.tap_on(phone, "Ready!"));
    assert_eq!(game.screen(), Screen::Duel);
    let first = duel(game).actor().unwrap();
    game.tap_on(&phones[first.rival().index()], "Keep it");
    assert_eq!(duel(game).stage(), DuelPhase::Opening(first));
    game.tap_on(&phones[first.index()], "Keep it");
    assert_eq!(duel(game).stage(), DuelPhase::Turn(first));
}

/// One tap of somebody who plays every card and casts every spell that they can, and then ends their turn.
pub fn make_a_move(game: &mut Headless, phone: &impl Handset) {
    game.tap_until_taken(phone, |phone| {
        let parts = all_parts(&phone.root());
        let first =
            |is_it: &dyn Fn(&Found) -> bool| parts.iter().find(|found| is_it(found)).cloned();
        let end =
            first(&|found| found.can_tap() && (found.says("End turn") || found.says("Cancel")))?;
        first(&|found| {
            found.can_tap() && (found.is("entry") || found.says("Go!") || found.says("Slide up"))
        })
        .or(first(&|found| found.is("thumb") && !found.is("idle") && !found.is("chosen")))
        .or(first(&|found| found.is("ready") && !found.is("chosen")))
        .or(Some(end))
    });
}

fn duel(game: &Headless) -> &Duel {
    game.get::<DuelView>().duel()
}

fn two_phones(changes: &[(Setting, i32)]) -> (Headless, [SocketPhone; 2]) {
    let mut game = lobby(changes);
    let phones = ["Ann", "Ben"].map(|name| {
        let phone = SocketPhone::new(&game.url());
        game.join(&phone, name);
        phone
    });
    begin(&mut game, &phones);
    (game, phones)
}

fn name_of(game: &Headless, card: CardId) -> String {
    Wording { text: &game.get::<LiveContent>().content.text, set: duel(game).set() }.card(card)
}

fn has_been_sent(game: &Headless, phone: &SocketPhone, card: CardId) -> bool {
    phone.has_heard(&format!("\"{}\"", name_of(game, card)))
        || phone.has_heard(&format!(":{}\"", duel(game).set()[card].art))
}

/// Every card that has been laid on the table.
fn played(game: &Headless) -> BTreeSet<CardId> {
    let cards = game.get::<DuelView>().log().iter().filter_map(|entry| match entry.event {
        Event::Summoned { card, .. } | Event::Played { card, .. } => Some(card),
        _ => None,
    });
    cards.collect()
}

fn sends_no_secret(changes: &[(Setting, i32)]) {
    let (mut game, phones) = two_phones(changes);
    let (mut held, mut on_screen) = (BTreeSet::new(), BTreeSet::new());
    while let Some(player) = duel(&game).actor().filter(|_| duel(&game).turn() < 5) {
        held.extend(duel(&game).side(Player::A).hand.iter().copied());
        on_screen.extend(game.words().iter().cloned());
        make_a_move(&mut game, &phones[player.index()]);
    }
    game.tap_on(&phones[0], "The other side");
    game.wait_for(&phones[0], "Ben's base");
    game.race_until("all has been shown", |game| game.get::<DuelView>().beat().is_none());
    held.extend(duel(&game).side(Player::A).hand.iter().copied());

    let ([own, rival], played) =
        (Player::BOTH.map(|player| duel(&game).side(player)), played(&game));
    for (what, cards) in
        [("their hand", &rival.hand), ("their deck", &rival.deck), ("our deck", &own.deck)]
    {
        let unseen: Vec<_> =
            cards.iter().filter(|card| !held.contains(card) && !played.contains(card)).collect();
        assert!(!unseen.is_empty(), "{what} has no secret left to keep");
        for &card in unseen {
            assert!(
                !has_been_sent(&game, &phones[0], card),
                "{} was sent from {what}",
                name_of(&game, card)
            );
        }
    }
    assert!(
        own.hand.iter().all(|&card| has_been_sent(&game, &phones[0], card)),
        "the search finds what is there"
    );
    for &card in own.hand.iter().chain(&rival.hand).filter(|card| !played.contains(card)) {
        assert!(
            !on_screen.contains(&name_of(&game, card)),
            "the big screen showed {}",
            name_of(&game, card)
        );
    }
}

#[test]
fn a_phone_is_sent_nothing_of_the_other_hand_or_of_either_deck() {
    sends_no_secret(&[(Setting::OpeningHand, 8)]);
    sends_no_secret(&[(Setting::OpeningHand, 8), (Setting::Resolution, 1)]);
}

#[test]
fn both_plan_at_once_and_neither_sees_the_others_plan() {
    let (mut game, phones) = two_phones(&[(Setting::Resolution, 1), (Setting::OpeningHand, 8)]);
    let line = |game: &Headless, player: Player| {
        let side = game.get::<DuelView>().seen_by(player).unwrap().side(player);
        side.fighters().map(|fighter| fighter.card).collect::<Vec<_>>()
    };
    // The rules take Ann's plan first, but Ben begins his.
    for player in [Player::B, Player::A] {
        game.wait_for(&phones[player.index()], "Make your plan!");
        while line(&game, player).is_empty() {
            make_a_move(&mut game, &phones[player.index()]);
        }
    }
    let plans = Player::BOTH.map(|player| line(&game, player));
    game.tap_on(&phones[1], "End turn");
    for (phone, rivals) in phones.iter().zip([&plans[1], &plans[0]]) {
        game.tap_on(phone, "The other side");
        game.wait_for(phone, "'s base");
        assert!(!has_been_sent(&game, phone, rivals[0]) && !game.shows(&name_of(&game, rivals[0])));
    }
    assert_eq!(duel(&game).turn(), 1);

    game.tap_on(&phones[0], "End turn");
    assert_eq!(duel(&game).turn(), 2);
    assert_eq!(
        Player::BOTH.map(|player| duel(&game)
            .side(player)
            .fighters()
            .map(|fighter| fighter.card)
            .collect::<Vec<_>>()),
        plans
    );
    game.tap_on(&phones[0], "The other side");
    game.wait_for(&phones[0], &name_of(&game, plans[1][0]));
}

#[test]
fn a_tap_that_comes_twice_or_late_plays_nothing_more() {
    let (mut game, phones) = two_phones(&[]);
    let player = duel(&game).actor().unwrap();
    let (phone, other) = (&phones[player.index()], &phones[player.rival().index()]);
    game.wait_for(phone, "Your move!");
    let end = phone.find(|found| found.can_tap() && found.says("End turn")).unwrap();
    (0..2).for_each(|_| phone.touch(&end));
    game.until("the turn has passed", |game| duel(game).turn() == 2);
    game.tap_on(other, "End turn");
    game.wait_for(phone, "Your move!");
    phone.touch(&end);
    game.tap_on(phone, "The other side");
    assert_eq!(duel(&game).turn(), 3);
}

#[test]
fn a_sleeping_phone_keeps_its_secret_until_the_screen_is_asked_to_take_over() {
    let (mut game, phones) = two_phones(&[]);
    let player = duel(&game).actor().unwrap();
    let phone = &phones[player.index()];
    game.wait_for(phone, "Your move!");
    let card = name_of(&game, duel(&game).side(player).hand[0]);
    phone.state().is_asleep = true;
    game.mind_silence(true);
    game.until("the table says so", |game| game.shows("wake your phone"));
    assert!(!game.shows(&card));

    game.click(TableIntent::TakeOver.into());
    game.click(TableIntent::LiftCurtain.into());
    assert!(game.shows(&card));
    phone.state().is_asleep = false;
    game.until("the hand is secret again", |game| game.get::<DuelView>().is_private(player));
    game.mind_silence(false);
    assert!(!game.shows(&card));
    game.tap_on(phone, "End turn");
    assert_eq!(duel(&game).actor(), Some(player.rival()));
}

#[test]
fn a_phone_concedes_for_its_own_side_even_in_the_others_turn() {
    let (mut game, phones) = two_phones(&[]);
    let winner = duel(&game).actor().unwrap();
    let phone = &phones[winner.rival().index()];
    for label in ["Menu", "Concede", "Really concede?"] {
        game.tap_on(phone, label);
    }
    assert_eq!(duel(&game).verdict(), Some(Verdict::Conceded { winner }));
}
