//! The path to a value in a file. Unlike an offset, it survives edits elsewhere in the file.

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Segment {
    /// A field of a struct, by name.
    Field(String),
    /// An entry of a map whose keys are text.
    Key(String),
    /// An entry of anything in brackets, by position.
    Index(usize),
}

#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Address {
    /// The file's path, as [`Files`](crate::content::Files) spells it.
    pub file: String,
    pub steps: Vec<Segment>,
}

impl Address {
    /// The address of a whole file.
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

    /// Whether `other` is this address, or one inside it.
    pub fn holds(&self, other: &Self) -> bool {
        self.file == other.file && other.steps.starts_with(&self.steps)
    }
}
