//! Buttons, and the cursors on them.

use bevy_egui::egui::{Color32, Rect, Vec2, lerp, vec2};

use super::{Canvas, Focus, Layout, Size, TextStyle, face, focus::Outline};
use crate::view::palette::QUIET;
use crate::{
    input::{Button, Device, Typing},
    seats::SeatId,
    session::{Intent, play::Person},
    view::palette::{GOLD, INK, MARBLE},
};

/// A label's size, as a share of its button's height.
const LABEL_SHARE: f32 = 0.44;
/// Where room is short, a button gives up its padding before its label.
const CRAMPED_LABEL_SHARE: f32 = 0.52;
/// An arrow button's width, for a height of 1.
const ARROW_ASPECT: f32 = 1.18;
/// The most of a stepper's width that each of its arrows takes.
const ARROW_SHARE: f32 = 0.18;

/// Declares a menu while drawing it. [`Menu::finish`] hands it over to the [`Focus`].
#[must_use]
pub struct Menu<'a> {
    pub(super) canvas: &'a Canvas<'a>,
    pub(super) focus: &'a mut Focus,
    pub(super) outline: Outline,
    pub(super) is_live: bool,
    /// Those who have a cursor each.
    pub(super) people: Vec<(SeatId, Person)>,
}

impl<'a> Menu<'a> {
    /// A menu with one cursor for everybody, which starts on `home`.
    pub fn new(canvas: &'a Canvas, focus: &'a mut Focus, home: impl Into<Intent>) -> Self {
        let outline = Outline {
            widgets: Vec::new(),
            home: home.into(),
            homes: Vec::new(),
            private: Vec::new(),
            confined: Vec::new(),
            dials: Vec::new(),
            divide: None,
            shortcuts: Vec::new(),
            owners: vec![None],
            devices: None,
            is_pinned: false,
            typing: Typing::Off,
        };
        Self { canvas, is_live: !focus.is_covered, focus, outline, people: Vec::new() }
    }

    /// For a sheet, which takes the presses from the screen beneath it.
    pub fn on_top(self) -> Self {
        Self { is_live: true, ..self }
    }

    /// It is drawn, and takes no presses or clicks.
    pub fn covered(self) -> Self {
        Self { is_live: false, ..self }
    }

    /// What the back button asks for.
    pub fn with_back(mut self, intent: impl Into<Intent>) -> Self {
        self.shortcut(Button::Back, intent);
        self
    }

    /// What `button` asks for, wherever the cursor is. The right mouse button counts as [`Button::Cook`].
    pub fn shortcut(&mut self, button: Button, intent: impl Into<Intent>) {
        self.outline.shortcuts.push((button, intent.into()));
    }

    /// Only these devices and the mouse work it. With `None`, any does.
    pub fn only_for(mut self, devices: Option<Vec<Device>>) -> Self {
        self.outline.devices = devices;
        self
    }

    /// Keeps left and right from taking a cursor across that `height`.
    pub fn divided_at(mut self, height: f32) -> Self {
        self.outline.divide = Some(height * self.canvas.zoom);
        self
    }

    /// Keeps the cursor at home. The other widgets are for the mouse.
    pub fn pinned(mut self) -> Self {
        self.outline.is_pinned = true;
        self
    }

    pub fn button(&mut self, rect: Rect, label: &str, intent: impl Into<Intent>) {
        let face = self.widget(rect, intent.into());
        let share = lerp(CRAMPED_LABEL_SHARE..=LABEL_SHARE, self.canvas.ease());
        let size = (rect.height() * share).clamp(14.0, 28.0).round();
        let width = rect.width() - (rect.width() / 7.0).min(20.0);
        let mut style = TextStyle::new(size, INK).within(width);
        if !self.canvas.fits(label, style) {
            style = style.tight().filling(face.narrowed(Size::fixed(width)));
        }
        self.canvas.write(label, style, face.center());
    }

    /// A button in each place, for each Fluent message and what it asks for.
    pub fn buttons<'b>(
        &mut self,
        places: impl IntoIterator<Item = Rect>,
        entries: impl IntoIterator<Item = (&'b str, Intent)>,
    ) {
        for (place, (id, intent)) in places.into_iter().zip(entries) {
            self.button(place, &self.canvas.text.get(id), intent);
        }
    }

    /// An arrow at each end of `rect`, for a `turn` of -1 and of 1. Returns the room between them.
    pub fn stepper<I: Into<Intent>>(&mut self, rect: Rect, turn: impl Fn(i8) -> I) -> Rect {
        let [before, middle, after] = between_arrows(rect);
        self.arrow(before, -1, turn(-1));
        self.arrow(after, 1, turn(1));
        face(middle)
    }

    /// An arrow at the left of `header`. Returns the room in its middle, for a heading.
    pub fn back_arrow(&mut self, header: Rect, back: Intent) -> Rect {
        let [arrow, middle, _] = between_arrows(header);
        self.arrow(arrow, -1, back);
        middle
    }

