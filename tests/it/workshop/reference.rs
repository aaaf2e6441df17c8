//! `docs/fields.md` is written from the schema, the readers' ranges and the Workshop's own words.
//! `BLESS=1 cargo test reference` writes it again.

use std::{collections::BTreeSet, fmt::Write, fs};

use circenses::content::{
    Content, NumberRange,
    document::{Address, Document, Segment},
    paths,
    schema::{self, Record, Shape, written_word},
};

use super::documents::values;
use crate::{layers::sources, support::built_in};

const PAGE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/docs/fields.md");
const INTRODUCTION: &str = "# Every field\n\n\
    Each file also has a [`format`](packs.md#layers). A field in **bold** must be given for anything new, and any other names that it goes by \
    are in brackets.\nWhere a list is asked for in `cards/`, one value will do.\n";

fn numbers(page: &mut String, content: &Content, file: &str) {
    writeln!(page, "\n## `{file}`\n\n| Field | Range | Meaning |\n|---|---|---|").unwrap();
    let (document, number_ranges) =
        (Document::parse(built_in(file).as_bytes()).unwrap(), content.number_ranges());
    let mut told = BTreeSet::new();
    for (steps, part) in values(document.root(), &[]) {
        let names: Option<Vec<&str>> = steps
            .iter()
            .map(|step| if let Segment::Field(name) = step { Some(&**name) } else { None })
            .collect();
        let Some(names) = names.filter(|names| names != &["format"]).map(|names| names.join("."))
        else {
            continue;
        };
        let address = Address { file: file.into(), steps };
        let meaning = content
            .text
            .meaning(&address)
            .unwrap_or_else(|| panic!("{file} does not explain {names}"));
        let first_inside =
            part.steps().next().map(|(step, _)| address.then(step)).filter(|_| !part.is_struct());
        let range = match number_ranges.get(first_inside.as_ref().unwrap_or(&address)) {
            Some(NumberRange { range, unit, .. }) => {
                format!("{} to {} {unit}", range.start(), range.end())
            }
            None if part.switch().is_some() => "true or false".into(),
            None => String::new(),
        };
        assert!(part.number().is_none() || !range.is_empty(), "{file} has no slider for {names}");
        if told.insert((meaning.clone(), range.clone())) {
            writeln!(page, "| `{names}` | {} | {meaning} |", range.trim()).unwrap();
        }
    }
}

/// `records` collects those that it leads to.
fn describe(shape: &'static Shape, records: &mut Vec<&'static Record>, depth: usize) -> String {
    let mut all = |shapes: &[&'static Shape]| {
        shapes
            .iter()
            .map(|shape| describe(shape, records, depth + 1))
            .collect::<Vec<_>>()
            .join(", ")
    };
    match *shape {
        Shape::Number(_) => "number".into(),
        Shape::Amount(_) => "amount".into(),
        Shape::Switch => "true or false".into(),
        Shape::Text => "text".into(),
        Shape::Id => "id".into(),
        Shape::Picture => "path".into(),
        Shape::Rule => "[rule](rule-language.md)".into(),
        Shape::Condition => "[condition](rule-language.md#conditions)".into(),
        Shape::Name(wanted) => format!("{wanted:?} id").to_lowercase(),
        Shape::Word(_, words) => {
            let others = |spellings: &[&str]| {
                spellings[1..].iter().map(|other| format!(" (`{other}`)")).collect::<String>()
            };
            words()
                .iter()
                .map(|spellings| format!("`{}`{}", written_word(spellings[0]), others(spellings)))
                .collect::<Vec<_>>()
                .join(", ")
        }
        Shape::List(entry) => format!("list of {}", describe(entry, records, depth)),
        Shape::Table(key, value) => format!("map from {} to {}", all(&[key]), all(&[value])),
        Shape::Tuple(shapes) => format!("({})", all(shapes)),
        Shape::Choice(variants) => {
            let each = |&(name, shapes): &schema::Variant| {
                if shapes.is_empty() {
                    format!("`{name}`")
                } else {
                    format!("`{name}`({})", all(shapes))
                }
            };
            variants.iter().map(each).collect::<Vec<_>>().join(if depth == 0 {
                "; "
            } else {
                " / "
            })
        }
        Shape::Either(Shape::Choice(_), record) | Shape::Record(record) => {
            if !records.iter().any(|known| known.name == record.name) {
                records.push(record);
            }
            format!("[{0}](#{0})", record.name)
        }
        Shape::Either(short, record) => format!(
            "{}, or {}",
            all(&[short]),
            describe(Box::leak(Shape::Record(record).into()), records, depth)
        ),
        Shape::Overrides(file, name) => format!("part of `{name}` in `{file}`"),
    }
}

