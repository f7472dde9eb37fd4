// Opaque rectangles with an upright gradient: the sky, and the wells that are cut into it.

struct Fill {
    // In pixels: least x and y, then greatest.
    @location(0) area: vec4<f32>,
    @location(1) top_colour: vec4<f32>,
    @location(2) bottom_colour: vec4<f32>,
}

struct Fragment {
    @builtin(position) position: vec4<f32>,
    @location(0) colour: vec3<f32>,
}

@vertex
fn vertex(@builtin(vertex_index) index: u32, fill: Fill) -> Fragment {
    let is_far = strip_corner(index) > vec2(0.0);
    let colour = select(fill.top_colour, fill.bottom_colour, is_far.y);
    return Fragment(to_clip(select(fill.area.xy, fill.area.zw, is_far)), colour.rgb);
}

@fragment
fn fragment(in: Fragment) -> @location(0) vec4<f32> {
    return vec4(in.colour, 1.0);
}
