//! The player and the rivals as jointed puppets: a portrait's head on a body.

use engine::kit::cast::blink;
use engine::render::{Canvas, Pose, Rect, Rgba};
use engine::ui::Art;
use engine::ui::ease::{pulse, wave};
use engine::ui::palette::VIOLET;
use glam::{Vec2, vec2};

use crate::art;

// In the units of a body's drawing, from its middle. A portrait has the same size.
const SIZE: f32 = 200.0;
const NECK: Vec2 = vec2(0.0, -70.0);
const SHOULDER: Vec2 = vec2(28.0, -48.0);
const HIPS: Vec2 = vec2(0.0, 20.0);
const FEET: Vec2 = vec2(0.0, 96.0);
/// In a portrait, where it meets the neck.
const CHIN: Vec2 = vec2(0.0, 60.0);
/// From the feet to the top of a hat.
const HEIGHT: f32 = 320.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Puppet {
    pub portrait: Art,
    pub body: Art,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mood {
    Cheering,
    Gloating,
    Flinching,
    Panicking,
    Downcast,
}

impl Mood {
    pub const ALL: [Self; 5] =
        [Self::Cheering, Self::Gloating, Self::Flinching, Self::Panicking, Self::Downcast];

    /// The part of the emotes' drawing that floats by the head.
    fn emote(self) -> &'static str {
        ["sparkle", "note", "stars", "sweat", "cloud"][self as usize]
    }

    fn posture(self, time: f32) -> Posture {
        let rest = Posture::default();
        match self {
            Self::Cheering => {
                let beat = wave(time, 1.25).abs();
                Posture { hop: 30.0 * beat, arms: [1.65 + 0.3 * beat; 2], eyes: 0.55, ..rest }
            }
            Self::Gloating => {
                let sway = wave(time, 1.2);
                let arms = [0.15, 1.6 + 0.3 * wave(time, 2.4)];
                Posture { lean: 0.1 * sway, nod: -0.16 + 0.06 * sway, arms, eyes: 0.5, ..rest }
            }
            Self::Flinching => Posture {
                lean: -0.16,
                nod: -0.22,
                arms: [2.5, 1.0],
                eyes: 0.15,
                crouch: 0.14,
                ..rest
            },
            Self::Panicking => {
                let flap = 0.5 * wave(time, 2.8);
                Posture {
                    nod: 0.09 * wave(time, 2.0),
                    arms: [1.5 + flap, 1.5 - flap],
                    eyes: 1.2,
                    ..rest
                }
            }
            Self::Downcast => {
                Posture { lean: 0.07, nod: 0.3, arms: [-0.2; 2], eyes: 0.35, crouch: 0.09, ..rest }
            }
        }
    }
}

/// Angles are in radians, clockwise; but an arm's is outward from where it hangs.
#[derive(Clone, Copy)]
struct Posture {
    hop: f32,
    crouch: f32,
    lean: f32,
    nod: f32,
    arms: [f32; 2],
    /// How wide open they are.
    eyes: f32,
}

impl Default for Posture {
    fn default() -> Self {
        Self { hop: 0.0, crouch: 0.0, lean: 0.0, nod: 0.0, arms: [0.0; 2], eyes: 1.0 }
    }
}

impl Posture {
    fn mix(self, other: Self, share: f32) -> Self {
        let mix = |from: f32, to: f32| from + (to - from) * share;
        Self {
            hop: mix(self.hop, other.hop),
            crouch: mix(self.crouch, other.crouch),
            lean: mix(self.lean, other.lean),
            nod: mix(self.nod, other.nod),
            arms: [0, 1].map(|arm| mix(self.arms[arm], other.arms[arm])),
            eyes: mix(self.eyes, other.eyes),
        }
    }
}

/// What a puppet is doing.
#[derive(Clone, Copy, Debug)]
pub struct Acting {
    /// In seconds. A puppet whose time stands still does too.
    pub time: f32,
    /// With how much it shows, from 0 to 1.
    pub mood: Option<(Mood, f32)>,
    /// Where it points: in radians, clockwise from straight up.
    pub aim: Option<f32>,
    pub tint: Rgba,
    /// About its feet. Each new height is baked anew, so this is what to animate.
    pub zoom: f32,
}

impl Acting {
    pub fn idle(time: f32) -> Self {
        Self { time, mood: None, aim: None, tint: Rgba::WHITE, zoom: 1.0 }
    }

