//! Puppets: drawings whose parts turn about their joints. Lengths are in a level's pixels.

use engine::render::{Canvas, DrawingId, Pose, Rgba};
use engine::ui::Art;
use engine::ui::ease::{pulse, wave};
use glam::{Vec2, vec2};
use rules::play::maze::Campaign;

/// Every drawing of a level is made at this many units to a pixel.
const UNITS: f32 = 5.0;

/// Where the first portrait starts its sway. Each of the others starts a little later.
const FIRST_SWAY: u8 = 197;

/// Under `assets/art/`: each member's body and portrait.
pub(super) fn files(campaign: &Campaign) -> impl Iterator<Item = String> {
    let files = |id: &str| [".svg", "-portrait.svg"].map(|end| format!("maze/band/{id}{end}"));
    campaign.band.iter().flat_map(move |member| files(&member.id))
}

pub(super) fn body_art(campaign: &Campaign, member: usize) -> Art {
    Art::of_parts(&["maze/band/", &campaign.band[member].id, ".svg"])
}

pub(super) fn portrait(campaign: &Campaign, member: usize) -> Art {
    Art::of_parts(&["maze/band/", &campaign.band[member].id, "-portrait.svg"])
        .swaying(FIRST_SWAY + 2 * member as u8)
}

/// A square drawing that faces right.
#[derive(Clone, Copy)]
pub(super) struct Rig {
    art: DrawingId,
    /// In its own units, as its joints are.
    side: f32,
    pose: Pose,
}

impl Rig {
    /// With the point that is `down` its middle line placed `at`. A `way` of -1 faces left.
    pub fn new(art: impl Into<DrawingId>, side: f32, down: f32, at: Vec2, way: f32) -> Self {
        let pose = Pose::at(at - Vec2::Y * (down - side / 2.0) / UNITS);
        Self { art: art.into(), side, pose: Pose { scale: vec2(way, 1.0), ..pose } }
    }

    pub fn member(body_art: Art, feet: Vec2, way: f32) -> Self {
        Self::new(body_art, 160.0, SOLES.y, feet, way)
    }

    /// A positive `angle` tips it forwards.
    pub fn bent(self, joint: Vec2, angle: f32, stretch: Vec2) -> Self {
        let joint = (joint - self.side / 2.0) / UNITS;
        Self { pose: self.pose.bent(joint, angle * self.pose.scale.x.signum(), stretch), ..self }
    }

    pub fn turned(self, joint: Vec2, angle: f32) -> Self {
        self.bent(joint, angle, Vec2::ONE)
    }

    pub fn raised(self, height: f32) -> Self {
        Self { pose: Pose { centre: self.pose.centre - Vec2::Y * height, ..self.pose }, ..self }
    }

    pub fn tinted(self, tint: Rgba) -> Self {
        Self { pose: self.pose.tinted(self.pose.tint.under(tint)), ..self }
    }

    pub fn draw(self, canvas: &mut Canvas, part: &'static str) {
        canvas.part(self.art, part, self.side / UNITS, self.pose);
    }
}

const SOLES: Vec2 = vec2(80.0, 130.0);
pub(super) const HIP: Vec2 = vec2(80.0, 104.0);
const SHOULDER: Vec2 = vec2(80.0, 86.0);
const NECK: Vec2 = vec2(80.0, 76.0);

/// How a member of the band holds themselves. Angles are in radians, forwards.
#[derive(Clone, Copy, Default)]
pub(super) struct Stance {
    pub lean: f32,
    pub nod: f32,
    pub hair: f32,
    pub arm: f32,
    /// The back one, and the front.
    pub legs: [f32; 2],
    /// Off the ground.
    pub bob: f32,
    /// How much wider and shorter; below 0, taller and thinner.
    pub squash: f32,
}

impl Stance {
    /// Banging their head, with `zeal` from 0 to 1.
    pub fn rocking(time: f32, zeal: f32) -> Self {
        let beat = pulse(time, 2.4);
        Self {
            lean: 0.25 * zeal * beat,
            nod: (0.1 + 0.4 * zeal) * beat - 0.05,
            hair: (0.06 + 0.2 * zeal) * wave(time - 0.08, 2.4),
            arm: (0.06 + 0.2 * zeal) * wave(time, 2.4) - 0.45 * zeal,
            legs: [0.3 * zeal, -0.3 * zeal],
            bob: 0.0,
            squash: 0.03 * beat,
        }
    }

    pub fn draw(self, canvas: &mut Canvas, rig: Rig) {
        let rig = rig.raised(self.bob).bent(SOLES, 0.0, vec2(1.0 + self.squash, 1.0 - self.squash));
        let body = rig.turned(HIP, self.lean);
        let head = body.turned(NECK, self.nod);
        head.turned(NECK - Vec2::Y * 20.0, self.hair).draw(canvas, "hair");
        rig.turned(HIP, self.legs[0]).draw(canvas, "back-leg");
        rig.turned(HIP, self.legs[1]).draw(canvas, "front-leg");
        body.draw(canvas, "body");
        head.draw(canvas, "head");
        body.turned(SHOULDER, self.arm).draw(canvas, "arm");
    }
}
