//! Reading what guests say, and doing as much of it as is theirs to ask.

use std::time::Duration;

use bevy::{ecs::system::SystemParam, math::DVec2, prelude::*};

use super::{Contest, Guest, Host, guest::Visitor};
use crate::{
    input::{Awake, ButtonEdge, Device, WriteEdges},
    seats::SEATS,
    session::{
        Chosen, Intent, Screen, SessionSystems,
        games::{
            classic::{ClassicPhase, ClassicView},
            duel::DuelView,
            kitchen::KitchenView,
        },
        modes::{
            duel_lobby::SetupIntent,
            lobby::Sitter,
            online::{
                OnlineSetup, Role,
                protocol::{Farewell, Member, Request},
                scene::Circumstances,
            },
        },
        play::{DUELLISTS, RemoteCommands, Seating},
    },
};

/// No guest's messages take more of a frame than this many do.
const MOST_A_FRAME: usize = 32;
/// More than this cannot have been asked for between two frames.
const MOST_WAITING: usize = 16;
/// A guest with no seat that has been cut off this long is forgotten.
const MEMORY: Duration = Duration::from_secs(60);

pub(super) fn plugin(app: &mut App) {
    let is_hosting = resource_exists::<Host>;
    app.add_systems(PreUpdate, (listen, wake).chain().in_set(WriteEdges).run_if(is_hosting))
        .add_systems(
            Update,
            (choose, play).chain().in_set(SessionSystems::Choose).run_if(is_hosting),
        );
}

fn listen(
    (time, seating): (Res<Time<Real>>, Res<Seating>),
    mut host: ResMut<Host>,
    mut guests: Query<(Entity, &mut Guest)>,
    mut commands: Commands,
) {
    for (entity, mut guest) in &mut guests {
        let (mut has_left, mut is_abusive) = (false, false);
        for _ in 0..MOST_A_FRAME {
            let Some(message) = guest.link.as_mut().and_then(|link| link.receive()) else { break };
            match postcard::from_bytes(&message) {
                Ok(Request::Party(members)) if members.len() <= SEATS => {
                    guest.gather(members, entity, &mut commands)
                }
                Ok(Request::Party(_)) | Err(_) => is_abusive = true,
                Ok(Request::Leave) => has_left = true,
                Ok(_) if !guest.is_admitted => {}
                Ok(Request::Loaded(pack)) => guest.pack = Some(pack),
                Ok(Request::Walk(walk)) => guest.steps.add(walk),
                Ok(request) if guest.waiting.len() < MOST_WAITING => {
                    guest.waiting.push_back(request)
                }
                Ok(_) => {}
            }
        }
        is_abusive |=
            guest.link.take_if(|link| link.is_over()).is_some_and(|link| link.route().was_abused);
        if is_abusive {
            host.bar(guest.machine);
            guest.say_farewell(Farewell::Removed);
        } else if guest.link.is_some() {
            guest.heard_at = time.elapsed();
        }
        let is_expected = guest.is_admitted
            && (time.elapsed() - guest.heard_at < MEMORY || guest.seats(&seating).next().is_some());
        if has_left || is_abusive || !(guest.link.is_some() || is_expected) {
            commands.entity(entity).despawn();
        }
    }
}

impl Guest {
    /// Makes its party these `members`.
    fn gather(&mut self, members: Vec<Member>, own: Entity, commands: &mut Commands) {
        let is_gone =
            |visitor: &mut Visitor| members.iter().all(|member| member.slot != visitor.member.slot);
        self.party
            .extract_if(.., is_gone)
            .for_each(|visitor| commands.entity(visitor.entity).despawn());
        for member in members {
            match self.party.iter_mut().find(|visitor| visitor.member.slot == member.slot) {
                Some(known) => {
                    known.is_introduced &= known.member.name == member.name;
                    known.member = member;
                }
                None => {
                    let entity = commands.spawn(ChildOf(own)).id();
                    self.party.push(Visitor { entity, member, seat: None, is_introduced: false });
                }
            }
        }
    }
}

/// A bot plays for whoever is cut off, or has lost their pad.
fn wake(guests: Query<&Guest>, awake: Query<(), With<Awake>>, mut commands: Commands) {
    for guest in &guests {
        for &Visitor { entity, member, .. } in &guest.party {
            match (awake.contains(entity), guest.is_present() && member.is_here) {
                (false, true) => _ = commands.entity(entity).insert(Awake),
                (true, false) => _ = commands.entity(entity).remove::<Awake>(),
                _ => {}
            }
        }
    }
}

/// What each guest's [`Role`] depends on.
#[derive(SystemParam)]
pub(super) struct Roles<'w> {
    setup: Res<'w, OnlineSetup>,
    contest: Option<Res<'w, Contest>>,
}

