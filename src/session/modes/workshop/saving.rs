//! Saving the drafts and leaving the Workshop, with a question wherever work could be lost.

use std::io;

use bevy::{prelude::*, window::WindowCloseRequested};

use super::{News, Recovery, Workshop};
use crate::{
    content::{DataFolder, is_patch},
    session::{LiveContent, Screen, SessionSystems},
    storage::{Original, PackStore},
};

pub(super) fn plugin(app: &mut App) {
    let systems = (
        hear_close_button.run_if(on_message::<WindowCloseRequested>),
        depart.run_if(resource_exists::<Workshop>),
    );
    app.add_systems(Update, systems.chain().after(SessionSystems::Apply));
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Exit {
    Title,
    Desktop,
    /// To edit another layer.
    Layer(LayerChoice),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum LayerChoice {
    DataFolder,
    /// The installed pack with this id.
    Pack(String),
    /// A new pack of this name.
    NewPack(String),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Question {
    /// Whether to save before leaving.
    Unsaved,
    /// Whether to save files that the game could not use.
    Faulty,
    /// Which version of this file to go on with. The other is kept beside it.
    Changed(String),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Answer {
    Save,
    /// Goes on without the draft.
    Discard,
    Cancel,
}

impl Workshop {
    pub(super) fn ask_to_leave(&mut self, exit: Exit) {
        self.exit = Some(exit);
        self.question = (self.drafts.unsaved().len() > 0).then_some(Question::Unsaved);
    }

    pub(super) fn ask_to_save(&mut self, live: &mut LiveContent) {
        if self.validation.findings.is_empty() || self.drafts.unsaved().len() == 0 {
            self.save(live, None);
        } else {
            self.question = Some(Question::Faulty);
        }
    }

    pub(super) fn answer(&mut self, answer: Answer, live: &mut LiveContent) {
        match (self.question.take(), answer) {
            (_, Answer::Cancel) => self.exit = None,
            (Some(Question::Unsaved), Answer::Save) => self.ask_to_save(live),
            (Some(Question::Faulty), Answer::Save) => self.save(live, None),
            (Some(Question::Changed(path)), _) => self.save(live, Some((&path, answer))),
            _ => {}
        }
    }

    fn save(&mut self, live: &mut LiveContent, ruling: Option<(&str, Answer)>) {
        self.save_files(live.folder(), ruling);
        live.read_again();
    }

    /// Saves unsaved files, stopping at one that fails, or has changed on disk with no `ruling`.
    fn save_files(&mut self, folder: &DataFolder, ruling: Option<(&str, Answer)>) {
        let unsaved: Vec<_> = self
            .drafts
            .unsaved()
            .map(|(path, base)| (path.to_owned(), base.map(Vec::from)))
            .collect();
        for (path, base) in unsaved {
            let ruling = ruling.filter(|&(about, _)| about == path).map(|(_, answer)| answer);
            match self.save_file(folder, &path, base.as_deref(), ruling) {
                Ok(true) => {
                    self.news = Some(News::Saved { folder: folder.root().display().to_string() })
                }
                Ok(false) => return self.question = Some(Question::Changed(path)),
                Err(error) => {
                    self.exit = None;
                    return self.news = Some(News::Failed { file: path, cause: error.to_string() });
                }
            }
        }
    }

    /// Saves one file. Returns `false` if it has changed on disk and there is no `ruling`.
    fn save_file(
        &mut self,
        folder: &DataFolder,
        path: &str,
        base: Option<&[u8]>,
        ruling: Option<Answer>,
    ) -> io::Result<bool> {
        let lock = self.store.lock()?;
        let (original, draft) =
            (Original::open(folder, path, &lock)?, self.drafts.files().get(path).map(Vec::from));
        let theirs = original
            .bytes
            .as_deref()
            .filter(|&bytes| ![base, draft.as_deref()].contains(&Some(bytes)));
        let kept = match (theirs, ruling) {
            (Some(_), None) => return Ok(false),
            (Some(_), Some(Answer::Discard)) => {
                original.keep_beside(draft.as_deref().unwrap_or_default())?;
                theirs
            }
            _ => {
                // A whole copy that has had to become a patch has lost its comments.
                let is_rewritten =
                    |old: &&[u8]| !is_patch(old) && draft.as_deref().is_some_and(is_patch);
                let replaced = theirs.or(original.bytes.as_deref().filter(is_rewritten));
                replaced.map_or(Ok(()), |replaced| original.keep_beside(replaced))?;
                original.replace(draft.as_deref())?;
                draft.as_deref()
            }
        };
        self.drafts.settle(path, kept);
        Ok(true)
    }
}

fn hear_close_button(
    workshop: Option<ResMut<Workshop>>,
    screen: Res<State<Screen>>,
    mut next: ResMut<NextState<Screen>>,
    mut exit: MessageWriter<AppExit>,
) {
    let Some(mut workshop) = workshop else {
        exit.write(AppExit::Success);
        return;
    };
    workshop.ask_to_leave(Exit::Desktop);
    if !matches!(**screen, Screen::Workshop(_)) {
        next.set(Screen::Workshop(None));
    }
}

fn depart(
    mut workshop: ResMut<Workshop>,
    mut screen: ResMut<NextState<Screen>>,
    (mut live, recovery): (ResMut<LiveContent>, Res<Recovery>),
    mut exit: MessageWriter<AppExit>,
) {
    let is_free = workshop.question.is_none();
    let Some(way_out) = workshop.exit.take_if(|_| is_free) else { return };
    // By now, every edit has been saved or given up.
    workshop.autosave.discard();
    match way_out {
        Exit::Title => screen.set(Screen::Title),
        Exit::Desktop => _ = exit.write(AppExit::Success),
        Exit::Layer(choice) => {
            let store = PackStore::new(&recovery.user_folder);
            let pack = match choice {
                LayerChoice::DataFolder => Ok(None),
                LayerChoice::Pack(id) => store.folder_of(&id).map(Some),
                LayerChoice::NewPack(name) => store.create(&name).map(Some),
            };
            let failure = pack.map(|pack| live.edit(pack)).err();
            *workshop = Workshop::new(&live, &recovery.user_folder, None);
            let file = store.folder().display().to_string();
            workshop.news = failure.map(|error| News::Failed { file, cause: error.to_string() });
        }
    }
}
