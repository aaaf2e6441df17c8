//! A duel in progress: its moves, its clock and its bots.

use bevy::{
    prelude::*,
    tasks::{AsyncComputeTaskPool, Task, futures::check_ready},
};

use super::{Audience, DuelView, PendingMove, handheld::Draft};
use crate::{
    bots::duel::DuelBot,
    content::Content,
    matches::DuelMatch,
    replay::{Game, InputLog, Move},
    seats::{SeatId, TeamId},
    session::play::{DUELLISTS, LiveGame, MatchEnded, MatchPlan, Seating},
    sim::duel::{Action, Player, Refusal, Verdict},
    storage::Figures,
};

/// How much faster events are shown once somebody asks.
const HURRY: f32 = 8.0;

pub(super) struct LiveDuel {
    duel_match: DuelMatch,
    /// The teams in its seats, if teams meet.
    teams: Option<[Option<TeamId>; 2]>,
    /// A bot thinks off the main thread.
    thinking: Option<Task<(DuelBot, Action)>>,
}

impl LiveGame for LiveDuel {
    const GAME: Game = Game::Duel;
    type View = DuelView;

    fn start(plan: MatchPlan, seating: &Seating, _: &Content) -> Option<(Self, DuelView)> {
        let MatchPlan::Duel { duel_match, team_play, betting, rival } = plan else { return None };
        let teams = team_play.as_ref().map(|play| play.teams);
        let mut view = DuelView::new(duel_match.duel.clone(), duel_match.levels(), team_play);
        let is_watched =
            seating.people().any(|(seat, _)| teams.is_some() || !DUELLISTS.contains(&seat.team()));
        view.rival = rival;
        view.audience = is_watched.then(|| Audience::new(betting));
        Some((Self { duel_match: *duel_match, teams, thinking: None }, view))
    }

    fn ending(&self, view: &DuelView) -> Option<MatchEnded> {
        let winner = self.duel_match.duel.verdict()?.winner();
        let bets = view.audience.iter().flat_map(Audience::bets).copied().collect();
        Some(MatchEnded::Duel { winner, bets })
    }

    fn figures(&self, view: &DuelView, seating: &Seating) -> Vec<(SeatId, Figures)> {
        let winner = view.duel.verdict().and_then(Verdict::winner);
        let sides = Player::BOTH.into_iter().zip(self.teams.unwrap_or(DUELLISTS.map(Some)));
        let seats = sides.flat_map(|(player, team)| {
            let seats = team.into_iter().flat_map(|team| seating.seats_of(team));
            seats.map(move |seat| (seat, Figures::game(winner == Some(player))))
        });
        seats.collect()
    }

    fn is_worth_a_replay(&self) -> bool {
        self.duel_match.duel.verdict().is_some() || self.duel_match.duel.turn() > 2
    }

    fn take_log(&mut self) -> Option<InputLog> {
        self.duel_match.take_log(self.teams)
    }

    fn seat_bots(&mut self, view: &mut DuelView, seating: &Seating) {
        for (seat, team) in self.teams.unwrap_or(DUELLISTS.map(Some)).into_iter().enumerate() {
            let level = seating.duel_bot(team);
            let may_change = self.teams.is_some() || view.elsewhere[seat];
            if may_change && view.bots[seat].is_some() != level.is_some() {
                self.duel_match.bots[seat] =
                    level.map(|level| DuelBot::new(level, view.duel.turn().into()));
                (view.bots[seat], view.reach, self.thinking) = (level, PendingMove::Idle, None);
            }
        }
    }

    fn has_clock(view: &DuelView) -> bool {
        view.team_play.is_some() && view.duel.verdict().is_none()
    }

    fn needs(view: &DuelView, seat: SeatId) -> bool {
        view.side_of(seat).is_some()
    }
}

