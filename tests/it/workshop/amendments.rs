//! What the Workshop writes for an edit: the least that it can, in the file that has the value.

use std::sync::Arc;

use circenses::{
    content::{
        Base, Content, DataFolder, Files, Language, Library,
        document::{Address, Change, Document, Part, Segment},
        duel::Kind,
        edition, message_id,
    },
    session::modes::workshop::{Drafts, Edit, EntryKind, creation, resetting, uses},
};
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus, seq::IndexedRandom};

use super::documents::values;
use crate::{layering::OMELETTE, old_folders::exported, support::*};

fn set(drafts: &mut Drafts, address: Address, ron: &str) {
    drafts.apply(Edit::at(address, Change::Set(ron.into())), 0).unwrap();
}

fn entry(drafts: &Drafts, sort: EntryKind, id: &str) -> Address {
    drafts.index().find(sort, id).unwrap().address.clone()
}

#[test]
fn a_patch_keeps_its_comments_and_gains_only_the_change() {
    let own = "// Mine\r\n(\r\n  format: 2,\r\n  dishes: [\r\n    (id: \"cake\", score: 1, order_seconds: 160), // cheap\r\n  ],\r\n)\r\n";
    let path = "assets/recipes/mine.ron";
    let mut drafts = drafts(&[(path, own)]);
    let cake = entry(&drafts, EntryKind::Dish, "cake");
    set(&mut drafts, cake.field("score"), "2");
    set(&mut drafts, cake.field("cook_seconds"), "3");
    let expected = own.replace("score: 1,", "score: 2,").replace("160)", "160, cook_seconds: 3)");
    assert_eq!(drafts.files(), &layer(&[(path, &expected)]));

    let menu = Address::of(FORUM).field("menu");
    drafts
        .apply(
            Edit::of([(menu.index(0), Change::Remove), (menu, Change::Push("\"cake\"".into()))]),
            1,
        )
        .unwrap();
    assert_eq!(
        text_of(drafts.files(), FORUM).unwrap(),
        "(\n    format: 2,\n    menu: [Remove(\"tomato_and_egg\"), Add(\"cake\")],\n)\n"
    );
}

