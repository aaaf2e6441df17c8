//! The Emperor's Feast: course after course in one generated kitchen, which decrees change, until a target is missed.

mod blueprint;
mod map_text;

use std::sync::Arc;

use rand::{
    Rng, SeedableRng,
    rngs::Xoshiro256PlusPlus,
    seq::{IndexedRandom, SliceRandom},
};

use crate::{
    content::{Content, Decree, Effect, Talent, paths},
    seats::{PAIR, SEATS, SeatId, TEAMS},
    sim::kitchen::{Aids, Rules, Setup},
};
use blueprint::Blueprint;

/// The id of the generated map.
pub const FEAST_MAP: &str = "emperors_feast";
/// How many decrees the party votes among.
pub const DECREES_OFFERED: usize = 3;

/// A plain value. All of it follows from its seed, its attempt and the decrees that were chosen.
#[derive(Clone, Debug)]
pub struct Feast {
    pub seed: u64,
    /// Which of the seed's kitchens this is.
    attempt: u8,
    blueprint: Blueprint,
    /// The score of each course that has reached its target.
    pub scores: Vec<i32>,
    pub decrees: Vec<Decree>,
}

/// All that it takes to make a [`Feast`] again, from the same content.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub struct FeastRecord {
    seed: u64,
    attempt: u8,
    scores: Vec<i32>,
    decrees: Vec<String>,
}

impl FeastRecord {
    /// More courses than any party has the hands for.
    const MOST_COURSES: usize = 64;

    pub fn of(feast: &Feast) -> Self {
        let decrees = feast.decrees.iter().map(|decree| decree.id.clone()).collect();
        Self { seed: feast.seed, attempt: feast.attempt, scores: feast.scores.clone(), decrees }
    }

    /// `None` if this content could not have led to it.
    pub fn recall(&self, content: &Content) -> Option<Feast> {
        let (mut feast, mut decrees) =
            (Feast::draft(self.seed, self.attempt, content)?, self.decrees.iter().peekable());
        for &score in self.scores.iter().take(Self::MOST_COURSES) {
            feast.scores.push(score);
            let Some(&id) = decrees.peek() else { continue };
            let is_it = |offer: &Feast| offer.decrees.last().is_some_and(|decree| decree.id == *id);
            if let Some(decreed) = feast.offers(content).into_iter().find(is_it) {
                feast = decreed;
                decrees.next();
            }
        }
        (Self::of(&feast) == *self).then_some(feast)
    }
}

fn dice(seed: u64, attempt: u8, course: usize, purpose: u8) -> Xoshiro256PlusPlus {
    let stream = (course as u64) << 16 | u64::from(attempt) << 8 | u64::from(purpose);
    Xoshiro256PlusPlus::seed_from_u64(seed ^ stream.wrapping_mul(0x9E37_79B9_7F4A_7C15))
}

impl Feast {
    /// One of the kitchens that `seed` gives, which nobody has tried yet. They all have the same place.
    pub fn draft(seed: u64, attempt: u8, content: &Content) -> Option<Self> {
        let place = content.feast.places.choose(&mut dice(seed, 0, 0, 0))?;
        let blueprint = Blueprint::draw(place, content, &mut dice(seed, attempt, 0, 1))?;
        Some(Self { seed, attempt, blueprint, scores: Vec::new(), decrees: Vec::new() })
    }

    /// The course that is next, from 1.
    pub fn course(&self) -> usize {
        self.scores.len() + 1
    }

    pub fn look(&self) -> &str {
        &self.blueprint.place.look
    }

    /// The ids of the dishes, the newest last.
    pub fn menu(&self) -> &[String] {
        &self.blueprint.menu
    }

    fn effects(&self) -> impl DoubleEndedIterator<Item = Effect> {
        self.decrees.iter().flat_map(|decree| [decree.gift, decree.price])
    }

    /// The sum of the numbers of every effect of one `kind`.
    fn total(&self, kind: fn(i8) -> Effect) -> i32 {
        let numbers = self
            .effects()
            .filter_map(|effect| effect.number().filter(|&number| kind(number) == effect));
        numbers.map(i32::from).sum()
    }

    /// What the effects of one `kind` make of a hundred. It never comes to nothing.
    fn percent(&self, kind: fn(i8) -> Effect) -> u32 {
        (100 + self.total(kind)).clamp(20, 500) as u32
    }

    /// The score that the next course must reach, in fives.
    pub fn target(&self, chefs: usize, content: &Content) -> i32 {
        let tuning = &content.feast;
        let first = u64::from(
            tuning.first_target + tuning.target_per_chef * chefs.saturating_sub(PAIR) as u32,
        );
        let grow = |target: u64, _| {
            (target * u64::from(100 + tuning.growth_percent)).div_ceil(100).min(1 << 24)
        };
        let target =
            self.scores.iter().fold(first, grow) * u64::from(self.percent(Effect::Target)) / 100;
        5 * target.div_ceil(5).max(1) as i32
    }

    /// The next course's rules. `None` if the content has changed so that the kitchen is no map any more.
    pub fn rules(&self, content: &Content) -> Option<Rules> {
        let mut files = content.kitchen_files(FEAST_MAP);
        files.insert(&paths::map(FEAST_MAP), self.map_text(content));
        let content = Arc::new(content.with_kitchen(files).ok()?);
        let aids = Aids { percents: [self.percent(Effect::Pay) as u16; TEAMS], ..Aids::default() };
        Some(Rules { aids, ..Rules::new(content.clone(), content.maps.get(FEAST_MAP)?.clone()) })
    }

    /// The next course, under its `rules`. The chefs have their `own` talents unless a decree gives another.
    pub fn setup(&self, rules: Rules, chefs: Vec<SeatId>, own: [Talent; SEATS]) -> Setup {
        let decreed = self.effects().rev().find_map(|effect| match effect {
            Effect::Talent(talent) => Some([talent; SEATS]),
            _ => None,
        });
        let seed = dice(self.seed, self.attempt, self.course(), 2).next_u64();
        Setup { talents: decreed.unwrap_or(own), ..Setup::plain(rules, chefs, seed) }
    }

    /// What it would be under each decree on offer. New decrees come first, and each leaves a sound kitchen.
    pub fn offers(&self, content: &Content) -> Vec<Self> {
        let dice = &mut dice(self.seed, self.attempt, self.course(), 3);
        let mut decrees: Vec<&Decree> = content.feast.decrees.iter().collect();
        decrees.shuffle(dice);
        decrees.sort_by_key(|decree| self.decrees.iter().filter(|own| own.id == decree.id).count());
        let mut offers: Vec<Self> = Vec::new();
        for decree in decrees {
            let is_alike =
                |offer: &Self| offer.decrees.last().is_some_and(|other| other.gift == decree.gift);
            if offers.len() < DECREES_OFFERED && !offers.iter().any(is_alike) {
                offers.extend(self.under(decree, content, dice));
            }
        }
        offers
    }

    fn under(
        &self,
        decree: &Decree,
        content: &Content,
        dice: &mut Xoshiro256PlusPlus,
    ) -> Option<Self> {
        let mut next = self.clone();
        for effect in [decree.gift, decree.price] {
            match effect {
                Effect::NewDish => {
                    next.blueprint.add_dish(&content.feast.later_dishes, content, dice)?
                }
                Effect::Add(piece) => next.blueprint.add(piece, dice)?,
                Effect::Remove(piece) => next.blueprint.remove(piece, dice)?,
                _ => {}
            }
        }
        next.decrees.push(decree.clone());
        content.read_map(FEAST_MAP, next.map_text(content).as_bytes()).is_ok().then_some(next)
    }
}
