use std::sync::Arc;

use circenses::{
    content::{
        Content, Files, Keyword, Library,
        document::{Address, Change},
        duel::Kind,
        id_for,
    },
    session::modes::workshop::{Drafts, Edit, EntryKind, creation, uses},
};

use crate::support::*;

fn content_of(drafts: &Drafts) -> Arc<Content> {
    let library = Library::built_in().with(drafts.files().clone());
    assert_eq!(library.faults, []);
    library.content
}

fn set_speed(speed: u8) -> Edit {
    Edit::at(Address::of(TUNING).field("chefs").field("speed"), Change::Set(speed.to_string()))
}

fn speed(drafts: &Drafts) -> f64 {
    drafts.get(&Address::of(TUNING).field("chefs").field("speed")).unwrap().number().unwrap()
}

#[test]
fn one_gesture_is_undone_at_once() {
    let mut drafts = drafts(&[]);
    for (speed, gesture) in [(6, 1), (7, 1), (8, 2)] {
        drafts.apply(set_speed(speed), gesture).unwrap();
    }
    drafts.undo();
    assert_eq!(speed(&drafts), 7.0);
    drafts.undo();
    assert_eq!(
        (drafts.files(), drafts.unsaved().len(), drafts.can_undo()),
        (&Files::default(), 0, false)
    );
    drafts.redo();
    drafts.redo();
    assert_eq!((speed(&drafts), drafts.unsaved().len(), drafts.can_redo()), (8.0, 1, false));
}

#[test]
fn undo_never_takes_back_what_somebody_else_saved() {
    let mut drafts = drafts(&[]);
    drafts.apply(set_speed(6), 1).unwrap();
    drafts.follow(&drafts.files().clone());
    assert!(drafts.unsaved().len() == 0 && drafts.can_undo());
    drafts.follow(&layer(&[(TUNING, &edited(TUNING, "speed: 5", "speed: 9"))]));
    drafts.undo();
    assert_eq!((speed(&drafts), drafts.unsaved().len()), (9.0, 0));
}

#[test]
fn every_template_and_a_copy_of_everything_is_sound() {
    let (mut drafts, earlier) = (drafts(&[]), Arc::new(Content::built_in()));
    let cards = Kind::ALL.iter().map(|&kind| (EntryKind::Card, kind));
    let others = [
        EntryKind::Spell,
        EntryKind::Alteration,
        EntryKind::Tag,
        EntryKind::Deck,
        EntryKind::Ingredient,
    ]
    .map(|sort| (sort, Kind::Action));
    for (sort, kind) in cards.chain(others) {
        let id = format!("new_{}_{}", sort.name(), kind.name());
        drafts
            .apply(creation::entry(&drafts, sort, kind, &id, "A \"new\" one", &earlier), 0)
            .unwrap();
        assert!(drafts.index().find(sort, &id).is_some());
    }
    drafts.apply(creation::map(&drafts, "bare", None, "Bare", &earlier), 0).unwrap();
    drafts.apply(creation::map(&drafts, "twin", Some("forum"), "Twin", &earlier), 0).unwrap();
    for entry in drafts.index().entries().to_vec().iter().filter(|entry| !entry.sort.is_food()) {
        drafts
            .apply(creation::copy(&drafts, entry, &format!("{}_2", entry.id), "Twin", &earlier), 0)
            .unwrap();
    }

    let content = content_of(&drafts);
    assert!(content.maps.contains_key("bare") && content.maps.contains_key("twin"));
    let (set, wording) = (&content.cards, content.wording());
    for (id, card) in earlier.cards.cards() {
        let twin = set.card(&format!("{}_2", card.id)).unwrap();
        assert_eq!(
            (&set[twin].art, wording.card_text(twin)),
            (&card.art, earlier.wording().card_text(id))
        );
    }
    assert!(drafts.unsaved().all(|(path, base)| base.is_none() && !path.contains("characters")));
}

