//! Whole duels through the real screens.

use bevy::prelude::*;
use circenses::{
    bots::BotLevel,
    content::duel::Setting,
    session::{
        Chosen, Intent, LiveContent, Screen,
        games::duel::{DuelView, Inspectable, MoveSource, PendingMove, TableIntent},
        modes::{
            duel_lobby::{DuelLobby, SetupIntent},
            lobby::Gathering,
        },
        play::Seating,
    },
    sim::duel::{Action, Duel, Event, Player, Verdict},
    storage::DeckChoice,
};

use crate::support::{headless::Headless, *};

/// In a duel of the night against the legion, with `people` in the first seats.
pub fn duel(people: usize, changes: &[(Setting, i32)]) -> Headless {
    Headless::launch(&[], |game| {
        let (lobby, content) = (&mut game.duel_lobby, &game.library.content);
        lobby.decks = ["night", "legion"].map(|deck| DeckChoice::ReadyMade(deck.into()));
        game.seating = Seating::taking_turns(people, BotLevel::Easy);
        lobby.set_settings(
            changes
                .iter()
                .fold(content.cards.settings, |all, &(setting, value)| all.with(setting, value)),
            content,
        );
        game.first_screen = Screen::Duel;
    })
}

#[derive(Clone, Copy)]
pub enum Hands {
    Mouse,
    Keyboard,
    Pad(Entity),
}

impl Headless {
    pub fn table(&self) -> &DuelView {
        self.get()
    }

    pub fn duel(&self) -> &Duel {
        self.table().duel()
    }

    pub fn choose(&mut self, hands: Hands, intent: impl Into<Intent>) {
        match hands {
            Hands::Mouse => self.click(intent.into()),
            Hands::Keyboard => self.walk_and_choose(None, intent.into()),
            Hands::Pad(pad) => self.walk_and_choose(Some(pad), intent.into()),
        }
    }

    /// Hurries everything along until a person has something to do.
    pub fn wait_for_person(&mut self) {
        self.send(Chosen { intent: TableIntent::Hurry.into(), by: None });
        self.race_until("a person must act", |game| {
            let table = game.table();
            (table.is_viewers_move() && table.beat().is_none())
                || table.curtain().is_some()
                || !table.hush.is_on()
        });
    }

    /// Makes the first legal move that is not a sale or a change of lane, through the widgets that a person would use.
    pub fn play_a_move(&mut self, hands: Hands) {
        if self.table().curtain().is_some() {
            return self.choose(hands, TableIntent::LiftCurtain);
        }
        let action = self
            .duel()
            .legal_actions()
            .into_iter()
            .find(|action| !matches!(action, Action::Move { .. } | Action::Sell { .. }))
            .unwrap();
        let before = self.duel().checksum();
        let source = match action {
            Action::Summon { card, .. } | Action::Play { card, .. } => MoveSource::Card(card),
            Action::Cast { lane, spell, .. } => MoveSource::Spell { lane, spell },
            _ => return self.choose(hands, TableIntent::Act(action)),
        };
        self.choose(hands, TableIntent::Use(source));
        if let PendingMove::Holding { source, x } = self.table().reach {
            let action = match action {
                Action::Play { order, .. } | Action::Cast { order, .. } => {
                    source.action(order.target, x)
                }
                _ => action,
            };
            self.choose(hands, TableIntent::Act(action));
        }
        assert_ne!(self.duel().checksum(), before, "{action:?}");
    }

    pub fn play_until(&mut self, hands: Hands, is_done: impl Fn(&Self) -> bool) {
        self.wait_for_person();
        while !is_done(self) {
            self.play_a_move(hands);
            self.wait_for_person();
        }
    }
}

const SHORT: &[(Setting, i32)] = &[(Setting::BaseHealth, 10), (Setting::DeckSize, 10)];

#[test]
fn a_bot_is_played_to_the_end_with_any_one_device_and_a_rematch_starts_afresh() {
    for device in 0..3 {
        let mut game = duel(1, SHORT);
        let hands = [Hands::Mouse, Hands::Keyboard, Hands::Pad(game.plug_in())][device];
        game.play_until(hands, |game| game.table().verdict().is_some());
        assert!(game.shows("You win!") || game.shows("Easy bot wins!"));

        game.app.world_mut().resource_mut::<DuelLobby>().seed = 1;
        game.choose(hands, Intent::Open(Screen::Duel));
        game.wait_for_person();
        let mut fresh = duel(1, SHORT);
        fresh.wait_for_person();
        assert_eq!(
            (game.duel().checksum(), game.table().log().len()),
            (fresh.duel().checksum(), fresh.table().log().len())
        );
    }
}

