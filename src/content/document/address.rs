//! The way to a value in a file. Unlike an offset, it outlasts edits elsewhere.

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Segment {
    /// Of a struct.
    Field(String),
    /// Of a map whose keys are text.
    Key(String),
    /// Of anything in brackets.
    Index(usize),
}

#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Address {
    /// As [`Files`](crate::content::Files) spells it.
    pub file: String,
    pub steps: Vec<Segment>,
}

impl Address {
    /// The whole of a file.
    pub fn of(file: &str) -> Self {
        Self { file: file.to_owned(), steps: Vec::new() }
    }

    pub fn then(&self, step: Segment) -> Self {
        let mut inner = self.clone();
        inner.steps.push(step);
        inner
    }

    pub fn field(&self, name: &str) -> Self {
        self.then(Segment::Field(name.to_owned()))
    }

    pub fn key(&self, key: &str) -> Self {
        self.then(Segment::Key(key.to_owned()))
    }

    pub fn index(&self, index: usize) -> Self {
        self.then(Segment::Index(index))
    }

    /// Whether `other` is this value, or a part of it.
    pub fn holds(&self, other: &Self) -> bool {
        self.file == other.file && other.steps.starts_with(&self.steps)
    }
}
