// Sprites, glyphs and panels: one instance each, in painter's order.

const LIT: f32 = 4096.0;
const LAMPLIGHT: vec3<f32> = vec3(0.8, 0.74, 0.62);
// As a share of a ball's radius.
const HIGHLIGHT: f32 = 0.42;
const UNLIT: vec2<f32> = vec2(2.0);

struct Quad {
    @location(0) centre: vec2<f32>,
    // Negative for a mirror image.
    @location(1) half_size: vec2<f32>,
    @location(2) angle: f32,
    @location(3) clip: vec4<i32>,
    // A sprite's texels in the atlas. Or, in eighths of a pixel, a rounded box's corner radius, its
    // stroke and the width over which its edge fades, and then 0.
    @location(4) detail: vec4<u32>,
    @location(5) top_colour: vec4<f32>,
    // For a sprite whose last texel has `LIT` added, the way to the lamp instead.
    @location(6) bottom_colour: vec4<f32>,
    @location(7) veil: vec4<f32>,
}

struct Fragment {
    @builtin(position) position: vec4<f32>,
    @location(0) colour: vec4<f32>,
    // A place in the atlas, or pixels from the centre of the box.
    @location(1) local: vec2<f32>,
    // The sprite's limits in the atlas; or the box's inner half size, its radius and its stroke.
    @location(2) @interpolate(flat, either) shape: vec4<f32>,
    @location(3) @interpolate(flat, either) sharpness: f32,
    @location(4) @interpolate(flat, either) light: vec3<f32>,
    // From the middle of the lamp's highlight, in its radii.
    @location(5) from_highlight: vec2<f32>,
}

@vertex
fn vertex(@builtin(vertex_index) index: u32, quad: Quad) -> Fragment {
    let lit = step(LIT, f32(quad.detail.w));
    let detail = vec4<f32>(quad.detail) - vec4(0.0, 0.0, 0.0, lit * LIT);
    let softness = select(0.0, detail.z / 8.0, detail.w == 0.0);
    // The quad's upright bounds are clipped here, so that clipped pixels are never shaded.
    let axis = vec2(cos(quad.angle), sin(quad.angle));
    let reach = abs(quad.half_size) + softness * 0.5;
    let bounds = vec2(dot(abs(axis), reach), dot(abs(axis.yx), reach));
    let clip = vec4<f32>(quad.clip);
    let pixel = clamp(quad.centre + strip_corner(index) * bounds, clip.xy, clip.zw);
    let local = rotate(pixel - quad.centre, vec2(axis.x, -axis.y));
    let share = local / quad.half_size * 0.5 + 0.5;

    let colour = dim(mix(quad.top_colour, quad.bottom_colour, share.y * (1.0 - lit)), quad.veil);
    if softness == 0.0 {
        let texel = 1.0 / vec2<f32>(textureDimensions(atlas)).xyxy;
        let limits = (detail + vec4(0.5, 0.5, -0.5, -0.5)) * texel;
        let place = mix(detail.xy, detail.zw, share) * texel.xy;
        // The light is worked out here, since a software driver runs every fragment through both
        // sides of a branch. It brightens more than it darkens, so that a colour stays easy to tell.
        let to_lamp = quad.bottom_colour.xyz * 2.0 - 1.0;
        let point = share * 2.0 - 1.0;
        let diffuse = 1.0 + lit * (0.05 + 0.2 * dot(point, to_lamp.xy));
        let halfway = normalize(to_lamp + vec3(0.0, 0.0, 0.45));
        let from_highlight = select(UNLIT, (point - halfway.xy) / HIGHLIGHT, lit > 0.0);
        let shaded = vec4(colour.rgb * diffuse, colour.a);
        return Fragment(to_clip(pixel), shaded, place, limits, 0.0, quad.veil.rgb, from_highlight);
    }
    let half_size = abs(quad.half_size);
    let radius = min(detail.x / 8.0, min(half_size.x, half_size.y));
    let shape = vec4(half_size - radius, radius, detail.y / 8.0);
    return Fragment(to_clip(pixel), colour, local, shape, 1.0 / softness, quad.veil.rgb, UNLIT);
}

@fragment
fn fragment(in: Fragment) -> @location(0) vec4<f32> {
    if in.sharpness == 0.0 {
        let place = clamp(in.local, in.shape.xy, in.shape.zw);
        let texel = textureSampleLevel(atlas, atlas_sampler, place, 0.0);
        let shine = max(1.0 - dot(in.from_highlight, in.from_highlight), 0.0);
        return shade(texel + vec4(LAMPLIGHT * (shine * shine * texel.a), 0.0), in.colour, in.light);
    }
    let corner = abs(in.local) - in.shape.xy;
    let outside = length(max(corner, vec2(0.0))) + min(max(corner.x, corner.y), 0.0) - in.shape.z;
    let distance = max(outside, -outside - in.shape.w);
    return shade(vec4(smoothstep(0.0, 1.0, 0.5 - distance * in.sharpness)), in.colour, in.light);
}
