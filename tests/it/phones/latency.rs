//! A benchmark, in real time: `cargo test phones::latency -- --ignored --nocapture`.

use std::{
    thread,
    time::{Duration, Instant},
};

use bevy::{prelude::*, time::TimeUpdateStrategy};
use circenses::input::{Button, ButtonEdge, Device};
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};

use super::seats::in_a_kitchen;

const SECONDS: u32 = 30;
const FRAME: Duration = Duration::from_nanos(1_000_000_000 / 60);

/// Each press, with the time of the first tick that could use it.
#[derive(Resource, Default)]
struct Ticked(Vec<(Device, Instant)>);

fn percentiles(mut times: Vec<Duration>) -> String {
    times.sort();
    let at = |share: usize| times[(times.len() - 1) * share / 100].as_secs_f64() * 1e3;
    format!(
        "{} samples: median {:.1} ms, 99th percentile {:.1} ms, worst {:.1} ms",
        times.len(),
        at(50),
        at(99),
        at(100)
    )
}

#[test]
#[ignore = "a benchmark"]
fn from_eight_phones_presses_to_their_ticks() {
    let (mut game, phones) = in_a_kitchen(8);
    let devices: Vec<_> = game.seating().people().filter_map(|(_, person)| person.device).collect();
    let note = |mut edges: MessageReader<ButtonEdge>, mut ticked: ResMut<Ticked>| {
        ticked.0.extend(
            edges.read().filter(|edge| edge.is_press).map(|edge| (edge.device, Instant::now())),
        );
    };
    game.app
        .init_resource::<Ticked>()
        .add_systems(FixedPostUpdate, note)
        .insert_resource(TimeUpdateStrategy::Automatic);

    let (start, mut frames) = (Instant::now(), Vec::new());
    let sent: Vec<Vec<Instant>> = thread::scope(|scope| {
        let thumbs = phones.iter().zip(0..).map(|(phone, seed)| {
            scope.spawn(move || {
                let (mut dice, mut sent) = (Xoshiro256PlusPlus::seed_from_u64(seed), Vec::new());
                while start.elapsed().as_secs() + 1 < SECONDS.into() {
                    thread::sleep(Duration::from_micros(dice.random_range(60_000..200_000)));
                    sent.push(Instant::now());
                    phone.hold(&[[Button::Grab, Button::Left, Button::Right][sent.len() % 3]]);
                    thread::sleep(Duration::from_millis(50));
                    phone.hold(&[]);
                }
                sent
            })
        });
        let thumbs: Vec<_> = thumbs.collect();
        for frame in 1..=60 * SECONDS {
            let began = Instant::now();
            game.frames(1);
            frames.push(began.elapsed());
            thread::sleep((start + FRAME * frame).saturating_duration_since(Instant::now()));
        }
        thumbs.into_iter().map(|thumb| thumb.join().unwrap()).collect()
    });

    let mut delays = Vec::new();
    for (device, sent) in devices.into_iter().zip(sent) {
        let ticked: Vec<_> =
            game.get::<Ticked>().0.iter().filter(|(own, _)| *own == device).collect();
        assert_eq!(ticked.len(), sent.len(), "a press was lost or doubled");
        delays.extend(ticked.into_iter().zip(sent).map(|((_, ticked), sent)| *ticked - sent));
    }
    println!("press to tick, {}\nframes, {}", percentiles(delays), percentiles(frames));
}
