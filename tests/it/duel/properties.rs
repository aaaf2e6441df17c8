//! What holds in every duel, with random decks, settings and moves. `DUELS=100000` plays that many.

use circenses::{
    content::{
        Keyword,
        duel::{Deck, DeckList, Kind, Setting, Settings},
    },
    sim::duel::{Action, Duel, DuelPhase, Entrant, Mark, Order, Player, Setup, Verdict},
};
use rand::{
    RngExt, SeedableRng,
    rngs::Xoshiro256PlusPlus as Dice,
    seq::{IndexedRandom, SliceRandom},
};
use rayon::prelude::*;

use super::set;

fn duels() -> u64 {
    std::env::var("DUELS").map_or(400, |count| count.parse().unwrap())
}

fn random_settings(dice: &mut Dice) -> Settings {
    loop {
        let mut settings = set().settings;
        for &setting in Setting::ALL {
            let (least, most) = setting.range().into_inner();
            let value = match dice.random_range(0..20) {
                0 => least,
                1 if !matches!(
                    setting,
                    Setting::DeckSize | Setting::PlacesPerPlayer | Setting::TurnLimit
                ) =>
                {
                    most
                }
                2..10 => dice.random_range(0..=2 * settings[setting] + 1),
                _ => settings[setting],
            };
            settings.set(setting, value);
        }
        if settings.conflict().is_none()
            && DeckList::default().fitted(set(), &settings).resolve(set(), &settings).is_ok()
        {
            return settings;
        }
    }
}

fn random_deck(settings: &Settings, dice: &mut Dice) -> Deck {
    let mut cards: Vec<_> = set().cards().map(|(_, card)| card).collect();
    cards.shuffle(dice);
    let mut list = DeckList::default();
    for card in &cards[..dice.random_range(1..cards.len())] {
        (0..dice.random_range(1..=settings.most_copies(card).min(4))).for_each(|_| list.add(card));
    }
    list.fitted(set(), settings).resolve(set(), settings).unwrap()
}

fn random_setup(seed: u64) -> Setup {
    let dice = &mut Dice::seed_from_u64(seed);
    let settings = random_settings(dice);
    Setup {
        set: set().clone(),
        settings,
        entrants: [(); 2]
            .map(|()| Entrant { deck: random_deck(&settings, dice), seed: dice.random() }),
    }
}

/// Each player chooses by dice of their own, which follow them to the other seat.
fn play(setup: Setup, mut inspect: impl FnMut(&Duel, &[Action])) -> Duel {
    let mut dice = setup.entrants.each_ref().map(|entrant| Dice::seed_from_u64(!entrant.seed));
    let mut duel = Duel::new(setup);
    while let Some(player) = duel.actor() {
        let actions = duel.legal_actions();
        inspect(&duel, &actions);
        duel.apply(*actions.choose(&mut dice[player.index()]).unwrap()).unwrap();
    }
    inspect(&duel, &[]);
    duel
}

fn check_invariants(duel: &Duel) {
    let (settings, set) = (duel.settings(), duel.set());
    assert!(duel.turn() as usize <= settings.count(Setting::TurnLimit));
    assert_eq!(
        duel.place().is_some_and(|place| duel.shared_places().contains(&place)),
        !duel.shared_places().is_empty()
    );
    for side in Player::BOTH.map(|player| duel.side(player)) {
        let held = side.hand.len()
            + side.deck.len()
            + side.discards
            + side.fighters().count()
            + side.fixtures().count();
        assert_eq!(held, settings.count(Setting::DeckSize), "no card is lost or made");
        assert!(
            side.hand.len() <= settings.count(Setting::HandLimit)
                && side.motivation >= 0
                && side.charisma >= 0
        );
        assert!(
            (i32::from(duel.verdict().is_none())..=settings[Setting::BaseHealth])
                .contains(&side.base)
        );
        for fighter in side.fighters() {
            assert!((1..=fighter.max_health).contains(&fighter.health), "{fighter:?}");
            assert_eq!(fighter.max_health, duel.max_health(fighter).total().max(1));
            for affliction in &fighter.afflictions {
                let alteration = &set[affliction.alteration];
                assert!(alteration.is_stackable || affliction.stacks == 1);
                assert!(
                    !alteration.is_unique
                        || side
                            .fighters()
                            .filter(|other| other.affliction(affliction.alteration).is_some())
                            .count()
                            == 1
                );
            }
        }
    }
}

#[test]
fn random_duels_end_with_every_invariant_kept() {
    let verdicts: Vec<_> = (0..duels())
        .into_par_iter()
        .map(|seed| play(random_setup(seed), |duel, _| check_invariants(duel)).verdict())
        .collect();
    for verdict in
        [Verdict::Won(Player::A), Verdict::Won(Player::B), Verdict::BothFell, Verdict::OutOfTurns]
    {
        assert!(verdicts.contains(&Some(verdict)), "{verdict:?}");
    }
}

