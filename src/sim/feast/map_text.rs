//! Writes a Feast's kitchen as a map's file, so that it is checked, played and replayed as any map is.

use std::collections::BTreeMap;

use super::{Feast, blueprint::Spot};
use crate::content::{Cell, Content, Effect, Piece, Strip, TICKS_PER_SECOND, document::quoted};

/// The items that only hurt rivals, or that would jump the strip.
const LEFT_OUT: [&str; 6] = ["mine", "trap", "bomb", "glue", "breastplate", "space_gate"];
/// One in this many cells of bare wall has an ornament.
const ORNAMENT_EVERY: usize = 3;

impl Feast {
    pub fn map_text(&self, content: &Content) -> String {
        let (spots, tuning, usual) = (&self.blueprint.spots, &content.feast, &content.tuning);
        let list = |items: Vec<String>| items.join(", ");
        let words: BTreeMap<char, String> =
            spots.values().iter().map(|&spot| self.sign_and_word(spot)).collect();
        let legend =
            list(words.into_iter().map(|(sign, word)| format!("\"{sign}\": {word}")).collect());
        let rows = spots.values().chunks(spots.size().x as usize);
        let grid: String = rows
            .map(|row| {
                format!(
                    "        \"{}\",\n",
                    String::from_iter(row.iter().map(|&spot| self.sign_and_word(spot).0))
                )
            })
            .collect();

        let plus = |usual: u32, kind: fn(i8) -> Effect, least: i32, most: i32| {
            (usual as i32 + self.total(kind)).clamp(least, most)
        };
        let times = |usual: f64, kind: fn(i8) -> Effect, least: f64| {
            (usual * f64::from(self.percent(kind)) / 100.0).max(least)
        };
        let seconds = plus(tuning.course_seconds, Effect::Seconds, 10, 600);
        let (restock, items) = (
            times(tuning.restock_seconds, Effect::Restock, 0.1),
            times(tuning.item_seconds, Effect::Items, 1.0),
        );
        let burning =
            plus(usual.house_rules.least_burning / TICKS_PER_SECOND, Effect::Burning, 0, 600);
        let tips = plus(usual.mechanics.tip_percent, Effect::Tips, 0, 100);
        let lapse = plus(usual.mechanics.lapse_points, Effect::Lapse, 0, 1000);
        let (menu, weights) = (
            list(self.menu().iter().map(|dish| quoted(dish)).collect()),
            list(LEFT_OUT.map(|item| format!("\"{item}\": 0")).into()),
        );
        let (look, scenery) = (quoted(self.look()), self.scenery(content).concat());
        format!(
            "(
    format: 1,
    party: true,
    tips: true,
    pace: (match_seconds: {seconds}, restock_seconds: {restock:.2}, item_every_seconds: {items:.1}),
    house_rules: (burning_seconds: {burning}),
    mechanics: (tip_percent: {tips}, lapse_points: {lapse}),
    item_weights: {{{weights}}},
    menu: [{menu}],
    legend: {{{legend}}},
    grid: [
{grid}    ],
    look: {look},
    scenery: [
{scenery}    ],
)
"
        )
    }

    fn sign_and_word(&self, spot: Spot) -> (char, String) {
        let (sign, word) = match spot {
            Spot::Stall(index) => {
                let sign =
                    ('a'..='z').chain('α'..='ω').nth(index).expect("the walls hold fewer stalls");
                return (
                    sign,
                    format!("FoodPoint([{}])", quoted(&self.blueprint.ingredients[index])),
                );
            }
            Spot::Floor => ('.', "Floor"),
            Spot::Wall | Spot::Piece(Piece::Pillars | Piece::Stall) => ('#', "Wall"),
            Spot::Start => ('1', "Start(1)"),
            Spot::Divider => ('|', strip_word(self.blueprint.place.divider)),
            Spot::Crossing => ('=', strip_word(self.blueprint.place.crossing)),
            Spot::Piece(Piece::Stove) => ('S', "Stove"),
            Spot::Piece(Piece::Board) => ('K', "Board"),
            Spot::Piece(Piece::ServingPoint) => ('@', "ServingPoint"),
            Spot::Piece(Piece::Bin) => ('B', "Bin"),
            Spot::Piece(Piece::Counter) => ('T', "Table"),
            Spot::Piece(Piece::Passage) => ('O', "Passage(1)"),
            Spot::Piece(Piece::Goose) => ('N', "Nest"),
            Spot::Piece(Piece::Puddles) => (',', "Wet"),
            Spot::Piece(Piece::Rockfall) => (':', "Rockfall"),
        };
        (sign, word.to_owned())
    }

    /// A skyline from wall to wall, and ornaments on the side walls where no station is.
    fn scenery(&self, content: &Content) -> Vec<String> {
        let (place, spots) = (&self.blueprint.place, &self.blueprint.spots);
        let piece = |prop: &str, x: f32, y: f32| {
            format!("        (show: {}, at: ({x:.2}, {y})),\n", quoted(prop))
        };
        let (mut pieces, mut left) = (Vec::new(), 0.0);
        for prop in place.skyline.iter().cycle().take(spots.size().x as usize) {
            let width = content.looks.props.get(prop).map_or(1.0, |prop| prop.width);
            if left + width <= spots.size().x as f32 {
                pieces.push(piece(prop, left + width / 2.0 - 0.5, -1.0));
                left += width;
            }
        }
        let is_bare = |cell: &Cell| {
            self.blueprint.is_outer(*cell) && cell.y > 0 && spots[*cell] == Spot::Wall
        };
        let bare = spots.cells().filter(is_bare).step_by(ORNAMENT_EVERY);
        pieces.extend(
            bare.zip(place.ornaments.iter().cycle())
                .map(|(cell, prop)| piece(prop, cell.x as f32, cell.y as f32)),
        );
        pieces
    }
}

fn strip_word(strip: Strip) -> &'static str {
    match strip {
        Strip::Floor => "Floor",
        Strip::Wet => "Wet",
        Strip::Rockfall => "Rockfall",
        Strip::Gangplank => "Gangplank(1)",
        Strip::Table => "Table",
        Strip::Wall => "Wall",
        Strip::Water => "Water",
        Strip::Lava => "Lava",
        Strip::Channel => "Channel(South)",
        Strip::Track => "Track(South)",
    }
}
