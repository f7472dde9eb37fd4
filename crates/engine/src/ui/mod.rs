//! What every screen is made of: art, colours, words, input and widgets. It knows no game.

mod action;
mod art;
mod button;
mod buttons;
pub mod ease;
mod focus;
mod grid;
mod grid_layout;
mod input;
mod language;
mod link;
mod outline;
pub mod palette;
mod requests;
mod scale;
mod scroll;
mod viewport;
mod widget;
mod words;

pub use action::{Action, BackAction, NoAction, WidgetId};
pub use art::Art;
pub use button::{CARD_RADIUS, draw_choice, draw_plate, draw_row};
pub use buttons::{Buttons, Response};
pub use grid::Grid;
pub use grid_layout::GridLayout;
pub use input::{Finger, Input, Key, Keystroke, Phase, Switch, Travel};
pub use language::Language;
pub use link::Link;
pub use outline::{Item, Outline, Role};
pub use requests::{Errand, Export, Haptic, Receipt, Requests};
pub use scale::{gap, text};
pub use scroll::{Scroll, draw_scroll_bar};
pub use viewport::{Insets, Viewport};
pub use widget::{Look, TARGET, Widget, Widgets};
pub use words::{Message, Words, clock_text, short_text};
