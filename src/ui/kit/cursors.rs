//! A cursor for each person: where it starts, what it can reach, and how it is shown.

use bevy_egui::egui::{Rect, vec2};

use super::{Menu, focus::Owner};
use crate::{
    session::{Intent, play::Seating},
    view::Pose,
};

/// The side of the figure that marks somebody's cursor.
const CURSOR_SIDE: u32 = 30;

impl Menu<'_> {
    /// A cursor for each person who has keys or a pad instead, if there are any.
    pub fn with_cursors(mut self, seating: &Seating) -> Self {
        self.people = seating.in_order();
        self.people
            .retain(|(_, person)| person.device.is_some_and(|device| !device.has_own_screen()));
        if !self.people.is_empty() {
            self.outline.owners =
                self.people.iter().map(|(_, person)| Some(person.number)).collect();
        }
        self
    }

    /// Starts a person's cursor on `home`.
    pub fn set_home(&mut self, number: u8, home: impl Into<Intent>) {
        self.outline.homes.push((number, home.into()));
    }

    /// Has only that person's cursor reach the widgets that `draw` declares. With `None`, anybody's can.
    pub fn privately(&mut self, number: Option<u8>, draw: impl FnOnce(&mut Self)) {
        let widgets = self.declared_by(draw);
        self.outline
            .private
            .extend(widgets.into_iter().filter_map(|intent| Some((number?, intent))));
    }

    /// Like [`Menu::privately`], but that person's cursor starts on the first of them and cannot leave.
    pub fn confining(&mut self, number: u8, draw: impl FnOnce(&mut Self)) {
        let widgets = self.declared_by(draw);
        self.outline.homes.extend(widgets.first().map(|&first| (number, first)));
        self.outline.confined.extend(widgets.into_iter().map(|intent| (number, intent)));
    }

    fn declared_by(&mut self, draw: impl FnOnce(&mut Self)) -> Vec<Intent> {
        let first = self.outline.widgets.len();
        draw(self);
        self.outline.widgets[first..].iter().map(|&(intent, _)| intent).collect()
    }

    fn cursors(&self) -> impl Iterator<Item = (Owner, Intent)> {
        let cursor = |&owner: &Owner| {
            (owner, self.focus.cursor(owner).unwrap_or(self.outline.home_of(owner)))
        };
        self.outline.owners.iter().map(cursor)
    }

    /// Whether any cursor is on a widget that `is_it`.
    pub fn is_pointed_at(&self, is_it: impl Fn(Intent) -> bool) -> bool {
        self.cursors().any(|(_, intent)| is_it(intent))
    }

    pub fn is_under_cursor(&self, number: u8, intent: Intent) -> bool {
        self.cursors().any(|cursor| cursor == (Some(number), intent))
    }

    /// Keeps any cursor from coming back to `intent` by itself.
    pub fn forget(&mut self, intent: impl Into<Intent>) {
        self.focus.forget(intent);
    }

    /// Shows whose cursors are on the widget at `rect`, where there are several.
    pub fn mark_cursors(&self, rect: Rect, intent: Intent) {
        let here = self.people.iter().filter(|(_, person)| {
            self.people.len() > 1 && self.is_under_cursor(person.number, intent)
        });
        for (index, (seat, person)) in here.enumerate() {
            let centre = rect.left_top() + vec2(4.0 + 22.0 * index as f32, -6.0);
            self.canvas.figure(
                Some(person.character),
                Pose::Front,
                seat.team(),
                CURSOR_SIDE,
                centre,
            );
        }
    }
}
