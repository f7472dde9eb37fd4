// Particles are uploaded once, at birth. Where they are now follows from their age.

// Each attribute costs a phone's GPU a cycle for every vertex, however narrow it is.
struct Attributes {
    @location(0) position_velocity: vec4<f32>,
    @location(1) time_life_radius_form: vec4<f32>,
    @location(2) motion: vec2<f32>,
    @location(3) colour: vec4<f32>,
}

// In dp and seconds.
struct Birth {
    position: vec2<f32>,
    velocity: vec2<f32>,
    time: f32,
    life: f32,
    radius: f32,
    form: f32,
    // Gravity, and spin in radians a second; or where a homing particle ends.
    motion: vec2<f32>,
}

struct Fragment {
    @builtin(position) position: vec4<f32>,
    @location(0) @interpolate(flat, either) colour: vec4<f32>,
    // A point of the unit circle, and how hard the circle's edge is.
    @location(1) shape: vec3<f32>,
}

// The forms. A spark is 0.
const PETAL: f32 = 1.0;
const SHARD: f32 = 2.0;
const SMOKE: f32 = 3.0;
const TRAIL: f32 = 4.0;
const HOMING: f32 = 5.0;

// The share of its speed that a particle loses each second, compounded.
const DRAG: f32 = 3.0;

@vertex
fn vertex(@builtin(vertex_index) index: u32, in: Attributes) -> Fragment {
    let start = in.position_velocity;
    let facts = in.time_life_radius_form;
    let birth = Birth(start.xy, start.zw, facts.x, facts.y, facts.z, facts.w, in.motion);
    let age = fract((globals.time - birth.time) / globals.time_period) * globals.time_period;
    let spent = min(age / birth.life, 1.0);
    let is_homing = birth.form == HOMING;
    let gravity = select(birth.motion.x, 0.0, is_homing);
    let kept = exp(-DRAG * age);
    let coasted = (1.0 - kept) / DRAG;
    let adrift = birth.position + birth.velocity * coasted + vec2(0.0, gravity * (age - coasted) / DRAG);
    let centre = globals.particle_shift.xy + select(adrift, mix(adrift, birth.motion, spent * spent * spent), is_homing);

    let turn = birth.motion.y * (age + 1.0);
    var axis = vec2(cos(turn), sin(turn));
    var stretch = vec2(1.0);
    var radius = birth.radius * (1.0 - spent * spent * 0.8);
    var hardness = 1.6;
    var opacity = min(3.0 - 3.0 * spent, 1.0);
    if birth.form == PETAL || birth.form == SHARD {
        stretch.y = 0.25 + 0.35 * abs(cos(turn * 0.7));
        radius = birth.radius * (1.0 - spent * spent * 0.4);
        hardness = max(radius * globals.pixels_per_dp * 0.25, 1.6);
    } else if birth.form == SMOKE {
        radius = birth.radius * (0.5 + sqrt(spent));
        hardness = 0.7;
        opacity = min(6.0 * spent, 1.0 - spent);
    } else if birth.form >= TRAIL {
        let drift = birth.velocity * kept + vec2(0.0, gravity * coasted);
        let heading = select(drift, mix(drift, (birth.motion - adrift) * 3.0 / birth.life, spent * spent), is_homing);
        let speed = max(length(heading), 0.001);
        axis = heading / speed;
        stretch = vec2(min(1.0 + speed * 0.03 / birth.radius, 5.0), 0.7);
        radius = select(radius, birth.radius, is_homing);
        opacity = select(opacity, 1.0, is_homing);
    }
    // One triangle around the unit circle. For shapes this small, triangles cost more than pixels.
    let corner = select(vec2(f32(index) * 2.0 - 1.0, -1.0) * vec2(sqrt(3.0), 1.0), vec2(0.0, 2.0), index == 2u);
    // One that is dead, or not yet born, has no area.
    let offset = rotate(corner * stretch * select(radius, 0.0, spent >= 1.0), axis);
    // A shard is the whole triangle.
    let local = select(corner, vec2(0.0), birth.form == SHARD);
    let colour = veiled(in.colour, globals.veil) * opacity;
    return Fragment(to_clip((centre + offset) * globals.pixels_per_dp), colour, vec3(local, hardness));
}

@fragment
fn fragment(in: Fragment) -> @location(0) vec4<f32> {
    return in.colour * clamp((1.0 - dot(in.shape.xy, in.shape.xy)) * in.shape.z, 0.0, 1.0);
}
