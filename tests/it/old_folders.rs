//! Data folders of format 1 keep all that their authors did, and gain all that is added later.

use circenses::content::{Base, CELL, Content, Files, Library, duel::Setting, edition};

use crate::{
    cli::{circenses, json_of},
    layering::{OMELETTE, menu, score},
    support::*,
};

const CHARACTERS: &str = "cards/characters.ron";
const NEW_MAP: &str = "maps/capua.ron";

/// A whole export of the first release, with these replacements made and these files added.
pub fn exported(edits: &[(&str, &str, &str)], added: &[(&str, &str)]) -> Files {
    let mut files = edition(1).unwrap();
    for (path, from, to) in edits {
        files.insert(path, replaced(&text_of(&files, path).unwrap(), from, to));
    }
    added.iter().for_each(|(path, text)| files.insert(path, text));
    files
}

/// The game, once it has gained fields, foods, a map and a card, and retuned two numbers.
fn later() -> Library {
    let capua = replaced(&built_in(FORUM), r#"menu: ["#, r#"menu: ["globi", "#);
    let changes = layer(&[
        (TUNING, "(format: 2, throws: (range: 12))"),
        ("assets/festival.ron", "(format: 2, duel: (move_cost: 3))"),
        (
            RECIPES,
            r#"(format: 2, ingredients: ["fig"], dishes: [(id: "cake", score: 170),
            (id: "globi", from: ["egg", "potato"], cook_seconds: 9, score: 77, order_seconds: 90),
            (id: "minutal", from: ["fig", "globi"], cook_seconds: 9, score: 88, order_seconds: 90)])"#,
        ),
        (NEW_MAP, &capua),
        (
            CHARACTERS,
            r#"(format: 2, cards: [(id: "scribe", summon_cost: 15),
            (id: "aedile", type: Character, rarity: Rare, properties: (health: 9), spells: ["jab"], tags: ["DAY"])])"#,
        ),
        (
            "cards/decks/guard.ron",
            r#"(format: 2, name: "Guard", cards: {"aedile": 2, "cutpurse": 2})"#,
        ),
    ]);
    Library { base: Base::updated(&changes).into(), ..Library::built_in() }
}

fn open(files: Files) -> Library {
    let library = later().with(files);
    assert_eq!((&library.faults[..], &library.warnings[..]), (&[][..], &[][..]));
    library
}

fn has_all_that_was_added(content: &Content) {
    let set = &content.cards;
    assert_eq!(
        (content.festival.duel[Setting::MoveCost], set[set.card("scribe").unwrap()].summon_cost),
        (3, Some(15))
    );
    assert_eq!((score(content, "minutal"), menu(content, "capua")[0]), (Some(88), "globi"));
    assert!(set.card("aedile").is_ok() && set.decks.contains_key("guard"));
}

#[test]
fn a_whole_export_keeps_its_edits_and_follows_ours() {
    let content = open(exported(
        &[
            (TUNING, "speed: 5", "speed: 7"),
            (RECIPES, "score: 160, order_seconds: 160", "score: 160, order_seconds: 99"),
            ("assets/festival.ron", "base_health: 30", "base_health: 31"),
            (CHARACTERS, "health: 22", "health: 44"),
            ("assets/text/en.ftl", "title-quit = Quit", "title-quit = Vale"),
        ],
        &[],
    ))
    .content;
    has_all_that_was_added(&content);
    let cake = content.cookbook.food(content.cookbook.find("cake").unwrap()).dish.unwrap();
    assert_eq!(
        (content.tuning.chefs.speed, content.tuning.throws.range),
        (7 * CELL / 60, 12 * CELL)
    );
    assert_eq!(
        (cake.score, cake.order_time, content.festival.duel[Setting::BaseHealth]),
        (170, 99 * 60, 31)
    );
    assert_eq!(content.cards[content.cards.card("raw_recruit").unwrap()].health, 44);
    // The first release worded this one otherwise.
    let reworded = "field-map-menu";
    assert_eq!(
        [content.text.get("title-quit"), content.text.get(reworded)],
        ["Vale".into(), Content::built_in().text.get(reworded)]
    );
}

