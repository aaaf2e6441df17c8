//! Reading content: the shipped numbers, files as people save them, and every kind of mistake.

use std::{collections::HashSet, sync::Arc};

use circenses::{
    bots::BotLevel,
    content::{Content, DataFolder, Fault, Files, Fit, Item, Library, Talent, Tile},
    seats::TeamId,
    sim::kitchen::Rules,
    view::palette,
};

use crate::support::*;

fn checksum(files: Files) -> u64 {
    let content = Arc::new(Content::load(files).unwrap());
    let rules = Rules::new(content.clone(), content.maps["forum"].clone());
    let mut kitchen_match = all_bots(setup(&rules, 20, 3), BotLevel::Normal);
    play_out(&mut kitchen_match);
    kitchen_match.checksum()
}

fn faults(path: &str, text: &str) -> Vec<Fault> {
    Content::load(files(&[(path, text)])).err().expect("the content was accepted")
}

/// Replaces `from` by `to`, and expects a fault on that line whose message holds `cause`.
#[track_caller]
pub fn refuses(path: &str, from: &str, to: &str, cause: &str) {
    let text = built_in(path);
    let line = text[..text.find(from).unwrap()].matches('\n').count() + 1;
    let faults = faults(path, &replaced(&text, from, to));
    let is_it =
        |fault: &Fault| fault.file == path && fault.line == line && fault.message.contains(cause);
    assert!(faults.iter().any(is_it), "expected `{cause}` on line {line}, found {faults:#?}");
}

#[test]
fn the_recipes_are_the_contests() {
    let table = "
        flour 10: wheat | noodles 10: flour | bread 10: egg flour | ketchup 10: tomato
        cooked_rice 10: rice | cream 10: milk
        tomato_and_egg 10 50 60: tomato egg | tomato_egg_noodles 15 100 120: noodles tomato_and_egg
        beef_noodles 20 80 90: beef noodles | pork_on_rice 20 90 90: cooked_rice pork cabbage
        braised_chicken_rice 20 100 90: cooked_rice chicken potato | barbecue 20 55 90: pork lettuce
        fries 15 60 90: potato ketchup | plum_juice 10 50 90: dark_plum hawthorn
        hamburger 20 110 135: beef lettuce bread | strawberry_sundae 10 60 90: strawberry cream
        popcorn_chicken 15 60 90: chicken ketchup | wood_ear_and_egg 15 50 90: egg wood_ear
        cake 30 160 160: egg strawberry flour cream | candied_haws 10 20 60: hawthorn
        fruit_salad 20 100 120: tomato apple banana strawberry";
    let expected: Vec<_> = table.trim().split(['|', '\n']).map(str::trim).collect();

    let book = Content::built_in().cookbook;
    let rows = book.ids().filter(|&id| !book.needs_board(id)).filter_map(|id| {
        let food = book.food(id);
        let seconds = food.recipe.as_ref()?.cook_time / 60;
        let terms = food.dish.map(|dish| format!(" {} {}", dish.score, dish.order_time / 60));
        let parts: Vec<_> = book.parts(id).iter().map(|&part| &*book.food(part).name).collect();
        Some(format!("{} {seconds}{}: {}", food.name, terms.unwrap_or_default(), parts.join(" ")))
    });
    assert_eq!(rows.collect::<Vec<_>>(), expected);
    let contests = Content::built_in().maps["classic"]
        .pools
        .values()
        .flat_map(|pool| pool.to_vec())
        .collect::<std::collections::BTreeSet<_>>();
    assert_eq!(contests.len(), 18);
}

#[test]
fn classic_has_the_contests_size_and_pace() {
    let map = &Content::built_in().maps["classic"];
    let count = |tile| map.layout.stations(tile).len();
    assert_eq!(map.layout.size().to_array(), [50, 50]);
    assert_eq!(
        [count(Tile::FoodPoint), count(Tile::Stove), count(Tile::ServingPoint)],
        [36, 12, 4]
    );
    assert_eq!(
        [map.pace.match_length, map.pace.order_every, map.pace.restock_after],
        [36_000, 480, 600]
    );
    assert_eq!(map.dishes().count(), 16);
}

#[test]
fn party_maps_have_house_rules_and_no_sight_limits_or_telescopes() {
    let content = Content::built_in();
    assert!(content.lobby_maps().count() >= 6);
    for map in content.lobby_maps() {
        let id = &map.id;
        let is_classic = id == "classic";
        let has_telescopes = map.item_weights.of(Item::Telescope) > 0;
        assert_eq!([!map.is_party, map.limits_sight, has_telescopes], [is_classic; 3], "{id}");
        assert!(map.layout.stations(Tile::ServingPoint).len() >= 2, "{id}");
    }
}

