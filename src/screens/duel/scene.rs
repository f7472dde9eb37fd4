//! One frame of a duel, back to front.
//!
//! All that a player must know is drawn from the state. The decoration only adds flourish.

use glam::Vec2;

use super::decor::Decor;
use super::layout::Layout;
use super::{
    Overlay, PLAYER, board, effects, hud, launcher, notices, power_effects, power_status, status,
};
use crate::render::{Camera, Canvas, Pose, Rgba};
use crate::rules::Ticks;
use crate::rules::duel::{Balance, Reset, Seat, Side, State};
use crate::rules::field::{Bubble, Colour, Gem, Kind, Power};
use crate::screens::arena::Arena;
use crate::screens::cast::Rival;
use crate::screens::{bubbles, seconds};
use crate::ui::ease::{hump, share};
use crate::ui::palette::INK;
use crate::ui::{Viewport, Words};

/// The white flash starts at this opacity and is gone when the freeze ends.
const FLASH: f32 = 0.8;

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
    pub arena: Arena,
    pub overlay: Overlay,
    /// The player has asked for reduced motion.
    pub is_calm: bool,
    /// Seconds on the screen's clock, which runs on through a freeze.
    pub time: f32,
    /// From the previous state, at 0, to the current one, at 1.
    pub blend: f32,
}

impl Scene<'_> {
    /// One scene, or the halves of two players. Each layer is drawn for all before the next.
    pub fn draw_all(canvas: &mut Canvas, scenes: &[Self]) {
        let Some(first) = scenes.first() else { return };
        let variant = (first.layout.boards[PLAYER].scale as u16) << 4 | first.words.language as u16;
        canvas.rehearse("duel", variant, |canvas| first.rehearse(canvas));
        let dread = share(first.since_sudden_death(), 0.0, 1.0);
        first.arena.draw_down_to(canvas, first.viewport, first.layout.horizon, dread);
        let each = |canvas: &mut Canvas, draw: fn(&Self, &mut Canvas)| {
            scenes
                .iter()
                .for_each(|scene| canvas.through(scene.layout.turn, |canvas| draw(scene, canvas)));
        };
        each(canvas, Self::draw_wells);
        each(canvas, Self::draw_boards);
        canvas.particles();
        first.draw_flash(canvas);
        each(canvas, Self::draw_above);
    }

    fn draw_wells(&self, canvas: &mut Canvas) {
        for seat in self.seats() {
            // Not shaken, or the scenery around it would be laid out again for every frame.
            canvas.through(self.layout.boards[seat], |canvas| board::draw_well(canvas, self, seat));
        }
    }

    fn draw_boards(&self, canvas: &mut Canvas) {
        if self.seats().any(|seat| seat != PLAYER) {
            hud::draw_surroundings(canvas, self);
        }
        for seat in self.seats() {
            canvas.through(self.camera(seat), |canvas| {
                board::draw(canvas, self, seat);
                launcher::draw(canvas, self, seat);
                effects::draw_on_board(canvas, self, seat);
                power_effects::draw_on_board(canvas, self, seat);
                status::draw(canvas, self, seat);
                power_status::draw_frost(canvas, self, seat);
            });
        }
    }

    fn draw_flash(&self, canvas: &mut Canvas) {
        // A pause or a countdown would hold the flash for as long as it lasted.
        let frozen = Seat::BOTH.into_iter().find_map(|seat| self.frozen(seat));
        if let Some(frozen) = frozen.filter(|_| self.overlay.countdown.is_zero()) {
            let (flash, fade) =
                (Rgba::WHITE.faded(FLASH * (1.0 - frozen)), INK.faded(0.4 * hump(frozen)));
            canvas.veil(if self.is_calm { fade } else { flash });
        }
    }

    fn draw_above(&self, canvas: &mut Canvas) {
        power_status::draw_threats(canvas, self);
        notices::draw(canvas, self);
        hud::draw(canvas, self);
        effects::draw_above(canvas, self);
        power_effects::draw_above(canvas, self);
    }

    /// Draws, unseen, the rarer sights of a match, so that none has to be baked in mid-play.
    fn rehearse(&self, canvas: &mut Canvas) {
        let (mut state, decor) = (self.state.clone(), &Decor::sampler(self.time));
        let left = Ticks::ONE;
        let overlay = Overlay { countdown: left, ..self.overlay };
        let recovering = Reset::Recovering { immunity: left, penalty: left };
        for reset in [Reset::Frozen { left }, Reset::Clearing { left }, recovering] {
            for side in &mut state.sides {
                (side.reset, side.gems) = (reset, self.balance.gems.to_win);
            }
            let scene = Scene { state: &state, decor, overlay, ..*self };
            scene.draw_boards(canvas);
            scene.draw_above(canvas);
        }
        power_status::rehearse(canvas, self);
        notices::rehearse(canvas, self);
        hud::rehearse(canvas, self);
        for seat in Seat::BOTH {
            canvas.through(self.camera(seat), |canvas| {
                status::rehearse(canvas, self, seat);
                bubbles::draw_pearl(canvas, Pose::at(Vec2::ZERO), 0.0);
                bubbles::draw_shot(
                    canvas,
                    Colour::Red,
                    Some(Power::Rainbow),
                    Pose::at(Vec2::ZERO),
                    0.0,
                );
                for &colour in self.balance.colours() {
                    let gems =
                        [Kind::Plain, Kind::Stone, Kind::Gem(Gem::Plain), Kind::Gem(Gem::Golden)];
                    for kind in gems.into_iter().chain(Power::ALL.map(Kind::Power)) {
                        bubbles::draw(canvas, Bubble { colour, kind }, Pose::at(Vec2::ZERO), 0.0);
                    }
                }
            });
        }
    }

    /// Those whose boards are drawn. A lesson has the rival's place.
    pub fn seats(&self) -> impl Iterator<Item = Seat> + use<> {
        Seat::BOTH.into_iter().take(if self.overlay.lesson.is_some() || self.layout.is_half {
            1
        } else {
            2
        })
    }

    pub fn side(&self, seat: Seat) -> &Side {
        &self.state.sides[seat]
    }

    /// From a board's bubble widths to dp, with its shake.
    pub fn camera(&self, seat: Seat) -> Camera {
        self.layout.boards[seat].then(Camera { origin: status::shake(self, seat), scale: 1.0 })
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
        -self.until(self.balance.clock.sudden_death)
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
