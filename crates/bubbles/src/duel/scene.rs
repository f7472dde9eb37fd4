//! All that one frame of a duel is drawn from.
//!
//! All that a player must know is drawn from the state. The decoration only adds flourish.

use common::Ticks;
use engine::kit::arena::Arena;
use engine::seconds;
use engine::ui::ease::share;
use engine::ui::{Art, Message, Viewport, Words};
use rules::duel::{Balance, Reset, Seat, Side, State};

use super::decor::Decor;
use super::layout::Layout;
use crate::puppet::Puppet;
use crate::rival::Rival;
use crate::shooter::Aiming;

/// For how many seconds sudden death is announced.
pub(super) const BANNER: f32 = 3.0;

/// What is drawn that neither the state nor its events decide.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Overlay {
    /// `None` when no person is playing.
    pub aiming: Option<Aiming>,
    pub countdown: Ticks,
    /// All but a twist's.
    pub hides_captions: bool,
    /// Whether a card lies over it, in the place of the countdown and the hints.
    pub is_held: bool,
    /// By a spectator, for whom neither side is "you".
    pub is_watched: bool,
    /// Takes the clock's place: a lesson's number, and how many there are.
    pub lesson: Option<[usize; 2]>,
}

#[derive(Clone, Copy)]
pub(super) struct Scene<'a> {
    pub state: &'a State,
    pub previous: &'a State,
    pub balance: &'a Balance,
    pub layout: &'a Layout,
    pub viewport: &'a Viewport,
    pub words: &'a Words,
    pub decor: &'a Decor,
    pub rival: Rival,
    pub rival_name: Message,
    pub arena: Arena,
    pub overlay: Overlay,
    /// The player has asked for reduced motion.
    pub is_calm: bool,
    /// Whether to draw what is only for show.
    pub is_lavish: bool,
    /// Who stands for whoever has the first seat.
    pub hero: Puppet,
    pub launcher: Art,
    /// Whether the match opens with a boss's entrance.
    pub has_boss: bool,
    /// Seconds on the screen's clock, which runs on through a freeze.
    pub time: f32,
    /// From the previous state, at 0, to the current one, at 1.
    pub blend: f32,
}

impl Scene<'_> {
    /// Those whose boards are drawn. A lesson has the rival's place.
    pub fn seats(&self) -> impl Iterator<Item = Seat> + use<> {
        let is_alone = self.overlay.lesson.is_some() || self.layout.is_half();
        self.balance.seats().take(if is_alone { 1 } else { 2 })
    }

    pub fn is_solo(&self) -> bool {
        self.balance.solo.is_some()
    }

    /// Whether someone stands on a stage. A lesson takes it for itself.
    pub fn has_stage(&self) -> bool {
        self.overlay.lesson.is_none() && !self.layout.is_half()
    }

    pub fn side(&self, seat: Seat) -> &Side {
        &self.state.sides[seat]
    }

    /// The time for a character's idle motion, which stands still under reduced motion.
    pub fn acting_time(&self) -> f32 {
        if self.is_calm { 0.0 } else { self.time }
    }

    /// A length in dp, in the bubble widths of a board.
    pub fn dp(&self, seat: Seat, length: f32) -> f32 {
        length / self.layout.boards[seat].scale
    }

    /// How far a side is through its own freeze, from 0 to 1.
    pub fn frozen(&self, seat: Seat) -> Option<f32> {
        let Reset::Frozen { left } = self.side(seat).reset else { return None };
        let blend = if self.overlay.countdown.is_zero() { self.blend } else { 0.0 };
        Some(1.0 - (left.0 as f32 - blend) / self.balance.reset.freeze.0 as f32)
    }

    /// How much of a timer of `length` has run, from 0 to 1, when `left` of it remains.
    pub fn spent(&self, left: Ticks, length: Ticks) -> f32 {
        share(self.running_blend() - left.0 as f32, -(length.0 as f32), length.0 as f32)
    }

    /// Seconds; negative until it begins.
    pub fn since_sudden_death(&self) -> f32 {
        -self.until(self.state.sudden_death(self.balance))
    }

    pub fn has_banner(&self) -> bool {
        let is_on = self.state.is_sudden_death(self.balance) && self.state.outcome.is_none();
        is_on && self.since_sudden_death() < BANNER
    }

    /// Seconds to a time on the match clock.
    pub fn until(&self, time: Ticks) -> f32 {
        let now = seconds(self.state.clock) + seconds(Ticks::ONE) * self.running_blend();
        seconds(time) - now
    }

    /// The blend for timers, which must not creep forward while the match clock stands.
    fn running_blend(&self) -> f32 {
        let is_stopped = self.state.is_frozen() || self.state.outcome.is_some();
        if is_stopped || !self.overlay.countdown.is_zero() { 0.0 } else { self.blend }
    }
}