#[test]
fn a_whole_copy_is_edited_in_place_and_a_change_to_a_later_entry_goes_beside_it() {
    let later = layer(&[
        (RECIPES, &format!("(format: 2, dishes: [{OMELETTE}])")),
        (TUNING, "(format: 2, chefs: (speed: 6))"),
    ]);
    let own = edition(1).unwrap();
    let mut drafts = Drafts::new(Base::updated(&later).into(), own.clone());
    for dish in ["cake", "omelette"] {
        let score = entry(&drafts, EntryKind::Dish, dish).field("score");
        set(&mut drafts, score, "1");
    }
    assert_eq!(
        text_of(drafts.files(), RECIPES).unwrap(),
        text_of(&own, RECIPES).unwrap().replace("score: 160", "score: 1")
    );
    assert!(
        text_of(drafts.files(), "assets/recipes/changes.ron")
            .unwrap()
            .contains(r#"(id: "omelette", score: 1)"#)
    );

    // A copy cannot say that it wants the value which it was copied with.
    set(&mut drafts, Address::of(TUNING).field("chefs").field("speed"), "5");
    assert_eq!(
        text_of(drafts.files(), TUNING).unwrap(),
        "(\n    format: 2,\n    chefs: (speed: 5),\n)\n"
    );
}

#[test]
fn in_a_checkout_every_file_stays_whole_so_that_it_can_be_built_in() {
    let data = data_folder(&[("Cargo.toml", "")]);
    Files::built_in().iter().for_each(|(path, bytes)| save(data.path(), path, bytes));
    let Library { base, files, content, .. } = Library::open(&DataFolder::at(data.path().into()));
    let mut drafts = Drafts::new(base, files);
    for sort in [EntryKind::Card, EntryKind::Tag, EntryKind::Deck, EntryKind::Ingredient] {
        drafts
            .apply(creation::entry(&drafts, sort, Kind::Place, "novel", "Novel", &content), 0)
            .unwrap();
    }
    drafts.apply(creation::map(&drafts, "novel", Some("forum"), "Novel", &content), 0).unwrap();
    let dish = drafts.index().find(EntryKind::Dish, "fries").unwrap().clone();
    drafts.apply(uses::deletion(&drafts, &dish, &content), 0).unwrap();
    let rebuilt = Content::load(drafts.files().clone()).unwrap();
    assert!(
        rebuilt.maps.contains_key("novel")
            && rebuilt.cards.tag("novel").is_ok()
            && rebuilt.cookbook.find("fries").is_none()
    );
}

#[test]
fn a_name_is_saved_as_typed_whatever_is_in_it() {
    let (id, name) = ("food-œufs_火", "{ $x } \"Œufs\" \\ # = [a]");
    let mut drafts = drafts(&[
        (RECIPES, r#"(format: 2, ingredients: ["œufs_火"])"#),
        ("assets/text/fr.ftl", "# Mine\r\nback = Hop"),
    ]);
    for words in ["First", name] {
        drafts
            .apply(
                Edit {
                    messages: vec![(Language::French, message_id(id), Some(words.into()))],
                    ..Edit::default()
                },
                0,
            )
            .unwrap();
    }
    let library = Library::built_in().with(drafts.files().clone());
    let text = library.content.text.speaking(Language::French);
    assert_eq!(
        (text.title("food", "œufs_火"), text.get("back"), library.warnings),
        (name.into(), "Hop".into(), vec![])
    );
    assert_eq!(text_of(drafts.files(), "assets/text/fr.ftl").unwrap().matches("\r\n").count(), 3);
}

/// A file's values, with the order of its fields, its entries and its layout left out.
fn meaning(part: Part) -> String {
    let mut inside: Vec<_> = part
        .children()
        .filter(|child| !child.is_list() || child.children().len() > 0)
        .map(meaning)
        .collect();
    if !part.is_list()
        || part.key().is_some_and(|key| {
            ["dishes", "cards", "intermediates", "ingredients", "spells", "tags", "alterations"]
                .contains(&&*key)
        })
    {
        inside.sort();
    }
    format!("{}:{}({})", part.key().unwrap_or_default(), part.variant(), inside.join(","))
}

fn meanings(files: &Files) -> Vec<String> {
    let files = files.iter().filter(|(path, _)| path.ends_with(".ron") && *path != "cards/a.ron");
    files
        .map(|(path, bytes)| format!("{path} {}", meaning(Document::parse(bytes).unwrap().root())))
        // A patch that only changes other files' entries leaves an empty file of its own.
        .filter(|meaning| !meaning.ends_with(" :(format:1())"))
        .collect()
}

#[test]
fn any_edit_comes_out_as_it_was_made_and_can_be_reset_on_any_kind_of_folder() {
    let later = layer(&[
        (RECIPES, &format!(r#"(format: 2, dishes: [{OMELETTE}, (id: "cake", score: 9)])"#)),
        (TUNING, "(format: 2, chefs: (speed: 6))"),
        (
            "cards/more.ron",
            r#"(format: 2, spells: [(id: "jab", cost: 3), (id: "poke", cost: 1, effects: [Damage(1)])])"#,
        ),
    ]);
    let base = Arc::new(Base::updated(&later));
    let folders = [
        layer(&[]),
        exported(
            &[(TUNING, "sight: 9", "sight: 8"), (RECIPES, "score: 160", "score: 1")],
            &[("maps/pier.ron", CORRIDOR)],
        ),
        layer(&[
            (
                "assets/recipes/a.ron",
                r#"(format: 2, dishes: [(id: "fries", score: 1)], hot_pot: (most_kinds: 6))"#,
            ),
            ("cards/a.ron", r#"(format: 1, spells: [(id: "poke", effects: [Heal(1)])])"#),
        ]),
    ];
    let paths = [
        TUNING,
        RECIPES,
        FORUM,
        "cards/spells.ron",
        "cards/more.ron",
        "cards/places.ron",
        "cards/decks/night.ron",
        "assets/festival.ron",
    ];
    for (seed, own) in (0..).zip(folders) {
        let (mut dice, mut drafts) =
            (Xoshiro256PlusPlus::seed_from_u64(seed), Drafts::new(base.clone(), own));
        for gesture in 0..120 {
            let path = *paths.choose(&mut dice).unwrap();
            let document = drafts.documents()[path].clone();
            let places = values(document.root(), &[]);
            let is_fixed = |steps: &[Segment]| matches!(steps.last(), Some(Segment::Field(name)) if ["format", "id", "from", "type"].contains(&&**name));
            let Some((steps, part)) = places.choose(&mut dice).filter(|(steps, _)| {
                !is_fixed(steps)
                    && steps.len() > 1
                    && !steps.contains(&Segment::Field("from".into()))
            }) else {
                continue;
            };
            let change = match part.number() {
                Some(_) if dice.random_ratio(3, 4) => {
                    Change::Set(dice.random_range(4..7).to_string())
                }
                _ => Change::Remove,
            };
            let mut expected = drafts.merged().clone();
            expected.insert(path, document.changed([(&steps[..], &change)]).unwrap().to_bytes());
            let what = format!("{seed}: {path} {steps:?} {change:?}");
            drafts
                .apply(
                    Edit::at(Address { file: path.into(), steps: steps.clone() }, change),
                    gesture,
                )
                .expect(&what);
            assert_eq!(meanings(drafts.merged()), meanings(&expected), "{what}");
        }
        assert_eq!(
            meanings(Drafts::new(base.clone(), drafts.files().clone()).merged()),
            meanings(drafts.merged())
        );
        let count = drafts.differences().count();
        assert!(count > 10);
        for _ in 0..count {
            let first = drafts.differences().next().unwrap().clone();
            drafts
                .apply(resetting::reset(&first), 0)
                .unwrap_or_else(|| panic!("{seed}: {first:?}"));
        }
        assert_eq!(meanings(drafts.merged()), meanings(&base.merged(&layer(&[])).0), "{seed}");
        assert!(
            seed == 1 || drafts.files().iter().all(|(path, _)| path == "cards/a.ron"),
            "{seed}"
        );
    }
}
