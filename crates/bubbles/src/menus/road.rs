//! The road through an arena, paved with marigolds, on which its rivals stand.

use engine::render::{Canvas, Pose, Rgba};
use engine::ui::ease::in_out;
use engine::ui::palette::{INK, MARIGOLD, VIOLET};
use glam::Vec2;

use crate::art;

const WIDTH: f32 = 26.0;
/// In each stretch between two stops.
const STEPS: u8 = 14;

/// Through `stops`, the first and last of which are its ends. It is lit as far as the stop `reached`.
/// `is_upright` says which way it bends: it leaves each stop along the screen's long side.
pub(super) fn draw(canvas: &mut Canvas, stops: [Vec2; 5], reached: usize, is_upright: bool) {
    let point = |stretch: usize, step: u8| {
        let (from, to, along) =
            (stops[stretch], stops[stretch + 1], f32::from(step) / f32::from(STEPS));
        let eased = in_out(along);
        from + (to - from)
            * if is_upright { Vec2::new(eased, along) } else { Vec2::new(along, eased) }
    };
    let steps =
        || (0..stops.len() - 1).flat_map(|stretch| (0..STEPS).map(move |step| (stretch, step)));
    for (width, colour) in [(WIDTH + 5.0, INK), (WIDTH, VIOLET.mix(INK, 0.45))] {
        for (stretch, step) in steps() {
            canvas.line(point(stretch, step), point(stretch, step + 1), width, colour);
        }
    }
    for (stretch, step) in steps() {
        let tint =
            if stretch < reached { Rgba::WHITE } else { MARIGOLD.mix(VIOLET, 0.8).faded(0.5) };
        let pose = Pose::at(point(stretch, step)).turned(f32::from(step) * 1.9);
        canvas.picture(art::FOOTSTEP, 13.0, pose.tinted(tint));
    }
}
