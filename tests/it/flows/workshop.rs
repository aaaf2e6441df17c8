//! A designer's four tasks, and the lists that they are done in.

use std::fs;

use bevy::prelude::*;
use bevy_egui::egui::{pos2, vec2};
use circenses::{
    content::{CELL, Content, DataFolder, Library, Tile},
    session::{
        Intent, LiveContent, Screen,
        games::{
            duel::{DuelView, MoveSource, TableIntent},
            kitchen::KitchenView,
            spectacle::SpectacleView,
        },
        modes::workshop::{Workshop, lab::Facet},
    },
    sim::{duel::Player, kitchen::KitchenEvent},
};

use crate::support::{headless::Headless, save};

fn saved(game: &mut Headless) -> std::sync::Arc<Content> {
    game.command(KeyCode::KeyS, "s");
    let library = Library::open(&DataFolder::locate(Some(game.data.path().into())).unwrap());
    assert_eq!(library.faults, []);
    library.content
}

fn return_to_workshop(game: &mut Headless) {
    game.tap(&[KeyCode::Escape]);
    assert!(!game.shows("Leave to the title"));
    game.click(Intent::Open(Screen::Workshop(None)));
}

#[test]
fn a_slider_changes_the_running_match_and_the_players_get_their_own_content_back() {
    let mut game = Headless::title(&[]);
    game.click(Intent::Open(Screen::Extras));
    game.click_on("Workshop");
    assert!(game.shows("5 cells/s") && game.shows("How fast a chef walks."));
    let before = game.frame().clock.now;
    let rail = game.place_of("How fast a chef walks.").left_top() - vec2(0.0, 24.0);
    game.drag(&[rail + vec2(150.0, 0.0), rail + vec2(200.0, 0.0)]);
    assert!(game.get::<KitchenView>().rules().content.tuning.chefs.speed > 10 * CELL / 60);
    assert!(game.frame().clock.now > before && game.shows("was 5"));

    game.click_on("Arena");
    game.click_on("5 m");
    game.enter("7,5");
    assert_eq!(game.get::<SpectacleView>().spectacle().tuning().ring.size, 7.5);

    game.click_on("Leave");
    game.click_on("Leave without saving");
    assert_eq!(
        (game.screen(), game.get::<LiveContent>().content.tuning.chefs.speed),
        (Screen::Title, 5 * CELL / 60)
    );
}

#[test]
fn a_new_dish_is_cooked_by_a_bot() {
    let mut game = Headless::workshop(&[]);
    game.click_on("Recipes");
    game.click_on("+ Dish");
    game.enter("Œufs au lait");
    assert!(game.shows("a recipe has 1 to 8 parts"));
    for part in ["fish", "egg"] {
        game.click_on("+ Add");
        game.enter(part);
    }
    game.try_it();
    game.click_on("× 1");
    game.click_on("× 8");
    let dish = game.get::<LiveContent>().content.cookbook.find("œufs_au_lait").unwrap();
    game.race_until("it was served", |game| {
        game.events().iter().any(
            |event| matches!(event, KitchenEvent::Served { dish: served, .. } if *served == dish),
        )
    });

    game.click_on("Test kitchen");
    game.click_on("The Aqueduct");
    assert!(game.frame().orders.iter().all(|order| order.dish != dish));
    game.click_on("Order it in the running match");
    assert!(
        game.events().iter().rev().take(200).any(|event| *event == KitchenEvent::Ordered { dish })
    );
    let book = &saved(&mut game).cookbook;
    assert_eq!(book.parts(dish), ["fish", "egg"].map(|part| book.find(part).unwrap()));
}

#[test]
fn a_painted_map_is_played_with_one_key() {
    let mut game = Headless::workshop(&[]);
    game.click_on("Maps");
    game.click_on("+ Map");
    game.enter("My Villa");
    let walls = |game: &Headless| {
        let layout = &game.get::<LiveContent>().content.maps["my_villa"].layout;
        layout.cells().filter(|&cell| layout.tile(cell) == Tile::Wall).count()
    };
    let bare = walls(&game);
    // Three cells of the row above the middle, and their mirror images.
    game.drag(&[pos2(380.0, 376.0), pos2(510.0, 376.0)]);
    assert_eq!(walls(&game), bare + 12);
    game.command(KeyCode::KeyZ, "z");
    assert_eq!(walls(&game), bare);
    game.click_on("Redo");

    game.try_it();
    assert_eq!(
        (game.screen(), &*game.get::<KitchenView>().rules().map.id),
        (Screen::Kitchen, "my_villa")
    );
    let start = game.chef(0).body.position;
    game.hold(KeyCode::KeyW, 0.3);
    assert!(game.chef(0).body.position.y < start.y);
    return_to_workshop(&mut game);
    assert_eq!(walls(&game), bare + 12);
    assert!(saved(&mut game).maps.contains_key("my_villa"));
}

