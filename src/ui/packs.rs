//! The installed packs, in the order in which they lie, and what the pointed one brings.

use bevy::prelude::{App, IntoScheduleConfigs, Res, ResMut, in_state};
use bevy_egui::{
    EguiPrimaryContextPass,
    egui::{Rect, Vec2, vec2},
};

use super::{
    UiLayer,
    kit::{Canvas, CanvasParam, Focus, Layout, Menu, Size, TextStyle, face, legible, side_in},
};
use crate::{
    content::{Library, Manifest, Overlap, PackState, Text},
    session::{
        Intent, LiveContent, Screen,
        modes::packs::{PACKS_A_PAGE, PackKey, PackList, PackNews, PacksIntent},
    },
    view::{
        Art,
        palette::{self, LABEL},
    },
};

const LIST_WIDTH: Size = Size::between(540.0, 820.0);
const SIDEBAR_WIDTH: Size = Size::between(270.0, 384.0);
const HEADING_WIDTH: Size = Size::between(120.0, 190.0);
const PAGER_WIDTH: Size = Size::fixed(200.0);
const ARROW_WIDTH: Size = Size::between(38.0, 50.0);
const BUTTON_WIDTH: Size = Size::between(88.0, 124.0);
const GALLERY: Size = Size::between(44.0, 76.0);
const MOST_PICTURES: usize = 4;
const MOST_OVERLAPS: usize = 3;
const MOST_LOSERS: usize = 3;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        EguiPrimaryContextPass,
        draw.in_set(UiLayer::Screen).run_if(in_state(Screen::Packs)),
    );
}

fn draw(
    mut canvas_param: CanvasParam,
    live: Res<LiveContent>,
    list: Res<PackList>,
    mut focus: ResMut<Focus>,
) {
    let (canvas, back) = (canvas_param.canvas().for_menu(), Intent::Open(Screen::Title));
    let (text, packs) = (canvas.text, &live.base.packs);
    let (page, sidebar) = canvas.page().with_sidebar(LIST_WIDTH, SIDEBAR_WIDTH);
    let shown = packs.chunks(PACKS_A_PAGE).nth(list.page).unwrap_or_default();
    let pointed = match focus.pointed_at() {
        Some(Intent::Packs(intent)) => {
            shown.iter().find(|state| Some(PackKey::of(state)) == intent.pack())
        }
        _ => None,
    };
    let first = shown.iter().find(|state| state.is_installed);
    let home = first.map_or(PacksIntent::Install, |state| PacksIntent::Switch(PackKey::of(state)));
    let mut menu = Menu::new(&canvas, &mut focus, home).with_back(back);
    let header = menu.back_arrow(page.header, back).with_max_x(page.header.right());
    let [_, heading, aside] =
        header.columns(Size::SMALL_GAP, [Size::SMALL_GAP, HEADING_WIDTH, Size::FILL]);
    canvas.label(&text.get("title-packs"), TextStyle::HEADING.left(), heading);
    let pages = PackList::pages(packs);
    if pages > 1 {
        let [_, pager] = aside.columns(Size::NO_GAP, [Size::FILL, PAGER_WIDTH]);
        let middle = menu.stepper(pager.shortened(Size::BUTTON), PacksIntent::TurnPage);
        let folio =
            text.format("book-page", [("page", (list.page + 1).into()), ("pages", pages.into())]);
        canvas.label(&folio, TextStyle::SMALL.coloured(LABEL), middle);
    } else if packs.len() > 1 {
        canvas.paragraph(
            &text.get("packs-order"),
            TextStyle::BODY.coloured(LABEL).right().tight(),
            aside,
        );
    }

    for (state, row) in
        shown.iter().zip(page.body.equal_rows(Size::SMALL_GAP, Size::FILL, PACKS_A_PAGE))
    {
        draw_row(&canvas, &mut menu, state, list.doomed == Some(PackKey::of(state)), row);
    }
    if packs.is_empty() {
        let [picture, words] = page.body.rows(Size::GAP, [Size::fixed(150.0), Size::LARGE_BUTTON]);
        canvas.icon_in("icon/pack", picture);
        canvas.paragraph(&text.get("packs-none"), TextStyle::NAME.coloured(LABEL), words);
    }
    match pointed {
        Some(state) => draw_details(&canvas, state, &live, sidebar.panel),
        None => {
            let [_, inside] = canvas.titled_card(sidebar.panel, &text.get("packs-heading"));
            let samples = ["food/cake", "icon/house", "icon/cards"].map(String::from);
            draw_words(
                &canvas,
                &text.get("packs-help"),
                draw_gallery(&canvas, samples.into(), inside),
            );
        }
    }
    menu.button(sidebar.button, &text.get("packs-install"), PacksIntent::Install);
    menu.finish();
    match &list.news {
        Some(news) => draw_news(&canvas, news, page.footer),
        None => canvas.menu_prompts(page.footer.center()),
    }
}

