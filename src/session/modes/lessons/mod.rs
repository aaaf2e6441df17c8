//! The tutorials: ordinary matches, with a coach who waits for one thing at a time.

mod duel;
mod kitchen;

use std::sync::Arc;

use bevy::prelude::*;

pub use kitchen::{Mishap, mishap};

use crate::{
    input::{ButtonEdge, Device, Hand},
    seats::SeatId,
    session::{
        Chosen, Intent, LiveContent, Screen, SessionSystems,
        play::{Pause, Purpose, Seating, set_purpose},
    },
};

/// The learner's seat.
pub const CHEF: SeatId = SeatId(0);
/// How long a finished lesson goes on, so that its last step can be enjoyed.
const AFTERGLOW: f32 = 2.5;

pub(super) fn plugin(app: &mut App) {
    let begin = begin.run_if(in_state(Screen::LessonMenu));
    app.init_resource::<FinishedLesson>()
        .add_plugins((kitchen::plugin, duel::plugin))
        .add_systems(OnEnter(Screen::LessonMenu), end.run_if(resource_exists::<Lesson>))
        .add_systems(OnExit(Screen::LessonMenu), |mut graduation: ResMut<FinishedLesson>| {
            graduation.0 = None
        })
        .add_systems(
            Update,
            (
                apply_choices,
                (follow_device, begin, finish).chain().run_if(resource_exists::<Lesson>),
            )
                .chain()
                .in_set(SessionSystems::Apply),
        );
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Course {
    Kitchen,
    Duel,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LessonIntent {
    Take(Course),
    Skip,
}

/// The lesson that is being taken.
#[derive(Resource)]
pub struct Lesson {
    pub course: Course,
    /// The step that the coach waits for. Past the last, the lesson is finished.
    pub step: usize,
    pub device: Device,
    afterglow: f32,
}

/// The lesson that has just been finished.
#[derive(Resource, Default)]
pub struct FinishedLesson(pub Option<Course>);

impl Lesson {
    pub fn steps(&self, live: &LiveContent) -> usize {
        match self.course {
            Course::Kitchen => live.content.lessons.kitchen.len(),
            Course::Duel => live.content.lessons.duel.steps.len(),
        }
    }
}

fn apply_choices(
    mut chosen: MessageReader<Chosen>,
    mut lesson: Option<ResMut<Lesson>>,
    mut live: ResMut<LiveContent>,
    mut commands: Commands,
) {
    for choice in chosen.read() {
        match (choice.intent, &mut lesson) {
            (Intent::Lesson(LessonIntent::Take(course)), None) => {
                let (device, content) =
                    (choice.by.unwrap_or(Device::Keyboard(Hand::Left)), live.content.for_lessons());
                live.preview(Some(Arc::new(content)));
                commands.run_system_cached_with(set_purpose, Purpose::Lesson);
                commands.insert_resource(Lesson { course, step: 0, device, afterglow: AFTERGLOW });
            }
            (Intent::Lesson(LessonIntent::Skip), Some(lesson)) => {
                lesson.step += 1;
                commands.set_state(Pause::Running);
            }
            _ => {}
        }
    }
}

/// A lesson has no lobby to join in, so it goes to whatever was last pressed.
fn follow_device(
    mut edges: MessageReader<ButtonEdge>,
    mut lesson: ResMut<Lesson>,
    mut seating: ResMut<Seating>,
) {
    let Some(edge) = edges.read().filter(|edge| edge.is_press).last() else { return };
    if !(edge.device.is_keyboard() && lesson.device.is_keyboard()) {
        lesson.device = edge.device;
        seating.people_mut().for_each(|person| person.device = Some(edge.device));
    }
}

/// Opens the game's screen, once the lessons' own content is in play.
fn begin(lesson: Res<Lesson>, live: Res<LiveContent>, mut screen: ResMut<NextState<Screen>>) {
    if live.is_up_to_date() {
        screen.set(match lesson.course {
            Course::Kitchen => Screen::Kitchen,
            Course::Duel => Screen::Duel,
        });
    }
}

fn finish(
    time: Res<Time>,
    live: Res<LiveContent>,
    mut lesson: ResMut<Lesson>,
    mut screen: ResMut<NextState<Screen>>,
) {
    if lesson.step >= lesson.steps(&live) {
        lesson.afterglow -= time.delta_secs();
        if lesson.afterglow <= 0.0 {
            screen.set(Screen::LessonMenu);
        }
    }
}

fn end(
    lesson: Res<Lesson>,
    mut live: ResMut<LiveContent>,
    mut graduation: ResMut<FinishedLesson>,
    mut commands: Commands,
) {
    graduation.0 = (lesson.step >= lesson.steps(&live)).then_some(lesson.course);
    live.preview(None);
    commands.remove_resource::<Lesson>();
}
