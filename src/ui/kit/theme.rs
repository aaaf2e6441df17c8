//! Dresses egui's own widgets, which the Workshop is made of, in marble, ink and gold.

use bevy_egui::egui::{
    Color32, CornerRadius, FontId, Margin, Shadow, Stroke, Style, TextStyle, Visuals,
    style::{HandleShape, ScrollStyle, WidgetVisuals},
    vec2,
};

use crate::view::palette::{self, GOLD, INK, MARBLE, MARBLE_SHADE, WELL};

pub(super) fn apply(style: &mut Style) {
    let sizes = [
        (TextStyle::Heading, 27.0),
        (TextStyle::Body, 19.0),
        (TextStyle::Button, 19.0),
        (TextStyle::Monospace, 19.0),
        (TextStyle::Small, 17.0),
    ];
    style.text_styles =
        sizes.into_iter().map(|(name, size)| (name, FontId::proportional(size))).collect();
    style.interaction.selectable_labels = false;

    let spacing = &mut style.spacing;
    (spacing.item_spacing, spacing.button_padding, spacing.interact_size) =
        (vec2(8.0, 7.0), vec2(12.0, 4.0), vec2(40.0, 34.0));
    (spacing.icon_width, spacing.icon_width_inner, spacing.icon_spacing) = (24.0, 14.0, 8.0);
    (spacing.slider_rail_height, spacing.combo_height, spacing.combo_width, spacing.indent) =
        (12.0, 560.0, 60.0, 26.0);
    (spacing.menu_margin, spacing.scroll) =
        (Margin::same(10), ScrollStyle { bar_width: 12.0, ..ScrollStyle::solid() });

    let mut visuals = Visuals::light();
    let widget = |fill: Color32, outline: Stroke| WidgetVisuals {
        bg_fill: fill,
        weak_bg_fill: fill,
        bg_stroke: outline,
        corner_radius: CornerRadius::same(7),
        fg_stroke: Stroke::new(2.0, INK),
        expansion: 0.0,
    };
    let inked = Stroke::new(2.0, INK);
    visuals.widgets.noninteractive = widget(MARBLE, Stroke::new(2.0, MARBLE_SHADE));
    visuals.widgets.inactive = WidgetVisuals { bg_fill: MARBLE_SHADE, ..widget(WELL, inked) };
    visuals.widgets.hovered = widget(palette::LABEL, inked);
    visuals.widgets.active = widget(GOLD, inked);
    visuals.widgets.open = widget(GOLD, inked);
    (visuals.selection.bg_fill, visuals.selection.stroke) = (GOLD, inked);
    (visuals.window_fill, visuals.panel_fill, visuals.faint_bg_color) = (MARBLE, MARBLE, WELL);
    visuals.extreme_bg_color = MARBLE.lerp_to_gamma(Color32::WHITE, 0.6);
    (visuals.window_stroke, visuals.text_cursor.stroke) = (Stroke::new(3.0, INK), inked);
    (visuals.window_corner_radius, visuals.menu_corner_radius) = (12.into(), 12.into());
    visuals.popup_shadow =
        Shadow { offset: [0, 5], blur: 0, spread: 0, color: palette::SHADOW.gamma_multiply(0.3) };
    (visuals.weak_text_color, visuals.error_fg_color) = (Some(palette::QUIET), palette::DEEP_RED);
    (visuals.slider_trailing_fill, visuals.handle_shape) = (true, HandleShape::Circle);
    style.visuals = visuals;
}
