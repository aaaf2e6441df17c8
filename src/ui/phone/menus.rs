//! The big screen's own menu on a phone: as much of it as a guest may choose.

use super::{
    Guest,
    parts::{Part, button},
};
use crate::{
    content::Keyword,
    session::{
        Intent, Screen,
        games::duel::TableIntent,
        modes::{
            festival::FestivalIntent,
            lessons::{Course, LessonIntent},
            lobby::Gathering,
            phones::is_for_guests,
        },
        play::{Pause, Purpose},
    },
    ui::{pause::vacancy_text, results_menu::label_of},
    view::Pose,
};

pub(super) fn page(guest: Guest) -> Option<Part> {
    let Guest { stage, text, seating, .. } = guest;
    let buttons = buttons(guest);
    let pause = stage.pause.as_ref().map(|pause| ***pause);
    let id = match (**stage.screen, pause) {
        (_, Some(Pause::Paused)) => "pause-heading",
        (_, Some(Pause::RecipeBook)) => "book-heading",
        (Screen::Title | Screen::Adventures | Screen::Arena, _) => "phone-which-game",
        (Screen::LessonMenu, _) => "lessons-heading",
        _ => "phone-what-next",
    };
    let vacancy = seating.vacancy().filter(|_| pause == Some(Pause::Paused));
    let shown = [guest.own_figure(Pose::Front), guest.say("heading", id)]
        .into_iter()
        .chain(vacancy.map(|(_, person)| Part::words("text", vacancy_text(text, person))));
    (!buttons.is_empty()).then(|| guest.menu(guest.name_bar(), shown.collect(), buttons))
}

/// The usual choice comes last, where a thumb is.
pub(super) fn buttons(guest: Guest) -> Vec<Part> {
    let (focus, usual) = (&guest.stage.focus, guest.stage.focus.home());
    let mut intents: Vec<Intent> =
        focus.widgets().filter(|&intent| is_for_guests(intent)).collect();
    intents.reverse();
    intents.sort_by_key(|&intent| Some(intent) == usual);
    let buttons = intents.into_iter().filter_map(|intent| {
        Some(button(label(guest, intent)?, intent).marked("gold", Some(intent) == usual))
    });
    buttons.collect()
}

/// `None` for what is of no use on a phone.
fn label(guest: Guest, intent: Intent) -> Option<String> {
    let Guest { stage, text, seating, .. } = guest;
    let lesson = |game: Gathering| {
        text.list("list-dots", [text.get("lessons-start"), text.title("game", game.name())])
    };
    let id = match intent {
        Intent::Gather(game) => return Some(text.title("game", game.name())),
        Intent::Lesson(LessonIntent::Take(Course::Kitchen)) => {
            return Some(lesson(Gathering::Kitchen));
        }
        Intent::Lesson(LessonIntent::Take(Course::Duel)) => return Some(lesson(Gathering::Duel)),
        Intent::Lesson(LessonIntent::Skip) => "lesson-skip",
        Intent::Open(Screen::Adventures) => "title-adventures",
        Intent::Open(Screen::Arena) => "title-arena",
        Intent::Open(Screen::LessonMenu) if **stage.screen == Screen::Title => "title-lessons",
        Intent::Open(Screen::Kitchen) if *stage.purpose == Purpose::Road => "road-retry",
        Intent::Open(Screen::Feast) if stage.pause.is_some() => "feast-give-up",
        Intent::Open(screen) if screen.game().is_some() => "results-rematch",
        Intent::Open(screen) => label_of(screen),
        Intent::Festival(FestivalIntent::Resume) => "festival-resume",
        Intent::Pause(Pause::Running) if seating.vacancy().is_some() => "pause-bot-plays",
        Intent::Pause(Pause::Running) => "pause-resume",
        Intent::Pause(Pause::RecipeBook) => "pause-book",
        Intent::Pause(Pause::Paused) if **stage.screen == Screen::Kitchen => "back",
        Intent::TurnPage(..0) => "phone-previous",
        Intent::TurnPage(_) => "phone-next",
        Intent::Restart => "pause-restart",
        Intent::Table(TableIntent::Concede) => {
            let view = stage.duel.as_ref()?;
            let own = view.side_of(guest.own?.0)?;
            if view.conceding == Some(own) { "pause-concede-sure" } else { "pause-concede" }
        }
        _ => return None,
    };
    Some(text.get(id))
}
