//! Whatever looks like content in a data folder is read, or is named with where it belongs.

use circenses::content::{Content, DataFolder, Fit, Language, Library, unknown_word};
use serde_json::json;

use crate::{cli::*, support::*};

const SQUARE: &str = r#"<svg xmlns="http://www.w3.org/2000/svg" width="8" height="8"><rect width="8" height="8" fill="red"/></svg>"#;

fn open(files: &[(&str, &str)]) -> Library {
    let data = data_folder(files);
    let library = Library::open(&DataFolder::locate(Some(data.path().into())).unwrap());
    assert_eq!(library.faults, []);
    library
}

fn with_fig_libum() -> String {
    let dish = r#"dishes: [(id: "fig_libum", from: ["egg", "milk"], cook_seconds: 5, score: 9, order_seconds: 70),"#;
    edited(RECIPES, "dishes: [", dish)
}

#[test]
fn a_file_that_is_not_read_is_named_with_where_it_belongs() {
    let (tuning, deck) = (built_in(TUNING), built_in("cards/decks/night.ron"));
    let cards = "(format: 1, cards: [])";
    for (path, text, advice) in [
        ("kitchen.ron", &*tuning, "`assets/kitchen.ron`"),
        ("Recipes.RON", "(format: 1", "`assets/recipes.ron`"),
        ("kitchen.json", "{}", "in RON, at `assets/kitchen.ron`"),
        ("settings.ron", "(format: 1, base_health: 5)", "`cards/settings.ron`"),
        ("cursus.ron", "(format: 2, starting_coins: 5)", "`assets/cursus.ron`"),
        ("asset/itens.ron", "()", "`assets/items.ron`"),
        ("assets/kitchen.ron.txt", &tuning, "`assets/kitchen.ron`"),
        ("pier.ron", CORRIDOR, "`maps/pier.ron`"),
        ("map/pier.ron", CORRIDOR, "`maps/pier.ron`"),
        ("levels/sea/pier.ron", CORRIDOR, "`maps/pier.ron`"),
        ("maps/pier.ron.txt", CORRIDOR, "`maps/pier.ron`"),
        ("maps/pier.txt", CORRIDOR, "`maps/pier.ron`"),
        ("maps/pier", CORRIDOR, "`maps/pier.ron`"),
        ("maps/pier.rom", CORRIDOR, "`maps/pier.ron`"),
        ("assets/text/fr.txt", "back = Hop", "`assets/text/fr.ftl`"),
        ("assets/sprites/food/tomato.sgv", SQUARE, "`assets/sprites/food/tomato.svg`"),
        ("heroes.ron", cards, "`cards/heroes.ron`"),
        ("cards/heroes.json", "[]", "in RON, at `cards/heroes.ron`"),
        ("decks/mine.ron", &deck, "`cards/decks/mine.ron`"),
        ("cards/goose.webp", "", "an SVG, a PNG or a JPEG file in `cards/`"),
        ("food/garum.png", "", "it belongs at a path such as `assets/sprites/food/garum.png`"),
        (
            "assets/sprites/food/garum.gif",
            "",
            "or a JPEG file, at a path such as `assets/sprites/food/garum.png`",
        ),
        ("maps/pier.jpg", "", "`assets/sprites/map/pier.jpg`"),
        ("assets/sprites/map/forun.svg", SQUARE, "did you mean `assets/sprites/map/forum.svg`?"),
        ("tomato.svg", SQUARE, "`assets/sprites/food/tomato.svg`"),
        ("assets/music/lyre.ogg", "", "`assets/sounds.ron`"),
        ("fr.ftl", "back = Hop", "`assets/text/fr.ftl`"),
        (
            "assets/sprites/food/tomatto.svg",
            SQUARE,
            "did you mean `assets/sprites/food/tomato.svg`?",
        ),
        ("assets/sprites/egg.svg", SQUARE, "did you mean `assets/sprites/food/egg.svg`?"),
        ("cards/goose.svg", SQUARE, "give a card `image: \"cards/goose.svg\"`"),
        ("assets/text/en.ftl", "food-tomatoe = Love apple", "did you mean `food-tomato`?"),
        (
            "assets/sprites/food/egg.svg",
            &SQUARE.replace("<rect", "<text>Egg</text><rect"),
            "turn it into paths",
        ),
    ] {
        let warnings = open(&[(path, text)]).warnings;
        assert!(
            matches!(&warnings[..], [only] if only.file.eq_ignore_ascii_case(path) && only.message.contains(advice)),
            "{path}: {warnings:?}"
        );
    }
    let warnings =
        open(&[("my-game/assets/kitchen.ron", &tuning), ("my-game/maps/pier.ron", CORRIDOR)])
            .warnings;
    assert!(
        matches!(&warnings[..], [only] if only.file == "my-game" && only.message.contains("--data"))
    );
}

