//! The languages in which a method's code can be shown.

/// A language of the listings, by one of [`Language::NAMES`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Language(pub &'static str);

impl Language {
    /// What the `code` option calls them. Each has a row and templates in www/lesson/listing.
    pub const NAMES: [&'static str; 4] = ["python", "cpp", "java", "javascript"];
}
