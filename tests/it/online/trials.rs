//! Measurements in real time, and trials in network namespaces. `scripts/online-trials` runs them, in a namespace with no way out.

use std::{
    env,
    net::Ipv4Addr,
    process::Command,
    thread,
    time::{Duration, Instant},
};

use circenses::{
    content::Direction,
    net::{Announcement, Dialer, Listen, Listener, Reach, Relay, Search},
    people::Name,
    seats::SeatId,
    session::{
        Intent, Screen,
        modes::online::protocol::{Request, Step, Walk, encode, version},
    },
    sim::kitchen::{Action, ChefCommand},
};

use super::{
    Evening, Stranger,
    processes::{Machine, OwnRelay},
    wait_for,
    weather::{Conditions, Weather},
};

const HOST: &str = "host --headless --listen [::1]:0 --relay none";

fn setting(name: &str, usual: &str) -> String {
    env::var(name).unwrap_or(usual.into())
}

/// Prints the scores and each guest's link, for `GUESTS` teams of bots on bad links among others at the host.
#[test]
#[ignore = "a measurement in real time"]
fn bad_links() {
    let [map, seconds, guests, level] =
        [("MAP", "forum"), ("SECONDS_EACH", "180"), ("GUESTS", "4"), ("LEVEL", "normal")]
            .map(|(name, usual)| setting(name, usual));
    let mut host = Machine::start(
        &[],
        &format!(
            "{HOST} --map {map} --seconds {seconds} --guests {guests} --rivals {}",
            setting("RIVALS", &level)
        ),
    );
    let invitation = host.invitation();
    let links: Vec<_> = (0..guests.parse().unwrap())
        .map(|_: u8| Weather::between(&invitation, Conditions::BAD))
        .collect();
    let mut guests: Vec<_> = links
        .iter()
        .map(|link| Machine::start(&[], &format!("join {} --bot {level}", link.invitation)))
        .collect();
    let scores = host.scores();
    println!("{map}: {scores:?}");
    for guest in &mut guests {
        assert_eq!(guest.scores(), scores);
        println!("  {}", guest.says("Link: "));
    }
}

#[test]
#[ignore = "a measurement in real time"]
fn cuts() {
    let host = Machine::start(&[], &format!("{HOST} --map forum --seconds 600 --guests 1"));
    let link = Weather::between(&host.invitation(), Conditions::BAD);
    let guest = Machine::start(&[], &format!("join {} --bot normal", link.invitation));
    for _ in 0..5 {
        thread::sleep(Duration::from_secs(6));
        let cut_at = Instant::now();
        link.cut(true);
        guest.says("is lost");
        let told = cut_at.elapsed();
        thread::sleep(Duration::from_secs(20) - told);
        let back_at = Instant::now();
        link.cut(false);
        guest.says("is back");
        println!(
            "told after {told:.2?}; playing {:.2?} after the link's return",
            back_at.elapsed()
        );
    }
}

/// Prints how long the host's frames take in a kitchen match, with seven guests that each behave in one way.
#[test]
#[ignore = "a measurement in real time"]
fn abuse() {
    let step = Step::Chef(ChefCommand::act(Direction::East, Action::Take));
    let walk = |ticks| encode(&Request::Walk(Walk { ticks, ..Walk::default() }));
    let lie = walk(vec![SeatId::all().map(|seat| (seat, step)).collect(); 14]);
    let quiet = walk(vec![Vec::new()]);
    for (manner, message, copies) in
        [("calm", &quiet, 1), ("lying", &lie, 1), ("flooding", &lie, 200), ("stalling", &quiet, 0)]
    {
        let mut evening = Evening::open(&[], |_| ());
        (0..7).for_each(|_| _ = evening.let_in_stranger(1));
        evening.host.ask(Intent::Ready);
        evening.until_all_on(Screen::Kitchen);
        let (mut times, invitation) = (Vec::new(), evening.invitation());
        for _ in 0..1_200 {
            for stranger in evening.strangers.iter_mut().filter(|_| copies > 0) {
                // Whoever is sent away comes back as another machine.
                if stranger.link.is_over() {
                    *stranger = Stranger::call(&invitation, version());
                }
                (0..copies).for_each(|_| stranger.link.send(message.clone()));
                stranger.listen();
            }
            let began = Instant::now();
            evening.host.frames(1);
            times.push(began.elapsed());
            thread::sleep(Duration::from_micros(16_667).saturating_sub(began.elapsed()));
        }
        times.sort();
        println!(
            "{manner}: median {:.2?}, 99th percentile {:.2?}, worst {:.2?}",
            times[600], times[1_188], times[1_199]
        );
    }
}