fn draw_news(canvas: &Canvas, news: &PackNews, rect: Rect) {
    let say = |id: &str, what: &str| legible(&canvas.text.format(id, [("what", what.into())]));
    let style = TextStyle::LARGE.coloured(LABEL);
    match news {
        PackNews::Failed(cause) => {
            canvas.notice(&say("packs-refused", cause.lines().next().unwrap_or_default()), rect)
        }
        PackNews::Installed(name) => _ = canvas.label(&say("packs-installed", name), style, rect),
        PackNews::Kept(folder) => _ = canvas.paragraph(&say("packs-kept", folder), style, rect),
    }
}

fn is_in_play(state: &PackState) -> bool {
    state.is_on && state.faults.is_empty()
}

/// A pack's version and author, as far as it gives them.
fn credits(canvas: &Canvas, manifest: &Manifest) -> String {
    let parts = [("packs-version", &manifest.version), ("packs-author", &manifest.author)]
        .into_iter()
        .filter(|(_, part)| !part.is_empty())
        .map(|(id, part)| canvas.text.format(id, [("what", part.as_str().into())]));
    canvas.content.wording().list("list-dots", parts)
}

fn draw_row(canvas: &Canvas, menu: &mut Menu, state: &PackState, is_doomed: bool, rect: Rect) {
    let (text, manifest, key) = (canvas.text, &state.pack.manifest, PackKey::of(state));
    canvas.panel(rect, if is_in_play(state) { palette::MARBLE } else { palette::MARBLE_SHADE });
    let [picture, rest] =
        face(rect).shrink2(rect.height() * vec2(0.18, 0.12)).after_square(Size::GAP);
    let widths = [Size::FILL, BUTTON_WIDTH, ARROW_WIDTH, ARROW_WIDTH, BUTTON_WIDTH];
    let [name, switch, up, down, remove] = rest.columns(Size::SMALL_GAP, widths);
    let icon = if state.faults.is_empty() { "icon/pack" } else { "icon/alert" };
    canvas.faded(if state.is_on { 1.0 } else { 0.4 }).icon_in(icon, picture);
    let caption = match state.faults.is_empty() {
        // Where there is no room, they can still be read among the pack's details.
        true => Some(credits(canvas, manifest))
            .filter(|words| canvas.fits(words, TextStyle::NOTE.within(name.width())))
            .unwrap_or_else(|| manifest.version.clone()),
        false => text.get("packs-left-out"),
    };
    canvas.captioned(&manifest.name, TextStyle::LARGE.left(), &caption, name);
    if !state.is_installed {
        // It cannot be changed here, but the cursor can rest on it to read about it.
        let place = switch.union(remove).shortened(Size::BUTTON);
        return menu.button(place, &text.get("packs-chosen"), PacksIntent::Inspect(key));
    }
    let [switch, up, down, remove] =
        [switch, up, down, remove].map(|place| place.shortened(Size::BUTTON));
    menu.button(
        switch,
        &text.get(if state.is_on { "packs-on" } else { "packs-off" }),
        PacksIntent::Switch(key),
    );
    if state.is_on {
        canvas.corner_tick(switch);
    }
    menu.pointing_button(up, Vec2::UP, PacksIntent::Shift(key, -1));
    menu.pointing_button(down, Vec2::DOWN, PacksIntent::Shift(key, 1));
    menu.button(
        remove,
        &text.get(if is_doomed { "packs-sure" } else { "packs-remove" }),
        PacksIntent::Remove(key),
    );
}

