// Hanging bubbles and tiles, which cover more pixels than any other art. They are laid texel on
// pixel, so nothing is filtered.

struct Stamp {
    @location(0) centre: vec2<f32>,
    @location(1) clip: vec4<i32>,
    // The texels under its top left and bottom right corners.
    @location(2) texels: vec4<u32>,
    @location(3) tint: vec4<f32>,
    @location(4) veil: vec4<f32>,
}

struct Fragment {
    @builtin(position) position: vec4<f32>,
    @location(0) texel: vec2<f32>,
    @location(1) @interpolate(flat, either) tint: vec4<f32>,
    @location(2) @interpolate(flat, either) light: vec3<f32>,
}

@vertex
fn vertex(@builtin(vertex_index) index: u32, stamp: Stamp) -> Fragment {
    // The bitmap's clear border is there for filtering, and is left out.
    let whole = vec4<f32>(stamp.texels);
    let texels = whole + sign(whole.zwxy - whole);
    let span = texels.zw - texels.xy;
    let corner = floor(stamp.centre - abs(span) * 0.5 + 0.5);
    let clip = vec4<f32>(stamp.clip);
    let pixel = clamp(corner + abs(span) * max(strip_corner(index), vec2(0.0)), clip.xy, clip.zw);
    let texel = texels.xy + (pixel - corner) * sign(span);
    return Fragment(to_clip(pixel), texel, dim(stamp.tint, stamp.veil), stamp.veil.rgb);
}

@fragment
fn fragment(in: Fragment) -> @location(0) vec4<f32> {
    let texel = textureLoad(atlas, vec2<i32>(in.texel), 0);
    if IS_PLAIN {
        return texel;
    }
    return shade(texel, in.tint, in.light);
}
