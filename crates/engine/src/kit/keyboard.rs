//! A keyboard on the screen, with ñ and accents, since a phone's own cannot be raised.

use std::fmt;

use glam::Vec2;

use crate::render::{Canvas, Panel, Pose, Rect, TextStyle};
use crate::ui::palette::{BONE, INDIGO, INK, MARIGOLD, VIOLET};
use crate::ui::{Action, Art, Look, Message, TARGET, Widget, text};
use crate::{World, actions};

pub const HEIGHT: f32 = 5.0 * TARGET;

/// What each row types, what it types with shift, and its indent. A row is ten keys wide.
const ROWS: [(&str, &str, f32); 5] = [
    ("áéíóúü'-?!", "ÁÉÍÓÚÜ\":¿¡", 0.0),
    ("qwertyuiop", "QWERTYUIOP", 0.0),
    ("asdfghjklñ", "ASDFGHJKLÑ", 0.0),
    ("zxcvbnm", "ZXCVBNM", 1.5),
    (",.", ",.", 0.0),
];

actions! {
    pub enum Keycap {
        /// Named for what it types without shift.
        Letter(plain: char) = "key-{plain}",
        Shift = "key-shift",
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

#[derive(Clone, Copy)]
pub struct Keyboard {
    pub area: Rect,
    pub is_shifted: bool,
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
        self.span(4, 5.6, 10.0)
    }

    /// Each key's character without shift, the one that it types now, and its place.
    fn letters(self) -> impl Iterator<Item = (char, char, Rect)> {
        ROWS.into_iter().enumerate().flat_map(move |(row, (plain, shifted, indent))| {
            let typed = if self.is_shifted { shifted } else { plain };
            plain.chars().zip(typed.chars()).enumerate().map(move |(index, (plain, typed))| {
                let from = indent + index as f32;
                (plain, typed, self.span(row, from, from + 1.0))
            })
        })
    }

    fn others(self) -> [(Keycap, Option<Art>, Rect); 3] {
        [
            (Keycap::Shift, Some(Art::SHIFT_ICON), self.span(3, 0.0, 1.5)),
            (Keycap::Erase, Some(Art::ERASE_ICON), self.span(3, 8.5, 10.0)),
            (Keycap::Space, None, self.span(4, 2.0, 5.5)),
        ]
    }

    /// What the key named `plain` types now.
    pub fn character(self, plain: char) -> char {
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
            let is_lit = action == Keycap::Shift && self.is_shifted;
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
                    TextStyle::new(text::SMALL, BONE),
                ),
            }
        }
    }
}
