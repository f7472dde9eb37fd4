//! Catches presses that were meant for the screen before: the second half of a double tap, and the
//! shots of a player who has not yet seen that the game is over.

use arrayvec::ArrayVec;
use common::Ticks;
use engine::ui::{Finger, Input, Key, Phase, TARGET};
use glam::Vec2;

/// Nobody sees a new screen, chooses and presses in less time than this.
const REACTION: Ticks = Ticks(20);
/// Presses in one place that come faster than this are still a player's shots.
const RHYTHM: Ticks = Ticks(Ticks::PER_SECOND);
/// A slower player's shots may come this much later than their last few did, up to the slowest.
const UNEVENNESS: Ticks = Ticks(Ticks::PER_SECOND / 2);
const SLOWEST_RHYTHM: Ticks = Ticks(2 * Ticks::PER_SECOND);

/// A game ignores the finger that opened it for no longer than this, since it may be shooting.
const LONGEST_IN_PLAY: Ticks = Ticks(40);
/// In dp: how far the second tap of a double tap may land from the first.
const REACH: f32 = TARGET;
/// A script's `tap` has no hand that could slip, so only the same spot, a moment later, repeats it.
const SCRIPTED_REACH: f32 = 12.0;

/// Why the screen changed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Change {
    /// The player asked for it, so only a touch in the same place is suspect.
    Expected { opens_play: bool },
    /// The game brought it up, so any touch is suspect at first. So is Enter, on a screen that
    /// must be seen.
    Unexpected { ends_play: bool, must_be_seen: bool },
}

#[derive(Clone, Copy, Debug)]
enum Press {
    Touch { at: Vec2, is_scripted: bool },
    Key(Key),
}

impl Press {
    fn repeats(self, earlier: Self) -> bool {
        match (self, earlier) {
            (Self::Touch { at, .. }, Self::Touch { at: before, is_scripted }) => {
                at.distance(before) <= if is_scripted { SCRIPTED_REACH } else { REACH }
            }
            (Self::Key(key), Self::Key(before)) => key == before,
            _ => false,
        }
    }
}

#[derive(Clone, Copy, Debug)]
struct Watch {
    change: Change,
    began: Ticks,
    /// When a stray press last came or ended. Each one starts the wait again.
    last_stray: Option<Ticks>,
}

#[derive(Debug, Default)]
pub(super) struct StrayGuard {
    now: Ticks,
    /// The latest presses that got through, with their times. During a watch, they are the old
    /// screen's.
    presses: ArrayVec<(Press, Ticks), 8>,
    /// The times of the latest presses, stray or not.
    beats: ArrayVec<Ticks, 4>,
    watch: Option<Watch>,
    is_next_scripted: bool,
    /// Those that came down astray, and are still down.
    ignored: ArrayVec<Finger, 10>,
}

impl StrayGuard {
    pub fn tick(&mut self) {
        self.now += Ticks::ONE;
    }

    pub fn watch(&mut self, change: Change) {
        self.watch = Some(Watch { change, began: self.now, last_stray: None });
    }

    /// The next touch is a script's `tap`, which is always meant.
    pub fn expect_scripted_tap(&mut self) {
        (self.watch, self.is_next_scripted) = (None, true);
        self.presses.clear();
        self.beats.clear();
    }

    /// The next press is known to be meant for what is on screen.
    pub fn stand_down(&mut self) {
        if self.watch.take().is_some() {
            self.presses.clear();
        }
    }

    /// Whether a player's shots are being held off, which the buttons should show.
    pub fn is_holding_off(&self) -> bool {
        self.watch.is_some_and(|watch| {
            matches!(watch.change, Change::Unexpected { ends_play: true, .. })
                && watch.last_stray.is_some_and(|time| self.now - time < self.rhythm())
        })
    }

    /// How long this player must stop for, to show that they are no longer shooting.
    fn rhythm(&self) -> Ticks {
        let gaps = self.beats.windows(2).map(|pair| pair[1] - pair[0]);
        let slowest = gaps.filter(|&gap| gap < SLOWEST_RHYTHM).max();
        slowest.map_or(RHYTHM, |gap| (gap + UNEVENNESS).clamp(RHYTHM, SLOWEST_RHYTHM))
    }

    /// Sees all input. True if the screen must not.
    pub fn catches(&mut self, input: Input) -> bool {
        match input {
            Input::Touch { finger, phase: Phase::Down, at } => {
                self.ignored.retain(|it| *it != finger);
                let is_scripted = std::mem::take(&mut self.is_next_scripted);
                let is_stray = self.judge(Press::Touch { at, is_scripted });
                if is_stray {
                    _ = self.ignored.try_push(finger);
                }
                is_stray
            }
            Input::Touch { finger, phase, .. } if self.ignored.contains(&finger) => {
                if phase != Phase::Move {
                    self.ignored.retain(|it| *it != finger);
                    self.note_stray();
                }
                true
            }
            Input::KeyDown(key) if key != Key::Back => self.judge(Press::Key(key)),
            _ => false,
        }
    }

    fn judge(&mut self, press: Press) -> bool {
        let is_stray = self.watch.is_some_and(|watch| self.is_stray(press, watch));
        if is_stray {
            self.note_stray();
        } else {
            self.stand_down();
            if self.presses.is_full() {
                self.presses.remove(0);
            }
            self.presses.push((press, self.now));
        }
        if self.beats.is_full() {
            self.beats.remove(0);
        }
        self.beats.push(self.now);
        is_stray
    }

    fn note_stray(&mut self) {
        self.watch.iter_mut().for_each(|watch| watch.last_stray = Some(self.now));
    }

    fn is_stray(&self, press: Press, watch: Watch) -> bool {
        let is_too_soon = self.now - watch.last_stray.unwrap_or(watch.began) < REACTION;
        let repeated = self.presses.iter().rfind(|(earlier, _)| press.repeats(*earlier));
        match (watch.change, press) {
            (Change::Expected { opens_play }, _) => {
                let age = self.now - watch.began;
                let is_second_half = |&(first, time): &(Press, Ticks)| match first {
                    Press::Touch { is_scripted: false, .. } => watch.began - time < RHYTHM,
                    // Only a script can press twice with no time between, and it means both.
                    Press::Touch { .. } => !age.is_zero(),
                    // People go through menus by pressing Enter again and again, and mean each.
                    Press::Key(key) => key == Key::Confirm && opens_play && !age.is_zero(),
                };
                is_too_soon
                    && (!opens_play || age < LONGEST_IN_PLAY)
                    && repeated.is_some_and(is_second_half)
            }
            (Change::Unexpected { .. }, Press::Touch { .. })
            | (Change::Unexpected { must_be_seen: true, .. }, Press::Key(Key::Confirm))
                if is_too_soon =>
            {
                true
            }
            (Change::Unexpected { ends_play, .. }, _) => {
                let latest = watch.last_stray.or(self.presses.last().map(|&(_, time)| time));
                let is_in_rhythm =
                    ends_play && latest.is_some_and(|it| self.now - it < self.rhythm());
                repeated.is_some() && (is_too_soon || is_in_rhythm)
            }
        }
    }
}