#[test]
fn choices_made_ahead_meet_the_same_table_whatever_the_rival_then_does() {
    let looked_ahead = (0..duels()).into_par_iter().map(|seed| {
        let (mut ahead, mut compared) = (None::<Duel>, 0);
        let mut dice = Dice::seed_from_u64(seed);
        let mut duel = Duel::new(random_setup(seed));
        while let Some(player) = duel.actor() {
            let action = *duel.legal_actions().choose(&mut dice).unwrap();
            match ahead.as_mut().filter(|ahead| ahead.actor() == Some(player)) {
                Some(early) => {
                    assert_eq!(early.legal_actions(), duel.legal_actions());
                    assert_eq!(
                        format!("{:?}", early.side(player)),
                        format!("{:?}", duel.side(player))
                    );
                    early.apply(action).unwrap();
                    ahead.take_if(|_| action.ends_turn());
                    compared += 1;
                }
                None => ahead = ahead.or_else(|| duel.ahead_for(player.rival())),
            }
            duel.apply(action).unwrap();
        }
        compared
    });
    assert!(looked_ahead.sum::<u64>() > 5 * duels());
}

#[test]
fn in_simultaneous_play_swapping_the_seats_mirrors_everything() {
    (0..duels()).into_par_iter().for_each(|seed| {
        let mut setup = random_setup(seed);
        setup.settings.set(Setting::Resolution, 1);
        let one = play(setup.clone(), |_, _| ());
        setup.entrants.reverse();
        let other = play(setup, |_, _| ());

        let winner = |duel: &Duel| duel.verdict().unwrap().winner();
        assert_eq!(
            (winner(&one), one.turn(), one.place()),
            (winner(&other).map(Player::rival), other.turn(), other.place()),
            "{seed}"
        );
        let state = |duel: &Duel, player| {
            let side = duel.side(player);
            let fighters: Vec<_> = side
                .fighters()
                .map(|fighter| (fighter.card, fighter.health, fighter.afflictions.clone()))
                .collect();
            (side.base, side.charisma, side.hand.clone(), fighters)
        };
        for player in Player::BOTH {
            assert_eq!(state(&one, player), state(&other, player.rival()), "{seed}");
        }
    });
}

#[test]
fn an_action_is_listed_exactly_if_it_is_allowed_and_a_refusal_changes_nothing() {
    let (mut dice, mut allowed) = (Dice::seed_from_u64(1), 0);
    for seed in 0..40 {
        play(random_setup(seed), |duel, legal| {
            let marks: Vec<Mark> = duel.marks().collect();
            let (mut copy, before) = (duel.clone(), duel.checksum());
            for _ in 0..8 {
                let order = Order {
                    target: marks.choose(&mut dice).copied().filter(|_| dice.random()),
                    x: dice.random_range(-1..3) / 2,
                };
                let [a, b] = [(); 2].map(|()| dice.random_range(0..4));
                let actions = [
                    Action::Summon { card: a, lane: b },
                    Action::Play { card: a, order },
                    Action::Cast { lane: a, spell: b, order },
                    Action::Move { from: a, to: b },
                    Action::Sell { slot: a },
                    Action::Keep,
                ];
                let action = *actions.choose(&mut dice).unwrap();
                assert_eq!(duel.check(action).is_ok(), legal.contains(&action), "{action:?}");
                allowed += usize::from(legal.contains(&action));
                assert!(legal.contains(&action) || copy.apply(action).is_err());
            }
            assert_eq!(copy.checksum(), before);
        });
    }
    assert!(allowed > 500);
}

#[test]
fn watching_changes_nothing() {
    for seed in 0..40 {
        play(random_setup(seed), |duel, legal| {
            let Some(&action) = legal.first() else { return };
            let (mut plain, mut watched) = (duel.clone(), duel.clone());
            plain.apply(action).unwrap();
            watched.apply_watched(action, |_, _| ()).unwrap();
            assert_eq!(plain.checksum(), watched.checksum());
        });
    }
}

#[test]
fn an_opening_hand_holds_an_affordable_character_even_when_redrawn() {
    let settings = set().settings;
    let mut list = DeckList::default();
    let support = set()
        .cards()
        .filter(|&(id, card)| card.kind == Kind::Action && settings.bars(id, card).is_none());
    for card in ["oracle", "glutton", "scribe"]
        .map(|id| &set()[set().card(id).unwrap()])
        .into_iter()
        .chain(support.map(|(_, card)| card))
    {
        list.add(card);
    }
    let settings = settings
        .with(Setting::DeckSize, list.size() as i32)
        .with(Setting::PlacesPerPlayer, 0)
        .with(Setting::StartingCharisma, 20)
        .with(Setting::SecondPlayerCharisma, 0);
    let deck = list.resolve(set(), &settings).unwrap();
    for seed in 0..200 {
        let mut duel = Duel::new(Setup {
            set: set().clone(),
            settings,
            entrants: [seed, !seed].map(|seed| Entrant { deck: deck.clone(), seed }),
        });
        let first = duel.first().unwrap();
        let dealt = duel.side(first).hand.clone();
        duel.apply(Action::Redraw).unwrap();
        assert_eq!(duel.stage(), DuelPhase::Opening(first.rival()));
        let hands = [&dealt, &duel.side(first).hand, &duel.side(first.rival()).hand];
        assert_eq!(hands.map(Vec::len), [5, 5, 6]);
        assert!(
            hands[0] != hands[1]
                && hands.iter().all(|hand| hand.contains(&set().card("scribe").unwrap()))
        );
    }
}
