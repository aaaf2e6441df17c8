//! A small kitchen that orders one dish alone, with a stall for each thing that it needs.

use crate::content::{Content, Map, document::quoted};

/// More ingredients than this share stalls.
const STALLS: &str = "abcdefghijklmno";

pub(super) fn for_dish(dish: &str, content: &Content) -> Option<Map> {
    let book = &content.cookbook;
    let mut needed = book.chain([book.find(dish)?]);
    needed.retain(|&food| book.is_raw(food));
    let legend = STALLS.chars().enumerate().map(|(stall, sign)| {
        let pool = needed
            .iter()
            .skip(stall)
            .step_by(STALLS.len())
            .map(|&food| quoted(&book.food(food).name));
        match pool.collect::<Vec<_>>().join(", ") {
            pool if pool.is_empty() => format!("\"{sign}\": Table,"),
            pool => format!("\"{sign}\": FoodPoint([{pool}]),"),
        }
    });
    let ron = format!(
        include_str!("test_kitchen.txt"),
        dish = quoted(dish),
        stalls = legend.collect::<String>()
    );
    content.read_map("test_kitchen", ron.as_bytes()).ok()
}