#[test]
fn a_new_cards_conditional_rule_acts_in_the_sandbox() {
    let mut game = Headless::workshop(&[]);
    game.click_on("Cards");
    game.click_on("+ Card");
    game.click_on("Character");
    game.enter("Plumber");
    game.click_on("+ More about the card");
    game.click_on("Rules");
    game.retype("damageModifier:self:+10%:Rule", "healthModifer(max):self:+7:Paid");
    assert!(game.shows("did you mean 'healthModifier'?"));
    game.retype("healthModifer(max):self:+7:Paid", "healthModifier(max):self:+7:Paid");
    game.click_on("Build it from menus");
    game.click_on("Only if");
    game.click_on("health, in %");
    game.click_on("charisma");
    game.retype("50", "85");
    assert!(game.shows("healthModifier(max):self:+7:Paid:IF(charismeAmount,less,85)"));

    game.try_it();
    for (lane, expected) in [(0, 80), (1, 87)] {
        game.race_until("it is our move", |game| game.get::<DuelView>().is_viewers_move());
        let last = game.get::<DuelView>().duel().side(Player::A).hand.len() - 1;
        game.click(TableIntent::Use(MoveSource::Card(last)).into());
        game.tap(&[KeyCode::Enter]);
        assert!(
            game.get::<DuelView>().duel().side(Player::A).lanes.iter().flatten().count()
                == lane + 1
        );
        let first = game
            .get::<DuelView>()
            .duel()
            .side(Player::A)
            .lanes
            .iter()
            .flatten()
            .next()
            .map(|fighter| fighter.health);
        assert_eq!(first, Some(expected));
    }
    return_to_workshop(&mut game);
    assert!(saved(&mut game).cards.known_card("plumber").is_some());
}

#[test]
fn a_comparison_plays_the_same_seeds_twice_and_exports_names_as_text() {
    let deck = crate::support::built_in("cards/decks/legion.ron");
    let mut game = Headless::workshop(&[("cards/decks/=1+1;@x.ron", &deck)]);
    let study = |game: &mut Headless| {
        game.try_it();
        game.race_until("the study ended", |game| game.get::<Workshop>().lab.progress().is_none());
    };
    game.click_on("Balance");
    game.click_on("2000");
    game.enter("40");
    study(&mut game);
    let first = game
        .get::<Workshop>()
        .lab
        .results
        .as_ref()
        .map(|results| (results.before.is_none(), results.after.clone()))
        .unwrap();
    assert!(first.0 && first.1.matches == 40 && game.shows("Wins by deck"));

    game.click_on("Tuning");
    game.click_on("Duel");
    game.click_on("100");
    game.enter("20");
    game.click_on("Balance");
    study(&mut game);
    let results = game.get::<Workshop>().lab.results.as_ref().unwrap();
    let (before, after) = (results.before.as_ref().unwrap(), &results.after);
    assert_eq!((&before.shares, &before.lengths), (&first.1.shares, &first.1.lengths));
    assert!(after.lengths.mean() < 0.8 * before.lengths.mean());
    assert!(
        [Facet::Deck, Facet::Card, Facet::Seat]
            .iter()
            .all(|facet| after.shares.keys().any(|key| key.0 == *facet))
    );

    game.click_on("Export as CSV");
    let table = fs::read_to_string(game.data.path().join("user/balance/study-1.csv")).unwrap();
    assert!(
        table.contains("\nbefore,deck,'=1+1;'@x,") && table.contains("\nafter,seat,first,40,"),
        "{table}"
    );
}

