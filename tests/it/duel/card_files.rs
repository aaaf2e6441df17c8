//! Reading `cards/`, and what ships in it.

use std::collections::HashSet;

use circenses::content::{
    Content, Fault, Fit, Keyword,
    duel::{
        EffectKind, Kind, Lifetime, Moment, Rarity,
        rule::{EffectWord, Subject, TargetWord},
    },
};
use resvg::tiny_skia::Pixmap;

use super::{CONTENT, set};
use crate::{content::examples, support::*};

const MINE: &str = "cards/mine.ron";

fn load(cards: &str) -> Result<Content, Vec<Fault>> {
    Content::load(files(&[(MINE, &format!("(format: 1, cards: [\n{cards}\n])"))]))
}

#[test]
fn the_set_has_every_type_rarity_and_word_of_the_language() {
    let cards: Vec<_> = set().cards().map(|(_, card)| card).collect();
    assert!(
        cards.len() >= 60
            && set().tags().len() >= 10
            && set().alterations().len() >= 8
            && set().decks.len() >= 4
    );
    assert!(cards.iter().filter(|card| card.kind == Kind::Place).count() >= 8);
    assert_eq!(
        (cards.iter().filter(|card| card.kind != Kind::Relic))
            .map(|card| (card.kind, card.rarity))
            .collect::<HashSet<_>>()
            .len(),
        (Kind::ALL.len() - 1) * Rarity::ALL.len()
    );

    let passives = cards
        .iter()
        .flat_map(|card| &card.passives)
        .chain(set().tags().flat_map(|(_, tag)| &tag.passives));
    let rules: Vec<_> = passives.map(|passive| &passive.written).collect();
    assert_eq!(
        rules.iter().map(|rule| rule.head).collect::<HashSet<_>>().len(),
        EffectWord::ALL.len()
    );
    assert_eq!(
        rules.iter().map(|rule| rule.target.word()).collect::<HashSet<_>>().len(),
        TargetWord::ALL.len()
    );
    assert_eq!(
        rules
            .iter()
            .filter_map(|rule| Some(rule.condition.as_ref()?.subject))
            .collect::<HashSet<_>>()
            .len(),
        Subject::ALL.len()
    );
    assert_eq!(
        cards
            .iter()
            .flat_map(|card| &card.triggers)
            .map(|trigger| trigger.moment)
            .collect::<HashSet<_>>()
            .len(),
        Moment::ALL.len()
    );
    let deeds: HashSet<_> = set()
        .spells()
        .iter()
        .flat_map(|spell| &spell.effects)
        .map(|effect| std::mem::discriminant::<EffectKind>(&effect.deed))
        .collect();
    assert_eq!(deeds.len(), 11);
}

#[test]
fn every_card_has_its_own_picture_and_whole_words() {
    let (wording, mut pictures) = (CONTENT.wording(), HashSet::new());
    for (id, card) in set().cards() {
        assert!(!card.art.contains("default") && pictures.insert(&card.art), "{}", card.id);
        let spells = card.spells.iter().flat_map(|&spell| {
            [wording.spell_text(spell)].into_iter().chain(wording.spell_limits(spell))
        });
        let glosses = wording.card_glosses(id, &[]).into_iter().map(|gloss| gloss.text);
        let text =
            wording.paragraph(wording.card_text(id).into_iter().chain(spells).chain(glosses));
        assert!(!text.is_empty() && !card.description.is_empty(), "{}", card.id);
        // A missing message shows as its id, and a missing variable in braces.
        assert!(!text.contains(['-', '{', '_']), "{}: {text}", card.id);
    }
    assert!(set().alterations().iter().all(|alteration| !alteration.art.contains("default")));
}

#[test]
fn no_card_is_named_in_the_source() {
    let mut sources = crate::layers::sources();
    // A character may be somebody who is on a card too, and a stop of the Cursus a place.
    sources.retain(|(path, _)| {
        !["people.rs", "content/cursus/mod.rs", "sim/cursus/offers.rs"].contains(&&**path)
    });
    for (_, card) in set().cards() {
        let quoted = format!("\"{}\"", card.id);
        assert_eq!(
            sources.iter().find(|(_, code)| code.contains(&quoted)).map(|(path, _)| path),
            None,
            "{quoted}"
        );
    }
}

#[test]
fn the_original_spellings_are_read() {
    let content = load(
        r##"(id: "Nuée", type: "évènement", rarity: "cheaté", eventDuration: "temporaire", turns: 2, is_wip: true,
            image: "https://example.org/a.png", passive_effect: "healthModifier:tagged(#night):+5%:Repos"),
           (id: "猫", type: personnage, rarity: gros_bodycount, properties: (pv: 7), is_crap: true, tags: ["#beast"])"##,
    );
    let set = content.unwrap().cards;
    let (event, cat) = (&set[set.card("nuée").unwrap()], &set[set.card("猫").unwrap()]);
    assert_eq!(
        (event.kind, event.rarity, event.lifetime, &*event.art),
        (Kind::Event, Rarity::Divine, Lifetime::Turns(2), "card/default_event")
    );
    assert!(event.is_work_in_progress && cat.needs_rework);
    assert_eq!(
        (cat.health, cat.rarity, &*cat.tags),
        (7, Rarity::Common, &[set.tag("BEAST").unwrap()][..])
    );
}

