//! One case being played, step by step.

use std::sync::Arc;

use bevy::math::DVec2;

use super::facts;
use crate::{
    content::{
        CELL, CHANNEL, Cell, Content, Direction, FoodId, Item, Length, MAX_MATCH_SECONDS,
        TICKS_PER_SECOND, Ticks, Tile,
        scenario::kitchen::{Case, KitchenStep, Spot, Who},
        unknown_word,
    },
    sim::kitchen::{
        Action, Chef, ChefCommand, ChefCommands, Frame, Kitchen, Rules, Setup, Slot, Staging,
        Thing, has_room_at,
    },
};

pub(super) struct KitchenRun {
    kitchen: Kitchen,
    /// The chefs' commands. Walks and chopping go on until they are stopped, and other actions wait for the next tick.
    commands: ChefCommands,
    pub frame: Frame,
}

impl KitchenRun {
    pub fn new(case: &Case, content: &Arc<Content>) -> Self {
        let mut kitchen = Kitchen::new(Setup {
            rules: Rules { preset: case.preset, ..Rules::new(content.clone(), case.map.clone()) },
            chefs: case.chefs.iter().map(|&(chef, _)| chef).collect(),
            talents: case.talents,
            length: case.map.pace.match_length,
            seed: case.seed,
        });
        for &(chef, cell) in &case.chefs {
            kitchen.stage(Staging::Stand { chef, position: cell.centre() });
        }
        Self { frame: kitchen.frame(), kitchen, commands: ChefCommands::default() }
    }

    pub fn rules(&self) -> &Rules {
        self.kitchen.rules()
    }

    pub fn time(&self) -> String {
        let now = self.frame.clock.now;
        format!("at {:.2} s (tick {now})", f64::from(now) / f64::from(TICKS_PER_SECOND))
    }

    pub fn perform(&mut self, step: &KitchenStep) -> Result<(), String> {
        let throw = |slot: Slot, cells: f64| Action::Throw {
            slot,
            distance: (cells * f64::from(CELL)).round() as Length,
        };
        match *step {
            KitchenStep::Stand(who, (x, y)) => self.stand(who, DVec2::new(x, y))?,
            KitchenStep::Hold(who, ref name) => {
                self.stage(Staging::Hold { chef: self.chef(who)?.id, thing: self.thing(name)? })
            }
            KitchenStep::Lay(ref name, spot) => {
                self.stage(Staging::Lay { thing: self.thing(name)?, cell: self.surface(spot)? })
            }
            KitchenStep::Order(ref name) => self.stage(Staging::Order { dish: self.dish(name)? }),

            KitchenStep::Walk(who, way) => self.set_walk(who, Some(way))?,
            KitchenStep::Stop(who) => {
                self.set_walk(who, None)?;
                let chef = self.chef(who)?.id;
                self.commands[chef] = ChefCommand::default();
            }
            KitchenStep::Chop(who, way) => self.act(who, Some(way), Action::Chop)?,
            KitchenStep::Pull(who, way) => self.act(who, Some(way), Action::Pull)?,
            KitchenStep::Dash(who, way) => self.act(who, Some(way), Action::Dash)?,
            KitchenStep::Take(who, way) => self.act(who, Some(way), Action::Take)?,
            KitchenStep::TakeUnderfoot(who) => self.act(who, None, Action::TakeUnderfoot)?,
            KitchenStep::Put(who, way) => self.act(who, Some(way), Action::Put(Slot::Food))?,
            KitchenStep::PutItem(who, way) => self.act(who, Some(way), Action::Put(Slot::Item))?,
            KitchenStep::Serve(who, way) => self.act(who, Some(way), Action::Serve)?,
            KitchenStep::Throw(who, way, cells) => {
                self.act(who, Some(way), throw(Slot::Food, cells))?
            }
            KitchenStep::ThrowItem(who, way, cells) => {
                self.act(who, Some(way), throw(Slot::Item, cells))?
            }
            KitchenStep::Light(who, way) => self.act(who, Some(way), Action::Light)?,
            KitchenStep::EmptyPot(who, way) => self.act(who, Some(way), Action::EmptyPot)?,
            KitchenStep::Use(who, way) => self.act(who, Some(way), Action::USE)?,
            KitchenStep::Jump(who, offset) => {
                self.act(who, None, Action::Use { offset: offset.into() })?
            }

            KitchenStep::Wait(seconds)
                if (0.0..=f64::from(MAX_MATCH_SECONDS)).contains(&seconds) =>
            {
                self.run_until(
                    self.frame.clock.now + (seconds * f64::from(TICKS_PER_SECOND)).round() as Ticks,
                );
            }
            KitchenStep::Wait(seconds) => {
                return Err(format!("a wait is 0 to {MAX_MATCH_SECONDS} seconds; found {seconds}"));
            }
            KitchenStep::UntilTick(tick) if tick < self.frame.clock.now => {
                return Err(format!("tick {tick} has passed"));
            }
            KitchenStep::UntilTick(tick) => self.run_until(tick),
            KitchenStep::Expect(ref fact) => {
                self.finish_actions();
                facts::check(fact, self)?;
            }
        }
        Ok(())
    }

