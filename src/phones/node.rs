//! A phone's screen, as a tree of boxes. The page knows no game: it shows these, and reports gestures on them.

use std::collections::BTreeMap;

use serde::Serialize;

use crate::input::Button;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Gesture {
    Tap,
    Left,
    Right,
    Up,
}

/// A box on a phone's screen, whose gestures each ask for a `C`. The page's style sheet lays it out.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Node<C> {
    /// Its classes in the style sheet.
    pub class: String,
    /// It is only ever shown as text.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub text: String,
    /// What it is called, where it has only a picture or an arrow.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub label: String,
    /// Makes it the picture with this [`art_address`](super::art_address).
    #[serde(skip_serializing_if = "Option::is_none")]
    pub art: Option<String>,
    /// A fill, and the colour of text on that.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub colours: Option<[String; 2]>,
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub on: BTreeMap<Gesture, C>,
    /// The button that a finger on it holds, or a stick's four.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub holds: Vec<Button>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub children: Vec<Self>,
}

impl<C> Node<C> {
    pub fn new(class: &str) -> Self {
        Self {
            class: class.to_owned(),
            text: String::new(),
            label: String::new(),
            art: None,
            colours: None,
            on: BTreeMap::new(),
            holds: Vec::new(),
            children: Vec::new(),
        }
    }

    pub fn words(class: &str, text: impl Into<String>) -> Self {
        Self { text: text.into(), ..Self::new(class) }
    }

    #[must_use]
    pub fn with(mut self, children: impl IntoIterator<Item = Self>) -> Self {
        self.children.extend(children);
        self
    }

    #[must_use]
    pub fn on(mut self, gesture: Gesture, choice: Option<impl Into<C>>) -> Self {
        self.on.extend(choice.map(|choice| (gesture, choice.into())));
        self
    }

    #[must_use]
    pub fn tap(self, choice: impl Into<C>) -> Self {
        self.on(Gesture::Tap, Some(choice))
    }

    #[must_use]
    pub fn holding(self, buttons: &[Button]) -> Self {
        Self { holds: buttons.to_vec(), ..self }
    }

    #[must_use]
    pub fn called(self, label: String) -> Self {
        Self { label, ..self }
    }

    /// Adds a `class`, if it `applies`.
    #[must_use]
    pub fn marked(self, class: &str, applies: bool) -> Self {
        if applies { Self { class: format!("{} {class}", self.class), ..self } } else { self }
    }

    /// The same tree, with each choice converted, or left out for `None`.
    pub fn convert<D>(self, convert: &mut impl FnMut(C) -> Option<D>) -> Node<D> {
        let Self { class, text, label, art, colours, on, holds, children } = self;
        let on =
            on.into_iter().filter_map(|(gesture, old)| Some((gesture, convert(old)?))).collect();
        let children = children.into_iter().map(|child| child.convert(convert)).collect();
        Node { class, text, label, art, colours, on, holds, children }
    }

    /// Every button that it or anything inside it holds.
    pub fn buttons(&self) -> Vec<Button> {
        self.holds.iter().copied().chain(self.children.iter().flat_map(Self::buttons)).collect()
    }
}
