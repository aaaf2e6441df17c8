//! A font for Chinese, which is too large to carry and is borrowed from the system.

use std::sync::LazyLock;

use fontdb::{Database, Family, Query, Weight};

/// The font families to look for, best first. Each platform ships or packages one of them.
const FAMILIES: [&str; 11] = [
    "Noto Sans CJK SC",
    "Noto Sans SC",
    "Source Han Sans SC",
    "Source Han Sans CN",
    "Microsoft YaHei",
    "PingFang SC",
    "Hiragino Sans GB",
    "WenQuanYi Micro Hei",
    "WenQuanYi Zen Hei",
    "SimHei",
    "Droid Sans Fallback",
];

#[derive(Debug)]
pub struct SystemFont {
    pub bytes: Vec<u8>,
    /// The index of the face in the font file.
    pub index: u32,
}

impl SystemFont {
    pub fn chinese() -> Option<&'static Self> {
        static FOUND: LazyLock<Option<SystemFont>> = LazyLock::new(|| {
            let mut fonts = Database::new();
            fonts.load_system_fonts();
            let face = fonts.query(&Query {
                families: &FAMILIES.map(Family::Name),
                weight: Weight::BOLD,
                ..Query::default()
            })?;
            fonts.with_face_data(face, |bytes, index| SystemFont { bytes: bytes.to_vec(), index })
        });
        FOUND.as_ref()
    }
}
