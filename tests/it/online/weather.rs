//! A bad link between one guest and its host: delay, jitter, loss and cuts.
//!
//! The guest is on IPv4's loopback and the host on IPv6's, so they can find no way round it.

use std::{
    net::{Ipv4Addr, Ipv6Addr, SocketAddr, UdpSocket},
    sync::{
        Arc, Mutex,
        atomic::{AtomicBool, Ordering::Relaxed},
    },
    thread,
    time::{Duration, Instant},
};

use circenses::net::{Invitation, Listen};
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};

pub const HOST_SIDE: Listen =
    Listen::At(SocketAddr::new(std::net::IpAddr::V6(Ipv6Addr::LOCALHOST), 0));

/// In each direction.
#[derive(Clone, Copy, Default)]
pub struct Conditions {
    pub delay: Duration,
    /// Each packet is up to this much earlier or later.
    pub jitter: Duration,
    pub loss: f64,
}

impl Conditions {
    /// A round trip of 150 ms, give or take 30, with one packet in twenty lost each way.
    pub const BAD: Self =
        Self { delay: Duration::from_millis(75), jitter: Duration::from_millis(15), loss: 0.05 };
}

pub struct Weather {
    /// It leads through this link.
    pub invitation: Invitation,
    is_cut: Arc<AtomicBool>,
}

impl Weather {
    pub fn between(invitation: &Invitation, conditions: Conditions) -> Self {
        let host = *invitation.address.ip_addrs().next().unwrap();
        assert!(host.ip() == Ipv6Addr::LOCALHOST);
        let near = Arc::new(UdpSocket::bind((Ipv4Addr::LOCALHOST, 0)).unwrap());
        let far = Arc::new(UdpSocket::bind((Ipv6Addr::LOCALHOST, 0)).unwrap());
        let mut invitation = invitation.clone();
        invitation.address.addrs.clear();
        invitation.address = invitation.address.with_ip_addr(near.local_addr().unwrap());
        let (is_cut, ends) =
            (Arc::new(AtomicBool::new(false)), Arc::new(Mutex::new([None, Some(host)])));
        for (side, (from, to)) in [(near.clone(), far.clone()), (far, near)].into_iter().enumerate()
        {
            let (is_cut, ends) = (Arc::downgrade(&is_cut), ends.clone());
            thread::spawn(move || {
                let (mut dice, mut flying) =
                    (Xoshiro256PlusPlus::seed_from_u64(side as u64), Vec::new());
                let mut buffer = [0; 2048];
                from.set_nonblocking(true).unwrap();
                while let Some(is_cut) = is_cut.upgrade().map(|flag| flag.load(Relaxed)) {
                    while let Ok((size, sender)) = from.recv_from(&mut buffer) {
                        ends.lock().unwrap()[side] = Some(sender);
                        let delay = conditions.delay - conditions.jitter
                            + conditions.jitter.mul_f64(dice.random_range(0.0..2.0));
                        if !is_cut && !dice.random_bool(conditions.loss) {
                            flying.push((Instant::now() + delay, buffer[..size].to_vec()));
                        }
                    }
                    let end = ends.lock().unwrap()[1 - side];
                    for (_, packet) in flying.extract_if(.., |(due, _)| *due <= Instant::now()) {
                        end.map(|end| to.send_to(&packet, end));
                    }
                    thread::sleep(Duration::from_millis(2));
                }
            });
        }
        Self { invitation, is_cut }
    }

    pub fn cut(&self, is_cut: bool) {
        self.is_cut.store(is_cut, Relaxed);
    }
}
