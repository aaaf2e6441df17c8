//! The duel on the screen: what is shown of it, to whom, and who may touch it.

use bevy::{
    prelude::Resource,
    tasks::{AsyncComputeTaskPool, Task, futures::check_ready},
};

use super::{Beat, LogEntry, MoveSource, PendingMove, TeamPlay, narration::Narration};
use crate::{
    bots::{BotLevel, duel::DuelBot},
    input::Device,
    matches::DuelMatch,
    replay::{
        InputLog,
        duel::{DuelSeats, Move},
    },
    session::play::{LastResort, Recorded},
    sim::duel::{Action, Duel, Event, Piece, Player, Refusal, Verdict},
};

/// How much faster things go once somebody asks.
const HURRY: f32 = 8.0;

/// So that the last frantic presses do not skip the verdict.
const HUSH: f32 = 1.0;

/// Something on the table that can be looked at closely.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Inspectable {
    /// In the viewer's hand.
    Card(usize),
    /// Only if hands are open.
    RivalHand,
    Piece(Piece),
    Place,
    Side(Player),
    Log,
}

/// The running duel. Outside the session it can only be read.
#[derive(Resource)]
pub struct DuelView {
    duel_match: DuelMatch,
    narration: Narration,
    /// A bot thinks off the main thread.
    thinking: Option<Task<(DuelBot, Action)>>,
    /// Then nobody has the move.
    is_replay: bool,
    pub team_play: Option<TeamPlay>,
    /// Who sits at the bottom of the screen.
    pub viewer: Player,
    /// Between two people's turns, neither hand shows.
    pub shows_hand: bool,
    /// What lifted the curtain, and so has the turn. `None` lets anybody act.
    pub holder: Option<Device>,
    /// What was last pressed.
    pub last_device: Option<Device>,
    /// How long the verdict has still to stand before it takes any press.
    pub hush: f32,
    pub is_hurried: bool,
    /// Who has asked to concede, which takes a second press.
    pub conceding: Option<Player>,
    pub reach: PendingMove,
    /// What the last move of this turn was made with.
    pub last_source: Option<MoveSource>,
    /// Why the last press did nothing, and for how many seconds that has been shown.
    pub refusal: Option<(Refusal, f32)>,
    /// With the page of its sheet.
    pub inspected: Option<(Inspectable, usize)>,
    last_resort: LastResort,
}

impl Recorded for DuelView {
    fn is_over(&self) -> bool {
        self.duel().verdict().is_some()
    }

    fn is_worth_keeping(&self) -> bool {
        self.duel().turn() > 2
    }

    fn take_log(&mut self) -> Option<InputLog> {
        self.duel_match.take_log(self.team_play.as_ref().map(|play| play.teams))
    }

    fn last_resort(&mut self) -> &mut LastResort {
        &mut self.last_resort
    }
}

impl Drop for DuelView {
    fn drop(&mut self) {
        self.save_as_dropped();
    }
}

impl DuelView {
    pub(in crate::session) fn new(duel_match: DuelMatch) -> Self {
        let people = duel_match.bots.each_ref().map(Option::is_none);
        Self {
            narration: Narration::new(&duel_match.duel),
            duel_match,
            thinking: None,
            is_replay: false,
            team_play: None,
            viewer: if people == [false, true] { Player::B } else { Player::A },
            shows_hand: people != [true, true],
            holder: None,
            last_device: None,
            hush: HUSH,
            is_hurried: false,
            conceding: None,
            reach: PendingMove::Idle,
            last_source: None,
            refusal: None,
            inspected: None,
            last_resort: LastResort::default(),
        }
    }

    /// With open hands, and so with no curtain.
    pub(in crate::session) fn for_teams(duel_match: DuelMatch, team_play: TeamPlay) -> Self {
        let mut table = Self::new(duel_match);
        table.viewer = table.person_to_act().unwrap_or(table.viewer);
        (table.team_play, table.shows_hand) = (Some(team_play), true);
        table
    }

    /// One moment of a replay, from the `viewer`'s side.
    pub(in crate::session) fn showing(
        duel: Duel,
        seats: DuelSeats,
        viewer: Player,
        beat: Option<Beat>,
        log: Vec<LogEntry>,
    ) -> Self {
        let mut table = Self::new(DuelMatch::showing(duel, seats.bots));
        (table.narration.beat, table.narration.log) = (beat, log);
        table.team_play = seats.teams.map(|teams| TeamPlay::new(teams, 0.0, 0.0));
        (table.is_replay, table.shows_hand, table.viewer) = (true, true, viewer);
        table
    }

    /// Gives a person's seat to a bot.
    pub(in crate::session) fn seat_bot(&mut self, player: Player, level: BotLevel) {
        self.duel_match.bots[player.index()] = Some(DuelBot::new(level, self.duel().turn().into()));
        self.reach = PendingMove::Idle;
    }

    /// The duel as it really is. What is drawn comes from [`DuelView::shown`].
    pub fn duel(&self) -> &Duel {
        &self.duel_match.duel
    }

    /// The duel as far as it has been shown.
    pub fn shown(&self) -> &Duel {
        &self.narration.shown
    }

    pub fn beat(&self) -> Option<&Beat> {
        self.narration.beat.as_ref()
    }

    pub fn log(&self) -> &[LogEntry] {
        &self.narration.log
    }

    pub fn bot(&self, player: Player) -> Option<&DuelBot> {
        self.duel_match.bots[player.index()].as_ref()
    }

