//! The kitchen on a guest. Its own chefs are foreseen by the kitchen's own systems, and the rest are shown as they were.

use bevy::prelude::*;

use super::{
    Autopilot, Visit,
    follower::{self, Follower, MOST_FILM_BYTES},
    pending::Pending,
    playhead::{Between, Playhead, SMOOTHING},
};
use crate::{
    content::{CELL, Length, TICKS_PER_SECOND, Ticks, paths},
    feed::{
        FeedError, Viewer, ensure,
        kitchen::{KitchenReader, KitchenWriter},
    },
    input::ButtonQueues,
    replay::{Game, Summary},
    seats::{SEATS, SeatId},
    session::{
        LiveContent,
        games::kitchen::{KitchenView, MatchStats},
        modes::online::protocol::{Feed, KitchenNotes, Report, Request, Step, Steps},
        play::{Pause, Seating},
    },
    sim::kitchen::{ChefCommands, Foresight, Frame, Inertia, KitchenEvent, Rules, Serial},
};

/// A larger correction is a passage or a swap, and is not glided over.
const LONGEST_GLIDE: Length = CELL * 3 / 2;
/// More events than this are not worth showing late.
const MOST_EVENTS: usize = 64;
const MOST_GOALS: usize = 8;

pub(super) fn plugin(app: &mut App) {
    let is_running = follower::is_on::<KitchenFollower>.and_then(in_state(Pause::Running));
    app.add_plugins(follower::show::<KitchenFollower>)
        .add_systems(FixedUpdate, tick.run_if(is_running));
}

/// How well a guest has foreseen its own chefs' places.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Corrections {
    /// How often a chef's was compared with the host's.
    pub checked: u32,
    /// How often it differed at all.
    pub made: u32,
    /// How often by a quarter of a cell or more.
    pub large: u32,
}

#[derive(Resource)]
pub(super) struct KitchenFollower {
    reader: KitchenReader,
    film: KitchenWriter,
    playhead: Playhead<Frame>,
    foresight: Foresight,
    pending: Pending<Inertia>,
    /// The host's latest frame, with the pending commands played on it.
    foreseen: Frame,
    /// The tick at which the last commands were given.
    stepped_at: Ticks,
    /// Whether a newer frame has come than the one that `foreseen` set out from.
    is_stale: bool,
    /// How far from its foreseen place each own chef is still shown.
    offsets: [Vec2; SEATS],
    /// The host's events that are still to be shown.
    news: Vec<KitchenEvent>,
    /// The events that were shown as they were foreseen, each with when, so that the host's word of them is not.
    foretold: Vec<(Ticks, KitchenEvent)>,
    countdown: Ticks,
    notes: KitchenNotes,
    /// What the host was last told that each seat points at.
    pointed: [Option<Serial>; SEATS],
    stats: MatchStats,
}

impl Follower for KitchenFollower {
    const GAME: Game = Game::Kitchen;
    type View = KitchenView;

    fn view(&mut self) -> KitchenView {
        let frame = self.playhead.latest();
        let mut view = KitchenView::new(self.reader.rules.clone(), frame.clone(), frame.clone());
        (view.countdown, view.goals, view.stats) =
            (self.countdown, self.notes.goals.clone(), self.stats.clone());
        view
    }

    fn into_film(self) -> Option<(Summary, Vec<u8>)> {
        let summary = Summary::of_kitchen(&self.reader.source.map, self.playhead.latest());
        (summary.length > 0).then(|| (summary, self.film.finish()))
    }
}

impl KitchenFollower {
    pub fn heed(report: Report, world: &mut World) -> Result<(), FeedError> {
        let content = world.resource::<LiveContent>().content.clone();
        match (report, world.get_resource_mut::<Self>()) {
            (Report::Kitchen { feed, countdown }, None) => {
                let mut reader = KitchenReader::new(&feed.bytes, &content)?;
                // The screens name and draw foods by the content that is in play.
                ensure(
                    reader.source.files.get(paths::RECIPES) == content.files().get(paths::RECIPES),
                )?;
                let (frame, _) = reader.read(&feed.bytes)?;
                Self::new(reader, frame, countdown).begin(world);
            }
            (Report::Kitchen { feed, countdown }, Some(mut own)) => own.read(&feed, countdown)?,
            (Report::KitchenNotes(notes), Some(mut own)) => {
                let mut dishes = notes.working_on.iter().flatten();
                ensure(
                    notes.goals.len() <= MOST_GOALS
                        && dishes.all(|&dish| own.rules().content.cookbook.contains(dish)),
                )?;
                own.notes = notes;
            }
            (Report::KitchenStats(stats), Some(mut own)) if stats.is_sound() => own.stats = *stats,
            _ => return Err(FeedError::Damaged),
        }
        Ok(())
    }

