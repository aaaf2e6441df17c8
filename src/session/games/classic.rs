//! Classic on the screen: people take turns, each in a game of their own.

use bevy::{math::DVec2, prelude::*};
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};

use crate::{
    content::{Files, Ring},
    input::{Button, ButtonEdge, ButtonQueues},
    replay::{InputLog, arena::ClassicLog},
    seats::SEATS,
    session::{
        Chosen, Intent, LiveContent, Screen, SessionSystems, TurnPhase, Typed,
        play::{LastResort, Recorded, recording},
    },
    sim::arena::{BadSpot, Classic, Round, read_coordinate},
};

const LONGEST_COORDINATE: usize = 12;

pub(super) fn plugin(app: &mut App) {
    let play = (type_spot, steer, apply_choices, advance)
        .chain()
        .run_if(in_state(Screen::Classic).and_then(in_state(TurnPhase::Playing)));
    app.add_plugins(recording::<ClassicView>(Screen::Classic))
        .add_systems(OnEnter(Screen::Classic), start)
        .add_systems(OnEnter(Screen::Arena), |mut setup: ResMut<ClassicSetup>| {
            setup.people = setup.people.max(1)
        })
        .add_systems(Update, (count_people, play).in_set(SessionSystems::Apply));
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ClassicIntent {
    /// One person more or fewer in the next game.
    Count(i8),
    /// The mouse is over this spot, in centimetres.
    Point(IVec2),
    /// A click on the sand.
    Click,
    /// Takes the spot, or the typed coordinate; or moves the scene on.
    Confirm,
    /// Starts typing the coordinate of this axis.
    Type(usize),
    StopTyping,
}

#[derive(Resource, Clone, Debug)]
pub struct ClassicSetup {
    /// With none, a bot plays.
    pub people: usize,
    /// Each game takes this seed, and leaves the next.
    pub seed: u64,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ClassicPhase {
    Choosing,
    /// The round is decided, and the crowd holds its breath.
    Waiting(Round),
    Revealing(Round),
    Outcome(Round),
}

#[derive(Clone, Debug, Default)]
pub struct TypedSpot {
    pub fields: [String; 2],
    pub axis: usize,
}

/// The running games, or the last ones. Outside the session they can only be read.
#[derive(Resource)]
pub struct ClassicView {
    pub games: Vec<Classic>,
    /// Whose turn it is.
    pub player: usize,
    pub scene: ClassicPhase,
    /// How long the scene has run.
    pub seconds: f32,
    pub marker: DVec2,
    pub typist: Option<TypedSpot>,
    pub refusal: Option<BadSpot>,
    bot: Option<Xoshiro256PlusPlus>,
    /// How long a direction has been held.
    steered_for: f32,
    /// Its numbers and its seed, until its script is taken.
    origin: Option<(Files, u64)>,
    last_resort: LastResort,
}

impl Recorded for ClassicView {
    fn is_over(&self) -> bool {
        self.games.iter().all(Classic::is_over)
    }

    fn is_worth_keeping(&self) -> bool {
        !self.games[0].rounds().is_empty()
    }

    fn take_log(&mut self) -> Option<InputLog> {
        let (files, seed) = self.origin.take()?;
        Some(InputLog::Classic(ClassicLog::new(files, seed, self.has_bot(), &self.games)))
    }

    fn last_resort(&mut self) -> &mut LastResort {
        &mut self.last_resort
    }
}

impl Drop for ClassicView {
    fn drop(&mut self) {
        self.save_as_dropped();
    }
}

impl ClassicView {
    pub const WAIT: f32 = 1.2;
    pub const REVEAL: f32 = 0.7;

    /// At the first player's next choice. There is at least one game.
    pub(in crate::session) fn new(games: Vec<Classic>, bot_seed: Option<u64>) -> Self {
        Self {
            marker: centre(games[0].ring()),
            games,
            player: 0,
            scene: ClassicPhase::Choosing,
            seconds: 0.0,
            typist: None,
            refusal: None,
            bot: bot_seed.map(Xoshiro256PlusPlus::seed_from_u64),
            steered_for: 0.0,
            origin: None,
            last_resort: default(),
        }
    }

    pub fn game(&self) -> &Classic {
        &self.games[self.player]
    }

    pub fn has_bot(&self) -> bool {
        self.bot.is_some()
    }

    /// Whether a person is to pick a spot.
    pub fn is_choosing(&self) -> bool {
        self.scene == ClassicPhase::Choosing && !self.has_bot()
    }

    /// The present player's rounds, but for one whose outcome is still to be shown.
    pub fn rounds_shown(&self) -> &[Round] {
        let rounds = self.game().rounds();
        &rounds[..rounds.len()
            - usize::from(matches!(
                self.scene,
                ClassicPhase::Waiting(_) | ClassicPhase::Revealing(_)
            ))]
    }

    /// Who is next, going round, unless every game is over.
    pub fn next_player(&self) -> Option<usize> {
        let count = self.games.len();
        (1..=count)
            .map(|ahead| (self.player + ahead) % count)
            .find(|&player| !self.games[player].is_over())
    }

    fn cut_to(&mut self, scene: ClassicPhase) {
        (self.scene, self.seconds) = (scene, 0.0);
    }

    /// Says whether there is anything left to play.
    fn confirm(&mut self) -> bool {
        match (self.scene, self.next_player()) {
            (ClassicPhase::Choosing, _) => self.refusal = self.take_spot().err(),
            (ClassicPhase::Waiting(round), _) => self.cut_to(ClassicPhase::Revealing(round)),
            (ClassicPhase::Revealing(round), _) => self.cut_to(ClassicPhase::Outcome(round)),
            (ClassicPhase::Outcome(_), None) => return false,
            (ClassicPhase::Outcome(_), Some(player)) => {
                self.player = player;
                self.marker = self
                    .game()
                    .rounds()
                    .last()
                    .map_or(centre(self.game().ring()), |round| round.spot);
                self.cut_to(ClassicPhase::Choosing);
            }
        }
        true
    }

    fn take_spot(&mut self) -> Result<(), BadSpot> {
        let ring = *self.game().ring();
        if let Some(typist) = &mut self.typist {
            // A field that is left empty keeps the marker's coordinate.
            for (axis, field) in
                typist.fields.iter_mut().enumerate().filter(|(_, field)| !field.is_empty())
            {
                self.marker[axis] = read_coordinate(field, &ring).inspect_err(|_| {
                    field.clear();
                    typist.axis = axis;
                })?;
            }
            if std::mem::replace(&mut typist.axis, 1) == 0 && typist.fields[1].is_empty() {
                return Ok(());
            }
        }
        if let Some(round) = self.games[self.player].play(self.marker)? {
            debug!("{round:?}");
            self.typist = None;
            self.cut_to(ClassicPhase::Waiting(round));
        }
        Ok(())
    }
}

fn centre(ring: &Ring) -> DVec2 {
    DVec2::splat(ring.size / 2.0)
}

fn count_people(mut chosen: MessageReader<Chosen>, mut setup: ResMut<ClassicSetup>) {
    for choice in chosen.read() {
        if let Intent::Classic(ClassicIntent::Count(by)) = choice.intent {
            setup.people = setup.people.saturating_add_signed(by.into()).clamp(1, SEATS);
        }
    }
}

fn start(live: Res<LiveContent>, mut setup: ResMut<ClassicSetup>, mut commands: Commands) {
    let (ring, seed) = (live.content.arena.classic, setup.seed);
    let games: Vec<Classic> = (0..setup.people.max(1) as u64)
        .map(|player| Classic::new(ring, seed.wrapping_add(player)))
        .collect();
    debug!("classic started with seed {seed}");
    setup.seed = seed.wrapping_add(games.len() as u64);
    let mut turns = ClassicView::new(games, (setup.people == 0).then_some(!seed));
    turns.origin = Some((live.content.arena_files(), seed));
    commands.insert_resource(turns);
}

/// A space or a semicolon ends the first coordinate.
fn type_spot(mut typed: MessageReader<Typed>, mut turns: ResMut<ClassicView>) {
    for Typed(text) in typed.read() {
        turns.refusal = None;
        let typist = turns.typist.get_or_insert_default();
        let parts = text.trim_start_matches([' ', ';']).splitn(2 - typist.axis, [' ', ';']);
        for (axis, part) in (typist.axis..).zip(parts) {
            let signs = part.chars().filter(|sign| !" ;".contains(*sign));
            (typist.axis, typist.fields[axis]) = (axis, signs.take(LONGEST_COORDINATE).collect());
        }
    }
}

/// A tap moves the marker a fiftieth of the sand, and a held direction then glides.
fn steer(
    time: Res<Time>,
    queues: Res<ButtonQueues>,
    mut edges: MessageReader<ButtonEdge>,
    mut turns: ResMut<ClassicView>,
) {
    const GLIDES_AFTER: f32 = 0.2;
    const SIDES_A_SECOND: f64 = 0.45;
    let taps: IVec2 =
        edges.read().filter(|edge| edge.is_press).map(|edge| edge.button.vector()).sum();
    let held: IVec2 = Button::DIRECTIONS
        .into_iter()
        .filter(|&button| queues.is_held_anywhere(button))
        .map(Button::vector)
        .sum();
    turns.steered_for =
        if held == IVec2::ZERO { 0.0 } else { turns.steered_for + time.delta_secs() };
    let glide =
        f64::from(turns.steered_for > GLIDES_AFTER) * SIDES_A_SECOND * time.delta_secs_f64();
    let shift = taps.as_dvec2() / 50.0 + held.as_dvec2() * glide;
    if shift != DVec2::ZERO && turns.is_choosing() {
        let size = turns.game().ring().size;
        let moved = turns.marker + shift * DVec2::new(size, -size);
        turns.marker = ((moved * 100.0).round() / 100.0).clamp(DVec2::ZERO, DVec2::splat(size));
        (turns.typist, turns.refusal) = (None, None);
    }
}

fn apply_choices(
    mut chosen: MessageReader<Chosen>,
    mut turns: ResMut<ClassicView>,
    mut screen: ResMut<NextState<Screen>>,
) {
    for choice in chosen.read() {
        let Intent::Classic(intent) = choice.intent else { continue };
        match intent {
            ClassicIntent::Point(at) if turns.is_choosing() && turns.typist.is_none() => {
                (turns.marker, turns.refusal) = (at.as_dvec2() / 100.0, None)
            }
            ClassicIntent::Type(axis) if turns.is_choosing() => {
                turns.typist.get_or_insert_default().axis = axis
            }
            ClassicIntent::StopTyping | ClassicIntent::Click if turns.typist.is_some() => {
                (turns.typist, turns.refusal) = (None, None)
            }
            ClassicIntent::Click | ClassicIntent::Confirm if !turns.confirm() => {
                screen.set(Screen::ClassicResults)
            }
            _ => {}
        }
    }
}

fn advance(time: Res<Time>, mut turns: ResMut<ClassicView>, mut screen: ResMut<NextState<Screen>>) {
    const BOT_PAUSE: f32 = 1.8;
    turns.seconds += time.delta_secs();
    let length = match turns.scene {
        ClassicPhase::Waiting(_) => ClassicView::WAIT,
        ClassicPhase::Revealing(_) => ClassicView::REVEAL,
        _ if turns.has_bot() => BOT_PAUSE,
        _ => f32::INFINITY,
    };
    if turns.seconds < length {
        return;
    }
    if !turns.confirm() {
        screen.set(Screen::ClassicResults);
    }
    let (size, turns) = (turns.game().ring().size, &mut *turns);
    if let (ClassicPhase::Choosing, Some(dice)) = (turns.scene, &mut turns.bot) {
        turns.marker = DVec2::new(dice.random(), dice.random()) * size;
    }
}
