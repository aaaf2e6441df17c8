//! Classic's challenger and gladiator.

use bevy::prelude::*;

use super::{
    Animate, Sand,
    figures::{Challenger, gladiator},
    pool::Pool,
};
use crate::{
    replay::Game,
    session::{
        MatchContext, Options,
        games::classic::{ClassicPhase, ClassicView},
        showing,
    },
    sim::arena::Outcome,
    view::Pose,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, show.in_set(Animate).run_if(showing(Game::Classic)));
}

fn show(view: If<Res<ClassicView>>, context: MatchContext, options: Res<Options>, mut pool: Pool) {
    let (ring, seat) = (view.game().ring(), ClassicView::seat(view.player, context.seating()));
    let sand = Sand(ring.size);
    let (spot, pose, revealed) = match view.scene {
        ClassicPhase::Choosing => (view.marker, Pose::Front, None),
        ClassicPhase::Waiting(round) => (round.spot, Pose::Scared, None),
        ClassicPhase::Revealing(round) => {
            (round.spot, Pose::Scared, Some((round, view.seconds / ClassicView::REVEAL)))
        }
        ClassicPhase::Outcome(round) => {
            let pose = match round.outcome {
                Outcome::Escaped => Pose::Scared,
                Outcome::Died => Pose::Stunned,
                Outcome::FelledHim => Pose::Cheer,
            };
            (round.spot, pose, Some((round, 1.0)))
        }
    };
    let trembles = matches!(view.scene, ClassicPhase::Waiting(_)) && !options.reduced_motion;
    let challenger = Challenger {
        character: context.seating().character(seat),
        team: seat.team(),
        pose,
        side: 104,
        feet: sand.point(spot),
        faces_left: false,
        hop: 0.0,
        tilt: 0.04 * f32::from(trembles) * (45.0 * view.seconds).sin(),
        has_fallen: pose == Pose::Stunned,
        has_helmet: false,
    };
    let gladiators = revealed.into_iter().flat_map(|(round, progress)| {
        gladiator(sand, round.gladiator, ring.reach, pose == Pose::Cheer, 132, progress)
    });
    pool.show(challenger.cutouts().chain(gladiators));
}
