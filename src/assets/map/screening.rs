//! Looks a file over before the tiled crate sees it, which inflates without limit, trusts declared
//! sizes, recurses into groups, and panics on a layer that is too short.

use std::io::Read;

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use flate2::read::{GzDecoder, ZlibDecoder};
use quick_xml::events::{BytesStart, Event};

use crate::assets::{FileError, TextFile};

const WIDEST: u64 = 1024;
const TALLEST: u64 = 256;
const MOST_LAYERS: u32 = 32;
const MOST_TILES_IN_A_SET: u64 = 65_536;
const DEEPEST: u32 = 32;

#[derive(Default)]
struct Screening {
    depth: u32,
    layers: u32,
    /// The name and the number of cells of the layer that is being read.
    layer: (String, u64),
    /// While its data is yet to come: its encoding and its compression.
    format: Option<(String, String)>,
}

pub(super) fn screen(file: &TextFile) -> Result<(), FileError> {
    let (mut reader, mut screening) =
        (quick_xml::Reader::from_str(file.text()), Screening::default());
    loop {
        let start = reader.buffer_position();
        let checked = match reader.read_event() {
            Ok(Event::Eof) if screening.depth == 0 => return Ok(()),
            Ok(Event::Eof) => Err("the file is cut short".into()),
            Ok(event) => screening.see(event),
            Err(error) => Err(error.to_string()),
        };
        checked.map_err(|cause| file.error_at(start, cause))?;
    }
}

impl Screening {
    fn see(&mut self, event: Event) -> Result<(), String> {
        if let Some((encoding, compression)) = self.format.take() {
            let text: &[u8] = match &event {
                Event::Text(text) => text,
                Event::CData(text) => text,
                _ => b"",
            };
            let (name, cells) = &self.layer;
            let found = count_cells(text, &encoding, &compression, *cells);
            return match found.map_err(|cause| format!("layer {name:?}: {cause}"))? {
                found if found == *cells => Ok(()),
                found if found < *cells => {
                    Err(format!("layer {name:?} has {found} tiles, not {cells}"))
                }
                _ => Err(format!("layer {name:?} has more than its {cells} tiles")),
            };
        }
        match event {
            Event::Start(_) if self.depth == DEEPEST => {
                Err(format!("it is nested over {DEEPEST} deep"))
            }
            Event::Start(element) => {
                self.depth += 1;
                self.check(&element)
            }
            Event::Empty(element) => self.check(&element),
            Event::End(_) => {
                self.depth = self.depth.saturating_sub(1);
                Ok(())
            }
            _ => Ok(()),
        }
    }

    fn check(&mut self, element: &BytesStart) -> Result<(), String> {
        let text = |key: &str| {
            let attribute = element.try_get_attribute(key).ok().flatten();
            attribute.map_or(String::new(), |it| String::from_utf8_lossy(&it.value).into())
        };
        let number = |key: &str| text(key).parse::<u64>().unwrap_or(0);
        let (width, height) = (number("width"), number("height"));
        let is_sized = (1..=WIDEST).contains(&width) && (1..=TALLEST).contains(&height);
        Err(match element.name().as_ref() {
            b"map" if text("orientation") != "orthogonal" => {
                format!("the map is {}; it must be orthogonal", text("orientation"))
            }
            b"map" if number("infinite") != 0 => "the map is infinite; give it a fixed size".into(),
            b"map" | b"layer" if !is_sized => {
                format!(
                    "{width}x{height} tiles is too large or too small; the limit is {WIDEST}x{TALLEST}"
                )
            }
            b"map" if number("tilewidth").min(number("tileheight")) == 0 => {
                "its tiles have no size".into()
            }
            b"layer" if self.layers == MOST_LAYERS => {
                format!("it has over {MOST_LAYERS} layers of tiles")
            }
            b"layer" => {
                (self.layers, self.layer) = (self.layers + 1, (text("name"), width * height));
                return Ok(());
            }
            b"data" => {
                self.format = Some((text("encoding"), text("compression")));
                return Ok(());
            }
            b"tileset" if number("tilecount") > MOST_TILES_IN_A_SET => {
                format!("a tileset may have {MOST_TILES_IN_A_SET} tiles at most")
            }
            b"tileset" if text("source").is_empty() && text("columns").is_empty() => {
                "the tileset does not say how many columns it has".into()
            }
            _ => return Ok(()),
        })
    }
}

/// It inflates no further than one cell beyond `expected`.
fn count_cells(
    text: &[u8],
    encoding: &str,
    compression: &str,
    expected: u64,
) -> Result<u64, String> {
    let decoded =
        || STANDARD.decode(text.trim_ascii()).map_err(|error| format!("bad base64: {error}"));
    let inflated = |stream: &mut dyn Read| {
        let copied = std::io::copy(&mut stream.take(4 * expected + 4), &mut std::io::sink());
        copied.map(|bytes| bytes / 4).map_err(|error| error.to_string())
    };
    match (encoding, compression) {
        ("csv", "") => {
            Ok(text.split(|&byte| byte == b',').filter(|it| !it.trim_ascii().is_empty()).count()
                as u64)
        }
        ("base64", "") => Ok(decoded()?.len() as u64 / 4),
        ("base64", "zlib") => inflated(&mut ZlibDecoder::new(&decoded()?[..])),
        ("base64", "gzip") => inflated(&mut GzDecoder::new(&decoded()?[..])),
        _ => Err(format!(
            "its format, {:?}, is not CSV, or base64 that is plain, zlib or gzip",
            format!("{encoding} {compression}").trim()
        )),
    }
}
