//! The pieces that phones' screens share. Their classes are in `phone/page/style.css`.

use bevy_egui::egui::Color32;

use super::Guest;
use crate::{
    content::duel::Wording,
    input::Button,
    people::Character,
    phones::Node,
    seats::TeamId,
    session::{Intent, modes::phones::Choice, play::Pause},
    storage::DeckChoice,
    view::{
        Art, Pose,
        palette::{self, INK, MARBLE},
    },
};

pub(super) type Part = Node<Choice>;

pub(super) fn picture(art: &Art) -> Part {
    Part { art: Some(art.address()), ..Part::new("picture") }
}

pub(super) fn icon(name: &str) -> Part {
    picture(&Art::new(name.to_owned(), 0))
}

pub(super) fn coloured(part: Part, fill: Color32, ink: Color32) -> Part {
    Part { colours: Some([fill, ink].map(palette::hex)), ..part }
}

pub(super) fn in_colours_of(team: TeamId, part: Part) -> Part {
    coloured(part, palette::team(team).colour, palette::team(team).contrast)
}

pub(super) fn button(label: String, choice: impl Into<Choice>) -> Part {
    Part::new("button").with([Part::words("label", label)]).tap(choice)
}

/// A figure after its sign, such as a score or a clock.
pub(super) fn pill(sign: &str, figure: impl ToString) -> Part {
    Part::new("pill").with([icon(sign), Part::words("figure", figure.to_string())])
}

/// A round button that is down for as long as a finger is on it. With nothing to do, it only fades.
pub(super) fn key(button: Button, art: &Art, label: String, is_of_use: bool) -> Part {
    let class = format!("key {button:?}").to_lowercase();
    let key = Part::new(&class).marked("idle", !is_of_use).holding(&[button]);
    coloured(key, palette::phone_button(button), INK)
        .with([picture(art), Part::words("label fit", label)])
}

impl Guest<'_> {
    /// Before it has a seat, it is dressed as the first team.
    pub(super) fn team(self) -> TeamId {
        self.own.map_or(TeamId(0), |(seat, _)| seat.team())
    }

    pub(super) fn figure(self, character: Character, pose: Pose) -> Part {
        picture(&Art::figure(Some(character), pose, self.team(), 0))
    }

    pub(super) fn own_figure(self, pose: Pose) -> Part {
        self.figure(self.own.map_or(self.phone.character, |(_, person)| person.character), pose)
    }

    pub(super) fn say(self, class: &str, id: &str) -> Part {
        Part::words(class, self.text.get(id))
    }

    /// An arrow for a `way` of -1 or 1.
    pub(super) fn arrow(self, way: i8, choice: impl Into<Choice>) -> Part {
        let (class, id) =
            if way < 0 { ("arrow back", "phone-previous") } else { ("arrow", "phone-next") };
        Part::new(class).called(self.text.get(id)).tap(choice)
    }

    /// A value between two arrows.
    pub(super) fn dial<C: Into<Choice>>(
        self,
        sign: Option<Part>,
        value: String,
        turn: impl Fn(i8) -> C,
    ) -> Part {
        let value = Part::new("value").with(sign).with([Part::words("label", value)]);
        Part::new("dial").with([self.arrow(-1, turn(-1)), value, self.arrow(1, turn(1))])
    }

    /// The top of a screen, in the team's colours, with a `heading` over a `note`.
    pub(super) fn bar(self, heading: String, note: String) -> Part {
        let words =
            Part::new("who").with([Part::words("name", heading), Part::words("note", note)]);
        match self.own {
            Some((seat, _)) => in_colours_of(seat.team(), Part::new("masthead"))
                .with([icon(palette::team(seat.team()).emblem), words]),
            None => coloured(Part::new("masthead"), palette::PURPLE, MARBLE)
                .with([icon("icon/laurel"), words]),
        }
    }

    /// A [`bar`](Self::bar) that says who and whose this is.
    pub(super) fn name_bar(self) -> Part {
        match self.own {
            Some((seat, person)) => {
                self.bar(self.text.person_name(person), self.text.team_name(seat.team()))
            }
            None => self.bar(self.text.phone_name(self.phone), self.text.get("game-title")),
        }
    }

    pub(super) fn pause_button(self) -> Part {
        let button = Part::new("square").called(self.text.get("duel-menu"));
        button.with([icon("icon/pause")]).tap(Intent::Pause(Pause::Paused))
    }

    /// A ready-made deck's name in the phone's language, or else its `own`.
    pub(super) fn deck_name(self, choice: &DeckChoice, own: String) -> String {
        match choice {
            DeckChoice::ReadyMade(id) => {
                Wording { text: self.text, set: &self.stage.setup.live.content.cards }.deck(id)
            }
            _ => own,
        }
    }

    /// A screen of things to read, and beside or below them things to choose.
    pub(super) fn menu(self, bar: Part, shown: Vec<Part>, choices: Vec<Part>) -> Part {
        Part::new("page menu").with([
            bar,
            Part::new("shown fit").with(shown),
            Part::new("choices").with(choices),
        ])
    }

    /// A floating stick and `keys`, with the player between them, holding a `thing`.
    pub(super) fn pad(
        self,
        pills: Vec<Part>,
        thing: Option<Art>,
        caption: String,
        pose: Pose,
        keys: Part,
    ) -> Part {
        let stick =
            Part::new("stick").holding(&Button::DIRECTIONS).with([self.say("note", "phone-stick")]);
        let niche = Part::new("niche")
            .with([Part::new("held").with(thing.as_ref().map(picture)), self.own_figure(pose)]);
        let player = Part::new("player").with([niche, Part::words("caption", caption)]);
        let bar = self
            .name_bar()
            .marked("crowded", pills.len() > 1)
            .with(pills)
            .with([self.pause_button()]);
        in_colours_of(self.team(), Part::new("page pad")).with([bar, stick, player, keys])
    }
}
