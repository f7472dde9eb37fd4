//! What moves in the `match` and `storm` scenes, in pixels of a screen whose short side is 1080.
//!
//! The peers in benches/peers compile this same file, so it imports nothing. The one for PixiJS has a copy
//! in JavaScript.

pub const SHORT_SIDE: f32 = 1080.0;
pub const BUBBLE_WIDTH: f32 = 64.0;
pub const COLOURS: usize = 5;

pub const SPARK_WIDTH: f32 = 12.0;
pub const SPARK_TICKS: u32 = 30;
/// Pixels a second, each second.
pub const SPARK_GRAVITY: f32 = 600.0;

pub const LABELS: u32 = 20;
pub const LABEL_SIZE: f32 = 32.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Load {
    pub bubbles: u32,
    pub particles: u32,
}

impl Load {
    pub const MATCH: Self = Self { bubbles: 300, particles: 2_000 };
    pub const STORM: Self = Self { bubbles: 3_000, particles: 20_000 };
}

#[derive(Clone, Copy, Debug)]
pub struct Mover {
    pub position: [f32; 2],
    /// Pixels a tick.
    pub velocity: [f32; 2],
    /// Below [`COLOURS`].
    pub colour: usize,
}

pub struct Workload {
    size: [f32; 2],
    pub bubbles: Vec<Mover>,
    particles: u32,
    ticks: u32,
    born: u32,
}

impl Workload {
    pub fn new(load: Load, size: [f32; 2]) -> Self {
        let bubbles = (0..load.bubbles).map(|number| mover(number, size)).collect();
        Self { size, bubbles, particles: load.particles, ticks: 0, born: 0 }
    }

    /// Moves the bubbles, and gives the sparks that are born.
    pub fn tick(&mut self) -> impl Iterator<Item = Mover> + use<> {
        let (size, first) = (self.size, self.born);
        for Mover { position, velocity, .. } in &mut self.bubbles {
            for axis in 0..2 {
                position[axis] += velocity[axis];
                if (position[axis] - size[axis] / 2.0).abs() > (size[axis] - BUBBLE_WIDTH) / 2.0 {
                    velocity[axis] = -velocity[axis];
                }
            }
        }
        let count = (self.particles + self.ticks % SPARK_TICKS) / SPARK_TICKS;
        (self.ticks, self.born) = (self.ticks + 1, first.wrapping_add(count));
        (0..count).map(move |index| mover(first.wrapping_add(index), size))
    }

    /// The middle of a label, and its twelve glyphs.
    pub fn label(&self, index: u32) -> ([f32; 2], [u8; 12]) {
        let shares = [0.25 + 0.5 * (index % 2) as f32, 0.05 + 0.1 * (index / 2) as f32];
        let (mut text, mut score) = (*b"SCORE:000000", self.ticks.wrapping_mul(137 + index));
        for digit in text.iter_mut().rev().take(6) {
            (*digit, score) = (b'0' + (score % 10) as u8, score / 10);
        }
        ([shares[0] * self.size[0], shares[1] * self.size[1]], text)
    }
}

/// Squares times unrelated fractions of 2^32 scatter well, with no generator to keep.
fn mover(number: u32, size: [f32; 2]) -> Mover {
    let [x, y, across, down] = [0xDB4F_0B91_u32, 0xBBE0_5633, 0xA0F2_EC75, 0x89E1_8285]
        .map(|step| (number.wrapping_pow(2).wrapping_mul(step) >> 8) as f32 / (1 << 24) as f32);
    let within = |share: f32, side: f32| BUBBLE_WIDTH / 2.0 + share * (side - BUBBLE_WIDTH);
    Mover {
        position: [within(x, size[0]), within(y, size[1])],
        velocity: [across * 8.0 - 4.0, down * 8.0 - 4.0],
        colour: number as usize % COLOURS,
    }
}