#[test]
fn a_kitchen_study_can_be_stopped_and_shows_what_it_has() {
    let mut game = Headless::workshop(&[]);
    game.click_on("Balance");
    game.click_on("Kitchen");
    game.click_on("100");
    game.enter("100000");
    game.try_it();
    game.race_until("two matches were played", |game| {
        game.get::<Workshop>().lab.progress().unwrap().0 >= 2
    });
    game.click_on("Stop here");
    game.race_until("it stopped", |game| game.shows("Where the chefs are"));
    let found = &game.get::<Workshop>().lab.results.as_ref().unwrap().after;
    let matches = u64::from(found.matches);
    assert_eq!(
        (found.scores.total(), found.visits.values().sum()),
        (4 * matches, 8 * 180 * 60 * matches)
    );
    let seats = found.shares.iter().filter(|(key, _)| key.0 == Facet::Seat);
    assert!((seats.map(|(_, tally)| tally.share().mean).sum::<f64>() - 1.0).abs() < 1e-9);
    assert!(found.lengths.total() > 10 * matches && game.shows("Wins by talent"));
}

#[test]
fn cards_are_found_by_words_type_rarity_tag_and_flag() {
    let cards = r#"(format: 1, cards: [
        (id: "sketchy", type: Place, rarity: Epic, is_wip: true, tags: "night"),
        (id: "shabby", type: Place, rarity: Epic, is_crap: true),
    ])"#;
    let mut game = Headless::workshop(&[("cards/mine.ron", cards)]);
    game.click_on("Cards");
    for (menu, choice, found) in [
        ("Any rarity", "Epic", None),
        ("Any type", "Place", Some(3)),
        ("Any tag", "#NIGHT", Some(1)),
    ] {
        game.click_on(menu);
        game.click_on(choice);
        assert!(
            found.is_none_or(|count| game.shows(&format!("{count} found"))),
            "{:?}",
            game.words()
        );
    }
    game.click_on("#NIGHT  ×");
    for (flag, card) in [("Unfinished", "Sketchy"), ("To rework", "Shabby")] {
        game.click_on(flag);
        assert!(game.shows("1 found") && game.shows(card));
        game.click_on(flag);
    }
    game.click_on("Search");
    game.write("CROWD playing");
    assert!(game.shows("1 found") && game.shows("The Colosseum"));
}

#[test]
fn deleting_and_renaming_say_what_uses_it_and_a_picture_is_copied_in() {
    let mut game = Headless::workshop(&[]);
    game.click_on("Cards");
    let tabs = ["Cards", "Spells"]
        .map(|tab| game.placed_words().find(|(words, _)| *words == tab).unwrap().1.center());
    game.drag(&[tabs[1]]);
    for (button, promise) in [("Delete", "will lose the lines"), ("Change the id", "will follow")] {
        game.click_on(button);
        assert!(game.shows(promise) && game.shows("Raw Recruit (Card)"));
        game.click_on("Cancel");
    }

    game.drag(&[tabs[0]]);
    let square = r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 8 8"><rect width="8" height="8"/></svg>"#;
    for (name, bytes, is_taken) in [("not a.png", "text", false), ("my café.SVG", square, true)] {
        save(game.data.path(), name, bytes);
        game.send(FileDragAndDrop::DroppedFile {
            window: game.window,
            path_buf: game.data.path().join(name),
        });
        game.settle();
        assert_eq!(game.shows("bad PNG"), !is_taken);
    }
    let content = saved(&mut game);
    let (_, card) = content.cards.cards().next().unwrap();
    assert_eq!(card.art, format!("cards/pictures/{}.svg", card.id));
}

#[test]
fn every_shipped_entry_opens_without_being_changed() {
    let mut game = Headless::workshop(&[]);
    for sheet in [
        "This map", "Items", "Talents", "Hot pot", "Bots", "Arena", "Duel", "Festival", "Maps",
        "Recipes", "Cake", "Balance", "Cards",
    ] {
        game.click_on(sheet);
    }
    let names: Vec<String> =
        game.get::<LiveContent>().content.cards.cards().map(|(_, card)| card.id.clone()).collect();
    let search = game.place_of("Search").center();
    for id in names {
        game.drag(&[search]);
        game.command(KeyCode::KeyA, "a");
        game.write(&format!("id: \"{id}\","));
        game.drag(&[game.place_of("1 found").center() + vec2(0.0, 60.0)]);
        assert!(game.shows(&format!("{id} · cards/")));
    }
    assert_eq!(game.get::<Workshop>().drafts.unsaved().len(), 0);
}
