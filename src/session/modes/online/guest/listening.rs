//! Keeping a link to the host, and taking in what comes over it.

use std::{sync::Arc, time::Duration};

use bevy::prelude::*;

use super::{
    Autopilot, Stage, Visit, classic::ClassicFollower, duel::DuelFollower, follower,
    kitchen::KitchenFollower, mirror, spectacle::SpectacleFollower,
};
use crate::{
    feed::{FeedError, ensure},
    input::ReadDevices,
    replay::Game,
    seats::SEATS,
    session::{
        LiveContent, Screen,
        modes::online::{
            Machine, Machines, Trouble,
            menu::computer_name,
            protocol::{Hello, Report, Request, after_version, encode, version},
        },
        play::Pause,
    },
};

/// How long a host that has never answered is called.
const CALLING_TIME: Duration = Duration::from_secs(15);
/// The rest wait for the next frame.
const MOST_A_FRAME: usize = 64;
const MOST_MACHINES: usize = 32;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(PreUpdate, listen.before(ReadDevices).run_if(resource_exists::<Visit>));
}

impl From<FeedError> for Trouble {
    fn from(_: FeedError) -> Self {
        Self::Nonsense
    }
}

fn listen(world: &mut World) {
    if world.resource::<Visit>().is_leaving {
        return drop(Visit::end(world, None));
    }
    let heard = world.resource_scope(|world, mut visit: Mut<Visit>| {
        visit.keep_link(world)?;
        visit.take_in(world)
    });
    if let Err(trouble) = heard {
        Visit::end(world, Some(trouble));
    }
}

impl Visit {
    fn keep_link(&mut self, world: &World) -> Result<(), Trouble> {
        if let Some(lost) = self.link.take_if(|link| link.is_over()) {
            ensure(!lost.route().was_abused)?;
            self.dialer.call_again();
        }
        if let Some(mut link) = self.dialer.next_link() {
            let (secret, is_program) =
                (self.invitation.secret, world.contains_resource::<Autopilot>());
            let name = if secret.is_some() { default() } else { computer_name() };
            let pack = self.pack.filter(|&(_, is_known)| is_known).map(|(id, _)| id);
            link.send(encode(&(version(), Hello { secret, name, is_program, pack })));
            (self.link, self.is_greeted) = (Some(link), false);
            self.party.told = None;
        }
        if let Some((id, false)) =
            self.pack.filter(|_| world.resource::<LiveContent>().is_up_to_date())
        {
            self.pack = Some((id, true));
            self.ask(&Request::Loaded(id));
        }
        let passed = world.resource::<Time<Real>>().delta();
        self.unlinked_for = if self.link.is_some() && self.is_greeted {
            default()
        } else {
            self.unlinked_for + passed
        };
        let is_hopeless = self.stage == Stage::Calling && self.unlinked_for > CALLING_TIME;
        if is_hopeless { Err(Trouble::Unanswered) } else { Ok(()) }
    }

    /// Stops at a change of screen, so that each is up for at least a frame.
    fn take_in(&mut self, world: &mut World) -> Result<(), Trouble> {
        for _ in 0..MOST_A_FRAME {
            let Some(message) = self.link.as_mut().and_then(|link| link.receive()) else { break };
            if !std::mem::replace(&mut self.is_greeted, true) {
                after_version(&message).map_err(Trouble::Version)?;
                self.stage = if self.scene.is_some() { Stage::In } else { Stage::Loading };
                continue;
            }
            if self.read(&message, world)? {
                break;
            }
        }
        Ok(())
    }

    /// Takes in one message, and says whether the screen is to change.
    fn read(&mut self, message: &[u8], world: &mut World) -> Result<bool, Trouble> {
        let reports: Vec<Report> = postcard::from_bytes(message).map_err(|_| Trouble::Nonsense)?;
        let before = self.scene.as_ref().map(|scene| (scene.rights, scene.match_number));
        reports.into_iter().try_for_each(|report| self.heed(report, world))?;
        let is_paused = self.rights().is_some_and(|rights| rights.is_paused);
        let is_new_match =
            before.map(|(_, number)| number) != self.scene.as_ref().map(|scene| scene.match_number);
        let (shown, wanted) = (**world.resource::<State<Screen>>(), self.wanted_screen(world));
        // The leader has the further settings to itself, while the rest stay in the lobby.
        let is_there = shown == wanted || ((shown, wanted) == (Screen::More, Screen::Lobby));
        let must_go = !is_there || (is_new_match && wanted.game_or_result().is_some());
        if must_go {
            world.resource_mut::<NextState<Screen>>().set(wanted);
        }
        if wanted.game().is_some()
            && (must_go || before.is_some_and(|(old, _)| old.is_paused != is_paused))
        {
            world.resource_mut::<NextState<Pause>>().set(if is_paused {
                Pause::Paused
            } else {
                Pause::Running
            });
        }
        Ok(must_go)
    }

    /// The host's, once there is all that it takes to draw that.
    fn wanted_screen(&self, world: &World) -> Screen {
        let screen = self.rights().map_or(Screen::Waiting, |rights| rights.screen);
        let is_drawable = screen.game_or_result().is_none_or(|game| follower::follows(game, world));
        if is_drawable { screen } else { Screen::Waiting }
    }

    fn heed(&mut self, report: Report, world: &mut World) -> Result<(), Trouble> {
        let game = self.rights().and_then(|rights| rights.screen.game_or_result());
        match (report, game) {
            (Report::Farewell(farewell), _) => return Err(Trouble::Farewell(farewell)),
            (Report::Knocking, _) => self.stage = Stage::Knocking,
            (Report::Pack(pack), _) => {
                let content = pack.load().map_err(Trouble::Content)?;
                follower::close_all(world);
                world.resource_mut::<LiveContent>().preview(Some(Arc::new(content)));
                (self.pack, self.scene, self.stage) =
                    (Some((pack.id, false)), None, Stage::Loading);
            }
            (Report::Scene(scene), _) => {
                ensure(self.pack.is_some_and(|(_, is_in_play)| is_in_play))?;
                let is_same_match =
                    self.scene.as_ref().is_some_and(|old| old.match_number == scene.match_number);
                let screen = scene.rights.screen;
                if !is_same_match || screen.game_or_result() != game {
                    follower::close_all(world);
                }
                mirror::follow(&scene, self.scene.as_ref(), &self.party, world)?;
                (self.scene, self.stage) = (Some(*scene), Stage::In);
            }
            (Report::Machines(machines), _) => {
                let is_sound =
                    |machine: &Machine| machine.people.len() <= SEATS && !machine.is_knocking;
                ensure(machines.len() <= MOST_MACHINES && machines.iter().all(is_sound))?;
                world.insert_resource(Machines(machines));
            }
            (report, Some(Game::Kitchen)) => KitchenFollower::heed(report, world)?,
            (report, Some(Game::Duel)) => DuelFollower::heed(report, world)?,
            (report, Some(Game::Spectacle)) => SpectacleFollower::heed(report, world)?,
            (report, Some(Game::Classic)) => ClassicFollower::heed(report, world)?,
            (_, None) => return Err(Trouble::Nonsense),
        }
        Ok(())
    }
}