    fn new(reader: KitchenReader, frame: Frame, countdown: Ticks) -> Self {
        let mut film = KitchenWriter::new(Viewer::Everything, &reader.source, &Vec::new());
        film.push(&frame, &[]);
        Self {
            film,
            foresight: Foresight::new(reader.rules.clone()),
            reader,
            playhead: Playhead::new(frame.clock.now, frame.clone()),
            pending: default(),
            foreseen: frame,
            stepped_at: 0,
            is_stale: true,
            offsets: default(),
            news: Vec::new(),
            foretold: Vec::new(),
            countdown,
            notes: default(),
            pointed: default(),
            stats: default(),
        }
    }

    fn rules(&self) -> &Rules {
        &self.reader.rules
    }

    fn read(&mut self, feed: &Feed, countdown: Ticks) -> Result<(), FeedError> {
        if feed.is_first {
            self.reader.start_again();
            (self.pending, self.notes, self.pointed) = default();
        }
        let (frame, mut events) = self.reader.read(&feed.bytes)?;
        let before = self.playhead.latest().clock;
        ensure(frame.clock.now >= before.now && frame.clock.length == before.length)?;
        if self.film.bytes().len() < MOST_FILM_BYTES
            && (frame.clock != before || !events.is_empty())
        {
            self.film.push(&frame, &events);
        }
        self.foretold.retain(|&(at, _)| frame.clock.now < at + TICKS_PER_SECOND);
        events
            .retain(|event| self.foretold.extract_if(.., |(_, own)| own == event).next().is_none());
        self.news.extend(events.into_iter().take(MOST_EVENTS.saturating_sub(self.news.len())));
        self.playhead.push(frame.clock.now, frame);
        self.pending.confirm(feed.walked);
        (self.countdown, self.is_stale) = (countdown, true);
        Ok(())
    }

    /// Plays the pending commands again, from the host's latest frame.
    /// What others throw is left out for people, who are shown it leaving the thrower's hands.
    fn reconcile(&mut self, own: &[SeatId], has_people: bool, corrections: &mut Corrections) {
        let (latest, old) = (self.playhead.latest(), std::mem::take(&mut self.foreseen));
        let mut start = latest.clone();
        start.flights.retain(|flight| !has_people || own.contains(&flight.by));
        self.foresight.rewind(start, self.pending.confirmed);
        for (steps, left) in self.pending.ticks() {
            self.foresight.step(&commands(steps));
            *left = self.foresight.inertia();
        }
        // A clock that has run too far ahead stands still, and never goes back.
        self.foresight.skip_to(self.stepped_at);
        self.foreseen = self.foresight.frame();
        for (old, new) in
            own.iter().filter_map(|&seat| old.chef(seat).zip(self.foreseen.chef(seat)))
        {
            let (error, offset) = (
                (old.body.position - new.body.position).as_vec2(),
                &mut self.offsets[new.id.index()],
            );
            *offset = Some(*offset + error)
                .filter(|sum| sum.length() < LONGEST_GLIDE as f32)
                .unwrap_or_default();
            corrections.checked += 1;
            corrections.made += u32::from(error != Vec2::ZERO);
            corrections.large += u32::from(error.length() >= CELL as f32 / 4.0);
        }
    }

    fn step(&mut self, steps: Steps, visit: &mut Visit) {
        let events = self.foresight.step(&commands(&steps));
        self.stepped_at = self.foreseen.clock.now;
        self.pending.add(steps, Some(self.stepped_at), self.foresight.inertia(), visit);
        self.foreseen = self.foresight.frame();
        self.foretold.extend(events.iter().map(|&event| (self.foreseen.clock.now, event)));
        self.news.extend(events);
    }

