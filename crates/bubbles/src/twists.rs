//! Twists as the player reads of them.

use engine::render::{Canvas, Rect, TextStyle};
use engine::ui::palette::{BONE, TURQUOISE};
use engine::ui::{Message, Words, text};
use rules::duel::Twist;

pub const FILE: &str = "twists.toml";

pub fn name(twist: &Twist) -> Message {
    Message::keyed(format_args!("twist-{}", twist.name))
}

pub fn description(twist: &Twist) -> Message {
    Message::keyed(format_args!("twist-{}-does", twist.name))
}

/// Its name, over what it does. `None` says that there is no twist.
pub fn draw_note(canvas: &mut Canvas, words: &Words, twist: Option<&Twist>, mut area: Rect) {
    let [title, does] =
        twist.map_or(["no-twist".into(), "no-twist-does".into()], |it| [name(it), description(it)]);
    canvas.text(&words.get(title), area.cut_top(20.0), TextStyle::new(text::BODY, TURQUOISE));
    canvas.text(&words.get(does), area, TextStyle::new(text::NOTE, BONE));
}
