//! The hall of fame: everybody who has a profile, with their lifetime figures.

use bevy::prelude::{App, IntoScheduleConfigs, Res, ResMut, in_state};
use bevy_egui::{EguiPrimaryContextPass, egui::Rect};

use super::{
    UiLayer,
    kit::{Canvas, CanvasParam, Focus, Layout, Menu, Size, TextStyle, face, side_in},
};
use crate::{
    seats::{TEAMS, TeamId},
    session::{
        Intent, Screen,
        modes::profiles::{ProfileList, Profiles},
    },
    storage::{Figures, Profile},
    view::{
        Pose,
        palette::{self, LABEL},
    },
};

const ROW: Size = Size::between(44.0, 62.0);
const NAME_WIDTH: Size = Size::between(150.0, 220.0);
const FIGURE_WIDTH: Size = Size::between(76.0, 120.0);
const FORGET_WIDTH: Size = Size::between(130.0, 170.0);
const COLUMNS: [&str; 5] =
    ["profile-games", "profile-wins", "profile-crowns", "profile-dishes", "spectacle-kills"];

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        EguiPrimaryContextPass,
        draw.in_set(UiLayer::Screen).run_if(in_state(Screen::Profiles)),
    );
}

fn draw(
    mut canvas_param: CanvasParam,
    store: Res<Profiles>,
    list: Res<ProfileList>,
    mut focus: ResMut<Focus>,
) {
    let canvas = canvas_param.canvas().for_menu();
    let (page, back) = (canvas.page(), Intent::Open(Screen::More));
    let mut menu = Menu::new(&canvas, &mut focus, back);
    menu.heading(page.header, "profiles-heading", back);
    let [header, body, pager] =
        page.body.rows(Size::SMALL_GAP, [Size::LINE, Size::FILL, Size::BUTTON]);
    let rows =
        body.equal_rows(Size::SMALL_GAP, ROW, ROW.count_in(body.height(), Size::SMALL_GAP).min(7));
    let pages = store.profiles.len().div_ceil(rows.len()).max(1);
    let current = list.page.rem_euclid(pages as isize) as usize;
    if store.profiles.is_empty() {
        canvas.paragraph(&canvas.text.get("profiles-none"), TextStyle::LARGE.coloured(LABEL), body);
    } else {
        let [_, _, figures @ .., _] = cells(header);
        for (id, cell) in COLUMNS.into_iter().zip(figures) {
            canvas.label(&canvas.text.get(id), TextStyle::SMALL.coloured(LABEL), cell);
        }
    }
    for (&row, (index, profile)) in
        rows.iter().zip(store.profiles.iter().enumerate().skip(current * rows.len()))
    {
        let label =
            if list.forgetting == Some(index) { "profile-forget-sure" } else { "profile-forget" };
        let button = draw_profile(&canvas, profile, TeamId((index % TEAMS) as u8), row);
        menu.button(
            button.shortened(Size::SMALL_BUTTON),
            &canvas.text.get(label),
            Intent::Forget(index),
        );
    }
    if pages > 1 {
        let folio = canvas
            .text
            .format("book-page", [("page", (current + 1).into()), ("pages", pages.into())]);
        canvas.label(
            &folio,
            TextStyle::BODY.coloured(LABEL),
            menu.stepper(pager.narrowed(Size::MAIN_BUTTON_WIDTH), Intent::TurnPage),
        );
    }
    menu.finish();
    match trouble(&canvas, &store) {
        Some(trouble) => canvas.notice(&trouble, page.footer),
        None => canvas.menu_prompts(page.footer.center()),
    }
}

/// Why the profiles are not being kept, if they are not.
pub(super) fn trouble(canvas: &Canvas, profiles: &Profiles) -> Option<String> {
    profiles
        .fault
        .as_ref()
        .map(|fault| canvas.text.format("profiles-fault", [("fault", fault.to_string().into())]))
}

fn cells(row: Rect) -> [Rect; 8] {
    let (figure, picture) = (FIGURE_WIDTH, Size::fixed(56.0));
    row.shrink2([8.0, 0.0].into()).columns(
        Size::SMALL_GAP,
        [picture, NAME_WIDTH.growing(), figure, figure, figure, figure, figure, FORGET_WIDTH],
    )
}

/// Returns the place for its button.
fn draw_profile(canvas: &Canvas, profile: &Profile, colour: TeamId, row: Rect) -> Rect {
    canvas.panel(row, palette::MARBLE);
    let [picture, name, cells @ .., button] = cells(face(row));
    canvas.figure(Some(profile.character), Pose::Front, colour, side_in(picture), picture.center());
    canvas.label(&profile.name, TextStyle::NAME.left(), name);
    let Figures { games, wins, crowns, dishes, kills } = profile.figures;
    for (figure, cell) in [games, wins, crowns, dishes, kills].into_iter().zip(cells) {
        canvas.label(&figure.to_string(), TextStyle::NAME, cell);
    }
    button
}
