//! The feed: its edits, its tags, and what it keeps from a viewer.

use circenses::{
    bots::BotLevel,
    content::{Cell, Content, Talent, duel::Setting},
    feed::{
        Edit, Mirror, Viewer,
        duel::{DuelReader, DuelRecording, DuelSeats, DuelSource, DuelWriter},
        kitchen::{KitchenRecording, KitchenWriter, RulesSource, wire},
    },
    matches::{Contender, DuelMatch},
    replay::Move,
    seats::{SeatId, TeamId},
    sim::{
        duel::{Duel, Event, Player},
        kitchen::*,
    },
};
use minicbor::{Decode, Encode};
use proptest::{collection::vec, prelude::*, test_runner::RngSeed};

use crate::support::*;

fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(14),
        failure_persistence: None,
        ..Default::default()
    }
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn edits_turn_any_list_into_any_other(old in vec(0..6_u8, 0..30), new in vec(0..6_u8, 0..30)) {
        let mut list = old.clone();
        Edit::apply(&Edit::between(&old, &new), &mut list).unwrap();
        prop_assert_eq!(list, new);
    }
}

#[test]
fn two_changes_far_apart_in_a_long_list_are_two_small_edits() {
    let old: Vec<u32> = (0..5_000).collect();
    let new: Vec<u32> = (0..5_001).filter(|&number| number != 7).collect();
    let edits = Edit::between(&old, &new);
    assert!(edits.len() == 2 && minicbor::to_vec(&edits).unwrap().len() < 20);
    assert_eq!(Edit::apply(&edits, &mut vec![1, 2]), None);
}

#[test]
fn a_type_with_a_new_field_reads_older_bytes_and_the_older_type_reads_its() {
    /// [`wire::Stove`], as a later version might have it.
    #[derive(Debug, PartialEq, Encode, Decode)]
    struct LaterStove {
        #[n(0)]
        cell: [i32; 2],
        #[n(1)]
        pot: Option<wire::Pot>,
        #[n(2)]
        #[cbor(default)]
        flames: u8,
    }
    let stoves = vec![wire::Stove::of(&Stove { cell: Cell::new(3, 4), pot: None }); 2];
    let mut later: Vec<LaterStove> = minicbor::decode(&minicbor::to_vec(&stoves).unwrap()).unwrap();
    assert_eq!(later[1], LaterStove { cell: [3, 4], pot: None, flames: 0 });
    later[0].flames = 9;
    assert_eq!(
        minicbor::decode::<Vec<wire::Stove>>(&minicbor::to_vec(&later).unwrap()).unwrap(),
        stoves
    );
}

/// The match as it might have been, for all that those chefs can tell.
fn without_secrets(
    frame: &Frame,
    events: &[KitchenEvent],
    eyes: &[SeatId],
) -> (Frame, Vec<KitchenEvent>) {
    let is_seen = |cell: Cell| {
        eyes.iter()
            .map(|&eye| frame.chef(eye).unwrap())
            .any(|chef| chef.body.cell().steps_to(cell) <= chef.abilities.sight.unwrap())
    };
    let is_rival = |seat: SeatId| seat.team() != eyes[0].team();
    let mut other = frame.clone();
    other.chefs.retain(|chef| is_seen(chef.body.cell()));
    other.traps.retain(|trap| is_seen(trap.cell) && !is_rival(trap.by));
    other.lying.retain(|lying| is_seen(lying.cell));
    other.stoves.retain(|stove| is_seen(stove.cell));
    other.holds.retain(|hold| is_seen(hold.cell));
    other.food_points.retain(|point| is_seen(point.cell));
    other.glue.retain(|patch| is_seen(patch.centre));
    other.flights.retain(|flight| is_seen(Cell::containing(flight.trajectory.position())));
    let is_secret = |event: &&KitchenEvent| match **event {
        KitchenEvent::Used { chef, item } if item.is_trap() && is_rival(chef) => true,
        KitchenEvent::Used { chef, .. }
        | KitchenEvent::Threw { chef, .. }
        | KitchenEvent::Caught { chef, .. } => other.chef(chef).is_none(),
        KitchenEvent::Bounced { at } => !is_seen(Cell::containing(at)),
        KitchenEvent::Jumped { chef, from, to } => {
            !(eyes.contains(&chef) || is_seen(from) && is_seen(to))
        }
        KitchenEvent::Swapped { pusher, pushed } => {
            other.chef(pusher).and(other.chef(pushed)).is_none()
        }
        event => event.cell().is_some_and(|cell| !is_seen(cell)),
    };
    let events = events.iter().filter(|event| !is_secret(event)).copied().collect();
    (other, events)
}

/// A copy in which every card that `viewer` may not know is another.
fn with_other_secrets(duel: &Duel, viewer: Player) -> Duel {
    let (mut other, card) = (duel.clone(), duel.set().card("bandage").unwrap());
    let sides = Player::BOTH.map(|player| {
        let mut side = duel.side(player).clone();
        side.deck.fill(card);
        side.hand.iter_mut().filter(|_| player != viewer).for_each(|own| *own = card);
        side
    });
    let mut status = duel.status();
    status.place_luck ^= 1;
    if !duel.is_planning() {
        other = duel.at(sides, status);
    }
    other
}

