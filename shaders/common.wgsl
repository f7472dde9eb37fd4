// Appended to every other shader. Colours are premultiplied and stay in gamma space.

struct Globals {
    // Pixels to clip space: xy scales and zw offsets.
    to_clip: vec4<f32>,
    sky_top: vec4<f32>,
    sky_bottom: vec4<f32>,
    // Two rectangles in pixels (least x and y, then greatest), and the tint inside each.
    first_well: vec4<f32>,
    first_tint: vec4<f32>,
    second_well: vec4<f32>,
    second_tint: vec4<f32>,
    // Seconds. It wraps at `time_period`, so that it never loses precision.
    time: f32,
    time_period: f32,
    pixels_per_dp: f32,
    padding: f32,
}

@group(0) @binding(0) var<uniform> globals: Globals;
@group(0) @binding(1) var atlas: texture_2d<f32>;
@group(0) @binding(2) var atlas_sampler: sampler;

const TAU: f32 = 6.2831853;

fn to_clip(pixel: vec2<f32>) -> vec4<f32> {
    return vec4(pixel * globals.to_clip.xy + globals.to_clip.zw, 0.0, 1.0);
}

// The corners of a triangle strip, from (-1, -1) to (1, 1).
fn strip_corner(vertex: u32) -> vec2<f32> {
    return vec2(f32(vertex & 1u), f32(vertex >> 1u)) * 2.0 - 1.0;
}

// `axis` is the cosine and sine of the angle.
fn rotate(point: vec2<f32>, axis: vec2<f32>) -> vec2<f32> {
    return vec2(point.x * axis.x - point.y * axis.y, point.x * axis.y + point.y * axis.x);
}

fn contains(rectangle: vec4<f32>, pixel: vec2<f32>) -> bool {
    return all(pixel >= rectangle.xy) && all(pixel < rectangle.zw);
}

// Tinting the backdrop as it is drawn spares a blended layer behind each field.
fn tint_wells(colour: vec3<f32>, pixel: vec2<f32>) -> vec3<f32> {
    var tint = select(vec4(0.0), globals.first_tint, contains(globals.first_well, pixel));
    tint = select(tint, globals.second_tint, contains(globals.second_well, pixel));
    return tint.rgb + colour * (1.0 - tint.a);
}
