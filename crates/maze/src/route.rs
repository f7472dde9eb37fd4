//! Names for the screens that are led back to, so that no two screens need import each other.

pub enum Route {
    /// Open at this level, or else at the one that is due.
    Menu(Option<String>),
    /// The choice of who plays this level.
    Band(String),
    /// From its start. `member` is a place in the band.
    Level { id: String, member: usize, is_saved: bool },
}
