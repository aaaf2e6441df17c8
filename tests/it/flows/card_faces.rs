//! Every shipped card can be read whole, in every language.

use circenses::{
    content::{
        Content, Keyword, Language,
        cursus::MOST_OFFERS,
        duel::{Kind, Setting},
    },
    session::{Screen, play::Seating},
    sim::{
        cursus::{Gift, Occasion, Offer, Price, Spread, Stage},
        duel::Player,
    },
};

use crate::{cursus::SAMPLE, support::headless::Headless};

#[test]
fn a_face_of_the_usual_size_shows_all_that_its_card_does() {
    let mut missing = Vec::new();
    for &language in Language::ALL {
        let content = Content::built_in().speaking(language);
        let (cards, wording) = (Vec::from_iter(content.cards.cards()), content.wording());
        let mut game = Headless::launch(&[("user/cursus.ron", SAMPLE)], |game| {
            (game.options.system_language, game.first_screen) = (language, Screen::Cursus);
        });
        for start in (0..cards.len()).step_by(MOST_OFFERS) {
            let wares = &cards[start.min(cards.len() - MOST_OFFERS)..][..MOST_OFFERS];
            let offers = wares.iter().map(|(_, card)| Offer {
                gift: Gift::Card(card.id.clone()),
                price: Price::Free,
                is_taken: false,
            });
            let market = Spread { occasion: Occasion::Market, offers: offers.collect() };
            game.change_run(|run| run.stage = Stage::Offers(vec![market]));
            for &(id, card) in wares {
                let spells = card.spells.iter().filter(|_| card.kind == Kind::Character);
                let texts = (spells.map(|&spell| wording.spell_text(spell)))
                    .chain(wording.card_text(id))
                    .collect::<Vec<_>>();
                let is_whole = |words: &String| texts.iter().all(|text| words.contains(text));
                missing.extend((!game.words().iter().any(is_whole)).then(|| texts.join(" ")));
            }
            missing.extend_from_slice(game.cut_words());
        }
    }
    assert_eq!(missing, [""; 0]);
}

#[test]
fn a_full_hand_shows_every_tag_and_cuts_nothing_short() {
    for (seed, &language) in Language::ALL.iter().cycle().take(12).enumerate() {
        let mut game = Headless::launch(&[], |game| {
            let content = &game.library.content;
            let settings = content.cards.settings;
            game.duel_lobby.set_settings(settings.with(Setting::OpeningHand, 10), content);
            game.duel_lobby.seed = seed as u64;
            game.seating = Seating::taking_turns(1, circenses::bots::BotLevel::Easy);
            (game.options.system_language, game.first_screen) = (language, Screen::Duel);
        });
        game.wait_for_person();
        let content = Content::built_in().speaking(language);
        let hand = &game.duel().side(Player::A).hand;
        assert_eq!((hand.len(), game.cut_words()), (10, &[][..]));
        let tags = hand.iter().flat_map(|&card| &content.cards[card].tags);
        for tag in tags.clone() {
            let name = content.wording().tag(*tag);
            let shown = game.words().iter().filter(|words| name.ends_with(*words));
            assert!(shown.count() >= tags.clone().filter(|&own| own == tag).count(), "{name}");
        }
    }
}