#[test]
fn at_one_screen_each_player_sees_only_their_own_hand() {
    for resolution in [0, 1] {
        let mut game = duel(2, &[SHORT, &[(Setting::Resolution, resolution)]].concat());
        let mut curtains = 0;
        game.wait_for_person();
        while let Some(actor) = game.duel().actor() {
            let hidden = if game.table().curtain().is_some() {
                Player::BOTH.to_vec()
            } else {
                vec![actor.rival()]
            };
            curtains += hidden.len() - 1;
            for card in hidden.into_iter().flat_map(|player| &game.duel().side(player).hand) {
                // The decks share no card, and a copy of one that has been played is no secret.
                let is_known = game.table().log().iter().any(|entry| matches!(entry.event, Event::Summoned { card: shown, .. } | Event::Played { card: shown, .. } if shown == *card));
                assert!(is_known || !game.shows(&game.duel().set()[*card].name));
            }
            if game.table().curtain().is_none() {
                assert!(
                    game.duel()
                        .side(actor)
                        .hand
                        .iter()
                        .all(|&card| game.shows(&game.duel().set()[card].name))
                );
            }
            game.play_a_move(Hands::Mouse);
            game.wait_for_person();
        }
        assert!(curtains > game.duel().turn() as usize && game.shows("Rematch"));
    }
}

#[test]
fn only_the_device_that_lifts_the_curtain_has_the_turn() {
    let mut game = duel(2, &[]);
    let [mine, theirs] = [game.plug_in(), game.plug_in()];
    game.press(mine, &[GamepadButton::South]);
    let before = game.duel().checksum();
    game.press(theirs, &[GamepadButton::South]);
    game.tap(&[KeyCode::Enter]);
    assert_eq!(game.duel().checksum(), before);

    game.unplug(mine);
    game.press(theirs, &[GamepadButton::South]);
    assert!(game.table().curtain().is_some() && game.duel().checksum() != before);
}

#[test]
fn a_move_that_is_not_allowed_says_why_and_one_that_is_shows_its_result() {
    let mut game = duel(1, &[(Setting::StartingCharisma, 100), (Setting::OpeningHand, 8)]);
    game.play_until(Hands::Mouse, |game| game.duel().side(Player::A).fighters().count() == 1);
    let attack = TableIntent::Use(MoveSource::Spell { lane: 0, spell: 0 });
    game.hover(attack.into());
    game.frames(2);
    assert!(game.shows("Nobody may attack in their first turn."));

    game.play_until(Hands::Mouse, |game| game.duel().side(Player::A).turns == 2);
    let (lane, _) = (0..3)
        .map(|lane| (lane, game.duel().can_cast(lane, 0)))
        .find(|(_, price)| price.is_ok())
        .unwrap();
    game.hover(TableIntent::Use(MoveSource::Spell { lane, spell: 0 }).into());
    game.frames(2);
    if MoveSource::takes_target(MoveSource::Spell { lane, spell: 0 }, game.duel()) {
        game.tap(&[KeyCode::Enter]);
    }
    let mut healths = game.duel().side(Player::B).fighters().map(|rival| rival.health);
    assert!(healths.any(|health| game.shows(&format!("{health} ⏵"))), "{:?}", game.words());
}

#[test]
fn everything_on_the_table_can_be_inspected() {
    let mut game = duel(1, &[(Setting::StartingCharisma, 100), (Setting::OpeningHand, 8)]);
    game.play_until(Hands::Mouse, |game| game.duel().side(Player::A).turns == 2);
    let rival = game.duel().side(Player::B).fighters().next().unwrap().piece;
    for (intent, words) in [
        (TableIntent::Inspect(Inspectable::Piece(rival)), "Charisma for defeating it"),
        (TableIntent::Inspect(Inspectable::Place), "Also shared"),
        (TableIntent::Inspect(Inspectable::Side(Player::B)), "Each turn: "),
        (TableIntent::Inspect(Inspectable::Log), "newest first"),
        (TableIntent::Use(MoveSource::Card(0)), "Back"),
    ] {
        game.hover(intent.into());
        game.tap(&[KeyCode::KeyF]);
        assert!(game.shows(words), "{intent:?}");
        game.tap(&[KeyCode::Escape]);
        assert_eq!(game.table().inspected, None);
    }
}

#[test]
fn conceding_ends_the_duel_and_an_edit_waits_for_the_next() {
    let mut game = Headless::title(&[]);
    game.walk_and_choose(None, Intent::Gather(Gathering::Duel));
    game.tap(&[KeyCode::Enter]);
    game.walk_and_choose(None, Intent::Open(Screen::More));
    game.walk_and_choose(None, Intent::Open(Screen::DuelRules));
    game.walk_and_choose(None, SetupIntent::Adjust(Setting::MaxCharacters, 1).into());
    game.walk_and_choose(None, SetupIntent::Start.into());
    assert_eq!(game.duel().side(Player::A).lanes.len(), 4);

    save(game.data.path(), "cards/settings.ron", "(format: 1, base_health: 77)");
    game.until("the edit is loaded", |game| {
        game.get::<LiveContent>().content.cards.settings[Setting::BaseHealth] == 77
    });
    assert_eq!(game.duel().side(Player::A).base, 100);
    game.tap(&[KeyCode::Escape]);
    game.walk_and_choose(None, TableIntent::Concede.into());
    assert_eq!(game.table().verdict(), None);
    game.tap(&[KeyCode::Enter]);
    assert_eq!(game.table().verdict(), Some(Verdict::Conceded { winner: Player::B }));
    game.tap(&[KeyCode::Enter]);
    assert_eq!(
        (game.duel().side(Player::A).base, game.duel().side(Player::A).lanes.len()),
        (77, 4)
    );
}