#[test]
fn a_note_a_backup_a_save_and_a_hidden_file_are_passed_over() {
    let (tuning, deck) = (built_in(TUNING), include_str!("../data/deck-format-1.ron"));
    let library = open(&[
        ("README.md", "# Mine"),
        ("maps/README.txt", "(Maps)"),
        ("cards/ideas.txt", "A goose, but larger."),
        ("screenshot.png", ""),
        ("fast.json", "{}"),
        ("fast.ron", "(base_health: 5)"),
        ("assets/kitchen.ron~", &tuning),
        ("assets/kitchen.ron-1.bak", &tuning),
        ("maps/pier.ron.orig", CORRIDOR),
        ("backup/maps/pier.ron", CORRIDOR),
        ("cards/.git/config.json", "{}"),
        ("settings.ron", include_str!("../data/settings-format-1.ron")),
        ("cursus.ron", include_str!("../data/cursus-format-1.ron")),
        ("profiles.ron", include_str!("../data/profiles-format-1.ron")),
        ("progress.ron", include_str!("../data/progress-format-1.ron")),
        ("decks/deck-1.ron", deck),
        ("festivals/festival-1.ron", include_str!("../data/festival-format-1.ron")),
        ("balance/study-1.csv", ""),
        ("assets/text/en.ftl", "own-name = Forum\nmap-forum = The { own-name }"),
    ]);
    assert_eq!(library.warnings, []);

    let data = data_folder(&[]);
    circenses(data.path(), "export .").assert().success();
    let checkout = std::path::Path::new(env!("CARGO_MANIFEST_DIR"));
    for root in [data.path(), checkout] {
        assert_eq!(Library::open(&DataFolder::locate(Some(root.into())).unwrap()).warnings, []);
    }
}

#[test]
fn a_drawing_or_a_message_is_found_however_its_id_is_spelt() {
    let library = open(&[
        (RECIPES, &with_fig_libum()),
        ("assets/sprites/food/Fig libum.svg", SQUARE),
        ("assets/sprites/Food/Tomato.svg", SQUARE),
        ("assets/text/en.ftl", "food-fig-libum = Libum with figs\nfood-Wood-Ear = Fungus"),
    ]);
    assert_eq!(library.warnings, []);
    let Content { sprites, text, .. } = &*library.content;
    for name in ["food/fig_libum", "food/tomato"] {
        let pixel = sprites.get(name).draw([4, 4].into(), Fit::Contain, &[]).pixel(0, 0).unwrap();
        assert_eq!((pixel.red(), pixel.alpha()), (255, 255), "{name}");
    }
    let french = text.speaking(Language::French);
    assert_eq!(
        [text.title("food", "fig_libum"), text.title("food", "wood_ear")],
        ["Libum with figs", "Fungus"]
    );
    assert!(
        french.title("food", "fig_libum") == "Libum with figs"
            && french.title("food", "wood_ear") != "Fungus"
    );
}

#[test]
fn check_lists_warnings_and_still_succeeds() {
    let data = data_folder(&[("kitchen.ron", &built_in(TUNING))]);
    let message = "this file is not read: it belongs at `assets/kitchen.ron`";
    let report = json_of(circenses(data.path(), "check"), 0);
    assert_eq!(
        (&report["warnings"], &report["errors"]),
        (&json!([{"file": "kitchen.ron", "message": message}]), &json!([]))
    );
    let table = circenses(data.path(), "check").assert().success().get_output().stdout.clone();
    let table = String::from_utf8(table).unwrap();
    assert!(table.contains(message) && !table.contains("No faults found"));
    assert!(stderr_of(circenses(data.path(), "simulate kitchen --seconds 1"), 0).contains(message));
}

