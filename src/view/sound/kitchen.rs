//! The kitchen's sounds. People are louder than bots, and nothing is heard that no pane can see.

use bevy::prelude::*;

use super::SoundPlayer;
use crate::{
    content::{Cell, Item, Sound, TICKS_PER_SECOND, Ticks, Tile},
    replay::Game,
    seats::{SeatId, TeamId},
    session::{SessionSystems, games::kitchen::KitchenView, in_workshop, showing},
    sim::kitchen::{Frame, KitchenEvent, Peril},
    view::kitchen::Pane,
};

const BOTS_VOLUME: f32 = 0.35;

pub(super) fn plugin(app: &mut App) {
    let is_heard = showing(Game::Kitchen).and_then(not(in_workshop));
    app.add_systems(
        Update,
        (sound_events, sound_warnings).in_set(SessionSystems::Show).run_if(is_heard),
    );
}

/// An event's sound, the chef it happens to, and how hard their pad rumbles.
fn noise_of(event: KitchenEvent) -> (Sound, Option<SeatId>, f32) {
    use KitchenEvent::*;
    match event {
        Took { chef, .. } | Emptied { chef, .. } => (Sound::Take, Some(chef), 0.0),
        Put { chef, .. } => (Sound::Put, Some(chef), 0.0),
        Threw { chef, .. } => (Sound::Throw, Some(chef), 0.0),
        Landed { chef, .. } => (Sound::Land, Some(chef), 0.0),
        Caught { chef, .. } => (Sound::Catch, Some(chef), 0.3),
        Lit { chef, .. } => (Sound::Light, Some(chef), 0.2),
        Burnt { lit_by, .. } => (Sound::Burnt, Some(lit_by), 0.6),
        Served { chef, .. } => (Sound::Coins, Some(chef), 0.45),
        Swapped { pushed, .. } => (Sound::Bump, Some(pushed), 0.3),
        Used { chef, item } if item.is_trap() => (Sound::Put, Some(chef), 0.2),
        Used { chef, .. } => (Sound::Power, Some(chef), 0.25),
        Jumped { chef, .. } => (Sound::Portal, Some(chef), 0.4),
        Sprung { victim, is_absorbed: true, .. } => (Sound::Clang, Some(victim), 0.5),
        Sprung { victim, item: Item::Trap, .. } => (Sound::Fall, Some(victim), 0.8),
        Sprung { victim, .. } => (Sound::Blast, Some(victim), 1.0),
        Bounced { .. } => (Sound::Bounce, None, 0.0),
        Binned { .. } | Spoiled { .. } => (Sound::Bin, None, 0.0),
        Restocked { .. } => (Sound::Restock, None, 0.0),
        Cooked { .. } => (Sound::Cooked, None, 0.0),
        Ordered { .. } => (Sound::Order, None, 0.0),
        Expired { .. } => (Sound::Expired, None, 0.0),
        Appeared { .. } => (Sound::Sparkle, None, 0.0),
        Chopped { chef, .. } => (Sound::Chop, Some(chef), 0.08),
        Prepared { chef, .. } => (Sound::Cooked, Some(chef), 0.2),
        Pulled { chef, .. } => (Sound::Lever, Some(chef), 0.25),
        Dashed { chef } => (Sound::Dash, Some(chef), 0.15),
        Bumped { chef, .. } => (Sound::Bump, Some(chef), 0.5),
        Struck { chef, .. } => (Sound::Clang, Some(chef), 0.9),
        Swept { chef, .. } => (Sound::Splash, Some(chef), 0.6),
        Shooed { chef, .. } => (Sound::Flap, Some(chef), 0.2),
        Sank { .. } => (Sound::Splash, None, 0.0),
        Pressed { .. } => (Sound::Plate, None, 0.0),
        Swung { .. } | Shifted => (Sound::Thud, None, 0.0),
        Crashed { .. } => (Sound::Crash, None, 0.0),
        Stole { .. } => (Sound::Flap, None, 0.0),
        Warned { peril, .. } => {
            let sound = match peril {
                Peril::Gangplank => Sound::Creak,
                Peril::Chariot => Sound::Trumpet,
                Peril::Rock => Sound::Whistle,
                Peril::Goose => Sound::Honk,
                Peril::Phase => Sound::Rumble,
            };
            (sound, None, 0.0)
        }
        Fined { .. } => (Sound::Gasp, None, 0.0),
    }
}