impl LiveDuel {
    pub fn act(&mut self, view: &mut DuelView, action: Action) -> Result<(), Refusal> {
        let is_time_up = view.team_play.as_ref().is_some_and(|play| play.is_last_turn(&view.duel));
        let next = if is_time_up && action == Action::EndTurn {
            Move::CallTime
        } else {
            Move::Act(action)
        };
        self.duel_match.make(next, Some(&mut |event, then| view.narration.push(event, then)))?;
        view.actions.push(action);
        let before = std::mem::replace(&mut view.duel, self.duel_match.duel.clone());
        view.reach = PendingMove::Idle;
        if action.ends_turn() {
            if let Some(player) =
                before.actor().filter(|_| before.is_planning() && before.turn() == view.duel.turn())
            {
                view.drafts[player.index()] = Some(Draft::finished(before));
            }
            view.last_source = None;
            if view.needs_curtain() {
                (view.shows_hand, view.holder) = (false, None);
            }
        }
        view.narration.advance(0.0);
        view.catch_up();
        Ok(())
    }

    /// Makes the moves that have been asked for, or adds them to their sides' drafts.
    pub fn hand_in(&mut self, view: &mut DuelView) {
        for (player, action) in std::mem::take(&mut view.asked) {
            if let Some(draft) = &mut view.drafts[player.index()] {
                draft.add(action);
            } else if view.duel.actor() == Some(player) {
                view.finish_showing();
                self.act(view, action).ok();
            }
        }
    }

    pub fn concede(&mut self, view: &mut DuelView, player: Player) {
        self.duel_match.decree(Move::Concede(player));
        self.thinking = None;
        view.duel.clone_from(&self.duel_match.duel);
        (view.hush, view.inspected, view.reach, view.holder) =
            (default(), None, PendingMove::Idle, None);
        view.finish_showing();
    }

    pub fn advance(&mut self, view: &mut DuelView, seconds: f32) {
        view.conceding = None;
        self.keep_drafts(view);
        self.run_clock(view, seconds);
        // A sheet holds the duel up, unless there is a clock that it would not hold up too.
        if view.inspected.is_some() && view.team_play.is_none() {
            return;
        }
        view.is_hurried &= !view.is_announcing_turn();
        view.narration.advance(seconds * if view.is_hurried { HURRY } else { 1.0 });
        view.catch_up();
        view.is_hurried &= !(view.narration.is_done() && view.person_to_act().is_some());
        self.let_bot_move(view);
    }

    /// Between teams, the table turns to whoever must move, and their turn ends when its time does.
    fn run_clock(&mut self, view: &mut DuelView, seconds: f32) {
        let may_move = view.person_to_act().is_some_and(|player| view.is_move_of(player));
        let Some(play) = &mut view.team_play else { return };
        if play.advance(seconds, &view.duel, may_move) && self.act(view, Action::EndTurn).is_ok() {
            view.inspected = None;
        }
        if let Some(player) = view
            .person_to_act()
            .filter(|&player| view.shown().turn() == view.duel.turn() && !view.is_private(player))
        {
            (view.viewer, view.shows_hand) = (player, true);
        }
    }

    /// A bot thinks while its last move is being shown, and moves once that is over.
    fn let_bot_move(&mut self, view: &mut DuelView) {
        let Some(player) = view.duel.actor() else { return };
        let Some(bot) = &self.duel_match.bots[player.index()] else { return };
        let task = self.thinking.get_or_insert_with(|| {
            let (mut bot, duel) = (bot.clone(), view.duel.clone());
            AsyncComputeTaskPool::get().spawn(async move {
                let action = bot.choose(duel.sight().expect("it is the bot's turn"));
                (bot, action)
            })
        });
        if let Some((bot, action)) = view.narration.is_done().then(|| check_ready(task)).flatten() {
            (self.duel_match.bots[player.index()], self.thinking) = (Some(bot), None);
            self.act(view, action).expect("a bot chooses among the legal actions");
        }
    }
}
