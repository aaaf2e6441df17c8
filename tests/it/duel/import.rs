//! `import cards`.

use std::{fs, path::Path};

use circenses::content::{
    Content,
    duel::{Card, EffectKind, Kind, Lifetime, Pick, Rarity, Team, import::Import},
};
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus, seq::IndexedRandom};
use serde_json::{Value, json};

use super::CONTENT;
use crate::{
    cli::{circenses, json_of, stderr_of},
    support::*,
};

const FILE: &str = "cards/imported/mine.ron";

/// An export in which everything has a meaning here.
fn export() -> Value {
    json!({
        "tags": [{"id": 7, "name": "#MARIN", "passive_effect": "healthModifier:self:+2:Air du large"}],
        "alterations": [{
            "id": 5, "name": "Mal de mer", "type": "debuff", "duration": "2", "stackable": 0,
            "uniqueEffect": true, "effect": {"type": "damage_over_time", "value": 3},
        }],
        "spells": [{"id": 9, "name": "Jab", "cost": 1, "effects": [{"type": "damage", "value": 4}]}],
        "cards": [
            {
                "id": 1, "name": "Passeur d'Ostie", "description": null, "type": "personnage",
                "rarity": "banger", "properties": "{\"health\": \"35\"}", "summon_cost": 12,
                "summonCost": 12, "passive_effect": "damageModifier:self:+10%:Chez lui:IF(activeLieu,equal,Bar)",
                "is_wip": false, "isCrap": "f", "tags": [{"id": 2, "name": "NUIT"}, 7, "night"],
                "spells": [9, {
                    "id": 10, "name": "Coup de rame", "cost": 3, "rangeMin": 0, "range_max": "2",
                    "effects": [
                        {"type": "damage", "value": 8, "targetType": "opponent", "chance": 100},
                        {"type": "apply_alteration", "value": 0, "alteration": 5, "targetType": "opponent", "chance": 40, "duration": 2},
                        {"type": "multiply_damage", "value": 1.5, "tagTarget": "FRAGILE"},
                        {"type": "heal", "value": "10%", "targetType": "self"},
                        {"type": "add_tag", "tagTarget": "TREMPÉ", "targetType": "all"},
                        {"type": "disable_attack", "duration": 2, "targetType": "tagged", "tagTarget": "JOUR"},
                        {"type": "draw", "value": 1, "targetType": "self"},
                        {"type": "resource", "value": -2, "targetType": "opponent"},
                    ],
                }],
            },
            {
                "id": 2, "name": "Marée", "type": "evenement", "rarity": "cheate", "summonCost": 4,
                "eventDuration": "temporaire", "properties": {"duration": 3},
                "image": "https://example.invalid/marée.jpg", "passiveEffect": "healthModifier:all:-1:Sel",
            },
            {"id": 3, "name": "Bar", "type": "lieu", "rarity": "gros_bodycount", "summon_cost": 0},
        ],
    })
}

fn try_import(bytes: &[u8]) -> Result<(Import, Content), String> {
    let import =
        Import::of("mine.json", bytes, &CONTENT, FILE).map_err(|faults| faults[0].to_string())?;
    let content = Content::load(files(&[(FILE, &import.ron)])).expect(&import.ron);
    Ok((import, content))
}

fn import(json: &Value) -> (Import, Content) {
    try_import(json.to_string().as_bytes()).unwrap()
}

fn card<'a>(content: &'a Content, id: &str) -> &'a Card {
    &content.cards[content.cards.card(id).unwrap()]
}

