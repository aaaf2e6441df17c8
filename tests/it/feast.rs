//! The Emperor's Feast: its generated kitchens, and its decrees.

use std::collections::BTreeSet;

use circenses::{
    content::{Content, Effect, Piece, Talent, Tile},
    matches::party_of,
    sim::{feast::Feast, kitchen::Rules},
};

use crate::{
    cli::{circenses, json_of},
    support::*,
};

fn drafted(seed: u64, content: &Content) -> Feast {
    (0..24).find_map(|attempt| Feast::draft(seed, attempt, content)).unwrap()
}

#[test]
fn generated_kitchens_pass_check_and_normal_bots_finish_their_first_course() {
    let data = data_folder(&[]);
    let simulate = |more: &str| {
        let line = format!("simulate feast --seed 36 --matches 20 --courses 1 --maps maps {more}");
        json_of(circenses(data.path(), &line), 0)["matches"].as_array().unwrap().clone()
    };
    let runs = simulate("--chefs 4");
    assert!(runs.iter().all(|run| run["courses"] == 1), "{runs:?}");
    assert_eq!(
        runs.iter().filter_map(|run| run["place"].as_str()).collect::<BTreeSet<_>>().len(),
        7
    );
    let report = json_of(circenses(data.path(), "check"), 0);
    assert_eq!(report["maps"].as_array().unwrap().len(), 13 + 20);
    assert_eq!(report["warnings"], serde_json::json!([]));
}

#[test]
fn a_seed_gives_one_kitchen_and_one_offer_and_another_seed_another() {
    let content = Content::built_in();
    let told = |seed: u64| {
        let feast = drafted(seed, &content);
        let offers = feast.offers(&content).into_iter().map(|offer| offer.map_text(&content));
        (feast.map_text(&content), offers.collect::<Vec<_>>())
    };
    assert_eq!(told(5), told(5));
    assert_eq!((0..12).map(told).collect::<BTreeSet<_>>().len(), 12);
}

#[test]
fn every_decree_is_offered_and_changes_the_course_as_it_says() {
    let (content, mut seen) = (Content::built_in(), BTreeSet::new());
    let terms = |feast: &Feast| {
        let setup = feast.setup(feast.rules(&content).unwrap(), party_of(2), Default::default());
        let stoves = setup.rules.map.layout.stations(Tile::Stove).len() as i32;
        (setup, stoves, feast.target(2, &content))
    };
    for seed in 0..7 {
        let mut feast = drafted(seed, &content);
        for course in 0..8 {
            let first_target = feast.target(2, &content);
            feast.scores.push(0);
            let ((before, stoves, target), offers) = (terms(&feast), feast.offers(&content));
            assert!(target > first_target && offers.len() == 3);
            for offer in &offers {
                let (decree, (after, new_stoves, new_target)) =
                    (offer.decrees.last().unwrap(), terms(offer));
                assert!(content.text.contains(&format!("decree-{}", decree.id)));
                let (old, new) = (&before.rules, &after.rules);
                for effect in [decree.gift, decree.price] {
                    let has_worked = match effect {
                        Effect::NewDish => new.map.menu.len() == old.map.menu.len() + 1,
                        Effect::Add(Piece::Stove) => new_stoves == stoves + 1,
                        Effect::Remove(Piece::Stove) => new_stoves == stoves - 1,
                        Effect::Add(_) | Effect::Remove(_) => {
                            let tiles = |rules: &Rules| {
                                rules
                                    .map
                                    .layout
                                    .cells()
                                    .map(|cell| rules.map.layout.tile(cell))
                                    .collect::<Vec<_>>()
                            };
                            tiles(old) != tiles(new)
                        }
                        Effect::Talent(talent) => {
                            talent != Talent::None && after.talents[0] == talent
                        }
                        Effect::Seconds(more) => {
                            after.length as i32 - before.length as i32 == 60 * i32::from(more)
                        }
                        Effect::Target(more) => {
                            (new_target - target).signum() == i32::from(more.signum())
                        }
                        Effect::Pay(more) => {
                            (new.aids.percents[0] > old.aids.percents[0]) == (more > 0)
                        }
                        Effect::Lapse(_) => {
                            new.map.mechanics.lapse_points != old.map.mechanics.lapse_points
                        }
                        Effect::Tips(_) => {
                            new.map.mechanics.tip_percent != old.map.mechanics.tip_percent
                        }
                        Effect::Burning(_) | Effect::Restock(_) | Effect::Items(_) => {
                            offer.map_text(&content) != feast.map_text(&content)
                        }
                    };
                    assert!(has_worked, "{effect:?} on seed {seed}");
                }
                seen.insert(decree.id.clone());
            }
            feast = offers[course % 3].clone();
        }
    }
    assert!(seen.len() >= 24 && seen.len() == content.feast.decrees.len(), "{seen:?}");
}
