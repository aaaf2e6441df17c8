//! A draft, spoils, the market, the baths or a shrine: what is on offer, and the way on.

use bevy_egui::egui::{Rect, StrokeKind, Vec2, vec2};

use super::{Scene, subjects};
use crate::{
    content::Keyword,
    session::modes::cursus::{CursusIntent, Subject},
    sim::cursus::{Cursus, Gift, Occasion, Offer, Price, Spread},
    ui::{
        duel::{Face, badges},
        kit::{Layout, Menu, Size, TextStyle, face},
    },
    view::{
        Art,
        palette::{self, INK, MARBLE, QUIET},
    },
};

const ACROSS: usize = 4;
/// The room under an offer for its price.
const PRICE_HEIGHT: f32 = 44.0;

pub(super) fn draw(scene: Scene, menu: &mut Menu, run: &Cursus, spread: &Spread) {
    let [host, wares] = scene.stage().columns(Size::WIDE_GAP, [Size::fixed(252.0), Size::FILL]);
    draw_host(scene, menu, run, spread.occasion, host);
    let count = spread.offers.len();
    let size = Face::SIZE * if count < ACROSS { 1.36 } else { 1.0 };
    let rows = wares.equal_rows(
        Size::WIDE_GAP,
        Size::fixed(size.y + PRICE_HEIGHT),
        count.div_ceil(ACROSS),
    );
    let cells = rows.into_iter().flat_map(|row| {
        row.equal_columns(Size::between(8.0, 18.0), Size::fixed(size.x), count.min(ACROSS))
    });
    for (index, (offer, cell)) in spread.offers.iter().zip(cells).enumerate() {
        let rect = Rect::from_min_size(cell.min.round(), size.round());
        scene.zone(menu, rect, 12, Subject::Offer(index));
        draw_gift(scene, &offer.gift, rect);
        if !run.can_take(offer) {
            badges::dim(scene.canvas, rect, 12);
        }
        draw_price(scene, run, offer, cell.with_min_y(rect.bottom() + 10.0));
    }
}

/// Whoever makes the offers, with a word about them and the button that leaves.
fn draw_host(scene: Scene, menu: &mut Menu, run: &Cursus, occasion: Occasion, rect: Rect) {
    let (canvas, text) = (scene.canvas, scene.canvas.text);
    let [panel, leave] = rect.rows(Size::WIDE_GAP, [Size::FILL, Size::MAIN_BUTTON]);
    let [band, inside] = canvas.card(panel, Size::fixed(60.0), palette::PURPLE);
    canvas.band_title(
        &text.title("occasion", occasion.name()),
        MARBLE,
        band.shrink2(vec2(10.0, 0.0)),
    );
    let [picture, words] = inside.rows(Size::GAP, [Size::fixed(inside.width() * 0.75), Size::FILL]);
    match (occasion, run.rival(canvas.content)) {
        (Occasion::Draft | Occasion::Spoils, rival) => {
            canvas.well(picture, palette::WELL);
            let art = rival.map_or("icon/wreath", |rival| &rival.art);
            canvas.tilted(picture.center(), 0.22, || {
                badges::thumbnail(canvas, art, 140.0, picture.center())
            });
            canvas.icon(
                "effect/star",
                34,
                picture.center() + Vec2::angled(canvas.wave(3.0, 0.0) - 1.57) * 66.0,
            );
        }
        _ => {
            let art = Art::new(format!("cursus/{}_scene", occasion.name()), picture.width() as u32);
            canvas.picture(art.with_height(picture.height() as u32), picture.center());
            canvas.painter.rect_stroke(picture, 2, (2.5, INK), StrokeKind::Middle);
        }
    }
    canvas.paragraph(
        &subjects::about(text, "occasion", occasion.name()),
        TextStyle::BODY.coloured(QUIET).tight(),
        words,
    );
    let label = if occasion == Occasion::Market { "cursus-go-on" } else { "cursus-take-none" };
    menu.button(leave, &text.get(label), CursusIntent::Leave);
}

fn draw_gift(scene: Scene, gift: &Gift, rect: Rect) {
    let (canvas, content) = (scene.canvas, scene.canvas.content);
    if let Some(card) = subjects::card_of(gift, content) {
        return Face::printed(content.wording(), card, &content.cursus.duel).draw(canvas, rect);
    }
    let gloss = subjects::service(canvas.text, gift);
    canvas.panel(rect, MARBLE);
    let [picture, name, words] =
        face(rect).padded().rows(Size::SMALL_GAP, [Size::FILL, Size::fixed(30.0), Size::FILL]);
    canvas.well(picture, palette::PASTELS[4]);
    badges::thumbnail(canvas, &gloss.icon, (0.85 * picture.height()).round(), picture.center());
    canvas.label(&gloss.heading, TextStyle::NAME, name);
    canvas.paragraph(&gloss.text, TextStyle::SMALL.coloured(QUIET).tight(), words);
}

fn draw_price(scene: Scene, run: &Cursus, offer: &Offer, rect: Rect) {
    let canvas = scene.canvas;
    let (icon, label) = match offer.price {
        _ if offer.is_taken => ("icon/tick", canvas.text.get("cursus-sold")),
        Price::Free => return,
        Price::Coins(coins) => ("icon/coin", coins.to_string()),
        Price::Health(health) => ("icon/heart", format!("−{health}")),
    };
    let is_too_dear = !offer.is_taken && !run.can_take(offer);
    let style =
        TextStyle::LARGE.coloured(if is_too_dear { MARBLE } else { INK }).left().within(100.0);
    let pill = rect.narrowed(Size::fixed(canvas.measure(&label, style).x + 54.0));
    canvas.painter.rect(
        pill,
        17,
        if is_too_dear { palette::DEEP_RED } else { MARBLE },
        (2.5, INK),
        StrokeKind::Inside,
    );
    canvas.icon(icon, 26, pill.left_center() + vec2(21.0, 0.0));
    canvas.write(&label, style, pill.left_center() + vec2(39.0, 0.0));
}
