//! Plays a kitchen's scenario.

mod facts;
mod stage;

use std::sync::Arc;

use crate::content::{
    Content,
    scenario::{Placed, kitchen::Case},
};
use stage::KitchenRun;

pub(super) fn first_failure(case: &Case, content: &Arc<Content>) -> Option<Placed<String>> {
    let mut stage = KitchenRun::new(case, content);
    case.steps.iter().find_map(|(place, step)| {
        let cause = stage.perform(step).err()?;
        Some((*place, format!("{}: {}, {cause}", case.name, stage.time())))
    })
}