#[test]
fn a_map_may_set_one_house_rule_and_keep_the_rest() {
    let map = edited(FORUM, "party: true,", "party: true, house_rules: (most_orders: 2),");
    let house = rules("forum", &[(FORUM, &map)]).house();
    assert_eq!((house.most_orders, house.stove_hold), (2, 600));
}

#[test]
fn all_shipped_content_has_its_own_drawing_and_name() {
    let content = Content::built_in();
    for name in content.cookbook.ids().map(|id| &content.cookbook.food(id).name) {
        assert!(content.sprites.contains(&format!("food/{name}")), "{name}");
        assert!(content.text.contains(&format!("food-{name}")), "{name}");
    }
    let items = Item::ALL.map(|item| ("item", item.name()));
    for (kind, name) in items.into_iter().chain(Talent::ALL.map(|talent| ("talent", talent.name())))
    {
        assert!(content.sprites.contains(&format!("{kind}/{name}")), "{name}");
        assert!(content.text.contains(&format!("{kind}-{name}-help")), "{name}");
    }
    for id in content.maps.keys() {
        assert!(content.text.contains(&format!("map-{id}-blurb")), "{id}");
    }
}

#[test]
fn teams_are_told_apart_by_shape_as_well_as_colour() {
    let sprites = Content::built_in().sprites;
    let outline = |name| {
        sprites
            .get(name)
            .draw([24, 24].into(), Fit::Contain, &[])
            .pixels()
            .iter()
            .map(|pixel| pixel.alpha() > 127)
            .collect()
    };
    let styles = TeamId::all().map(palette::team);
    let shapes: [HashSet<Vec<bool>>; 2] = [
        styles.clone().map(|style| outline(style.emblem)).collect(),
        styles.map(|style| outline(style.mark)).collect(),
    ];
    assert_eq!(shapes.map(|shapes| shapes.len()), [4, 4]);
}

#[test]
fn a_food_with_no_drawing_or_translation_gets_a_placeholder_and_its_own_name() {
    let content = Content::built_in();
    let draw = |name| content.sprites.get(name).draw([16, 16].into(), Fit::Contain, &[]);
    assert_eq!(draw("food/../../secret"), draw("icon/placeholder"));
    assert_ne!(draw("food/egg"), draw("icon/placeholder"));
    assert_eq!(content.text.title("food", "éclair_au_café"), "Éclair au café");
}

#[test]
fn files_as_people_save_them_play_the_same() {
    type Habit = fn(&str, &str) -> Vec<u8>;
    fn comment(path: &str) -> &'static str {
        match path.rsplit('.').next() {
            Some("ron") => "// Crème brûlée, 香锅\n",
            Some("ftl") => "# Crème brûlée, 香锅\n",
            _ => "<!-- Crème brûlée, 香锅 -->\n",
        }
    }
    let habits: [(&str, Habit); 8] = [
        ("CRLF", |_, text| text.replace('\n', "\r\n").into()),
        ("CR", |_, text| text.replace('\n', "\r").into()),
        ("a byte-order mark", |_, text| format!("\u{feff}{text}").into()),
        ("trailing spaces", |_, text| text.replace('\n', "   \n").into()),
        ("no last newline", |_, text| text.trim_end().into()),
        ("non-ASCII comments", |path, text| format!("{0}{text}{0}", comment(path)).into()),
        ("Windows-1252 comments", |path, text| {
            [&encoding_rs::WINDOWS_1252.encode(comment(path)).0, text.as_bytes()].concat()
        }),
        ("UTF-16", |_, text| {
            format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect()
        }),
    ];
    let clean = checksum(Files::built_in());
    for (name, habit) in habits {
        let mut files = Files::default();
        for (path, bytes) in Files::built_in().iter() {
            files.insert(path, habit(path, str::from_utf8(bytes).unwrap()));
        }
        assert_eq!(Content::load(files.clone()).unwrap().text.get("title-quit"), "Quit", "{name}");
        assert_eq!(checksum(files), clean, "{name}");
    }
    assert_ne!(checksum(files(&[(TUNING, &edited(TUNING, "speed: 5,", "speed: 5.01,"))])), clean);
}

