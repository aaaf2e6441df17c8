//! What is shipped for a run, and the faults of `assets/cursus.ron`.

use std::collections::BTreeSet;

use circenses::{
    bots::BotLevel,
    content::{
        Content,
        duel::{Kind, Setting},
    },
    matches::climb,
    sim::cursus::Cursus,
};

use super::{CONTENT, CURSUS};
use crate::support::*;

#[test]
fn there_are_cards_and_rivals_enough_each_with_art_and_words_of_its_own() {
    let (set, tuning, text) = (&CONTENT.cards, &CONTENT.cursus, &CONTENT.text);
    assert!(set.cards().filter(|(_, card)| card.kind != Kind::Relic).count() >= 130);
    let art =
        set.cards().map(|(_, card)| &card.art).chain(tuning.rivals.iter().map(|own| &own.art));
    assert_eq!(art.clone().find(|art| art.contains("default")), None);
    assert_eq!(art.clone().count(), BTreeSet::from_iter(art).len());

    let decks = BTreeSet::from_iter(tuning.rivals.iter().map(|rival| &rival.deck));
    assert!(decks.len() >= 12 && decks.len() == tuning.rivals.len());
    let ids = (tuning.rivals.iter().map(|own| format!("rival-{}", own.id)))
        .chain(tuning.habits.iter().map(|(id, _)| format!("habit-{id}")))
        .chain(tuning.houses.iter().map(|own| format!("house-{}", own.id)))
        .chain(tuning.ranks.iter().map(|own| format!("rank-{}", own.id)));
    for id in ids {
        assert!(text.contains(&id) && text.contains(&format!("{id}-about")), "{id}");
    }
    for boss in tuning.acts.iter().flat_map(|act| &act.bosses) {
        assert_ne!(tuning.rival(boss).unwrap().settings, tuning.duel, "{boss}");
    }
}

#[test]
fn a_mistake_is_shown_at_its_line_with_its_cause() {
    for (from, to, cause) in [
        (r#"habit: "reckless""#, r#"habit: "rekless""#, "did you mean `reckless`?"),
        (r#""raw_recruit": 2"#, r#""raw_recrut": 2"#, "did you mean `raw_recruit`?"),
        (r#""raw_recruit": 2"#, r#""parrot": 2"#, "expected a card for a deck"),
        (r#"relics: ["wolf_milk"]"#, r#"relics: ["volley"]"#, "expected a relic"),
        (r#"bosses: ["crassus"]"#, r#"bosses: ["crasus"]"#, "did you mean `crassus`?"),
        ("[Duel, Duel]", "[Duel, Dual]", "did you mean `duel`?"),
        ("max_characters: 4", "max_characters: 40", "`max_characters`"),
        ("whim: 60", "whim: 160", "100"),
    ] {
        let text = edited(CURSUS, from, to);
        let faults = Content::load(files(&[(CURSUS, &text)])).err().unwrap();
        let line = text[..text.find(to).unwrap()].lines().count();
        let fault = faults[0].to_string();
        assert!(
            fault.starts_with(&format!("{CURSUS}:{line}:")) && fault.contains(cause),
            "{fault}"
        );
    }
}

#[test]
fn a_designers_patch_adds_a_rival_and_their_cards_join_the_drafts() {
    let patch = r#"(format: 2,
        rivals: {"uncle": (habit: "erratic", base: 9, cards: {"newt": 3})},
        acts: {"quaestor": (rivals: ["uncle"])},
    )"#;
    let newt = r#"(format: 2, cards: [(id: "newt", type: Character, rarity: Common, properties: (health: 9))])"#;
    let library = library(&[(CURSUS, patch), ("cards/own.ron", newt)]);
    assert_eq!(library.faults, []);
    let (tuning, newt) = (&library.content.cursus, library.content.cards.card("newt").unwrap());
    assert_eq!(tuning.rivals.len(), CONTENT.cursus.rivals.len() + 1);
    assert_eq!(tuning.act(0).rivals, ["uncle"]);
    assert_eq!(tuning.act(0).bosses, CONTENT.cursus.act(0).bosses);
    assert!(tuning.cards.contains(&newt));
}

#[test]
fn a_run_does_without_whatever_a_designers_cards_and_settings_rule_out() {
    let own = r#"(format: 1, cards: [(id: "wolf_milk", type: Place, rarity: Epic), (id: "hungry_lions", type: Place, rarity: Epic)])"#;
    let removals =
        r#"(format: 2, cards: [Remove("cutpurse"), Remove("harbour"), Remove("reveille")])"#;
    let settings = "(format: 2, opening_hand: 3, hand_limit: 3)";
    let library = library(&[
        ("cards/own.ron", own),
        ("cards/less.ron", removals),
        ("cards/settings.ron", settings),
    ]);
    assert_eq!(library.faults, []);
    let notes = library.notes.iter().filter(|note| note.file == CURSUS);
    assert_eq!(notes.filter(|note| note.message.contains("without `cutpurse`")).count(), 1);
    let content = &library.content;
    let (tamers, fishwife) =
        (content.cursus.house("tamers").unwrap(), content.cursus.rival("fishwife").unwrap());
    assert_eq!((tamers.relics.len(), fishwife.deck.places.len()), (0, 0));
    assert_eq!(fishwife.settings[Setting::OpeningHand], 3);
    let mut run = Cursus::new(1, tamers, 1, content);
    climb(&mut run, BotLevel::Easy, content, |_, _| ());
    assert!(run.is_over());
}
