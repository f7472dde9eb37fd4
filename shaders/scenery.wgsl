// Large art as triangles, already placed on the screen. Their edges fade out over one pixel.

struct Vertex {
    // Its position, and how many pixels it swings to each side.
    @location(0) place: vec3<f32>,
    @location(1) colour: vec4<f32>,
}

struct Fragment {
    @builtin(position) position: vec4<f32>,
    @location(0) colour: vec4<f32>,
}

// A whole number of swings fits into the time period, so that nothing jumps when it wraps.
const SWINGS_PER_SECOND: f32 = 0.25;

@vertex
fn vertex(vertex: Vertex) -> Fragment {
    let along = vertex.place.x / globals.pixels_per_dp * 0.02;
    let swing = sin(fract(globals.time * SWINGS_PER_SECOND) * TAU + along) * vertex.place.z;
    return Fragment(to_clip(vertex.place.xy + vec2(swing, 0.0)), veiled(vertex.colour, globals.veil));
}

@fragment
fn fragment(in: Fragment) -> @location(0) vec4<f32> {
    return in.colour;
}
