//! What twists put on the sand: fire, oil, rain, coins and the lion.

use bevy::prelude::*;

use super::{
    Animate, Depth, SAND, ShownSpectacle,
    pool::{Cutout, Pool},
};
use crate::{
    replay::Game,
    session::{Options, games::spectacle::SpectacleView, showing},
    sim::arena::{RoundPhase, fire_depth},
    view::{Art, figure::gait},
};

/// The tiles of embers, and the flames, along one side of the sand.
const ALONG: u8 = 8;

pub(super) fn plugin(app: &mut App) {
    let is_shown = showing(Game::Spectacle).and_then(resource_exists::<SpectacleView>);
    app.add_systems(Update, (show_ground, show_props).in_set(Animate).run_if(is_shown));
}

/// How far the fire has come in from each side, in metres.
pub(super) fn fire(view: &SpectacleView) -> f64 {
    let (spectacle, tuning) = (view.spectacle(), view.spectacle().tuning());
    match spectacle.act() {
        RoundPhase::Announcement => 0.0,
        RoundPhase::Countdown => fire_depth(tuning, spectacle.ticks()),
        RoundPhase::Reveal(_) | RoundPhase::Over => fire_depth(tuning, tuning.countdown),
    }
}

fn show_ground(shown: ShownSpectacle, time: Res<Time>, options: Res<Options>, mut pool: Pool) {
    let (tuning, mut cutouts) = (shown.spectacle().tuning(), Vec::new());
    for (name, is_there) in
        [("arena/oil", tuning.slide > 0), ("arena/puddles", tuning.dust_puffs == 0)]
    {
        cutouts.extend(
            is_there.then(|| {
                Cutout::new(Art::new(name, SAND.width() as u32), Depth::Wet, SAND.center())
            }),
        );
    }
    let steps = || {
        (0..ALONG)
            .map(|step| (f32::from(step) + 0.5) / f32::from(ALONG))
            .filter(|_| tuning.fire_share > 0.0)
    };
    let embers = Art::new("arena/embers", SAND.width() as u32 / u32::from(ALONG));
    let tiles =
        steps().flat_map(|x| steps().map(move |y| SAND.min + SAND.size() * Vec2::new(x, y)));
    cutouts.extend(tiles.map(|centre| Cutout::new(embers.clone(), Depth::Embers, centre)));
    let edge = SAND.inflate(-shown.sand().length(fire(&shown)));
    let seconds = if options.reduced_motion { 0.0 } else { time.elapsed_secs() };
    for share in steps()
        .flat_map(|step| [(step, 0.0), (step, 1.0), (0.0, step), (1.0, step)].map(Vec2::from))
    {
        let flicker = 1.0 + 0.15 * (11.0 * seconds + 17.0 * share.x + 29.0 * share.y).sin();
        let flame =
            Cutout::new(Art::new("icon/flame", 30), Depth::Shadows, edge.min + edge.size() * share);
        cutouts.push(flame.shifted(Vec3::Y * 8.0).scaled(Vec2::new(1.0, flicker)));
    }
    pool.show(cutouts);
}

fn show_props(shown: ShownSpectacle, time: Res<Time>, options: Res<Options>, mut pool: Pool) {
    let (spectacle, sand) = (shown.spectacle(), shown.sand());
    let beat = |rate: f32| f32::from(!options.reduced_motion) * (time.elapsed_secs() * rate).sin();
    let coins = spectacle.twist().coins.iter().map(|&at| {
        Cutout::new(Art::new("icon/coin", 30), Depth::Standing, sand.point(at))
            .shifted(Vec3::Y * (8.0 + 3.0 * beat(6.0)))
    });
    let lion = spectacle.twist().lion.map(|lion| {
        let (hop, tilt) =
            gait(lion.rests_for == 0 && spectacle.act() == RoundPhase::Countdown, beat);
        let art =
            Art::new(if lion.rests_for > 0 { "arena/lion_bite" } else { "arena/lion_run" }, 96);
        Cutout::new(art, Depth::Standing, sand.point(lion.at))
            .shifted(Vec3::Y * (28.0 + hop))
            .turned(tilt)
            .scaled(Vec2::new(1.0_f32.copysign(lion.facing.x as f32), 1.0))
    });
    pool.show(coins.chain(lion));
}
