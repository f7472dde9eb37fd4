//! Names for the screens that are led back to, so that no two screens need import each other.

use rules::chess::{Board, Campaign};
use rules::play::chess::Lineup;

use crate::SaveTarget;

pub enum Route {
    Menu,
    /// Saves it, and shows where it stands.
    Campaign(Box<Campaign>, SaveTarget),
    FreeGame(Lineup, Box<Board>, SaveTarget),
}
