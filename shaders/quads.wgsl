// Sprites, glyphs and panels: one instance each, in painter's order.

const LIT: f32 = 8192.0;
const LAMPLIGHT: vec3<f32> = vec3(0.8, 0.74, 0.62);
// As a share of a ball's radius.
const HIGHLIGHT: f32 = 0.42;
const UNLIT: vec2<f32> = vec2(2.0);
// Corners and a box's lengths are counted in these parts of a pixel.
const SUBPIXELS: f32 = 8.0;

struct Quad {
    // Its centre, and its half size, which is negative for a mirror image.
    @location(0) frame: vec4<f32>,
    @location(1) angle: f32,
    // The piece of the screen that is shaded, already clipped.
    @location(2) first_corners: vec4<u32>,
    @location(3) last_corners: vec4<u32>,
    // A sprite's texels in the atlas. Or a rounded box's corner radius, its stroke and the width over
    // which its edge fades, and then 0.
    @location(4) detail: vec4<u32>,
    @location(5) top_colour: vec4<f32>,
    // For a sprite whose last texel has `LIT` added, the way to the lamp instead.
    @location(6) bottom_colour: vec4<f32>,
    @location(7) veil: vec4<f32>,
}

// A box's lengths are in widths of its fading edge.
struct Fragment {
    @builtin(position) position: vec4<f32>,
    @location(0) colour: vec4<f32>,
    // A sprite's place in the atlas, and its offset from the lamp's highlight, in that one's radii.
    // Or the offset from a box's centre, and its half size inside the corners.
    @location(1) place: vec4<f32>,
    // A box's radius and stroke. Negative for a sprite.
    @location(2) @interpolate(flat, either) edge: vec2<f32>,
    @location(3) @interpolate(flat, either) light: vec3<f32>,
}

@vertex
fn vertex(@builtin(vertex_index) index: u32, quad: Quad) -> Fragment {
    let pair = select(quad.first_corners, quad.last_corners, index >= 2u);
    let pixel = vec2<f32>(select(pair.xy, pair.zw, (index & 1u) == 1u)) / SUBPIXELS;
    let local = rotate(pixel - quad.frame.xy, vec2(cos(quad.angle), -sin(quad.angle)));
    let point = local / quad.frame.zw;
    let share = point * 0.5 + 0.5;
    let lit = step(LIT, f32(quad.detail.w));
    let detail = vec4<f32>(quad.detail) - vec4(0.0, 0.0, 0.0, lit * LIT);
    let colour = dim(mix(quad.top_colour, quad.bottom_colour, share.y * (1.0 - lit)), quad.veil);
    var out = Fragment(to_clip(pixel), colour, vec4(0.0), vec2(-1.0), quad.veil.rgb);
    if detail.w == 0.0 {
        let sharpness = SUBPIXELS / detail.z;
        let half_size = abs(quad.frame.zw) * sharpness;
        let radius = min(detail.x / detail.z, min(half_size.x, half_size.y));
        out.place = vec4(local * sharpness, half_size - radius);
        out.edge = vec2(radius, detail.y / detail.z);
    } else {
        // The light is worked out here, where it costs least. It brightens more than it darkens, so
        // that a colour stays easy to tell.
        let to_lamp = quad.bottom_colour.xyz * 2.0 - 1.0;
        let diffuse = 1.0 + lit * (0.05 + 0.2 * dot(point, to_lamp.xy));
        let halfway = normalize(to_lamp + vec3(0.0, 0.0, 0.45));
        let from_highlight = select(UNLIT, (point - halfway.xy) / HIGHLIGHT, lit > 0.0);
        out.place = vec4(mix(detail.xy, detail.zw, share) / vec2<f32>(textureDimensions(atlas)), from_highlight);
        out.colour = vec4(colour.rgb * diffuse, colour.a);
    }
    return out;
}

@fragment
fn fragment(in: Fragment) -> @location(0) vec4<f32> {
    var texel: vec4<f32>;
    if in.edge.x < 0.0 {
        texel = textureSampleLevel(atlas, atlas_sampler, in.place.xy, 0.0);
        let shine = saturate(1.0 - dot(in.place.zw, in.place.zw));
        texel += vec4(LAMPLIGHT * (shine * shine * texel.a), 0.0);
    } else {
        let corner = abs(in.place.xy) - in.place.zw;
        let outside = length(max(corner, vec2(0.0))) + min(max(corner.x, corner.y), 0.0) - in.edge.x;
        texel = vec4(smoothstep(0.0, 1.0, 0.5 - max(outside, -outside - in.edge.y)));
    }
    return shade(texel, in.colour, in.light);
}
