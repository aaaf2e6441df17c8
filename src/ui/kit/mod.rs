//! The theme and the widgets that every screen is made of.

mod blending;
mod canvas;
mod cursors;
mod dial;
mod focus;
mod layout;
mod menu;
mod page;
mod people;
mod pictures;
mod prompts;
mod qr_code;
mod shapes;
mod text;
mod text_field;
mod theme;
mod tiles;

use bevy::{asset::AssetEventSystems, camera::visibility::RenderLayers, prelude::*};
use bevy_egui::{
    EguiContext, EguiGlobalSettings, EguiPlugin, EguiPostUpdateSet, PrimaryEguiContext,
    egui::{
        FontData, FontFamily, FontTweak,
        epaint::text::{FontInsert, FontPriority, InsertFontFamily, VariationCoords},
    },
};

pub use canvas::{Canvas, CanvasParam};
pub use focus::Focus;
pub use layout::{Layout, Size};
pub use menu::Menu;
pub use page::band_controls;
pub use pictures::side_in;
pub use prompts::Prompt;
pub use shapes::face;
pub use text::{TextStyle, legible};
pub use text_field::TextField;
pub use tiles::Tile;

use crate::{session::Options, view::ScreenArea};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((EguiPlugin::default(), blending::plugin, pictures::plugin, focus::plugin))
        .insert_resource(EguiGlobalSettings { auto_create_primary_context: false, ..default() })
        // Otherwise a new picture or glyph reaches the renderer a frame after it is first drawn.
        .configure_sets(PostUpdate, EguiPostUpdateSet::PostProcessOutput.before(AssetEventSystems))
        .add_systems(Startup, (spawn_camera, load_font).chain())
        .add_systems(Update, follow_window_size);
}

/// Apart from the kitchen's cameras, so that the interface outlives them and covers the window.
fn spawn_camera(mut commands: Commands) {
    let on_top = Camera { order: isize::MAX, clear_color: ClearColorConfig::None, ..default() };
    commands.spawn((PrimaryEguiContext, Camera2d, on_top, Msaa::Off, RenderLayers::none()));
}

fn load_font(options: Res<Options>, mut context: Single<&mut EguiContext>) {
    let family =
        InsertFontFamily { family: FontFamily::Proportional, priority: FontPriority::Highest };
    let font =
        FontInsert::new("Noto Sans Bold", FontData::from_static(notosans::BOLD_TTF), vec![family]);
    let context = context.get_mut();
    context.add_font(font);
    if let Some(chinese) = options.chinese_font {
        let family =
            InsertFontFamily { family: FontFamily::Proportional, priority: FontPriority::Lowest };
        // A variable font is drawn at its default weight otherwise, which for Noto's is the thinnest.
        let tweak = FontTweak { coords: VariationCoords::new([(b"wght", 700.0)]), ..default() };
        let data =
            FontData { index: chinese.index, tweak, ..FontData::from_static(&chinese.bytes) };
        context.add_font(FontInsert::new("Chinese", data, vec![family]));
    }
    context.all_styles_mut(theme::apply);
    context.options_mut(|options| options.zoom_with_keyboard = false);
}

fn follow_window_size(screen_area: ScreenArea, mut context: Single<&mut EguiContext>) {
    context.get_mut().set_zoom_factor(screen_area.scale());
}
