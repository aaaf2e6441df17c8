//! The gladiator and his challengers.

use std::f32::consts::TAU;

use bevy::prelude::*;

use super::{Depth, Sand, pool::Cutout};
use crate::{
    people::Character,
    seats::TeamId,
    sim::arena::Gladiator,
    view::{Art, MARK_HEIGHT, MARK_SIDE, Pose, Tint, palette},
};

/// The widest that a disc is drawn, in points. A wider one is stretched from that.
const WIDEST_DISC: f32 = 640.0;

pub(super) struct Challenger {
    pub character: Option<Character>,
    pub team: TeamId,
    pub pose: Pose,
    pub side: u32,
    pub feet: Vec2,
    pub faces_left: bool,
    pub hop: f32,
    pub tilt: f32,
    pub has_fallen: bool,
    pub has_helmet: bool,
}

impl Challenger {
    pub fn cutouts(self) -> impl Iterator<Item = Cutout> {
        let (style, size) = (palette::team(self.team), self.side as f32);
        let ring = Art::new("effect/ring", self.side * 7 / 10).with_height(self.side * 3 / 10);
        let (lift, tilt) = if self.has_fallen { (0.16, TAU / 4.0) } else { (0.42, self.tilt) };
        let figure = Cutout::new(
            Art::figure(self.character, self.pose, self.team, self.side),
            Depth::Standing,
            self.feet,
        )
        .shifted(Vec3::Y * (lift * size + self.hop))
        .turned(tilt)
        .scaled(Vec2::new(if self.faces_left { -1.0 } else { 1.0 }, 1.0));
        let mark = figure.carrying(
            Art::new(style.mark, (MARK_SIDE * size) as u32),
            Vec2::Y * MARK_HEIGHT * size,
        );
        let helmet = self
            .has_helmet
            .then(|| figure.carrying(Art::new("arena/helmet", 30), Vec2::new(-0.4, -0.1) * size));
        let ring = Cutout::new(ring.dyed(Tint::Kit(self.team)), Depth::Shadows, self.feet);
        [ring, figure, mark.tinted(style.contrast)].into_iter().chain(helmet)
    }
}

/// A disc of that `radius` in metres round a gladiator, grown as far as `progress`, from 0 to 1.
pub(super) fn disc(
    name: &'static str,
    depth: Depth,
    sand: Sand,
    gladiator: Gladiator,
    radius: f64,
    progress: f32,
) -> Cutout {
    let width = 2.0 * sand.length(radius);
    let drawn = width.clamp(1.0, WIDEST_DISC);
    let growth = EaseFunction::CubicOut.sample_clamped(progress);
    Cutout::new(Art::new(name, drawn as u32).unhurried(), depth, sand.point(gladiator.at))
        .scaled(Vec2::splat(growth * width / drawn))
}

/// A gladiator and his `reach`, as he bursts from the sand while `progress` goes from 0 to 1.
pub(super) fn gladiator(
    sand: Sand,
    gladiator: Gladiator,
    reach: f64,
    is_felled: bool,
    side: u32,
    progress: f32,
) -> impl Iterator<Item = Cutout> {
    let (feet, size) = (sand.point(gladiator.at), side as f32);
    let (pose, colour) = match (gladiator.attacks, is_felled) {
        (true, _) => ("arena/gladiator_attack", palette::RED),
        (false, true) => ("arena/gladiator_down", palette::LAUREL),
        (false, false) => ("arena/gladiator_rest", palette::LAUREL),
    };
    let growth = EaseFunction::BackOut.sample_clamped(2.0 * progress);
    // Behind whoever is on top of him, since that is whom everybody is looking for.
    let body = Cutout::new(Art::new(pose, side), Depth::Standing, feet)
        .shifted(Vec3::new(0.0, 0.38 * size * growth, -0.4))
        .scaled(Vec2::splat(growth));
    let dust = [-0.32, 0.32]
        .map(|x| body.carrying(Art::new("arena/dust", side / 2), Vec2::new(x, -0.38) * size));
    let angle = -TAU * EaseFunction::CubicOut.sample_clamped(progress);
    let slash = gladiator.attacks.then(|| {
        let arm = Vec2::from_angle(angle).rotate(Vec2::new(-0.42, 0.42) * size);
        Cutout::new(Art::new("arena/slash", side), Depth::Shadows, feet)
            .shifted(arm.extend(1.0))
            .turned(angle)
    });
    let reach = disc("arena/reach", Depth::Reach, sand, gladiator, reach, progress).tinted(colour);
    [reach, body].into_iter().chain(dust).chain(slash)
}