impl Roles<'_> {
    /// Gives each guest's. People lead before programs, and of those the first to have come.
    pub fn among(&self, guests: &Query<(Entity, &mut Guest)>) -> impl Fn(Entity) -> Role + use<> {
        let present = guests.iter().filter(|(_, guest)| guest.is_present());
        let leader = present
            .min_by_key(|(_, guest)| (guest.is_program, guest.arrived_at))
            .map(|(entity, _)| entity);
        let (is_contest, is_headless) = (self.contest.is_some(), self.setup.is_headless);
        move |entity| match (is_contest, is_headless) {
            (true, _) => Role::Contestant,
            (_, false) => Role::Friend,
            _ if Some(entity) == leader => Role::Leader,
            _ => Role::Follower,
        }
    }
}

/// One choice a frame from each guest, so that each meets the screen that the one before led to.
fn choose(
    (now, roles, seating): (Circumstances, Roles, Res<Seating>),
    mut guests: Query<(Entity, &mut Guest)>,
    next: Res<NextState<Screen>>,
    mut chosen: MessageWriter<Chosen>,
) {
    let (role_of, mut is_leaving) = (roles.among(&guests), !matches!(*next, NextState::Unchanged));
    for (entity, mut guest) in &mut guests {
        let request = guest.waiting.pop_front_if(|request| matches!(request, Request::Choose(..)));
        let Some(Request::Choose(slot, choice)) = request else { continue };
        let (intent, role) = (choice.intent(), role_of(entity));
        let device = slot.and_then(|slot| guest.visitor(slot)).map(Visitor::device);
        // Only a leader has any say from the stands.
        let by = device
            .filter(|&own| seating.has_joined(own))
            .or((role == Role::Leader).then_some(Device::Remote(entity)));
        if by.is_some()
            && !is_leaving
            && now.rights(role).are_for(intent)
            && is_theirs(intent, &guest, &seating)
        {
            is_leaving = matches!(intent, Intent::Open(_) | Intent::Restart);
            chosen.write(Chosen { intent, by });
        }
    }
}

/// Whether `intent` is about nobody's seat or deck but the guest's own, or a bot's.
fn is_theirs(intent: Intent, guest: &Guest, seating: &Seating) -> bool {
    let mut seats = guest.seats(seating);
    match intent {
        Intent::Seat(own) if let sitter @ Sitter::Person(_) = own.sitter() => {
            seats.any(|seat| Sitter::of(seat, seating) == sitter)
        }
        Intent::Setup(SetupIntent::TurnDeck(player, _)) => {
            let team = DUELLISTS[player.index()];
            seats.any(|seat| seat.team() == team) || seating.people_of(team).next().is_none()
        }
        _ => true,
    }
}

#[derive(SystemParam)]
struct Games<'w> {
    screen: Res<'w, State<Screen>>,
    kitchen: Option<ResMut<'w, KitchenView>>,
    duel: Option<ResMut<'w, DuelView>>,
    classic: Option<ResMut<'w, ClassicView>>,
    commands: ResMut<'w, RemoteCommands>,
    edges: MessageWriter<'w, ButtonEdge>,
}

/// Does the next thing that each guest has asked of the match.
fn play(mut games: Games, seating: Res<Seating>, mut guests: Query<&mut Guest>) {
    for mut guest in &mut guests {
        let request = guest.waiting.pop_front_if(|request| !matches!(request, Request::Choose(..)));
        request.and_then(|request| games.heed(request, &mut guest, &seating));
    }
}

impl Games<'_> {
    fn heed(&mut self, request: Request, guest: &mut Guest, seating: &Seating) -> Option<()> {
        let seats: Vec<_> = guest.seats(seating).collect();
        match (request, **self.screen) {
            (Request::Point(seat, order), Screen::Kitchen) if seats.contains(&seat) => {
                self.kitchen.as_mut()?.pointed[seat.index()] = order
            }
            (Request::SwapBodies, Screen::Kitchen) => {
                self.commands.swaps |= seats.contains(&self.kitchen.as_ref()?.swappers(seating)?[0])
            }
            (Request::Act(number, action), Screen::Duel) => {
                let (view, player) = (self.duel.as_mut()?, guest.told.answer_duel(number)?);
                let is_theirs = seats.iter().any(|&seat| view.side_of(seat) == Some(player));
                (is_theirs && view.is_phones_move(player)).then(|| view.ask(player, action))?
            }
            (Request::Press(slot, button), Screen::Duel) => {
                let device = guest.visitor(slot)?.device();
                self.edges.write_batch([true, false].map(|is_press| ButtonEdge {
                    device,
                    button,
                    is_press,
                }));
            }
            (Request::Stand(spot), Screen::Classic) => {
                let (view, spot) = (self.classic.as_mut()?, DVec2::from(spot));
                let is_theirs = seats.contains(&ClassicView::seat(view.player, seating));
                if is_theirs
                    && view.scene == ClassicPhase::Choosing
                    && view.game().ring().holds(spot)
                {
                    (view.marker, view.is_confirmed) = (spot, true);
                }
            }
            _ => {}
        }
        Some(())
    }
}
