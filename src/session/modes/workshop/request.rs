//! What the Workshop's screens can ask for.

use std::{
    collections::VecDeque,
    path::{Path, PathBuf},
};

use bevy::prelude::*;

use super::{
    Answer, Edit, LayerChoice, News, Subject, Workshop,
    lab::{Plan, Reports},
    saving::Exit,
    trial::Tried,
};
use crate::{
    content::{Fault, Manifest, Sprites, paths},
    replay::Game,
    session::{
        LiveContent, Screen,
        modes::demo::{DemoKitchen, DemoMatch},
    },
    storage::{PackError, write_pack},
};

#[derive(Message, Clone, Debug)]
pub enum Request {
    /// Makes an edit. The number is that of the gesture that made it.
    Edit(Edit, u64),
    /// Takes away the top layer's own file at this path.
    Discard(String, u64),
    /// Copies an image file into the content as a picture. With no file, it asks for one.
    Picture(Subject, Option<PathBuf>),
    /// Writes the top layer as a pack. With no file, it asks for one.
    ExportPack(Option<PathBuf>),
    EditLayer(LayerChoice),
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
    /// Has bots work out the stars of the map with this id.
    SetStars(String),
    TryCard(String),
    Study(Plan),
    CancelStudy,
    /// Makes the content as it is now what later studies are compared with.
    SetBaseline,
    Export,
}

/// What a file is being chosen for.
pub(super) enum Errand {
    Picture(Subject),
    Pack,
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
                | Self::SetStars(_)
                | Self::TryCard(_)
                | Self::Study(_)
                | Self::SetBaseline
                | Self::ExportPack(_)
        )
    }
}

pub(super) fn serve(
    mut requests: MessageReader<Request>,
    mut waiting: Local<VecDeque<Request>>,
    mut workshop: ResMut<Workshop>,
    mut demo: ResMut<DemoMatch>,
    mut screen: ResMut<NextState<Screen>>,
    (mut live, reports): (ResMut<LiveContent>, Res<Reports>),
    mut commands: Commands,
) {
    waiting.extend(requests.read().cloned());
    let (workshop, content) = (&mut *workshop, &live.content.clone());
    waiting.extend(workshop.dialog.poll().map(|(file, errand)| match errand {
        Errand::Picture(subject) => Request::Picture(subject, Some(file)),
        Errand::Pack => Request::ExportPack(Some(file)),
    }));
    while let Some(request) = waiting.pop_front_if(|next| {
        !next.needs_validation()
            || (workshop.validation.is_current(&workshop.drafts) && live.is_up_to_date())
    }) {
        match request {
            Request::Edit(edit, gesture) => workshop.edit(edit, gesture),
            Request::Discard(path, gesture) => workshop.drafts.discard(&path, gesture),
            Request::Picture(_, None) | Request::ExportPack(None) if workshop.dialog.is_open() => {}
            Request::Picture(subject, None) => {
                workshop.dialog.open(
                    &content.text.get("picture-heading"),
                    &Sprites::EXTENSIONS,
                    Errand::Picture(subject),
                );
            }
            Request::Picture(subject, Some(file)) => match subject
                .picturing(&file, &workshop.drafts)
            {
                // No gesture has this number, so each picture is undone by itself.
                Ok(edit) => workshop.edit(edit, u64::MAX - workshop.drafts.revision()),
                Err(cause) => {
                    workshop.news = Some(News::Failed { file: file.display().to_string(), cause })
                }
            },
            Request::ExportPack(None) => {
                let name = workshop
                    .manifest(Path::new("pack"))
                    .map_or("pack".into(), |manifest| manifest.id);
                workshop.dialog.save_zip(
                    &content.text.get("layer-export-heading"),
                    &name,
                    Errand::Pack,
                );
            }
            Request::ExportPack(Some(file)) => workshop.export_pack(&file, &live),
            Request::EditLayer(choice) => workshop.ask_to_leave(Exit::Layer(choice)),
            Request::Undo => workshop.drafts.undo(),
            Request::Redo => workshop.drafts.redo(),
            Request::Save => workshop.ask_to_save(&mut live),
            Request::Leave => workshop.ask_to_leave(Exit::Title),
            Request::Answer(answer) => workshop.answer(answer, &mut live),
            Request::Show(game) => (*screen).set_if_neq(Screen::Workshop(game)),
            Request::Demo(venue) => demo.begin(venue, content),
            Request::SetSpeed(speed) => demo.speed = speed,
            Request::Order(dish) => demo.order(&dish, content),
            Request::PlayMap(id)
                if workshop.validation.is_in_play(&paths::map(&id))
                    && content.maps.contains_key(&id) =>
            {
                commands.insert_resource(Tried(id));
                screen.set(Screen::Kitchen);
            }
            Request::TryCard(id) if content.cards.known_card(&id).is_some() => {
                commands.insert_resource(Tried(id));
                screen.set(Screen::Duel);
            }
            Request::PlayMap(_) | Request::TryCard(_) => {}
            Request::SetStars(id) => workshop.set_stars(&id, content),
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
    pub(super) fn edit(&mut self, edit: Edit, gesture: u64) {
        let file =
            edit.changes.first().map(|(address, _)| address.file.clone()).unwrap_or_default();
        let failure = || News::Failed {
            file,
            cause: "it cannot be read well enough to be edited here".into(),
        };
        self.news = self.drafts.apply(edit, gesture).is_none().then(failure);
    }

    /// The manifest that the drafts have. With none, a pack is named after its `file`.
    fn manifest(&self, file: &Path) -> Result<Manifest, Vec<Fault>> {
        let own = self
            .drafts
            .files()
            .get(paths::MANIFEST)
            .map(|bytes| Manifest::read(paths::MANIFEST, bytes));
        own.unwrap_or_else(|| {
            Ok(Manifest::called(&file.file_stem().unwrap_or_default().to_string_lossy()))
        })
    }

    fn export_pack(&mut self, path: &Path, live: &LiveContent) {
        let manifest = self.manifest(path).map_err(PackError::Faults);
        let written =
            manifest.and_then(|manifest| write_pack(path, self.drafts.files(), &manifest, live));
        let file = path.display().to_string();
        self.news = Some(match written {
            Ok(_) => News::Exported { file },
            Err(error) => News::Failed { file, cause: error.to_string() },
        });
    }
}