    /// The foreseen frame, with others and what they throw where the playhead has them.
    fn shown(&self, own: &[SeatId]) -> Frame {
        let Between { earlier, later, blend, ticks_past_earlier } = self.playhead.between();
        let (mut frame, rules) = (self.foreseen.clone(), self.rules());
        let (layout, latest) = (frame.layout(rules), self.playhead.latest());
        for chef in &mut frame.chefs {
            if own.contains(&chef.id) {
                let position = chef.body.position + self.offsets[chef.id.index()].as_ivec2();
                chef.body.position = position.clamp(IVec2::ZERO, layout.size() * CELL - 1);
            } else if let Some(to) = later.chef(chef.id).or(latest.chef(chef.id)) {
                let from = earlier
                    .chef(chef.id)
                    .filter(|from| from.body.cell().steps_to(to.body.cell()) <= 2);
                let from = from.unwrap_or(to).body.position.as_vec2();
                chef.body = to.body;
                chef.body.position = from.lerp(to.body.position.as_vec2(), blend).as_ivec2();
            }
        }
        frame.flights.retain(|flight| own.contains(&flight.by));
        for mut flight in earlier.flights.iter().copied().filter(|flight| !own.contains(&flight.by))
        {
            let is_in =
                |frame: &Frame| frame.flights.iter().any(|other| other.serial == flight.serial);
            if is_in(latest) && !is_in(&frame) {
                let flown =
                    rules.content.tuning.throws.speed.saturating_mul(ticks_past_earlier as Length);
                flight.trajectory.advance(layout, flown.min(flight.trajectory.length), drop);
                frame.flights.push(flight);
            }
        }
        frame
    }
}

/// Other chefs are taken to stand still, which is wrong by less than taking them to walk on.
fn commands(steps: &Steps) -> ChefCommands {
    let mut commands = ChefCommands::default();
    steps.iter().for_each(|&(seat, step)| commands[seat] = step.chef());
    commands
}

fn tick(
    (seating, mut queues): (Res<Seating>, ResMut<ButtonQueues>),
    (follower, view): (ResMut<KitchenFollower>, ResMut<KitchenView>),
    (mut visit, mut autopilot): (ResMut<Visit>, Option<ResMut<Autopilot>>),
    mut events: MessageWriter<KitchenEvent>,
) {
    let (follower, view, buttons) =
        (follower.into_inner(), view.into_inner(), seating.buttons(&mut queues));
    let is_there = |seat: &SeatId| follower.playhead.latest().chef(*seat).is_some();
    let own: Vec<SeatId> = seating.people_here().map(|(seat, _)| seat).filter(is_there).collect();
    if std::mem::take(&mut follower.is_stale) {
        follower.reconcile(&own, autopilot.is_none(), &mut visit.corrections);
    }
    view.countdown = view.countdown.saturating_sub(1).max(1).min(follower.countdown);
    let is_on =
        view.countdown == 0 && !follower.foreseen.clock.is_over() && follower.pending.has_room();
    if is_on && visit.link.is_some() && !own.is_empty() {
        let (frame, rules) = (&follower.foreseen, follower.rules());
        let piloted = autopilot.as_mut().map(|pilot| pilot.cook(&own, frame, rules));
        let steps = own.iter().filter_map(|&seat| {
            let (chef, controller) = (frame.chef(seat)?, &mut view.controllers[seat.index()]);
            let by_hand = || controller.command(buttons[seat.index()], chef, frame, rules);
            Some((seat, Step::Chef(piloted.map_or_else(by_hand, |commands| commands[seat]))))
        });
        follower.step(steps.collect(), &mut visit);
        view.point(&buttons, &seating);
        if view.asks_to_swap(&buttons, &seating) {
            visit.ask(&Request::SwapBodies);
        }
    }
    if let Some(pilot) = &mut autopilot {
        pilot.look(&own, &follower.foreseen, follower.playhead.latest(), follower.rules());
    }
    follower.playhead.advance();
    follower.offsets.iter_mut().for_each(|offset| *offset *= SMOOTHING);
    view.previous = std::mem::replace(&mut view.frame, follower.shown(&own));
    events.write_batch(follower.news.drain(..));
    share_notes(follower, view, &own, &mut visit);
}

/// Tells the host what the people here point at, and takes from it what their teammates do.
fn share_notes(
    follower: &mut KitchenFollower,
    view: &mut KitchenView,
    own: &[SeatId],
    visit: &mut Visit,
) {
    let mut pointed = follower.notes.pointed;
    for &seat in own {
        let order = view.pointed[seat.index()];
        pointed[seat.index()] = order;
        if std::mem::replace(&mut follower.pointed[seat.index()], order) != order {
            visit.ask(&Request::Point(seat, order));
        }
    }
    (view.pointed, view.working_on) = (pointed, follower.notes.working_on);
    view.goals.clone_from(&follower.notes.goals);
}
