use glam::{UVec2, Vec2, vec2};
use wgpu::TextureFormat;

use super::particles::CAPACITY;
use super::*;
use crate::Source;

const FONT: &[u8] = include_bytes!("../../../../assets/fonts/Quicksand-Bold.ttf");
const SIZE: UVec2 = UVec2::splat(128);
const FLAG: DrawingId = DrawingId(0);
const RED: Rgba = Rgba::hex(0xFF0000);

const SPARK: Particle = Particle {
    position: vec2(20.0, 64.0),
    velocity: vec2(300.0, 0.0),
    gravity: 0.0,
    delay: 0.0,
    life: 2.0,
    radius: 6.0,
    form: Form::Spark,
    colour: RED,
};

fn canvas() -> Canvas {
    let flag = r##"<svg xmlns="http://www.w3.org/2000/svg" width="100" height="100">
        <path d="M0 0H100L0 100Z" fill="#20c080"/><circle cx="70" cy="70" r="25" fill="#f0a020"/></svg>"##;
    Canvas::new(
        Drawings::from_iter([(FLAG, Drawing::parse(flag).unwrap())]),
        Font::parse(FONT).unwrap(),
    )
}

fn picture_in(
    format: TextureFormat,
    particles: &Particles,
    draw: impl FnMut(&mut Canvas),
) -> Picture {
    let shaders = Shaders::load(&Source::checkout()).unwrap();
    let mut offscreen =
        pollster::block_on(Offscreen::with_format(&shaders, &GpuWish::default(), format)).unwrap();
    let mut canvas = canvas();
    canvas.frame(SIZE, 1.0, draw);
    offscreen.render(&mut canvas, particles, SIZE).unwrap();
    offscreen.picture().unwrap()
}

fn picture(draw: impl FnMut(&mut Canvas)) -> Picture {
    picture_in(TextureFormat::Rgba8Unorm, &Particles::default(), draw)
}

fn pixels(picture: &Picture) -> &[[u8; 3]] {
    picture.rgb.as_chunks().0
}

fn largest_difference<'a>(one: &Picture, other: impl Iterator<Item = &'a [u8; 3]>) -> u8 {
    one.rgb.iter().zip(other.flatten()).map(|(one, other)| one.abs_diff(*other)).max().unwrap()
}

fn collage(canvas: &mut Canvas) {
    let (area, flag) = (Rect::new(vec2(10.0, 20.0), vec2(90.0, 50.0)), canvas.sprite(FLAG, 40.0));
    canvas.clipped(area, |canvas| canvas.stamp(&flag, vec2(20.0, 30.0), Rgba::WHITE));
    canvas.panel(area, Panel::shaded(RED.faded(0.6), Rgba::WHITE.faded(0.3)).rounded(12.0));
    canvas.border(area, 3.0, Panel::flat(Rgba::WHITE.faded(0.5)).rounded(12.0));
    canvas
        .clipped(area, |canvas| canvas.picture(FLAG, 60.0, Pose::at(vec2(80.0, 60.0)).turned(0.5)));
    canvas.text("¡Señor!", area, TextStyle::new(20.0, Rgba::WHITE).outlined(RED));
}

#[test]
fn the_picture_is_the_same_on_every_kind_of_target() {
    use TextureFormat::{Bgra8Unorm, Bgra8UnormSrgb, Rgba8UnormSrgb};
    let draw = |canvas: &mut Canvas| {
        canvas.sky(Rgba::hex(0x102040), Rgba::hex(0xA060C0));
        collage(canvas);
    };
    let plain = picture(draw);
    for format in [Bgra8Unorm, Rgba8UnormSrgb, Bgra8UnormSrgb] {
        let other = picture_in(format, &Particles::default(), draw);
        assert!(largest_difference(&plain, pixels(&other).iter()) <= 1, "{format:?}");
    }
}

#[test]
fn a_camera_with_a_negative_scale_turns_everything_by_180_degrees() {
    let camera = Camera { origin: SIZE.as_vec2(), scale: -1.0 };
    let turned = picture(|canvas| canvas.through(camera, collage));
    let upright = picture(collage);
    assert!(largest_difference(&upright, pixels(&turned).iter()) > 200);
    assert!(largest_difference(&upright, pixels(&turned).iter().rev()) <= 4);
}