fn forms(page: &mut String, content: &Content, heading: &str, root: &'static Record) {
    writeln!(page, "\n## {heading}").unwrap();
    let (mut records, mut done) = (vec![root], 0);
    while let Some(&record) = records.get(done) {
        if done > 0 {
            writeln!(page, "\n### {}", record.name).unwrap();
        }
        page.push_str("\n| Field | Value | Meaning |\n|---|---|---|\n");
        for field in record.fields {
            let (id, bold) = (record.meaning_id(field), if field.is_required { "**" } else { "" });
            assert!(content.text.contains(&id), "{id}");
            let others: String =
                field.names[1..].iter().map(|name| format!(" (`{name}`)")).collect();
            let value = describe(field.shape, &mut records, 0);
            writeln!(
                page,
                "| {bold}`{}`{bold}{others} | {value} | {} |",
                field.names[0],
                content.text.get(&id)
            )
            .unwrap();
        }
        done += 1;
    }
}

fn reference() -> String {
    let (content, mut page) = (Content::built_in(), INTRODUCTION.to_owned());
    forms(&mut page, &content, "`assets/recipes.ron`", &schema::RECIPES);
    forms(&mut page, &content, "`maps/ID.ron`", &schema::MAP);
    forms(&mut page, &content, "`assets/looks.ron`", &schema::LOOKS);
    forms(&mut page, &content, "Files of cards", &schema::CARD_FILE);
    forms(&mut page, &content, "`cards/decks/ID.ron`", &schema::DECK);
    forms(&mut page, &content, "`assets/sounds.ron`", &schema::SOUNDS);
    forms(&mut page, &content, "`assets/lessons.ron`", &schema::LESSONS);
    forms(&mut page, &content, "An entry of `events` in `assets/festival.ron`", &schema::EVENT);
    forms(&mut page, &content, "`assets/campaigns.ron`", &schema::CAMPAIGNS);
    forms(&mut page, &content, "`assets/feast.ron`", &schema::FEAST);
    forms(&mut page, &content, "`assets/cursus.ron`", &schema::CURSUS);
    forms(&mut page, &content, "`pack.ron`", &schema::PACK);
    page.push_str("\n# Files of numbers\n\nSections that have the same fields, such as the three levels of bot, list them once.\n");
    for file in [
        paths::KITCHEN,
        paths::ITEMS,
        paths::TALENTS,
        paths::BOTS,
        paths::ARENA,
        paths::DUEL,
        paths::FESTIVAL,
    ] {
        numbers(&mut page, &content, file);
    }
    page
}

#[test]
fn the_reference_is_up_to_date() {
    if std::env::var_os("BLESS").is_some() {
        fs::write(PAGE, reference()).unwrap();
    }
    assert!(fs::read_to_string(PAGE).unwrap() == reference(), "run `BLESS=1 cargo test reference`");
}

/// The names that serde takes for the fields and variants of each type that reads a content file.
fn names_in_the_readers() -> BTreeSet<String> {
    let mut names = BTreeSet::new();
    for (_, code) in sources()
        .iter()
        .filter(|(path, _)| path.starts_with("content") && !path.contains("scenario"))
    {
        let types = code.split("\n#[serde(").skip(1).filter(|rest| {
            rest.lines().next().unwrap().contains("deny_unknown_fields")
                || rest.starts_with("bound")
        });
        for body in types.map(|rest| rest.split_once("{\n").unwrap().1.split_once("\n}").unwrap().0)
        {
            let mut is_renamed = false;
            for line in body.lines().map(str::trim) {
                if line.starts_with("#[") {
                    names.extend(line.split('"').skip(1).step_by(2).map(str::to_owned));
                    is_renamed = line.contains("rename");
                } else if !std::mem::take(&mut is_renamed) {
                    names.insert(
                        line.trim_start_matches("pub(super) ")
                            .split([':', '(', ','])
                            .next()
                            .unwrap()
                            .to_owned(),
                    );
                }
            }
        }
    }
    names
}

#[test]
fn the_reference_has_all_that_the_readers_take_and_no_more() {
    let (page, read) = (reference(), names_in_the_readers());
    assert!(read.len() > 150, "{}", read.len());
    for name in read.iter().filter(|name| *name != "format") {
        assert!(page.contains(&format!("{name}`")), "`{name}` is read, but not in the schema");
    }
    let forms = page
        .split("# Files of numbers")
        .next()
        .unwrap()
        .lines()
        .filter_map(|line| line.strip_prefix("| ")?.split(" | ").next());
    for name in forms.flat_map(|cell| cell.split('`').skip(1).step_by(2)) {
        assert!(read.contains(name), "`{name}` is in the schema, but is not read");
    }
}
