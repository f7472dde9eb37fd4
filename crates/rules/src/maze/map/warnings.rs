//! What the game does with a map that its designer may not expect, though it can be played.

use std::fmt::Display;

use common::{FileError, Invalid};

const MOST_WARNINGS: usize = 100;

pub(super) struct Warnings {
    file: String,
    pub list: Vec<FileError>,
}

impl Warnings {
    pub fn new(file: &str) -> Self {
        Self { file: file.into(), list: Vec::new() }
    }

    pub fn is_full(&self) -> bool {
        self.list.len() > MOST_WARNINGS
    }

    pub fn add(&mut self, place: impl Display, cause: impl Display) {
        let warning = match self.list.len() {
            ..MOST_WARNINGS => Invalid::new(place, cause),
            MOST_WARNINGS => {
                Invalid::new("", format_args!("only {MOST_WARNINGS} warnings are shown"))
            }
            _ => return,
        };
        self.list.push(FileError::new(&self.file, warning));
    }
}
