// Appended to every other shader. Colours are premultiplied and stay in gamma space.

struct Globals {
    // Pixels to clip space: xy scales and zw offsets.
    to_clip: vec4<f32>,
    // What lies over the scenery and the particles. Stamps and quads carry their own.
    veil: vec4<f32>,
    // Seconds. It wraps at `time_period`, so that it never loses precision.
    time: f32,
    time_period: f32,
    pixels_per_dp: f32,
    // 1 if the target is sRGB, and 0 if not.
    is_srgb: f32,
    // In dp: xy is added to every particle, so that they scroll with a level. zw is padding.
    particle_shift: vec4<f32>,
}

@group(0) @binding(0) var<uniform> globals: Globals;
@group(0) @binding(1) var atlas: texture_2d<f32>;
@group(0) @binding(2) var atlas_sampler: sampler;

// Set for the pipelines that leave out veils, and a stamp's tint.
override IS_PLAIN: bool = false;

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

// `colour` as it looks through `veil`. With every layer veiled, the veil needs no layer of its own.
fn veiled(colour: vec4<f32>, veil: vec4<f32>) -> vec4<f32> {
    return vec4(colour.rgb * (1.0 - veil.a) + veil.rgb * colour.a, colour.a);
}

// The same for a texel, given the `dimmed` tint and the veil's light as the vertex shader found them.
fn shade(texel: vec4<f32>, dimmed: vec4<f32>, light: vec3<f32>) -> vec4<f32> {
    let colour = texel * dimmed;
    if IS_PLAIN {
        return colour;
    }
    return vec4(colour.rgb + light * colour.a, colour.a);
}

fn dim(tint: vec4<f32>, veil: vec4<f32>) -> vec4<f32> {
    return select(vec4(tint.rgb * (1.0 - veil.a), tint.a), tint, IS_PLAIN);
}

// Takes the place of every fragment shader in the overdraw view: one layer is dark red, five are
// orange, and ten are yellow.
@fragment
fn overdraw() -> @location(0) vec4<f32> {
    return vec4(51.0, 24.0, 8.0, 0.0) / 255.0;
}
