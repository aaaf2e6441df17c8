use std::collections::{BTreeMap, BTreeSet};

use circenses::content::{Content, Keyword, Language, duel::Wording};

use crate::support::*;

/// Each message's id, and the variables that it uses.
fn messages(language: Language) -> BTreeMap<String, BTreeSet<String>> {
    let (mut messages, mut id) = (BTreeMap::<_, BTreeSet<_>>::new(), String::new());
    for line in built_in(&language.file()).lines().filter(|line| !line.starts_with('#')) {
        if line.starts_with(char::is_alphabetic) {
            id = line.split([' ', '=']).next().unwrap().to_owned();
            assert!(!messages.contains_key(&id), "{language:?} has `{id}` twice");
        }
        let variables = line.split('$').skip(1).map(|rest| {
            rest.chars().take_while(|sign| sign.is_alphanumeric() || *sign == '_').collect()
        });
        messages.entry(id.clone()).or_default().extend(variables);
    }
    messages
}

/// What English takes from the files of cards.
fn card_messages(content: &Content) -> Vec<String> {
    let (set, mut ids) = (&content.cards, Vec::new());
    let mut need = |kind: &str, id: &str, has_name: bool, description: &str| {
        ids.extend(has_name.then(|| format!("{kind}-{id}")));
        ids.extend((!description.is_empty()).then(|| format!("{kind}-{id}-about")));
    };
    set.cards().for_each(|(_, card)| need("card", &card.id, true, &card.description));
    set.spells()
        .iter()
        .for_each(|spell| need("spell", &spell.id, !spell.name.is_empty(), &spell.description));
    set.alterations()
        .iter()
        .for_each(|each| need("alteration", &each.name, true, &each.description));
    set.tags().for_each(|(_, tag)| need("tag", &tag.name.to_lowercase(), true, ""));
    set.decks.iter().for_each(|(id, deck)| need("deck", id, true, &deck.description));
    let rules = set
        .cards()
        .flat_map(|(_, card)| &card.passives)
        .chain(set.tags().flat_map(|(_, tag)| &tag.passives));
    ids.extend(rules.map(|rule| Wording::rule_description_id(&rule.written)));
    ids
}

#[test]
fn every_language_has_every_message_and_card_and_invents_no_variable() {
    let (english, cards) = (messages(Language::English), card_messages(&Content::built_in()));
    assert!(english.len() > 1_000 && cards.len() > 300);
    for &language in &Language::ALL[1..] {
        let own = messages(language);
        let missing: Vec<_> =
            english.keys().chain(&cards).filter(|id| !own.contains_key(*id)).collect();
        assert!(missing.is_empty(), "{language:?} lacks {missing:?}");
        for (id, variables) in &own {
            assert!(
                variables.is_subset(english.get(id).unwrap_or(&BTreeSet::new())),
                "{language:?}: {id}"
            );
        }
    }
}

#[test]
fn every_card_reads_whole_in_every_language() {
    let content = Content::built_in();
    for &language in Language::ALL {
        let content = content.speaking(language);
        let wording = content.wording();
        for (id, card) in content.cards.cards() {
            let spells = card.spells.iter().map(|&spell| wording.spell_text(spell));
            assert!(
                wording
                    .card_text(id)
                    .into_iter()
                    .chain(spells)
                    .all(|text| !text.contains(['{', '$'])),
                "{language:?}: {}",
                card.id
            );
        }
    }
}

#[test]
fn a_users_own_words_lie_over_the_built_in_ones_and_english_fills_any_gap() {
    let overlay = [
        ("assets/text/fr.ftl", "back = Arrière\n"),
        ("assets/text/en.ftl", "food-garum = Garum, { $litres } l\n"),
    ];
    let text = Content::load(files(&overlay)).unwrap().text.speaking(Language::French);
    assert_eq!([text.get("back"), text.get("title-kitchen")], ["Arrière", "Cuisine"]);
    assert_eq!(text.format("food-garum", [("litres", 1.5.into())]), "Garum, 1,5 l");
}

#[test]
fn the_first_of_the_systems_languages_that_the_game_speaks_is_taken() {
    let of = |locales: &[&str]| Language::among(locales.iter().map(|&locale| locale.into()));
    assert_eq!(
        [of(&["de-DE", "pt-BR", "fr"]), of(&["zh-Hans-CN"]), of(&["C"]), of(&[])],
        [Language::Portuguese, Language::Chinese, Language::English, Language::English]
    );
}

#[test]
fn one_of_a_thing_is_not_a_plural() {
    let text = Content::built_in().text;
    for (language, one, more) in [
        (Language::English, "1 round.", "2 rounds."),
        (Language::French, "1 manche.", "2 manches."),
        (Language::Portuguese, "1 ronda.", "2 rondas."),
    ] {
        let about = |rounds: u8| {
            text.speaking(language).format("classic-about", [("rounds", rounds.into())])
        };
        assert!(about(1).ends_with(one) && about(2).ends_with(more), "{}", about(1));
    }
}
