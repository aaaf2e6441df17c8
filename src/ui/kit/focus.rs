//! Moves cursors over the open menu, for any device. egui has one focus, and knows no gamepads.

use std::collections::{BTreeMap, VecDeque};

use bevy::prelude::{
    App, IntoScheduleConfigs, MessageReader, MessageWriter, PreUpdate, Res, ResMut, Resource,
    State, SystemCondition, Update, state_changed,
};
use bevy_egui::egui::{Rect, Vec2, vec2};

use crate::session::modes::online::{Rights, Visit};
use crate::{
    content::Sound,
    input::{Button, ButtonEdge, Device, ReadDevices, Typing},
    session::{
        Chosen, Intent, Modal, Screen, SessionSystems, Typed,
        play::{Pause, Seating, is_steering},
    },
    view::sound::SoundPlayer,
};

pub(super) fn plugin(app: &mut App) {
    let has_new_menu =
        state_changed::<Screen>.or_eager(state_changed::<Pause>).or_eager(state_changed::<Modal>);
    app.init_resource::<Focus>()
        .add_systems(PreUpdate, share_typing.before(ReadDevices))
        .add_systems(
            Update,
            (close_menu.run_if(has_new_menu), follow_rights, report_typing, navigate)
                .chain()
                .in_set(SessionSystems::Choose),
        );
}

/// Whose cursor: one person's, by their number, or the one that everybody shares.
pub(super) type Owner = Option<u8>;

/// The open menu, as it was last drawn, and where its cursors are.
#[derive(Resource, Default)]
pub struct Focus {
    pub(super) open: Option<Outline>,
    pub(super) cursors: BTreeMap<Owner, Intent>,
    /// The widget that anybody last moved to or chose.
    pub latest: Option<Intent>,
    /// What was last pressed, which decides the prompts that are shown.
    pub device: Option<Device>,
    /// Whether a sheet lies over the screen, whose own menu then goes nowhere.
    pub(super) is_covered: bool,
    /// On a guest, what its host would heed. A widget that asks for anything else is only drawn.
    pub(super) rights: Option<Rights>,
    pub(super) clicked: Option<Intent>,
    /// What the text field holds, if it has just been edited.
    pub(super) typed: Option<String>,
    /// One press is used a frame, so that each meets the menu that the one before led to.
    presses: VecDeque<ButtonEdge>,
}

pub(super) struct Outline {
    /// A widget is known by what it asks for.
    pub widgets: Vec<(Intent, Rect)>,
    /// Where a new cursor starts.
    pub home: Intent,
    /// The people whose cursors start elsewhere.
    pub homes: Vec<(u8, Intent)>,
    /// The widgets that only one person's cursor can reach.
    pub private: Vec<(u8, Intent)>,
    /// Widgets that one person has to themselves, and whose cursor cannot leave them.
    pub confined: Vec<(u8, Intent)>,
    /// The widgets on which left and right ask for something, instead of moving on.
    pub dials: Vec<(Intent, [Intent; 2])>,
    /// A height that left and right never take a cursor across.
    pub divide: Option<f32>,
    /// What buttons ask for wherever the cursor is.
    pub shortcuts: Vec<(Button, Intent)>,
    pub owners: Vec<Owner>,
    /// Other devices than these can only pause. With `None`, all are heard.
    pub devices: Option<Vec<Device>>,
    /// The cursor stays at home, since the directions steer something else.
    pub is_pinned: bool,
    pub typing: Typing,
}

impl Outline {
    pub fn home_of(&self, owner: Owner) -> Intent {
        self.homes
            .iter()
            .rfind(|&&(number, _)| Some(number) == owner)
            .map_or(self.home, |&(_, home)| home)
    }

    fn is_within_reach(&self, owner: Owner, intent: Intent) -> bool {
        let is_anothers = |&(number, own): &(u8, Intent)| own == intent && Some(number) != owner;
        self.is_allowed(owner, intent)
            && !self.private.iter().chain(&self.confined).any(is_anothers)
    }

    /// Whether a cursor may rest on a widget, as the mouse can put it on another person's.
    fn is_allowed(&self, owner: Owner, intent: Intent) -> bool {
        let mut own = self.confined.iter().filter(|&&(number, _)| Some(number) == owner).peekable();
        own.peek().is_none() || own.any(|&(_, own)| own == intent)
    }

