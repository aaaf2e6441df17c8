//! Choosing to host or to join. Until then, nothing listens and nothing reaches out.

use bevy::prelude::*;

use super::{
    Host, Visit,
    protocol::{Farewell, version},
};
use crate::{
    net::{BadInvitation, Invitation, Listen, Reach, Relay, Search},
    people::Name,
    session::{Chosen, Intent, Modal, Options, Screen, SessionSystems, Typed},
};

pub(super) fn plugin(app: &mut App) {
    let on_form = in_state(Screen::Join).or_else(in_state(Screen::Relay));
    app.init_resource::<OnlineMenu>()
        .add_systems(Startup, open_at_once)
        .add_systems(OnEnter(Screen::Join), search)
        .add_systems(OnEnter(Screen::Relay), show_relay)
        .add_systems(OnEnter(Screen::Title), |mut menu: ResMut<OnlineMenu>| menu.trouble = None)
        .add_systems(OnExit(Screen::Join), |mut menu: ResMut<OnlineMenu>| menu.nearby = None)
        .add_systems(
            Update,
            (follow_form.run_if(on_form), apply).chain().in_set(SessionSystems::Apply),
        );
}

#[derive(Resource, Clone, Default)]
pub struct OnlineSetup {
    pub listen: Listen,
    /// With `None`, it is the one in the settings.
    pub relay: Option<Relay>,
    /// What to do from the start.
    pub opening: Option<Opening>,
    /// Whether nobody is at this machine.
    pub is_headless: bool,
    /// The seed of every match while hosting, for a game that must repeat. With `None`, each is a fresh secret.
    pub fixed_seed: Option<u64>,
}

#[derive(Clone)]
pub enum Opening {
    Host,
    Join(Invitation),
}

impl OnlineSetup {
    /// A game that only this computer can reach needs no relay, unless one is asked for.
    pub fn reach(&self, options: &Options) -> Reach {
        let usual = if self.listen.is_loopback() { &Relay::None } else { &options.relay };
        Reach { listen: self.listen, relay: self.relay.as_ref().unwrap_or(usual).clone() }
    }

    /// Whether games are announced and sought on the local network.
    pub(super) fn uses_nearby(&self) -> bool {
        !self.is_headless && self.listen == Listen::Anywhere
    }
}

pub(super) fn computer_name() -> Name {
    Name::new(&sysinfo::System::host_name().unwrap_or_default())
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum OnlineIntent {
    Host,
    /// The open text field, where a press does what the button under it does.
    Field,
    /// Joins by the invitation in the field.
    Join,
    /// Joins the game with this place in the list.
    JoinNearby(usize),
    Copy,
    Paste,
    UsePublicRelay,
    UseNoRelay,
    UseTypedRelay,
    Admit(Entity),
    /// Sends a guest away for good, and changes the invitation.
    Remove(Entity),
    ChangeInvitation,
    /// Stops hosting, or leaves the host.
    Stop,
}

/// Why hosting or joining did not work, or has ended.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Trouble {
    #[error(transparent)]
    Invitation(BadInvitation),
    #[error("that is no relay's address")]
    Relay,
    #[error("{0}")]
    Network(String),
    #[error("the host does not answer; is its game still open, and is there a way to it?")]
    Unanswered,
    #[error("the host has version {0}, and this is version {own}; both need the same", own = version())]
    Version(String),
    #[error(transparent)]
    Farewell(Farewell),
    #[error("the host's content cannot be read: {0}")]
    Content(String),
    #[error("the host sent something that no game could have")]
    Nonsense,
}

#[derive(Resource, Default)]
pub struct OnlineMenu {
    pub invitation: String,
    pub relay: String,
    /// It is there only while the screen for joining is.
    pub nearby: Option<Search>,
    pub trouble: Option<Trouble>,
}

fn open_at_once(world: &mut World) {
    match world.resource::<OnlineSetup>().opening.clone() {
        Some(Opening::Host) => Host::open(world),
        Some(Opening::Join(invitation)) => Visit::begin(world, invitation),
        None => {}
    }
}

fn search(setup: Res<OnlineSetup>, mut menu: ResMut<OnlineMenu>) {
    menu.nearby = setup.uses_nearby().then(Search::start).flatten();
}

fn show_relay(options: Res<Options>, mut menu: ResMut<OnlineMenu>) {
    menu.relay = if let Relay::At(url) = &options.relay { url.to_string() } else { String::new() };
}

fn follow_form(
    mut typed: MessageReader<Typed>,
    screen: Res<State<Screen>>,
    mut menu: ResMut<OnlineMenu>,
) {
    menu.nearby.iter_mut().for_each(Search::update);
    for Typed(text) in typed.read() {
        menu.trouble = None;
        let field = if **screen == Screen::Join { &mut menu.invitation } else { &mut menu.relay };
        *field = text.chars().take(Invitation::LONGEST).collect();
    }
}

fn apply(
    mut chosen: MessageReader<Chosen>,
    (mut menu, mut options): (ResMut<OnlineMenu>, ResMut<Options>),
    (screen, host): (Res<State<Screen>>, Option<Res<Host>>),
    mut commands: Commands,
) {
    for choice in chosen.read() {
        let Intent::Online(intent) = choice.intent else { continue };
        let mut join = |invitation: Invitation| {
            commands.queue(|world: &mut World| Visit::begin(world, invitation))
        };
        let relay = match intent {
            OnlineIntent::UsePublicRelay => Ok(Relay::Public),
            OnlineIntent::UseNoRelay => Ok(Relay::None),
            OnlineIntent::UseTypedRelay | OnlineIntent::Field if **screen == Screen::Relay => {
                menu.relay.parse()
            }
            OnlineIntent::Join | OnlineIntent::Field => {
                menu.trouble = menu.invitation.parse().map(join).err().map(Trouble::Invitation);
                continue;
            }
            OnlineIntent::JoinNearby(index) => {
                let game = menu.nearby.as_ref().and_then(|search| search.games.get(index));
                game.into_iter().for_each(|game| join(game.invitation.clone()));
                continue;
            }
            OnlineIntent::Host if host.is_some() => return commands.set_state(Modal::Guests),
            OnlineIntent::Host => return commands.queue(Host::open),
            _ => continue,
        };
        menu.trouble = relay.is_err().then_some(Trouble::Relay);
        if let Ok(relay) = relay {
            options.change(|own| own.relay = relay);
            commands.set_state(Screen::Online);
        }
    }
}
