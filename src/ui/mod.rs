//! What every screen is made of: art, colours, words, input and widgets. It knows no game.

mod art;
mod button;
mod buttons;
pub mod ease;
mod input;
pub mod palette;
mod requests;
mod scroll;
mod viewport;
mod widget;
mod words;

pub use art::Art;
pub use button::{CARD_RADIUS, draw_choice, draw_plate, draw_row};
pub use buttons::{Buttons, Response};
pub use input::{Finger, Input, Key, Keystroke, Phase, Switch, Travel};
pub use requests::{Haptic, Requests};
pub use scroll::Scroll;
pub use viewport::{Insets, Viewport};
pub use widget::{Look, TARGET, Widget, Widgets};
pub use words::{Language, Message, Words, clock_text, short_text};
