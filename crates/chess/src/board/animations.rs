//! What a move sets off: a slide, a sound, a burst. None of it is needed to read the board.

use common::Ticks;
use engine::audio::{Cue, Effect};
use engine::render::{Form, Particle, Rgba};
use engine::ui::palette::{BONE, MARIGOLD, TURQUOISE};
use engine::ui::{Art, Haptic};
use engine::{World, seconds};
use glam::Vec2;
use rules::chess::{Color, Game, MoveDetails, Square, Verdict};

use super::layout::Layout;
use crate::cues;

pub const SLIDE: Ticks = Ticks(13);

/// Times are the screen's age.
#[derive(Debug, Default)]
pub struct Animations {
    pub slide: Option<Slide>,
    /// A piece that has come back or been promoted, and when.
    pub arrival: Option<(Square, Ticks)>,
    /// A piece that was asked for the impossible, and when.
    pub refusal: Option<(Square, Ticks)>,
}

#[derive(Clone, Copy, Debug)]
pub struct Slide {
    pub details: MoveDetails,
    pub since: Ticks,
    /// Then the piece is there already.
    pub was_dragged: bool,
    /// As it looked before it was taken.
    pub victim: Option<Art>,
}

impl Animations {
    /// `game` is as the move has left it.
    pub fn moved(&mut self, slide: Slide, game: &Game, layout: &Layout, world: &mut World) {
        let Slide { details, since, was_dragged, .. } = slide;
        self.refusal = None;
        let flight = if was_dragged { Ticks::ZERO } else { SLIDE };
        let delay = seconds(flight);
        let landing = if details.taken.is_some() { cues::CAPTURE } else { cues::STEP };
        let news = match game.verdict() {
            Some(Verdict::Mate { .. }) => Some(cues::MATE),
            _ if !game.board().checkers().is_empty() => Some(cues::CHECK),
            _ => None,
        };
        for cue in
            [Some(landing), details.promotion.map(|_| cues::PROMOTION), news].into_iter().flatten()
        {
            world.play(Effect { delay, ..cue.into() });
        }
        let is_grave = details.taken.is_some() || news.is_some();
        world.feel(if is_grave { Haptic::Medium } else { Haptic::Light });
        if let Some((_, square)) = details.taken {
            let colour = if details.side == Color::White { TURQUOISE } else { MARIGOLD };
            burst(world, layout.area(square).centre(), colour, delay);
        }
        let arrival = details.promotion.map(|_| (details.to, since + flight));
        *self = Self { slide: Some(slide), arrival, refusal: None };
    }

    pub fn returned(&mut self, square: Square, now: Ticks, layout: &Layout, world: &mut World) {
        self.arrival = Some((square, now));
        world.play(cues::RETURN);
        burst(world, layout.area(square).centre(), MARIGOLD, 0.0);
    }

    pub fn refused(&mut self, square: Square, now: Ticks, world: &mut World) {
        self.refusal = Some((square, now));
        world.play(Cue::REFUSED);
    }
}

fn burst(world: &mut World, position: Vec2, colour: Rgba, delay: f32) {
    for _ in 0..22 {
        let petal = Particle {
            position,
            velocity: Vec2::from_angle(world.random(0.0, 6.3)) * world.random(60.0, 240.0),
            gravity: world.random(60.0, 200.0),
            delay,
            life: world.random(0.35, 0.6),
            radius: world.random(3.0, 5.5),
            form: Form::Petal { spin: world.random(3.0, 9.0) },
            colour: colour.mix(BONE, world.random(0.0, 0.5)),
        };
        world.particles.emit(petal);
    }
}
