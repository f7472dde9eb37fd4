//! `match` and `storm` as one would write them in macroquad: the same art, motion and text, with
//! textures for everything and the particles moved on the CPU.

// macroquad offers no safe way to flush its batches or to wait for the GPU.
#![allow(unsafe_code)]

use std::collections::VecDeque;
use std::path::PathBuf;
use std::time::Instant;

use macroquad::miniquad::gl;
use macroquad::prelude::*;
use resvg::{tiny_skia, usvg};

use crate::workload::{self, BUBBLE_WIDTH, SPARK_TICKS, SPARK_WIDTH, Workload};
use crate::{Outcome, Scene};

const SIZE: Vec2 = vec2(workload::SHORT_SIDE, 2340.0);
const WARM_UP: u32 = 30;
const TICK: f32 = 1.0 / 60.0;
/// As in shaders/particles.wgsl.
const DRAG: f32 = 3.0;
const BUBBLES: [(&str, u32); workload::COLOURS] = [
    (include_str!("../../../../assets/art/bubbles/red.svg"), 0xFF3D5A),
    (include_str!("../../../../assets/art/bubbles/green.svg"), 0x3DD66B),
    (include_str!("../../../../assets/art/bubbles/blue.svg"), 0x2F8BFF),
    (include_str!("../../../../assets/art/bubbles/yellow.svg"), 0xFFC629),
    (include_str!("../../../../assets/art/bubbles/purple.svg"), 0xB455FF),
];

#[derive(clap::Args)]
pub struct Arguments {
    #[arg(long)]
    scene: Scene,
    /// The largest batches that it allows, and a backdrop that is not blended
    #[arg(long)]
    tuned: bool,
    #[arg(long)]
    frames: u32,
    /// The game's backdrop, as a PNG
    #[arg(long)]
    backdrop: PathBuf,
    /// Draw it all into a tiny window, for counting instructions sooner
    #[arg(long)]
    tiny: bool,
    /// Save the last frame
    #[arg(long)]
    screenshot: Option<String>,
}

struct Spark {
    position: Vec2,
    velocity: Vec2,
    age: u32,
    colour: Color,
}

struct Peer {
    workload: Workload,
    sparks: VecDeque<Spark>,
    backdrop: Texture2D,
    opaque: Option<Material>,
    /// The bubbles side by side, and then a spark, so that they all go into one batch.
    sheet: Texture2D,
    font: Font,
}

pub fn run(arguments: Arguments) -> Outcome<()> {
    let (backdrop, sheet) = (std::fs::read(&arguments.backdrop)?, sheet()?);
    let size = if arguments.tiny { SIZE / 20.0 } else { SIZE };
    let mut conf = macroquad::conf::Conf::default();
    let window = &mut conf.miniquad_conf;
    (window.window_width, window.window_height) = (size.x as i32, size.y as i32);
    window.platform.swap_interval = Some(0);
    if arguments.tuned {
        // Its indices have 16 bits.
        (conf.draw_call_vertex_capacity, conf.draw_call_index_capacity) = (65_532, 98_298);
    }
    macroquad::Window::from_config(conf, async move {
        match Peer::new(&arguments, &backdrop, &sheet) {
            Ok(peer) => peer.measure(&arguments).await,
            Err(error) => eprintln!("error: {error}"),
        }
    });
    Ok(())
}

impl Peer {
    fn new(arguments: &Arguments, backdrop: &[u8], sheet: &Image) -> Outcome<Self> {
        let shader = ShaderSource::Glsl { vertex: OPAQUE_VERTEX, fragment: OPAQUE_FRAGMENT };
        let opaque = arguments.tuned.then(|| load_material(shader, MaterialParams::default()));
        Ok(Self {
            workload: Workload::new(arguments.scene.load(), SIZE.into()),
            sparks: VecDeque::new(),
            backdrop: Texture2D::from_file_with_format(backdrop, None),
            opaque: opaque.transpose()?,
            sheet: Texture2D::from_image(sheet),
            font: load_ttf_font_from_bytes(include_bytes!(
                "../../../../assets/fonts/Quicksand-Bold.ttf"
            ))?,
        })
    }

    /// Showing the frame in the window is not timed, since the game's benchmark has no window.
    async fn measure(mut self, arguments: &Arguments) {
        let mut times = Vec::new();
        for frame in 1..=WARM_UP + arguments.frames {
            let start = Instant::now();
            if frame > WARM_UP {
                self.timed_frame()
            } else {
                self.frame()
            }
            // SAFETY: this is the thread of the GL context.
            unsafe { gl::glFinish() };
            if frame > WARM_UP {
                times.push(start.elapsed().as_secs_f64() * 1000.0);
            }
            if let Some(path) = arguments.screenshot.as_ref().filter(|_| frame == WARM_UP) {
                get_screen_data().export_png(path);
            }
            next_frame().await;
        }
        times.sort_by(f64::total_cmp);
        println!("{}", serde_json::json!({ "frame_ms": { "p50": times[(times.len() - 1) / 2] } }));
    }