#[test]
fn everything_with_a_meaning_is_imported_ready_to_play() {
    let (import, content) = import(&export());
    let cards: Vec<_> = import.cards.iter().map(|card| (&*card.id, card.unfinished)).collect();
    assert_eq!(
        cards,
        [("passeur_dostie", false), ("marée", false), ("bar_3", false)],
        "{}",
        import.ron
    );
    assert!(matches!(&import.notes[..], [only] if only.id == "marée" && !only.note.flags));

    let (set, ferryman) = (&content.cards, card(&content, "passeur_dostie"));
    assert_eq!(
        (ferryman.rarity, ferryman.health, ferryman.summon_cost),
        (Rarity::Epic, 35, Some(12))
    );
    assert_eq!(ferryman.tags, ["NIGHT", "MARIN"].map(|name| set.tag(name).unwrap()));
    assert_eq!(set[ferryman.tags[1]].passives.len(), 1);
    let [jab, oar] = [0, 1].map(|number| &set[ferryman.spells[number]]);
    assert_eq!(
        (&*jab.id, &oar.range, oar.aim.pick),
        ("jab_9", &(0..=2), Pick::Random(Team::Rivals))
    );
    assert!(matches!(oar.effects[1].deed, EffectKind::Apply(id) if set[id].is_unique));
    for ron in [
        "( // id 10",
        "IF(activeLieu,equal,bar_3)",
        "DamageOverTime(3),",
        "Damage(8),",
        r#"(do: Apply("Mal de mer"), chance: 40),"#,
        r#"(do: MultiplyDamage(1.5), if: "hasTag,equal,FRAGILE"),"#,
        r#"(do: Heal("10%"), target: Self),"#,
        r#"(do: AddTag("TREMPÉ"), target: All(Both)),"#,
        r#"(do: DisableAttack(2), target: All(Both), tag: "DAY"),"#,
        "Draw(1),",
        "Drain(Motivation, 2),",
        r#"image: "https://example.invalid/marée.jpg","#,
    ] {
        assert!(import.ron.contains(ron), "no {ron} in {}", import.ron);
    }
    let tide = card(&content, "marée");
    assert_eq!(
        (tide.lifetime, tide.motivation_cost, tide.summon_cost),
        (Lifetime::Turns(3), 4, None)
    );
}