#[test]
fn a_hidden_hand_that_is_played_out_within_one_read_is_still_hidden() {
    let content = Content::built_in();
    let (set, settings) = (&content.cards, content.cards.settings);
    let deck = set.decks["legion"].fitted(set, &settings).resolve(set, &settings).unwrap();
    let contenders = [(); 2].map(|()| Contender { deck: deck.clone(), bot: None });
    let dealt = DuelMatch::new(set.clone(), settings, &contenders, 0).duel;
    let mut sides = Player::BOTH.map(|player| dealt.side(player).clone());
    sides[1].hand.clear();
    let played_out = dealt.at(sides, dealt.status());

    let seats = DuelSeats { bots: [None; 2], teams: None };
    let mut writer = DuelWriter::live(seats, &DuelSource::of(set, &settings), &dealt);
    let mut reader = DuelReader::new(&writer.take(), &content).unwrap();
    writer.show_hands([true, false]);
    writer.push(None, &dealt);
    writer.push(None, &played_out);
    assert_eq!(reader.read(&writer.take()).unwrap().len(), 2);
    assert_eq!(reader.shown_hands(), [true, false]);
}

proptest! {
    #![proptest_config(seeded(6))]

    /// The feed is, byte for byte, that of a match in which the secrets do not exist.
    #[test]
    fn a_kitchens_feed_holds_nothing_that_its_viewer_may_not_know(seed: u64, seat in 0..8_u8, is_team: bool) {
        let tuning = edited(TUNING, "item_every_seconds: 10", "item_every_seconds: 1");
        let rules = rules("classic", &[(TUNING, &tuning)]);
        let eyes: Vec<_> = if is_team { SeatId(seat).team().pair().collect() } else { vec![SeatId(seat)] };
        let mut game = all_bots(Setup { talents: [Talent::Lucky; 8], ..setup(&rules, 60, seed) }, BotLevel::Hard);
        let writer = |viewer| KitchenWriter::new(viewer, &RulesSource::of(&rules), &Vec::new());
        let (mut filtered, mut secretless, mut hidden) = (writer(Viewer::Only(eyes.clone())), writer(Viewer::Everything), 0);
        while !game.frame().clock.is_over() {
            let mut events = game.step(ChefCommands::default());
            // Bots seldom lay a trap where it would be seen, so a rival's lies under the viewer.
            let (mut whole, by, item) = (game.frame().clone(), SeatId((seat + 2) % 8), circenses::content::Item::Mine);
            let cell = whole.chef(SeatId(seat)).unwrap().body.cell();
            whole.traps.push(Trap { cell, item, by, talent: Talent::None });
            events.push(KitchenEvent::Used { chef: by, item });

            let (frame, noticed) = without_secrets(&whole, &events, &eyes);
            filtered.push(&whole, &events);
            secretless.push(&frame, &noticed);
            hidden += events.len() - noticed.len() - 1;
        }
        prop_assert!(hidden > 0);
        prop_assert!(filtered.bytes() == secretless.bytes());
        let recording = KitchenRecording::read(filtered.finish(), &rules.content).unwrap();
        prop_assert_eq!(recording.at(3_600.0).later, game.frame().seen_by(&eyes));
    }

    /// The feed is, byte for byte, that of a duel with other cards in the decks and the rival's hand.
    #[test]
    fn a_duels_feed_holds_nothing_that_its_viewer_may_not_know(seed: u64, seat in 0..2_usize, resolution in 0..2) {
        let (content, viewer) = (Content::built_in(), Player::BOTH[seat]);
        let (set, settings) = (&content.cards, content.cards.settings.with(Setting::Resolution, resolution));
        let contenders = ["night", "legion"].map(|deck| Contender {
            deck: set.decks[deck].fitted(set, &settings).resolve(set, &settings).unwrap(),
            bot: Some(BotLevel::Easy),
        });
        let mut game = DuelMatch::new(set.clone(), settings, &contenders, seed);
        let seats = DuelSeats { bots: game.levels(), teams: None };
        let teams = DuelSeats { teams: Some([0, 1].map(|team| Some(TeamId(team)))), ..seats };
        let source = DuelSource::of(set, &settings);
        let mut writers = [
            DuelWriter::new(Viewer::Only(viewer), seats, &source, &game.duel),
            DuelWriter::new(Viewer::Only(viewer), seats, &source, &with_other_secrets(&game.duel, viewer)),
            DuelWriter::new(Viewer::Only(viewer), teams, &source, &game.duel),
        ];
        let mut push = |event: Option<&Event>, duel: &Duel| {
            for (writer, duel) in writers.iter_mut().zip([duel, &with_other_secrets(duel, viewer), duel]) {
                writer.push(event, duel);
            }
        };
        while let Some(sight) = game.duel.sight() {
            let action = game.bots[sight.player().index()].as_mut().unwrap().choose(sight);
            game.make(Move::Act(action), Some(&mut |event, then| push(Some(&event), then))).unwrap();
            push(None, &game.duel);
        }
        let [filtered, other, open] = writers.map(DuelWriter::finish);
        prop_assert!(filtered == other);

        let last = |bytes| DuelRecording::read(bytes, &content).unwrap().frames().last().unwrap().1;
        let (filtered, open) = (last(filtered), last(open));
        prop_assert_eq!(&filtered.side(viewer).hand, &game.duel.side(viewer).hand);
        prop_assert_eq!(&open.side(viewer.rival()).hand, &game.duel.side(viewer.rival()).hand);
        prop_assert_eq!(filtered.verdict(), game.duel.verdict());
    }
}