    /// Its instructions are counted by its name. Those of the first frames vary from run to run.
    #[inline(never)]
    fn timed_frame(&mut self) {
        self.frame();
        // Or this would be a jump, which the counter would not see return.
        std::hint::black_box(());
    }

    fn frame(&mut self) {
        self.tick();
        self.draw();
        // SAFETY: nothing else holds macroquad's context.
        unsafe { get_internal_gl() }.flush();
    }

    fn tick(&mut self) {
        let kept = (-DRAG * TICK).exp();
        for spark in &mut self.sparks {
            spark.velocity = spark.velocity * kept + Vec2::Y * workload::SPARK_GRAVITY * TICK;
            spark.position += spark.velocity * TICK;
            spark.age += 1;
        }
        self.sparks.drain(..self.sparks.partition_point(|spark| spark.age >= SPARK_TICKS));
        self.sparks.extend(self.workload.tick().map(|born| Spark {
            position: born.position.into(),
            velocity: Vec2::from(born.velocity) / TICK,
            age: 0,
            colour: Color::from_hex(BUBBLES[born.colour].1),
        }));
    }

    fn draw(&self) {
        self.opaque.iter().for_each(gl_use_material);
        draw_texture(&self.backdrop, 0.0, 0.0, WHITE);
        gl_use_default_material();
        let sprite = |cell: usize, side: f32, centre: Vec2, width: f32, colour| {
            let source = Some(Rect::new(cell as f32 * CELL + 1.0, 1.0, side, side));
            let parameters = DrawTextureParams {
                source,
                dest_size: Some(Vec2::splat(width)),
                ..Default::default()
            };
            draw_texture_ex(
                &self.sheet,
                centre.x - width / 2.0,
                centre.y - width / 2.0,
                colour,
                parameters,
            );
        };
        for bubble in &self.workload.bubbles {
            sprite(bubble.colour, BUBBLE_WIDTH, bubble.position.into(), BUBBLE_WIDTH, WHITE);
        }
        for spark in &self.sparks {
            let spent = spark.age as f32 / SPARK_TICKS as f32;
            let colour = spark.colour.with_alpha((3.0 - 3.0 * spent).min(1.0));
            let width = SPARK_WIDTH * (1.0 - 0.8 * spent * spent);
            sprite(BUBBLES.len(), SPARK_WIDTH, spark.position, width, colour);
        }
        let (font, font_size) = (Some(&self.font), workload::LABEL_SIZE as u16);
        let style =
            TextParams { font, font_size, color: Color::from_hex(0xFFF4E0), ..Default::default() };
        for ([x, y], text) in (0..workload::LABELS).map(|index| self.workload.label(index)) {
            draw_text_ex(String::from_utf8_lossy(&text), x - 120.0, y + 11.0, style.clone());
        }
    }
}

/// A sprite's place in the sheet, with a clear border.
const CELL: f32 = BUBBLE_WIDTH + 2.0;

fn sheet() -> Outcome<Image> {
    let (width, height) = (CELL as u16 * (BUBBLES.len() as u16 + 1), CELL as u16);
    let mut pixmap = tiny_skia::Pixmap::new(width.into(), height.into()).ok_or("no pixmap")?;
    let art = BUBBLES.iter().map(|&(svg, _)| (svg, BUBBLE_WIDTH)).chain([(SPARK, SPARK_WIDTH)]);
    for (cell, (svg, side)) in art.enumerate() {
        let tree = usvg::Tree::from_str(svg, &Default::default(), &Default::default())?;
        let scale = side / tree.size().width();
        let place =
            usvg::Transform::from_scale(scale, scale).post_translate(cell as f32 * CELL + 1.0, 1.0);
        resvg::render(&tree, place, &mut pixmap.as_mut());
    }
    let straight = pixmap.pixels().iter().map(|pixel| pixel.demultiply());
    let bytes = straight.flat_map(|it| [it.red(), it.green(), it.blue(), it.alpha()]).collect();
    Ok(Image { bytes, width, height })
}

const SPARK: &str = r#"<svg xmlns="http://www.w3.org/2000/svg" width="12" height="12">
  <radialGradient id="a"><stop offset="0.6" stop-color="white"/><stop offset="1" stop-color="white" stop-opacity="0"/></radialGradient>
  <circle cx="6" cy="6" r="6" fill="url(#a)"/></svg>"#;

const OPAQUE_VERTEX: &str = "#version 100
attribute vec3 position;
attribute vec2 texcoord;
varying vec2 uv;
uniform mat4 Model;
uniform mat4 Projection;
void main() { gl_Position = Projection * Model * vec4(position, 1); uv = texcoord; }";

const OPAQUE_FRAGMENT: &str = "#version 100
varying mediump vec2 uv;
uniform sampler2D Texture;
void main() { gl_FragColor = texture2D(Texture, uv); }";
