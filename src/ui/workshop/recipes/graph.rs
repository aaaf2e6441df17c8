//! Every food in a column by how many pots it takes, with a line from each part to its whole.

use std::collections::{BTreeSet, HashMap};

use bevy_egui::egui::{
    Color32, Rect, ScrollArea, Sense, Stroke, StrokeKind, Ui, Vec2, epaint::CubicBezierShape, vec2,
};

use crate::{
    content::{
        document::{Address, Part},
        paths,
    },
    session::modes::workshop::{Drafts, Entry, EntryKind},
    ui::{
        kit::TextStyle,
        workshop::{WorkshopUi, entry::Selection},
    },
    view::{Art, palette},
};

const NODE: Vec2 = vec2(216.0, 38.0);
const LEAST_STEP: Vec2 = vec2(NODE.x + 60.0, NODE.y + 4.0);
/// The most columns, which is more than any valid chain needs. The limit also ends a cycle.
const COLUMNS: usize = 18;

pub(super) struct Graph {
    nodes: Vec<Node>,
    /// How many nodes each column has.
    heights: Vec<usize>,
}

struct Node {
    /// The node's food. `None` is the hot pot.
    food: Option<Selection>,
    parts: Vec<usize>,
    column: usize,
    row: usize,
}

impl Graph {
    pub fn of(drafts: &Drafts) -> Self {
        let foods: Vec<&Entry> =
            drafts.index().entries().iter().filter(|entry| entry.sort.is_food()).collect();
        let numbers: HashMap<&str, usize> =
            foods.iter().enumerate().map(|(number, food)| (&*food.id, number)).collect();
        let node = |food: Option<Selection>, recipe: Option<Part>| {
            let names =
                recipe.and_then(|recipe| recipe.get("from")).into_iter().flat_map(Part::children);
            Node {
                food,
                parts: names.filter_map(|name| numbers.get(name.word().trim()).copied()).collect(),
                column: 0,
                row: 0,
            }
        };
        let mut nodes: Vec<Node> = foods
            .iter()
            .map(|food| node(Some(Selection::of(food)), drafts.get(&food.address)))
            .collect();
        nodes.push(node(
            None,
            drafts.documents().get(paths::RECIPES).and_then(|file| file.root().get("hot_pot")),
        ));

        for _ in 1..COLUMNS {
            for index in 0..nodes.len() {
                let least = usize::from(
                    foods.get(index).is_none_or(|food| food.sort != EntryKind::Ingredient),
                );
                let after_parts =
                    nodes[index].parts.iter().map(|&part| nodes[part].column + 1).max();
                nodes[index].column = after_parts.unwrap_or(least).min(COLUMNS - 1);
            }
        }
        let mut graph = Self { nodes, heights: Vec::new() };
        for column in 0..=graph.nodes.iter().map(|node| node.column).max().unwrap_or(0) {
            graph.order(column);
        }
        graph
    }

    /// Puts each food level with its parts, as far as it can, so that few lines cross.
    fn order(&mut self, column: usize) {
        let level = |node: &Node| {
            let levels = node.parts.iter().map(|&part| self.level(&self.nodes[part]));
            levels.sum::<f32>() / node.parts.len().max(1) as f32
        };
        let mut own: Vec<(usize, f32)> = (0..)
            .zip(&self.nodes)
            .filter(|(_, node)| node.column == column)
            .map(|(index, node)| (index, level(node)))
            .collect();
        own.sort_by(|a, b| a.1.total_cmp(&b.1));
        own.iter().enumerate().for_each(|(row, &(index, _))| self.nodes[index].row = row);
        self.heights.push(own.len());
    }

    /// A node's height in its column, from 0 at the top to 1 at the bottom.
    fn level(&self, node: &Node) -> f32 {
        self.heights.get(node.column).map_or(0.0, |&height| (node.row as f32 + 0.5) / height as f32)
    }

    /// A node, every node that leads to it, and those that it goes straight into.
    fn kin(&self, of: usize) -> BTreeSet<usize> {
        let (mut kin, mut frontier) = (BTreeSet::new(), vec![of]);
        while let Some(index) = frontier.pop() {
            if kin.insert(index) {
                frontier.extend(&self.nodes[index].parts);
            }
        }
        kin.extend((0..self.nodes.len()).filter(|&index| self.nodes[index].parts.contains(&of)));
        kin
    }