impl SoundPlayer<'_> {
    fn has_people(&self, team: TeamId) -> bool {
        self.context.seating().people_here().any(|(chef, _)| chef.team() == team)
    }
}

fn sound_events(
    game: Res<KitchenView>,
    panes: Query<&Pane>,
    mut events: MessageReader<KitchenEvent>,
    mut sounds: SoundPlayer,
) {
    for &event in events.read() {
        let (sound, chef, rumble) = noise_of(event);
        let cell = match event {
            KitchenEvent::Bounced { at } => Some(Cell::containing(at)),
            // These reach far beyond the cell where they begin.
            KitchenEvent::Warned {
                peril: Peril::Phase | Peril::Chariot | Peril::Gangplank,
                ..
            } => None,
            _ => event.cell().or(chef.and_then(|chef| Some(game.frame().chef(chef)?.body.cell()))),
        };
        let owner = chef.or(cell.and_then(|cell| Some(game.frame().stove(cell)?.pot?.by)));
        let is_ours = owner.is_none_or(|owner| sounds.has_people(owner.team()));
        if cell.is_none_or(|cell| panes.iter().any(|pane| pane.sight.covers(cell))) {
            sounds.play_at(sound, if is_ours { 1.0 } else { BOTS_VOLUME });
        }
        if sound == Sound::Coins {
            sounds.play_at(Sound::Cheer, if is_ours { 1.0 } else { BOTS_VOLUME });
        }
        chef.filter(|_| rumble > 0.0).inspect(|&chef| sounds.rumble_seat(chef, rumble));
    }
}

/// Plays countdowns and warnings. `last` is the tick and the countdown that were last heard.
fn sound_warnings(
    game: Res<KitchenView>,
    mut last: Local<(Ticks, Option<Ticks>)>,
    mut sounds: SoundPlayer,
) {
    let (frame, now) = (game.frame(), game.frame().clock.now);
    let count = game.countdown().map(|ticks| ticks.div_ceil(TICKS_PER_SECOND));
    let (then, counted) = std::mem::replace(&mut *last, (now, count));
    if count != counted {
        sounds.play(if count.is_some() { Sound::Count } else { Sound::Start });
    }
    // Any other step is a new match, or a seek in a replay.
    if !(then + 1..then + TICKS_PER_SECOND).contains(&now) {
        return;
    }
    for pot in frame.stoves.iter().filter_map(|stove| stove.pot) {
        if pot.is_about_to_burn(now)
            && !pot.is_about_to_burn(then)
            && sounds.has_people(pot.by.team())
        {
            sounds.play(Sound::Hurry);
            sounds
                .context
                .seating()
                .seats_of(pot.by.team())
                .for_each(|chef| sounds.rumble_seat(chef, 0.35));
        }
    }
    let is_wet = |frame: &Frame, chef: SeatId| {
        frame
            .chef(chef)
            .is_some_and(|chef| frame.layout(game.rules()).tile(chef.body.cell()) == Tile::Wet)
    };
    if sounds
        .context
        .seating()
        .people_here()
        .any(|(chef, _)| is_wet(frame, chef) && !is_wet(game.previous(), chef))
    {
        sounds.play(Sound::Skid);
    }
    if frame.orders.iter().any(|order| order.is_urgent(now) && !order.is_urgent(then)) {
        sounds.play(Sound::Late);
    }
    let seconds_left =
        |tick: Ticks| frame.clock.length.saturating_sub(tick).div_ceil(TICKS_PER_SECOND);
    if frame.clock.left() <= KitchenView::LAST_COUNT && seconds_left(now) != seconds_left(then) {
        sounds.play(if frame.clock.is_over() { Sound::End } else { Sound::Count });
    }
}
