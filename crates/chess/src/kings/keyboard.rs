//! A keyboard on the screen, with ñ and accents, since a phone's own cannot be raised.

use engine::World;
use engine::render::{Canvas, Panel, Pose, Rect, TextStyle};
use engine::ui::palette::{BONE, INDIGO, INK, MARIGOLD, VIOLET};
use engine::ui::{Art, Look, Message, TARGET, Widget, text};
use glam::Vec2;

use crate::art;

pub const HEIGHT: f32 = 5.0 * TARGET;

/// An id, what it types, and what it types with shift.
type Letter = (&'static str, &'static str, &'static str);

macro_rules! letters {
    ($($plain:literal $shifted:literal)*) => { &[$((concat!("key-", $plain), $plain, $shifted),)*] };
}

/// Ten places to a row. The last row's first is shift's, and its last is for erasing.
const ROWS: [&[Letter]; 4] = [
    letters!("á" "Á" "é" "É" "í" "Í" "ó" "Ó" "ú" "Ú" "ü" "Ü" "'" "\"" "-" ":" "?" "¿" "!" "¡"),
    letters!("q" "Q" "w" "W" "e" "E" "r" "R" "t" "T" "y" "Y" "u" "U" "i" "I" "o" "O" "p" "P"),
    letters!("a" "A" "s" "S" "d" "D" "f" "F" "g" "G" "h" "H" "j" "J" "k" "K" "l" "L" "ñ" "Ñ"),
    letters!("z" "Z" "x" "X" "c" "C" "v" "V" "b" "B" "n" "N" "m" "M"),
];
const STOPS: &[Letter] = letters!("," "," "." ".");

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

    fn letters(self) -> impl Iterator<Item = (&'static str, &'static str, Rect)> {
        let rows = ROWS.into_iter().chain([STOPS]).zip([0.0, 0.0, 0.0, 1.5, 0.0]).enumerate();
        rows.flat_map(move |(row, (letters, indent))| {
            letters.iter().enumerate().map(move |(index, &(id, plain, shifted))| {
                let from = indent + index as f32;
                (
                    id,
                    if self.is_shifted { shifted } else { plain },
                    self.span(row, from, from + 1.0),
                )
            })
        })
    }

    fn others(self) -> [(&'static str, Option<Art>, Rect); 3] {
        [
            ("key-shift", Some(art::SHIFT_ICON), self.span(3, 0.0, 1.5)),
            ("key-erase", Some(Art::ERASE_ICON), self.span(3, 8.5, 10.0)),
            ("key-space", None, self.span(4, 2.0, 5.5)),
        ]
    }

    pub fn character(self, id: &str) -> Option<char> {
        let letter = self.letters().find(|letter| letter.0 == id).map(|letter| letter.1);
        letter.or((id == "key-space").then_some(" "))?.chars().next()
    }

    pub fn widgets(self) -> impl Iterator<Item = Widget> {
        let letters = self.letters().map(|(id, text, area)| {
            Widget::new(id, area, Look::Custom).labelled(Message::verbatim(text))
        });
        letters.chain(self.others().map(|(id, _, area)| Widget::new(id, area, Look::Custom)))
    }

    pub fn draw(self, canvas: &mut Canvas, world: &World) {
        let cap = |colour| Panel::shaded(colour, INK.mix(colour, 0.7)).rounded(7.0);
        canvas.panel(self.area.grown(2.0), Panel::flat(INK).rounded(10.0));
        for (_, text, area) in self.letters() {
            canvas.panel(area.grown(-2.0), cap(VIOLET));
            canvas.text(text, area.grown(-1.0), TextStyle::new(text::SUBHEADING, BONE));
        }
        for (id, icon, area) in self.others() {
            let is_lit = id == "key-shift" && self.is_shifted;
            canvas
                .panel(area.grown(-2.0), cap(if is_lit { MARIGOLD } else { VIOLET.mix(INK, 0.3) }));
            match icon {
                Some(icon) => canvas.picture(
                    icon,
                    22.0,
                    Pose::at(area.centre()).tinted(if is_lit { INDIGO } else { BONE }),
                ),
                None => canvas.text(
                    &world.words.get(id),
                    area.grown(-1.0),
                    TextStyle::new(text::SMALL, BONE),
                ),
            }
        }
    }
}