#[test]
fn a_mistake_in_a_card_is_named_at_its_column() {
    const HERO: &str = r#"id: "x", type: Character, rarity: Rare, properties: (health: 5)"#;
    const ACTION: &str = r#"id: "x", type: Action, rarity: Rare"#;
    // The caret marks the column, and is no part of the card.
    for (start, marked, cause) in [
        (HERO, r#"^tgas: []"#, "did you mean `tags`?"),
        (HERO, r#"tags: [^"BEEST"]"#, "did you mean `BEAST`?"),
        (HERO, r#"spells: [^"jb"]"#, "did you mean `jab`?"),
        (HERO, r#"passive_effect: "damageModifier:^slef:5:x""#, "did you mean `self`?"),
        (
            HERO,
            r#"passive_effect: "damageModifier:self:5:\"é\u{e9}\":IF(hasTag,equal,^NIHGT)""#,
            "did you mean `NIGHT`?",
        ),
        (
            HERO,
            r#"passive_effect: "damageModifier:self:5:x:IF(activeLieu,equal,^gossip)""#,
            "unknown place",
        ),
        (HERO, r#"passive_effect: ^"applyAlteration:self:0:x""#, "name the alteration"),
        (HERO, r#"passive_effect: ^"synergyEffect:self:1:x""#, "must name the tags"),
        (HERO, r#"summon_cost: ^-1"#, "expected 0 to 1000000"),
        (HERO, r#"image: ^"../../etc/passwd""#, "unknown image"),
        (HERO, r#"triggers: [(on: ^Hti, effects: [Draw(1)])]"#, "did you mean `hit`?"),
        (
            HERO,
            r#"triggers: [(on: Hit, target: ^Chosen(Rivals), effects: [Damage(1)])]"#,
            "nobody chooses",
        ),
        (HERO, r#"settings: [(setting: ^"deck_size", by: 1)]"#, "fixed for a duel"),
        (
            HERO,
            r#"triggers: [^(on: Died, target: Self, effects: [Heal(1)])]"#,
            "for `Self` to mean",
        ),
        (
            HERO,
            r#"triggers: [^(on: TurnStarts, target: Attacker, effects: [Damage(1)])]"#,
            "has an `Attacker`",
        ),
        (ACTION, r#"spells: [^(target: Self, effects: [Heal(1)])]"#, "for `Self` to mean"),
        (
            ACTION,
            r#"spells: [(target: OwnBase, effects: ^[Apply("poison")])]"#,
            "damaged or healed",
        ),
        (ACTION, r#"spells: [(effects: [^Damge(1)])]"#, "did you mean `Damage`?"),
        (ACTION, r#"spells: [(effects: [Damage(^-1)])]"#, "0 or more"),
        (ACTION, r#"spells: [(effects: [(do: Damage(1), ^chnace: 5)])]"#, "did you mean `chance`?"),
        (
            ACTION,
            r#"spells: [(effects: [(do: Damage(1), if: "hasTag,^is,DAY")])]"#,
            "unknown comparison",
        ),
        (ACTION, r#"spells: [(effects: [Apply(^"poisson")])]"#, "did you mean `poison`?"),
        (ACTION, r#"spells: [(cost: ^X, effects: [Damage(1)])]"#, "per_x"),
        (
            ACTION,
            r#"spells: [(range_min: 3, range_max: ^2, effects: [Damage(1)])]"#,
            "expected 3 to",
        ),
        (ACTION, r#"spells: [(effects: [OneOf([(^0, Draw(1))])])]"#, "expected 1 to"),
        (
            ACTION,
            r#"spells: ["jab"], passive_effect: ^"damageModifier:self:5:x""#,
            "would do nothing",
        ),
        (r#"id: ^"x", type: Character"#, "rarity: Rare", "needs `properties"),
        (r#"id: ^"x", type: Event"#, "rarity: Rare", "needs an `event_duration`"),
        (r#"id: "x", type: Place"#, "rarity: ^Legendary", "unknown rarity"),
        (
            r#"id: ^"Lazy Lion", type: Place"#,
            "rarity: Rare",
            "also defined at cards/characters.ron",
        ),
    ] {
        let line = format!("({start}, {marked})");
        let column = line.chars().position(|c| c == '^').unwrap() + 1;
        let faults = load(&line.replace('^', "")).err().unwrap_or_default();
        let is_it = |fault: &Fault| {
            (&*fault.file, fault.line, fault.column) == (MINE, 2, column)
                && fault.message.contains(cause)
        };
        assert!(faults.iter().any(is_it), "{line}: expected column {column}, found {faults:#?}");
    }
}

#[test]
fn a_sign_that_only_looks_like_rons_is_named() {
    for (card, code) in [
        ("(id:\u{a0}\"x\")", "U+00A0"),
        ("(id: \"x\"，type: Place)", "U+FF0C"),
        ("(id: “x”)", "U+201C"),
    ] {
        let faults = load(card).err().unwrap();
        assert!(faults[0].message.contains(code), "{faults:?}");
    }
}

#[test]
fn a_ready_made_deck_must_name_real_cards() {
    let path = "cards/decks/night.ron";
    let faults = Content::load(files(&[(path, &edited(path, "\"cutpurse\"", "\"cutpurze\""))]))
        .err()
        .unwrap();
    assert!(
        faults.len() == 1
            && faults[0].file == path
            && faults[0].message.contains("did you mean `cutpurse`?")
    );
}

#[test]
fn more_cards_than_the_limit_are_refused() {
    let cards: String = (0..10_000)
        .map(|number| format!("(id: \"c{number}\", type: Place, rarity: Rare),"))
        .collect();
    assert!(load(&cards).err().unwrap()[0].message.contains("the limit is 10000"));
}

#[test]
fn a_card_may_have_a_png_of_a_sane_size() {
    let with_image = |bytes: &[u8]| {
        let card = r#"(format: 1, cards: [(id: "x", type: Place, rarity: Rare, image: "cards\\images\\été.PNG")])"#;
        let mut files = files(&[(MINE, card)]);
        files.insert("cards/images/été.png", bytes);
        Content::load(files)
    };
    let png = |width| {
        let mut image = Pixmap::new(width, 100).unwrap();
        image.fill(resvg::tiny_skia::Color::WHITE);
        image.encode_png().unwrap()
    };
    let content = with_image(&png(200)).unwrap();
    let art = &content.cards[content.cards.card("x").unwrap()].art;
    assert_eq!(content.sprites.get(art).aspect(), 2.0);
    assert_eq!(
        content
            .sprites
            .get(art)
            .draw((20, 10).into(), Fit::Stretch, &[])
            .pixel(10, 5)
            .unwrap()
            .alpha(),
        255
    );
    assert!(with_image(&png(8_193)).err().unwrap()[0].message.contains("8192 px"));
    assert!(with_image(b"GIF89a").err().unwrap()[0].message.contains("bad PNG"));
}

#[test]
fn the_manuals_examples_work() {
    let [cards, relic, deck] = examples(include_str!("../../../docs/cards.md"))[..] else {
        panic!("the examples have changed")
    };
    let content = Content::load(files(&[
        (MINE, cards),
        ("cards/plunger.ron", relic),
        ("cards/decks/mine.ron", deck),
    ]))
    .unwrap();
    let set = &content.cards;
    assert!(
        set.decks["mine"]
            .fitted(set, &set.settings)
            .resolve(set, &set.settings)
            .unwrap()
            .cards
            .contains(&set.card("plumber").unwrap())
    );
}

#[test]
fn the_rules_and_the_tags_of_the_french_documents_work_word_for_word() {
    let file = r##"(format: 1, tags: [(name: "SOURCE", rules: [
        "damageModifier:tagged(FRAGILE):+20%:Augmente les dégâts de 20% sur les cibles fragiles",
        "charismeGeneration:self:+10%:Augmente la génération de charisme de 10%",
        "healthModifier:self:+5:Augmente les PV de 5:IF(healthPercentage,less,50)",
        "applyAlteration:opponentTeam:0:Applique poison à l'équipe adverse:IF(chance,greater,75)",
        "synergyEffect:self:+5:Entraide:SYNERGY:NUIT,JOUR",
        "applyAlteration:self:0:Always well fed!",
        "applyAlteration:self:0:让自己中毒",
    ])], cards: [(id: "x", type: Character, rarity: Common, properties: (health: 9), spells: ["jab"], tags: ["#NUIT", "#JOUR", "#FRAGILE", "军团"])])"##;
    let content = Content::load(files(&[(MINE, file)])).unwrap();
    let set = &content.cards;
    let [night, day, fragile, legion] =
        ["NIGHT", "DAY", "FRAGILE", "LEGION"].map(|name| set.tag(name).unwrap());
    assert_eq!(set[set.card("x").unwrap()].tags, [night, day, fragile, legion]);
    let rules = &set[set.tag("SOURCE").unwrap()].passives;
    let applied: Vec<_> =
        rules.iter().filter_map(|rule| Some(&*set[rule.alteration?].name)).collect();
    assert_eq!(
        (applied, &rules[4].synergy[..]),
        (vec!["poison", "well_fed", "poison"], &[night, day][..])
    );
    assert!(content.wording().rule(&rules[4].written, None).contains("#NIGHT or #DAY"));

    // A tag that is really called that comes before any translation.
    let own =
        Content::load(files(&[(MINE, r#"(format: 1, tags: [(name: "NUIT")])"#)])).unwrap().cards;
    assert_ne!(own.tag("NUIT"), own.tag("NIGHT"));
    for (description, cause) in
        [("Empoisonne", "name the alteration"), ("Poison, or burning", "several alterations")]
    {
        let file = format!(
            r#"(format: 1, tags: [(name: "T", rules: ["applyAlteration:self:0:{description}"])])"#
        );
        assert!(Content::load(files(&[(MINE, &file)])).err().unwrap()[0].message.contains(cause));
    }
}
