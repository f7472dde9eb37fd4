//! A keyboard on the screen, with ñ, accents and digits, since a phone's own cannot be raised.

use std::fmt;

use glam::Vec2;

use crate::render::{Canvas, Panel, Pose, Rect, TextStyle};
use crate::ui::palette::{BONE, INDIGO, INK, LAVENDER, MARIGOLD, ORANGE, VIOLET};
use crate::ui::{Action, Art, Input, Key, Look, Message, TARGET, Widget, short_text, text};
use crate::{World, actions};

pub const HEIGHT: f32 = 5.0 * TARGET;

/// What each row types, what it types with shift, and its indent. A row is ten keys wide.
const ROWS: [(&str, &str, f32); 5] = [
    ("áéíóúü'-?!", "ÁÉÍÓÚÜ\":¿¡", 0.0),
    ("qwertyuiop", "QWERTYUIOP", 0.0),
    ("asdfghjklñ", "ASDFGHJKLÑ", 0.0),
    ("zxcvbnm", "ZXCVBNM", 1.5),
    (",.", ",.", 1.3),
];

/// What takes the place of the first two rows.
const MORE: [(&str, &str, f32); 2] =
    [("1234567890", "1234567890", 0.0), ("çëöàèïäâêô", "ÇËÖÀÈÏÄÂÊÔ", 0.0)];

actions! {
    pub enum Keycap {
        /// Named for what it types without shift.
        Letter(plain: char) = "key-{plain}",
        Shift = "key-shift",
        More = "key-more",
        Erase = "key-erase",
        Space = "key-space",
    }
}

/// Its id, for a screen whose actions include it.
impl fmt::Display for Keycap {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.id().fmt(formatter)
    }
}

/// The keys that stay down. A screen keeps one.
#[derive(Clone, Copy, Default)]
pub struct Latches {
    /// Whether shift has been pressed, to undo what the text so far suggests.
    is_shift_flipped: bool,
    shows_more: bool,
}

/// What a key does to a text.
#[derive(Clone, Copy)]
pub enum Edit {
    Type(char),
    Erase,
}

impl Edit {
    /// From a real keyboard.
    pub fn of(input: Input) -> Option<Self> {
        match input {
            Input::Text(character) => Some(Self::Type(character)),
            Input::KeyDown(Key::Erase) => Some(Self::Erase),
            _ => None,
        }
    }

    /// False if a character is refused, for what it is or because `most` have been typed.
    pub fn apply(self, text: &mut String, most: usize, is_allowed: impl Fn(char) -> bool) -> bool {
        match self {
            Self::Erase => _ = text.pop(),
            Self::Type(' ') if text.is_empty() || text.ends_with(' ') => {}
            Self::Type(it) if is_allowed(it) && text.chars().count() < most => text.push(it),
            Self::Type(_) => return false,
        }
        true
    }
}

impl Latches {
    /// `wants_capital` is what the text so far suggests.
    pub fn keyboard(self, area: Rect, wants_capital: bool) -> Keyboard {
        Keyboard {
            area,
            is_shifted: wants_capital != self.is_shift_flipped,
            shows_more: self.shows_more,
        }
    }

    pub fn press(&mut self, key: Keycap, keyboard: Keyboard) -> Option<Edit> {
        self.is_shift_flipped = match key {
            Keycap::Shift => !self.is_shift_flipped,
            Keycap::More => self.is_shift_flipped,
            _ => false,
        };
        self.shows_more ^= key == Keycap::More;
        match key {
            Keycap::Shift | Keycap::More => None,
            Keycap::Erase => Some(Edit::Erase),
            Keycap::Space => Some(Edit::Type(' ')),
            Keycap::Letter(plain) => Some(Edit::Type(keyboard.character(plain))),
        }
    }
}

