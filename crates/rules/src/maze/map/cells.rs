//! Decodes a tile layer's data, in each of the formats that Tiled writes but Zstandard.

use std::io::Read;

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use flate2::read::{GzDecoder, ZlibDecoder};

use super::xml::{Element, quoted};

/// Exactly `count` global tile ids, row by row.
pub(super) fn decode(data: &Element, count: usize) -> Result<Vec<u32>, String> {
    if data.child("chunk").is_some() {
        return Err("it is in chunks, which only an infinite map has".into());
    }
    let cells = match data.keyword("encoding").as_str() {
        "" => data.all("tile").map(|tile| parse(tile.attribute("gid").unwrap_or("0"))).collect(),
        "csv" => data.text.split(',').flat_map(str::split_whitespace).map(parse).collect(),
        "base64" => unpack(&data.text, &data.keyword("compression"), count),
        other => Err(unknown_format(other)),
    }?;
    match cells.len() {
        found if found < count => Err(format!("it has {found} tiles, not {count}")),
        found if found > count => Err(format!("it has more than its {count} tiles")),
        _ => Ok(cells),
    }
}

fn parse(gid: &str) -> Result<u32, String> {
    gid.parse().map_err(|_| format!("{} is not the number of a tile", quoted(gid)))
}

/// It inflates no further than one cell beyond `count`.
fn unpack(text: &str, compression: &str, count: usize) -> Result<Vec<u32>, String> {
    let packed = STANDARD.decode(String::from_iter(text.split_whitespace()));
    let packed = packed.map_err(|error| format!("its base64 is damaged: {error}"))?;
    let stream: &mut dyn Read = match compression {
        "" => &mut &packed[..],
        "zlib" => &mut ZlibDecoder::new(&packed[..]),
        "gzip" => &mut GzDecoder::new(&packed[..]),
        other => return Err(unknown_format(other)),
    };
    let mut bytes = Vec::new();
    let read = stream.take(4 * count as u64 + 4).read_to_end(&mut bytes);
    read.map_err(|error| format!("its {compression} data is damaged: {error}"))?;
    Ok(bytes.as_chunks().0.iter().copied().map(u32::from_le_bytes).collect())
}

fn unknown_format(name: &str) -> String {
    let name = if name == "zstd" { "Zstandard (zstd)".into() } else { quoted(name) };
    format!(
        "the game cannot read {name}; under Map > Map Properties in Tiled, set Tile Layer Format \
         to CSV, or to Base64 that is uncompressed, zlib or gzip"
    )
}