#[test]
fn scenery_and_baked_art_both_have_smooth_edges() {
    let area = Rect::new(Vec2::splat(14.0), Vec2::splat(100.0));
    for picture in [
        picture(|canvas| canvas.scenery(FLAG, area, Tiling::of_width(100.0))),
        picture(|canvas| canvas.picture(FLAG, 100.0, Pose::at(area.centre()))),
    ] {
        let reds = pixels(&picture).iter().map(|pixel| pixel[0]);
        let between: std::collections::BTreeSet<_> =
            reds.filter(|red| (0x21..0xF0).contains(red)).collect();
        assert!(between.len() >= 10, "the circle's edge has only the shades {between:?}");
    }
}

#[test]
fn a_frame_too_large_for_the_atlas_loses_detail_and_no_picture() {
    let mut canvas = canvas();
    canvas.frame(SIZE, 1.0, |canvas| {
        for width in 1000..1012 {
            canvas.picture(FLAG, width as f32, Pose::at(Vec2::ZERO));
        }
    });
    assert_eq!(canvas.list.quads.len(), 12);
}

#[test]
fn particles_move_by_their_age_across_the_wrap_of_time_and_of_the_ring() {
    let mut particles = Particles::default();
    particles.set_time(255.75);
    // The first is pushed out of the ring by the rest, of which only the last is on screen.
    particles.emit(Particle { position: vec2(20.0, 20.0), ..SPARK });
    (1..CAPACITY).for_each(|_| particles.emit(Particle { position: Vec2::splat(-500.0), ..SPARK }));
    particles.emit(SPARK);
    particles.set_time(256.25);
    let picture = picture_in(TextureFormat::Rgba8Unorm, &particles, |_| ());
    // In half a second, drag leaves it 300 * (1 - e^-1.5) / 3 = 78 further on.
    let red_at = |x: usize, y: usize| pixels(&picture)[y * 128 + x][0];
    assert_eq!([red_at(98, 64), red_at(20, 64), red_at(98, 20)], [255, 0, 0]);
    particles.set_time(257.8);
    assert!(particles.live.is_empty());
}

#[test]
fn a_stamp_looks_like_a_picture_on_whole_pixels() {
    let (at, tint) = (vec2(64.0, 50.0), Rgba::hex(0xC0A080).faded(0.7));
    let stamped = picture(|canvas| {
        let flag = canvas.sprite(FLAG, 60.0);
        canvas.stamp(&flag, at + 0.3, tint);
        assert_eq!(canvas.list.stamps.len(), 1);
    });
    let placed = picture(|canvas| canvas.picture(FLAG, 60.0, Pose::at(at).tinted(tint)));
    assert!(largest_difference(&stamped, pixels(&placed).iter()) <= 1);
}

#[test]
fn a_veil_looks_like_a_translucent_layer() {
    let (whole, veils) =
        (Rect::new(Vec2::ZERO, SIZE.as_vec2()), [Rgba::WHITE.faded(0.5), RED.faded(0.3)]);
    let mut particles = Particles::default();
    particles.emit(Particle {
        position: vec2(90.0, 100.0),
        colour: RED.glowing().faded(0.3),
        ..SPARK
    });
    let scene = |canvas: &mut Canvas| {
        canvas.sky(Rgba::hex(0x102040), Rgba::hex(0x403080));
        canvas.scenery(FLAG, Rect::new(vec2(0.0, 80.0), Vec2::splat(40.0)), Tiling::of_width(40.0));
        canvas.well(Rect::new(Vec2::ZERO, Vec2::splat(30.0)), Rgba::hex(0x800080));
        collage(canvas);
        canvas.particles();
    };
    let veiled = picture_in(TextureFormat::Rgba8Unorm, &particles, |canvas| {
        scene(canvas);
        veils.into_iter().for_each(|colour| canvas.veil(colour));
    });
    let layered = picture_in(TextureFormat::Rgba8Unorm, &particles, |canvas| {
        scene(canvas);
        veils.into_iter().for_each(|colour| canvas.panel(whole.grown(2.0), Panel::flat(colour)));
    });
    assert!(largest_difference(&veiled, pixels(&layered).iter()) <= 3);
}