#[test]
fn the_largest_table_is_drawn_from_start_to_end() {
    let large = [
        (Setting::MaxCharacters, 16),
        (Setting::ObjectSlots, 16),
        (Setting::HandLimit, 30),
        (Setting::OpeningHand, 30),
        (Setting::StartingCharisma, 500),
        (Setting::CharismaCap, 500),
        (Setting::AllowDivine, 1),
        (Setting::BaseHealth, 20),
    ];
    let mut game = duel(0, &large);
    game.tap(&[KeyCode::Enter]);
    game.race_until("the duel is over", |game| game.table().verdict().is_some());
    assert!(game.shows("Easy bot wins!"));
}

/// Two people, each with one kind of character, which can shield itself and hit anybody.
fn duel_of_guards() -> Headless {
    let guard = r#"(format: 1, cards: [(id: "guard", type: Character, rarity: Common, summon_cost: 0, properties: (health: 23), spells: [
        (name: "Brace", cost: 1, target: Chosen(Allies), effects: [Apply("shielded")]),
        (name: "Thump", cost: 1, target: Chosen(Rivals), effects: [Damage(28)])])])"#;
    let files = [
        ("cards/guard.ron", guard),
        (
            "cards/decks/guards.ron",
            r#"(format: 1, name: "Guards", cards: {"guard": 3, "bandage": 3})"#,
        ),
        (
            "cards/settings.ron",
            "(format: 1, deck_size: 6, max_copies: 3, draw_per_turn: 0, base_health: 1, places_per_player: 0, shared_places: 0)",
        ),
    ];
    Headless::launch(&files, |game| {
        game.duel_lobby.decks.fill(DeckChoice::ReadyMade("guards".into()));
        game.seating = Seating::taking_turns(2, BotLevel::Easy);
        game.first_screen = Screen::Duel;
    })
}

impl Headless {
    /// Makes the first legal move that `is_wanted`, and waits for the next person.
    fn act(&mut self, is_wanted: impl Fn(&Action) -> bool) {
        self.lift_any_curtain();
        let action = self
            .duel()
            .legal_actions()
            .into_iter()
            .find(is_wanted)
            .unwrap_or_else(|| panic!("only {:?}", self.duel().legal_actions()));
        self.send(Chosen { intent: TableIntent::Act(action).into(), by: None });
        self.frames(2);
        self.lift_any_curtain();
    }

    fn lift_any_curtain(&mut self) {
        self.wait_for_person();
        if self.table().curtain().is_some() {
            self.click(TableIntent::LiftCurtain.into());
            self.wait_for_person();
        }
    }
}

#[test]
fn a_spell_on_its_card_casts_with_the_tray_open_and_the_working_counts_shields() {
    let mut game = duel_of_guards();
    (0..2).for_each(|_| game.act(|action| *action == Action::Keep));
    game.act(|action| matches!(action, Action::Summon { lane: 0, .. }));
    game.act(|action| *action == Action::EndTurn);
    game.act(|action| matches!(action, Action::Summon { lane: 0, .. }));
    game.act(|action| matches!(action, Action::Cast { spell: 0, .. }));
    game.act(|action| *action == Action::EndTurn);

    let thump = MoveSource::Spell { lane: 0, spell: 1 };
    let on_card =
        game.get::<circenses::ui::kit::Focus>().rect_of(TableIntent::Use(thump).into()).unwrap();
    game.click(TableIntent::OpenCharacter(0).into());
    game.drag(&[on_card.center()]);
    assert_eq!(game.table().reach, PendingMove::Holding { source: thump, x: 0 });
    assert!(game.shows("28, −16 shield = 12"), "{:?}", game.words());
}

#[test]
fn the_bar_of_a_fallen_base_is_empty() {
    let mut game = duel_of_guards();
    let red_bars = |game: &Headless| {
        game.filled(circenses::view::palette::RED).filter(|bar| bar.height() == 11.0).count()
    };
    (0..2).for_each(|_| game.act(|action| *action == Action::Keep));
    game.act(|action| matches!(action, Action::Summon { .. }));
    (0..2).for_each(|_| game.act(|action| *action == Action::EndTurn));
    assert_eq!(red_bars(&game), 2);
    game.act(|action| matches!(action, Action::Cast { spell: 1, .. }));
    assert!(game.table().verdict().is_some() && red_bars(&game) == 1);
}

#[test]
fn the_table_tells_what_a_rival_could_do() {
    let mut game = duel(1, &[]);
    game.play_until(Hands::Mouse, |game| {
        game.duel().threats().iter().any(|threat| !threat.blows.is_empty())
    });
    let threat = game.duel().threats().into_iter().find(|own| !own.blows.is_empty()).unwrap();
    game.hover(TableIntent::Inspect(Inspectable::Piece(threat.caster)).into());
    let worst = threat.blows.iter().map(|blow| blow.damage).max().unwrap();
    assert!(game.shows("Next turn it could") && game.shows(&format!("up to {worst} to")));
}
