//! Files of format 2, which say only what they change.

use circenses::content::{
    CELL, Content, Language, Library, Sound,
    duel::{Rarity, Setting},
};

use crate::support::*;

pub fn sound(own: &[(&str, &str)]) -> Library {
    let library = library(own);
    assert_eq!((&library.faults[..], &library.warnings[..]), (&[][..], &[][..]));
    library
}

pub fn menu<'a>(content: &'a Content, map: &str) -> Vec<&'a str> {
    content.maps[map].dishes().map(|dish| &*content.cookbook.food(dish).name).collect()
}

pub fn score(content: &Content, dish: &str) -> Option<i32> {
    Some(content.cookbook.food(content.cookbook.find(dish)?).dish?.score)
}

pub const OMELETTE: &str =
    r#"(id: "omelette", from: ["egg", "milk"], cook_seconds: 12, score: 45, order_seconds: 70)"#;

#[test]
fn a_file_changes_only_what_it_names() {
    let content = sound(&[
        (TUNING, "(format: 2, chefs: (speed: 7))"),
        (RECIPES, r#"(format: 2, dishes: [(id: "fries", score: 99)], hot_pot: (most_kinds: 6))"#),
        (FORUM, r#"(format: 2, pace: (match_seconds: 30), item_weights: {"mine": Remove}, menu: [Remove("fries"), Add("hot_pot")], legend: {"B": Table})"#),
        ("assets/sounds.ron", "(format: 2, effects: {Point: Remove})"),
        ("cards/mine.ron", r#"(format: 2, cards: [(id: "Raw Recruit", properties: (pv: 50), tags: [Add("FRAGILE")], passive_effect: Remove)])"#),
        ("cards/decks/night.ron", r#"(format: 2, cards: {"Guard Goose": 1, "oracle": Remove})"#),
        ("cards/settings.ron", "(format: 2, pv_base_initial: 60, charisma_for_rare: 11)"),
    ])
    .content;
    assert_eq!((content.tuning.chefs.speed, content.tuning.chefs.sight), (7 * CELL / 60, 9));
    assert_eq!(
        (score(&content, "fries"), score(&content, "cake"), content.cookbook.hot_pot.most_kinds),
        (Some(99), Some(160), 6)
    );
    assert_eq!(
        menu(&content, "forum"),
        ["tomato_and_egg", "barbecue", "popcorn_chicken", "hot_pot"]
    );
    assert_eq!(
        (content.maps["forum"].pace.match_length, content.maps["forum"].pace.opening_orders),
        (1_800, 4)
    );
    assert!(
        !content.sounds.effects.contains_key(&Sound::Point)
            && content.sounds.effects.contains_key(&Sound::Back)
    );
    let (set, shipped) = (&content.cards, Content::built_in().cards);
    let card = &set[set.card("raw_recruit").unwrap()];
    assert_eq!(
        (card.health, card.tags.len(), card.passives.len(), card.spells.len()),
        (50, 3, 0, 2)
    );
    assert_eq!((&*card.id, &*card.art), ("raw_recruit", "card/raw_recruit"));
    assert_eq!(set.decks["night"].size(), shipped.decks["night"].size() - 2);
    let bounties =
        [Rarity::Common, Rarity::Rare].map(|rarity| set.settings[Setting::bounty(rarity)]);
    assert_eq!((set.settings[Setting::BaseHealth], bounties), (60, [5, 11]));
}

#[test]
fn recipes_and_text_may_be_split_and_a_new_dish_stays_out_of_classic() {
    let content = sound(&[
        ("assets/recipes/eggs.ron", &format!("(format: 2, dishes: [{OMELETTE}])")),
        ("assets/recipes/sea/garum.ron", r#"(format: 1, ingredients: ["fish"], dishes: [(id: "garum", from: ["fish", "omelette"], cook_seconds: 9, score: 9, order_seconds: 90)])"#),
        ("assets/text/en/eggs.ftl", "food-omelette = Ova"),
        ("assets/text/sea.en.ftl", "food-garum = Fish sauce"),
        ("assets/text/sea/fr.ftl", "food-garum = Sauce"),
    ])
    .content;
    assert_eq!((score(&content, "garum"), menu(&content, "classic").len()), (Some(9), 16));
    let french = content.text.speaking(Language::French);
    assert_eq!(
        [
            content.text.title("food", "garum"),
            french.title("food", "garum"),
            french.title("food", "omelette")
        ],
        ["Fish sauce", "Sauce", "Ova"]
    );
}

#[test]
fn what_needs_something_that_is_removed_is_left_out_and_named() {
    let library = sound(&[
        (RECIPES, r#"(format: 2, ingredients: [Remove("potato")])"#),
        ("maps/island.ron", "(format: 2, remove: true)"),
        ("cards/mine.ron", r#"(format: 2, cards: [Remove("cutpurse")], tags: [Remove("FOOD")])"#),
    ]);
    let content = &library.content;
    assert_eq!(menu(content, "forum"), ["tomato_and_egg", "barbecue", "popcorn_chicken"]);
    assert!(score(content, "fries").is_none() && !content.maps.contains_key("island"));
    assert!(content.cards.decks["night"].entries().all(|(id, _)| id != "cutpurse"));
    for (file, name) in [
        (RECIPES, "`fries` is left out: unknown food `potato`"),
        ("cards/decks/night.ron", "`cutpurse`"),
    ] {
        assert!(
            library.notes.iter().any(|note| note.file == file && note.message.contains(name)),
            "{:#?}",
            library.notes
        );
    }
}

#[test]
fn a_removal_that_does_not_do_what_it_seems_to_is_noted() {
    let all = r#"menu: [Remove("tomato_and_egg"), Remove("barbecue"), Remove("fries"), Remove("popcorn_chicken")]"#;
    for (path, text, note) in [
        (FORUM, r#"menu: [Remove("barbeque")]"#, "no `menu.barbeque` to remove"),
        (TUNING, "chefs: (sped: Remove)", "no `chefs.sped` to remove"),
        (RECIPES, r#"dishes: [Remove("friez")]"#, "no food `friez` to remove"),
        (FORUM, all, "orders all that it can cook"),
        (FORUM, "remove: true", "the lobby opens on `aqueduct`"),
    ] {
        let notes = sound(&[(path, &format!("(format: 2, {text})"))]).notes;
        assert!(
            matches!(&notes[..], [only] if only.file == path && only.message.contains(note)),
            "{text}: {notes:?}"
        );
    }
}

#[test]
fn a_fault_is_reported_in_the_file_and_on_the_line_where_it_was_written() {
    for (path, text, cause) in [
        (TUNING, "chefs: (speed: 0)", "2:16: expected 0.1 to 30"),
        (TUNING, "chefs: (sped: 7)", "2:9: unknown field `sped`; did you mean `speed`?"),
        (TUNING, "chefs: (speed: 7 sight: 3)", "Expected comma"),
        (TUNING, "chefs: (speed: 7, speed: 8)", "2:19: the field `speed` is given twice"),
        (TUNING, "chefs: (gap_ease: 0,45)", "decimals take a point"),
        (TUNING, "chefs: (speed: Remove)", "the field `speed` is missing"),
        (TUNING, "remove: true", "unknown field `remove`"),
        (
            "assets/recipes/x.ron",
            r#"dishes: [(id: "friez", score: 1)]"#,
            "2:15: unknown food `friez`; did you mean `fries`?",
        ),
        ("assets/recipes/x.ron", r#"dishes: [(id: "x", from: ["milk", "egg"])]"#, "is missing"),
        (
            "assets/recipes/x.ron",
            r#"dishes: [(id: "fries", from: ["weat"])]"#,
            "2:31: unknown food `weat`",
        ),
        (
            "assets/recipes/x.ron",
            r#"dishes: [(id: "fries", from: ["egg", "tomato"])]"#,
            "`tomato_and_egg` has the same parts",
        ),
        (
            "assets/recipes/x.ron",
            r#"dishes: [(id: "tomato_egg_noodles", from: ["x"]), (id: "x", from: ["tomato_egg_noodles"], cook_seconds: 1, score: 1, order_seconds: 1)]"#,
            "cycle",
        ),
        (FORUM, r#"menu: [Add("cake")]"#, "2:12: the menu has `cake`, but no food point"),
        (FORUM, r#"legend: {"S": Table}"#, "cannot reach any stove"),
        ("maps/forun.ron", "party: false", "did you mean `forum`?"),
        ("cards/mine.ron", r#"cards: [(id: "scribe", rarity: Legendary)]"#, "2:32: unknown rarity"),
        (
            "cards/mine.ron",
            r#"cards: [(id: "scribe", rarity: Rare), (id: "Scribe", rarity: Epic)]"#,
            "also defined at cards/mine.ron:2",
        ),
    ] {
        let faults = library(&[(path, &format!("(format: 2,\n{text})"))]).faults;
        assert!(
            faults.iter().all(|fault| fault.file == path)
                && faults.iter().any(|fault| fault.to_string().contains(cause)),
            "{text}: {faults:#?}"
        );
    }
    for (text, cause) in [
        ("(format: 3, x: 1)", "newer version"),
        ("(chefs: (speed: 7))", "`format` is missing"),
        ("", "empty"),
        ("(format: 1, edition: 99)", "newer version"),
    ] {
        let faults = library(&[(TUNING, text)]).faults;
        assert!(
            matches!(&faults[..], [only] if only.message.contains(cause)),
            "{text}: {faults:#?}"
        );
    }
}

#[test]
fn a_patch_as_people_save_it_is_the_same_patch() {
    let text = "// Crème\n#![enable(implicit_some)]\n(\n\tformat: 2,\n\tchefs: ( speed : 7.0 , ), /* 快 */\n)";
    let utf16 = format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [text.replace('\n', "\r\n").into_bytes(), format!("\u{feff}{text}").into(), utf16]
    {
        let mut files = layer(&[]);
        files.insert(TUNING, bytes);
        assert_eq!(Library::built_in().with(files).content.tuning.chefs.speed, 7 * CELL / 60);
    }
}

#[test]
fn a_renamed_card_has_its_new_name_in_every_language_but_keeps_its_other_words() {
    let rename = ("cards/mine.ron", r#"(format: 2, cards: [(id: "scribe", name: "Clerk")])"#);
    let words = |content: &Content, language| {
        let content = content.speaking(language);
        let card = content.cards.card("scribe").unwrap();
        (content.wording().card(card), content.wording().card_about(card))
    };
    let content = sound(&[rename, ("assets/text/pt.ftl", "card-scribe = Amanuense")]).content;
    assert_eq!(
        words(&content, Language::French),
        ("Clerk".into(), words(&Content::built_in(), Language::French).1)
    );
    assert_eq!(words(&content, Language::Portuguese).0, "Amanuense");
}

#[test]
fn the_manuals_examples_work() {
    let page = include_str!("../../docs/packs.md");
    let examples = crate::content::examples(page);
    let files: Vec<_> = examples
        .iter()
        .map(|text| (text.lines().next().unwrap().trim_start_matches("// "), *text))
        .collect();
    assert!(files.len() >= 4);
    let content = sound(&files).content;
    assert!(
        menu(&content, "forum").contains(&"frittata")
            && content.tuning.chefs.speed == 7 * CELL / 60
    );
}
