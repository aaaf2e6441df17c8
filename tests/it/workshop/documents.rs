use circenses::content::{
    Content, Files, Library,
    document::{Change, Document, Part, Segment, quoted},
    duel::rule::Rule,
};

use crate::support::*;

fn shipped() -> Vec<(String, String)> {
    let files = Files::built_in();
    files
        .iter()
        .filter(|(path, _)| path.ends_with(".ron"))
        .map(|(path, _)| (path.to_owned(), built_in(path)))
        .collect()
}

/// Every value inside `part`, with the way to it.
pub fn values<'a>(part: Part<'a>, steps: &[Segment]) -> Vec<(Vec<Segment>, Part<'a>)> {
    let inner = part.steps().flat_map(|(step, child)| {
        let steps = [steps, &[step]].concat();
        [vec![(steps.clone(), child)], values(child, &steps)].concat()
    });
    inner.collect()
}

fn steps(path: &str) -> Vec<Segment> {
    path.split('.')
        .map(|step| step.parse().map_or(Segment::Field(step.into()), Segment::Index))
        .collect()
}

fn changed(text: impl AsRef<[u8]>, path: &str, change: Change) -> Vec<u8> {
    Document::parse(text.as_ref())
        .unwrap()
        .changed([(&steps(path)[..], &change)])
        .unwrap()
        .to_bytes()
}

#[test]
fn every_shipped_file_is_the_same_after_no_edit_and_one_number_is_one_line() {
    let mut numbers = 0;
    for (path, text) in shipped() {
        let document = Document::parse(text.as_bytes()).unwrap();
        assert_eq!(document.changed([]).unwrap().to_bytes(), text.as_bytes(), "{path}");
        for (steps, part) in
            values(document.root(), &[]).into_iter().filter(|(_, part)| part.number().is_some())
        {
            let after =
                document.changed([(&steps[..], &Change::Set("4321".into()))]).unwrap().to_bytes();
            let after = String::from_utf8(after).unwrap();
            assert_eq!(after.replace("4321", &part.ron()), text, "{path}: {steps:?}");
            assert_eq!(text.lines().zip(after.lines()).filter(|(a, b)| a != b).count(), 1);
            numbers += 1;
        }
    }
    assert!(numbers > 600, "{numbers}");
}

#[test]
fn adding_to_any_list_or_struct_and_taking_it_out_again_leaves_the_file_as_it_was() {
    for (path, text) in shipped() {
        let document = Document::parse(text.as_bytes()).unwrap();
        for (steps, part) in values(document.root(), &[]) {
            let (last, change) = match part.children().next().and_then(Part::key) {
                _ if part.is_list() => (
                    Segment::Index(part.children().len()),
                    (steps.clone(), Change::Push("7".into())),
                ),
                Some(_) if part.is_struct() => (
                    Segment::Field("extra".into()),
                    (
                        [&steps[..], &[Segment::Field("extra".into())]].concat(),
                        Change::Set("7".into()),
                    ),
                ),
                _ => continue,
            };
            let added = document.changed([(&change.0[..], &change.1)]).unwrap();
            let at = [steps, vec![last]].concat();
            assert_eq!(added.get(&at).unwrap().number(), Some(7.0));
            ron::de::from_bytes::<serde::de::IgnoredAny>(&added.to_bytes()).unwrap();
            let back = added.changed([(&at[..], &Change::Remove)]).unwrap().to_bytes();
            assert_eq!(String::from_utf8(back).unwrap(), text, "{path}: {at:?}");
        }
    }
}

