//! The routes for each state that a map has lately been in.

use super::routes::Routes;
use crate::sim::kitchen::{Rules, Terrain};

/// How many terrains' routes are kept. Nine gangplanks can be up or down in hundreds of ways.
const KEPT: usize = 12;

/// The present terrain's routes come last.
pub(super) struct Atlas(Vec<Routes>);

impl Atlas {
    pub fn new(rules: &Rules) -> Self {
        Self(vec![Routes::new(rules, Terrain::default())])
    }

    pub fn open_at(&mut self, terrain: Terrain, rules: &Rules) -> &mut Routes {
        let (terrain, last) = (Terrain { is_reversed: false, ..terrain }, self.0.len() - 1);
        match self.0.iter().rposition(|routes| routes.terrain == terrain) {
            Some(index) => self.0[index..].rotate_left(1),
            None => {
                self.0.push(self.0[last].on(terrain, rules));
                self.0.drain(..self.0.len().saturating_sub(KEPT));
            }
        }
        self.0.last_mut().expect("an atlas is never empty")
    }
}
