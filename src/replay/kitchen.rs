//! The input log of a kitchen match, and recording the match from it.

use serde::{Deserialize, Serialize};

use super::{
    ReplayError, Summary,
    cues::{Cues, Replayable, TICKS_A_FRAME},
    file::within_limit,
};
use crate::{
    content::{Content, Files, Talent, Ticks},
    feed::{
        MAX_TICKS, People, Viewer, are_distinct_seats, ensure,
        kitchen::{KitchenWriter, RulesSource},
    },
    seats::{SEATS, SeatId},
    sim::kitchen::{ChefCommand, ChefCommands, Frame, Kitchen, KitchenEvent, Setup},
};

#[derive(Clone, Serialize, Deserialize)]
pub struct KitchenLog {
    rules: RulesSource,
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
        Self {
            rules: RulesSource::of(rules),
            chefs: chefs.clone(),
            talents,
            length,
            seed,
            people,
            cues: Cues::new(),
        }
    }

    pub(super) fn record(&self, content: &Content) -> Result<(Summary, Vec<u8>), ReplayError> {
        let Self { rules: ref source, ref chefs, talents, length, seed, .. } = *self;
        ensure(are_distinct_seats(chefs.iter().copied()) && (1..=MAX_TICKS).contains(&length))?;
        let rules = source.load(content, None)?;
        ensure(rules.map.misfit(chefs).is_none())?;
        let mut kitchen =
            Kitchen::new(Setup { rules, chefs: chefs.clone(), talents, length, seed });
        let (frame, mut writer) =
            (kitchen.frame(), KitchenWriter::new(Viewer::Everything, source, &self.people));
        writer.push(&frame, &[]);
        let mut recorder = Recorder {
            source: source.clone(),
            content,
            kitchen,
            frame,
            events: Vec::new(),
            writer,
        };
        self.cues.play(&mut recorder)?;
        recorder.write_frame()?;

        Ok((Summary::of_kitchen(&source.map, &recorder.frame), recorder.writer.finish()))
    }
}

struct Recorder<'a> {
    source: RulesSource,
    content: &'a Content,
    kitchen: Kitchen,
    frame: Frame,
    /// The events since the last frame that was written.
    events: Vec<KitchenEvent>,
    writer: KitchenWriter,
}

impl Recorder<'_> {
    fn write_frame(&mut self) -> Result<(), ReplayError> {
        if self.kitchen.update(&mut self.frame) {
            self.writer.push(&self.frame, &std::mem::take(&mut self.events));
        } else {
            self.writer.push_movers(&self.frame);
        }
        within_limit(self.writer.bytes().len() as u64)
    }
}

impl Replayable<ChefCommand> for Recorder<'_> {
    fn tick(&mut self, inputs: &[ChefCommand; SEATS]) -> Result<(), ReplayError> {
        ensure(!self.kitchen.clock().is_over())?;
        self.events.extend(self.kitchen.step(&ChefCommands(*inputs)));
        if self.kitchen.clock().now.is_multiple_of(TICKS_A_FRAME) {
            self.write_frame()
        } else {
            Ok(())
        }
    }

    fn reload(&mut self, files: &Files) -> Result<(), ReplayError> {
        self.source.files = files.clone();
        let rules = self.source.load(self.content, Some(self.kitchen.rules()))?;
        // The events so far name foods by the old cookbook's ids.
        self.write_frame()?;
        self.kitchen.reload(rules);
        self.writer.change_rules(&self.source);
        self.write_frame()
    }

    fn checksum(&mut self) -> u64 {
        self.kitchen.checksum()
    }

    fn frame_checksum(&mut self) -> u64 {
        self.kitchen.frame_checksum()
    }
}
