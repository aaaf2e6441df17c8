//! The map editor: its tools down the side, and the board.

mod board;
mod brushes;
mod scenery;

use bevy::math::DVec2;
use bevy_egui::egui::{Grid, Slider, Ui};

use super::{
    Dialog, WorkshopUi,
    context::{Cached, scrolling},
    dialogs::Naming,
    looks,
    widgets::{chips, menu, note},
};
use crate::{
    content::{
        Cell, Keyword, Length, MAP_SIDE, NumberRange, Tile, document::Address, keywords, paths,
        schema,
    },
    replay::Game,
    seats::TeamId,
    session::modes::workshop::{Brush, Edit, MapDraft, Request, Subject, WalkTimes, WholeFile},
    view::{Art, palette},
};

keywords! {
    enum Overlay: "overlay" {
        Reach = "reach",
        Starts = "starts",
        Pointer = "pointer",
    }
}

#[derive(Default)]
pub(super) struct Page {
    /// The id of the open map. `None` uses the default map.
    map: Option<String>,
    tools: Tools,
    /// The map and its survey, cached by the drafts' revision, the map's id and a chef's speed.
    draft: Cached<(u64, String, Length), Option<(MapDraft, WalkTimes)>>,
}

struct Tools {
    brush: Brush,
    /// The scenery that is being put out, in place of the brush.
    prop: Option<String>,
    fills: bool,
    is_mirrored: bool,
    overlay: Overlay,
    zoom: f32,
    /// The cell that the present stroke has reached.
    stroke: Option<Cell>,
    /// The map's file and its picture, as they were when a drag of its size began.
    resized_from: Option<(WholeFile, MapDraft)>,
}

impl Default for Tools {
    fn default() -> Self {
        Self {
            brush: Brush::Tile(Tile::Wall),
            prop: None,
            fills: false,
            is_mirrored: true,
            overlay: Overlay::Reach,
            zoom: 1.0,
            stroke: None,
            resized_from: None,
        }
    }
}

impl Page {
    pub fn select(&mut self, id: &str) {
        self.map = Some(id.to_owned());
        self.tools = Tools {
            is_mirrored: self.tools.is_mirrored,
            overlay: self.tools.overlay,
            ..Tools::default()
        };
    }

    pub fn draw(&mut self, workshop_ui: &WorkshopUi) -> Option<Game> {
        let (text, drafts, tuning) =
            (workshop_ui.text, workshop_ui.drafts, &workshop_ui.content.tuning);
        let id = self
            .map
            .clone()
            .filter(|id| drafts.merged().get(&paths::map(id)).is_some())
            .unwrap_or(tuning.default_map.clone());
        let file = Address::of(&paths::map(&id));
        let ui = &mut workshop_ui.pane("maps", workshop_ui.side());
        ui.horizontal_wrapped(|ui| {
            let maps =
                drafts.merged().iter().filter_map(|(path, _)| paths::id_in(paths::MAPS, path));
            let label =
                |id: &str| workshop_ui.marked(text.title("map", id), &Address::of(&paths::map(id)));
            menu(ui, &label(&id), maps.map(|id| (id, label(id)))).inspect(|id| self.select(id));
            for (label, original) in [("maps-new", None), ("workshop-copy", Some(id.clone()))] {
                if workshop_ui.button(ui, label) {
                    workshop_ui.open(Dialog::naming(Naming::Map(original)));
                }
            }
            if id != tuning.default_map && workshop_ui.button(ui, "workshop-delete") {
                workshop_ui.edit(
                    Edit::file(&file.file, None).and(Subject::Map(id.clone()).forgetting(drafts)),
                );
            }
            workshop_ui.reset_all_button(ui, &file);
            if workshop_ui.main_button(
                ui,
                workshop_ui.workshop.validation.is_in_play(&file.file),
                "maps-play",
            ) {
                workshop_ui.ask(Request::PlayMap(id.clone()));
            }
        });
        ui.separator();

        let (tools, speed) = (&mut self.tools, tuning.chefs.speed);
        let surveyed =
            || MapDraft::of(drafts, &id).map(|draft| (draft.clone(), WalkTimes::of(&draft, speed)));
        let Some((draft, survey)) =
            self.draft.get((drafts.revision(), id.clone(), speed), surveyed)
        else {
            workshop_ui.faults_within(ui, &file);
            return None;
        };
        scrolling(ui, "tools", |ui| {
            looks::draw(ui, workshop_ui, &Subject::Map(id.clone()));
            if brushes::draw(ui, workshop_ui, draft, &mut tools.brush) {
                tools.prop = None;
            }
            scenery::draw_choice(ui, workshop_ui, &mut tools.prop);
            draw_tools(ui, workshop_ui, draft, tools);
            ui.separator();
            chips(
                ui,
                &mut tools.overlay,
                Overlay::ALL
                    .iter()
                    .map(|&overlay| (overlay, text.title("overlay", overlay.name()))),
            );
            draw_walks(ui, workshop_ui, survey);
            ui.separator();
            draw_stars(ui, workshop_ui, &id);
            ui.separator();
            workshop_ui.form(ui, &schema::MAP, &file, &["legend", "grid", "scenery", "stars"]);
        });
        board::draw(
            &mut workshop_ui.pane("board", workshop_ui.stage()),
            workshop_ui,
            &id,
            draft,
            survey,
            tools,
        );
        None
    }
}

