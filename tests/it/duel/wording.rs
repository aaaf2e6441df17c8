//! Cards read as a person would write them, and explain their keywords.

use circenses::content::{Content, Keyword, Language, duel::Kind};

use super::CONTENT;
use crate::support::files;

fn text_of(fields: &str) -> String {
    let card = format!(r#"(format: 1, cards: [(id: "trial", rarity: Common, {fields})])"#);
    let content = Content::load(files(&[("cards/trial.ron", &card)])).unwrap();
    content.wording().card_text(content.cards.card("trial").unwrap()).join(" ")
}

#[test]
fn rules_and_spells_are_plain_sentences() {
    let rule = |rule| format!("type: Character, properties: (health: 9), passive_effect: {rule:?}");
    let spell = |effects| format!("type: Action, spells: [(cost: 1, effects: [{effects}])]");
    for (fields, text) in [
        (rule("damageModifier(taken):self:-100%:A:IF(chance,25)"), "Dodges a quarter of hits."),
        (rule("disableAttack:self:0:A:IF(chance,20)"), "Cannot attack a fifth of the time."),
        (rule("attackModifier:ownTeam:+10%:A"), "Allies deal 10% more damage."),
        (rule("healthModifier:opponent:-8:A"), "The rival it faces loses 8 health a turn."),
        (spell("Damage(9), Damage(9)"), "Deal 9 damage twice."),
        (spell("Damage(9), Damage(9), Damage(9)"), "Deal 9 damage 3 times."),
        (spell("Draw(1)"), "Draw a card."),
    ] {
        assert_eq!(text_of(&fields), text);
    }
}

#[test]
fn every_alteration_and_tag_that_a_card_names_is_explained_beside_it() {
    for &language in Language::ALL {
        let content = CONTENT.speaking(language);
        let (set, wording) = (&content.cards, content.wording());
        let alterations = set.alterations().iter().map(|own| set.alteration(&own.name).unwrap());
        let keywords: Vec<String> = alterations
            .map(|id| wording.alteration(id))
            .chain(set.tags().map(|(id, _)| wording.tag(id)))
            .collect();
        let mut named = 0;
        for (id, card) in set.cards() {
            let spells = card.spells.iter().filter(|_| card.kind == Kind::Character);
            let spells = spells.map(|&spell| wording.spell_text(spell));
            let text = wording.card_text(id).into_iter().chain(spells).collect::<String>();
            let glosses = wording.card_glosses(id, &[]);
            for keyword in keywords.iter().filter(|&keyword| text.contains(keyword)) {
                let gloss = glosses.iter().find(|gloss| gloss.heading.contains(keyword));
                let is_explained = gloss.is_some_and(|gloss| !gloss.text.is_empty());
                assert!(is_explained, "{language:?}: {keyword} in {}", card.id);
                named += 1;
            }
        }
        assert!(named > 50, "{language:?}");
    }
}
