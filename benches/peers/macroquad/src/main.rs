//! `match` and `storm` as one would write them in macroquad: the same art, motion and text, with
//! textures for everything and the particles moved on the CPU.

// macroquad offers no safe way to flush its batches or to wait for the GPU.
#![allow(unsafe_code)]

#[path = "../../peer.rs"]
mod peer;

use std::collections::VecDeque;
use std::error::Error;
use std::ffi::CStr;
use std::fs;
use std::time::Instant;

use clap::Parser;
use macroquad::miniquad::gl;
use macroquad::prelude::*;

use self::peer::workload::{self, BUBBLE_WIDTH, SPARK_TICKS, SPARK_WIDTH, Workload};
use self::peer::{Arguments, CELL, HUES, Spark, WARM_UP};

const GL_RENDERER: u32 = 0x1F01;

struct Peer {
    workload: Workload,
    sparks: VecDeque<Spark>,
    backdrop: Texture2D,
    opaque: Option<Material>,
    sheet: Texture2D,
    font: Font,
}

/// Tuned, it has the largest batches that it allows, and a backdrop that is not blended.
fn main() {
    let arguments = Arguments::parse();
    let size = Vec2::from(peer::SIZE) / if arguments.tiny { 20.0 } else { 1.0 };
    let mut conf = macroquad::conf::Conf::default();
    let window = &mut conf.miniquad_conf;
    (window.window_width, window.window_height) = (size.x as i32, size.y as i32);
    window.platform.swap_interval = Some(0);
    if arguments.tuned {
        // Its indices have 16 bits.
        (conf.draw_call_vertex_capacity, conf.draw_call_index_capacity) = (65_532, 98_298);
    }
    macroquad::Window::from_config(conf, async move {
        match Peer::new(&arguments) {
            Ok(peer) => peer.measure(&arguments).await,
            Err(error) => eprintln!("error: {error}"),
        }
    });
}

impl Peer {
    fn new(arguments: &Arguments) -> Result<Self, Box<dyn Error>> {
        let shader = ShaderSource::Glsl { vertex: OPAQUE_VERTEX, fragment: OPAQUE_FRAGMENT };
        let opaque = arguments.tuned.then(|| load_material(shader, MaterialParams::default()));
        let texture = |name| {
            fs::read(arguments.art.join(name))
                .map(|png| Texture2D::from_file_with_format(&png, None))
        };
        Ok(Self {
            workload: arguments.scene.workload(),
            sparks: VecDeque::new(),
            backdrop: texture("backdrop.png")?,
            opaque: opaque.transpose()?,
            sheet: texture("sheet.png")?,
            font: load_ttf_font_from_bytes(peer::FONT)?,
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
            let cpu = start.elapsed();
            // SAFETY: this is the thread of the GL context.
            unsafe { gl::glFinish() };
            if frame > WARM_UP {
                times.push([start.elapsed(), cpu].map(|time| time.as_secs_f64() * 1000.0));
            }
            if let Some(path) = arguments.screenshot.as_ref().filter(|_| frame == WARM_UP) {
                get_screen_data().export_png(path);
            }
            next_frame().await;
        }
        // SAFETY: this is the thread of the GL context, which owns the string and outlives it.
        let adapter = unsafe { CStr::from_ptr(gl::glGetString(GL_RENDERER).cast()) };
        peer::report(&adapter.to_string_lossy(), &times);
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
        self.sparks.iter_mut().for_each(Spark::tick);
        self.sparks.drain(..self.sparks.partition_point(|spark| spark.age >= SPARK_TICKS));
        self.sparks.extend(self.workload.tick().map(|mover| Spark { mover, age: 0 }));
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
            let ((width, opacity), mover) = (spark.look(), spark.mover);
            let colour = Color::from_hex(HUES[mover.colour]).with_alpha(opacity);
            sprite(HUES.len(), SPARK_WIDTH, mover.position.into(), width, colour);
        }
        let (font, font_size) = (Some(&self.font), workload::LABEL_SIZE as u16);
        let style = TextParams {
            font,
            font_size,
            color: Color::from_hex(peer::TEXT_COLOUR),
            ..Default::default()
        };
        for ([x, y], text) in (0..workload::LABELS).map(|index| self.workload.label(index)) {
            draw_text_ex(String::from_utf8_lossy(&text), x - 120.0, y + 11.0, style.clone());
        }
    }
}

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
