//! The duel in play.

mod board;
mod controls;
mod effects;
mod fighter;
mod glossary;
mod hand;
mod hints;
mod inspect;
mod layout;
mod log;
mod overlays;
mod panels;
mod stands;
mod threats;
mod zones;

use bevy::prelude::{App, IntoScheduleConfigs, Local, Res, ResMut, State, resource_exists};
use bevy_egui::EguiPrimaryContextPass;

use crate::{
    content::{Keyword, cursus::Rival, duel::Wording},
    input::{Button, Device, Hand},
    seats::{SeatId, TeamId},
    session::{
        Intent, MatchContext,
        games::duel::{DuelView, TableIntent},
        play::{DUELLISTS, Pause, Purpose, Seating},
    },
    sim::duel::{Duel, Player},
    ui::{
        UiLayer,
        kit::{Canvas, CanvasParam, Focus, Prompt, TextStyle},
        pause::GamePauseEntry,
    },
    view::palette::MARBLE,
};
use hints::PreviewCache;
use layout::Layout;
use threats::ThreatCache;

const KEYBOARD: [Device; 2] = [Device::Keyboard(Hand::Left), Device::Keyboard(Hand::Right)];

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        EguiPrimaryContextPass,
        draw.in_set(UiLayer::Screen).run_if(resource_exists::<DuelView>),
    );
}

/// What every part of the screen draws from.
#[derive(Clone, Copy)]
struct TableContext<'a> {
    canvas: &'a Canvas<'a>,
    table: &'a DuelView,
    /// The duel as far as it has been shown.
    duel: &'a Duel,
    wording: Wording<'a>,
    layout: Layout,
    /// What the cursor is on, unless something is open over the table.
    cursor: Option<TableIntent>,
    /// Whose buttons the prompts show.
    device: Option<Device>,
    seating: &'a Seating,
    purpose: Purpose,
}

impl TableContext<'_> {
    fn name(&self, player: Player) -> String {
        let text = self.canvas.text;
        if let Some(rival) = self.rival(player) {
            return text.title("rival", &rival.id);
        }
        match (
            self.table.team_play.as_ref().map(|play| play.teams[player.index()]),
            self.table.bot(player),
        ) {
            (Some(Some(team)), _) => self.canvas.text.team_name(team),
            (Some(None), _) => text.get("festival-house"),
            (None, Some(bot)) => text.title("bot", bot.name()),
            (None, None) if self.is_you(player) => text.get("duel-you"),
            (None, None) => {
                let team = self.team(player);
                self.canvas
                    .text
                    .people_names(team, self.seating)
                    .unwrap_or(self.canvas.text.team_name(team))
            }
        }
    }

    /// The rival of a Cursus, if that is who has this side.
    fn rival(&self, player: Player) -> Option<&Rival> {
        let id = self.table.rival.as_ref().filter(|_| self.table.bot(player).is_some())?;
        self.canvas.content.cursus.rival(id)
    }

    /// Whether this is the only person, and has no name or team to be called by.
    fn is_you(&self, player: Player) -> bool {
        self.table.people() == 1
            && self.table.bot(player).is_none()
            && self.table.team_play.is_none()
            && self.seating.people().nth(1).is_none()
            && self.seating.people().all(|(_, person)| person.name.is_empty())
    }

    /// Whose colours a seat has. A bot of no team borrows those of a team that is not playing.
    fn team(&self, player: Player) -> TeamId {
        let spare =
            || TeamId::all().find(|&team| !self.seating.teams().any(|playing| playing == team));
        let own = self
            .table
            .team_play
            .as_ref()
            .and_then(|play| play.teams[player.index()].or_else(spare));
        own.unwrap_or(DUELLISTS[player.index()])
    }

    /// The devices whose owners' seats are wanted.
    fn devices_of(&self, is_wanted: impl Fn(SeatId) -> bool) -> Vec<Device> {
        let all = self.seating.people().filter_map(|(_, person)| person.device).chain(KEYBOARD);
        all.filter(|&device| self.seating.owner(device).is_some_and(|(seat, _)| is_wanted(seat)))
            .collect()
    }

    /// The duellists' devices, since a watcher's buttons are for the stands. `None` if nobody watches.
    fn duellists_devices(&self) -> Option<Vec<Device>> {
        let devices = self.devices_of(|seat| self.table.side_of(seat).is_some());
        self.table.audience.as_ref().map(|_| devices)
    }

    /// The devices that have the turn. With `None`, any may act.
    fn devices(&self) -> Option<Vec<Device>> {
        let duellists = self.duellists_devices();
        match self.table.holder {
            _ if self.table.sleeper(self.seating).is_some() => None,
            Some(Device::Keyboard(_)) => {
                let is_duellists =
                    |half: &Device| duellists.as_ref().is_none_or(|devices| devices.contains(half));
                Some(KEYBOARD.into_iter().filter(is_duellists).collect())
            }
            Some(pad) => Some(vec![pad]),
            None if self.table.team_play.is_some() && self.table.is_viewers_move() => {
                Some(self.devices_of(|seat| seat.team() == self.team(self.layout.viewer)))
            }
            None => duellists,
        }
    }

    /// The seats of the people who play a side, or else one of its bots'.
    fn seats(&self, player: Player) -> Vec<SeatId> {
        let people = self.seating.people_of(self.team(player)).map(|(seat, _)| seat);
        let people: Vec<_> = people.filter(|_| self.table.bot(player).is_none()).collect();
        let bot = self.seating.iter().find(|&(seat, _)| self.seating.person(seat).is_none());
        let bot = bot.filter(|_| {
            people.is_empty() && self.table.bot(player).is_some() && self.rival(player).is_none()
        });
        people.into_iter().chain(bot.map(|(seat, _)| seat.playing_for(self.team(player)))).collect()
    }

    /// Whether everybody may see the hand at the top of the screen.
    fn is_rivals_hand_open(&self) -> bool {
        self.table.team_play.is_some() && !self.table.is_private(self.layout.viewer.rival())
    }

    /// A button on a device that has the turn.
    fn prompt(&self, button: Button) -> Prompt {
        self.devices()
            .unwrap_or_default()
            .into_iter()
            .find(|device| !device.has_own_screen())
            .map_or(Prompt::for_device(self.device, button), |device| {
                Prompt::on(Some(device), button)
            })
    }
}