#[test]
fn a_team_that_can_never_get_an_ingredient_is_named_unless_it_can_be_passed() {
    let warnings = |divider: [&str; 2]| {
        let [top, middle] = divider;
        let map = format!(
            r#"(format: 1, party: true, menu: ["tomato_and_egg"],
            legend: {{".": Floor, "W": Wall, "T": Table, "S": Stove, "@": ServingPoint, "t": FoodPoint(["tomato"]),
                "e": FoodPoint(["egg"]), "1": Start(1), "2": Start(2), "3": Start(3), "4": Start(4)}},
            grid: ["W@WWWWWWWW@W", "WS11WWW22S.W", "W...{top}....W", "e...WWW....t", "t...{middle}....W", "W...WWW....W", "WS33WWW44S.W", "WWWWWWWWWWWW"])"#
        );
        open(&[("maps/split.ron", &map)]).warnings
    };
    let walled = warnings(["WWW", "WWW"]);
    assert_eq!(walled.len(), 2);
    for (warning, team) in walled.iter().zip([2, 4]) {
        assert!(
            warning.file == "maps/split.ron"
                && warning.message.starts_with(&format!("team {team} can never get `egg`"))
        );
    }
    assert_eq!(warnings([".T.", "WWW"]), [], "it can be handed over");
    assert_eq!(warnings(["WWW", "TTT"]), [], "it can be thrown");
}

#[test]
fn hidden_files_do_not_count_and_nesting_is_counted_in_brackets() {
    let data = data_folder(&[("cards/.git/HEAD", "")]);
    for number in 0..20_001 {
        std::fs::File::create(data.path().join(format!("cards/.git/{number}"))).unwrap();
    }
    assert_eq!(json_of(circenses(data.path(), "check"), 0)["errors"], json!([]));

    // The file's own brackets and those of `chefs` make two.
    for (depth, is_too_deep) in [(62, false), (63, true)] {
        let nested =
            format!("speed: {}5{} /* {} */", "[".repeat(depth), "]".repeat(depth), "(".repeat(99));
        let faults =
            Content::load(files(&[(TUNING, &edited(TUNING, "speed: 5", &nested))])).err().unwrap();
        assert_eq!(faults[0].message.contains("nested too deeply"), is_too_deep, "{faults:?}");
    }
}

#[test]
fn a_word_is_suggested_only_if_it_is_near_and_else_the_few_valid_ones_are_listed() {
    let sides = ["Allies", "Rivals", "Everybody"];
    assert_eq!(
        unknown_word("word", "Rivlas", sides),
        "unknown word `Rivlas`; did you mean `Rivals`?"
    );
    assert_eq!(
        unknown_word("word", "Every", sides),
        "unknown word `Every`; did you mean `Everybody`?"
    );
    assert_eq!(
        unknown_word("word", "Enemies", sides),
        "unknown word `Enemies`; expected `Allies`, `Rivals` or `Everybody`"
    );

    let card = |fields: &str| {
        let file = format!("(format: 1, cards: [(id: \"x\", type: Action, {fields})])");
        Content::load(files(&[("cards/x.ron", &file)])).err().unwrap().remove(0).message
    };
    let found = card("rarity: Legendary, spells: [(effects: [Draw(1)])]");
    assert!(
        found.contains("expected `common`, `rare`") && !found.contains("did you mean"),
        "{found}"
    );
    assert!(
        card("rarity: Rare, spells: [(effects: [Damage(10%)])]")
            .starts_with("a percentage goes in quotes")
    );
    let faults = Content::built_in()
        .cards
        .configure("x.json", br#"{"conflict_strategy": 1}"#)
        .err()
        .unwrap();
    assert_eq!(faults[0].message, "unknown setting `conflict_strategy`");
}

#[test]
fn many_files_of_unknown_names_get_only_a_few_guesses() {
    let deck = |number: usize| {
        format!("(format: 1, name: \"D\", cards: {{\"scribe{}\": 1}})", number % 10)
    };
    let decks: Vec<_> =
        (0..200).map(|number| (format!("cards/decks/d{number}.ron"), deck(number))).collect();
    let decks: Vec<_> = decks.iter().map(|(path, text)| (&**path, &**text)).collect();
    let faults = Content::load(files(&decks)).err().unwrap();
    let guesses =
        faults.iter().filter(|fault| fault.message.contains("did you mean `scribe`")).count();
    assert_eq!((faults.len(), guesses), (200, 50));
}

#[test]
fn a_suggestion_is_never_the_opposite_of_what_was_typed() {
    assert!(!unknown_word("word", "unequal", ["equal", "less"]).contains("did you mean"));
    assert!(!unknown_word("word", "enableAttack", ["disableAttack"]).contains("did you mean"));
    assert!(unknown_word("word", "dsableAttack", ["disableAttack"]).contains("did you mean"));
}

#[test]
#[cfg(target_os = "linux")]
fn two_files_whose_names_differ_only_in_case_are_named() {
    let warnings = open(&[("maps/pier.ron", CORRIDOR), ("maps/pier.RON", CORRIDOR)]).warnings;
    assert!(
        matches!(&warnings[..], [only] if only.message.contains("letter case")),
        "{warnings:?}"
    );
}
