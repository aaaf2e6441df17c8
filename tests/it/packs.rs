//! Packs, through the command line and in a library.

use std::{
    fs,
    io::{Cursor, Write},
    path::Path,
};

use circenses::content::{CELL, DataFolder, Files, Library, PackPlaces, archive};
use serde_json::{Value, json};
use zip::{ZipWriter, write::SimpleFileOptions};

use crate::{
    cli::*,
    layering::{OMELETTE, menu, score},
    old_folders::exported,
    support::*,
};

pub fn manifest(id: &str) -> String {
    format!(r#"(format: 2, id: "{id}", name: "Pack {id}", version: "1", author: "A designer")"#)
}

fn zipped(files: &[(&str, &[u8])]) -> Vec<u8> {
    let mut archive = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in files {
        archive.start_file(*name, SimpleFileOptions::default()).unwrap();
        archive.write_all(bytes).unwrap();
    }
    archive.finish().unwrap().into_inner()
}

/// Writes `ID.zip`.
pub fn write_pack(root: &Path, id: &str, files: &[(&str, &str)]) {
    let files = layer(&[&[("pack.ron", &*manifest(id))], files].concat());
    save(root, &format!("{id}.zip"), archive::write(&files).unwrap());
}

fn with_packs(packs: &[(&str, &[(&str, &str)])], own: &[(&str, &str)]) -> Library {
    let data = data_folder(own);
    packs.iter().for_each(|(id, files)| write_pack(data.path(), id, files));
    let mut folder = DataFolder::at(data.path().into());
    folder.packs.chosen =
        packs.iter().map(|(id, _)| data.path().join(format!("{id}.zip"))).collect();
    Library::open(&folder)
}

fn square(colour: &str) -> String {
    format!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 8 8"><rect width="8" height="8" fill="{colour}"/></svg>"#
    )
}

