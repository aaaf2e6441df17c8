//! People and bots: their figures and their names.

use bevy_egui::egui::{Pos2, Rect, vec2};

use super::{Canvas, side_in};
use crate::{
    content::{Keyword, Text},
    people::{Character, Name},
    seats::{SeatId, TeamId},
    session::{
        modes::phones::Phone,
        play::{Person, Seating},
    },
    view::{Art, MARK_HEIGHT, MARK_SIDE, Pose, palette},
};

impl Canvas<'_> {
    /// A character, or with none a bot, with their team's shape on their hat.
    pub fn figure(
        &self,
        character: Option<Character>,
        pose: Pose,
        team: TeamId,
        side: u32,
        centre: Pos2,
    ) {
        let (style, size) = (palette::team(team), side as f32);
        self.picture(Art::figure(character, pose, team, side), centre);
        let mark = Art::new(style.mark, ((MARK_SIDE * size) as u32).max(1));
        self.tinted_picture(mark, centre - vec2(0.0, MARK_HEIGHT * size), style.contrast);
    }

    /// Whoever is in `seat`, as large as fits `rect`.
    pub fn portrait(&self, seat: SeatId, seating: &Seating, pose: Pose, rect: Rect) {
        self.figure(seating.character(seat), pose, seat.team(), side_in(rect), rect.center());
    }
}

impl Text {
    /// Somebody who has given no name goes by their character's.
    pub(in crate::ui) fn name_of(&self, name: Name, character: Character) -> String {
        if name.is_empty() { self.title("character", character.name()) } else { name.to_string() }
    }

    pub(in crate::ui) fn person_name(&self, person: Person) -> String {
        self.name_of(person.name, person.character)
    }

    pub(in crate::ui) fn phone_name(&self, phone: &Phone) -> String {
        self.name_of(phone.name, phone.character)
    }

    /// A bot goes by its team, and its place among that team's seats.
    pub(in crate::ui) fn seat_name(&self, seat: SeatId, seating: &Seating) -> String {
        seating.person(seat).map(|person| self.person_name(person)).unwrap_or_else(|| {
            let number =
                seating.seats_of(seat.team()).filter(|own| own.index() <= seat.index()).count();
            self.format(
                "team-bot",
                [("team", self.team_name(seat.team()).into()), ("number", number.into())],
            )
        })
    }

    /// The names of a team's people. `None` if it has none.
    pub(in crate::ui) fn people_names(&self, team: TeamId, seating: &Seating) -> Option<String> {
        self.series(seating.people_of(team).map(|(_, person)| self.person_name(person)))
    }

    pub(in crate::ui) fn team_name(&self, team: TeamId) -> String {
        self.title("team", palette::team(team).name)
    }
}
