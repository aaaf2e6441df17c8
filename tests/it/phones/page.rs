//! The real page in a real browser, by touch.

use std::{thread, time::Duration};

use circenses::{
    bots::BotLevel,
    content::duel::Setting,
    input::Button,
    people::Character,
    seats::SeatId,
    session::{
        Screen,
        games::duel::DuelView,
        play::{Pause, Seat},
    },
    sim::duel::Verdict,
};
use serde_json::json;

use super::{
    Handset, Heard,
    browser::{Browser, Tab},
    duel, lobby,
};
use crate::support::{CORRIDOR, headless::Headless};

const SIZES: [[u32; 2]; 3] = [[360, 640], [844, 390], [390, 844]];

/// Lists all text and buttons that leave the window or their box, and any zooming or scrolling.
const FAULTS: &str = "new Promise(done => requestAnimationFrame(() => requestAnimationFrame(done))).then(() => {
    const faults = [...document.querySelectorAll('main *')].filter(element => {
        const box = element.getBoundingClientRect();
        const is_outside = box.left < -1 || box.top < -1 || box.right > innerWidth + 1 || box.bottom > innerHeight + 1;
        const is_cut = element.matches('.fit') && element.scrollHeight > element.clientHeight + 1;
        return is_outside || is_cut;
    });
    const has_moved = visualViewport.scale !== 1 || scrollX || scrollY || getSelection().toString();
    return [...faults.map(element => element.className + ': ' + element.textContent), ...(has_moved ? ['moved'] : [])];
})";

fn assert_fits(tab: &Tab) {
    for size in SIZES {
        tab.resize(size);
        assert_eq!(tab.eval(FAULTS), json!([]), "at {size:?}");
    }
}

/// The page and all its pictures so far, as they came over the wire.
fn assert_is_small_and_all_ours(tab: &Tab) {
    let loads = "[...performance.getEntriesByType('navigation'), ...performance.getEntriesByType('resource')]";
    let bytes = tab
        .eval(&format!("{loads}.reduce((sum, load) => sum + load.transferSize, 0)"))
        .as_u64()
        .unwrap();
    println!("the page and its art took {bytes} bytes");
    assert!((10_000..300_000).contains(&bytes), "{bytes}");
    assert_eq!(
        tab.eval(&format!("{loads}.every(load => load.name.startsWith(location.origin))")),
        true
    );
    assert_eq!(
        tab.eval("Promise.all([...document.images].map(image => image.decode())).then(() => true)"),
        true
    );
}

impl Headless {
    fn edges(&self) -> usize {
        self.get::<Heard>().edges.len()
    }

    /// Makes a gesture, and waits until it has come to that many edges.
    fn feel(&mut self, edges: usize, gesture: impl FnOnce()) {
        let wanted = self.edges() + edges;
        gesture();
        self.stand_still_until("the touch has arrived", |game| game.edges() >= wanted);
        assert_eq!(self.edges(), wanted);
        self.seconds(0.1);
    }

    /// A class of button to tap, or a way to flick the stick.
    fn thumb(&mut self, tab: &Tab, moves: &[&str]) {
        for &name in moves {
            let (selector, way) = match name {
                "left" => ("stick", [-40.0, 0.0]),
                "right" => ("stick", [40.0, 0.0]),
                "up" => ("stick", [0.0, -40.0]),
                "down" => ("stick", [0.0, 40.0]),
                button => (button, [0.0; 2]),
            };
            self.feel(2, || tab.stroke(tab.middle(&format!(".{selector}")), way));
        }
    }
}

