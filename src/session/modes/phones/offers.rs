//! What a phone may do. It never names an intent: it has a number for each that its screen offers,
//! and only those on the list here are given one.

use crate::{
    input::Button,
    phones::Node,
    session::{
        Intent, Screen,
        games::{classic::ClassicIntent, duel::TableIntent},
        modes::{
            duel_lobby::SetupIntent,
            lobby::{SeatIntent, Sitter},
            together::RoadIntent,
        },
    },
};

/// Whether a guest may ask for `intent`. Nothing here leads to a file, a program, a setting, the end of the game or somebody else's hand.
pub fn is_for_guests(intent: Intent) -> bool {
    match intent {
        Intent::Table(TableIntent::TakeOver) | Intent::Road(RoadIntent::ForgetParty) => false,
        Intent::Open(screen) => {
            matches!(
                screen,
                Screen::Title
                    | Screen::Adventures
                    | Screen::Lobby
                    | Screen::Arena
                    | Screen::Festival
                    | Screen::LessonMenu
                    | Screen::Road
                    | Screen::Feast
            ) || screen.game().is_some_and(|game| screen == Screen::playing(game))
        }
        Intent::Seat(
            SeatIntent::Team(Sitter::Person(_), _)
            | SeatIntent::Talent(Sitter::Person(_), _)
            | SeatIntent::Character(..),
        )
        | Intent::Gather(_)
        | Intent::TurnGame(_)
        | Intent::TurnMap(_)
        | Intent::TurnMinutes(_)
        | Intent::Setup(SetupIntent::TurnDeck(..))
        | Intent::Ready
        | Intent::Pause(_)
        | Intent::Restart
        | Intent::TurnPage(_)
        | Intent::Table(_)
        | Intent::Classic(ClassicIntent::Confirm)
        | Intent::Festival(_)
        | Intent::Road(_)
        | Intent::Feast(_)
        | Intent::Lesson(_)
        | Intent::Phone(_) => true,
        _ => false,
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Choice {
    pub intent: Intent,
    /// Stands for whatever the intent's meaning depends on, such as the cards in a hand. Once that
    /// has changed, a tap that was already on its way does nothing.
    pub moment: u64,
}

impl<I: Into<Intent>> From<I> for Choice {
    fn from(intent: I) -> Self {
        Self { intent: intent.into(), moment: 0 }
    }
}

/// All that a phone's present screen offers.
#[derive(Default)]
pub(super) struct Offers {
    choices: Vec<(u32, Choice)>,
    buttons: Vec<Button>,
    last_number: u32,
}

impl Offers {
    /// Offers what `root` does, and nothing else. A choice keeps its number for as long as it stays.
    pub fn number(&mut self, root: Node<Choice>) -> Node<u32> {
        let earlier = std::mem::take(&mut self.choices);
        self.buttons = root.buttons();
        root.convert(&mut |choice: Choice| {
            is_for_guests(choice.intent).then(|| {
                let known = earlier.iter().chain(&self.choices).find(|(_, own)| *own == choice);
                let number =
                    known.map_or_else(|| self.last_number.wrapping_add(1), |&(number, _)| number);
                self.last_number = self.last_number.max(number);
                self.choices.push((number, choice));
                number
            })
        })
    }

    pub fn intent(&self, number: u32) -> Option<Intent> {
        self.choices.iter().find(|&&(own, _)| own == number).map(|(_, choice)| choice.intent)
    }

    pub fn has_button(&self, button: Button) -> bool {
        self.buttons.contains(&button)
    }
}
