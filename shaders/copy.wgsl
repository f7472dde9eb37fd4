// Copies a finished frame, bound in the atlas's place, to a target that it could not be drawn into:
// a larger one, or an sRGB one, whose encoding is undone here.

struct Fragment {
    @builtin(position) position: vec4<f32>,
    @location(0) place: vec2<f32>,
}

@vertex
fn vertex(@builtin(vertex_index) index: u32) -> Fragment {
    let corner = strip_corner(index);
    return Fragment(vec4(corner, 0.0, 1.0), corner * vec2(0.5, -0.5) + 0.5);
}

@fragment
fn fragment(in: Fragment) -> @location(0) vec4<f32> {
    let encoded = textureSampleLevel(atlas, atlas_sampler, in.place, 0.0).rgb;
    if globals.is_srgb == 0.0 {
        return vec4(encoded, 1.0);
    }
    let curved = pow((encoded + 0.055) / 1.055, vec3(2.4));
    return vec4(select(curved, encoded / 12.92, encoded <= vec3(0.04045)), 1.0);
}