    pub fn people(&self) -> usize {
        self.duel_match.bots.iter().filter(|bot| bot.is_none()).count()
    }

    fn person_to_act(&self) -> Option<Player> {
        self.duel().actor().filter(|&player| !self.is_replay && self.bot(player).is_none())
    }

    /// Whether the viewer may move, though the last of their own moves may still be showing.
    pub fn is_viewers_move(&self) -> bool {
        self.shows_hand
            && self.person_to_act() == Some(self.viewer)
            && self.shown().turn() == self.duel().turn()
            && self.shown().actor().is_some()
            && !self.is_heralding()
    }

    /// Whether a person's turn is being announced. It is never hurried, so that a late press does not act in that turn.
    fn is_heralding(&self) -> bool {
        let is_their_turn =
            self.person_to_act().is_some() && self.shown().turn() == self.duel().turn();
        is_their_turn && self.beat().is_some_and(|beat| matches!(beat.event, Event::TurnBegan(_)))
    }

    /// Who the curtain waits for.
    pub fn curtain(&self) -> Option<Player> {
        self.person_to_act().filter(|_| !self.shows_hand && self.narration.is_done())
    }

    /// How it ended, once everything has been shown.
    pub fn verdict(&self) -> Option<Verdict> {
        self.duel().verdict().filter(|_| self.narration.is_done())
    }

    pub(super) fn lift_curtain(&mut self, by: Device) {
        if let Some(player) = self.curtain() {
            (self.viewer, self.shows_hand, self.holder) = (player, true, Some(by));
            self.catch_up();
        }
    }

    /// Skips whatever is still to be shown.
    pub(super) fn finish_showing(&mut self) {
        self.narration.finish();
        self.catch_up();
    }

    pub(super) fn act(&mut self, action: Action) -> Result<(), Refusal> {
        let is_time_up = self.team_play.as_ref().is_some_and(|play| play.is_last_turn(self.duel()));
        let next = if is_time_up && action == Action::EndTurn {
            Move::CallTime
        } else {
            Move::Act(action)
        };
        self.duel_match.make(next, Some(&mut |event, then| self.narration.push(event, then)))?;
        self.reach = PendingMove::Idle;
        if matches!(action, Action::EndTurn | Action::Keep | Action::Redraw) {
            self.last_source = None;
            if self.people() == 2 && self.team_play.is_none() {
                (self.shows_hand, self.holder) = (false, None);
            }
        }
        self.narration.advance(0.0);
        self.catch_up();
        Ok(())
    }

    /// Who would give up: the person whose turn it is, or else the viewer. A bot never does.
    pub fn conceder(&self) -> Option<Player> {
        let player = self.person_to_act().unwrap_or(self.viewer);
        (self.bot(player).is_none() && self.duel().verdict().is_none()).then_some(player)
    }

    pub(super) fn concede(&mut self, player: Player) {
        self.duel_match.decree(Move::Concede(player));
        self.hush = 0.0;
        (self.thinking, self.inspected, self.reach, self.holder) =
            (None, None, PendingMove::Idle, None);
        self.finish_showing();
    }

    /// Shows the duel as it is, unless that would show somebody a plan that is not theirs.
    fn catch_up(&mut self) {
        let is_own_plan = self.shows_hand && self.duel().actor() == Some(self.viewer);
        if self.narration.is_done() && (!self.duel().is_planning() || is_own_plan) {
            self.narration.shown.clone_from(&self.duel_match.duel);
        }
    }

    pub(super) fn advance(&mut self, seconds: f32) {
        self.refusal.take_if(|(_, age)| {
            *age += seconds;
            *age > 2.0
        });
        self.hush = (self.hush - seconds * f32::from(self.verdict().is_some())).max(0.0);
        self.conceding = None;
        self.run_clock(seconds);
        // A sheet holds the duel up, unless there is a clock that it would not hold up too.
        if self.inspected.is_some() && self.team_play.is_none() {
            return;
        }
        self.is_hurried &= !self.is_heralding();
        self.narration.advance(seconds * if self.is_hurried { HURRY } else { 1.0 });
        self.catch_up();
        self.is_hurried &= !(self.narration.is_done() && self.person_to_act().is_some());
        self.let_bot_move();
    }

    /// Between teams, the table turns to whoever must move, and their turn ends when its time does.
    fn run_clock(&mut self, seconds: f32) {
        let may_move = self.is_viewers_move();
        let Some(play) = &mut self.team_play else { return };
        if play.advance(seconds, &self.duel_match.duel, may_move)
            && self.act(Action::EndTurn).is_ok()
        {
            self.inspected = None;
        }
        if let Some(player) =
            self.person_to_act().filter(|_| self.shown().turn() == self.duel().turn())
        {
            self.viewer = player;
        }
    }

    /// A bot thinks while its last move is being shown, and moves once that is over.
    fn let_bot_move(&mut self) {
        let Some(player) = self.duel().actor() else { return };
        let Some(bot) = &self.duel_match.bots[player.index()] else { return };
        let task = self.thinking.get_or_insert_with(|| {
            let (mut bot, duel) = (bot.clone(), self.duel_match.duel.clone());
            AsyncComputeTaskPool::get().spawn(async move {
                let action = bot.choose(duel.sight().expect("it is the bot's turn"));
                (bot, action)
            })
        });
        if let Some((bot, action)) = self.narration.is_done().then(|| check_ready(task)).flatten() {
            (self.duel_match.bots[player.index()], self.thinking) = (Some(bot), None);
            self.act(action).expect("a bot chooses among the legal actions");
        }
    }
}
