//! The parts that menus share: a page with a header and a footer, titled panels, and sheets.

use bevy_egui::egui::{Color32, Rect, remap_clamp, vec2};

use super::{Canvas, Layout, Size, TextStyle, face};
use crate::view::{
    DESIGN_SIZE,
    palette::{self, MARBLE, PURPLE},
};

const MARGIN: Size = Size::between(12.0, 28.0);
const HEADER: Size = Size::between(40.0, 48.0);
const BODY: Size = Size::between(364.0, 540.0);
const FOOTER: Size = Size::between(44.0, 56.0);
const PROMPTS: Size = Size::between(34.0, 62.0);
const NOTICE_WIDTH: Size = Size::fixed(1000.0);
const DARK_STRIP: Size = Size::between(84.0, 114.0);
/// The height of the screen at the largest interface size.
const LEAST_HEIGHT: f32 = 480.0;
/// A panel's title, as a share of the height of its band.
const TITLE_SHARE: f32 = 0.5;

/// The usual division of a screen.
pub struct Page {
    pub header: Rect,
    pub body: Rect,
    /// For prompts or a notice.
    pub footer: Rect,
}

/// A panel beside a [`Page`]'s header and body, over the screen's main button.
pub struct Sidebar {
    pub panel: Rect,
    pub button: Rect,
}

impl Page {
    /// Takes a sidebar from the right, leaving `rest` for the header and the body.
    pub fn with_sidebar(self, rest: Size, width: Size) -> (Self, Sidebar) {
        let [rest, side] = self.header.union(self.body).columns(Size::WIDE_GAP, [rest, width]);
        let [panel, button] =
            side.rows(Size::WIDE_GAP, [Size::between(356.0, 530.0).growing(), Size::MAIN_BUTTON]);
        let (header, body) = (self.header.intersect(rest), self.body.intersect(rest));
        (Self { header, body, ..self }, Sidebar { panel, button })
    }
}

/// The row that buttons take on a panel's band.
pub fn band_controls(band: Rect) -> Rect {
    band.shrink(band.height() * 0.18).translate(vec2(0.0, -1.0))
}

impl Canvas<'_> {
    /// The middle of the screen, up to [`DESIGN_SIZE`].
    pub fn stage_area(&self) -> Rect {
        let size = self.screen().size().min(vec2(DESIGN_SIZE.x, DESIGN_SIZE.y));
        Rect::from_center_size(self.screen().center(), size)
    }

    /// The [`stage_area`](Self::stage_area), less a margin at each side.
    pub fn page_area(&self) -> Rect {
        self.stage_area().shrink2(vec2(self.adapt(MARGIN), 0.0))
    }

    /// What `size` comes to on this canvas: its ideal at 100%, and its least at the largest
    /// interface size.
    pub fn adapt(&self, size: Size) -> f32 {
        size.at(self.ease())
    }

    /// How much room there is: from 0, at the largest interface size, to 1, at 100% or less.
    pub(super) fn ease(&self) -> f32 {
        remap_clamp(self.screen().height(), LEAST_HEIGHT..=DESIGN_SIZE.y, 0.0..=1.0)
    }

    pub fn page(&self) -> Page {
        let under_header = Size::between(10.0, 26.0);
        let heights = [MARGIN, HEADER, under_header, BODY, Size::GAP, FOOTER, Size::SMALL_GAP];
        let [_, header, _, body, _, footer, _] = self.page_area().rows(Size::NO_GAP, heights);
        Page { header, body, footer }
    }

    /// Darkens the foot of the screen. Returns the part of the page above that, and the part on it.
    pub fn dark_strip(&self) -> [Rect; 2] {
        let height = Size::fixed(self.adapt(DARK_STRIP));
        let [above, strip] = self.page_area().rows(Size::NO_GAP, [Size::FILL, height]);
        let to_the_edges = self.screen().expand(1.0).with_min_y(strip.top());
        self.painter.rect_filled(to_the_edges, 0, palette::DARK_PANEL);
        [above, strip]
    }

    /// Dims the screen and writes the prompts for a sheet over it, whose place it returns.
    pub fn sheet(&self, width: Size, height: Size) -> Rect {
        self.veil();
        self.dark_strip();
        let [margin, prompts] = [MARGIN, PROMPTS].map(|size| Size::fixed(self.adapt(size)));
        let [_, room, prompts] = self.page_area().rows(Size::NO_GAP, [margin, Size::FILL, prompts]);
        self.menu_prompts(prompts.center());
        room.narrowed(width).shortened(height)
    }

    /// Stacks notices down from the top of the page, over whatever is there.
    pub fn notices(&self, texts: impl IntoIterator<Item = String>) {
        let mut rest = self.page_area().narrowed(NOTICE_WIDTH);
        for text in texts {
            let [_, place, below] = rest.rows(Size::NO_GAP, [Size::SMALL_GAP, FOOTER, Size::FILL]);
            self.notice(&text, place);
            rest = below;
        }
    }

    /// A marble panel with a band of `colour`. Returns the band, and the padded room below it.
    pub fn card(&self, rect: Rect, band: Size, colour: Color32) -> [Rect; 2] {
        let band = self.banded_panel(rect, self.adapt(band), colour);
        [band, face(rect).with_min_y(band.bottom()).padded()]
    }

    /// A purple [`card`](Self::card) with `title` on its band.
    pub fn titled_card(&self, rect: Rect, title: &str) -> [Rect; 2] {
        let [band, inside] = self.card(rect, Size::BAND, PURPLE);
        self.band_title(title, MARBLE, band.flanked()[1]);
        [band, inside]
    }

    /// Writes a title as large as suits the height of `band`.
    pub fn band_title(&self, title: &str, colour: Color32, band: Rect) {
        let size = (band.height() * TITLE_SHARE).round();
        self.label(title, TextStyle::new(size, colour).outlined(), band);
    }
}
