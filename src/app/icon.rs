//! The window's icon on Windows. Other desktops take it from the package.

use bevy::{ecs::system::NonSendMarker, prelude::*, window::WindowCreated, winit::WINIT_WINDOWS};
use winit::{platform::windows::IconExtWindows, window::Icon};

/// The id under which `build.rs` puts it in the binary.
const RESOURCE: u16 = 1;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, set_icon);
}

fn set_icon(mut created: MessageReader<WindowCreated>, _main_thread: NonSendMarker) {
    for WindowCreated { window } in created.read() {
        WINIT_WINDOWS.with_borrow(|windows| {
            let icon = Icon::from_resource(RESOURCE, None).ok();
            windows.get_window(*window).inspect(|window| window.set_window_icon(icon));
        });
    }
}
