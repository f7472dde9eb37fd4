// The opaque gradient behind everything.

struct Fragment {
    @builtin(position) position: vec4<f32>,
    @location(0) colour: vec3<f32>,
}

@vertex
fn vertex(@builtin(vertex_index) index: u32) -> Fragment {
    let corner = strip_corner(index);
    let colour = select(globals.sky_bottom, globals.sky_top, corner.y > 0.0);
    return Fragment(vec4(corner, 0.0, 1.0), colour.rgb);
}

@fragment
fn fragment(in: Fragment) -> @location(0) vec4<f32> {
    return vec4(tint_wells(in.colour, in.position.xy), 1.0);
}