#[test]
fn an_edit_is_laid_out_like_its_neighbours_and_keeps_their_comments() {
    let set = |ron: &str| Change::Set(ron.into());
    let push = |ron: &str| Change::Push(ron.into());
    let cases = [
        ("(a: 1 /* one */ , b: 2)", "a", set("5"), "(a: 5 /* one */ , b: 2)"),
        ("(a: Some(1))", "a", set("5"), "(a: Some(5))"),
        (
            "#![enable(implicit_some)]\nFile(r#a: r#\"x\"y\"#)",
            "a",
            set("5"),
            "#![enable(implicit_some)]\nFile(r#a: 5)",
        ),
        ("(a: \"// ), \\\" [\", b: 2)", "b", set("5"), "(a: \"// ), \\\" [\", b: 5)"),
        ("(\n  a: 1 // one\n)", "b", set("2"), "(\n  a: 1, // one\n  b: 2,\n)"),
        (
            "(\r\n\ta: 1,\r\n)\r\n",
            "b",
            set("[\n\t2,\n]"),
            "(\r\n\ta: 1,\r\n\tb: [\r\n\t\t2,\r\n\t],\r\n)\r\n",
        ),
        ("(a: 1)", "b.c", set("2"), "(a: 1, b: (c: 2))"),
        ("(a: \"x\")", "a", push("\"y\""), "(a: [\"x\", \"y\"])"),
        ("(a: None)", "a", push("1"), "(a: [1])"),
        ("(a: [/* none /* yet */ */])", "a", push("1"), "(a: [1/* none /* yet */ */])"),
        (
            "(\n  // about a\n  a: 1,\n  b: 2,\n)",
            "a",
            Change::Remove,
            "(\n  // about a\n  b: 2,\n)",
        ),
        ("(\n  a: 1, // one\n  b: 2,\n)", "a", Change::Remove, "(\n  // one\n  b: 2,\n)"),
        ("(a: 1 // one\n, b: 2)", "a", Change::Remove, "(// one\nb: 2)"),
        ("(a: [1, 2, 3])", "a.1", Change::Remove, "(a: [1, 3])"),
        ("(a: [1])", "a.0", Change::Remove, "(a: [])"),
    ];
    for (before, path, change, after) in cases {
        assert_eq!(String::from_utf8(changed(before, path, change)).unwrap(), after);
    }
}

