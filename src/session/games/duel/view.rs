//! The duel on the screen: what is shown of it, to whom, and who may touch it.

use std::collections::HashMap;

use bevy::prelude::Resource;

use super::{
    Audience, Beat, Handheld, LogEntry, MoveSource, PendingMove, handheld::Draft,
    narration::Narration,
};
use crate::{
    bots::BotLevel,
    feed::duel::DuelSeats,
    input::Device,
    seats::{SeatId, TeamId},
    session::Hush,
    session::play::{DUELLISTS, TeamPlay},
    sim::duel::{Action, Duel, Event, Piece, Player, Refusal, Verdict},
};

const NEW_VERDICT: Hush = Hush::seconds(1.0);
const REFUSAL_SECONDS: f32 = 2.0;

/// Something on the table that can be looked at closely.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Inspectable {
    /// A card, by its place in the viewer's hand.
    Card(usize),
    /// The rival's hand, if hands are open.
    RivalHand,
    Piece(Piece),
    Place,
    Side(Player),
    Log,
}

/// What there is to show of the running duel or a replay.
#[derive(Resource)]
pub struct DuelView {
    pub(super) duel: Duel,
    pub(super) narration: Narration,
    /// The level of the bot in each seat. `None` is a person.
    pub(super) bots: [Option<BotLevel>; 2],
    /// In a replay, no input is taken.
    is_replay: bool,
    pub team_play: Option<TeamPlay>,
    /// `None` unless teams meet or somebody watches.
    pub audience: Option<Audience>,
    /// The id of the Cursus rival whom the bot stands for.
    pub rival: Option<String>,
    /// Both sides' actions, until a mode that saves them takes them.
    pub(in crate::session) actions: Vec<Action>,
    /// Who sits at the bottom of the screen.
    pub viewer: Player,
    /// Between two people's turns, neither hand shows.
    pub shows_hand: bool,
    /// What lifted the curtain, and so has the turn. `None` lets anybody act.
    pub holder: Option<Device>,
    /// The device that was last pressed.
    pub last_device: Option<Device>,
    /// It begins to run out once the verdict is shown.
    pub hush: Hush,
    pub is_hurried: bool,
    /// Who has asked to concede, which takes a second press.
    pub conceding: Option<Player>,
    pub reach: PendingMove,
    /// What the last move of this turn was made with.
    pub last_source: Option<MoveSource>,
    /// Why the last press did nothing, and for how many seconds that has been shown.
    pub refusal: Option<(Refusal, f32)>,
    /// What is being looked at closely, with the page of its sheet.
    pub inspected: Option<(Inspectable, usize)>,
    /// For each side, whether its hand is on other screens alone.
    pub(super) private: [bool; 2],
    /// For each side, whether the screen has taken its hand from its sleeping phones.
    pub(super) taken_over: [bool; 2],
    /// For each side, whether its people are all at other machines.
    pub(super) elsewhere: [bool; 2],
    /// The moves that have been chosen in this frame. Whoever runs the duel takes them.
    pub(in crate::session) asked: Vec<(Player, Action)>,
    /// On a guest, whether the host is not waiting for a move from it.
    pub(super) is_waiting: bool,
    pub(super) drafts: [Option<Draft>; 2],
    pub(super) handhelds: HashMap<Device, Handheld>,
}

impl DuelView {
    /// Between teams, hands that are not on phones are open, so there is no curtain.
    pub(in crate::session) fn new(
        duel: Duel,
        bots: [Option<BotLevel>; 2],
        team_play: Option<TeamPlay>,
    ) -> Self {
        let people = bots.map(|bot| bot.is_none());
        let first_person = if people == [false, true] { Player::B } else { Player::A };
        let first_team = duel.actor().filter(|actor| team_play.is_some() && people[actor.index()]);
        Self {
            narration: Narration::new(&duel),
            duel,
            bots,
            is_replay: false,
            viewer: first_team.unwrap_or(first_person),
            shows_hand: team_play.is_some() || people != [true, true],
            team_play,
            audience: None,
            rival: None,
            actions: Vec::new(),
            holder: None,
            last_device: None,
            hush: NEW_VERDICT,
            is_hurried: false,
            conceding: None,
            reach: PendingMove::Idle,
            last_source: None,
            refusal: None,
            inspected: None,
            private: [false; 2],
            taken_over: [false; 2],
            elsewhere: [false; 2],
            asked: Vec::new(),
            is_waiting: false,
            drafts: [None, None],
            handhelds: HashMap::new(),
        }
    }

    /// One moment of a replay, from the `viewer`'s side. A `private` side's hand is not in the replay.
    pub(in crate::session) fn of_replay(
        duel: Duel,
        seats: DuelSeats,
        (viewer, private): (Player, [bool; 2]),
        beat: Option<Beat>,
        log: Vec<LogEntry>,
    ) -> Self {
        let mut view =
            Self::new(duel, seats.bots, seats.teams.map(|teams| TeamPlay::new(teams, 0.0, 0.0)));
        (view.narration.beat, view.narration.log) = (beat, log);
        Self { is_replay: true, shows_hand: !private[viewer.index()], viewer, private, ..view }
    }

