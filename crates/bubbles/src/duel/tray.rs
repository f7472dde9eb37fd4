//! What is coming at a side: its gauge of pressure, the attacks on it, and the end of a freeze. They lie under the line,
//! where they hide no bubble. In dp.

use engine::render::{Canvas, Panel, Pose, Rect, Rgba, TextStyle};
use engine::seconds;
use engine::ui::ease::{hump, pulse, share};
use engine::ui::palette::{BONE, INK, ORANGE, RED, TURQUOISE};
use engine::ui::{Art, short_text, text};
use glam::{Vec2, vec2};
use rules::duel::{Balance, Seat};
use rules::field::Power;

use super::RIVAL;
use super::layout::{Layout, limit_height};
use super::scene::Scene;
use crate::art;
use crate::powers::{ICE, emblem};

/// Room for an emblem and two digits.
const SMALLEST: Vec2 = vec2(42.0, 19.0);

#[derive(Clone, Copy)]
pub(super) enum Slot {
    Pressure,
    Attacks,
}

/// Something that is on its way.
#[derive(Clone, Copy)]
struct Incoming {
    emblem: Art,
    /// What must be cleared or cancelled to be rid of it.
    count: u16,
    /// Of its notice, from 1 to 0.
    left: f32,
    colour: Rgba,
    /// When it last grew, on the screen's clock.
    grew: f32,
}

pub(super) fn area(layout: &Layout, balance: &Balance, seat: Seat, slot: Slot) -> Rect {
    let camera = layout.boards[seat];
    let outward = match slot {
        Slot::Pressure => layout.cradle_side,
        Slot::Attacks => -layout.cradle_side,
    };
    let size = (vec2(3.1, 0.92) * camera.scale).max(SMALLEST).round();
    // Between the launcher and the skull of sudden death, if there is room for all three.
    let inner = camera.apply(vec2(1.4 * outward, limit_height(balance) + 0.12));
    Rect::around(inner + size * vec2(outward, 1.0) / 2.0, size)
}

/// Where something that is sent to `seat` flies to.
pub(super) fn destination(layout: &Layout, balance: &Balance, seat: Seat, slot: Slot) -> Vec2 {
    match layout.is_half() && seat == RIVAL {
        true => layout.purse(seat),
        false => area(layout, balance, seat, slot).centre(),
    }
}

pub(super) fn draw(canvas: &mut Canvas, scene: &Scene) {
    for seat in scene.seats().filter(|_| scene.state.outcome.is_none()) {
        for (slot, incoming) in [
            (Slot::Pressure, pressure(scene, seat)),
            (Slot::Attacks, attacks(scene, seat).or_else(|| ice(scene, seat))),
        ] {
            if let Some(incoming) = incoming {
                draw_slot(canvas, scene, area(scene.layout, scene.balance, seat, slot), incoming);
            }
        }
    }
}

fn pressure(scene: &Scene, seat: Seat) -> Option<Incoming> {
    let (side, config) = (scene.side(seat), scene.balance.pressure?);
    let is_held = side.is_held(scene.state.clock);
    let notice = side.modifiers.pressure_notice(config.notice);
    let colour = match side.pressure() {
        _ if is_held => TURQUOISE,
        count if count >= config.per_row => RED,
        _ => ORANGE,
    };
    Some(Incoming {
        emblem: art::PRESSURE,
        count: side.pressure(),
        left: seconds(side.incoming.first()?.left) / seconds(notice),
        colour,
        grew: scene.decor.last[seat].pressed,
    })
}

/// They are chipped at in turn, so they share one count, under the emblem of the soonest.
fn attacks(scene: &Scene, seat: Seat) -> Option<Incoming> {
    let threats = &scene.side(seat).powers.threats;
    let soonest = threats.first()?;
    Some(Incoming {
        emblem: emblem(soonest.power),
        count: threats.iter().map(|threat| u16::from(threat.left(scene.balance))).sum(),
        left: scene.until(soonest.due) / seconds(scene.balance.powers.notice).max(0.01),
        colour: RED,
        grew: scene.decor.last[seat].threatened,
    })
}

/// The seconds for which its rows are still held back.
fn ice(scene: &Scene, seat: Seat) -> Option<Incoming> {
    let left = Some(scene.until(scene.side(seat).powers.rows_held_until)).filter(|&it| it > 0.0)?;
    Some(Incoming {
        emblem: emblem(Power::Freeze),
        count: left.ceil() as u16,
        left: left / seconds(scene.balance.powers.freeze).max(0.01),
        colour: ICE,
        grew: f32::MIN,
    })
}

/// The plate drains as the time runs out.
fn draw_slot(canvas: &mut Canvas, scene: &Scene, area: Rect, incoming: Incoming) {
    let Incoming { emblem, count, left, colour, grew } = incoming;
    let (height, swell) = (area.height(), hump(share(scene.time, grew, 0.3)));
    let (mut plate, rounded) =
        (area.grown(2.0 * swell), |it| Panel::flat(it).rounded(height / 2.0));
    canvas.panel(plate, rounded(INK.faded(0.94)));
    let unspent = { plate }.cut_left(plate.width() * left.clamp(0.0, 1.0));
    canvas.clipped(unspent, |canvas| canvas.panel(plate, rounded(colour.mix(INK, 0.45))));
    let urgency = f32::from(left < 0.35) * pulse(scene.time, 2.0);
    canvas.border(plate, 1.5, rounded(colour.mix(BONE, 0.7 * urgency)));
    let pose = Pose::at(plate.cut_left(height).centre()).scaled(1.0 + 0.3 * swell);
    if emblem != art::PRESSURE {
        // A power's emblem is drawn for a bright bubble, and a disc tells it from pressure at a glance.
        let disc = Rect::around(pose.centre, pose.scale * (height + 7.0));
        canvas.panel(disc, Panel::flat(BONE).rounded(height));
    }
    canvas.picture(emblem, height + 4.0, pose);
    let style = TextStyle::new((height * 0.8).round().max(text::NOTE), BONE).outlined(INK);
    canvas.counter(&short_text(format_args!("{count}")), plate.centre(), style);
}

pub(super) fn rehearse(canvas: &mut Canvas, scene: &Scene) {
    for emblem in Power::ALL.map(emblem).into_iter().chain([art::PRESSURE]) {
        let incoming = Incoming { emblem, count: 1, left: 1.0, colour: RED, grew: scene.time };
        for seat in Seat::BOTH {
            draw_slot(
                canvas,
                scene,
                area(scene.layout, scene.balance, seat, Slot::Attacks),
                incoming,
            );
        }
    }
}
