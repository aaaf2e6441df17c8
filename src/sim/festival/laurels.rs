//! What each event earns, and what it carries into the next.

use super::{Earned, Festival, Pairing, Round};
use crate::{
    content::{Content, EventKind, FestivalTuning, FoodId, Format, MAX_NUMBER},
    seats::{SeatId, TEAMS, TeamId},
    sim::{duel::Player, kitchen::Score},
};

/// The dishes that each team served, by name, with how many of each.
pub type ServedDishes = [Vec<(String, u32)>; TEAMS];

/// Laurels that somebody outside a duel has put on one of its sides.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub struct Bet {
    pub seat: SeatId,
    pub on: Player,
    pub laurels: u32,
}

impl Bet {
    /// What it wins or loses. A draw gives it back.
    pub fn pay(self, winner: Option<Player>) -> i32 {
        self.laurels as i32 * outcome(self.on, winner)
    }
}

fn outcome(player: Player, winner: Option<Player>) -> i32 {
    winner.map_or(0, |winner| if winner == player { 1 } else { -1 })
}

/// A team's score in the arena, in tenths of favour: its players' mean, so that a small team is at no loss.
pub fn arena_score(format: Format, team: TeamId, favours: &[(SeatId, i32)]) -> i32 {
    let own = favours.iter().filter(|(seat, _)| seat.team() == team).map(|(_, favour)| 10 * favour);
    match format {
        Format::Champions => own.max().unwrap_or(0),
        _ => own.clone().sum::<i32>() / own.count().max(1) as i32,
    }
}

/// `stake` for every one of the `rivals` that `score` beats, and half of that for a tie.
fn earned(score: i32, rivals: impl Iterator<Item = i32>, stake: u32) -> Earned {
    let halves: u32 =
        rivals.map(|rival| u32::from(score >= rival) + u32::from(score > rival)).sum();
    Earned { score, laurels: halves * stake / 2 }
}

impl Festival {
    fn round_mut(&mut self) -> &mut Round {
        self.rounds.last_mut().expect("a Festival begins with its first event")
    }

    /// Pays every team by the `score` of its side.
    fn close(&mut self, score: impl Fn(TeamId) -> i32) {
        let (teams, round): (Vec<TeamId>, _) = (self.teams().collect(), self.round_mut());
        for &team in &teams {
            let rivals = teams
                .iter()
                .map(|&rival| round.side(rival))
                .filter(|&side| side != round.side(team));
            round.results[team.index()] =
                Some(earned(score(round.side(team)), rivals.map(&score), round.stake));
        }
    }

    pub fn close_kitchen(&mut self, scores: &[Score], served: &ServedDishes, content: &Content) {
        self.close(|side| {
            scores.iter().find(|score| score.team == side).map_or(0, |score| score.points)
        });
        self.dishes = std::array::from_fn(|team| {
            dishes_to_take(&served[self.round().side(TeamId(team as u8)).index()], content)
        });
    }

    /// A team that loses its bets pays no more than it has.
    pub fn close_duel(&mut self, pairing: Pairing, winner: Option<Player>, bets: &[Bet]) {
        for team in TeamId::all() {
            match Player::BOTH
                .into_iter()
                .find(|player| pairing.teams()[player.index()] == Some(team))
            {
                Some(player) => {
                    let (score, round) = (outcome(player, winner), self.round_mut());
                    round.results[team.index()] =
                        Some(earned(score, [-score].into_iter(), round.stake));
                    self.dishes[team.index()].clear();
                }
                None => {
                    let own = bets.iter().filter(|bet| bet.seat.team() == team);
                    let pay = own.map(|bet| bet.pay(winner)).sum::<i32>().max(-self.laurels(team));
                    self.round_mut().bets[team.index()] += pay;
                }
            }
        }
    }

    pub fn close_arena(&mut self, favours: &[(SeatId, i32)], tuning: &FestivalTuning) {
        let format = self.round().event.format;
        self.close(|team| arena_score(format, team, favours));
        for earned in self.round_mut().results.iter_mut().flatten() {
            earned.laurels += (earned.score.max(0) as u32)
                .checked_div(10 * tuning.favour_per_laurel)
                .unwrap_or(0);
        }
    }

    /// How many deaths cost a team's players nothing in the present event: some for a duel won since the
    /// last arena, and some that make a contest of the final.
    pub fn helmets(&self, team: TeamId, tuning: &FestivalTuning) -> u32 {
        let mut since = self
            .rounds
            .iter()
            .rev()
            .skip(1)
            .take_while(|round| round.event.kind != EventKind::Arena);
        let has_won = since.any(|round| {
            round.event.kind == EventKind::Duel
                && round.results[team.index()].is_some_and(|earned| earned.score > 0)
        });
        let extra = if self.is_at_final() { self.final_helmets(team, tuning) } else { 0 };
        u32::from(has_won) * tuning.helmets + extra.min(tuning.most_final_helmets)
    }

    /// A team gets one for each usual stake that it is behind. Of two teams, whichever wins the final wins
    /// the Festival, so there it is the leader who gets them, for the lead that it would otherwise lose.
    fn final_helmets(&self, team: TeamId, tuning: &FestivalTuning) -> u32 {
        let gap = match self.order()[..] {
            [first, second] if team == first => self.laurels(first) - self.laurels(second),
            [first, _, _, ..] => self.laurels(first) - self.laurels(team),
            _ => 0,
        };
        gap.unsigned_abs() / self.usual_final_stake(tuning)
    }
}

/// One of each kind before a second of any, and the dearest first.
fn dishes_to_take(served: &[(String, u32)], content: &Content) -> Vec<(String, i32)> {
    let (tuning, book) = (&content.festival, &content.cookbook);
    let score = |name: &str| match book.find(name) {
        // Its score depends on what went into it, and it is always a feat.
        Some(FoodId::HOT_POT) => MAX_NUMBER as i32,
        food => food.and_then(|food| book.food(food).dish).map_or(0, |dish| dish.score),
    };
    let copies =
        served.iter().flat_map(|(name, count)| (0..*count).map(move |copy| (copy, name.as_str())));
    let mut dishes: Vec<_> = copies.collect();
    dishes.sort_by_key(|&(copy, name)| (copy, -score(name), name));
    dishes.truncate(
        (dishes.len() as u32).div_ceil(tuning.dishes_per_card).min(tuning.most_dish_cards) as usize,
    );
    dishes.into_iter().map(|(_, name)| (name.to_owned(), score(name))).collect()
}
