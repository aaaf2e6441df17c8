//! What the page and the game say to each other, as JSON. `phone/page/protocol.d.ts` is the page's side.

use serde::{Deserialize, Serialize};

use super::{Node, limits::MESSAGE_BYTES};
use crate::input::Button;

/// All that a phone can say.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Request {
    /// The first message, and only that.
    Hello(Hello),
    /// Every button that is down. It is sent at each change, and again four times a second.
    Hold(Vec<Button>),
    /// A number that a [`Node`] has for one of its gestures.
    Choose(u32),
    /// What the name's field holds.
    Name(String),
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Hello {
    /// The browser's languages, favourite first.
    pub languages: Vec<String>,
    /// The pass that this browser was last given, in any tab.
    pub earlier_pass: Option<String>,
}

impl Request {
    pub fn read(text: &str) -> Option<Self> {
        serde_json::from_str(Some(text).filter(|text| text.len() <= MESSAGE_BYTES)?).ok()
    }
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Reply {
    /// Says only that the game is still there.
    Beat {},
    /// All that the phone is to show. A slow phone skips to the latest.
    Show {
        /// The secret that lets this phone back in, as itself.
        pass: String,
        language: &'static str,
        /// What to say if the connection is lost.
        lost: String,
        root: Box<Node<u32>>,
    },
    /// Why the phone is not to call again.
    Farewell(String),
}
