//! Why matches are being played, and what follows from that.

use bevy::prelude::*;

use super::Seating;
use crate::session::Screen;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Purpose>().init_resource::<OwnSeats>();
    for screen in [Screen::Title, Screen::Lobby, Screen::LessonMenu] {
        app.add_systems(OnEnter(screen), (|| Purpose::Own).pipe(set_purpose));
    }
}

/// The mode that plans the next match. It lasts through the screens between that mode's matches.
#[derive(
    Resource, Clone, Copy, Debug, Default, PartialEq, Eq, serde::Serialize, serde::Deserialize,
)]
pub enum Purpose {
    /// The players set the match up themselves, in a lobby.
    #[default]
    Own,
    Festival,
    Road,
    Feast,
    Cursus,
    Lesson,
    Workshop,
}

impl Purpose {
    /// Where a match leads once it is over. With `None`, the players choose.
    pub fn next_screen(self) -> Option<Screen> {
        match self {
            Self::Own => None,
            Self::Festival => Some(Screen::Festival),
            Self::Road => Some(Screen::Road),
            Self::Feast => Some(Screen::Feast),
            Self::Cursus => Some(Screen::Cursus),
            Self::Lesson => Some(Screen::LessonMenu),
            Self::Workshop => Some(Screen::Workshop(None)),
        }
    }

    /// Where a match leads when it is given up.
    pub fn exit(self) -> Screen {
        self.next_screen().filter(|_| self != Self::Festival).unwrap_or(Screen::Title)
    }

    pub fn allows_restart(self) -> bool {
        !matches!(self, Self::Festival | Self::Feast | Self::Cursus)
    }

    /// Practice leaves no replay.
    pub(in crate::session) fn is_practice(self) -> bool {
        matches!(self, Self::Lesson | Self::Workshop)
    }

    /// Whether it is for one person at any device, whoever has gathered.
    pub(in crate::session) fn is_solitary(self) -> bool {
        self.is_practice() || self == Self::Cursus
    }
}

/// The players' own seats, set aside while somebody plays alone.
#[derive(Resource, Default)]
pub(in crate::session) struct OwnSeats(Option<Seating>);

/// Changes the [`Purpose`]. A solitary one begins with bots in every seat, and afterwards the players have theirs back.
pub(in crate::session) fn set_purpose(
    In(next): In<Purpose>,
    mut purpose: ResMut<Purpose>,
    mut seating: ResMut<Seating>,
    mut own: ResMut<OwnSeats>,
) {
    *purpose = next;
    if next.is_solitary() {
        own.0.get_or_insert(std::mem::replace(&mut *seating, Seating::with_people(0)));
    } else if let Some(own) = own.0.take() {
        *seating = own;
    }
}
