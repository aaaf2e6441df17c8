//! A frame drawn as bytes, over the whole map. Only what has changed is drawn and rubbed out.

use super::codes::{
    self, AMOUNT, CONTENTS, Channels, FOOD, ITEM, MOVER, Mover, SIDE, STATE, Side, State,
};
use crate::{
    content::{Cell, Layout, Tile},
    seats::TeamId,
    sim::kitchen::{Doneness, Frame, Peril, Rules, Thing},
};

/// How many cells a chef observes each way. The board has a margin of wall this wide.
pub(super) const RADIUS: i32 = 4;

#[derive(Default)]
pub(super) struct Board {
    /// The phase of the map that `bare` shows.
    phase: Option<u8>,
    has_mechanics: bool,
    width: usize,
    bare: Vec<Channels>,
    cells: Vec<Channels>,
    /// The cells that differ from `bare`.
    drawn: Vec<usize>,
    /// Each cell that holds something of a team's.
    owned: Vec<(usize, TeamId)>,
    /// The cells that show a trap of the team that is looking.
    traps: Vec<usize>,
}

impl Board {
    /// Draws all that is in `frame` but its traps. Where two things need one byte, the later has it.
    pub fn draw(&mut self, frame: &Frame, rules: &Rules) {
        self.clear(frame, rules);
        let now = frame.clock.now;
        for lying in &frame.lying {
            let cell = self.at(lying.cell);
            match lying.thing {
                Thing::Item(item) => cell[ITEM] = codes::item(Some(item)),
                Thing::Food(food) => {
                    let beneath = std::mem::replace(&mut cell[FOOD], codes::food(Some(food)));
                    cell[CONTENTS] = if beneath == cell[FOOD] { cell[CONTENTS] } else { beneath };
                    cell[AMOUNT] = if beneath == 0 { 1 } else { cell[AMOUNT].saturating_add(1) };
                }
            }
        }
        for point in &frame.food_points {
            let cell = self.at(point.cell);
            (cell[FOOD], cell[AMOUNT]) =
                (codes::food(point.stock), codes::beats(0, point.wait(rules, now)));
        }
        for hold in &frame.holds {
            hold.holder(now).into_iter().for_each(|team| _ = self.of(team, hold.cell));
        }
        for (cell, pot) in frame.stoves.iter().filter_map(|stove| Some((stove.cell, stove.pot?))) {
            let (state, until) = match pot.doneness(now) {
                Doneness::Cooking => (State::Cooking, pot.done_at),
                Doneness::Done => (State::Done, pot.burnt_at),
                Doneness::Burnt => (State::Burnt, now),
            };
            let cell = self.of(pot.by.team(), cell);
            (cell[STATE], cell[CONTENTS], cell[AMOUNT]) =
                (state as u8, codes::food(Some(pot.makes)), codes::beats(now, until));
        }
        for patch in &frame.glue {
            let cell = self.at(patch.centre);
            (cell[STATE], cell[AMOUNT]) = (State::Glue as u8, patch.reach as u8);
        }
        if self.has_mechanics {
            self.draw_mechanics(frame, rules);
        }
        for flight in &frame.flights {
            let cell = self.of(flight.by.team(), Cell::containing(flight.trajectory.position()));
            (cell[MOVER], cell[CONTENTS]) = (Mover::Flight as u8, codes::food(flight.thing.food()));
        }
        for chef in &frame.chefs {
            let cell = self.of(chef.id.team(), chef.body.cell());
            (cell[MOVER], cell[CONTENTS]) =
                (codes::chef(chef.body.facing), codes::food(chef.hands.food));
        }
    }

    fn draw_mechanics(&mut self, frame: &Frame, rules: &Rules) {
        let (now, mechanics, ground) = (frame.clock.now, &frame.mechanics, frame.ground(rules));
        for board in &mechanics.boards {
            if let Some((food, work, needed)) = frame.chopping(board.cell, rules) {
                let cell = self.at(board.cell);
                (cell[STATE], cell[CONTENTS], cell[AMOUNT]) =
                    (State::Chopping as u8, codes::food(Some(food)), codes::beats(work, needed));
            }
        }
        let planks = mechanics
            .gangplanks
            .iter()
            .flat_map(|plank| ground.layout.stations(Tile::Gangplank(plank.number)));
        for &cell in planks.filter(|&&cell| ground.is_raised(cell)) {
            self.at(cell)[STATE] = State::Raised as u8;
        }
        // A goose's warning would tell of a goose that may be out of sight.
        for threat in frame.threats(rules).filter(|threat| threat.peril != Peril::Goose) {
            let cell = self.at(threat.cell);
            (cell[STATE], cell[AMOUNT]) = (State::Warning as u8, codes::beats(now, threat.at));
        }
        for (position, _) in
            mechanics.chariots.iter().filter_map(|chariot| chariot.place(now, &rules.map))
        {
            self.at(Cell::containing(position))[MOVER] = Mover::Chariot as u8;
        }
        for goose in &mechanics.geese {
            let cell = self.at(goose.to);
            (cell[MOVER], cell[CONTENTS]) = (Mover::Goose as u8, codes::food(goose.food));
        }
    }

    /// Marks what is this `team`'s and what is its rivals', and shows its own traps alone.
    pub fn turn_to(&mut self, team: TeamId, frame: &Frame) {
        for &(index, owner) in &self.owned {
            self.cells[index][SIDE] = if owner == team { Side::Own } else { Side::Rival } as u8;
        }
        for index in self.traps.drain(..) {
            self.cells[index][STATE] = State::None as u8;
        }
        for trap in frame.traps.iter().filter(|trap| trap.by.team() == team) {
            if self.at(trap.cell)[STATE] == State::None as u8 {
                self.at(trap.cell)[STATE] = State::Trap as u8;
                self.traps.push(self.index(trap.cell));
            }
        }
    }

    /// The board from the top left corner of the square around `centre` on, and the length of its rows.
    #[inline]
    pub fn around(&self, centre: Cell) -> (&[Channels], usize) {
        (&self.cells[centre.y as usize * self.width + centre.x as usize..], self.width)
    }

    fn clear(&mut self, frame: &Frame, rules: &Rules) {
        for index in self.drawn.drain(..) {
            self.cells[index] = self.bare[index];
        }
        self.owned.clear();
        self.traps.clear();
        let phase = Some(frame.mechanics.terrain.phase);
        if std::mem::replace(&mut self.phase, phase) != phase {
            self.has_mechanics = rules.map.has_mechanics();
            self.lay_out(frame.layout(rules));
        }
    }

    fn lay_out(&mut self, layout: &Layout) {
        let size = layout.size();
        let cells = (-RADIUS..size.y + RADIUS)
            .flat_map(|y| (-RADIUS..size.x + RADIUS).map(move |x| Cell::new(x, y)));
        self.width = (size.x + 2 * RADIUS) as usize;
        self.bare = cells.map(|cell| codes::tile(layout.tile(cell))).collect();
        self.cells.clone_from(&self.bare);
    }

    fn index(&self, cell: Cell) -> usize {
        (cell.y + RADIUS) as usize * self.width + (cell.x + RADIUS) as usize
    }

    #[inline]
    fn at(&mut self, cell: Cell) -> &mut Channels {
        let index = self.index(cell);
        self.drawn.push(index);
        &mut self.cells[index]
    }

    #[inline]
    fn of(&mut self, team: TeamId, cell: Cell) -> &mut Channels {
        self.owned.push((self.index(cell), team));
        self.at(cell)
    }
}