    /// The Fluent message `id` over a page, with an arrow and the back button both asking for `back`.
    pub fn heading(&mut self, header: Rect, id: &str, back: Intent) {
        let (canvas, room) = (self.canvas, self.back_arrow(header, back));
        canvas.label(&canvas.text.get(id), TextStyle::HEADING, room);
        self.shortcut(Button::Back, back);
    }

    pub fn icon_button(&mut self, rect: Rect, icon: &'static str, intent: impl Into<Intent>) {
        let face = self.widget(rect, intent.into());
        self.canvas.icon(icon, (face.height() * 0.8) as u32, face.center());
    }

    /// A button that turns to the thing before, for a `way` of -1, or after, for 1.
    pub fn arrow(&mut self, rect: Rect, way: i8, intent: impl Into<Intent>) {
        self.pointing_button(rect, vec2(way.into(), 0.0), intent);
    }

    /// A button with an arrow that points that `way`.
    pub fn pointing_button(&mut self, rect: Rect, way: Vec2, intent: impl Into<Intent>) {
        let (face, way) = (self.widget(rect, intent.into()), way * 11.0);
        self.canvas.pointer(face.center() + way * 0.6, way, INK);
    }

    /// A widget that the screen draws by itself.
    pub fn zone(&mut self, rect: Rect, intent: impl Into<Intent>) {
        let intent = intent.into();
        self.mouse_zone(rect, intent);
        if !self.focus.bars(intent) {
            self.outline.widgets.push((intent, rect * self.canvas.zoom));
        }
    }

    /// Asks for `intent` as a click would.
    pub fn choose(&mut self, intent: impl Into<Intent>) {
        if self.is_live {
            self.focus.clicked = Some(intent.into());
        }
    }

    /// A place that can be clicked, but that the direction buttons do not lead to.
    pub fn mouse_zone(&mut self, rect: Rect, intent: impl Into<Intent>) {
        let intent = intent.into();
        self.mouse_part(rect, intent, intent);
    }

    /// A part of the `widget`, on which a click asks for `intent`.
    pub(super) fn mouse_part(&mut self, rect: Rect, widget: Intent, intent: Intent) {
        let rect = rect * self.canvas.zoom;
        let pointer = self.canvas.painter.ctx().input(|input| input.pointer.clone());
        if self.is_live
            && !self.focus.bars(intent)
            && pointer.latest_pos().is_some_and(|position| rect.contains(position))
        {
            // The mouse moves the first cursor. At rest, it leaves that to the keys.
            if pointer.delta() != Vec2::ZERO || pointer.primary_clicked() {
                self.focus.point(self.outline.owners[0], widget);
            }
            if pointer.primary_clicked() {
                self.choose(intent);
            }
        }
    }

    /// Draws a blank button, and returns its face.
    pub fn widget(&mut self, rect: Rect, intent: Intent) -> Rect {
        self.coloured_widget(rect, intent, MARBLE)
    }

    /// A blank button that stays marble under a cursor, which only its owner's can be.
    pub fn plate(&mut self, rect: Rect, intent: Intent) {
        self.zone(rect, intent);
        if self.is_pointed_at(|own| own == intent) {
            self.canvas.halo(rect, 14);
        }
        self.canvas.slab(rect, 14, MARBLE);
    }

    /// A blank button that is gold even with no cursor on it.
    pub fn gold_widget(&mut self, rect: Rect, intent: Intent) -> Rect {
        self.coloured_widget(rect, intent, GOLD)
    }

    fn coloured_widget(&mut self, rect: Rect, intent: Intent, fill: Color32) -> Rect {
        self.zone(rect, intent);
        let is_barred = self.focus.bars(intent);
        let is_pointed_at = !is_barred && self.is_pointed_at(|own| own == intent);
        let fill = if is_barred { MARBLE.lerp_to_gamma(QUIET, 0.55) } else { fill };
        let radius = (rect.height() / 3.0).min(20.0) as u8;
        if is_pointed_at {
            self.canvas.halo(rect.expand(1.0), radius);
        }
        self.canvas.slab(rect, radius, if is_pointed_at { GOLD } else { fill });
        self.mark_cursors(rect, intent);
        face(rect)
    }

    pub fn finish(mut self) {
        if !self.is_live {
            return;
        }
        if self.canvas.painter.ctx().input(|input| input.pointer.secondary_clicked()) {
            self.focus.clicked = self.outline.shortcut(Button::Cook);
        }
        if let Some(&(first, _)) =
            self.outline.widgets.first().filter(|_| self.focus.bars(self.outline.home))
        {
            self.outline.home = first;
        }
        self.focus.cursors.retain(|owner, _| self.outline.owners.contains(owner));
        self.focus.open = Some(self.outline);
    }
}

fn between_arrows(rect: Rect) -> [Rect; 3] {
    let arrow = Size::fixed(
        (rect.height() * ARROW_ASPECT).min(rect.width() * ARROW_SHARE).max(rect.height() * 0.75),
    );
    rect.columns(Size::SMALL_GAP, [arrow, Size::FILL, arrow])
}
