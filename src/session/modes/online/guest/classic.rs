//! Classic on a guest, which picks its own people's spots and is told the rest.

use bevy::prelude::*;

use super::{
    Visit,
    follower::{self, Follower},
};
use crate::{
    feed::{FeedError, arena::ClassicRecording, ensure},
    replay::{Game, Summary},
    session::{
        SessionSystems,
        games::classic::{ClassicPhase, ClassicView},
        modes::online::protocol::{ClassicScene, Report, Request},
    },
    sim::arena::Classic,
};

pub(super) fn plugin(app: &mut App) {
    let follow = follow.after(SessionSystems::Apply).before(SessionSystems::Show);
    app.add_plugins(follower::show::<ClassicFollower>)
        .add_systems(Update, follow.run_if(follower::is_on::<ClassicFollower>));
}

#[derive(Resource)]
pub(super) struct ClassicFollower {
    feed: Vec<u8>,
    games: Vec<Classic>,
    has_bot: bool,
    player: usize,
    phase: ClassicPhase,
    marker: Vec2,
}

impl Follower for ClassicFollower {
    const GAME: Game = Game::Classic;
    type View = ClassicView;

    fn view(&mut self) -> ClassicView {
        let mut view = ClassicView::new(self.games.clone(), self.has_bot);
        (view.player, view.scene, view.marker) = (self.player, self.phase, self.marker.as_dvec2());
        view
    }

    fn into_film(self) -> Option<(Summary, Vec<u8>)> {
        let summary = Summary::of_classic(&self.games);
        (summary.length > 0).then_some((summary, self.feed))
    }
}

impl ClassicFollower {
    pub fn heed(report: Report, world: &mut World) -> Result<(), FeedError> {
        let Report::Classic(ClassicScene { feed, player, phase, marker }) = report else {
            return Err(FeedError::Damaged);
        };
        let old = world.get_resource::<Self>();
        let (feed, games, has_bot) = match (feed, old) {
            (Some(feed), _) => {
                let recording = ClassicRecording::read_so_far(&feed)?;
                (feed, recording.games(recording.rounds.len()), recording.has_bot)
            }
            (None, Some(old)) => (old.feed.clone(), old.games.clone(), old.has_bot),
            (None, None) => return Err(FeedError::Damaged),
        };
        let (player, marker) = (usize::from(player), Vec2::from(marker));
        let game = games.get(player).ok_or(FeedError::Damaged)?;
        let phase = match (phase, game.rounds().last()) {
            (0, _) => ClassicPhase::Choosing,
            (1, Some(&round)) => ClassicPhase::Waiting(round),
            (2, Some(&round)) => ClassicPhase::Revealing(round),
            (3, Some(&round)) => ClassicPhase::Outcome(round),
            _ => return Err(FeedError::Damaged),
        };
        ensure(marker.abs().cmple(Vec2::splat(game.ring().size as f32 + 1.0)).all())?;
        let own = Self { feed, games, has_bot, player, phase, marker };
        if old.is_some() {
            world.insert_resource(own)
        } else {
            own.begin(world)
        }
        Ok(())
    }
}

fn follow(follower: Res<ClassicFollower>, mut view: ResMut<ClassicView>, mut visit: ResMut<Visit>) {
    if std::mem::take(&mut view.is_confirmed) && view.is_choosing() {
        visit.ask(&Request::Stand(view.marker.into()));
    }
    if !follower.is_changed() {
        return;
    }
    let is_new = (view.player, view.scene) != (follower.player, follower.phase);
    if is_new || !view.is_choosing() {
        view.marker = (follower.marker.as_dvec2() * 100.0).round() / 100.0;
    }
    view.games.clone_from(&follower.games);
    if is_new {
        (view.player, view.typist, view.refusal) = (follower.player, None, None);
        view.cut_to(follower.phase);
    }
}
