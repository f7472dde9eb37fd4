//! One frame of a duel, back to front.

use common::Ticks;
use engine::render::{Canvas, Pose, Rgba};
use engine::ui::ease::{hump, share};
use engine::ui::palette::{INK, ORANGE};
use glam::Vec2;
use rules::duel::{Reset, Seat, Twist};
use rules::field::{Bubble, Colour, Gem, Kind, Power};

use super::decor::Decor;
use super::scene::{Overlay, Scene};
use super::{
    PLAYER, ambience, badges, board, callouts, captions, cast, death, effects, hud, launcher,
    notices, power_effects, solo_hud, status, tray,
};
use crate::bubble;

/// The white flash starts this bright and is gone when the freeze ends. It is added light, which
/// falls steeply and turns gold: white paint that faded evenly would hang over the field like fog.
const FLASH: f32 = 0.8;

impl Scene<'_> {
    /// One scene, or the halves of two players. Each layer is drawn for all before the next.
    pub fn draw_all(canvas: &mut Canvas, scenes: &[Self]) {
        let Some(first) = scenes.first() else { return };
        let variant = (first.layout.boards[PLAYER].scale as u16, first.words.language.index());
        canvas.rehearse(("duel", first.is_solo(), variant), |canvas| first.rehearse(canvas));
        for twist in &first.state.twists {
            canvas.rehearse(("twist", &twist.name, variant), |canvas| {
                first.rehearse_twist(canvas, twist)
            });
        }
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
        ambience::draw(canvas, self);
        cast::draw(canvas, self);
        for seat in self.seats() {
            canvas.through(self.camera(seat), |canvas| {
                board::draw(canvas, self, seat);
                launcher::draw(canvas, self, seat);
                effects::draw_on_board(canvas, self, seat);
                power_effects::draw_on_board(canvas, self, seat);
                status::draw(canvas, self, seat);
            });
        }
    }

    fn draw_flash(&self, canvas: &mut Canvas) {
        // A pause or a countdown would hold the flash for as long as it lasted.
        let frozen = Seat::BOTH.into_iter().find_map(|seat| self.frozen(seat));
        if let Some(frozen) = frozen.filter(|_| self.overlay.countdown.is_zero()) {
            let light = Rgba::WHITE.mix(ORANGE, share(frozen, 0.03, 0.25));
            let flash = light.faded(FLASH * (1.0 - frozen).powi(3)).glowing();
            let fade = INK.faded(0.4 * hump(frozen));
            canvas.veil(if self.is_calm { fade } else { flash });
        }
    }

    fn draw_above(&self, canvas: &mut Canvas) {
        badges::draw(canvas, self);
        tray::draw(canvas, self);
        cast::draw_star(canvas, self);
        solo_hud::draw(canvas, self);
        notices::draw(canvas, self);
        hud::draw(canvas, self);
        death::draw(canvas, self);
        hud::draw_losses(canvas, self);
        effects::draw_above(canvas, self);
        power_effects::draw_above(canvas, self);
        callouts::draw(canvas, self);
    }

    /// The same for what a twist adds.
    fn rehearse_twist(&self, canvas: &mut Canvas, twist: &Twist) {
        let mut state = self.state.clone();
        Seat::BOTH.into_iter().for_each(|seat| state.sides[seat].modifiers = twist.sides[seat]);
        let scene = Scene { state: &state, ..*self };
        captions::draw_twist(canvas, &scene, twist);
        for seat in Seat::BOTH {
            canvas.through(self.camera(seat), |canvas| {
                launcher::draw(canvas, &scene, seat);
                rehearse_bubbles(canvas, twist.sides[seat].colours(self.balance));
            });
        }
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
        callouts::rehearse(canvas, self);
        cast::rehearse(canvas, self);
        death::rehearse(canvas, self);
        badges::rehearse(canvas, self);
        tray::rehearse(canvas, self);
        notices::rehearse(canvas, self);
        hud::rehearse(canvas, self);
        for seat in Seat::BOTH {
            canvas.through(self.camera(seat), |canvas| {
                status::rehearse(canvas, self, seat);
                bubble::draw_pearl(canvas, Pose::at(Vec2::ZERO), 0.0);
                bubble::draw_shot(
                    canvas,
                    Colour::Red,
                    Some(Power::Rainbow),
                    Pose::at(Vec2::ZERO),
                    0.0,
                );
                let most = self.balance.solo.map(|it| &Colour::ALL[..it.most_colours.into()]);
                rehearse_bubbles(canvas, most.unwrap_or(self.balance.colours()));
            });
        }
    }
}

fn rehearse_bubbles(canvas: &mut Canvas, colours: &[Colour]) {
    for &colour in colours {
        let gems = [Kind::Plain, Kind::Stone, Kind::Gem(Gem::Plain), Kind::Gem(Gem::Golden)];
        for kind in gems.into_iter().chain(Power::ALL.map(Kind::Power)) {
            bubble::draw(canvas, Bubble { colour, kind }, Pose::at(Vec2::ZERO), 0.0);
        }
    }
}
