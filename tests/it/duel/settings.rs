//! Settings files.

use circenses::content::{
    Keyword,
    duel::{Rarity, Setting, Settings},
};

use super::{CONTENT, set};
use crate::support::built_in;

fn configure(path: &str, text: &str) -> Result<Settings, String> {
    set().configure(path, text.as_bytes()).map_err(|faults| faults[0].to_string())
}

#[test]
fn ron_and_json_and_both_sets_of_names_agree() {
    let english = "(max_characters: 2, object_slots: 1, base_health: 50, motivation_per_turn: 7, places_per_player: 2,
        shared_places: 3, charisma_by_rarity: [1, 2, 3, 4], resolution: Simultaneous, allow_divine: true)";
    let settings = configure("a.ron", english).unwrap();
    assert_eq!(
        (
            settings[Setting::BaseHealth],
            settings[Setting::bounty(Rarity::Epic)],
            settings.is_simultaneous()
        ),
        (50, 3, true)
    );
    assert_eq!(settings[Setting::DeckSize], 30);

    let french = "\u{feff}{\"max_personnages\": 2, \"emplacements_objet\": 1, \"pv_base_initial\": 50.0, \"budget_motivation_initial\": 7,\r
        \"nombre_lieu_joueur\": 2, \"total_lieux_communs\": 3, \"pts_rareté1\": 1, \"pts_raret\\u00e92\": 2, \"pts_rarete3\": 3,\r
        \"pts_rarete\u{301}4\": 4, \"resolution\": \"simultaneous\", \"allow_divine\": true}";
    assert_eq!(configure("a.JSON", french), Ok(settings));
    assert_eq!(configure("a.ron", &english.replace("[1, 2, 3, 4]", "(1, 2, 3, 4)")), Ok(settings));
    assert_eq!(configure("a.ron", "(pts_rareté2: 11)").unwrap()[Setting::bounty(Rarity::Rare)], 11);
    for (path, empty) in [("a.ron", "()"), ("a.json", "{}"), ("a.ron", "(format: 1)")] {
        assert_eq!(configure(path, empty), Ok(set().settings));
    }
}

#[test]
fn an_unknown_or_impossible_setting_is_refused_by_name() {
    for (text, cause) in [
        ("\"base_helth\": 5", "unknown setting `base_helth`; did you mean `base_health`?"),
        ("\"pv_base_initial\": 0", "`pv_base_initial`: expected 1 to"),
        ("\"max_characters\": 17", "`max_characters`: expected 1 to 16, found 17"),
        ("\"deck_size\": 2.5", "`deck_size`: expected a whole number"),
        ("\"deck_size\": \"30\"", "`deck_size`: expected a number"),
        ("\"deck_size\": null", "`deck_size`: expected a number"),
        ("\"deck_size\": 900", "`deck_size` cannot be 900"),
        ("\"places_per_player\": 50", "`places_per_player` cannot be 50"),
        ("\"hand_limit\": 3", "`opening_hand` (5) cannot be more than `hand_limit` (3)"),
        ("\"allow_divine\": 1", "`allow_divine`: expected true or false"),
        ("\"resolution\": \"simultanous\"", "did you mean `simultaneous`?"),
        ("\"charisma_by_rarity\": [1, 2]", "`charisma_by_rarity` takes four numbers"),
        ("\"base_health\": 5, \"pv_base_initial\": 6", "`base_health`, which is set already"),
        ("\"format\": 3", "newer version"),
        ("\"base_health\" 5", "bad JSON"),
    ] {
        let fault = configure("a.json", &format!("{{\n{text}\n}}")).unwrap_err();
        assert!(fault.starts_with("a.json:2:") && fault.contains(cause), "{fault}");
    }
}

#[test]
fn every_setting_has_a_default_and_a_label() {
    let defaults = built_in("cards/settings.ron");
    for &setting in Setting::ALL {
        let is_by_rarity = Rarity::ALL.iter().any(|&rarity| {
            [Setting::bounty(rarity), Setting::summon_cost(rarity)].contains(&setting)
        });
        assert!(is_by_rarity || defaults.contains(&format!(" {}:", setting.name())), "{setting:?}");
        assert!(CONTENT.text.contains(&format!("setting-{}", setting.name())), "{setting:?}");
    }
}