/// How much of a field's limit has been used, in its corner.
pub fn draw_count(canvas: &mut Canvas, field: Rect, text: &str, most: usize) {
    let count = text.chars().count();
    let style = TextStyle::new(text::NOTE, if count < most { LAVENDER } else { ORANGE });
    let at = field.max - Vec2::new(30.0, 1.0);
    canvas.panel(Rect::around(at, Vec2::new(46.0, 15.0)), Panel::flat(INK).rounded(7.0));
    canvas.counter(&short_text(format_args!("{count}/{most}")), at, style);
}

#[derive(Clone, Copy)]
pub struct Keyboard {
    area: Rect,
    is_shifted: bool,
    shows_more: bool,
}

impl Keyboard {
    /// From one place of a row to another, counted in keys.
    fn span(self, row: usize, from: f32, to: f32) -> Rect {
        let pitch = self.area.size() / Vec2::new(10.0, 5.0);
        let corner = self.area.min + pitch * Vec2::new(from, row as f32);
        Rect::new(corner, pitch * Vec2::new(to - from, 1.0))
    }

    /// The rest of the last row, for the screen's own button.
    pub fn spare(self) -> Rect {
        self.span(4, 5.7, 10.0)
    }

    /// Each key's character without shift, the one that it types now, and its place.
    fn letters(self) -> impl Iterator<Item = (char, char, Rect)> {
        ROWS.into_iter().enumerate().flat_map(move |(row, usual)| {
            let (plain, shifted, indent) =
                *MORE.get(row).filter(|_| self.shows_more).unwrap_or(&usual);
            let typed = if self.is_shifted { shifted } else { plain };
            plain.chars().zip(typed.chars()).enumerate().map(move |(index, (plain, typed))| {
                let from = indent + index as f32;
                (plain, typed, self.span(row, from, from + 1.0))
            })
        })
    }

    fn others(self) -> [(Keycap, Option<Art>, Rect); 4] {
        [
            (Keycap::Shift, Some(Art::SHIFT_ICON), self.span(3, 0.0, 1.5)),
            (Keycap::Erase, Some(Art::ERASE_ICON), self.span(3, 8.5, 10.0)),
            (Keycap::More, None, self.span(4, 0.0, 1.3)),
            (Keycap::Space, None, self.span(4, 3.3, 5.6)),
        ]
    }

    /// What the key named `plain` types now.
    fn character(self, plain: char) -> char {
        self.letters().find(|letter| letter.0 == plain).map_or(plain, |(_, typed, _)| typed)
    }

    pub fn widgets(self) -> impl Iterator<Item = Widget<Keycap>> {
        let letters = self.letters().map(|(plain, typed, area)| {
            let label = Message::verbatim(typed.encode_utf8(&mut [0; 4]));
            Widget::new(Keycap::Letter(plain), area, Look::Custom).labelled(label)
        });
        letters
            .chain(self.others().map(|(action, _, area)| Widget::new(action, area, Look::Custom)))
    }

    pub fn draw(self, canvas: &mut Canvas, world: &World) {
        let cap = |colour| Panel::shaded(colour, INK.mix(colour, 0.7)).rounded(7.0);
        canvas.panel(self.area.grown(2.0), Panel::flat(INK).rounded(10.0));
        for (_, typed, area) in self.letters() {
            canvas.panel(area.grown(-2.0), cap(VIOLET));
            canvas.text(
                typed.encode_utf8(&mut [0; 4]),
                area.grown(-1.0),
                TextStyle::new(text::SUBHEADING, BONE),
            );
        }
        for (action, icon, area) in self.others() {
            let is_lit = (action == Keycap::Shift && self.is_shifted)
                || (action == Keycap::More && self.shows_more);
            canvas
                .panel(area.grown(-2.0), cap(if is_lit { MARIGOLD } else { VIOLET.mix(INK, 0.3) }));
            match icon {
                Some(icon) => canvas.picture(
                    icon,
                    22.0,
                    Pose::at(area.centre()).tinted(if is_lit { INDIGO } else { BONE }),
                ),
                None => canvas.text(
                    &world.words.get(action.key()),
                    area.grown(-1.0),
                    TextStyle::new(text::SMALL, if is_lit { INDIGO } else { BONE }),
                ),
            }
        }
    }
}
