//! What goes into a kitchen match, and playing it again in front of a camera.

use serde::{Deserialize, Serialize};

use super::{Terms, ensure_same_map, film::Camera};
use crate::{
    content::{Content, Files, TICKS_PER_SECOND, Talent, Ticks},
    replay::{
        Game, People, ReplayError, Summary, are_distinct_seats,
        cues::{Cues, Replayable},
        ensure,
        reel::{MAX_TICKS, TICKS_A_SHOT},
    },
    seats::{SEATS, SeatId},
    sim::kitchen::{ChefCommand, ChefCommands, Frame, Kitchen, Setup},
};

#[derive(Clone, Serialize, Deserialize)]
pub struct KitchenLog {
    terms: Terms,
    chefs: Vec<SeatId>,
    talents: [Talent; SEATS],
    length: Ticks,
    seed: u64,
    people: People,
    pub cues: Cues<ChefCommand>,
}

impl KitchenLog {
    pub fn new(setup: &Setup, people: People) -> Self {
        let Setup { ref rules, ref chefs, talents, length, seed } = *setup;
        let (terms, chefs) = (Terms::of(rules), chefs.clone());
        Self { terms, chefs, talents, length, seed, people, cues: Cues::new() }
    }

    pub(in crate::replay) fn shoot(
        &self,
        content: &Content,
    ) -> Result<(Summary, Vec<u8>), ReplayError> {
        let Self { ref terms, ref chefs, talents, length, seed, .. } = *self;
        ensure(are_distinct_seats(chefs.iter().copied()) && (1..=MAX_TICKS).contains(&length))?;
        let rules = terms.load(content)?;
        let mut kitchen =
            Kitchen::new(Setup { rules, chefs: chefs.clone(), talents, length, seed });
        let frame = kitchen.frame();
        let camera = Camera::new(terms.clone(), self.people.clone(), &frame)?;
        let mut set = Set { terms, content, kitchen, frame, camera };
        self.cues.play(&mut set)?;
        set.shoot()?;

        let summary = Summary {
            game: Game::Kitchen,
            map: Some(terms.map.clone()),
            length: set.frame.clock.now / TICKS_PER_SECOND,
            is_finished: set.frame.clock.is_over(),
            scores: set.frame.scores.iter().map(|score| (score.team, score.points)).collect(),
        };
        Ok((summary, set.camera.finish()?))
    }
}

struct Set<'a> {
    terms: &'a Terms,
    content: &'a Content,
    kitchen: Kitchen,
    frame: Frame,
    camera: Camera,
}

impl Set<'_> {
    fn shoot(&mut self) -> Result<(), ReplayError> {
        self.kitchen.update(&mut self.frame);
        self.camera.shoot(&self.frame)
    }
}

impl Replayable<ChefCommand> for Set<'_> {
    fn tick(&mut self, inputs: &[ChefCommand; SEATS]) -> Result<(), ReplayError> {
        ensure(!self.kitchen.clock().is_over())?;
        self.camera.events.extend(self.kitchen.step(&ChefCommands(*inputs)));
        if self.kitchen.clock().now.is_multiple_of(TICKS_A_SHOT) { self.shoot() } else { Ok(()) }
    }

    fn reload(&mut self, files: &Files) -> Result<(), ReplayError> {
        let terms = Terms { files: files.clone(), ..self.terms.clone() };
        let rules = terms.load(self.content)?;
        ensure_same_map(&rules, self.kitchen.rules())?;
        // The events so far name foods by the old cookbook's ids.
        self.shoot()?;
        self.kitchen.reload(rules);
        self.kitchen.update(&mut self.frame);
        self.camera.cut(terms, &self.frame)
    }

    fn checksum(&mut self) -> u64 {
        self.kitchen.checksum()
    }
}