#[test]
fn scenery_is_whole_around_a_well_and_absent_behind_it() {
    let (area, well) = (
        Rect::new(Vec2::splat(14.0), Vec2::splat(100.0)),
        Rect::new(Vec2::splat(40.0), Vec2::splat(45.0)),
    );
    let cut = picture(|canvas| {
        canvas.scenery(FLAG, area, Tiling::of_width(100.0));
        canvas.well(well, RED);
    });
    let whole = picture(|canvas| canvas.scenery(FLAG, area, Tiling::of_width(100.0)));
    let place = |index: usize| vec2((index % 128) as f32, (index / 128) as f32);
    let expected = pixels(&whole).iter().enumerate();
    let expected = expected
        .map(|(index, pixel)| if well.contains(place(index)) { &[255, 0, 0] } else { pixel });
    assert!(largest_difference(&cut, expected) <= 3);
}

#[test]
fn overdraw_is_counted_in_screens_after_clipping() {
    let mut canvas = canvas();
    canvas.frame(SIZE, 2.0, |canvas| {
        canvas.sky(RED, Rgba::WHITE);
        // A quarter of the screen each, the second after clipping.
        canvas.panel(Rect::new(Vec2::splat(8.0), Vec2::splat(31.25)), Panel::flat(RED));
        canvas.panel(Rect::new(Vec2::splat(32.375), Vec2::splat(500.0)), Panel::flat(RED));
    });
    assert_eq!(canvas.overdraw(&Particles::default()), 1.5);
}

#[test]
fn a_lit_picture_is_brighter_towards_the_lamp_however_it_is_turned() {
    let centre = SIZE.as_vec2() / 2.0;
    for (angle, mirror) in [(0.0, 1.0), (2.0, 1.0), (4.0, -1.0)] {
        let pose = Pose { scale: vec2(mirror, 1.0), ..Pose::at(centre).turned(angle) };
        let [unlit, from_left, from_right] = [None, Some(-300.0), Some(300.0)].map(|across| {
            let picture = picture(|canvas| {
                across.into_iter().for_each(|across| canvas.lamp(centre + Vec2::X * across));
                canvas.lit(|canvas| canvas.picture(FLAG, 90.0, pose));
            });
            let rows = pixels(&picture).chunks(SIZE.x as usize);
            let left_half = rows.flat_map(|row| &row[..row.len() / 2]).flatten();
            left_half.map(|level| u32::from(*level)).sum::<u32>()
        });
        assert!(from_left > unlit.max(from_right), "{angle}: {unlit} {from_left} {from_right}");
    }
}

/// One picture for each frame.
fn film(
    shaders: &Shaders,
    frames: usize,
    mut draw: impl FnMut(&mut Canvas, usize),
) -> Vec<(Picture, FrameCounts)> {
    let mut offscreen = pollster::block_on(Offscreen::start(shaders, &GpuWish::default())).unwrap();
    let mut canvas = canvas();
    let shoot = |frame| {
        offscreen.renderer.prepare(&mut canvas);
        canvas.frame(SIZE, 1.0, |canvas| draw(canvas, frame));
        let counts = offscreen.render(&mut canvas, &Particles::default(), SIZE).unwrap();
        (offscreen.picture().unwrap(), counts)
    };
    (0..frames).map(shoot).collect()
}

fn backdrop(canvas: &mut Canvas, top: Rgba, left: f32) {
    canvas.sky(top, Rgba::hex(0x403080));
    canvas.scenery(FLAG, Rect::new(vec2(left, 40.5), Vec2::splat(60.0)), Tiling::of_width(60.0));
    canvas.well(Rect::new(vec2(10.0, 30.0), Vec2::splat(30.0)), Rgba::hex(0x800080));
}

#[test]
fn a_still_backdrop_is_painted_once_and_looks_the_same_through_a_veil_and_a_change_of_sky() {
    let draw = |canvas: &mut Canvas, frame: usize| {
        backdrop(canvas, if frame < 8 { RED } else { Rgba::WHITE }, 0.0);
        canvas.veil(Rgba::WHITE.faded(if matches!(frame, 6 | 11) { 0.5 } else { 0.0 }));
    };
    let frames = film(&Shaders::load(&Source::checkout()).unwrap(), 14, draw);
    for (frame, (shown, _)) in frames.iter().enumerate() {
        let afresh = picture(|canvas| draw(canvas, frame));
        assert!(largest_difference(shown, pixels(&afresh).iter()) <= 2, "frame {frame}");
    }
    assert_eq!(Vec::from_iter((0..14).filter(|&frame| frames[frame].1.passes == 2)), [3, 12]);
}

