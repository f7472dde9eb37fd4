// Rectangles of sky and scenery that an earlier frame has painted. The cache is bound in the atlas's place.

@vertex
fn vertex(@builtin(vertex_index) index: u32, @location(0) area: vec4<f32>) -> @builtin(position) vec4<f32> {
    return to_clip(select(area.xy, area.zw, strip_corner(index) > vec2(0.0)));
}

@fragment
fn fragment(@builtin(position) pixel: vec4<f32>) -> @location(0) vec4<f32> {
    return textureLoad(atlas, vec2<i32>(pixel.xy), 0);
}