    /// Draws the graph, and returns the food that was clicked. `Some(None)` is the hot pot.
    pub fn draw(
        &self,
        ui: &mut Ui,
        workshop_ui: &WorkshopUi,
        selected: Option<&Entry>,
    ) -> Option<Option<Selection>> {
        let wanted = selected.map(Selection::of);
        let chosen = self.nodes.iter().position(|node| node.food == wanted)?;
        let counts = vec2(self.heights.len() as f32, *self.heights.iter().max()? as f32);
        let size = (counts * LEAST_STEP - vec2(LEAST_STEP.x - NODE.x, 0.0))
            .max(ui.available_size() - Vec2::splat(20.0));
        let shown = ScrollArea::both().auto_shrink(false).show(ui, |ui| {
            let (area, response) = ui.allocate_exact_size(size, Sense::click());
            let place = |node: &Node| {
                let x = node.column as f32 * (size.x - NODE.x) / (counts.x - 1.0).max(1.0);
                Rect::from_min_size(
                    area.min + vec2(x, self.level(node) * size.y - NODE.y / 2.0),
                    NODE,
                )
            };
            let hovered = response
                .hover_pos()
                .and_then(|at| self.nodes.iter().position(|node| place(node).contains(at)));
            let kin = self.kin(hovered.unwrap_or(chosen));
            for is_lit in [false, true] {
                for (index, node) in self.nodes.iter().enumerate() {
                    let parts = node
                        .parts
                        .iter()
                        .filter(|part| (kin.contains(part) && kin.contains(&index)) == is_lit);
                    parts.for_each(|&part| {
                        draw_link(ui, place(&self.nodes[part]), place(node), is_lit)
                    });
                }
            }
            for (index, node) in
                self.nodes.iter().enumerate().filter(|(_, node)| ui.is_rect_visible(place(node)))
            {
                draw_node(
                    ui,
                    workshop_ui,
                    node,
                    place(node),
                    index == chosen,
                    kin.contains(&index),
                );
            }
            hovered.filter(|_| response.clicked())
        });
        shown.inner.map(|index| self.nodes[index].food.clone())
    }
}

fn draw_link(ui: &Ui, part: Rect, whole: Rect, is_lit: bool) {
    let (from, to, bend) = (part.right_center(), whole.left_center(), vec2(50.0, 0.0));
    let stroke = if is_lit {
        Stroke::new(4.0, palette::PURPLE)
    } else {
        Stroke::new(2.0, palette::MARBLE_SHADE)
    };
    if ui.is_rect_visible(part) || ui.is_rect_visible(whole) {
        ui.painter().add(CubicBezierShape::from_points_stroke(
            [from, from + bend, to - bend, to],
            false,
            Color32::TRANSPARENT,
            stroke,
        ));
    }
}

fn draw_node(
    ui: &Ui,
    workshop_ui: &WorkshopUi,
    node: &Node,
    rect: Rect,
    is_chosen: bool,
    is_lit: bool,
) {
    let (canvas, (sort, id)) = (
        workshop_ui.canvas_in(ui),
        node.food.as_ref().map_or((EntryKind::Dish, "hot_pot"), |food| (food.sort, &food.id)),
    );
    let fill = match sort {
        _ if is_chosen => palette::GOLD,
        EntryKind::Ingredient => palette::PASTELS[4],
        EntryKind::Intermediate => palette::WELL,
        _ => palette::PASTELS[2],
    };
    let outline = if is_lit { (3.5, palette::PURPLE) } else { (2.0, palette::INK) };
    canvas.painter.rect(
        rect,
        if sort == EntryKind::Dish { 19 } else { 6 },
        fill,
        outline,
        StrokeKind::Inside,
    );
    canvas.picture(Art::named_food(id, 32), rect.left_center() + vec2(24.0, 0.0));
    let style = TextStyle::new(17.0, palette::INK).left().within(NODE.x - 56.0);
    let entry = workshop_ui.drafts.index().find(sort, id);
    let address = entry.map_or(Address::of(paths::RECIPES), |entry| entry.address.clone());
    canvas.write(
        &workshop_ui.marked(workshop_ui.text.title("food", id), &address),
        style,
        rect.left_center() + vec2(46.0, 0.0),
    );
}
