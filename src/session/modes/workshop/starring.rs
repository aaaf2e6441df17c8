//! Setting a map's stars by simulation, off the main thread.

use std::sync::Arc;

use bevy::{
    prelude::*,
    tasks::{AsyncComputeTaskPool, Task, futures::check_ready},
};

use super::{Edit, News, Workshop};
use crate::{
    content::{
        Content, Stars,
        document::{Address, Change},
        paths,
    },
    matches::{STAR_MATCHES, measure_stars},
    session::LiveContent,
};

pub(super) struct Starring {
    file: String,
    task: Task<Option<Stars>>,
}

impl Workshop {
    pub fn is_setting_stars(&self) -> bool {
        self.starring.is_some()
    }

    pub(super) fn set_stars(&mut self, id: &str, content: &Arc<Content>) {
        let (Some(map), content) = (content.maps.get(id).cloned(), content.clone()) else { return };
        let task = AsyncComputeTaskPool::get()
            .spawn(async move { measure_stars(&content, &map, STAR_MATCHES) });
        self.starring = Some(Starring { file: paths::map(id), task });
    }
}

pub(super) fn collect(live: Res<LiveContent>, mut workshop: ResMut<Workshop>) {
    let Some(Starring { file, task }) = &mut workshop.starring else { return };
    let (Some(stars), file) = (check_ready(task), file.clone()) else { return };
    workshop.starring = None;
    match stars {
        Some(stars) if workshop.drafts.merged().get(&file).is_some() => {
            // No gesture has this number, so it is undone by itself.
            let gesture = u64::MAX - workshop.drafts.revision();
            workshop.edit(
                Edit::at(Address::of(&file).field("stars"), Change::Set(stars.to_string())),
                gesture,
            );
        }
        Some(_) => {}
        None => {
            workshop.news =
                Some(News::Failed { file, cause: live.content.text.get("maps-no-stars") })
        }
    }
}
