// Particles are uploaded once, at birth. Where they are now follows from their age.

struct Birth {
    // In dp and seconds.
    @location(0) position: vec2<f32>,
    @location(1) velocity: vec2<f32>,
    @location(2) time: f32,
    @location(3) life: f32,
    @location(4) radius: f32,
    @location(5) gravity: f32,
    // Radians a second. A particle that spins is a petal; one that does not is a spark.
    @location(6) spin: f32,
    @location(7) colour: vec4<f32>,
}

struct Fragment {
    @builtin(position) position: vec4<f32>,
    @location(0) @interpolate(flat, either) colour: vec4<f32>,
    @location(1) local: vec2<f32>,
    @location(2) @interpolate(flat, either) hardness: f32,
}

// The share of its speed that a particle loses each second, compounded.
const DRAG: f32 = 3.0;

@vertex
fn vertex(@builtin(vertex_index) index: u32, birth: Birth) -> Fragment {
    let age = fract((globals.time - birth.time) / globals.time_period) * globals.time_period;
    let spent = age / birth.life;
    if spent >= 1.0 {
        return Fragment(vec4(2.0, 2.0, 0.0, 1.0), vec4(0.0), vec2(0.0), 0.0);
    }
    let coasted = (1.0 - exp(-DRAG * age)) / DRAG;
    let fallen = birth.gravity * (age - coasted) / DRAG;
    let centre = globals.particle_shift.xy + birth.position + birth.velocity * coasted + vec2(0.0, fallen);

    let is_petal = birth.spin != 0.0;
    let turn = birth.spin * (age + 1.0);
    let flutter = select(1.0, 0.25 + 0.35 * abs(cos(turn * 0.7)), is_petal);
    let radius = birth.radius * (1.0 - spent * spent * select(0.8, 0.4, is_petal));
    // One triangle around the unit circle. For shapes this small, triangles cost more than pixels.
    let corner = select(vec2(f32(index) * 2.0 - 1.0, -1.0) * vec2(sqrt(3.0), 1.0), vec2(0.0, 2.0), index == 2u);
    let offset = rotate(corner * vec2(1.0, flutter) * radius, vec2(cos(turn), sin(turn)));

    let colour = veiled(birth.colour, globals.veil) * min(3.0 - 3.0 * spent, 1.0);
    let hardness = select(1.6, max(radius * globals.pixels_per_dp * 0.25, 1.6), is_petal);
    return Fragment(to_clip((centre + offset) * globals.pixels_per_dp), colour, corner, hardness);
}

@fragment
fn fragment(in: Fragment) -> @location(0) vec4<f32> {
    return in.colour * clamp((1.0 - dot(in.local, in.local)) * in.hardness, 0.0, 1.0);
}