    fn tick(&mut self) {
        self.kitchen.step(&self.commands);
        for command in self.commands.0.iter_mut().filter(|command| is_pending(command)) {
            (command.face, command.action) = (None, None);
        }
        self.frame = self.kitchen.frame();
    }

    fn run_until(&mut self, tick: Ticks) {
        while self.frame.clock.now < tick && !self.frame.clock.is_over() {
            self.tick();
        }
    }

    fn finish_actions(&mut self) {
        if self.commands.0.iter().any(is_pending) {
            self.tick();
        }
    }

    fn act(&mut self, who: Who, face: Option<Direction>, action: Action) -> Result<(), String> {
        let chef = self.chef(who)?.id;
        if is_pending(&self.commands[chef]) {
            self.tick();
        }
        (self.commands[chef].face, self.commands[chef].action) = (face, Some(action));
        Ok(())
    }

    fn set_walk(&mut self, who: Who, way: Option<Direction>) -> Result<(), String> {
        let chef = self.chef(who)?.id;
        self.finish_actions();
        self.commands[chef].walk = way;
        Ok(())
    }

    fn stage(&mut self, staging: Staging) {
        self.finish_actions();
        self.kitchen.stage(staging);
        self.frame = self.kitchen.frame();
    }

    fn stand(&mut self, who: Who, cells: DVec2) -> Result<(), String> {
        self.finish_actions();
        let (chef, layout) = (self.chef(who)?.id, &self.rules().map.layout);
        let position = (cells.clamp(DVec2::ZERO, layout.size().as_dvec2()) * f64::from(CELL))
            .round()
            .as_ivec2();
        if !has_room_at(
            position,
            self.frame.ground(self.rules()),
            self.frame.positions_besides(chef),
        ) {
            return Err(format!("{who:?} has no room to stand at ({}, {})", cells.x, cells.y));
        }
        self.stage(Staging::Stand { chef, position });
        Ok(())
    }

    pub fn chef(&self, who: Who) -> Result<Chef, String> {
        self.frame
            .chefs
            .iter()
            .find(|chef| chef.id.index() == who as usize)
            .copied()
            .ok_or_else(|| format!("{who:?} is not in the room"))
    }

    /// A cell of the room, which must hold one of the `tiles` if any are given.
    pub fn cell(&self, (x, y): Spot, tiles: &[Tile]) -> Result<Cell, String> {
        let (cell, layout) = (Cell::new(x, y), self.frame.layout(self.rules()));
        if !layout.contains(cell) {
            return Err(format!("({x}, {y}) is outside the room"));
        }
        match layout.tile(cell) {
            tile if tiles.is_empty() || tiles.contains(&tile.kind()) => Ok(cell),
            tile => Err(format!("({x}, {y}) must be one of {tiles:?}, but is a {tile:?}")),
        }
    }

    fn surface(&self, spot: Spot) -> Result<Cell, String> {
        self.cell(
            spot,
            &[
                Tile::Floor,
                Tile::Table,
                Tile::Stove,
                Tile::Board,
                Tile::Wet,
                CHANNEL,
                Tile::Gangplank(1),
            ],
        )
    }

    pub fn thing(&self, name: &str) -> Result<Thing, String> {
        let book = &self.rules().content.cookbook;
        let known = book.ids().map(|id| &*book.food(id).name).chain(Item::ALL.map(Item::name));
        let thing = book.find(name).map(Thing::Food).or(Item::find(name).map(Thing::Item));
        thing.ok_or_else(|| unknown_word("food or item", name, known))
    }

    pub fn dish(&self, name: &str) -> Result<FoodId, String> {
        let book = &self.rules().content.cookbook;
        let dish = self.thing(name)?.food().filter(|&food| book.food(food).dish.is_some());
        dish.ok_or_else(|| format!("`{name}` is no dish"))
    }
}

fn is_pending(command: &ChefCommand) -> bool {
    command.action.is_some_and(|action| action != Action::Chop)
}
