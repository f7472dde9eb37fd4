//! Draws what a level's map has placed in it, other than tiles and foes.

use common::Ticks;
use engine::kit::cast::draw_glow;
use engine::render::{Canvas, Panel, Pose, Rect, Rgba};
use engine::ui::Art;
use engine::ui::ease::{self, share, wave};
use engine::ui::palette::{INK, LAVENDER, MAGENTA, MARIGOLD, ORANGE, TURQUOISE};
use glam::{Vec2, vec2};
use rules::maze::{Lift, Pickup, Point, Trap, TrapKind};

use super::ground;
use super::scene::{Scene, TILE_PX, area, place};
use crate::art;

pub(super) const PICKUP: f32 = 12.0;
const CROWD: f32 = 24.0;
const CROWD_COLOUR: Rgba = Rgba::hex(0x3A0816);

pub(super) fn look_of(pickup: Pickup) -> (Art, Rgba) {
    match pickup {
        Pickup::Pick => (art::PICK, MAGENTA),
        Pickup::Taco => (art::TACO, MARIGOLD),
        Pickup::Battery => (art::BATTERY, TURQUOISE),
    }
}

pub(super) fn rehearse(canvas: &mut Canvas, scene: &Scene) {
    draw_behind(canvas, scene);
    draw_in_front(canvas, scene);
    draw_glow(canvas, Vec2::ZERO, 1.0, ORANGE);
    canvas.sprite(art::GATE, TILE_PX);
    canvas.sprite(art::CROWD, CROWD);
}

pub(super) fn draw_behind(canvas: &mut Canvas, scene: &Scene) {
    let (level, time) = (scene.level, scene.time);
    if let Some(feet) =
        level.exit.map(|exit| place(exit.feet())).filter(|&it| scene.shows(it, 48.0))
    {
        draw_glow(
            canvas,
            feet - Vec2::Y * 13.0,
            64.0 + 6.0 * wave(time, 0.6),
            MARIGOLD.faded(0.45),
        );
        canvas.picture(art::EXIT, 24.0, Pose::at(feet - Vec2::Y * 16.0));
    }
    for feet in level.signs.iter().map(|sign| place(sign.feet)).filter(|&it| scene.shows(it, 16.0))
    {
        canvas.picture(art::SIGN, 16.0, Pose::at(feet - Vec2::Y * 8.0));
    }
    level.lifts.iter().for_each(|lift| draw_lift(canvas, scene, lift));
    if let Some((index, _)) = scene.state.siege {
        draw_gates(canvas, scene, area(scene.level.arenas[usize::from(index)]));
    }
    if let Some((_, front)) = scene.state.chase {
        let before = scene.previous.chase.map_or(front, |it| it.1);
        let [before, now] = [before, front].map(|x| Point::new(x, 0));
        draw_crowd(canvas, scene, scene.between(before, now).x);
    }
    for (index, &(pickup, centre)) in level.pickups.iter().enumerate() {
        let ((art, colour), at) =
            (look_of(pickup), place(centre) + Vec2::Y * (1.2 * wave(time, 0.7) - 2.0));
        if scene.state.taken & 1 << index == 0 && scene.shows(at, PICKUP) {
            draw_glow(canvas, at, 26.0, colour.faded(0.4));
            canvas.picture(art, PICKUP, Pose::at(at).turned(0.12 * wave(time, 0.45)));
        }
    }
}

pub(super) fn draw_in_front(canvas: &mut Canvas, scene: &Scene) {
    for trap in &scene.level.traps {
        let zone = area(trap.zone);
        match trap.kind {
            TrapKind::Saw { travel } => draw_saw(canvas, scene, trap, place(travel)),
            _ if !scene.shows(zone.centre(), zone.size().max_element()) => {}
            TrapKind::Jet => draw_jet(canvas, scene, trap),
            TrapKind::Press => draw_press(canvas, scene, trap),
        }
    }
    ground::draw_depths(canvas, scene);
}

/// The rail that something travels along.
fn draw_track(canvas: &mut Canvas, from: Vec2, travel: Vec2) {
    canvas.line(from, from + travel, 1.6, INK.faded(0.7));
    canvas.line(from, from + travel, 0.5, LAVENDER.faded(0.4));
}

fn draw_lift(canvas: &mut Canvas, scene: &Scene, lift: &Lift) {
    let (home, travel) = (area(lift.home), place(lift.travel));
    if !scene.shows(home.centre(), travel.length() + home.width()) {
        return;
    }
    draw_track(canvas, home.at(0.5, 0.0) + Vec2::Y * 2.0, travel);
    let [before, now] = [scene.previous, scene.state].map(|state| lift.zone(state.clock).feet());
    let deck = home.moved(scene.between(before, now) - home.at(0.5, 1.0));
    // Each part is a tile of a drawing that is three wide, and whose deck is 2 above its middle.
    let mut piece = |part, x: f32| {
        canvas.part(art::LIFT, part, 3.0 * TILE_PX, Pose::at(vec2(x, deck.min.y + 2.0)))
    };
    for index in 1..(deck.width() / (TILE_PX - 0.5)).ceil() as u32 - 1 {
        piece("middle", deck.min.x + (index as f32 + 0.5) * (TILE_PX - 0.5));
    }
    piece("left", deck.min.x + 1.5 * TILE_PX);
    piece("right", deck.max.x - 1.5 * TILE_PX);
}