#[test]
fn a_file_keeps_its_encoding() {
    let encodings: [fn(&str) -> Vec<u8>; 4] = [
        |text| format!("\u{FEFF}{text}").into(),
        |text| format!("\u{FEFF}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect(),
        |text| format!("\u{FEFF}{text}").encode_utf16().flat_map(u16::to_be_bytes).collect(),
        |text| text.chars().map(|sign| sign as u8).collect(),
    ];
    for encode in encodings {
        assert_eq!(
            changed(encode("// café\r\n(a: 1)\r\n"), "a", Change::Set("2".into())),
            encode("// café\r\n(a: 2)\r\n")
        );
    }
}

#[test]
fn any_text_is_written_as_text() {
    for text in ["", "\"), evil: (\"", "C:\\new", "two\nlines\t\0", "d'été 火锅 e\u{301}"] {
        assert_eq!(ron::from_str::<String>(&quoted(text)).unwrap(), text);
        let document = Document::parse(&changed("(a: 1)", "a", Change::Set(quoted(text)))).unwrap();
        assert_eq!(
            (document.root().children().len(), document.get(&steps("a")).unwrap().word()),
            (1, text.into())
        );
    }
}

#[test]
fn every_shipped_rule_is_the_same_rule_when_it_is_written_back() {
    let content = Content::built_in();
    let tags = content.cards.tags().flat_map(|(_, tag)| &tag.passives);
    for passive in content.cards.cards().flat_map(|(_, card)| &card.passives).chain(tags) {
        assert_eq!(Rule::parse(&passive.written.to_string()).unwrap(), passive.written);
    }
}

fn faults(overlay: &[(&str, &str)]) -> Vec<String> {
    library(overlay).faults.iter().map(ToString::to_string).collect()
}

#[test]
fn every_slip_in_a_file_is_reported_in_one_run() {
    let slips = [
        ("speed: 5,", "sped: 5, colour: 3,"),
        ("sight: 9,", "sight: 0,"),
        ("range: 10,", "range: 10, range: 11,"),
        ("        burning: 1.5,\n", "\n"),
        ("raw_food_seconds: 45,", "raw_food_seconds: 45"),
        ("opening_orders: 1,", "opening_oders: -1,"),
    ];
    let text = slips.iter().fold(built_in(TUNING), |text, (from, to)| replaced(&text, from, to));
    let expected = [
        ":10:9: unknown field `sped`; did you mean `speed`?",
        ":10:18: unknown field `colour`",
        ":16:16: expected 1 to 128, found 0",
        ":21:20: the field `range` is given twice",
        "the field `burning` is missing",
        "Expected comma",
        ":43:9: unknown field `opening_oders`; did you mean `opening_orders`?",
        ":43:24: expected 0 to 20, found -1",
    ];
    let found = faults(&[(TUNING, &text)]);
    assert_eq!(found.len(), expected.len(), "{found:#?}");
    assert!(found.iter().zip(expected).all(|(fault, part)| fault.contains(part)), "{found:#?}");
}

#[test]
fn a_broken_file_hides_no_fault_of_another_and_causes_none() {
    let recipes = edited(
        RECIPES,
        "    dishes: [\n",
        "    dishes: [\n(id: \"omelette\", from: [\"egg\"], cook_seconds: 0, score: 9, order_seconds: 9),\n",
    );
    let island = replaced(
        &edited("maps/island.ron", "\"S\": Stove", "\"S\": Stoev"),
        "~t..AA..1.....2..AA..e~",
        "~t..AA..1.....2..AA..e",
    );
    let (forum, deck) = (
        edited(FORUM, "menu: [", "menu: [\"omelette\", "),
        edited("cards/decks/legion.ron", "raw_recruit", "raw_recrut"),
    );
    let tags = edited("cards/tags.ron", "rules:", "rulez:");
    let found = faults(&[
        (RECIPES, &recipes),
        ("maps/island.ron", &island),
        (FORUM, &forum),
        ("cards/decks/legion.ron", &deck),
        ("cards/tags.ron", &tags),
    ]);
    let expected = [
        "expected 0.1 to",
        "did you mean `Stove`",
        "this row has 22 cells",
        "did you mean `raw_recruit`",
        "did you mean `rules`",
    ];
    assert_eq!(found.len(), expected.len(), "{found:#?}");
    assert!(
        expected.iter().all(|part| found.iter().any(|fault| fault.contains(part))),
        "{found:#?}"
    );
}

#[test]
fn slips_of_punctuation_hide_nothing_and_an_unpaired_bracket_says_that_it_does() {
    let slips = [
        ("party: true", "party: tru"),
        ("match_seconds: 180", "match_seconds = 0"),
        ("restock_seconds: 2", "restock_seconds: 3,5"),
        ("barbecue", "barbeque"),
    ];
    let found = faults(&[(
        FORUM,
        &slips.iter().fold(built_in(FORUM), |text, (from, to)| replaced(&text, from, to)),
    )]);
    let expected =
        ["true or false", "colon", "found 0", "decimals take a point", "did you mean `barbecue`"];
    assert_eq!(found.len(), expected.len(), "{found:#?}");
    assert!(found.iter().zip(expected).all(|(fault, part)| fault.contains(part)), "{found:#?}");
    assert!(
        faults(&[(FORUM, &edited(FORUM, "menu: [", "menu: "))])[0].contains("could not be checked")
    );
}

#[test]
fn an_edit_that_breaks_another_file_holds_back_nothing_but_itself() {
    let Library { content, faults, .. } = library(&[
        (RECIPES, "(format: 2, hot_pot: (from: [Add(\"egg\")], fewest_kinds: 9, most_kinds: 9))"),
        (TUNING, &edited(TUNING, "sight: 9", "sight: 4")),
        ("maps/mine.ron", CORRIDOR),
    ]);
    assert!(faults.iter().any(|fault| fault.file == "assets/talents.ron"), "{faults:?}");
    assert_eq!(
        (
            content.cookbook.hot_pot.fewest_kinds,
            content.tuning.chefs.sight,
            content.maps.contains_key("mine")
        ),
        (3, 4, true)
    );
}