    /// What `button` asks for on the widget `at`, if that is a dial.
    fn turn(&self, at: Intent, button: Button) -> Option<Intent> {
        let side = [Button::Left, Button::Right].iter().position(|&own| own == button)?;
        self.dials.iter().find(|&&(dial, _)| dial == at).map(|(_, turns)| turns[side])
    }

    pub fn shortcut(&self, button: Button) -> Option<Intent> {
        self.shortcuts.iter().find(|(own, _)| *own == button).map(|&(_, intent)| intent)
    }
}

impl Focus {
    pub(super) fn bars(&self, intent: Intent) -> bool {
        self.rights.is_some_and(|rights| !rights.offer(intent))
    }

    pub(super) fn typing(&self) -> Typing {
        self.open.as_ref().map_or(Typing::Off, |open| open.typing)
    }

    /// Where the widget that asks for `intent` is, in points.
    pub fn rect_of(&self, intent: Intent) -> Option<Rect> {
        let widgets = &self.open.as_ref()?.widgets;
        widgets.iter().find(|(own, _)| *own == intent).map(|&(_, rect)| rect)
    }

    /// What `owner`'s cursor is on. If that widget is gone, the cursor is back at home.
    pub(super) fn cursor(&self, owner: Owner) -> Option<Intent> {
        let cursor = self.cursors.get(&owner).copied().filter(|&intent| {
            self.open.as_ref().is_some_and(|open| !open.is_pinned && open.is_allowed(owner, intent))
        });
        cursor
            .filter(|&intent| self.rect_of(intent).is_some())
            .or(Some(self.open.as_ref()?.home_of(owner)))
    }

    /// What the first cursor was on when the menu was last drawn.
    pub fn pointed_at(&self) -> Option<Intent> {
        self.cursor(self.open.as_ref()?.owners[0])
    }

    /// The open menu's usual choice.
    pub fn home(&self) -> Option<Intent> {
        self.open.as_ref().map(|open| open.home)
    }

    /// Keeps any cursor from coming back to `intent` by itself, once that widget is there again.
    pub fn forget(&mut self, intent: impl Into<Intent>) {
        let intent = intent.into();
        self.cursors.retain(|_, cursor| *cursor != intent);
    }

    pub(super) fn point(&mut self, owner: Owner, intent: Intent) {
        self.cursors.insert(owner, intent);
        self.latest = Some(intent);
    }

    /// All that the open menu offers.
    pub fn widgets(&self) -> impl Iterator<Item = Intent> {
        self.open.iter().flat_map(|open| &open.widgets).map(|&(intent, _)| intent)
    }

    /// The widget that a press of a direction leads the first cursor to from another.
    pub fn neighbour(&self, from: Intent, direction: Button) -> Option<Intent> {
        self.neighbour_for(self.open.as_ref()?.owners[0], from, direction)
    }

    fn neighbour_for(&self, owner: Owner, from: Intent, direction: Button) -> Option<Intent> {
        let open = self.open.as_ref().filter(|open| open.turn(from, direction).is_none())?;
        let (from, way) = (self.rect_of(from)?, direction.vector().as_vec2());
        let widgets =
            open.widgets.iter().filter(|&&(intent, _)| open.is_within_reach(owner, intent));
        let is_below = |rect: Rect| open.divide.is_some_and(|divide| rect.top() > divide);
        let widgets =
            widgets.filter(|&&(_, rect)| way.x == 0.0 || is_below(rect) == is_below(from));
        let ahead = widgets.filter_map(|&(intent, rect)| {
            Some((distance(from, rect, vec2(way.x, way.y))?, intent))
        });
        ahead.min_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, next)| next)
    }
}

/// How far `to` is from `from`, if it lies wholly that `way`. Straying sideways costs more.
fn distance(from: Rect, to: Rect, way: Vec2) -> Option<f32> {
    let (offset, span) = (to.center() - from.center(), (from.size() + to.size()) / 2.0);
    let across = way.rot90().abs();
    let gap = offset.dot(way) - span.dot(way.abs());
    let stray = offset.dot(across).abs();
    // Neighbours that touch may overlap by a rounding error.
    (gap >= -0.01).then(|| gap + 3.0 * (stray - span.dot(across)).max(0.0) + 0.01 * stray)
}

fn close_menu(sheet: Res<State<Modal>>, mut focus: ResMut<Focus>) {
    focus.is_covered = **sheet != Modal::None;
    focus.open = None;
    focus.cursors.clear();
    focus.latest = None;
    focus.clicked = None;
    focus.typed = None;
}

