//! The duel in play.

mod board;
mod chronicle;
mod controls;
mod effects;
mod fighter;
mod hand;
mod hints;
mod inspect;
mod layout;
mod overlays;
mod panels;

use bevy::prelude::{App, IntoScheduleConfigs, Local, Res, ResMut, State, resource_exists};
use bevy_egui::EguiPrimaryContextPass;

use crate::{
    content::{Keyword, cards::Wording},
    input::Device,
    session::{
        Intent,
        duel::{DuelPhase, Table, TableIntent},
    },
    sim::{
        cards::{Duel, Player},
        kitchen::TeamId,
    },
    ui::{
        Layer,
        kit::{Canvas, Easel, Focus},
    },
};
use hints::PreviewCache;
use layout::Layout;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        EguiPrimaryContextPass,
        draw.in_set(Layer::Screen).run_if(resource_exists::<Table>),
    );
}

/// What every part of the screen draws from.
struct Scene<'a> {
    canvas: &'a Canvas<'a>,
    table: &'a Table,
    /// As far as it has been shown.
    duel: &'a Duel,
    wording: Wording<'a>,
    layout: Layout,
    /// What the cursor is on, unless something is open over the table.
    cursor: Option<TableIntent>,
    /// Whose buttons the prompts show.
    device: Option<Device>,
}

impl Scene<'_> {
    fn name(&self, player: Player) -> String {
        match self.table.bot(player) {
            Some(bot) => self.canvas.text.title("bot", bot.level().name()),
            None if self.table.people() == 1 => self.canvas.text.get("duel-you"),
            None => self.canvas.text.format("player", [("number", (player.index() + 1).into())]),
        }
    }

    fn team(&self, player: Player) -> TeamId {
        TeamId(player.index() as u8)
    }
}

fn draw(
    mut easel: Easel,
    table: Res<Table>,
    phase: Res<State<DuelPhase>>,
    mut focus: ResMut<Focus>,
    mut previews: Local<PreviewCache>,
) {
    let (canvas, duel) = (easel.canvas(), table.shown());
    let is_paused = **phase == DuelPhase::Paused;
    let is_covered = is_paused || table.inspected.is_some() || table.verdict().is_some();
    let cursor = focus.pointed_at().filter(|_| !is_covered);
    let scene = Scene {
        canvas: &canvas,
        table: &table,
        duel,
        wording: Wording { text: canvas.text, set: duel.set() },
        layout: Layout::new(canvas.at(0.0, 0.0), duel, table.viewer),
        cursor: cursor.and_then(|intent| {
            if let Intent::Table(intent) = intent { Some(intent) } else { None }
        }),
        device: focus.device,
    };

    if let Some(player) = table.curtain() {
        overlays::curtain(&scene, &mut focus, player);
    } else {
        board::draw(&scene);
        panels::draw(&scene);
        chronicle::draw(&scene);
        hints::draw(&scene, &mut previews);
        hand::draw(&scene);
        // Beneath something else the controls are drawn as ever, but go nowhere.
        let mut unused = Focus::default();
        controls::draw(&scene, if is_covered { &mut unused } else { &mut focus });
        effects::draw(&scene);
    }
    if is_paused {
        overlays::pause(&scene, &mut focus);
    } else if let Some((spot, page)) = table.inspected {
        inspect::sheet(&scene, spot).draw(
            &canvas,
            &mut focus,
            page,
            [TableIntent::TurnSheet.into(), TableIntent::Cancel.into()],
        );
    } else if let Some(verdict) = table.verdict() {
        overlays::verdict(&scene, &mut focus, verdict);
    }
}
