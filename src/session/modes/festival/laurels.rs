//! What each event earns.

use super::{Festival, Pairing};
use crate::{
    content::{Content, FestivalTuning, FoodId, MAX_NUMBER},
    seats::{SeatId, TEAMS, TeamId},
    sim::{duel::Player, kitchen::Score},
    storage::Earned,
};

/// `each` for every one of the `rivals` that `score` beats, and half of that for a tie.
fn earned(score: i32, rivals: impl Iterator<Item = i32>, each: u32) -> Earned {
    let halves: u32 =
        rivals.map(|rival| u32::from(score >= rival) + u32::from(score > rival)).sum();
    Earned { score, laurels: halves * each / 2 }
}

impl Festival {
    fn placed(&self, score: impl Fn(TeamId) -> i32, each: u32) -> Vec<Earned> {
        let teams = || self.record.teams.iter().map(|standing| standing.team);
        teams()
            .map(|team| {
                earned(score(team), teams().filter(|&rival| rival != team).map(&score), each)
            })
            .collect()
    }

    pub(super) fn close_kitchen(
        &mut self,
        scores: &[Score],
        dishes: &[Vec<(String, u32)>; TEAMS],
        content: &Content,
    ) {
        let (tuning, book) = (&content.festival, &content.cookbook);
        let points = |team: TeamId| {
            scores.iter().find(|score| score.team == team).map_or(0, |score| score.points)
        };
        let places = self.placed(points, tuning.kitchen_laurels);
        for (standing, place) in self.record.teams.iter_mut().zip(places) {
            let served = &dishes[standing.team.index()];
            let count: u32 = served.iter().map(|(_, count)| count).sum();
            // One of each kind before a second of any, and the dearest first.
            let mut dishes: Vec<_> = served
                .iter()
                .flat_map(|(name, count)| (0..*count).map(move |copy| (copy, name.as_str())))
                .collect();
            let score = |name: &str| match book.find(name) {
                // Its score depends on what went into it, and it is always a feat.
                Some(FoodId::HOT_POT) => MAX_NUMBER as i32,
                food => food.and_then(|food| book.food(food).dish).map_or(0, |dish| dish.score),
            };
            dishes.sort_by_key(|&(copy, name)| (copy, -score(name), name));
            dishes.truncate(
                count.div_ceil(tuning.dishes_per_card).min(tuning.most_dish_cards) as usize
            );
            standing.dishes =
                dishes.into_iter().map(|(_, name)| (name.to_owned(), score(name))).collect();
            standing.kitchen = Some(place);
        }
    }

    pub(super) fn close_duel(
        &mut self,
        pairing: Pairing,
        winner: Option<Player>,
        tuning: &FestivalTuning,
    ) {
        for (player, team) in Player::BOTH.into_iter().zip(pairing.teams()) {
            let score = winner.map_or(0, |winner| if winner == player { 1 } else { -1 });
            if let Some(standing) =
                self.record.teams.iter_mut().find(|standing| Some(standing.team) == team)
            {
                standing.duel = Some(earned(score, [-score].into_iter(), tuning.duel_laurels));
            }
        }
    }

    /// A team's favour is its players' mean, so that a team of one is at no loss.
    pub(super) fn close_arena(&mut self, favours: &[(SeatId, i32)], tuning: &FestivalTuning) {
        let tenths = |team: TeamId| {
            let own = favours
                .iter()
                .filter(|(chef, _)| chef.team() == team)
                .map(|(_, favour)| 10 * favour);
            own.clone().sum::<i32>() / own.count().max(1) as i32
        };
        let places = self.placed(tenths, tuning.arena_laurels);
        for (standing, place) in self.record.teams.iter_mut().zip(places) {
            let bonus = place.score.max(0) as u32 / (10 * tuning.favour_per_laurel);
            standing.arena = Some(Earned { laurels: place.laurels + bonus, ..place });
        }
    }
}