#[test]
fn scenery_that_has_scrolled_is_not_cached_at_each_halt() {
    let draw = |canvas: &mut Canvas, frame: usize| backdrop(canvas, RED, frame.min(2) as f32);
    let frames = film(&Shaders::load(&Source::checkout()).unwrap(), 10, draw);
    assert!(frames.iter().all(|(_, counts)| counts.passes == 1));
}

fn overdraw_view() -> Shaders {
    Shaders { shows_overdraw: true, ..Shaders::load(&Source::checkout()).unwrap() }
}

/// How often each pixel was shaded.
fn layers(picture: &Picture) -> impl Iterator<Item = u8> {
    pixels(picture).iter().map(|pixel| pixel[2] / 8)
}

#[test]
fn the_pixels_that_are_counted_are_those_that_the_gpu_shades() {
    let draw = |canvas: &mut Canvas| {
        backdrop(canvas, RED, 0.0);
        collage(canvas);
    };
    let (frames, mut canvas) = (film(&overdraw_view(), 6, |canvas, _| draw(canvas)), canvas());
    for (frame, (picture, _)) in frames.iter().enumerate() {
        canvas.frame(SIZE, 1.0, draw);
        let counted = canvas.overdraw(&Particles::default()) * SIZE.element_product() as f32;
        let shaded: f32 = layers(picture).map(f32::from).sum();
        assert!((counted / shaded - 1.0).abs() < 0.01, "frame {frame}: {counted} and {shaded}");
        canvas.render_on_paper(&Particles::default());
    }
}

#[test]
fn pieces_neither_overlap_nor_leave_out_anything() {
    let (mut rng, shaders) = (common::Rng::new(1, "", 0), overdraw_view());
    let mut random = |most: u32| rng.below(most * 16) as f32 / 16.0;
    let clip = Rect::new(Vec2::splat(9.0), Vec2::splat(101.0));
    let cases = Vec::from_iter((0..40).map(|_| [0, 0, 0, 0, 0].map(|_| random(64))));
    let draw = |canvas: &mut Canvas, frame: usize, is_cut: bool| {
        let [a, b, c, d, e] = cases[frame];
        let area = Rect::around(Vec2::splat(64.0), vec2(a, b) * 2.0 + 4.0);
        let look = Panel::flat(Rgba::WHITE).rounded(c).blurred(d / 8.0);
        let pose = Pose {
            scale: vec2((c + 24.0).copysign(a - b), d + 24.0) / 48.0,
            ..Pose::at(vec2(a, b) + 32.0).turned(e)
        };
        let whole = Rect::new(Vec2::ZERO, SIZE.as_vec2());
        canvas.clipped(if is_cut { clip } else { whole }, |canvas| match frame % 2 {
            0 => canvas.border(area, e / 4.0, look),
            _ => canvas.picture(FLAG, 400.0, pose),
        });
        if let (false, Some(&quad)) = (is_cut, canvas.list.quads.first()) {
            canvas.list.quads.clear();
            canvas.push(quad);
        }
    };
    let plain = Shaders::load(&Source::checkout()).unwrap();
    let [cut, whole] =
        [true, false].map(|is_cut| film(&plain, cases.len(), |it, frame| draw(it, frame, is_cut)));
    for (frame, (heat, _)) in
        film(&shaders, cases.len(), |it, frame| draw(it, frame, true)).iter().enumerate()
    {
        assert!(layers(heat).max() <= Some(1), "{:?}", cases[frame]);
        let place = |index: usize| vec2((index % 128) as f32, (index / 128) as f32) + 0.5;
        let expected = pixels(&whole[frame].0).iter().enumerate();
        let expected = expected
            .map(|(index, pixel)| if clip.contains(place(index)) { pixel } else { &[0; 3] });
        let difference = largest_difference(&cut[frame].0, expected);
        assert!(difference <= 2, "{difference} in frame {frame}: {:?}", cases[frame]);
    }
}

#[test]
fn a_figure_stays_on_its_plate_however_many_digits_it_has() {
    let plate = Rect::new(vec2(40.0, 40.0), vec2(48.0, 30.0));
    for figure in ["80", "8080", "8080/80808"] {
        let drawn = picture(|it| it.counter_in(figure, plate, TextStyle::new(22.0, Rgba::WHITE)));
        let lit = pixels(&drawn).iter().enumerate().filter(|(_, pixel)| pixel[0] > 127);
        let columns = Vec::from_iter(lit.map(|(index, _)| index % 128));
        assert!(columns.len() > 30 && columns.iter().all(|it| (40..88).contains(it)), "{figure}");
    }
}
