//! Each game's feed, written for one guest's seats as the match goes on.

use bevy::{ecs::system::SystemParam, prelude::*};

use crate::{
    content::Ticks,
    feed::{
        arena::{ClassicRecording, SpectacleWriter},
        duel::{DuelReader, DuelSource, DuelWriter},
        kitchen::{KitchenWriter, RulesSource},
    },
    replay::Game,
    seats::SeatId,
    session::{
        LiveContent,
        games::{
            classic::{ClassicPhase, ClassicView},
            duel::{DuelNotes, DuelView, Reaction},
            kitchen::KitchenView,
            spectacle::SpectacleView,
        },
        modes::online::{
            Scene,
            protocol::{ClassicScene, Feed, KitchenNotes, OwnDuel, Report},
        },
        play::Seating,
    },
    sim::{
        duel::{Duel, Event, Player},
        kitchen::KitchenEvent,
    },
};

/// A game in real time is told of after this many ticks.
const TICKS_AN_UPDATE: u64 = 2;

#[derive(SystemParam)]
pub(super) struct FeedSource<'w, 's> {
    pub seating: Res<'w, Seating>,
    live: Res<'w, LiveContent>,
    kitchen: Option<Res<'w, KitchenView>>,
    duel: Option<Res<'w, DuelView>>,
    spectacle: Option<Res<'w, SpectacleView>>,
    classic: Option<Res<'w, ClassicView>>,
    events: MessageReader<'w, 's, KitchenEvent>,
    reactions: MessageReader<'w, 's, Reaction>,
}

/// What has happened in this frame.
pub(super) struct Happenings(Vec<KitchenEvent>, Vec<Reaction>);

impl FeedSource<'_, '_> {
    pub fn happenings(&mut self) -> Happenings {
        Happenings(self.events.read().copied().collect(), self.reactions.read().copied().collect())
    }
}

/// Where a match stands, and one guest's part in it.
pub(super) struct Moment<'a> {
    pub scene: &'a Scene,
    pub ticks: u64,
    pub walked: u32,
    pub seats: Vec<SeatId>,
}

/// How far one guest has been told of a match.
#[derive(Default)]
pub(super) struct Following {
    match_number: u32,
    /// The tick of the last update, and whether the results were up by then.
    told_at: Option<(u64, bool)>,
    kitchen: Option<KitchenFeed>,
    duel: Option<DuelFeed>,
    spectacle: Option<SpectacleWriter>,
    classic: Option<ClassicScene>,
}

impl Following {
    pub fn catch_up(
        &mut self,
        source: &FeedSource,
        happenings: &Happenings,
        moment: Moment,
    ) -> Vec<Report> {
        let (screen, match_number) = (moment.scene.rights.screen, moment.scene.match_number);
        let (game, is_over) = (screen.game_or_result(), screen.result_of().is_some());
        if self.match_number != match_number || game.is_none() {
            *self = Self { match_number, ..default() };
        }
        let is_first = self.told_at.is_none();
        let is_due = self.told_at.is_none_or(|(at, was_over)| {
            !was_over && (is_over || moment.ticks >= at + TICKS_AN_UPDATE)
        });
        let feed = |bytes: Vec<u8>| Feed { is_first, bytes, walked: moment.walked };
        let reports = match game {
            Some(Game::Kitchen) if let Some(view) = &source.kitchen => {
                let own = self.kitchen.get_or_insert_with(|| KitchenFeed::new(view));
                own.events.extend(happenings.0.iter().filter(|_| !is_first));
                if is_due { own.update(view, &moment.seats, feed) } else { Vec::new() }
            }
            Some(Game::Spectacle)
                if let Some(view) = source.spectacle.as_ref().filter(|_| is_due) =>
            {
                let begin = || {
                    SpectacleWriter::new(
                        &source.live.content.arena_files(),
                        &view.seats,
                        &Vec::new(),
                    )
                };
                let bytes = self
                    .spectacle
                    .get_or_insert_with(begin)
                    .next_update(moment.ticks as Ticks, view.spectacle());
                vec![Report::Spectacle {
                    feed: feed(bytes),
                    prelude: view.prelude,
                    format: view.format,
                }]
            }
            Some(Game::Duel) if let Some(view) = &source.duel => {
                let thrown = happenings.1.iter().map(|&Reaction { by, at, is_cheer, .. }| {
                    Report::Reaction { by, at, is_cheer }
                });
                let own = self.duel.get_or_insert_with(|| DuelFeed::new(view));
                own.update(view, &moment.seats).into_iter().chain(thrown).collect()
            }
            Some(Game::Classic) if let Some(view) = source.classic.as_ref().filter(|_| is_due) => {
                let scene = classic_scene(view, source);
                match self.classic.replace(scene.clone()) {
                    Some(old) if old == scene => Vec::new(),
                    Some(old) if old.feed == scene.feed => {
                        vec![Report::Classic(ClassicScene { feed: None, ..scene })]
                    }
                    _ => vec![Report::Classic(scene)],
                }
            }
            _ => Vec::new(),
        };
        if !reports.is_empty() {
            self.told_at = Some((moment.ticks, is_over));
        }
        reports
    }

    pub fn answer_duel(&mut self, number: u32) -> Option<Player> {
        let feed = self.duel.as_mut()?;
        feed.told.take()?.own.filter(|_| feed.number == number).map(|(player, ..)| player)
    }
}