#[test]
fn mistakes_in_the_tuning_are_named() {
    refuses(TUNING, "gap_ease", "gap_eaze", "unknown field `gap_eaze`; did you mean `gap_ease`?");
    refuses(TUNING, "speed: 5", "speed: 0", "expected 0.1 to 30 cells a second, found 0");
    refuses(TUNING, "speed: 5", "speed: NaN", "found NaN");
    refuses(TUNING, "speed: 5", r#"speed: "5""#, "expected a number");
    refuses(TUNING, "speed: 5", "speed: 5, speed: 6", "`speed` is given twice");
    refuses(TUNING, "0.45", "0,45", "decimals take a point");
    refuses(
        TUNING,
        "order_every_seconds: 8",
        "order_every_seconds: 0",
        "expected 1 to 7200 seconds",
    );
    refuses(
        TUNING,
        "match_seconds: 600",
        "match_seconds: 7201",
        "expected 1 to 7200 seconds, found 7201",
    );
    refuses(TUNING, "opening_orders: 1", "opening_orders: 1.5", "whole number");
    refuses(TUNING, r#""forum""#, r#""forun""#, "did you mean `forum`?");
    refuses(TUNING, "format: 1,", "format: 2, novelty: 3,", "newer version");
    refuses("assets/items.ron", "glue_reach", "glue_raech", "did you mean `glue_reach`?");
    refuses(
        "assets/arena.ron",
        "countdown_seconds: 6",
        "countdown_seconds: 2000",
        "the limit is under 7200",
    );
    refuses("assets/bots.ron", "stoves: 2", "stoves: 0", "expected 1 to 12");
    refuses("assets/talents.ron", "runner_speed: 3", "runner_speed: -3", "expected 0 to 30");
    refuses("assets/talents.ron", "hot_pot_kinds: 8", "hot_pot_kinds: 2", "expected 3 to 16");
}

#[test]
fn mistakes_in_the_recipes_are_named() {
    refuses(RECIPES, r#"["wheat"]"#, r#"["weat"]"#, "unknown food `weat`; did you mean `wheat`?");
    refuses(RECIPES, r#"["wheat"]"#, "[wheat]", "double quotes");
    refuses(RECIPES, r#"["wheat"]"#, "[]", "1 to 8 parts; found 0");
    refuses(RECIPES, r#"["wheat"]"#, r#"["wheat", "wheat"]"#, "listed twice");
    refuses(RECIPES, r#"["wheat"]"#, r#"["noodles"]"#, "cycle: flour needs noodles needs flour");
    refuses(RECIPES, r#"["milk"]"#, r#"["rice"]"#, "`cooked_rice` has the same parts");
    refuses(RECIPES, r#"id: "cream""#, r#"id: "flour""#, "already a food called `flour`");
    refuses(RECIPES, "most_kinds: 5", "most_kinds: 2", "expected 3 to 16");
    refuses(RECIPES, "score: 50", "score: 1000001", "1 to 1000000");
}

#[test]
fn a_chain_may_be_16_steps_deep_and_no_deeper() {
    let with_chain = |depth: usize| {
        let step = |n| format!(r#"(id: "s{n}", from: ["s{}"], cook_seconds: 1),"#, n - 1);
        let steps: String = (1..=depth).rev().map(step).collect();
        let text = edited(RECIPES, "intermediates: [", &format!("intermediates: [{steps}"));
        replaced(&text, "ingredients: [", r#"ingredients: ["s0","#)
    };
    assert!(Content::load(files(&[(RECIPES, &with_chain(16))])).is_ok());
    assert!(faults(RECIPES, &with_chain(17))[0].message.contains("the limit is 16"));
    assert!(
        faults(RECIPES, &with_chain(2000))[0]
            .message
            .contains("found 2031 recipes; the limit is 2000")
    );
}

#[test]
fn mistakes_in_a_map_are_named() {
    refuses(
        FORUM,
        "#########@#########",
        "#########@########",
        "this row has 18 cells, but most have 19",
    );
    refuses(FORUM, "#pTB.", "#pTBé", "`é` is not in the legend");
    refuses(FORUM, "#########@#########", "S########@#########", "no chef can reach this stove");
    refuses(FORUM, "1.1.....2", "111111111", "team 1 has 9 starts; the limit is 8");
    refuses(FORUM, "3.3.", "....", "team 3 needs a `Start(3)` cell; found 0");
    refuses(FORUM, r#""mine""#, r#""mines""#, "unknown item `mines`; did you mean `mine`?");
    refuses("maps/banquet.ron", r#""condiment": 12"#, r#""condiment": -1"#, "expected 0 to");
    refuses(FORUM, r#""S": Stove"#, r#""S": Stowe"#, "did you mean `Stove`?");
    refuses(FORUM, r#""B": Bin"#, r#""B": Bin, "B": Table"#, "in the legend twice");
    refuses(FORUM, r#""fries""#, r#""ketchup""#, "`ketchup` is no dish");
    refuses(FORUM, r#""fries""#, r#""cake""#, "the menu has `cake`, but no food point gives");
    refuses(FORUM, r#"["pork"]"#, r#"["bread"]"#, "`bread` is no raw ingredient");
    refuses(FORUM, "restock_seconds: 2", "restock_seconds: 0", "expected 0.1 to");
}

#[test]
fn a_fault_points_at_its_column_in_characters() {
    let fault = &faults(FORUM, &edited(FORUM, "        \"#pTB.", "/* 香锅 */\"#pTBX"))[0];
    assert_eq!(fault.column, 14);
}

#[test]
fn mistakes_in_drawings_text_and_file_names_are_named() {
    refuses("assets/sprites/food/egg.svg", "</g>", "</p>", "bad SVG");
    refuses("assets/text/en.ftl", "back = Back", "back Back", "Expected a token");
    assert!(
        faults("assets/recipe.ron", "()")[0].message.contains("did you mean `assets/recipes.ron`?")
    );
    assert_eq!(faults(FORUM, " \n")[0].message, "the file is empty");
}

#[test]
fn nesting_past_the_limit_is_refused() {
    let nested = |open: &str, close: &str| open.repeat(100_000) + &close.repeat(100_000);
    let svg = format!(r#"<svg xmlns="http://www.w3.org/2000/svg">{}</svg>"#, nested("<g>", "</g>"));
    let ron = edited(TUNING, "speed: 5", &format!("speed: {}", nested("[", "]")));
    for (path, text) in [
        ("assets/sprites/deep.svg", svg),
        (TUNING, ron),
        ("assets/text/en.ftl", format!("back = {}", nested("{", "}"))),
        ("assets/text/en.ftl", format!("back = {{{}}}", nested("F(\")\", ", ")"))),
    ] {
        assert_eq!(faults(path, &text)[0].message, "nested too deeply; the limit is 64");
    }
}

#[test]
fn a_folder_skips_editors_scratch_files_and_refuses_a_huge_one() {
    let forum = built_in(FORUM);
    let data = data_folder(&[
        ("maps/Café 广场.RON", &forum),
        ("maps/.#forum.ron", "lock"),
        ("maps/forum.ron~", "backup"),
        ("maps/notes.txt", "notes"),
        ("maps/huge.ron", &" ".repeat(8 * 1024 * 1024 + 1)),
    ]);
    let library = Library::open(&DataFolder::locate(Some(data.path().into())).unwrap());
    assert!(library.content.maps.contains_key("Café 广场"));
    let faults: Vec<_> = library.faults.iter().map(Fault::to_string).collect();
    assert_eq!(
        faults,
        ["maps/huge.ron:1:1: the file has 8388609 bytes; the limit is 8388608 (8 MiB)"]
    );
}

/// The fenced RON in a page of the manual.
pub fn examples(page: &str) -> Vec<&str> {
    page.split("```ron\n").skip(1).filter_map(|rest| rest.split("```").next()).collect()
}

#[test]
fn the_manuals_examples_work() {
    let [dish, map] = examples(include_str!("../../docs/content.md"))[..] else {
        panic!("the examples have changed")
    };
    let recipes = edited(RECIPES, "dishes: [", &format!("dishes: [{dish}"));
    let rules = rules("mine", &[(RECIPES, &recipes), ("maps/mine.ron", map)]);
    assert!(rules.content.cookbook.find("omelette").is_some());

    let scenarios = examples(include_str!("../../docs/scenarios.md"));
    assert_eq!(scenarios.len(), 3);
    for scenario in scenarios {
        assert_eq!(circenses::scenario::run("manual.ron", scenario.as_bytes(), &rules.content), []);
    }
}

#[test]
fn a_map_and_cards_of_the_first_format_open_whole() {
    let overlay = [
        ("maps/old.ron", include_str!("../data/map-format-1.ron")),
        ("cards/old.ron", include_str!("../data/cards-format-1.ron")),
    ];
    let content = Content::load(files(&overlay)).unwrap();
    let (map, card) =
        (&content.maps["old"], &content.cards[content.cards.card("plumber").unwrap()]);
    assert_eq!(
        (map.layout.size().to_array(), map.menu.len(), map.pace.opening_orders),
        ([21, 11], 4, 4)
    );
    assert_eq!(
        (
            card.health,
            card.spells.len(),
            card.passives.len(),
            card.triggers.len(),
            card.is_flagged()
        ),
        (40, 2, 1, 1, true)
    );
}

#[test]
fn the_table_of_tiles_has_each_once_and_in_order() {
    use circenses::content::Tile;
    for (index, tile) in Tile::all().enumerate() {
        assert_eq!((tile.kind(), Tile::of_sign(tile.sign())), (tile, Some(tile)));
        assert!(Tile::all().take(index).all(|earlier| earlier < tile));
        assert!(Content::built_in().sprites.contains(tile.art()), "{tile:?}");
    }
}
