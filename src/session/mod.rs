//! Runs matches inside the app: screens, seats, ticking, pausing and live reloading.

pub mod games;
mod intent;
mod live_content;
pub mod modes;
pub mod options;
pub mod play;
mod window;

use std::path::PathBuf;

use bevy::prelude::*;

pub use intent::{Chosen, Intent, Typed};
pub use live_content::{Banner, ContentReloaded, LiveContent, art_is_reloaded};
pub use options::Options;

use crate::replay::Game;

/// Needs a [`LiveContent`], [`Options`], a [`Lobby`] and the first [`Screen`].
pub fn plugin(app: &mut App) {
    app.init_state::<Modal>()
        .add_sub_state::<Phase>()
        .add_sub_state::<TurnPhase>()
        .add_message::<Chosen>()
        .add_message::<Typed>()
        .configure_sets(
            Update,
            (SessionSystems::Choose, SessionSystems::Apply, SessionSystems::Show).chain(),
        )
        .add_plugins((
            live_content::plugin,
            intent::plugin,
            play::plugin,
            games::plugin,
            modes::plugin,
            options::plugin,
            window::plugin,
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
    LessonMenu,
    /// The list of them.
    Replays,
    Replay(Game),
    /// With what bots play beside it.
    Workshop(Option<Game>),
}

impl Screen {
    /// The game that it is given to: live, in a replay or beside the Workshop.
    pub fn game(self) -> Option<Game> {
        match self {
            Self::Kitchen => Some(Game::Kitchen),
            Self::Duel => Some(Game::Duel),
            Self::Classic => Some(Game::Classic),
            Self::Spectacle => Some(Game::Spectacle),
            Self::Replay(game) => Some(game),
            Self::Workshop(beside) => beside,
            _ => None,
        }
    }
}

/// What is open over the screen, and takes all the presses.
#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Modal {
    #[default]
    None,
    Options,
    ArenaHelp,
    /// The offer of Workshop edits that were left unsaved.
    Recovery,
}

/// The report of a crash that the player has not been told of before.
#[derive(Resource)]
pub struct LastCrash(pub Option<PathBuf>);

/// A run condition.
pub fn showing(game: Game) -> impl Fn(Res<State<Screen>>) -> bool + Clone {
    move |screen| screen.game() == Some(game)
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
pub enum SessionSystems {
    /// Menus turn presses into [`Chosen`] messages.
    Choose,
    /// The session acts on them, and on new content.
    Apply,
    /// The view catches up with the result.
    Show,
}
