//! Plays a duel's scenario.

mod facts;
mod stage;

use crate::content::scenario::{
    Placed,
    duel::{Case, DuelStep},
};
use stage::DuelRun;

pub(super) fn first_failure(case: &Case) -> Option<Placed<String>> {
    let mut times_true = vec![0; case.steps.len()];
    for run in 0..case.runs {
        let seed = case.seed.wrapping_add(run.into());
        let mut stage = DuelRun::new(case, seed);
        for ((place, step), times) in case.steps.iter().zip(&mut times_true) {
            let result = match step {
                DuelStep::Sometimes(.., fact) => {
                    stage.contradiction(fact).map(|found| *times += u32::from(found.is_none()))
                }
                _ => stage.perform(step),
            };
            if let Err(cause) = result {
                return Some((
                    *place,
                    format!(
                        "{}: in turn {} with seed {seed}, {cause}",
                        case.name,
                        stage.duel.turn()
                    ),
                ));
            }
        }
    }
    case.steps.iter().zip(times_true).find_map(|((place, step), times)| {
        let DuelStep::Sometimes(least, most, fact) = step else { return None };
        let percent = 100.0 * f64::from(times) / f64::from(case.runs);
        let message = format!(
            "{}: expected {fact:?} in {least} to {most}% of the runs, found {percent:.1}%",
            case.name
        );
        (!(f64::from(*least)..=f64::from(*most)).contains(&percent)).then_some((*place, message))
    })
}