fn follow_rights(visit: Option<Res<Visit>>, mut focus: ResMut<Focus>) {
    focus.rights = visit.and_then(|visit| visit.rights());
}

fn share_typing(focus: Res<Focus>, mut typing: ResMut<Typing>) {
    *typing = focus.typing();
}

fn report_typing(mut focus: ResMut<Focus>, mut typed: MessageWriter<Typed>) {
    typed.write_batch(focus.typed.take().map(Typed));
}

fn navigate(
    screen: Res<State<Screen>>,
    pause: Option<Res<State<Pause>>>,
    (seating, typing): (Res<Seating>, Res<Typing>),
    mut edges: MessageReader<ButtonEdge>,
    mut focus: ResMut<Focus>,
    mut chosen: MessageWriter<Chosen>,
    mut sounds: SoundPlayer,
) {
    // A field hears of this frame's keys only as it is drawn, so a press that follows them waits for that.
    let is_ready = !focus.presses.is_empty() || *typing != Typing::On;
    focus
        .presses
        .extend(edges.read().filter(|edge| edge.is_press && !edge.device.has_own_screen()));
    if matches!(**screen, Screen::Workshop(_)) || is_steering(Res::clone(&screen), pause) {
        return focus.presses.clear();
    }
    if let Some(intent) = focus.clicked.take() {
        chosen.write(Chosen { intent, by: None });
    } else if focus.open.is_some()
        && is_ready
        && let Some(ButtonEdge { device, button, .. }) = focus.presses.pop_front()
    {
        let cursors = focus.cursors.clone();
        let is_typing = *typing == Typing::On && device.is_keyboard();
        // Whoever only lets others in need not take a seat for that.
        let is_hosting = focus.is_covered
            || (button == Button::Confirm
                && matches!(
                    focus.cursor(None),
                    Some(Intent::Cover(Modal::Phones | Modal::Guests))
                ));
        let intent =
            if !is_typing && !is_hosting && asks_to_join(device, button, **screen, &seating) {
                focus.latest = Some(Intent::Join);
                focus.latest
            } else {
                press(&mut focus, device, button, &seating)
            };
        if focus.cursors != cursors {
            sounds.play(Sound::Point);
        }
        chosen.write_batch(intent.map(|intent| Chosen { intent, by: Some(device) }));
    }
}

/// A free device joins with its own button. Enter joins too, unless the keyboard is taken.
fn asks_to_join(device: Device, button: Button, screen: Screen, seating: &Seating) -> bool {
    let is_own_button =
        matches!(button, Button::Grab | Button::Cook | Button::Item | Button::Start);
    match screen {
        _ if seating.has_joined(device) => false,
        Screen::Lobby => {
            is_own_button || (button == Button::Confirm && seating.owner(device).is_none())
        }
        _ => is_own_button && (screen.takes_newcomers() || seating.vacancy().is_some()),
    }
}

fn press(focus: &mut Focus, device: Device, button: Button, seating: &Seating) -> Option<Intent> {
    let outline = focus.open.as_ref()?;
    let own = seating.owner(device).map(|(_, person)| person.number);
    let is_heard = outline.devices.as_ref().is_none_or(|devices| devices.contains(&device));
    let shortcut = outline.shortcut(button);
    let Some(owner) = [own, None].into_iter().find(|owner| outline.owners.contains(owner)) else {
        // Whoever is typing may have no cursor.
        return shortcut.filter(|_| outline.typing == Typing::On);
    };
    if !is_heard {
        return shortcut.filter(|_| {
            button == Button::Start || (button == Button::Back && device.is_keyboard())
        });
    }
    focus.device = Some(device);
    match button {
        _ if shortcut.is_some() => shortcut,
        Button::Grab | Button::Confirm | Button::Start => {
            focus.latest = focus.cursor(owner);
            focus.latest
        }
        Button::Up | Button::Down | Button::Left | Button::Right => {
            let at = focus.cursor(owner)?;
            let turn = focus.open.as_ref()?.turn(at, button);
            focus.point(
                owner,
                if turn.is_some() { at } else { focus.neighbour_for(owner, at, button)? },
            );
            turn
        }
        Button::Cook | Button::Item | Button::Dash | Button::Point | Button::Back => None,
    }
}