/// Where the middle of its hitbox is.
fn head(scene: &Scene, trap: &Trap) -> Vec2 {
    let at = |clock: Ticks| trap.hitbox(clock).unwrap_or(trap.zone).centre();
    scene.between(at(scene.previous.clock), at(scene.state.clock))
}

fn draw_saw(canvas: &mut Canvas, scene: &Scene, trap: &Trap, travel: Vec2) {
    let home = area(trap.zone).centre();
    if scene.shows(home, travel.length() + 16.0) {
        draw_track(canvas, home, travel);
        canvas.picture(art::SAW, 16.0, Pose::at(head(scene, trap)).turned(scene.ticks() * 0.2));
    }
}

fn draw_jet(canvas: &mut Canvas, scene: &Scene, trap: &Trap) {
    const SIZE: Vec2 = vec2(12.0, 32.0);
    let (zone, clock) = (area(trap.zone), scene.state.clock);
    let since = trap.since_strike(clock) as f32 - scene.lag();
    let full = vec2(zone.width() / TILE_PX, zone.height() / SIZE.y);
    let stretch = match trap.hitbox(clock) {
        Some(_) => {
            full * vec2(
                1.0 + 0.1 * wave(scene.time, 9.0),
                0.4 + 0.6 * ease::out(share(since, 0.0, 4.0)) + 0.04 * wave(scene.time, 7.0),
            )
        }
        None if trap.is_warning(clock) => vec2(0.6, 0.26 + 0.05 * wave(scene.time, 8.0)),
        None => Vec2::ZERO,
    };
    let pose = Pose::at(zone.at(0.5, 1.0) - Vec2::Y * SIZE.y / 2.0);
    draw_glow(
        canvas,
        zone.at(0.5, 1.0) - Vec2::Y * 16.0 * stretch.y,
        44.0 * stretch.y,
        ORANGE.faded(0.4),
    );
    canvas.part(art::JET, "flame", SIZE.x, pose.bent(Vec2::Y * 13.0, 0.0, stretch));
    canvas.part(art::JET, "nozzle", SIZE.x, pose);
}

fn draw_press(canvas: &mut Canvas, scene: &Scene, trap: &Trap) {
    const SIDE: f32 = 16.0;
    let zone = area(trap.zone);
    let tremble =
        if trap.is_warning(scene.state.clock) { 0.7 * wave(scene.time, 14.0) } else { 0.0 };
    let at = head(scene, trap) + vec2(tremble, -2.5);
    let shaft = Pose {
        scale: vec2(1.0, (at.y - zone.min.y) / SIDE),
        ..Pose::at(at.with_y(at.y.midpoint(zone.min.y)))
    };
    canvas.part(art::PRESS, "shaft", SIDE, shaft);
    canvas.part(
        art::PRESS,
        "head",
        SIDE,
        Pose { scale: vec2(zone.width() / SIDE * 1.05, 1.0), ..Pose::at(at) },
    );
}

fn draw_gates(canvas: &mut Canvas, scene: &Scene, arena: Rect) {
    let rows = ((arena.max.y - scene.view.min.y) / TILE_PX).clamp(0.0, 40.0) as u32;
    for (x, inside) in
        [(arena.min.x - 1.5, arena.min.x + 1.0), (arena.max.x + 1.5, arena.max.x - 1.0)]
    {
        let is_buried = |at: &Vec2| {
            scene.level.tile((inside / TILE_PX) as i32, (at.y / TILE_PX) as i32).is_solid()
        };
        let links = (0..=rows).map(|row| vec2(x, arena.max.y - (row as f32 + 0.5) * TILE_PX));
        // Beside a sunken floor, it stands on the bank.
        for at in links.skip_while(is_buried) {
            canvas.picture(art::GATE, TILE_PX, Pose::at(at));
        }
    }
}

fn draw_crowd(canvas: &mut Canvas, scene: &Scene, front: f32) {
    let view = scene.view.grown(TILE_PX);
    // Its hands show at the edge even while the rest is further back.
    let front = front.max(scene.view.min.x + 5.0);
    let mass = Rect { max: view.max.with_x((front - CROWD / 2.0).max(view.min.x)), ..view };
    // A hero who has been overrun must still see the way out.
    let opacity = 1.0 - 0.6 * share(front - place(scene.state.hero.feet).x, 0.0, TILE_PX);
    canvas.panel(mass, Panel::flat(CROWD_COLOUR.faded(opacity)));
    let ranks = ((front - view.min.x) / (CROWD * 0.6)) as u32;
    for rank in 0..=ranks.min(4) {
        let shade = Rgba::WHITE.mix(CROWD_COLOUR, 0.2 * rank as f32).faded(opacity * opacity);
        for row in (view.min.y / CROWD).floor() as i32..=(view.max.y / CROWD) as i32 {
            let surge = 1.5 * wave(scene.time + row as f32 * 0.37 + rank as f32 * 0.2, 2.4);
            let at =
                vec2(front - 9.0 - CROWD * 0.6 * rank as f32 + surge, (row as f32 + 0.5) * CROWD);
            canvas.picture(art::CROWD, CROWD, Pose::at(at).tinted(shade));
        }
    }
}
