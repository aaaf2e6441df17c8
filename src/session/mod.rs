//! Runs matches inside the app: screens, seats, ticking, pausing and live reloading.

pub mod arena;
mod chronicle;
mod contest;
pub mod duel;
mod estimate;
pub mod festival;
mod intent;
mod library;
mod lobby;
mod pause;
mod play;
mod programs;
pub mod replays;
mod seating;
pub mod workshop;

use bevy::prelude::*;

pub use chronicle::{Chronicle, Feat};
pub use contest::Contest;
pub use estimate::Estimate;
pub use intent::{Chosen, Intent};
pub use library::{ContentReloaded, LiveContent, art_is_reloaded};
pub use lobby::{Lobby, Occasion};
pub use play::{Match, MatchStarted};
pub use programs::CommandDraft;
pub use seating::{Person, Seat, Seating};

use crate::replay::Game;

/// Needs a [`LiveContent`], a [`Lobby`] and the first [`Screen`].
pub fn plugin(app: &mut App) {
    app.add_sub_state::<Phase>()
        .add_sub_state::<TurnPhase>()
        .add_message::<Chosen>()
        .configure_sets(Update, (Step::Choose, Step::Apply, Step::Show).chain())
        .add_plugins((
            library::plugin,
            intent::plugin,
            lobby::plugin,
            programs::plugin,
            play::plugin,
            pause::plugin,
            duel::plugin,
            arena::plugin,
            festival::plugin,
            replays::plugin,
            workshop::plugin,
        ));
}

#[derive(States, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Screen {
    Title,
    Lobby,
    /// Where the command line of a team's program is typed.
    BotCommand,
    Kitchen,
    Results,
    DuelLobby,
    DeckBuilder,
    Duel,
    /// The choice between its two ways of playing.
    Arena,
    Classic,
    ClassicResults,
    Spectacle,
    SpectacleResults,
    /// Between its events.
    Festival,
    /// The list of them.
    Replays,
    Replay(Game),
    /// With what bots play beside it.
    Workshop(Option<Game>),
}

/// A run condition: whether that game is on the screen, live, in a replay or beside the Workshop.
pub fn showing(game: Game) -> impl Fn(Res<State<Screen>>) -> bool + Clone {
    let live = match game {
        Game::Kitchen => Screen::Kitchen,
        Game::Duel => Screen::Duel,
        Game::Classic => Screen::Classic,
        Game::Spectacle => Screen::Spectacle,
    };
    move |screen| [live, Screen::Replay(game), Screen::Workshop(Some(game))].contains(screen.get())
}

/// A run condition.
pub fn in_workshop(screen: Res<State<Screen>>) -> bool {
    matches!(**screen, Screen::Workshop(_))
}

/// Whether a game in real time is running, and if not, what is open over it.
#[derive(SubStates, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[source(Screen = Screen::Kitchen | Screen::Spectacle)]
pub enum Phase {
    #[default]
    Running,
    Paused,
    RecipeBook,
}

/// The same for a game in turns, which is played through a menu.
#[derive(SubStates, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[source(Screen = Screen::Duel | Screen::Classic)]
pub enum TurnPhase {
    #[default]
    Playing,
    Paused,
}

/// The order of a frame's `Update`.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub enum Step {
    /// Menus turn presses into [`Chosen`] messages.
    Choose,
    /// The session acts on them, and on new content.
    Apply,
    /// The view catches up with the result.
    Show,
}
