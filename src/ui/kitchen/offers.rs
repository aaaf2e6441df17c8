//! The label by each person's chef, which says what each button would do now.

use bevy::prelude::{IVec2, Query, Vec2};
use bevy_egui::egui::{self, Align2, Rect, vec2};

use super::{Overlay, chefs::HAT_TOP};
use crate::{
    content::Tile,
    input::{
        Button,
        kitchen::{Cook, Grab, ItemUse, Offer, Refusal},
    },
    session::{games::kitchen::KitchenView, play::Person},
    sim::kitchen::Chef,
    ui::kit::{Canvas, CanvasParam, Prompt, TextStyle},
    view::{
        kitchen::{Pane, ShownKitchen, cell_to_world},
        palette::{self, INK, MARBLE},
    },
};

/// The offset from the middle of a chef's square to their toes, in world units.
const TOES: Vec2 = Vec2::new(0.0, -38.0);
const ELBOW: Vec2 = Vec2::new(40.0, 0.0);
const ROW_HEIGHT: f32 = 27.0;
/// The widest that a label gets before it wraps, in points.
const WIDEST: f32 = 215.0;

/// A button, or none for a remark, and the message that goes with it.
type Entry = (Option<Button>, &'static str);

pub(super) fn draw(mut canvas_param: CanvasParam, shown: ShownKitchen, panes: Query<&Pane>) {
    let (canvas, frame, rules) = (canvas_param.canvas(), shown.frame(), shown.rules());
    for overlay in Overlay::all(&canvas, &panes).filter(|_| !frame.clock.is_over()) {
        let people = overlay
            .pane
            .role
            .eyes
            .iter()
            .filter_map(|&id| frame.chef(id).zip(shown.context.seating().person(id)));
        for (chef, person) in people {
            let (controller, mut anchor) = (shown.controller(chef.id), shown.position(chef));
            let (entries, mut is_overhead) = (offered(&shown, chef), false);
            if let Some((marker, _)) = controller.marker(chef, frame, rules) {
                anchor = cell_to_world(marker);
            } else if controller.takes_offers(chef, rules) {
                let offer = Offer::to(chef, frame, rules);
                // Clear of both the chef and what is in reach, and of a stove's bubble.
                let station = cell_to_world(offer.cell).y;
                if matches!(rules.map.layout.tile(offer.cell), Tile::Stove | Tile::Board)
                    && offer.cell.y > chef.body.cell().y
                {
                    is_overhead = true;
                } else if !frame.layout(rules).is_floor(offer.cell)
                    || offer.grab == Some(Grab::Take)
                {
                    anchor.y = anchor.y.min(station);
                }
            }
            let middle = shown.position(chef);
            let mut places = [
                (Align2::CENTER_TOP, anchor + TOES),
                (Align2::CENTER_BOTTOM, middle + HAT_TOP),
                (Align2::LEFT_CENTER, middle + ELBOW),
                (Align2::RIGHT_CENTER, middle - ELBOW),
            ];
            places.swap(0, is_overhead.into());
            let place = |size: egui::Vec2| {
                let rects = places.map(|(align, at)| {
                    Rect::from_center_size(
                        overlay.fit(align.anchor_size(overlay.at(at), size).center(), size),
                        size,
                    )
                });
                overlay.clear_of(&overlay.people(&shown), &rects, |rect| rect)
            };
            draw_label(&overlay.canvas, &entries, person, place, controller.tip_progress(rules));
        }
    }
}

/// What each of a person's buttons would do now.
pub(in crate::ui) fn offered(view: &KitchenView, chef: &Chef) -> Vec<Entry> {
    let (controller, frame, rules) = (view.controller(chef.id), view.frame(), view.rules());
    match controller.marker(chef, frame, rules) {
        Some((_, is_open)) => {
            let jump = is_open.then_some((Some(Button::Item), "offer-jump"));
            jump.into_iter().chain([(Some(Button::Cook), "offer-cancel")]).collect()
        }
        None if controller.takes_offers(chef, rules) => {
            describe(&Offer::to(chef, frame, rules), chef).collect()
        }
        None => Vec::new(),
    }
}

fn describe(offer: &Offer, chef: &Chef) -> impl Iterator<Item = Entry> {
    let refusal = offer.refusal.map(|refusal| match refusal {
        Refusal::Held => "refusal-held",
        Refusal::Banned => "refusal-banned",
        Refusal::NotOrdered => "refusal-not-ordered",
        Refusal::Protected => "refusal-protected",
        Refusal::Restocking => "refusal-restocking",
    });
    let grab = offer.grab.map(|grab| match grab {
        Grab::Serve => "offer-serve",
        Grab::TakePot => "offer-take-pot",
        Grab::Put => "offer-put",
        Grab::Bin => "offer-bin",
        Grab::Take => "offer-take",
        Grab::Swap => "offer-swap",
        Grab::TipOut => "offer-tip-out",
        Grab::Pull => "offer-pull",
        Grab::Reverse => "offer-reverse",
    });
    let cook = offer.cook.map(|cook| match cook {
        Cook::Throw => "offer-throw",
        Cook::Light => "offer-light",
        Cook::Chop => "offer-chop",
    });
    // Something that works by being held should not nag to be put down for a whole match.
    let is_worth_saying =
        |item: &ItemUse| *item != ItemUse::PutDown || chef.body.velocity == IVec2::ZERO;
    let item = offer.item.filter(is_worth_saying).map(|item| match item {
        ItemUse::Use => "offer-use",
        ItemUse::Season => "offer-season",
        ItemUse::HotPot => "offer-hot-pot",
        ItemUse::Hide => "offer-hide",
        ItemUse::OpenGate => "offer-open-gate",
        ItemUse::PutDown => "offer-drop",
        ItemUse::Bin => "offer-bin",
    });
    let entries = [
        (None, refusal),
        (Some(Button::Grab), grab),
        (Some(Button::Cook), cook),
        (Some(Button::Item), item),
    ];
    entries.into_iter().filter_map(|(button, id)| Some((button, id?)))
}

/// Draws one person's label. `progress` fills it from the left, for a press that must be held.
fn draw_label<'a>(
    canvas: &Canvas<'a>,
    entries: &[Entry],
    person: Person,
    place: impl Fn(egui::Vec2) -> (Rect, Canvas<'a>),
    progress: f32,
) {
    // The kitchen fills the window already, so a larger interface grows only what is read in a hurry.
    let growth = canvas.options.scale.share().max(1.0);
    let (mut pen, mut size, mut placed) = (vec2(0.0, 0.0), vec2(0.0, 0.0), Vec::new());
    for &(button, id) in entries {
        let prompts: Vec<_> =
            button.map(|button| Prompt::on(person.device, button)).into_iter().collect();
        let (label, style) = (
            canvas.text.get(id),
            TextStyle::new(
                (14.0 * growth).round(),
                if button.is_some() { MARBLE } else { palette::LABEL },
            ),
        );
        let caps = canvas.prompt_width(&prompts, "", style) * growth;
        let width = caps + canvas.measure(&label, style).x + 10.0;
        if pen.x > 0.0 && pen.x + width > WIDEST * growth {
            pen = vec2(0.0, pen.y + ROW_HEIGHT * growth);
        }
        placed.push((prompts, caps, label, style, pen));
        pen.x += width;
        size = size.max(pen + vec2(8.0, (ROW_HEIGHT + 5.0) * growth));
    }
    if placed.is_empty() {
        return;
    }

    let (rect, canvas) = place(size);
    canvas.painter.rect_filled(rect, 16, INK);
    if progress > 0.0 {
        canvas.painter.rect_filled(
            rect.with_max_x(rect.left() + rect.width() * progress.min(1.0)),
            16,
            palette::DEEP_RED,
        );
    }
    for (prompts, caps, label, style, offset) in placed {
        let start = rect.min + offset + vec2(7.0, 16.0 * growth);
        canvas.zoomed(start, growth, || canvas.prompt(&prompts, "", style, start));
        canvas.write(&label, style.left(), start + vec2(caps, 0.0));
    }
}
