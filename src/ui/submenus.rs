//! The title's two further menus.

use bevy::prelude::{App, IntoScheduleConfigs, ResMut, in_state};
use bevy_egui::EguiPrimaryContextPass;

use super::{
    UiLayer,
    kit::{CanvasParam, Focus, Layout, Menu, Size, Tile},
};
use crate::{
    replay::Game,
    session::{Intent, Screen, modes::lobby::Gathering},
    view::palette,
};

const WIDTH: Size = Size::fixed(1160.0);
const HEIGHT: Size = Size::fixed(480.0);

const ADVENTURES: [Tile; 3] = [
    Tile {
        intent: Intent::Gather(Gathering::Road),
        pictures: &["road/cart"],
        colour: palette::PEA_GREEN,
        name: "game-road",
        about: "title-about-road",
    },
    Tile {
        intent: Intent::Gather(Gathering::Feast),
        pictures: &["icon/feast"],
        colour: palette::PEACH,
        name: "game-feast",
        about: "title-about-feast",
    },
    Tile {
        intent: Intent::Open(Screen::Cursus),
        pictures: &["cursus/emblem"],
        colour: palette::POWDER_BLUE,
        name: "game-cursus",
        about: "title-about-cursus",
    },
];

const EXTRAS: [Tile; 3] = [
    Tile {
        intent: Intent::Open(Screen::Workshop(Some(Game::Kitchen))),
        pictures: &["icon/pencil"],
        colour: palette::POWDER_BLUE,
        name: "title-workshop",
        about: "title-about-workshop",
    },
    Tile {
        intent: Intent::Open(Screen::Packs),
        pictures: &["icon/pack"],
        colour: palette::MINT,
        name: "title-packs",
        about: "title-about-packs",
    },
    Tile {
        intent: Intent::Open(Screen::Replays),
        pictures: &["icon/hourglass"],
        colour: palette::LILAC,
        name: "title-replays",
        about: "title-about-replays",
    },
];

pub(super) fn plugin(app: &mut App) {
    let screens = (
        draw("title-adventures", ADVENTURES).run_if(in_state(Screen::Adventures)),
        draw("title-extras", EXTRAS).run_if(in_state(Screen::Extras)),
    );
    app.add_systems(EguiPrimaryContextPass, screens.in_set(UiLayer::Screen));
}

fn draw(heading: &'static str, tiles: [Tile; 3]) -> impl Fn(CanvasParam, ResMut<Focus>) {
    move |mut canvas_param, mut focus| {
        let canvas = canvas_param.canvas().for_menu();
        let (page, mut menu) = (canvas.page(), Menu::new(&canvas, &mut focus, tiles[0].intent));
        menu.heading(page.header, heading, Intent::Open(Screen::Title));
        menu.described_tiles(page.body.narrowed(WIDTH).shortened(HEIGHT), &tiles);
        menu.finish();
        canvas.menu_prompts(page.footer.center());
    }
}
