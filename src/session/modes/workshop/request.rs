//! What the Workshop's screens can ask for.

use std::{
    collections::VecDeque,
    path::{Path, PathBuf},
};

use bevy::prelude::*;

use super::{
    Answer, Edit, News, Workshop,
    lab::{Plan, Reports},
    saving::Exit,
    trial::Tried,
};
use crate::{
    content::{
        Sprites,
        document::{Address, Change, quoted},
        paths, read_limited,
    },
    replay::Game,
    session::{
        LiveContent, Screen,
        modes::demo::{DemoKitchen, DemoMatch},
    },
};

#[derive(Message, Clone, Debug)]
pub enum Request {
    /// Makes an edit. The number is that of the gesture that made it.
    Edit(Edit, u64),
    /// Copies an image file into the content, and names it at that address.
    Import(PathBuf, Address, u64),
    Undo,
    Redo,
    Save,
    Leave,
    Answer(Answer),
    /// Chooses the game that bots play beside the Workshop's panel.
    Show(Option<Game>),
    Demo(DemoKitchen),
    /// How many ticks the bots' kitchen plays for each of the game's own.
    SetSpeed(u8),
    /// Orders the dish with this id in the demo match.
    Order(String),
    PlayMap(String),
    TryCard(String),
    Study(Plan),
    CancelStudy,
    /// Makes the content as it is now what later studies are compared with.
    SetBaseline,
    Export,
}

impl Request {
    fn needs_validation(&self) -> bool {
        matches!(
            self,
            Self::Save
                | Self::Answer(_)
                | Self::Demo(_)
                | Self::Order(_)
                | Self::PlayMap(_)
                | Self::TryCard(_)
                | Self::Study(_)
                | Self::SetBaseline
        )
    }
}

pub(super) fn serve(
    mut requests: MessageReader<Request>,
    mut waiting: Local<VecDeque<Request>>,
    mut workshop: ResMut<Workshop>,
    mut demo: ResMut<DemoMatch>,
    mut screen: ResMut<NextState<Screen>>,
    (live, reports): (Res<LiveContent>, Res<Reports>),
    mut commands: Commands,
) {
    waiting.extend(requests.read().cloned());
    let (workshop, content) = (&mut *workshop, &live.content);
    while let Some(request) = waiting.pop_front_if(|next| {
        !next.needs_validation()
            || (workshop.validation.is_current(&workshop.drafts) && live.is_up_to_date())
    }) {
        match request {
            Request::Edit(edit, gesture) => workshop.edit(edit, gesture),
            Request::Import(file, address, gesture) => match import(&file, address, workshop) {
                Ok(edit) => workshop.edit(edit, gesture),
                Err(cause) => {
                    workshop.news = Some(News::Failed { file: file.display().to_string(), cause })
                }
            },
            Request::Undo => workshop.drafts.undo(),
            Request::Redo => workshop.drafts.redo(),
            Request::Save => workshop.ask_to_save(&live),
            Request::Leave => workshop.ask_to_leave(Exit::Title),
            Request::Answer(answer) => workshop.answer(answer, &live),
            Request::Show(game) => (*screen).set_if_neq(Screen::Workshop(game)),
            Request::Demo(venue) => demo.begin(venue, content),
            Request::SetSpeed(speed) => demo.speed = speed,
            Request::Order(dish) => demo.order(&dish, content),
            Request::PlayMap(id) if workshop.validation.is_in_play(&paths::map(&id)) => {
                commands.insert_resource(Tried(id));
                screen.set(Screen::Kitchen);
            }
            Request::TryCard(id) if content.cards.known_card(&id).is_some() => {
                commands.insert_resource(Tried(id));
                screen.set(Screen::Duel);
            }
            Request::PlayMap(_) | Request::TryCard(_) => {}
            Request::Study(plan) => workshop.lab.start(plan, content.clone()),
            Request::CancelStudy => workshop.lab.cancel(),
            Request::SetBaseline => workshop.lab.baseline = content.clone(),
            Request::Export => {
                workshop.news = workshop.lab.results.as_ref().map(|results| reports.add(results))
            }
        }
    }
}

impl Workshop {
    fn edit(&mut self, edit: Edit, gesture: u64) {
        let file =
            edit.changes.first().map(|(address, _)| address.file.clone()).unwrap_or_default();
        let failure = || News::Failed {
            file,
            cause: "it cannot be read well enough to be edited here".into(),
        };
        self.news = self.drafts.apply(edit, gesture).is_none().then(failure);
    }
}

/// The edit that copies a picture into the content. It is named by number, so it replaces no other.
fn import(file: &Path, address: Address, workshop: &Workshop) -> Result<Edit, String> {
    let extension = file.extension().unwrap_or_default().to_string_lossy().to_lowercase();
    if !Sprites::EXTENSIONS.contains(&extension.as_str()) {
        return Err("a picture is a PNG or an SVG file".into());
    }
    let bytes = read_limited(file).map_err(|error| error.to_string())?;
    let files = workshop.drafts.files();
    let mut paths = (1..).map(|number| format!("cards/pictures/{number}.{extension}"));
    let path = paths
        .find(|path| files.get(path).is_none_or(|own| own == bytes))
        .expect("numbers do not run out");
    Sprites::check(&path, &bytes).map_err(|fault| fault.message)?;
    Ok(Edit {
        changes: vec![(address, Change::Set(quoted(&path)))],
        files: vec![(path, Some(bytes))],
    })
}
