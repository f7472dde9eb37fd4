//! Turns touches, the mouse and keys into the player's input for each tick.

use arrayvec::ArrayVec;
use glam::Vec2;

use super::PLAYER;
use super::layout::Layout;
use crate::rules::Ticks;
use crate::rules::duel::{self, Balance, State};
use crate::rules::field::Aim;
use crate::ui::{Finger, Input, Key, Phase};

/// A held key turns the launcher by one step a tick at first, for fine aim, and then speeds up.
const TICKS_PER_SPEED: u32 = 3;
const FASTEST_TURN: u32 = 7;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Action {
    Swap,
    Fire(Aim),
}

/// What letting go would do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Release {
    Swap,
    Fire,
    Cancel,
}

#[derive(Clone, Copy, Debug)]
struct Drag {
    finger: Finger,
    release: Release,
}

/// What the launcher and the guide show.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Aiming {
    pub aim: Aim,
    pub shows_guide: bool,
    pub is_cancelling: bool,
}

#[derive(Debug, Default)]
pub(super) struct Controls {
    aim: Aim,
    /// The one finger that aims. Others can only tap the launcher.
    drag: Option<Drag>,
    tapping: Option<Finger>,
    /// A mouse or keys aim all the time; a finger, only while it is down.
    aims_without_touch: bool,
    left_held: bool,
    right_held: bool,
    turning_for: Ticks,
    /// Kept in order, so that even a press and release inside one tick counts.
    actions: ArrayVec<Action, 3>,
}

impl Controls {
    pub fn input(&mut self, input: Input, layout: &Layout) {
        match input {
            Input::Touch { finger, phase, at } => self.touch(finger, phase, at, layout),
            Input::Hover(at) if self.drag.is_none() && layout.own_side.contains(at) => {
                self.aims_without_touch = true;
                if !is_on_launcher(at, layout) {
                    self.aim = aim_at(at, layout).unwrap_or(self.aim);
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
            Input::Hover(_) | Input::KeyDown(_) | Input::KeyUp(_) => {}
        }
    }

    fn held(&mut self, key: Key) -> &mut bool {
        if key == Key::Left { &mut self.left_held } else { &mut self.right_held }
    }

    fn touch(&mut self, finger: Finger, phase: Phase, at: Vec2, layout: &Layout) {
        let on_launcher = is_on_launcher(at, layout);
        if phase == Phase::Down {
            // A platform may reuse an id without ever ending its last touch.
            self.drag.take_if(|drag| drag.finger == finger);
            self.tapping.take_if(|tapping| *tapping == finger);
            if self.drag.is_none() && layout.own_side.contains(at) {
                let release = if on_launcher { Release::Swap } else { Release::Cancel };
                self.drag = Some(Drag { finger, release });
                self.aims_without_touch = finger == Finger::MOUSE;
            } else if on_launcher {
                self.tapping = Some(finger);
            }
        }
        let has_ended = matches!(phase, Phase::Up | Phase::Cancel);
        if self.tapping.take_if(|it| *it == finger && has_ended).is_some()
            && (phase, on_launcher) == (Phase::Up, true)
        {
            self.act(Action::Swap);
        }
        let Some(mut drag) = self.drag.take_if(|drag| drag.finger == finger) else { return };
        if phase != Phase::Cancel && !(drag.release == Release::Swap && on_launcher) {
            let aim = aim_at(at, layout);
            drag.release = if aim.is_some() { Release::Fire } else { Release::Cancel };
            self.aim = aim.unwrap_or(self.aim);
        }
        match (phase, drag.release) {
            (Phase::Down | Phase::Move, _) => self.drag = Some(drag),
            (Phase::Up, Release::Swap) => self.act(Action::Swap),
            (Phase::Up, Release::Fire) => self.act(Action::Fire(self.aim)),
            (Phase::Up, Release::Cancel) | (Phase::Cancel, _) => {}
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
    pub fn tick(&mut self, state: &State, balance: &Balance) -> duel::Input {
        self.turning_for += Ticks::ONE;
        let speed = (self.turning_for.0 / TICKS_PER_SPEED).min(FASTEST_TURN) as i16;
        let turn = speed * (i16::from(self.left_held) - i16::from(self.right_held));
        self.aim = balance.ballistics().clamp(Aim(self.aim.0 + turn));

        let side = &state.sides[PLAYER];
        if state.is_frozen() || side.reset.suspends_play() {
            self.forget_actions();
        }
        let mut input = duel::Input::aiming(self.aim);
        if self.actions.first() == Some(&Action::Swap) {
            input.swap = true;
            self.actions.remove(0);
        }
        if let Some(&Action::Fire(aim)) = self.actions.first()
            && side.launcher.cooldown <= Ticks::ONE
        {
            (input.aim, input.fire) = (aim, true);
            self.actions.remove(0);
        }
        input
    }

    pub fn aiming(&self, balance: &Balance) -> Aiming {
        let release = self.drag.map(|drag| drag.release);
        Aiming {
            aim: balance.ballistics().clamp(self.aim),
            shows_guide: release.map_or(self.aims_without_touch, |it| it == Release::Fire),
            is_cancelling: release == Some(Release::Cancel),
        }
    }

    pub fn forget_actions(&mut self) {
        self.actions.clear();
    }

    pub fn let_go(&mut self) {
        *self =
            Self { aim: self.aim, aims_without_touch: self.aims_without_touch, ..Self::default() };
    }
}

fn is_on_launcher(at: Vec2, layout: &Layout) -> bool {
    layout.launcher().contains(at) || layout.cradle().contains(at)
}

/// Towards the finger, which may be anywhere along the line and so need not cover the target.
/// `None` below the launcher.
fn aim_at(at: Vec2, layout: &Layout) -> Option<Aim> {
    let towards = layout.boards[PLAYER].invert(at) - layout.muzzle;
    let degrees = (-towards.y).atan2(towards.x).to_degrees();
    (towards.y < 0.0).then(|| Aim((degrees * f32::from(Aim::PER_DEGREE)).round() as i16))
}