/// Draws any `pictures` along the top of `rect`, and returns the room that is left.
fn draw_gallery(canvas: &Canvas, pictures: Vec<String>, rect: Rect) -> Rect {
    if pictures.is_empty() {
        return rect;
    }
    let [gallery, rest] = rect.rows(Size::GAP, [Size::fixed(canvas.adapt(GALLERY)), Size::FILL]);
    canvas.well(gallery, palette::WELL);
    for (cell, name) in
        gallery.shrink(5.0).grid(MOST_PICTURES, pictures.len()).into_iter().zip(pictures)
    {
        canvas.picture(Art::new(name, side_in(cell)), cell.center());
    }
    rest
}

fn draw_details(canvas: &Canvas, state: &PackState, library: &Library, rect: Rect) {
    let (text, manifest) = (canvas.text, &state.pack.manifest);
    let [_, inside] = canvas.titled_card(rect, &manifest.name);
    let pictures = state.pack.pictures(&library.content.sprites).filter(|_| is_in_play(state));
    let inside = draw_gallery(canvas, pictures.take(MOST_PICTURES).collect(), inside);
    // Where this pack loses, who else does is beside the point.
    let its_part = |overlap: &Overlap| match overlap.losers.contains(&manifest.id) {
        true => Some(Overlap { losers: vec![manifest.id.clone()], ..overlap.clone() }),
        false => (overlap.winner.as_ref() == Some(&manifest.id)).then(|| overlap.clone()),
    };
    let overlaps: Vec<Overlap> = library.overlaps.iter().filter_map(its_part).collect();
    let more = overlaps.len().checked_sub(MOST_OVERLAPS).filter(|&more| more > 0);
    let standing = match state.faults.first() {
        Some(fault) => {
            let file =
                fault.file.strip_prefix(&*state.pack.path.to_string_lossy()).unwrap_or(&fault.file);
            Some(
                format!("{}:{}: {}", file.trim_start_matches('/'), fault.line, fault.message)
                    .trim_start_matches(":1: ")
                    .to_owned(),
            )
        }
        None if !state.is_on => Some(text.get("packs-is-off")),
        None => overlaps.is_empty().then(|| text.get("packs-no-overlap")),
    };
    let paragraphs = [credits(canvas, manifest), manifest.description.clone()]
        .into_iter()
        .filter(|words| !words.is_empty())
        .chain(standing)
        .chain(
            overlaps.iter().take(MOST_OVERLAPS).map(|overlap| overlap_text(text, overlap, library)),
        )
        .chain(more.map(|more| text.format("packs-more-overlaps", [("count", more.into())])));
    draw_words(canvas, &paragraphs.collect::<Vec<_>>().join("\n\n"), inside);
}

/// Writes `words` from the top of `rect`.
fn draw_words(canvas: &Canvas, words: &str, rect: Rect) {
    let (words, style) = (legible(words), TextStyle::BODY.left());
    let height = canvas.paragraph_height(&words, style, rect.width());
    canvas.paragraph(&words, style, rect.rows(Size::NO_GAP, [height, Size::FILL])[0]);
}

/// Says which layer's value is used, and whose are not.
pub(super) fn overlap_text(text: &Text, overlap: &Overlap, library: &Library) -> String {
    let name = |id: &String| {
        let pack = library.base.packs.iter().rfind(|state| state.pack.manifest.id == *id);
        pack.map_or(id, |state| &state.pack.manifest.name).clone()
    };
    let rest = (overlap.losers.len() > MOST_LOSERS).then(|| "…".to_owned());
    let losers: Vec<String> =
        overlap.losers.iter().take(MOST_LOSERS).map(name).chain(rest).collect();
    let winner = overlap.winner.as_ref().map_or_else(|| text.get("packs-own-edits"), name);
    text.format(
        "packs-overlap",
        [
            ("place", overlap.place().into()),
            ("winner", winner.into()),
            ("losers", losers.join(", ").into()),
        ],
    )
}