    pub fn feeling(mood: Mood, time: f32) -> Self {
        Self { mood: Some((mood, 1.0)), ..Self::idle(time) }
    }

    fn posture(self, phase: f32) -> Posture {
        let time = self.time + phase;
        let breath = pulse(time, 0.45);
        let mut usual = Posture {
            crouch: 0.025 * breath,
            nod: 0.05 * wave(time, 0.25),
            arms: [0.07 * breath; 2],
            ..Posture::default()
        };
        if let Some(aim) = self.aim {
            // The arm on that side points along the shot, and the rest follows a little.
            let reach = (aim.abs() * 5.0).min(1.0);
            usual.arms[usize::from(aim > 0.0)] = reach * (2.7 - aim.abs()).min(1.95);
            (usual.lean, usual.nod) = (0.07 * aim, usual.nod + 0.12 * aim);
        }
        self.mood.map_or(usual, |(mood, strength)| usual.mix(mood.posture(time), strength))
    }
}

impl Puppet {
    pub const PLAYER: Self = Self { portrait: art::SOUL, body: art::SOUL_BODY };
    pub const FRIEND: Self = Self { portrait: art::FRIEND, body: art::FRIEND_BODY };

    pub fn draw(self, canvas: &mut Canvas, feet: Vec2, height: f32, acting: Acting) {
        let unit = height / HEIGHT;
        let Posture { hop, crouch, lean, nod, arms, eyes } =
            acting.posture(f32::from(self.portrait.sway) * 1.3);
        let standing = Pose::at(feet - (FEET + Vec2::Y * hop) * unit).tinted(acting.tint);
        let legs =
            standing.bent(FEET * unit, 0.0, vec2(1.0 + crouch / 2.0, 1.0 - crouch) * acting.zoom);
        let torso = legs.bent(HIPS * unit, lean, Vec2::ONE);
        let arm = |side: f32, angle: f32| {
            torso.bent(SHOULDER * vec2(side, 1.0) * unit, -side * angle, Vec2::ONE)
        };
        let on_neck = Pose { centre: torso.place((NECK - CHIN) * unit), ..torso };
        let head = on_neck.bent(CHIN * unit, nod, Vec2::ONE);
        let eyes = head.bent(Vec2::ZERO, 0.0, blink(acting.time + 0.7) * vec2(1.0, eyes));
        // Or dark hair and hats would be lost in the night.
        let halo = VIOLET.faded(0.8 * acting.tint.opacity());
        canvas.picture(Art::GLOW, SIZE * unit / 4.0, head.scaled(4.6).tinted(halo));
        for (art, part, pose) in [
            (self.body, "back", torso),
            (self.body, "legs", legs),
            (self.body, "torso", torso),
            (self.portrait, "head", head),
            (self.portrait, "eyes", eyes),
            (self.body, "arm-left", arm(-1.0, arms[0])),
            (self.body, "arm-right", arm(1.0, arms[1])),
        ] {
            canvas.part(art, part, SIZE * unit, pose);
        }
        if let Some((mood, strength)) = acting.mood {
            let at = head.place(vec2(78.0, -62.0 + 6.0 * wave(acting.time, 1.5)) * unit);
            let pose = Pose::at(at).scaled(strength * acting.zoom).faded(acting.tint.opacity());
            canvas.part(art::EMOTES, mood.emote(), 80.0 * unit, pose);
        }
    }

    /// As tall as fits, on the floor of `area`.
    pub fn draw_in(self, canvas: &mut Canvas, area: Rect, acting: Acting) {
        let height = area.height().min(area.width() * 1.6).floor();
        self.draw(canvas, area.at(0.5, 1.0), height, acting);
    }
}

/// Two who are about to play, if `room` is enough for them.
pub fn draw_face_off(canvas: &mut Canvas, room: Rect, puppets: [Puppet; 2], time: f32) {
    const HEIGHTS: [f32; 2] = [80.0, 210.0];
    if room.height() >= HEIGHTS[0] {
        let places =
            { room }.cut_bottom(HEIGHTS[1]).at_most(vec2(320.0, HEIGHTS[1])).columns::<2>(0.0);
        for ((puppet, place), facing) in puppets.into_iter().zip(places).zip([1.0, -1.0]) {
            let aim = Some(facing * (1.0 + 0.12 * wave(time, 0.4)));
            puppet.draw_in(canvas, place, Acting { aim, ..Acting::idle(time) });
        }
    }
}
