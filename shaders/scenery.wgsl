// Large art as triangles, one instance for each tile. A fringe smooths the edges without MSAA.

struct Vertex {
    @location(0) position: vec2<f32>,
    // For an outer vertex of the fringe: the way out from the outline in pixels, then 1.
    @location(1) fringe: vec3<f32>,
    @location(2) colour: vec4<f32>,
}

struct Tile {
    @location(3) origin: vec2<f32>,
    @location(4) scale: f32,
    // How far the art swings sideways, as a share of its distance from its top edge.
    @location(5) sway: f32,
}

struct Fragment {
    @builtin(position) position: vec4<f32>,
    @location(0) colour: vec3<f32>,
    @location(1) faded: f32,
}

// A whole number of swings fits into the time period, so that nothing jumps when it wraps.
const SWINGS_PER_SECOND: f32 = 0.25;

@vertex
fn vertex(vertex: Vertex, tile: Tile) -> Fragment {
    var pixel = tile.origin + vertex.position * tile.scale;
    let phase = fract(globals.time * SWINGS_PER_SECOND) * TAU + pixel.x / globals.pixels_per_dp * 0.02;
    pixel.x += sin(phase) * tile.sway * vertex.position.y * tile.scale;
    return Fragment(to_clip(pixel + vertex.fringe.xy), vertex.colour.rgb, vertex.fringe.z);
}

@fragment
fn fragment(in: Fragment) -> @location(0) vec4<f32> {
    return vec4(in.colour, 1.0) * clamp(1.0 - in.faded, 0.0, 1.0);
}