    /// The duel as it really is. What is drawn comes from [`DuelView::shown`].
    pub fn duel(&self) -> &Duel {
        &self.duel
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

    pub fn bot(&self, player: Player) -> Option<BotLevel> {
        self.bots[player.index()]
    }

    /// The side that a seat duels for. `None` if it only watches.
    pub fn side_of(&self, seat: SeatId) -> Option<Player> {
        Player::BOTH.into_iter().find(|&player| self.team_of(player) == Some(seat.team()))
    }

    /// `None` is a bot of no team.
    pub fn team_of(&self, player: Player) -> Option<TeamId> {
        self.team_play.as_ref().map_or(DUELLISTS.map(Some), |play| play.teams)[player.index()]
    }

    pub fn people(&self) -> usize {
        self.bots.iter().filter(|bot| bot.is_none()).count()
    }

    /// Whether two people must hide their hands from each other at this screen.
    pub(super) fn needs_curtain(&self) -> bool {
        self.people() == 2 && self.team_play.is_none() && self.elsewhere == [false; 2]
    }

    pub fn is_elsewhere(&self, player: Player) -> bool {
        self.elsewhere[player.index()]
    }

    /// Asks for a move, unless its side has already asked for one that is still to be made.
    pub(in crate::session) fn ask(&mut self, player: Player, action: Action) {
        if self.asked.iter().all(|&(own, _)| own != player) {
            self.asked.push((player, action));
        }
    }

    pub(super) fn person_to_act(&self) -> Option<Player> {
        self.duel().actor().filter(|&player| !self.is_replay && self.bot(player).is_none())
    }

    /// Whether the side whose hand is on the screen may move.
    pub fn is_viewers_move(&self) -> bool {
        self.shows_hand && self.is_move_of(self.viewer)
    }

    /// Whether a person's side may move, though the last of its own moves may still be showing.
    pub(super) fn is_move_of(&self, player: Player) -> bool {
        self.person_to_act() == Some(player)
            && !self.is_waiting
            && self.shown().turn() == self.duel().turn()
            && self.shown().actor().is_some()
            && !self.is_announcing_turn()
    }

    /// Whether a person's turn is being announced. It is never hurried, so that a late press does not act in that turn.
    pub(super) fn is_announcing_turn(&self) -> bool {
        let is_their_turn =
            self.person_to_act().is_some() && self.shown().turn() == self.duel().turn();
        is_their_turn && self.beat().is_some_and(|beat| matches!(beat.event, Event::TurnBegan(_)))
    }

    /// Who the curtain waits for.
    pub fn curtain(&self) -> Option<Player> {
        self.person_to_act().filter(|&player| {
            !self.shows_hand && !self.is_private(player) && self.narration.is_done()
        })
    }

    /// How it ended, once everything has been shown.
    pub fn verdict(&self) -> Option<Verdict> {
        self.duel().verdict().filter(|_| self.narration.is_done())
    }

    pub(super) fn lift_curtain(&mut self, by: Device) {
        if let Some(player) = self.curtain() {
            // A phone cannot work the screen, so it leaves that to its teammates.
            (self.viewer, self.shows_hand, self.holder) =
                (player, true, Some(by).filter(|by| !by.has_own_screen()));
            self.catch_up();
        }
    }

    /// Lets a refusal fade, and a verdict's hush run out.
    pub(super) fn age(&mut self, seconds: f32) {
        self.refusal.take_if(|(_, age)| {
            *age += seconds;
            *age > REFUSAL_SECONDS
        });
        if self.verdict().is_some() {
            self.hush.age(seconds);
        }
        self.audience.iter_mut().for_each(|audience| audience.age(seconds));
    }

    /// Skips whatever is still to be shown.
    pub(super) fn finish_showing(&mut self) {
        self.narration.finish();
        self.catch_up();
    }

    /// Who would give up: the person whose turn it is, or else the viewer. A bot never does.
    pub fn conceder(&self) -> Option<Player> {
        let player =
            self.person_to_act().filter(|&own| !self.is_elsewhere(own)).unwrap_or(self.viewer);
        (self.bot(player).is_none()
            && !self.is_elsewhere(player)
            && self.duel().verdict().is_none())
        .then_some(player)
    }

    /// Shows the duel as it is, unless that would show somebody a plan that is not theirs.
    pub(super) fn catch_up(&mut self) {
        let is_own_plan = self.shows_hand && self.duel().actor() == Some(self.viewer);
        if self.narration.is_done() && (!self.duel().is_planning() || is_own_plan) {
            self.narration.shown.clone_from(&self.duel);
        }
    }
}
