//! Placeholders for foods with no picture: the covered dish, in many colours and with many emblems.

use crate::content::Files;

const DISH: &str = "assets/sprites/icon/placeholder.svg";
/// The colours of the dish's cover and of its question mark, as it is drawn.
const COVER: &str = "#C9D1D6";
const QUESTION_MARK: &str = "#7E3482";
const LIGHT: &str = "#FFF7E6";
const DARK: &str = "#38201A";

/// The colours of a cover and of its emblem.
const COLOURS: [(&str, &str); 11] = [
    ("#D8382B", LIGHT),
    ("#2468D6", LIGHT),
    ("#FAD53C", DARK),
    ("#2E9443", LIGHT),
    ("#F7A3C8", DARK),
    ("#7E3482", LIGHT),
    ("#7FDDEB", DARK),
    ("#F5891F", DARK),
    ("#3D4452", LIGHT),
    ("#B5E255", DARK),
    ("#F4F1EA", DARK),
];

/// Outlines around the origin. Their number shares no factor with that of the colours, so each
/// placeholder differs from the next in both, and every pairing comes up.
const EMBLEMS: [&str; 12] = [
    // A star, a ring, a triangle and a cross.
    "M0-12L3.2-4 11.6-3.4 5.2 2.2 7.2 10.4 0 6-7.2 10.4-5.2 2.2-11.6-3.4-3.2-4Z",
    "M-11 0a11 11 0 1 0 22 0a11 11 0 1 0-22 0M-5.5 0a5.5 5.5 0 1 0 11 0a5.5 5.5 0 1 0-11 0",
    "M0-11L12 10H-12Z",
    "M-3.5-11h7v7.5H11v7H3.5V11h-7V3.5H-11v-7h7.5Z",
    // A heart, a moon, a square and a bolt.
    "M0 11C-20-3-7-16 0-6C7-16 20-3 0 11Z",
    "M6-10.5A11.2 11.2 0 1 0 6 10.5A12 12 0 0 1 6-10.5Z",
    "M-9-9H9V9H-9Z",
    "M5-13L-10 3h8L-5 13L10-3H2Z",
    // Three bars, a diamond, an hourglass and four dots.
    "M-12-9h5.4V10H-12ZM-2.7-9h5.4V10h-5.4ZM6.6-9H12V10H6.6Z",
    "M0-12L11 0 0 12-11 0Z",
    "M-10-10H10L2 0 10 10H-10L-2 0Z",
    "M-6-10.5a4.5 4.5 0 1 0 .01 0M6-10.5a4.5 4.5 0 1 0 .01 0M-6 1.5a4.5 4.5 0 1 0 .01 0M6 1.5a4.5 4.5 0 1 0 .01 0",
];

/// The SVG of every placeholder, in the order in which they are given out.
pub(super) fn drawings() -> impl Iterator<Item = String> {
    let files = Files::built_in();
    let dish = String::from_utf8_lossy(files.get(DISH).unwrap_or_default());
    let blank: String = dish.lines().filter(|line| !line.contains(QUESTION_MARK)).collect();
    let pairs = COLOURS.into_iter().cycle().zip(EMBLEMS.into_iter().cycle());
    pairs.take(COLOURS.len() * EMBLEMS.len()).map(move |((cover, ink), outline)| {
        let emblem = format!(
            r#"<path transform="translate(32 32.5)" fill="{ink}" fill-rule="evenodd" d="{outline}"/>"#
        );
        blank.replace(COVER, cover).replace("</svg>", &(emblem + "</svg>"))
    })
}