#[test]
fn two_packs_and_a_folder_all_have_their_say_and_the_winner_is_named() {
    let pack = |id: &str, speed: u8, parts: &str| {
        [
            (TUNING, format!("(format: 2, chefs: (speed: {speed}, sight: 5))")),
            (
                RECIPES,
                format!(
                    r#"(format: 2, dishes: [(id: "{id}", from: [{parts}], cook_seconds: 9, score: {speed}, order_seconds: 90)])"#
                ),
            ),
            (FORUM, format!(r#"(format: 2, menu: [Add("{id}")])"#)),
            (
                "cards/workshop.ron",
                format!(
                    r#"(format: 1, cards: [(id: "{id}", type: Place, rarity: Rare, image: "cards/pictures/1.svg")])"#
                ),
            ),
            ("cards/pictures/1.svg", square(id)),
        ]
    };
    let [red, blue] = [pack("red", 6, r#""egg", "pork""#), pack("blue", 7, r#""egg", "potato""#)];
    let [red, blue] =
        [&red, &blue].map(|files| files.each_ref().map(|(path, text)| (*path, &**text)));
    // A whole copy repeats the built-in speed, which must not undo the packs'.
    let copy = edited(TUNING, "range: 10", "range: 4");
    let library = with_packs(&[("red", &red), ("blue", &blue)], &[(TUNING, &copy)]);
    let content = &library.content;
    assert_eq!(
        (&library.faults[..], &library.warnings[..], &library.notes[..]),
        (&[][..], &[][..], &[][..])
    );
    assert_eq!(
        (content.tuning.chefs.speed, content.tuning.throws.range),
        (7 * CELL / 60, 4 * CELL)
    );
    assert_eq!(menu(content, "forum")[4..], ["red", "blue"]);
    let picture = |id| content.sprites.get(&content.cards[content.cards.card(id).unwrap()].art);
    assert_ne!(picture("red"), picture("blue"));
    let overlaps: Vec<_> = library.overlaps.iter().map(ToString::to_string).collect();
    assert_eq!(overlaps, ["assets/kitchen.ron: chefs.speed: the pack `blue` wins over `red`"]);
}

#[test]
fn the_winner_is_named_where_one_pack_takes_out_what_another_puts_in() {
    let forum = |edit: &str| format!(r#"(format: 2, menu: [{edit}("fries")])"#);
    let baths = |edit: &str| format!(r#"(format: 2, item_weights: {{"strength_buff": {edit}}})"#);
    let put_in = [(FORUM, &*forum("Add")), ("maps/baths.ron", &*baths("3"))];
    let take_out = [(FORUM, &*forum("Remove")), ("maps/baths.ron", &*baths("Remove"))];
    let library = with_packs(&[("a", &take_out), ("b", &put_in), ("c", &take_out)], &[]);
    let overlaps: Vec<_> = library.overlaps.iter().map(ToString::to_string).collect();
    assert_eq!(
        overlaps,
        [
            "maps/baths.ron: item_weights.strength_buff: the pack `c` wins over `a`, `b`",
            "maps/forum.ron: menu.fries: the pack `c` wins over `a`, `b`"
        ]
    );
}

#[test]
fn a_later_pack_displaces_a_dish_with_its_parts_and_the_earlier_one_plays_on() {
    let dishes = |dish: &str| {
        format!(
            "(format: 2, dishes: [{}])",
            OMELETTE.replace("omelette", dish).replace("milk", "pork")
        )
    };
    let first = [
        (RECIPES, &*dishes("quiche")),
        (FORUM, r#"(format: 2, menu: [Add("quiche")], party: false)"#),
    ];
    let library = with_packs(&[("a", &first), ("b", &[(RECIPES, &dishes("flan"))])], &[]);
    let content = &library.content;
    assert!(library.pack_faults().next().is_none() && !content.maps["forum"].is_party);
    assert_eq!(
        (score(content, "quiche"), score(content, "flan"), menu(content, "forum").len()),
        (None, Some(45), 4)
    );
    assert_eq!(
        (library.overlaps[0].winner.as_deref(), &*library.overlaps[0].value),
        (Some("b"), "quiche")
    );
}

#[test]
fn what_is_sound_by_itself_loses_only_what_a_pack_has_taken_away() {
    let (lean, forum) = ([(RECIPES, r#"(format: 2, dishes: [Remove("fries")])"#)], built_in(FORUM));
    let (pier, own) = ([("maps/pier.ron", &*forum)], [("maps/own.ron", &*forum)]);
    for packs in
        [[("lean", &lean[..]), ("pier", &pier[..])], [("pier", &pier[..]), ("lean", &lean[..])]]
    {
        let library = with_packs(&packs, &own);
        assert!(library.pack_faults().chain(&library.faults).next().is_none());
        assert_eq!(["pier", "own"].map(|map| menu(&library.content, map).len()), [3, 3]);
    }
}

#[test]
fn every_one_of_many_bad_packs_is_left_out_and_the_rest_play() {
    let ids: Vec<String> = (0..50).map(|number| format!("p{number}")).collect();
    let files = |(number, id): (usize, &String)| match number % 2 {
        0 => (TUNING, "(format: 2, chefs: (speed: 7))".to_owned()),
        _ => (
            RECIPES,
            format!(
                r#"(format: 2, dishes: [(id: "{id}", from: ["nope"], cook_seconds: 3, score: 3, order_seconds: 50)])"#
            ),
        ),
    };
    let files: Vec<_> = ids.iter().enumerate().map(files).collect();
    let files: Vec<_> = files.iter().map(|(path, text)| [(*path, &**text)]).collect();
    let packs: Vec<_> = ids.iter().zip(&files).map(|(id, files)| (&**id, &files[..])).collect();
    let library = with_packs(&packs, &[]);
    let left_out: Vec<_> =
        library.base.packs.iter().map(|state| !state.faults.is_empty()).collect();
    assert_eq!(left_out, [false, true].repeat(25));
    assert_eq!(library.content.tuning.chefs.speed, 7 * CELL / 60);
}

#[test]
fn a_bad_pack_is_named_and_left_out_whole_wherever_it_lies() {
    let bad = [
        (TUNING, "(format: 2, throws: (range: 3))"),
        (RECIPES, "(format: 2,\ndishes: [(id: \"cake\", score: -1)])"),
    ];
    let (low, high) = (
        [(TUNING, "(format: 2, chefs: (sight: 3))")],
        [(TUNING, "(format: 2, chefs: (speed: 3))")],
    );
    for place in 0..3 {
        let mut packs = vec![("low", &low[..]), ("high", &high[..])];
        packs.insert(place, ("bad", &bad));
        let library = with_packs(&packs, &[]);
        let tuning = &library.content.tuning;
        assert_eq!(
            (tuning.chefs.sight, tuning.chefs.speed, tuning.throws.range),
            (3, 3 * CELL / 60, 10 * CELL)
        );
        let faults: Vec<_> = library.pack_faults().map(ToString::to_string).collect();
        assert!(
            matches!(&faults[..], [only] if only.contains("bad.zip/assets/recipes.ron:2:")),
            "{faults:?}"
        );
        assert!(
            library.faults.is_empty()
                && library.warnings[0].message.starts_with("the pack `bad` is left out")
        );
    }
}

#[test]
fn a_zip_file_that_is_hostile_or_broken_is_refused_and_writes_nothing() {
    let (own, huge) = (manifest("x"), vec![b' '; 8 * 1024 * 1024]);
    let with = |more: &[(&str, &[u8])]| zipped(&[&[("pack.ron", own.as_bytes())], more].concat());
    let many: Vec<String> = (0..9).map(|number| format!("notes/{number}.txt")).collect();
    let mut lying = with(&[("maps/a.ron", &huge)]);
    let size = (huge.len() as u32).to_le_bytes();
    (0..lying.len() - 4).for_each(|at| {
        if lying[at..at + 4] == size {
            lying[at + 2] = 1
        }
    });
    for (bytes, cause) in [
        (with(&[("../evil.ron", b"()")]), "leads outside"),
        (with(&[("maps/..\\..\\evil.ron", b"()")]), "leads outside"),
        (with(&[("/evil.ron", b"()")]), "leads outside"),
        (
            with(&many.iter().map(|name| (&**name, &huge[..])).collect::<Vec<_>>()),
            "the limit is 64 MiB",
        ),
        (with(&[("maps/a.ron", &[&huge[..], b" "].concat())]), "the limit is 8 MiB"),
        (lying, "maps/a.ron"),
        (with(&[])[..40].to_vec(), "not a sound zip file"),
        (zipped(&[("maps/a.ron", CORRIDOR.as_bytes())]), "no `pack.ron`"),
        (zipped(&[("pack.ron", manifest("../x").as_bytes())]), "an id begins"),
        (
            zipped(&[("pack.ron", own.replace("format: 2", "format: 3").as_bytes())]),
            "newer version",
        ),
    ] {
        let data = data_folder(&[]);
        save(data.path(), "x.zip", bytes);
        let refusal = stderr_of(circenses(data.path(), "pack add x.zip"), 1);
        assert!(refusal.contains(cause) && refusal.contains("x.zip"), "{cause}: {refusal}");
        assert_eq!(json_of(circenses(data.path(), "pack list"), 0)["packs"], json!([]));
        assert_eq!(fs::read_dir(data.path()).unwrap().count(), 2);
    }
}

#[test]
fn a_folder_as_people_zip_it_is_a_pack() {
    let own = manifest("x");
    let bytes = zipped(&[
        ("My pack/pack.ron", own.as_bytes()),
        ("My pack\\maps\\pier.RON", CORRIDOR.as_bytes()),
        ("My pack/README.md", b"Hello"),
        ("My pack/install.sh", b"exit"),
        ("__MACOSX/My pack/maps/._pier.ron", b"\0"),
    ]);
    assert_eq!(
        archive::read(Cursor::new(bytes)),
        Ok(layer(&[("pack.ron", &own), ("maps/pier.ron", CORRIDOR)]))
    );
}

#[test]
fn a_pack_made_from_a_whole_export_holds_only_what_differs_and_plays_the_same() {
    let old = exported(
        &[
            (TUNING, "speed: 5", "speed: 7"),
            (RECIPES, "dishes: [", &format!("dishes: [{OMELETTE},")),
            (FORUM, "match_seconds: 180", "match_seconds: 100"),
            ("cards/characters.ron", "health: 22", "health: 44"),
            ("cards/decks/night.ron", r#""oracle": 1,"#, ""),
            ("assets/text/fr.ftl", "title-workshop = Atelier", "title-workshop = Établi"),
        ],
        &[
            ("maps/pier.ron", CORRIDOR),
            ("cards/old.ron", include_str!("../data/cards-format-1.ron")),
            ("assets/sprites/food/omelette.svg", &square("gold")),
        ],
    );
    let data = data_folder(&[]);
    old.iter().for_each(|(path, bytes)| save(&data.path().join("backup"), path, bytes));
    let made = json_of(circenses(data.path(), "pack make backup Eggs.zip --author Apicius"), 0);
    assert_eq!((&made["id"], &made["author"]), (&json!("Eggs"), &json!("Apicius")));
    let pack = archive::read(fs::File::open(data.path().join("Eggs.zip")).unwrap()).unwrap();
    assert_eq!(pack.iter().count(), 10, "{made}");
    for (path, expected) in [
        (TUNING, "(\n    format: 2,\n    chefs: (speed: 7),\n)\n"),
        (FORUM, "(\n    format: 2,\n    pace: (match_seconds: 100),\n)\n"),
        (
            "cards/characters.ron",
            "(\n    format: 2,\n    cards: [\n        (id: \"raw_recruit\", properties: (health: 44)),\n    ],\n)\n",
        ),
        ("cards/decks/night.ron", "(\n    format: 2,\n    cards: {\"oracle\": Remove},\n)\n"),
        ("assets/text/fr.ftl", "title-workshop = Établi\n"),
    ] {
        assert_eq!(text_of(&pack, path).unwrap(), expected);
    }
    for game in ["kitchen --seconds 30", "cards --bots easy,easy --decks night,legion"] {
        let [plain, folder, packed] = ["", "--data backup", "--pack Eggs.zip"].map(|option| {
            json_of(circenses(data.path(), &format!("{option} simulate {game}")), 0)["matches"]
                    [0]["checksum"]
                    .clone()
        });
        assert!(folder == packed && folder != plain, "{game}");
    }
    save(data.path(), "notes.txt", "Mine");
    assert!(
        stderr_of(circenses(data.path(), "pack make backup notes.txt"), 2)
            .contains("is not a pack")
    );
}

#[test]
fn a_pack_keeps_its_authors_marks_and_drops_only_what_repeats() {
    let file = |fields: &str| format!("(\n    format: 2,\n    {fields},\n)\n");
    let cards = |entry: &str| file(&format!("cards: [\n        {entry},\n    ]"));
    let kept = [
        (FORUM, file(r#"legend: {"e": FoodPoint(["egg", "milk"])}"#)),
        (RECIPES, file(r#"dishes: [Remove("another_packs")]"#)),
        ("cards/a.ron", cards(r#"(id: "raw_recruit", tags: [Add("GOD")])"#)),
        ("cards/b.ron", cards(r#"(id: "bar", type: Place, rarity: Rare, whole: true)"#)),
    ];
    let kept = kept.each_ref().map(|(path, text)| (*path, &**text));
    let own = layer(&[&kept[..], &[(TUNING, "(format: 2, chefs: (speed: 5))")]].concat());
    let essence = Library::built_in().base.essence(&own).unwrap();
    let texts: Vec<_> = kept.iter().map(|(path, _)| text_of(&essence, path).unwrap()).collect();
    assert_eq!((texts, essence.iter().count()), (kept.map(|(_, text)| text.to_owned()).into(), 4));
}

#[test]
fn a_broken_pack_costs_no_other_its_place_and_a_clash_is_called_one() {
    let dish = format!("(format: 2, dishes: [{}])", OMELETTE.replace("milk", "pork"));
    let (menu, typo) =
        ([(FORUM, r#"(format: 2, menu: [Add("omelette")])"#)], [(TUNING, "(format: 2, x: 1)")]);
    let settings =
        ["opening_hand: 8", "hand_limit: 7"].map(|field| format!("(format: 2, {field})"));
    let [large, small] = [0, 1].map(|at| [("cards/settings.ron", &*settings[at])]);
    let library = with_packs(
        &[("a", &menu), ("b", &typo), ("c", &[(RECIPES, &dish)]), ("d", &large), ("e", &small)],
        &[],
    );
    let is_out: Vec<_> = library.base.packs.iter().map(|state| !state.faults.is_empty()).collect();
    assert_eq!(is_out, [false, true, false, false, true]);
    assert!(library.base.packs[4].faults[0].message.contains("clashes with a pack beneath"));
}

#[test]
fn an_update_is_checked_in_its_own_place_and_nothing_is_changed_under_a_broken_order() {
    let data = data_folder(&[]);
    write_pack(data.path(), "a", &[("kitchen.ron", "(format: 2)"), ("notes 12:30.txt", "")]);
    write_pack(data.path(), "b", &[(RECIPES, &format!("(format: 2, dishes: [{OMELETTE}])"))]);
    assert!(
        stderr_of(circenses(data.path(), "pack add a.zip"), 0)
            .contains("a.zip/kitchen.ron: this file is not read")
    );
    circenses(data.path(), "pack add b.zip").assert().success();
    write_pack(
        data.path(),
        "a",
        &[(RECIPES, r#"(format: 2, dishes: [(id: "omelette", score: 1)])"#)],
    );
    assert!(stderr_of(circenses(data.path(), "pack add a.zip"), 1).contains("unknown food"));

    save(data.path(), "circenses/packs/order.ron", "(");
    assert!(stderr_of(circenses(data.path(), "pack remove b"), 1).contains("order.ron"));
    assert_eq!(json_of(circenses(data.path(), "check"), 0)["packs"], json!(["a", "b"]));
}

#[test]
fn packs_are_added_updated_listed_and_removed() {
    let data = data_folder(&[]);
    let run = |line: &str| json_of(circenses(data.path(), line), 0);
    let speed = |speed: u8| format!("(format: 2, chefs: (speed: {speed}))");
    for (id, own) in [("b", 6), ("a", 7), ("b", 8)] {
        write_pack(
            data.path(),
            id,
            &[(TUNING, &speed(own)), (&format!("maps/{id}{own}.ron"), CORRIDOR)],
        );
        assert_eq!(run(&format!("pack add {id}.zip"))["id"], id);
    }
    let has_map =
        |report: &Value, id: &str| report["maps"].as_array().unwrap().contains(&json!(id));
    let report = run("check");
    assert_eq!(
        (&report["packs"], ["b6", "b8", "a7"].map(|id| has_map(&report, id))),
        (&json!(["b", "a"]), [false, true, true])
    );
    assert_eq!(
        run("pack list")["overlaps"],
        json!([{"file": TUNING, "value": "chefs.speed", "winner": "a", "losers": ["b"]}])
    );

    assert!(stderr_of(circenses(data.path(), "pack remove c"), 2).contains("unknown pack `c`"));
    ["a", "b"].iter().for_each(|id| _ = run(&format!("pack remove {id}")));
    assert_eq!(run("check")["packs"], json!([]));
    assert_eq!(run("--pack a.zip check --pack b.zip")["packs"], json!(["a", "b"]));
    assert!(
        stderr_of(circenses(data.path(), "--pack c.zip check"), 1).contains("no pack at c.zip")
    );

    write_pack(data.path(), "c", &[(TUNING, &speed(0))]);
    assert_eq!(
        json_of(circenses(data.path(), "--pack c.zip check"), 1)["errors"][0]["file"],
        "c.zip/assets/kitchen.ron"
    );
    assert!(
        stderr_of(circenses(data.path(), "--pack c.zip simulate kitchen --seconds 1"), 0)
            .contains("`c` is left out")
    );
}

#[test]
fn a_pack_and_an_order_of_their_first_formats_open_whole() {
    let data = data_folder(&[("packs/order.ron", include_str!("../data/pack-order-format-1.ron"))]);
    ["a", "b", "c"].iter().for_each(|id| write_pack(&data.path().join("packs"), id, &[]));
    let mut folder = DataFolder::at(data.path().into());
    let sample = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/data/pack-format-2");
    folder.packs = PackPlaces { chosen: vec![sample], ..PackPlaces::of_user(data.path()) };
    let Library { content, base, files, .. } = Library::open(&folder);
    let states: Vec<_> =
        base.packs.iter().map(|state| (&*state.pack.manifest.id, state.is_on)).collect();
    assert_eq!(
        (&states[..], files),
        (&[("b", true), ("a", false), ("c", true), ("eggs", true)][..], Files::default())
    );
    assert_eq!(
        ["candied_haws", "fries", "frittata"].map(|dish| score(&content, dish)),
        [None, Some(65), Some(45)]
    );
    assert!(menu(&content, "forum").contains(&"frittata") && !content.maps.contains_key("island"));
    assert!(
        content.cards.card("henhouse").is_ok()
            && content.text.title("food", "frittata") == "Ova spongia"
    );
}
