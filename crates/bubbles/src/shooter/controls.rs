//! Turns touches, the mouse and keys into the player's input for each tick.

use arrayvec::ArrayVec;
use common::Ticks;
use engine::ui::{Finger, Input, Key, Phase};
use glam::Vec2;
use rules::field::{self, Aim, Ballistics};

use super::LauncherLayout;

/// A held key turns the launcher by one step a tick at first, for fine aim, and then speeds up.
const TICKS_PER_SPEED: u32 = 3;
const FASTEST_TURN: u32 = 7;
/// In dp: how far a tap on the launcher may slip off it and still swap.
const SLIP: f32 = 12.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Action {
    Swap,
    Fire(Aim),
}

/// What letting go would do. Of several fingers, the screen shows the greatest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Release {
    Cancel,
    Swap,
    Fire,
}

#[derive(Clone, Copy, Debug)]
struct Drag {
    finger: Finger,
    release: Release,
}

/// What the launcher and the guide show.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Aiming {
    pub aim: Aim,
    pub shows_guide: bool,
    pub is_cancelling: bool,
}

#[derive(Debug, Default)]
pub struct Controls {
    aim: Aim,
    /// Each finger on the player's side, the one heard from last at the end. They act apart, so
    /// neither a resting thumb nor a touch whose end never came can lock another out.
    drags: ArrayVec<Drag, 10>,
    /// A mouse or keys aim all the time; a finger, only while it is down.
    aims_without_touch: bool,
    left_held: bool,
    right_held: bool,
    turning_for: Ticks,
    /// Kept in order, so that even a press and release inside one tick counts.
    actions: ArrayVec<Action, 3>,
}

impl Controls {
    pub fn aiming_at(aim: Aim) -> Self {
        Self { aim, ..Self::default() }
    }

    pub fn input(&mut self, input: Input, stand: &LauncherLayout) {
        match input {
            Input::Touch { finger, phase, at } => self.touch(finger, phase, at, stand),
            Input::Hover(at) if stand.own_side.contains(at) => {
                self.aims_without_touch = true;
                if !stand.swap_area().contains(at) {
                    self.aim = stand.aim_at(at).unwrap_or(self.aim);
                }
            }
            Input::SecondaryClick | Input::KeyDown(Key::Down | Key::Cycle) => {
                self.act(Action::Swap)
            }
            Input::KeyDown(Key::Confirm | Key::Up) => self.act(Action::Fire(self.aim)),
            Input::KeyDown(key @ (Key::Left | Key::Right)) => {
                *self.held(key) = true;
                self.aims_without_touch = true;
                self.turning_for = Ticks::ZERO;
                self.aim.0 += if key == Key::Left { 1 } else { -1 };
                self.aim = self.aim.clamp(Aim(0), Aim(0).mirrored());
            }
            Input::KeyUp(key @ (Key::Left | Key::Right)) => *self.held(key) = false,
            Input::Hover(_)
            | Input::Wheel(_)
            | Input::Text(_)
            | Input::KeyDown(_)
            | Input::KeyUp(_) => {}
        }
    }

    fn held(&mut self, key: Key) -> &mut bool {
        if key == Key::Left { &mut self.left_held } else { &mut self.right_held }
    }

    fn touch(&mut self, finger: Finger, phase: Phase, at: Vec2, stand: &LauncherLayout) {
        let known = self.drags.iter().position(|drag| drag.finger == finger);
        let was_swapping = match (phase, known.map(|index| self.drags.remove(index))) {
            // A platform may reuse an id without ever ending its last touch.
            (Phase::Down, _) if stand.own_side.contains(at) => stand.swap_area().contains(at),
            (Phase::Move | Phase::Up, Some(drag)) => drag.release == Release::Swap,
            _ => return,
        };
        self.aims_without_touch = finger == Finger::MOUSE;
        let release = match stand.aim_at(at) {
            _ if was_swapping && stand.swap_area().grown(SLIP).contains(at) => Release::Swap,
            Some(aim) => {
                self.aim = aim;
                Release::Fire
            }
            None => Release::Cancel,
        };
        match (phase, release) {
            (Phase::Up, Release::Swap) => self.act(Action::Swap),
            (Phase::Up, Release::Fire) => self.act(Action::Fire(self.aim)),
            (Phase::Up, Release::Cancel) => {}
            _ => {
                if self.drags.is_full() {
                    self.drags.remove(0);
                }
                self.drags.push(Drag { finger, release });
            }
        }
    }

    /// At most one shot waits, so that mashing cannot fire on after the player has stopped.
    fn act(&mut self, action: Action) {
        if let Action::Fire(_) = action {
            self.actions.retain(|waiting| *waiting == Action::Swap);
        }
        _ = self.actions.try_push(action);
    }

    /// The input for the coming tick. A shot asked for during the cooldown waits for its end.
    pub fn tick(&mut self, ballistics: Ballistics, is_cool: bool) -> field::Input {
        self.turn(ballistics);
        let mut input = field::Input::aiming(self.aim);
        if self.actions.first() == Some(&Action::Swap) {
            input.swap = true;
            self.actions.remove(0);
        }
        if let Some(&Action::Fire(aim)) = self.actions.first()
            && is_cool
        {
            (input.aim, input.fire) = (aim, true);
            self.actions.remove(0);
        }
        input
    }

    /// Whether a finger is down.
    pub fn is_held(&self) -> bool {
        !self.drags.is_empty()
    }

    pub fn aiming(&self, ballistics: Ballistics) -> Aiming {
        let release = self.drags.iter().map(|drag| drag.release).max();
        Aiming {
            aim: ballistics.clamp(self.aim),
            shows_guide: release.map_or(self.aims_without_touch, |it| it == Release::Fire),
            is_cancelling: release == Some(Release::Cancel),
        }
    }

    /// A tick in which the launcher cannot act. It still turns, and a swap keeps, but a shot does not.
    pub fn wait(&mut self, ballistics: Ballistics) {
        self.turn(ballistics);
        self.actions.retain(|waiting| *waiting == Action::Swap);
    }

    fn turn(&mut self, ballistics: Ballistics) {
        self.turning_for += Ticks::ONE;
        let speed = (self.turning_for.0 / TICKS_PER_SPEED).min(FASTEST_TURN) as i16;
        let turn = speed * (i16::from(self.left_held) - i16::from(self.right_held));
        self.aim = ballistics.clamp(Aim(self.aim.0 + turn));
    }

    pub fn let_go(&mut self) {
        *self =
            Self { aim: self.aim, aims_without_touch: self.aims_without_touch, ..Self::default() };
    }
}