/// Fails unless this namespace has nothing but loopback.
fn ensure_alone() {
    let links = Command::new("ip").args(["-o", "route", "show", "default"]).output().unwrap();
    assert!(
        env::var("IN_A_NAMESPACE").is_ok() && links.stdout.is_empty(),
        "run this through scripts/online-trials"
    );
}

fn shell(script: &str) {
    assert!(Command::new("sh").args(["-ec", script]).status().unwrap().success());
}

/// This namespace is the internet. Each home has a router that masquerades, and lets nothing in unasked.
#[test]
#[ignore = "it needs namespaces of its own"]
fn two_nats() {
    ensure_alone();
    shell("echo 1 > /proc/sys/net/ipv4/ip_forward; ip address add 198.51.100.1/32 dev lo");
    for n in 1..=2 {
        shell(&format!(
            "ip netns add router{n}; ip netns add home{n}
            ip link add wan{n} type veth peer name wan netns router{n}
            ip address add 203.0.113.{gateway}/30 dev wan{n}; ip link set wan{n} up
            ip netns exec router{n} sh -ec '
                ip link add lan type veth peer name eth netns home{n}
                ip address add 203.0.113.{public}/30 dev wan; ip address add 192.168.{n}.1/24 dev lan
                ip link set wan up; ip link set lan up; ip route add default via 203.0.113.{gateway}
                echo 1 > /proc/sys/net/ipv4/ip_forward
                nft add table ip nat
                nft add chain ip nat out {{ type nat hook postrouting priority 100 \\; }}
                nft add rule ip nat out oifname wan masquerade'
            ip netns exec home{n} sh -ec '
                ip address add 192.168.{n}.2/24 dev eth; ip link set eth up; ip link set lo up
                ip route add default via 192.168.{n}.1'",
            gateway = 4 * n + 1,
            public = 4 * n + 2,
        ));
    }
    let relay = OwnRelay::at(Ipv4Addr::new(198, 51, 100, 1));
    let line = format!("host --headless --map forum --seconds 40 --guests 1 --relay {}", relay.url);
    let mut host = Machine::start_in(
        &["ip", "netns", "exec", "home1"],
        &[],
        &line.split(' ').collect::<Vec<_>>(),
    );
    let invitation = host.invitation().to_string();
    let mut guest = Machine::start_in(
        &["ip", "netns", "exec", "home2"],
        &[],
        &["join", &invitation, "--bot", "hard"],
    );
    let scores = host.scores();
    assert!(guest.scores() == scores && scores[0] > 0);
    println!("{scores:?}\n  {}", guest.says("Link: "));
}

#[test]
#[ignore = "it needs a namespace of its own"]
fn nearby() {
    ensure_alone();
    shell(
        "ip link add near type veth peer name far; ip address add 192.168.9.1/24 dev near; ip link set near up; ip link set far up",
    );
    let reach = Reach { listen: Listen::Anywhere, relay: Relay::None };
    let (mut listener, mut search) = (Listener::open(&reach).unwrap(), Search::start().unwrap());
    let announcement = Announcement::start(&listener, Name::new("Villa")).unwrap();
    let game = wait_for("the game", || {
        search.update();
        search.games.first().cloned()
    });
    assert_eq!((&*game.name, game.invitation.secret), ("Villa", None));
    let mut dialer = Dialer::open(reach, &game.invitation).unwrap();
    let mut link = wait_for("an answer", || dialer.next_link());
    link.send(*b"ave");
    let mut other = wait_for("the call", || listener.next_arrival());
    assert_eq!(wait_for("the greeting", || other.receive()), b"ave");
    drop(announcement);
    wait_for("the game to go", || {
        search.update();
        search.games.is_empty().then_some(())
    });
}