struct KitchenFeed {
    writer: KitchenWriter,
    /// Those since the last update.
    events: Vec<KitchenEvent>,
    notes: KitchenNotes,
    has_stats: bool,
}

impl KitchenFeed {
    fn new(view: &KitchenView) -> Self {
        let writer = KitchenWriter::live(&RulesSource::of(view.rules()));
        Self { writer, events: Vec::new(), notes: default(), has_stats: false }
    }

    fn update(
        &mut self,
        view: &KitchenView,
        seats: &[SeatId],
        feed: impl Fn(Vec<u8>) -> Feed,
    ) -> Vec<Report> {
        // After the whistle everybody is shown, for the results.
        let (frame, is_over) = (view.frame(), view.frame().clock.is_over());
        let eyes = seats.iter().copied().filter(|&seat| !is_over && frame.chef(seat).is_some());
        let bytes =
            self.writer.next_update(frame, &std::mem::take(&mut self.events), eyes.collect());
        let mut reports = vec![Report::Kitchen { feed: feed(bytes), countdown: view.countdown }];
        let mut notes = KitchenNotes { goals: view.goals.clone(), ..default() };
        for chef in
            frame.chefs.iter().filter(|chef| seats.iter().any(|own| own.team() == chef.id.team()))
        {
            let seat = chef.id.index();
            (notes.pointed[seat], notes.working_on[seat]) =
                (view.pointed[seat], view.working_on[seat]);
        }
        if notes != self.notes {
            reports.push(Report::KitchenNotes(notes.clone()));
            self.notes = notes;
        }
        if is_over && !std::mem::replace(&mut self.has_stats, true) {
            reports.push(Report::KitchenStats(view.stats.clone().into()));
        }
        reports
    }
}

struct DuelFeed {
    writer: DuelWriter,
    header: Option<Vec<u8>>,
    /// How many lines of the log have been told.
    logged: usize,
    told: Option<DuelDigest>,
    number: u32,
    notes: Option<DuelNotes>,
}

/// It changes with anything that a guest should be told of the table.
#[derive(Clone, Copy, PartialEq)]
struct DuelDigest {
    shown: u64,
    hands: [bool; 2],
    /// The guest's side that is choosing, its duel's checksum, and whether it may move.
    own: Option<(Player, u64, bool)>,
}

impl DuelFeed {
    fn new(view: &DuelView) -> Self {
        let duel = view.shown();
        let mut writer =
            DuelWriter::live(view.seats(), &DuelSource::of(duel.set(), duel.settings()), duel);
        Self {
            header: Some(writer.take()),
            writer,
            logged: view.log().len(),
            told: None,
            number: 0,
            notes: None,
        }
    }

    fn update(&mut self, view: &DuelView, seats: &[SeatId]) -> Vec<Report> {
        let hands =
            Player::BOTH.map(|player| seats.iter().any(|&seat| view.side_of(seat) == Some(player)));
        let own = Player::BOTH.into_iter().filter(|player| hands[player.index()]);
        let own = own.filter_map(|player| {
            Some((player, view.own_duel(player)?, view.is_phones_move(player)))
        });
        let (own, shown) =
            (own.min_by_key(|&(.., may_move)| !may_move), view.shown().without_plans());
        let digest = DuelDigest {
            shown: shown.checksum(),
            hands,
            own: own.map(|(player, duel, may_move)| (player, duel.checksum(), may_move)),
        };
        let (lines, mut reports) = (&view.log()[self.logged..], Vec::new());
        if self.told.replace(digest) != Some(digest) || !lines.is_empty() {
            let lines = &lines[..lines.len().min(DuelReader::MOST_UPDATES - 1)];
            (self.logged, self.number) = (self.logged + lines.len(), self.number.wrapping_add(1));
            self.writer.show_hands(hands);
            let shown = self.write(lines.iter().map(|line| &line.event), &shown);
            let own = own.map(|(player, duel, may_move)| {
                let plan = duel.side(player).plan.iter().take(DuelReader::MOST_UPDATES - 1);
                OwnDuel {
                    number: self.number,
                    player,
                    may_move,
                    is_planning: duel.is_planning(),
                    bytes: self.write(plan, duel),
                }
            });
            reports.push(Report::Duel { header: self.header.take(), shown, own });
        }
        let notes = view.notes();
        if self.notes.replace(notes.clone()).as_ref() != Some(&notes) {
            reports.push(Report::DuelNotes(notes));
        }
        reports
    }

    /// An update for each of the `events`, and one for the table.
    fn write<'a>(&mut self, events: impl Iterator<Item = &'a Event>, duel: &Duel) -> Vec<u8> {
        let table = duel.at(Player::BOTH.map(|player| duel.side(player).clone()), duel.status());
        events.map(Some).chain([None]).for_each(|event| self.writer.push(event, &table));
        self.writer.take()
    }
}

fn classic_scene(view: &ClassicView, source: &FeedSource) -> ClassicScene {
    ClassicScene {
        feed: Some(ClassicRecording::write(
            &source.live.content.arena_files(),
            view.has_bot(),
            &view.games,
        )),
        player: view.player as u8,
        phase: match view.scene {
            ClassicPhase::Choosing => 0,
            ClassicPhase::Waiting(_) => 1,
            ClassicPhase::Revealing(_) => 2,
            ClassicPhase::Outcome(_) => 3,
        },
        marker: view.marker.as_vec2().into(),
    }
}