#[test]
fn a_patch_lies_over_a_copy_in_the_same_folder() {
    let patch = r#"(format: 2, dishes: [(id: "cake", cook_seconds: 1), (id: "fries", score: 2), Remove("hamburger")])"#;
    let edits = [(RECIPES, "score: 160", "score: 1"), (RECIPES, "score: 110", "score: 3")];
    let content = open(exported(&edits, &[("assets/recipes/a.ron", patch)])).content;
    assert_eq!(
        ["cake", "fries", "hamburger"].map(|dish| score(&content, dish)),
        [Some(1), Some(2), None]
    );
}

#[test]
fn a_new_field_of_the_tuning_reaches_an_edited_copy() {
    let novel = replaced(&built_in(TUNING), "speed: 5,", "speed: 5, dash: 9,");
    let old = exported(&[(TUNING, "speed: 5", "speed: 7")], &[]);
    let merged =
        text_of(&Base::updated(&layer(&[(TUNING, &novel)])).merged(&old).0, TUNING).unwrap();
    assert!(merged.contains("speed: 7") && merged.contains("dash: 9"), "{merged}");
}

#[test]
fn deletions_stay_and_nothing_of_ours_fails_for_them() {
    let line = |path: &str, with: &str| {
        text_of(&edition(1).unwrap(), path)
            .unwrap()
            .lines()
            .find(|line| line.contains(with))
            .unwrap()
            .to_owned()
    };
    let mut files = exported(
        &[
            (RECIPES, &line(RECIPES, r#"id: "fries""#), ""),
            (FORUM, r#""fries", "#, ""),
            (CHARACTERS, &line(CHARACTERS, "Braver in company"), ""),
            ("assets/sounds.ron", &line("assets/sounds.ron", r#""point""#), ""),
            ("cards/decks/night.ron", r#""oracle": 1,"#, ""),
        ],
        &[],
    );
    files.set("maps/island.ron", None);
    let content = open(files).content;
    has_all_that_was_added(&content);
    assert!(score(&content, "fries").is_none() && !menu(&content, "capua").contains(&"fries"));
    assert_eq!(content.cards[content.cards.card("raw_recruit").unwrap()].passives.len(), 0);
    assert_eq!(content.sounds.effects.len(), Content::built_in().sounds.effects.len() - 1);
    assert!(
        content.cards.decks["night"].entries().all(|(id, _)| id != "oracle")
            && content.maps.contains_key("island")
    );
}

#[test]
fn additions_stay_and_a_map_with_no_menu_orders_what_it_can_cook() {
    let no_menu = replaced(
        &built_in(FORUM),
        r#"menu: ["tomato_and_egg", "barbecue", "fries", "popcorn_chicken"],"#,
        "",
    );
    let content = open(exported(
        &[(RECIPES, "dishes: [", &format!("dishes: [{OMELETTE},"))],
        &[
            ("maps/mine.ron", &no_menu),
            ("cards/old.ron", include_str!("../data/cards-format-1.ron")),
        ],
    ))
    .content;
    has_all_that_was_added(&content);
    assert!(score(&content, "omelette") == Some(45) && content.cards.card("plumber").is_ok());
    let own = menu(&content, "mine");
    assert!(
        own.contains(&"globi") && own.contains(&"fries") && !own.contains(&"minutal"),
        "{own:?}"
    );
}

#[test]
fn where_we_add_their_id_or_their_parts_theirs_wins() {
    let with = |dish: &str| {
        exported(
            &[(
                RECIPES,
                "dishes: [",
                &format!("dishes: [(id: {dish}, cook_seconds: 5, score: 5, order_seconds: 50),"),
            )],
            &[],
        )
    };
    let library = open(with(r#""tortilla", from: ["potato", "egg"]"#));
    let content = &library.content;
    assert_eq!(
        ["tortilla", "globi", "minutal"].map(|dish| score(content, dish)),
        [Some(5), None, None]
    );
    assert!(
        menu(content, "capua").len() == 4
            && library.notes[0].message.contains("same parts as `globi`")
    );

    let content = open(with(r#""globi", from: ["apple", "milk"]"#)).content;
    assert!(score(&content, "globi") == Some(5) && !menu(&content, "capua").contains(&"globi"));
    let content = open(with(r#""fig", from: ["apple", "milk"]"#)).content;
    assert_eq!(["fig", "minutal"].map(|dish| score(&content, dish)), [Some(5), Some(88)]);

    let theirs = r#"(format: 1, cards: [(id: "aedile", type: Place, rarity: Epic)])"#;
    let content = open(layer(&[("cards/mine.ron", theirs), (NEW_MAP, CORRIDOR)])).content;
    let card = &content.cards[content.cards.card("aedile").unwrap()];
    assert!(
        card.tags.is_empty()
            && content.cards.decks["guard"].size() == 2
            && content.maps["capua"].starts
                == content.read_map("x", CORRIDOR.as_bytes()).unwrap().starts
    );
}

#[test]
fn every_built_in_id_of_the_first_edition_is_still_there() {
    // Only ids are compared, so what has gained fields or drawings since may be today's.
    let mut files = edition(1).unwrap();
    for (path, bytes) in Files::built_in().iter().filter(|(path, _)| {
        path.ends_with(".svg")
            || ["assets/bots.ron", "assets/looks.ron", "assets/festival.ron", "assets/arena.ron"]
                .contains(path)
    }) {
        files.insert(path, bytes);
    }
    files.insert("assets/campaigns.ron", "(format: 1, campaigns: {})");
    let cursus = built_in("assets/cursus.ron");
    let tables = r#"cards_not_offered: [], relics_not_offered: [], habits: {"a": ()}, houses: {"a": (cards: {})},
        rivals: {"a": (habit: "a", base: 1, cards: {})}, ranks: {"a": (base: 1)},
        acts: {"a": (backdrop: "cursus/streets", rows: [], bosses: ["a"], offers: {})})"#;
    files.insert(
        "assets/cursus.ron",
        [&cursus[..cursus.find("cards_not_offered").unwrap()], tables].concat(),
    );
    let feast = built_in("assets/feast.ron");
    let (menus, places) = (feast.find("first_dishes:").unwrap(), feast.find("places:").unwrap());
    let dishes = r#"first_dishes: ["fries", "barbecue"], later_dishes: [],"#;
    files.insert("assets/feast.ron", [&feast[..menus], dishes, &feast[places..]].concat());
    let (old, now) = (Content::load(files).unwrap(), Content::built_in());
    assert_eq!((old.maps.len(), old.cookbook.recipe_count(), old.cards.decks.len()), (6, 21, 5));
    assert!(old.maps.keys().all(|id| now.maps.contains_key(id)));
    assert!(old.cookbook.ids().all(|id| now.cookbook.translate(id, &old.cookbook).is_some()));
    assert!(old.cards.cards().all(|(_, card)| now.cards.known_card(&card.id).is_some()));
}

#[test]
fn a_line_that_is_deleted_from_todays_export_stays_deleted_though_the_first_edition_lacked_it() {
    let data = data_folder(&[]);
    circenses(data.path(), "export .").assert().success();
    let classic = std::fs::read_to_string(data.path().join("maps/classic.ron")).unwrap();
    let (start, end) = (classic.find("menu: [").unwrap(), classic.find("legend: {").unwrap());
    let own = [
        ("maps/classic.ron", &*(classic[..start].to_owned() + &classic[end..])),
        (RECIPES, &format!("(format: 2, dishes: [{OMELETTE}])")),
    ];
    assert!(menu(&library(&own).content, "classic").contains(&"omelette"));
    assert_eq!(json_of(circenses(data.path(), "check"), 0)["notes"], serde_json::json!([]));
}

#[test]
fn a_first_edition_keeps_its_own_dough_and_its_own_aqueduct_and_gains_the_boards() {
    let dough = r#"intermediates: [(id: "dough", from: ["flour", "milk"], cook_seconds: 4), (id: "lard", from: ["pork"], cook_seconds: 4),"#;
    let files = exported(
        &[(RECIPES, "intermediates: [", dough), ("maps/aqueduct.ron", "#...S..SB", "#..TS..SB")],
        &[],
    );
    let library = Library::built_in().with(files);
    assert_eq!(library.faults, []);
    let (book, maps) = (&library.content.cookbook, &library.content.maps);
    let is_chopped = |food| book.needs_board(book.find(food).unwrap());
    assert_eq!(["dough", "lard", "mince"].map(is_chopped), [false, false, true]);
    let looks = ["aqueduct", "baths"].map(|map| maps[map].dressing.look.as_deref());
    assert_eq!(looks, [None, Some("baths")]);
    assert!(menu(&library.content, "aqueduct").contains(&"plum_juice"));
}
