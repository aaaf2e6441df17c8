//! Who is let in: whoever has the invitation, has been here before, or is admitted by the host.

use std::{
    io::{self, Write},
    time::Duration,
};

use bevy::prelude::*;

use super::{Guest, Host};
use crate::{
    input::WriteEdges,
    net::{Link, MachineId},
    session::modes::online::{
        OnlineSetup,
        protocol::{Farewell, Hello, Report, after_version, encode, version},
    },
};

/// Machines in one game, with those that only watch.
const MOST_GUESTS: usize = 16;
const MOST_KNOCKING: usize = 4;
const MOST_CALLERS: usize = 32;
const MOST_BARRED: usize = 1_000;
/// How long a caller may take to say who it is.
const GREETING_TIME: Duration = Duration::from_secs(5);

pub(super) fn plugin(app: &mut App) {
    app.add_systems(PreUpdate, admit.before(WriteEdges).run_if(resource_exists::<Host>));
}

impl Host {
    pub(super) fn bar(&mut self, machine: MachineId) {
        self.barred.truncate(MOST_BARRED - 1);
        self.barred.insert(0, machine);
    }

    /// The first caller that has spoken, with what it said.
    fn next_greeting(&mut self, now: Duration) -> Option<(Link, Vec<u8>)> {
        self.callers.retain(|(link, since)| !link.is_over() && now - *since < GREETING_TIME);
        while self.callers.len() < MOST_CALLERS
            && let Some(link) = self.listener.next_arrival()
        {
            self.callers.push((link, now));
        }
        let mut callers = self.callers.iter_mut().enumerate();
        let (index, greeting) =
            callers.find_map(|(index, (link, _))| Some((index, link.receive()?)))?;
        Some((self.callers.remove(index).0, greeting))
    }
}

/// Takes one caller a frame.
fn admit(
    (time, setup): (Res<Time<Real>>, Res<OnlineSetup>),
    mut host: ResMut<Host>,
    mut guests: Query<&mut Guest>,
    mut commands: Commands,
) {
    let Some((mut link, greeting)) = host.next_greeting(time.elapsed()) else { return };
    link.send(encode(&version()));
    let hello: Hello = match after_version(&greeting).map(postcard::from_bytes) {
        Ok(Ok(hello)) => hello,
        Ok(Err(_)) => return,
        Err(theirs) => {
            if host.other_version.replace(theirs.clone()).is_none() {
                writeln!(
                    io::stderr(),
                    "A guest has version {theirs}, and this is version {}.",
                    version()
                )
                .ok();
            }
            return;
        }
    };
    if let Some(mut known) = guests.iter_mut().find(|guest| guest.machine == link.machine) {
        return known.reconnect(link, &hello);
    }
    let knocking = guests.iter().filter(|guest| !guest.is_admitted).count();
    let refusal = match hello.secret {
        _ if host.barred.contains(&link.machine) => Farewell::Removed,
        Some(secret) if secret != host.secret => Farewell::WrongSecret,
        None if setup.is_headless => Farewell::WrongSecret,
        None if knocking >= MOST_KNOCKING => Farewell::Full,
        _ if guests.count() - knocking >= MOST_GUESTS => Farewell::Full,
        secret => {
            commands.spawn(Guest::new(link, &hello, secret.is_some(), time.elapsed()));
            return;
        }
    };
    link.send(encode(&vec![Report::Farewell(refusal)]));
}
