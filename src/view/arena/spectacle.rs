//! Spectacle's runners, tells and gladiators.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{
    Animate, Depth, SAND, Sand,
    figures::{Challenger, disc, gladiator},
    pool::{Cutout, Pool},
};
use crate::{
    content::TICKS_PER_SECOND,
    replay::Game,
    session::{MatchContext, Options, games::spectacle::SpectacleView, showing},
    sim::arena::{Fate, Gladiator, RoundPhase, Tell},
    view::{Art, Pose, figure::gait},
};

pub const RUNNER_SIDE: u32 = 72;
/// Until this many seconds old, a tell is drawn over the runners.
const FRESH: f32 = 0.6;
const BEAM: UVec2 = UVec2::new(256, 72);

pub(super) fn plugin(app: &mut App) {
    let is_shown = showing(Game::Spectacle).and_then(resource_exists::<SpectacleView>);
    app.add_systems(
        Update,
        (show_runners, show_tells, show_gladiators).in_set(Animate).run_if(is_shown),
    );
}

pub fn noise_icon(is_growl: bool) -> &'static str {
    if is_growl { "arena/growl" } else { "arena/snore" }
}

/// The Spectacle as it is shown in this frame, which falls between two ticks.
#[derive(SystemParam, Deref)]
pub struct ShownSpectacle<'w> {
    #[deref]
    view: Res<'w, SpectacleView>,
    pub context: MatchContext<'w>,
}

impl ShownSpectacle<'_> {
    pub fn sand(&self) -> Sand {
        Sand(self.spectacle().tuning().ring.size)
    }

    /// Where a runner stands, on the screen's design.
    pub fn feet(&self, runner: usize) -> Vec2 {
        let at = self.spectacle().runners()[runner].at;
        self.sand().point(self.previous[runner].lerp(at, self.context.blend().into()))
    }
}

fn show_runners(shown: ShownSpectacle, time: Res<Time>, options: Res<Options>, mut pool: Pool) {
    let liveliness = f32::from(!options.reduced_motion);
    pool.show(shown.cast().enumerate().flat_map(|(index, (seat, runner))| {
        let fate = shown.shown_fate(index).map(|(fate, _)| fate);
        let is_running = (runner.is_moving || runner.is_dashing())
            && shown.spectacle().act() == RoundPhase::Countdown;
        let pose = match fate {
            Some(Fate::Died(_)) => Pose::Stunned,
            Some(Fate::Dared(_) | Fate::FelledHim(_) | Fate::Helped(_)) => Pose::Cheer,
            Some(Fate::Ignored) => Pose::Front,
            None if runner.is_reeling() => Pose::Stunned,
            Some(Fate::Spared) | None if runner.fate.is_some() => Pose::Scared,
            _ if !is_running || runner.facing.y < -0.8 => Pose::Front,
            _ if runner.facing.y > 0.8 => Pose::Back,
            _ => Pose::Side,
        };
        let beat = |rate: f32| liveliness * (time.elapsed_secs() * rate + f32::from(seat.0)).sin();
        let (hop, sway) = gait(is_running || pose == Pose::Cheer, beat);
        let lean = if runner.is_dashing() { -0.45 * runner.facing.x as f32 } else { sway };
        Challenger {
            character: shown.context.seating().character(seat),
            team: seat.team(),
            pose,
            side: RUNNER_SIDE,
            feet: shown.feet(index),
            faces_left: pose == Pose::Side && runner.facing.x < 0.0,
            hop,
            tilt: if runner.is_reeling() { 0.5 * beat(30.0) } else { lean },
            has_fallen: matches!(fate, Some(Fate::Died(_))),
            has_helmet: runner.helmets > 0 || runner.fate == Some(Fate::Spared),
        }
        .cutouts()
    }));
}

/// Old tells fade, since newer ones are truer.
fn show_tells(shown: ShownSpectacle, mut pool: Pool) {
    let (spectacle, sand, mut cutouts) = (shown.spectacle(), shown.sand(), Vec::new());
    let is_counting = spectacle.act() == RoundPhase::Countdown && shown.prelude == 0;
    for &(tick, tell) in spectacle.tells().iter().filter(|_| is_counting) {
        let age = (spectacle.ticks() - tick) as f32 / TICKS_PER_SECOND as f32;
        let pop = |icon: &'static str, side: u32, point: Vec2| {
            Cutout::new(
                Art::new(icon, side),
                if age < FRESH { Depth::Air } else { Depth::Markings },
                point,
            )
            .scaled(Vec2::splat(EaseFunction::BackOut.sample_clamped(5.0 * age)))
            .faded((1.5 - 0.45 * age).clamp(0.2, 1.0))
        };
        match tell {
            Tell::Dust(at) => cutouts.push(pop("arena/dust", 56, sand.point(at))),
            Tell::Noise { at, is_growl } => {
                cutouts.push(pop(noise_icon(is_growl), 46, sand.point(at)))
            }
            Tell::Gaze { from, at } => {
                let (eye, inward) = (sand.point(from), if from.x > 0.0 { -1.0 } else { 1.0 });
                let way = (sand.point(at) - eye).normalize_or(Vec2::X * inward);
                let to_the_edge =
                    ((SAND.min - eye) / way).max((SAND.max - eye) / way).min_element();
                let length = to_the_edge * EaseFunction::CubicOut.sample_clamped(2.0 * age);
                let beam = Cutout::new(
                    Art::new("arena/beam", BEAM.x).with_height(BEAM.y),
                    Depth::Markings,
                    eye + way * length / 2.0,
                );
                let pointer = Cutout::new(
                    Art::new("arena/pointer", 64),
                    Depth::Standing,
                    eye - Vec2::X * 30.0 * inward,
                );
                cutouts.push(
                    beam.turned(-way.to_angle())
                        .scaled(Vec2::new(length / BEAM.x as f32, length / SAND.width())),
                );
                cutouts.push(pointer.scaled(Vec2::new(inward, 1.0)));
            }
        }
    }
    pool.show(cutouts);
}

fn show_gladiators(shown: ShownSpectacle, mut pool: Pool) {
    let (tuning, sand, progress) = (shown.spectacle().tuning(), shown.sand(), shown.entrance());
    let is_felled = |gladiator: Gladiator| {
        shown.cast().enumerate().any(|(index, (_, runner))| {
            matches!(shown.shown_fate(index), Some((Fate::FelledHim(_), _)))
                && gladiator.distance(runner.at) < tuning.ring.reach
        })
    };
    pool.show(shown.spectacle().revealed().into_iter().flat_map(|own| {
        let bands = (1..=tuning.daring_bands).filter(move |_| own.attacks).map(move |band| {
            let radius = tuning.ring.reach + f64::from(band) * tuning.daring_band_width;
            disc("arena/band", Depth::Markings, sand, own, radius, progress)
        });
        let side = (108.0
            * (tuning.ring.reach / shown.spectacle().rules().plain.ring.reach).clamp(0.8, 1.6))
            as u32;
        bands.chain(gladiator(sand, own, tuning.ring.reach, is_felled(own), side, progress))
    }));
}
