//! The list of moves, and going back through them without changing the game.

use std::fmt::Write;

use arrayvec::ArrayString;
use engine::World;
use engine::render::{Canvas, Panel, Rect, TextStyle};
use engine::ui::palette::{BONE, INK, LAVENDER, MARIGOLD};
use engine::ui::{Finger, Input, Message, Phase, draw_plate, short_text, text};
use glam::{Vec2, vec2};
use rules::chess::{Board, Color, Move, display_san_move};
use rules::play::chess::ActiveGame;

/// In dp.
const LINE: f32 = 20.0;
const NARROWEST_COLUMN: f32 = 132.0;
const DRAG_A_PLY: f32 = 12.0;
/// Room for a long game, so that a move allocates nothing.
const USUAL_PLIES: usize = 400;
/// In the order of the message `piece-letters`.
const ENGLISH_LETTERS: &str = "KQRBN";

struct Ply {
    number: u16,
    side: Color,
    notation: ArrayString<8>,
}

/// A finger on the list.
#[derive(Clone, Copy)]
struct Grip {
    finger: Finger,
    from: Vec2,
    /// How many plies were shown when it came down.
    plies: usize,
    has_dragged: bool,
}

pub struct Scoresheet {
    plies: Vec<Ply>,
    /// While the board shows fewer than all of them: how many, and the game as it was then.
    past: Option<(usize, ActiveGame)>,
    grip: Option<Grip>,
}

impl Scoresheet {
    pub fn of(active: &ActiveGame) -> Self {
        let mut sheet = Self { plies: Vec::with_capacity(USUAL_PLIES), past: None, grip: None };
        active.game().history().for_each(|(before, chosen)| sheet.add(&before, chosen));
        sheet
    }

    /// The move must be legal.
    pub fn add(&mut self, before: &Board, chosen: Move) {
        let mut notation = ArrayString::new();
        _ = write!(notation, "{}", display_san_move(before, chosen));
        self.plies.push(Ply {
            number: before.fullmove_number(),
            side: before.side_to_move(),
            notation,
        });
    }

    pub fn notation(&self) -> impl Iterator<Item = &str> {
        self.plies.iter().map(|ply| ply.notation.as_str())
    }

    pub fn shown(&self) -> Option<usize> {
        self.past.as_ref().map(|(plies, _)| *plies)
    }

    pub fn past(&self) -> Option<&ActiveGame> {
        self.past.as_ref().map(|(_, game)| game)
    }

    fn plies_shown(&self) -> usize {
        self.shown().unwrap_or(self.plies.len())
    }

    fn show(&mut self, plies: usize, active: &ActiveGame) {
        if plies != self.plies_shown() {
            self.past = (plies < self.plies.len()).then(|| (plies, active.rewound(plies)));
        }
    }

    /// False if there is no move that way.
    pub fn step(&mut self, by: isize, active: &ActiveGame) -> bool {
        let before = self.plies_shown();
        self.show(before.saturating_add_signed(by), active);
        self.plies_shown() != before
    }

    /// Back to the game as it stands. False if it was there.
    pub fn catch_up(&mut self) -> bool {
        self.past.take().is_some()
    }

    pub fn let_go(&mut self) {
        self.grip = None;
    }

    /// A tap shows the move under it, and a drag pulls the list along. False if the input is not the list's.
    pub fn input(&mut self, input: Input, area: Rect, active: &ActiveGame) -> bool {
        let Input::Touch { finger, phase, at } = input else { return false };
        if phase == Phase::Down && self.grip.is_none_or(|grip| grip.finger == finger) {
            let grip = Grip { finger, from: at, plies: self.plies_shown(), has_dragged: false };
            self.grip = area.contains(at).then_some(grip);
        }
        let Some(grip) = self.grip.as_mut().filter(|grip| grip.finger == finger) else {
            return false;
        };
        let by = ((grip.from - at).element_sum() / DRAG_A_PLY) as isize;
        grip.has_dragged |= by != 0;
        let wanted = match (phase, *grip) {
            (Phase::Move, Grip { has_dragged: true, plies, .. }) => {
                Some(plies.saturating_add_signed(by))
            }
            (Phase::Up, Grip { has_dragged: false, .. }) => {
                self.cells(area).find(|(_, _, cell)| cell.contains(at)).map(|(index, ..)| index + 1)
            }
            _ => None,
        };
        wanted.into_iter().for_each(|plies| self.show(plies, active));
        self.grip.take_if(|_| !matches!(phase, Phase::Down | Phase::Move));
        true
    }

    /// As many whole moves as fit, around the one that is shown: each ply's index, and the places of
    /// its number and of itself.
    fn cells(&self, area: Rect) -> impl Iterator<Item = (usize, Rect, Rect)> {
        let room = area.at_most(area.size() - vec2(14.0, 6.0));
        let grid = (room.size() / vec2(NARROWEST_COLUMN, LINE)).floor().max(Vec2::ONE);
        let (rows, count, pitch) =
            (grid.y as u16, grid.element_product() as u16, room.size() / grid);
        let [first, current, last] = [1, self.plies_shown(), self.plies.len()]
            .map(|plies| self.plies.get(plies.saturating_sub(1)).map_or(0, |ply| ply.number));
        let from = current.saturating_sub(count / 2).min(last.saturating_sub(count - 1)).max(first);
        self.plies.iter().enumerate().filter_map(move |(index, ply)| {
            let place = ply.number.checked_sub(from).filter(|&it| it < count)?;
            let corner = room.min + pitch * vec2((place / rows).into(), (place % rows).into());
            let mut line = Rect::new(corner, pitch);
            Some((index, line.cut_left(28.0), line.columns::<2>(0.0)[ply.side as usize]))
        })
    }

    pub fn draw(&self, canvas: &mut Canvas, world: &World, area: Rect) {
        let (words, note) = (&world.words, TextStyle::new(text::NOTE, LAVENDER));
        draw_plate(canvas, area);
        if self.plies.is_empty() {
            return canvas.text(&words.get("no-moves"), area.grown(-3.0), note);
        }
        let (letters, current) = (words.get("piece-letters"), self.plies_shown().checked_sub(1));
        for (index, label, cell) in self.cells(area) {
            let (ply, is_current) = (&self.plies[index], Some(index) == current);
            if ply.side == Color::White || index == 0 {
                canvas.counter_in(&short_text(format_args!("{}", ply.number)), label, note);
            }
            if is_current {
                canvas.panel(cell.at_most(vec2(64.0, 19.0)), Panel::flat(MARIGOLD).rounded(6.0));
            }
            let style = TextStyle::new(text::NOTE, if is_current { INK } else { BONE });
            canvas.counter_in(
                &ply.written_with(&letters),
                cell.at_most(vec2(60.0, LINE)).grown(-2.0),
                style,
            );
        }
        canvas.summarise(area, || {
            let shown = current.map(|it| &self.plies[it]);
            let shown = shown.map(|ply| format!("{}, {}", ply.number, ply.written_with(&letters)));
            words.get(Message::new("move-shown").name(shown.as_deref().unwrap_or("0")))
        });
    }
}

impl Ply {
    fn written_with(&self, letters: &str) -> ArrayString<32> {
        let translated =
            |letter| ENGLISH_LETTERS.find(letter).and_then(|it| letters.chars().nth(it));
        let mut written = ArrayString::new();
        self.notation.chars().for_each(|it| written.push(translated(it).unwrap_or(it)));
        written
    }
}
