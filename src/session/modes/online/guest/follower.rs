//! What every game's follower does: it reads the host's feed, gives the screens their view, and leaves a replay.

use std::time::Duration;

use bevy::{ecs::component::Mutable, prelude::*};

use super::{
    classic::ClassicFollower, duel::DuelFollower, kitchen::KitchenFollower,
    spectacle::SpectacleFollower,
};
use crate::{
    replay::{Game, Summary},
    session::{
        Screen,
        play::{ReplaySaver, Seating},
    },
};

/// A film grows no further than this, whatever a host sends.
pub(super) const MOST_FILM_BYTES: usize = 64 * 1024 * 1024;
/// A match that was seen for less leaves no replay, so that no host can push this machine's own out in a moment.
const WORTH_A_REPLAY: Duration = Duration::from_secs(3);

/// It exists from a match's first report until the next screen that is not that match's.
pub(super) trait Follower: Resource<Mutability = Mutable> + Sized {
    const GAME: Game;
    type View: Resource;

    fn view(&mut self) -> Self::View;
    /// All that it has been shown, as a feed. `None` if that is too little to watch.
    fn into_film(self) -> Option<(Summary, Vec<u8>)>;

    fn begin(self, world: &mut World) {
        let now = world.resource::<Time<Real>>().elapsed();
        world.insert_resource(FollowedSince(now));
        world.insert_resource(self);
    }
}

#[derive(Resource)]
struct FollowedSince(Duration);

/// The plugin that gives `F`'s screens their view as they open.
pub(super) fn show<F: Follower>(app: &mut App) {
    let insert =
        |mut follower: ResMut<F>, mut commands: Commands| commands.insert_resource(follower.view());
    for screen in [Screen::playing(F::GAME)].into_iter().chain(Screen::results_of(F::GAME)) {
        app.add_systems(OnEnter(screen), insert.run_if(resource_exists::<F>));
    }
}

/// A run condition: `F`'s match is on the screen.
pub(super) fn is_on<F: Follower>(
    follower: Option<Res<F>>,
    view: Option<Res<F::View>>,
    screen: Res<State<Screen>>,
) -> bool {
    follower.is_some() && view.is_some() && **screen == Screen::playing(F::GAME)
}

pub(super) fn follows(game: Game, world: &World) -> bool {
    match game {
        Game::Kitchen => world.contains_resource::<KitchenFollower>(),
        Game::Duel => world.contains_resource::<DuelFollower>(),
        Game::Classic => world.contains_resource::<ClassicFollower>(),
        Game::Spectacle => world.contains_resource::<SpectacleFollower>(),
    }
}

/// Stops following any match, and keeps its replay.
pub(super) fn close_all(world: &mut World) {
    let closers = [
        close::<KitchenFollower>,
        close::<DuelFollower>,
        close::<ClassicFollower>,
        close::<SpectacleFollower>,
    ];
    closers.into_iter().for_each(|close| _ = close(world));
}

fn close<F: Follower>(world: &mut World) -> Option<()> {
    let (follower, since) =
        (world.remove_resource::<F>()?, world.remove_resource::<FollowedSince>()?);
    let was_long = world.resource::<Time<Real>>().elapsed() - since.0 >= WORTH_A_REPLAY;
    let (summary, film) = was_long.then(|| follower.into_film())??;
    let people = world.resource::<Seating>().participants();
    world.resource_mut::<ReplaySaver>().save_film(Summary { people, ..summary }, film);
    Some(())
}
