//! Which views of a lesson a figure shows.

/// A choice among [`Views::NAMES`]. The default is no choice, which leaves it to the lesson.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Views(pub [bool; Views::NAMES.len()]);

impl Views {
    /// What the `views` option calls them.
    pub const NAMES: [&'static str; 5] = ["board", "forest", "parents", "table", "queue"];

    /// The names of those that are chosen.
    pub fn chosen(self) -> impl Iterator<Item = &'static str> {
        Self::NAMES.into_iter().zip(self.0).filter_map(|(name, shows)| shows.then_some(name))
    }
}
