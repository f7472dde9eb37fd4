//! How far a list has been moved, by a finger or a wheel. Lengths are in dp.

use glam::vec2;

use super::palette::LAVENDER;
use super::{Finger, Input, Phase};
use crate::render::{Canvas, Panel, Rect, ScrolledList};

/// A finger that strays less than this is still pressing a row.
const SLOP: f32 = 10.0;
/// The share of its speed that a flung list keeps from one tick to the next.
const GLIDE: f32 = 0.94;

#[derive(Clone, Copy, Debug)]
struct Grip {
    finger: Finger,
    y: f32,
    is_dragging: bool,
}

#[derive(Debug, Default)]
pub struct Scroll {
    offset: f32,
    /// A tick ago.
    previous: f32,
    /// For each tick.
    speed: f32,
    grip: Option<Grip>,
}

impl Scroll {
    /// `most` is how much longer the list is than its window.
    pub fn offset(&self, most: f32, blend: f32) -> f32 {
        let glide = if self.grip.is_some() { 0.0 } else { self.speed * blend };
        (self.offset + glide).clamp(0.0, most.max(0.0))
    }

    /// True if the input moved the list, and so presses nothing.
    pub fn input(&mut self, input: Input, window: Rect, most: f32) -> bool {
        let mut is_taken = false;
        let step = match input {
            Input::Touch { finger, phase: Phase::Down, at } if window.contains(at) => {
                // A touch that stops a gliding list has done its job.
                is_taken = self.speed.abs() > 1.0;
                (self.grip, self.speed) =
                    (Some(Grip { finger, y: at.y, is_dragging: is_taken }), 0.0);
                0.0
            }
            Input::Touch { finger, phase, at } => {
                let Some(grip) = self.grip.take_if(|grip| grip.finger == finger) else {
                    return false;
                };
                is_taken = grip.is_dragging || (at.y - grip.y).abs() > SLOP;
                let moved =
                    if is_taken { Grip { y: at.y, is_dragging: true, ..grip } } else { grip };
                self.grip = (phase == Phase::Move).then_some(moved);
                if phase == Phase::Cancel { 0.0 } else { grip.y - moved.y }
            }
            Input::Wheel(distance) => distance,
            _ => return false,
        };
        self.offset = (self.offset(most, 0.0) + step).clamp(0.0, most.max(0.0));
        is_taken
    }

    /// Moves as little as it takes for the list from `top` to `bottom` to show in a window of `height`.
    pub fn reveal(&mut self, top: f32, bottom: f32, height: f32) {
        (self.offset, self.speed) = (self.offset.min(top).max(bottom - height), 0.0);
    }

    pub fn tick(&mut self, most: f32) {
        if self.grip.is_some() {
            self.speed = (self.speed + self.offset - self.previous) / 2.0;
        } else {
            (self.offset, self.speed) = (self.offset(most, 1.0), self.speed * GLIDE);
        }
        self.previous = self.offset;
    }

    pub fn is_still(&self) -> bool {
        self.speed.abs() < 0.02
    }

    pub fn let_go(&mut self) {
        (self.grip, self.speed) = (None, 0.0);
    }
}

/// Beside a list that is longer than its window by `overhang`.
pub fn draw_scroll_bar(canvas: &mut Canvas, window: Rect, offset: f32, overhang: f32) {
    if overhang > 0.0 {
        let (has_more_above, has_more_below) = (offset > 0.0, offset < overhang);
        canvas.note_list(ScrolledList { window, has_more_above, has_more_below });
        let length = (window.height().powi(2) / (window.height() + overhang)).max(24.0);
        let top = (window.height() - length) * offset / overhang;
        let thumb = Rect::new(window.at(1.0, 0.0) + vec2(2.0, top), vec2(3.0, length));
        canvas.panel(thumb, Panel::flat(LAVENDER.faded(0.6)).rounded(2.0));
    }
}
