//! What each phone shows. Like any screen it only declares intents, but as `Node`s, and in the phone's own language.

mod arena;
mod duel;
mod festival;
mod join;
mod kitchen;
mod lobby;
mod menus;
mod parts;
mod together;

use std::time::Duration;

use bevy::{ecs::system::SystemParam, prelude::*, time::common_conditions::on_real_timer};

use super::{kit::Focus, lobby::GameSetup};
use crate::{
    content::Text,
    input::{Awake, Device},
    seats::SeatId,
    session::{
        Chosen, Modal, Screen,
        games::{
            classic::ClassicView, duel::DuelView, kitchen::KitchenView, spectacle::SpectacleView,
        },
        modes::{festival::LiveFestival, lobby::SeatedLobby, phones::Phone, together::LiveFeast},
        play::{Cast, Pause, Person, Purpose, Seating},
    },
};
use parts::Part;

/// A phone's labels follow the game this often, and at once when anything is chosen.
const REFRESH: Duration = Duration::from_millis(45);

pub(super) fn plugin(app: &mut App) {
    let is_due = on_real_timer(REFRESH).or_eager(on_message::<Chosen>);
    app.add_systems(Last, show.run_if(is_due.and_then(any_with_component::<Phone>)));
}

/// All that is going on, of which each phone is shown its own part.
#[derive(SystemParam)]
struct Stage<'w> {
    screen: Res<'w, State<Screen>>,
    pause: Option<Res<'w, State<Pause>>>,
    modal: Res<'w, State<Modal>>,
    purpose: Res<'w, Purpose>,
    focus: Res<'w, Focus>,
    lobby: SeatedLobby<'w>,
    setup: GameSetup<'w>,
    cast: Res<'w, Cast>,
    festival: Option<Res<'w, LiveFestival>>,
    feast: Option<Res<'w, LiveFeast>>,
    kitchen: Option<Res<'w, KitchenView>>,
    duel: Option<Res<'w, DuelView>>,
    spectacle: Option<Res<'w, SpectacleView>>,
    classic: Option<Res<'w, ClassicView>>,
}

/// What every part of one phone's screen is made from.
#[derive(Clone, Copy)]
struct Guest<'a> {
    stage: &'a Stage<'a>,
    seating: &'a Seating,
    text: &'a Text,
    phone: &'a Phone,
    device: Device,
    /// `None` while it has no seat.
    own: Option<(SeatId, Person)>,
}

fn show(
    stage: Stage,
    mut phones: Query<(Entity, &mut Phone), With<Awake>>,
    mut previews: Local<duel::Previews>,
) {
    for (entity, mut phone) in &mut phones {
        let (text, device) =
            (stage.setup.live.content.text.speaking(phone.language), Device::Phone(entity));
        let seating = &*stage.lobby.seating;
        let guest = Guest {
            stage: &stage,
            seating,
            text: &text,
            phone: &phone,
            device,
            own: seating.owner(device),
        };
        let root = screen(guest, &mut previews).unwrap_or_else(|| join::waiting(guest));
        phone.show(root, text.get("phone-lost"));
    }
    previews.trim();
}

/// `None` if the phone has no part in what is going on.
fn screen(guest: Guest, previews: &mut duel::Previews) -> Option<Part> {
    let stage = guest.stage;
    let is_paused = stage.pause.as_ref().is_some_and(|pause| ***pause != Pause::Running);
    match (**stage.screen, guest.own) {
        _ if !guest.phone.is_in => Some(join::form(guest)),
        (Screen::Lobby, Some(own)) => Some(lobby::page(guest, own)),
        _ if **stage.modal != Modal::None || *stage.purpose == Purpose::Workshop => None,
        (Screen::Title | Screen::Adventures | Screen::Arena | Screen::LessonMenu, _) => {
            menus::page(guest)
        }
        (_, None) => None,
        (Screen::Results | Screen::ClassicResults | Screen::SpectacleResults, _) => {
            menus::page(guest)
        }
        _ if is_paused => menus::page(guest),
        (Screen::Festival, Some(own)) => Some(festival::page(guest, stage.festival.as_ref()?, own)),
        (Screen::Road, _) => together::road(guest),
        (Screen::Feast, Some((_, person))) => together::feast(guest, stage.feast.as_ref()?, person),
        (Screen::Kitchen, Some((seat, _))) => kitchen::page(guest, stage.kitchen.as_ref()?, seat),
        (Screen::Duel, Some((seat, _))) => duel::page(guest, stage.duel.as_ref()?, seat, previews),
        (Screen::Spectacle, Some((seat, _))) => {
            arena::spectacle(guest, stage.spectacle.as_ref()?, seat)
        }
        (Screen::Classic, Some((seat, _))) => arena::classic(guest, stage.classic.as_ref()?, seat),
        _ => None,
    }
}