#[test]
fn what_has_no_meaning_is_kept_listed_and_flags_its_card() {
    let spell = |effect: Value| json!([{"name": "Sort", "effects": [{"type": "draw", "value": 1}, effect]}]);
    for (key, value, kept) in [
        ("passive_effect", json!("Chante faux"), "Chante faux"),
        ("passive_effect", json!("damageModifier:tagged(NOBODY):+1:x"), "tagged(NOBODY)"),
        ("properties", json!({"health": 9, "speed": 4}), "properties.speed: 4"),
        ("properties", json!({"health": -5}), "properties.health: -5"),
        ("properties", json!(null), "80 stands in"),
        ("rarity", json!("mythique"), "mythique"),
        ("type", json!("piège"), "piège"),
        ("name", json!("Long ".repeat(20)), "Long Long"),
        ("image", json!("../../uploads/a.png"), "../../uploads/a.png"),
        ("eventDuration", json!("permanente"), "permanente"),
        ("summon_cost", json!(1.5), "summon_cost: 1.5"),
        ("tags", json!([404]), "404"),
        ("tags", json!([{"name": "ROI", "passive_effect": "Règne"}]), "Règne"),
        (
            "tags",
            json!([{"name": "NUIT", "passive_effect": "healthModifier:self:+9:Dort"}]),
            "+9:Dort",
        ),
        ("spells", spell(json!({"type": "special", "value": 3})), r#""type":"special""#),
        ("spells", spell(json!({"type": "damage", "value": 3, "duration": 2})), "duration: 2"),
        ("spells", spell(json!({"type": "damage", "value": 3, "chance": 250})), r#""chance":250"#),
        ("spells", spell(json!({"type": "apply_alteration", "alteration": "gel"})), "gel"),
        ("spells", json!([{"name": "Vide", "effects": [{"type": "draw", "value": 99}]}]), "Vide"),
        (
            "spells",
            json!(["jab", "jab", "jab", "jab", "jab", "jab", "jab", "jab", "ninth"]),
            "ninth",
        ),
    ] {
        let mut given = json!({"name": "Barde", "type": "personnage", "rarity": "banger", "properties": {"health": 9}});
        given[key] = value;
        let (import, content) = import(&given);
        let bard = card(&content, &import.cards[0].id);
        assert!(bard.is_work_in_progress && import.cards[0].unfinished, "{given}");
        assert!(bard.kind == Kind::Character && !bard.notes.is_empty(), "{given}");
        assert!(
            import.notes.iter().any(|listed| listed.note.to_string().contains(kept)),
            "{:?}",
            import.notes
        );
        assert!(import.ron.replace('\\', "").contains(kept), "{}", import.ron);
    }
}

#[test]
fn text_stays_inside_its_string_or_comment_and_ids_never_clash() {
    let odd = "\"),\n]) /* \\ \r\0 \u{2028} r#\" ../../x";
    let tag = json!({"id": odd, "name": odd, odd: odd});
    let one = json!({"id": odd, "name": odd, "description": odd, "type": "objet", "rarity": "banger", "tags": [tag], odd: odd});
    let (import, content) = import(&json!({"cards": [one, one, one, {"name": "🎲"}, 5], odd: odd}));
    let ids: Vec<_> = import.cards.iter().map(|card| &*card.id).collect();
    assert_eq!(ids.len(), 4);
    assert!(ids.iter().all(|id| id.chars().all(|sign| sign.is_alphanumeric() || sign == '_')));
    assert_eq!(card(&content, ids[2]).description, odd);
    assert_eq!(Import::path_for("../Mes cartes (2)"), "cards/imported/mes_cartes_2.ron");
    assert_eq!(Import::path_for(".."), "cards/imported/cards.ron");
}

#[test]
fn json_is_read_as_people_save_it_and_bad_json_is_placed() {
    let text = serde_json::to_string_pretty(&export()).unwrap();
    let windows = format!("\u{FEFF}{}", text.replace('\n', "\r\n"));
    let utf16: Vec<u8> = windows.encode_utf16().flat_map(u16::to_le_bytes).collect();
    let expected = import(&export()).0.ron;
    for bytes in [windows.as_bytes(), &utf16] {
        assert_eq!(try_import(bytes).unwrap().0.ron, expected);
    }
    let many = format!("[{}{{\"id\":0}}]", "{\"id\":0},".repeat(10_000));
    for (bytes, fault) in [
        ("[\n{\"é\": 1,}]".as_bytes(), "mine.json:2:9: bad JSON: trailing comma"),
        (b"", "mine.json:1:1: bad JSON: EOF"),
        (b"[\"caf\xE9\"]", "mine.json:1:6: this text is not UTF-8"),
        (&[b'['; 100_000], "recursion limit"),
        (b"[]", "found no card"),
        (b"{\"data\": 1}", "expected a list of cards"),
        (many.as_bytes(), "found 10001 cards"),
    ] {
        let found = try_import(bytes).err().unwrap();
        assert!(found.contains(fault), "{found}");
    }
}

#[test]
fn more_faults_than_a_file_lists_all_become_notes() {
    let card =
        json!({"id": 1, "name": "Même", "type": "objet", "rarity": "banger", "image": "lost.png"});
    let (import, _) = import(&json!(vec![card; 300]));
    assert_eq!((import.notes.len(), &*import.cards[299].id), (300, "même_1_299"));
}

fn run(data: &Path, json: &Value, options: &str, exit_code: i32) -> Value {
    save(data, "inbox/Mine.json", json.to_string());
    json_of(circenses(data, &format!("import cards inbox/Mine.json {options}")), exit_code)
}

#[test]
fn an_import_never_overwrites_in_silence() {
    let folder = data_folder(&[("bad.json", "[{]")]);
    let data = folder.path();
    assert!(
        stderr_of(circenses(data, "import cards bad.json"), 1).contains("bad.json:1:3: bad JSON")
    );
    assert!(!data.join("cards").exists());

    let mut json = export();
    assert_eq!(run(data, &json, "", 0)["written"], true);
    let first = fs::read_to_string(data.join(FILE)).unwrap();
    save(
        data,
        "cards/decks/port.ron",
        r#"(format: 1, name: "Port", cards: {"passeur_dostie": 2})"#,
    );
    assert_eq!(run(data, &json, "", 0)["written"], false);

    json["cards"][0]["rarity"] = json!("interessant");
    assert!(
        run(data, &json, "", 1)["errors"][0]["message"].as_str().unwrap().contains("--replace")
    );
    assert_eq!(fs::read_to_string(data.join(FILE)).unwrap(), first);
    let report = run(data, &json, "--replace", 0);
    assert_eq!(
        report["cards"][0],
        json!({"id": "passeur_dostie", "source_id": "1", "unfinished": false})
    );
    assert_eq!(fs::read_to_string(report["backup"].as_str().unwrap()).unwrap(), first);

    json["cards"][0]["name"] = json!("No longer in the deck");
    assert_eq!(run(data, &json, "--replace", 1)["errors"][1]["file"], "cards/decks/port.ron");
    let checked = json_of(circenses(data, "check"), 0);
    assert_eq!((&checked["errors"], &checked["warnings"]), (&json!([]), &json!([])));
}

#[test]
fn an_unfinished_action_with_no_spell_can_be_played_and_put_into_words() {
    let deck = r#"(format: 1, name: "Idle", cards: {"geste": 2, "bruit": 2})"#;
    let folder = data_folder(&[("flagged.json", r#"{"allow_flagged": true}"#)]);
    let data = folder.path();
    let json = json!([{"name": "Geste", "type": "action"}, {"name": "Bruit", "type": "evenement"}]);
    run(data, &json, "", 0);
    save(data, "cards/decks/idle.ron", deck);
    let line =
        "simulate cards --decks idle,idle --bots random,normal --config flagged.json --matches 10";
    assert_eq!(json_of(circenses(data, line), 0)["matches"].as_array().unwrap().len(), 10);
    let (_, content) = import(&json);
    assert!(content.wording().card_text(content.cards.card("geste").unwrap()).is_empty());
}

/// Replaces one value somewhere in `json`.
fn mutate(json: &mut Value, with: Value, dice: &mut Xoshiro256PlusPlus) {
    let mut inner: Vec<&mut Value> = match json {
        Value::Array(items) => items.iter_mut().collect(),
        Value::Object(fields) => fields.values_mut().collect(),
        _ => Vec::new(),
    };
    if inner.is_empty() || dice.random_ratio(1, 12) {
        *json = with;
    } else {
        mutate(inner.swap_remove(dice.random_range(..inner.len())), with, dice);
    }
}

#[test]
fn mutated_json_is_refused_or_gives_content_that_loads_with_every_card() {
    let values = json!([
        null, true, 0, -1, 0.5, 99, 1e30, "", "X", "50%", "\"\n", "\u{FFFD}", "#", "action", "objet",
        "lieu", "evenement", "instantanee", "self", "manual", "tagged", "poison", "heal", "[1", "[[]]",
        "synergyEffect:self:+1:x", "applyAlteration:all:0:?", [7, 7, {}], {"id": 5}, {"name": "y".repeat(70)},
    ]);
    let mut dice = Xoshiro256PlusPlus::seed_from_u64(1);
    for _ in 0..60 {
        let mut json = export();
        for _ in 0..12 {
            let with = values.as_array().unwrap().choose(&mut dice).unwrap().clone();
            let list = *["tags", "alterations", "spells", "cards", "cards", "cards"]
                .choose(&mut dice)
                .unwrap();
            mutate(&mut json[list], with, &mut dice);
        }
        let is_card = |card: &&Value| card.get("rarity").is_some();
        let given = json["cards"].as_array().into_iter().flatten().filter(is_card).count();
        match try_import(json.to_string().as_bytes()) {
            Ok((import, _)) => assert!(import.cards.len() >= given, "{json}\n{}", import.ron),
            Err(fault) => assert!(given == 0 && !fault.contains("would break"), "{json}\n{fault}"),
        }
        let mut bytes = json.to_string().into_bytes();
        let at = dice.random_range(..bytes.len());
        bytes[at] = dice.random();
        try_import(&bytes).ok();
    }
}
