// Copies a finished frame to an sRGB target, undoing the encoding that the target will apply.
// The frame is bound in the atlas's place.

@vertex
fn vertex(@builtin(vertex_index) index: u32) -> @builtin(position) vec4<f32> {
    return vec4(strip_corner(index), 0.0, 1.0);
}

@fragment
fn fragment(@builtin(position) position: vec4<f32>) -> @location(0) vec4<f32> {
    let encoded = textureLoad(atlas, vec2<i32>(position.xy), 0).rgb;
    let curved = pow((encoded + 0.055) / 1.055, vec3(2.4));
    return vec4(select(curved, encoded / 12.92, encoded <= vec3(0.04045)), 1.0);
}
