//! A context that remembers what ran.

use std::fmt::Display;

/// Notes in the order they were made.
#[derive(Debug, Default)]
pub struct Log(Vec<String>);

impl Log {
    /// Adds a note.
    pub fn note(&mut self, what: impl Display) {
        self.0.push(what.to_string());
    }

    /// Adds a note and returns `value`, for guards and targets.
    pub fn pass<T>(&mut self, what: impl Display, value: T) -> T {
        self.note(what);
        value
    }

    /// The notes since the last call, joined by commas.
    pub fn take(&mut self) -> String {
        std::mem::take(&mut self.0).join(", ")
    }
}