#[test]
fn a_phone_joins_cooks_and_serves_sleeps_returns_and_reloads() {
    const NAME: &str = "<img src=x>&";
    let long = CORRIDOR.replace("match_seconds: 50", "match_seconds: 600");
    let mut game = lobby(&[("maps/long.ron", &long)], |game| {
        game.lobby.map = "long".into();
        SeatId::all().for_each(|seat| game.seating[seat] = Seat::Bot(BotLevel::Idle));
    });
    let browser = Browser::start();
    let tab = browser.phone(&game.url(), "en-GB");
    game.wait_for(&tab, "Join the feast!");
    assert_eq!(tab.eval("isSecureContext"), false);
    assert_fits(&tab);
    game.tap_on(&tab, "Goose");
    game.join(&tab, NAME);
    let person = game.seating().person(SeatId(0)).unwrap();
    assert_eq!((&*person.name, person.character), (NAME, Character::Goose));
    game.wait_for(&tab, "Ready!");
    assert_eq!(tab.eval("document.querySelector('.masthead .name').innerText"), NAME);
    assert_eq!(tab.eval("document.querySelectorAll('img:not(.picture)').length"), 0);
    assert_fits(&tab);

    game.tap_on(&tab, "Ready!");
    game.wait_for_the_start();
    game.wait_for(&tab, "Empty-handed");
    assert_fits(&tab);
    game.thumb(&tab, &["left"]);
    game.wait_for(&tab, "Pick up");
    game.thumb(&tab, &["grab"]);
    assert_eq!(game.held(0), Some("milk"));
    game.wait_for(&tab, "Throw");
    game.thumb(&tab, &["right", "cook"]);

    // One thumb stays on the stick while the other lights the stove.
    let (stick, cook) = (tab.middle(".stick"), tab.middle(".cook"));
    let pushed = [stick[0] + 70.0, stick[1] + 5.0];
    tab.fingers("Start", &[(0, stick)]);
    game.feel(1, || tab.fingers("Move", &[(0, pushed)]));
    game.seconds(1.2);
    game.feel(1, || tab.fingers("Start", &[(0, pushed), (1, cook)]));
    game.feel(1, || tab.fingers("End", &[(1, cook)]));
    assert!(game.frame().stoves[0].pot.is_some());
    game.feel(1, || tab.fingers("End", &[(0, pushed)]));
    game.thumb(&tab, &["up", "grab", "right"]);
    game.wait_for(&tab, "Add to pot");
    game.thumb(&tab, &["grab"]);
    game.seconds(10.0);
    game.thumb(&tab, &["grab", "grab", "cook"]);
    game.seconds(10.0);
    game.thumb(&tab, &["grab", "down"]);
    game.wait_for(&tab, "Serve");
    game.thumb(&tab, &["grab"]);
    assert_eq!(game.frame().scores[0].points, 60);
    assert_is_small_and_all_ours(&tab);

    // A pinch neither zooms nor scrolls.
    let middle = tab.middle(".masthead .who");
    let spread =
        |by: f64| [(0, [middle[0] - by, middle[1]]), (1, [middle[0] + by, middle[1] + by])];
    tab.fingers("Start", &spread(5.0));
    (1..6).for_each(|step| tab.fingers("Move", &spread(20.0 * f64::from(step))));
    tab.fingers("End", &[]);
    assert_eq!(tab.eval(FAULTS), json!([]));

    // It falls asleep with a thumb on the stick, and sends no close.
    tab.fingers("Start", &[(0, stick)]);
    game.feel(1, || tab.fingers("Move", &[(0, [stick[0] - 40.0, stick[1]])]));
    tab.call("Debugger.pause", json!({}));
    game.mind_silence(true);
    game.stand_still_until("it has dropped out", |game| game.phase() == Pause::Paused);
    let last = *game.get::<Heard>().edges.last().unwrap();
    assert_eq!((last.button, last.is_press), (Button::Left, false));
    assert!(game.shows("phone is asleep"));
    tab.call("Debugger.resume", json!({}));
    game.until("it has its seat back", |game| game.seating().vacancy().is_none());
    game.mind_silence(false);
    tab.fingers("End", &[]);
    game.wait_for(&tab, "Resume");
    assert_fits(&tab);
    // A menu takes no tap from a thumb that has only just left the stick.
    thread::sleep(Duration::from_secs(1));
    game.tap_on(&tab, "Resume");

    tab.eval("window.is_old = true");
    tab.call("Page.reload", json!({}));
    game.until("it has reloaded", |_| {
        tab.eval("window.is_old ?? false") == false && tab.says(NAME)
    });
    assert_eq!((game.screen(), game.phase()), (Screen::Kitchen, Pause::Running));
    assert_eq!(game.seating().person(SeatId(0)).unwrap().device, person.device);
    game.thumb(&tab, &["up"]);
    assert_eq!(game.get::<Heard>().edges.last().unwrap().device, person.device.unwrap());
    assert_eq!(*browser.errors.borrow(), Vec::<String>::new());
}

#[test]
fn two_phones_play_a_duel_to_its_end_and_a_third_hears_of_it_in_its_own_language() {
    let mut game = duel::lobby(&[(Setting::BaseHealth, 20)]);
    let browser = Browser::start();
    let tabs = ["Ann", "Ben"].map(|name| {
        let tab = browser.phone(&game.url(), "en");
        game.join(&tab, name);
        tab
    });
    duel::begin(&mut game, &tabs);
    assert_fits(&tabs[0]);

    let latecomer = browser.phone(&game.url(), "fr-CA,en");
    game.tap_on(&latecomer, "J’en suis");
    game.wait_for(&latecomer, "Vous aurez une place");
    assert_eq!(latecomer.eval("document.documentElement.lang"), "fr");
    assert_fits(&latecomer);

    let mut seen = Vec::new();
    while let Some(player) = game.get::<DuelView>().duel().actor() {
        let tab = &tabs[player.index()];
        duel::make_a_move(&mut game, tab);
        let kind = tab.eval("document.querySelector('.focus')?.lastChild.className + document.querySelector('.hint')?.className");
        if !seen.contains(&kind) {
            assert_fits(tab);
            seen.push(kind);
        }
        assert!(game.get::<DuelView>().curtain().is_none());
    }
    let Some(Verdict::Won(winner)) = game.get::<DuelView>().duel().verdict() else {
        panic!("no base fell")
    };
    game.wait_for(&tabs[winner.index()], "You win!");
    game.wait_for(&tabs[winner.rival().index()], "Rematch");
    assert_fits(&tabs[0]);
    assert_is_small_and_all_ours(&tabs[0]);
    assert_eq!(*browser.errors.borrow(), Vec::<String>::new());
}
