//! Screenshots, and the stored snapshots that they must match.

use std::env;
use std::fs::{self, File};
use std::io::BufReader;
use std::ops::Range;

use crate::run::Backend;

/// Drivers round and filter differently: a channel may be off by this much anywhere,
const TOLERANCE: u8 = 10;
/// and by more in this many pixels, on hard edges. One glyph of small text covers about fifty.
const STRAY_PIXELS: usize = 30;

pub type Rgb = [u8; 3];

#[derive(Clone, PartialEq)]
pub struct Image {
    pub width: usize,
    pub pixels: Vec<Rgb>,
}

impl Image {
    pub fn open(path: &str) -> Self {
        let file = File::open(path).unwrap_or_else(|error| panic!("{path}: {error}"));
        let mut reader = png::Decoder::new(BufReader::new(file)).read_info().unwrap();
        let mut bytes = vec![0; reader.output_buffer_size().unwrap()];
        let width = reader.next_frame(&mut bytes).unwrap().width as usize;
        Self { width, pixels: bytes.as_chunks().0.to_vec() }
    }

    fn save(&self, path: &str) {
        let (width, height) = (self.width as u32, (self.pixels.len() / self.width) as u32);
        let mut encoder = png::Encoder::new(File::create(path).unwrap(), width, height);
        encoder.set_color(png::ColorType::Rgb);
        encoder.set_compression(png::Compression::High);
        encoder.write_header().unwrap().write_image_data(self.pixels.as_flattened()).unwrap();
    }

    pub fn at(&self, x: f64, y: f64) -> Rgb {
        self.pixels[y as usize * self.width + x as usize]
    }

    pub fn crop(&self, across: Range<f64>, down: Range<f64>) -> Self {
        let across = across.start as usize..across.end as usize;
        let rows = self.pixels.chunks(self.width).take(down.end as usize).skip(down.start as usize);
        Self {
            width: across.len(),
            pixels: rows.flat_map(|row| row[across.clone()].to_vec()).collect(),
        }
    }

    pub fn count(&self, test: impl Fn(Rgb) -> bool) -> usize {
        self.pixels.iter().filter(|&&pixel| test(pixel)).count()
    }

    pub fn differing_pixels(&self, other: &Self) -> usize {
        assert_eq!((self.width, self.pixels.len()), (other.width, other.pixels.len()));
        let pairs = self.pixels.iter().zip(&other.pixels);
        pairs.filter(|&(&ours, &theirs)| !is_near(ours, theirs, TOLERANCE)).count()
    }

    /// Both back ends must match one snapshot. `REPRIEVE_BLESS=1` stores Vulkan's picture instead.
    pub fn assert_snapshot(&self, name: &str, backend: Backend) {
        let stored = format!("{}/tests/snapshots/{name}.png", env!("CARGO_MANIFEST_DIR"));
        let matches = |stored: &str| self.differing_pixels(&Self::open(stored)) <= STRAY_PIXELS;
        let may_bless = env::var_os("REPRIEVE_BLESS").is_some() && backend == Backend::Vulkan;
        if may_bless && !(fs::exists(&stored).unwrap() && matches(&stored)) {
            self.save(&stored);
        }
        if !matches(&stored) {
            let actual = format!("{}/{name}-{backend:?}.png", env!("CARGO_TARGET_TMPDIR"));
            self.save(&actual);
            let count = self.differing_pixels(&Self::open(&stored));
            panic!("{count} pixels of {actual} differ from {stored}");
        }
    }
}

pub fn is_near(one: Rgb, other: Rgb, tolerance: u8) -> bool {
    one.iter().zip(other).all(|(one, other)| one.abs_diff(other) <= tolerance)
}
