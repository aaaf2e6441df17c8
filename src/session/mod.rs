//! Runs matches inside the app: screens, seats, ticking, pausing and live reloading.

mod context;
mod file_dialog;
pub mod games;
mod hush;
mod intent;
mod live_content;
pub mod modes;
pub mod options;
pub mod play;
mod window;

use std::path::PathBuf;

use bevy::prelude::*;

pub use context::MatchContext;
pub use hush::Hush;
pub use intent::{Chosen, Intent, Typed, turned};
pub use live_content::{Banner, ContentReloaded, LiveContent, art_is_reloaded};
pub use options::Options;

use crate::content::Keyword;
use crate::replay::Game;

/// Needs a [`LiveContent`], [`Options`], the first [`Screen`], and what the plugins below say they need.
pub fn plugin(app: &mut App) {
    app.init_state::<Modal>()
        .add_message::<Chosen>()
        .add_message::<Typed>()
        .configure_sets(
            Update,
            (SessionSystems::Choose, SessionSystems::Apply, SessionSystems::Show).chain(),
        )
        .configure_sets(
            Update,
            SessionSystems::Decide.in_set(SessionSystems::Apply).run_if(play::is_in_charge),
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

#[derive(States, Clone, Copy, Debug, PartialEq, Eq, Hash, serde::Serialize, serde::Deserialize)]
pub enum Screen {
    Title,
    /// The choice between the road, the Feast and the Cursus.
    Adventures,
    /// The choice between the Workshop, the packs and the replays.
    Extras,
    Lobby,
    /// The lobby's further settings.
    More,
    /// Everybody who has a profile, with their figures.
    Profiles,
    /// Where the command line of a team's program is typed.
    BotCommand,
    Kitchen,
    Results,
    /// The duel's decks and settings, which are its further settings.
    DuelRules,
    DeckBuilder,
    Duel,
    /// The choice between Spectacle and Classic.
    Arena,
    Classic,
    ClassicResults,
    Spectacle,
    SpectacleResults,
    /// The Festival's board, between its events.
    Festival,
    /// A campaign's map, between its kitchens.
    Road,
    /// The Emperor's Feast, between its courses.
    Feast,
    /// The Cursus Honorum, between its duels.
    Cursus,
    LessonMenu,
    /// The choice between hosting and joining.
    Online,
    /// Where the relay is chosen.
    Relay,
    /// Where an invitation is pasted, or a game nearby picked.
    Join,
    /// A guest's screen while the host has nothing to show it.
    Waiting,
    /// The list of packs.
    Packs,
    /// The list of replays.
    Replays,
    Replay(Game),
    /// The Workshop, with the game that bots play beside it.
    Workshop(Option<Game>),
}

impl Screen {
    /// The screen on which `game` is played.
    pub fn playing(game: Game) -> Self {
        match game {
            Game::Kitchen => Self::Kitchen,
            Game::Duel => Self::Duel,
            Game::Classic => Self::Classic,
            Game::Spectacle => Self::Spectacle,
        }
    }

    /// The screen that says why a match of `game` cannot start.
    pub fn set_up_of(game: Game) -> Self {
        if game == Game::Duel { Self::DuelRules } else { Self::Lobby }
    }

    /// The screen of `game`'s results. A duel's verdict is shown over its table instead.
    pub fn results_of(game: Game) -> Option<Self> {
        match game {
            Game::Kitchen => Some(Self::Results),
            Game::Duel => None,
            Game::Classic => Some(Self::ClassicResults),
            Game::Spectacle => Some(Self::SpectacleResults),
        }
    }

    /// The game whose results this screen shows.
    pub fn result_of(self) -> Option<Game> {
        Game::ALL.iter().copied().find(|&game| Self::results_of(game) == Some(self))
    }

    /// The game that this screen shows, or shows the results of.
    pub fn game_or_result(self) -> Option<Game> {
        self.game().or(self.result_of())
    }

    /// Whether a free device can take a new seat here.
    pub fn takes_newcomers(self) -> bool {
        matches!(self, Self::Lobby | Self::Road | Self::Feast)
    }

    /// The game that this screen shows: live, in a replay or beside the Workshop.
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
    /// The code that phones scan, and who has.
    Phones,
    /// The invitation, and the machines in the game.
    Guests,
}

/// The report of a crash that the player has not been told of before.
#[derive(Resource)]
pub struct LastCrash(pub Option<PathBuf>);

/// A run condition: the screen shows `game`, whether live or not.
pub fn showing(game: Game) -> impl Fn(Res<State<Screen>>) -> bool + Clone {
    move |screen| screen.game() == Some(game)
}

pub fn in_workshop(screen: Res<State<Screen>>) -> bool {
    matches!(**screen, Screen::Workshop(_))
}

/// The order of a frame's `Update`.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub enum SessionSystems {
    /// Menus turn presses into [`Chosen`] messages.
    Choose,
    /// The session acts on them, and on new content.
    Apply,
    /// The part of `Apply` that a guest leaves to its host.
    Decide,
    /// The view catches up with the result.
    Show,
}
