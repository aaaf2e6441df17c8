//! The Workshop: drafts of the content's files, played with before they are saved.

pub mod creation;
mod desk;
mod index;
pub mod lab;
mod proof;
mod request;
mod saving;
mod sketch;
mod survey;
mod trial;
pub mod uses;

use bevy::prelude::*;

pub use desk::{Desk, Edit};
pub use index::{Entry, Index, Sort};
pub use proof::{Finding, Proof};
pub use request::Request;
pub use saving::{Answer, Question};
pub use sketch::{Brush, Sketch};
pub use survey::Survey;

use super::{LiveContent, Lobby, Screen, Step, Trial, trial::end_trial};
use crate::replay::Game;
use lab::Lab;
use saving::Exit;

/// Needs [`Reports`](lab::Reports).
pub(super) fn plugin(app: &mut App) {
    for beside in [None, Some(Game::Kitchen), Some(Game::Spectacle)] {
        app.add_systems(OnEnter(Screen::Workshop(beside)), open.in_set(Opening));
    }
    let work = (follow_folder, request::serve, proof::keep_up, lab::collect).chain();
    app.add_message::<Request>()
        .add_plugins((trial::plugin, saving::plugin))
        .add_systems(OnEnter(Screen::Title), (close, end_trial).run_if(resource_exists::<Workshop>))
        .add_systems(Update, work.in_set(Step::Apply).run_if(resource_exists::<Workshop>));
}

/// After this set, there is a [`Workshop`], and nobody is seated.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub(super) struct Opening;

/// It lasts from entering the Workshop to leaving it, through any match that is tried from there.
#[derive(Resource)]
pub struct Workshop {
    pub desk: Desk,
    pub proof: Proof,
    pub lab: Lab,
    /// What must be answered before anything else is done.
    pub question: Option<Question>,
    /// How the last thing that touched the disk went.
    pub news: Option<News>,
    /// Where to go once all is saved.
    exit: Option<Exit>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum News {
    Saved { folder: String },
    Exported { file: String },
    Failed { file: String, cause: String },
}

fn open(
    live: Res<LiveContent>,
    workshop: Option<Res<Workshop>>,
    mut lobby: ResMut<Lobby>,
    mut commands: Commands,
) {
    let empty = Lobby::new(&live.content, lobby.seed);
    let lobby = std::mem::replace(&mut *lobby, empty);
    if workshop.is_none() {
        commands.insert_resource(Trial { back: Screen::Workshop(None), lobby });
        commands.insert_resource(Workshop {
            desk: Desk::new(live.files.clone()),
            proof: Proof::new(&live.content),
            lab: Lab::new(live.content.clone()),
            question: None,
            news: None,
            exit: None,
        });
    }
}

fn close(mut commands: Commands) {
    commands.remove_resource::<Workshop>();
}

fn follow_folder(live: Res<LiveContent>, mut workshop: ResMut<Workshop>, mut readings: Local<u64>) {
    if std::mem::replace(&mut *readings, live.readings()) != live.readings() {
        workshop.desk.follow(&live.files);
    }
}
