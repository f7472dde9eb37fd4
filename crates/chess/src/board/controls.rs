//! Turns taps, drags and keys on the board into a request to move a piece.

use common::Ticks;
use engine::render::Rect;
use engine::ui::{Finger, Input, Key, Phase};
use glam::Vec2;
use rules::chess::{Board, Move, MoveDetails, Square, legal_moves};
use rules::play::chess::ActiveGame;

use super::layout::Layout;
use super::profile;

/// A finger that strays less than this, in dp, is still tapping.
const SLOP: f32 = 10.0;
const LONG_PRESS: Ticks = Ticks(30);
/// Longer, since a mouse also rests on a piece that it is about to move.
const LONG_HOVER: Ticks = Ticks(50);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MoveRequest {
    pub from: Square,
    pub to: Square,
    pub was_dragged: bool,
}

impl MoveRequest {
    /// Four for a promotion, and none if it is illegal. A king may go to its rook or two squares.
    pub fn moves(self, board: &Board) -> impl Iterator<Item = Move> {
        legal_moves(board).into_iter().filter(move |&it| {
            it.from == self.from && [it.to, MoveDetails::of(board, it).to].contains(&self.to)
        })
    }

    /// What it would do, if it is legal.
    pub fn details(self, board: &Board) -> Option<MoveDetails> {
        self.moves(board).next().map(|chosen| MoveDetails::of(board, chosen))
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Touch {
    pub finger: Finger,
    square: Square,
    start: Vec2,
    pub at: Vec2,
    is_dragging: bool,
    /// Then a tap puts the piece down again.
    was_selected: bool,
}

#[derive(Debug, Default)]
pub struct Controls {
    pub selected: Option<Square>,
    /// Waits for the player to confirm it.
    pub proposal: Option<MoveRequest>,
    /// Where the keys point, once they have been used.
    pub cursor: Option<Square>,
    touch: Option<Touch>,
    /// What is being lingered on, and for how much longer before it counts.
    linger: Option<(Square, Ticks)>,
}

impl Controls {
    /// Of the selected piece.
    pub fn drag(&self) -> Option<Touch> {
        self.touch.filter(|touch| touch.is_dragging)
    }

    /// The square that a long press, the mouse or the keys have rested on.
    pub fn inspected(&self) -> Option<Square> {
        self.linger.filter(|(_, left)| left.is_zero()).map(|(square, _)| square)
    }

    pub fn tick(&mut self) {
        self.linger.iter_mut().for_each(|(_, left)| _ = left.count_down());
    }

    pub fn let_go(&mut self) {
        (self.touch, self.linger) = (None, None);
    }

    /// A selected piece stays selected through the opponent's move, unless that took it.
    pub fn follow(&mut self, details: MoveDetails) {
        let is_touched = |square: Square| {
            [details.from, details.to].contains(&square)
                || details.taken.is_some_and(|it| it.1 == square)
        };
        self.linger.take_if(|(square, _)| is_touched(*square));
        if self.selected.take_if(|square| is_touched(*square)).is_some() {
            self.touch = None;
        }
    }

    pub fn clear(&mut self) {
        *self = Self { cursor: self.cursor, ..Self::default() };
    }

    /// `profile` is what a profile covers, if one is open.
    pub fn input(
        &mut self,
        input: Input,
        profile: Rect,
        layout: &Layout,
        active: &ActiveGame,
    ) -> Option<MoveRequest> {
        match input {
            // The tap that closes a profile must not move a piece to a square that it was hiding.
            Input::Touch { phase: Phase::Down, at, .. }
                if self.touch.is_none()
                    && self.selected.and(self.inspected()).is_some()
                    && profile.contains(at) =>
            {
                self.let_go()
            }
            Input::Touch { finger, phase: Phase::Down, at } => {
                self.take_hold(finger, at, layout, active)
            }
            Input::Touch { finger, phase, at } => {
                let touch = self.touch.take_if(|touch| touch.finger == finger)?;
                match phase {
                    Phase::Up => return self.release(Touch { at, ..touch }, layout),
                    Phase::Move => self.pull(Touch { at, ..touch }),
                    _ => self.linger = None,
                }
            }
            Input::Hover(at) => self.linger_on(layout.square_at(at)),
            Input::SecondaryClick => self.clear(),
            Input::KeyDown(key) => return self.press(key, layout, active),
            _ => {}
        }
        None
    }

    fn take_hold(&mut self, finger: Finger, at: Vec2, layout: &Layout, active: &ActiveGame) {
        if self.touch.is_some_and(|touch| touch.finger != finger) {
            return;
        }
        self.let_go();
        let Some(square) = layout.square_at(at) else { return };
        let was_selected = self.selected == Some(square);
        self.pick_up(square, active);
        let has_profile = active.campaign().is_some_and(|it| profile::exists(it, square));
        (self.cursor, self.linger) = (None, has_profile.then_some((square, LONG_PRESS)));
        self.touch =
            Some(Touch { finger, square, start: at, at, is_dragging: false, was_selected });
    }

    /// If it holds one's own piece, and not the rook that the selected king would castle with.
    fn pick_up(&mut self, square: Square, active: &ActiveGame) -> bool {
        let (board, lineup) = (active.game().board(), active.lineup());
        let side =
            if lineup.opponent.is_some() { lineup.near_side() } else { board.side_to_move() };
        let castles = |from| board.is_legal(Move { from, to: square, promotion: None });
        let is_picked = board.colors(side).has(square) && !self.selected.is_some_and(castles);
        if is_picked {
            (self.selected, self.proposal) = (Some(square), None);
        }
        is_picked
    }

    fn pull(&mut self, mut touch: Touch) {
        if touch.at.distance(touch.start) > SLOP {
            touch.is_dragging = self.selected == Some(touch.square);
            self.linger = None;
        }
        self.touch = Some(touch);
    }

    fn release(&mut self, touch: Touch, layout: &Layout) -> Option<MoveRequest> {
        // A profile stays up after the finger has left, to be read.
        self.linger.take_if(|(_, left)| !left.is_zero());
        let (from, to) = (self.selected?, layout.square_at(touch.at)?);
        if to == from && touch.was_selected && !touch.is_dragging && self.linger.is_none() {
            self.selected = None;
        }
        // Neither a tap that slips over an edge nor a long press on a profile is a move.
        let is_meant = touch.is_dragging || (touch.square == to && self.linger.is_none());
        (to != from && is_meant).then_some(MoveRequest { from, to, was_dragged: touch.is_dragging })
    }

    fn linger_on(&mut self, square: Option<Square>) {
        if self.linger.map(|(square, _)| square) != square {
            self.linger = square.filter(|_| self.selected.is_none()).map(|it| (it, LONG_HOVER));
        }
    }

    fn press(&mut self, key: Key, layout: &Layout, active: &ActiveGame) -> Option<MoveRequest> {
        let (right, up) = match key {
            Key::Left => (-1, 0),
            Key::Right => (1, 0),
            Key::Up => (0, 1),
            Key::Down => (0, -1),
            Key::Confirm => (0, 0),
            _ => return None,
        };
        let Some(cursor) = self.cursor else {
            self.cursor = Some(Square::E2.relative_to(active.game().board().side_to_move()));
            return None;
        };
        if key != Key::Confirm {
            self.cursor = layout.beside(cursor, right, up).or(self.cursor);
            self.linger_on(self.cursor);
            return None;
        }
        self.let_go();
        if self.selected == Some(cursor) {
            self.clear();
        } else if !self.pick_up(cursor, active) {
            return Some(MoveRequest { from: self.selected?, to: cursor, was_dragged: false });
        }
        None
    }
}