#[test]
fn anything_can_be_renamed_and_all_that_uses_it_follows() {
    let (mut drafts, earlier) = (drafts(&[]), Arc::new(Content::built_in()));
    for entry in
        drafts.index().entries().to_vec().iter().filter(|entry| entry.sort != EntryKind::Deck)
    {
        let entry = drafts.index().find(entry.sort, &entry.id).unwrap();
        drafts
            .apply(uses::renaming(&drafts, entry, &format!("{}_2", entry.id), "Twin", &earlier), 0)
            .unwrap();
    }
    let content = content_of(&drafts);
    for (_, old) in earlier.cards.cards() {
        let new = &content.cards[content.cards.card(&format!("{}_2", old.id)).unwrap()];
        assert_eq!((&old.art, &old.tags, "Twin"), (&new.art, &new.tags, &*new.name));
    }
    assert_eq!(content.maps["forum"].menu, earlier.maps["forum"].menu);
    assert!(
        content.sprites.contains("food/fries_2") && content.text.title("food", "fries_2") == "Twin"
    );
}

#[test]
fn deleting_something_takes_every_mention_of_it_along_and_nothing_else() {
    let earlier = Arc::new(Content::built_in());
    for (sort, id, user) in [
        (EntryKind::Tag, "NIGHT", "cards/places.ron"),
        (EntryKind::Card, "bar", "cards/actions.ron"),
        (EntryKind::Card, "wolf_milk", "assets/cursus.ron"),
        (EntryKind::Spell, "jab", "cards/characters.ron"),
        (EntryKind::Alteration, "poison", "cards/actions.ron"),
        (EntryKind::Dish, "fries", FORUM),
    ] {
        let mut drafts = drafts(&[]);
        let (entry, count) =
            (drafts.index().find(sort, id).unwrap().clone(), drafts.index().entries().len());
        assert!(
            uses::of(&drafts, &entry, &earlier).iter().any(|found| found.address.file == user),
            "{id}"
        );
        drafts.apply(uses::deletion(&drafts, &entry, &earlier), 0).unwrap();
        assert_eq!(
            (drafts.index().find(sort, id), drafts.index().entries().len()),
            (None, count - 1)
        );
        assert!(uses::of(&drafts, &entry, &earlier).is_empty());
        let faults = Library::built_in().with(drafts.files().clone()).faults;
        assert!(
            faults.iter().all(|fault| !fault.message.contains("unknown")
                && !fault.message.contains("no `effects`")),
            "{faults:?}"
        );
    }
}

#[test]
fn a_name_never_becomes_a_path() {
    let ids = ["../../etc/passwd", "C:\\Pâté  chaud!", "火锅", "NUL", " ./ ", &"火".repeat(70)]
        .map(id_for);
    assert_eq!(
        ids.each_ref().map(Option::as_deref),
        [Some("etc_passwd"), Some("c_pâté_chaud"), Some("火锅"), Some("nul_"), None, None]
    );
}

#[test]
fn renaming_reaches_a_translated_name_and_an_alteration_in_a_description() {
    let file = r#"(format: 1, tags: [(name: "T", rules: ["applyAlteration:tagged(NUIT):0:Applique poison"])])"#;
    let own = [("cards/mine.ron", file)];
    let (content, mut drafts) = (library(&own).content, drafts(&own));
    for (sort, old, new) in
        [(EntryKind::Tag, "NIGHT", "DUSK"), (EntryKind::Alteration, "poison", "venom")]
    {
        let entry = drafts.index().find(sort, old).unwrap().clone();
        drafts.apply(uses::renaming(&drafts, &entry, new, new, &content), 0).unwrap();
    }
    let written = String::from_utf8_lossy(drafts.files().get("cards/mine.ron").unwrap());
    assert!(written.contains("applyAlteration(venom):tagged(DUSK)"), "{written}");
}
