// Sprites, glyphs and panels: one instance each, in painter's order.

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
}

@vertex
fn vertex(@builtin(vertex_index) index: u32, quad: Quad) -> Fragment {
    let detail = vec4<f32>(quad.detail);
    let softness = select(0.0, detail.z / 8.0, detail.w == 0.0);
    // The quad's upright bounds are clipped here, so that clipped pixels are never shaded.
    let axis = vec2(cos(quad.angle), sin(quad.angle));
    let reach = abs(quad.half_size) + softness * 0.5;
    let bounds = vec2(dot(abs(axis), reach), dot(abs(axis.yx), reach));
    let clip = vec4<f32>(quad.clip);
    let pixel = clamp(quad.centre + strip_corner(index) * bounds, clip.xy, clip.zw);
    let local = rotate(pixel - quad.centre, vec2(axis.x, -axis.y));
    let share = local / quad.half_size * 0.5 + 0.5;

    let colour = dim(mix(quad.top_colour, quad.bottom_colour, share.y), quad.veil);
    if softness == 0.0 {
        let texel = 1.0 / vec2<f32>(textureDimensions(atlas)).xyxy;
        let limits = (detail + vec4(0.5, 0.5, -0.5, -0.5)) * texel;
        let place = mix(detail.xy, detail.zw, share) * texel.xy;
        return Fragment(to_clip(pixel), colour, place, limits, 0.0, quad.veil.rgb);
    }
    let half_size = abs(quad.half_size);
    let radius = min(detail.x / 8.0, min(half_size.x, half_size.y));
    let shape = vec4(half_size - radius, radius, detail.y / 8.0);
    return Fragment(to_clip(pixel), colour, local, shape, 1.0 / softness, quad.veil.rgb);
}

@fragment
fn fragment(in: Fragment) -> @location(0) vec4<f32> {
    if in.sharpness == 0.0 {
        let place = clamp(in.local, in.shape.xy, in.shape.zw);
        return shade(textureSampleLevel(atlas, atlas_sampler, place, 0.0), in.colour, in.light);
    }
    let corner = abs(in.local) - in.shape.xy;
    let outside = length(max(corner, vec2(0.0))) + min(max(corner.x, corner.y), 0.0) - in.shape.z;
    let distance = max(outside, -outside - in.shape.w);
    return shade(vec4(smoothstep(0.0, 1.0, 0.5 - distance * in.sharpness)), in.colour, in.light);
}