fn draw(
    mut canvas_param: CanvasParam,
    table: Res<DuelView>,
    context: MatchContext,
    phase: Option<Res<State<Pause>>>,
    mut focus: ResMut<Focus>,
    mut pause_entry: ResMut<GamePauseEntry>,
    (mut previews, mut threats): (Local<PreviewCache>, Local<ThreatCache>),
) {
    let (canvas, duel) = (canvas_param.canvas(), table.shown());
    let is_paused = phase.is_some_and(|phase| **phase == Pause::Paused);
    let is_covered = is_paused || table.inspected.is_some() || table.verdict().is_some();
    let cursor = focus.pointed_at().filter(|_| !is_covered);
    let scene = TableContext {
        canvas: &canvas,
        table: &table,
        duel,
        wording: Wording { text: canvas.text, set: duel.set() },
        layout: Layout::new(canvas.at(0.0, 0.0), duel, table.viewer),
        cursor: cursor.and_then(|intent| {
            if let Intent::Table(intent) = intent { Some(intent) } else { None }
        }),
        device: focus.device,
        seating: context.seating(),
        purpose: *context.purpose,
    };

    if let Some(playback) = &context.playback {
        return draw_replay(&scene, playback.is_at_end());
    }
    if let Some(player) = table.curtain() {
        overlays::curtain(&scene, &mut focus, player);
    } else {
        board::draw(&scene);
        panels::draw(&scene);
        log::draw(&scene);
        let threats = threats.get(&scene);
        hints::draw(&scene, &mut previews);
        // Beneath something else the controls are drawn as ever, but go nowhere.
        let mut unused = Focus::default();
        if table.verdict().is_none() {
            hand::draw(&scene);
            controls::draw(&scene, if is_covered { &mut unused } else { &mut focus });
        }
        threats::draw(&scene, threats);
        glossary::draw(&scene, threats);
        effects::draw(&scene);
    }
    stands::draw(&scene);
    if is_paused {
        pause_entry.0 = overlays::concede_entry(&scene);
    } else if let Some((spot, page)) = table.inspected {
        inspect::sheet(&scene, spot).draw(
            &canvas,
            &mut focus,
            page,
            [TableIntent::TurnSheet.into(), TableIntent::Cancel.into()],
            scene.duellists_devices(),
        );
    } else if let Some(verdict) = table.verdict() {
        overlays::verdict(&scene, &mut focus, verdict);
    }
    if table.verdict().is_none() {
        controls::draw_clock(&scene);
    }
}

fn draw_replay(scene: &TableContext, is_at_end: bool) {
    board::draw(scene);
    panels::draw(scene);
    log::draw(scene);
    hand::draw(scene);
    let turn = scene.canvas.text.format("turn-number", [("turn", scene.duel.turn().max(1).into())]);
    let place = scene.layout.area(1066.0, 502.0, 198.0, 66.0).center();
    scene.canvas.write(&turn, TextStyle::new(28.0, MARBLE).outlined().within(196.0), place);
    effects::draw(scene);
    if let Some(verdict) = scene.table.verdict().filter(|_| is_at_end) {
        overlays::proclaim(scene, verdict);
    }
}