fn draw_stars(ui: &mut Ui, workshop_ui: &WorkshopUi, id: &str) {
    let (workshop, text) = (workshop_ui.workshop, workshop_ui.text);
    let is_free = !workshop.is_setting_stars() && workshop.validation.is_in_play(&paths::map(id));
    let label = if workshop.is_setting_stars() { "maps-setting-stars" } else { "maps-set-stars" };
    if workshop_ui.button_if(ui, is_free, label) {
        workshop_ui.ask(Request::SetStars(id.to_owned()));
    }
    let stars = workshop_ui.content.maps.get(id).and_then(|map| map.stars.as_ref());
    for (chefs, [one, two, three]) in
        stars.iter().flat_map(|stars| [2, 4, 8].map(|chefs| (chefs, stars.thresholds(chefs))))
    {
        let values = [
            ("chefs", chefs.into()),
            ("one", one.into()),
            ("two", two.into()),
            ("three", three.into()),
        ];
        note(ui, &text.format("maps-stars", values));
    }
}

fn draw_tools(ui: &mut Ui, workshop_ui: &WorkshopUi, draft: &MapDraft, tools: &mut Tools) {
    let text = workshop_ui.text;
    chips(ui, &mut tools.fills, [(false, text.get("maps-paint")), (true, text.get("maps-fill"))]);
    ui.checkbox(&mut tools.is_mirrored, text.get("maps-mirrored"));
    if workshop_ui.button(ui, "maps-mirror") {
        let mut mirrored = draft.clone();
        mirrored.mirror();
        workshop_ui.edit(mirrored.into_edit());
    }
    ui.horizontal(|ui| {
        ui.label(text.get("maps-size"));
        draw_size(ui, workshop_ui, draft, tools);
        ui.label(text.get("maps-zoom"));
        ui.add(Slider::new(&mut tools.zoom, 1.0..=8.0).show_value(false).logarithmic(true));
    });
}

fn draw_size(ui: &mut Ui, workshop_ui: &WorkshopUi, draft: &MapDraft, tools: &mut Tools) {
    let number_range = NumberRange::whole(*MAP_SIDE.start() as u32..=*MAP_SIDE.end() as u32);
    let (mut size, mut is_dragged) = (draft.size().as_dvec2().to_array(), false);
    for side in &mut size {
        let field = workshop_ui.number_field(ui, side, &number_range, |field| {
            field.speed(0.08).max_decimals(0).update_while_editing(false)
        });
        is_dragged |= field.dragged();
    }
    let size = DVec2::from(size).round().as_ivec2();
    if size != draft.size() {
        // Each step of a drag starts from the map as it was, so that cut-off cells can come back.
        let (file, original) = tools
            .resized_from
            .get_or_insert_with(|| (draft.file(workshop_ui.drafts), draft.clone()));
        let mut resized = original.clone();
        resized.resize(size, tools.is_mirrored);
        workshop_ui.edit(Edit { files: vec![file.clone()], ..resized.into_edit() });
    }
    if !is_dragged {
        tools.resized_from = None;
    }
}

/// Draws each team's walking times to the stations. A fair map has much the same row for each.
fn draw_walks(ui: &mut Ui, workshop_ui: &WorkshopUi, survey: &WalkTimes) {
    const STATIONS: [Tile; 3] = [Tile::FoodPoint, Tile::Stove, Tile::ServingPoint];
    note(ui, &workshop_ui.text.get("maps-walks"));
    Grid::new("walks").min_col_width(84.0).show(ui, |ui| {
        ui.label("");
        STATIONS.iter().for_each(|&tile| workshop_ui.picture(ui, Art::new(tile.art(), 34)));
        for team in TeamId::all() {
            ui.end_row();
            workshop_ui.picture(ui, Art::new(palette::team(team).emblem, 28));
            for tile in STATIONS {
                ui.label(
                    survey
                        .nearest(team.index(), tile)
                        .map_or("—".into(), |seconds| format!("{seconds:.1}")),
                );
            }
        }
    });
}
