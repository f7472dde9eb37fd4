//! Paints a tile layer into a level.

use std::collections::{BTreeMap, BTreeSet};

use common::FileError;
use glam::{IVec2, Vec2};

use super::cells::decode;
use super::layers::{HIDDEN, Layer, PARALLAX};
use super::measure::to_point;
use super::properties::Reader;
use super::tileset::{
    FLIPPED_DIAGONALLY, FLIPPED_HORIZONTALLY, FLIPPED_VERTICALLY, TileRef, Tilesets,
};
use super::warnings::Warnings;
use super::xml::{Element, quoted};
use crate::maze::{Facing, Level, TILE, Tile};

/// The class of a tile or an object that the game ignores.
pub(super) const DECOR: &str = "decor";
const CLASSES: [(&str, Tile); 7] = [
    ("solid", Tile::Solid),
    ("ledge", Tile::Ledge),
    ("crumble", Tile::Crumble),
    ("spikes", Tile::Spikes),
    ("spring", Tile::Spring),
    ("belt-left", Tile::Belt(Facing::Left)),
    ("belt-right", Tile::Belt(Facing::Right)),
];

const OUTSIDE: &str = "its tiles that lie outside the map are left out";
const MISFIT: &str = "Tiled draws a tile at another size or offset; the game fills its one cell";
const TURNED: &str = "a tile is turned over or on its side; the game stands it upright";

/// Of a map or a layer, in tiles.
pub(super) fn size_of(element: &Element) -> Result<IVec2, FileError> {
    let (width, height) = (element.whole("width")?, element.whole("height")?);
    let (width, height) = (width.unwrap_or(0), height.unwrap_or(0));
    if !(1..=Level::WIDEST).contains(&width) || !(1..=Level::TALLEST).contains(&height) {
        return Err(element.error(format_args!(
            "{width}x{height} tiles is too large or too small; the limit is {}x{}",
            Level::WIDEST,
            Level::TALLEST
        )));
    }
    Ok(IVec2::new(width as i32, height as i32))
}

pub(super) fn tile_of_class(class: &str) -> Option<Tile> {
    CLASSES.iter().find(|(name, _)| *name == class).map(|&(_, tile)| tile)
}

/// `cell` is the size of the map's tiles in its pixels.
pub(super) fn paint(
    level: &mut Level,
    layer: &Layer,
    tilesets: &Tilesets,
    cell: Vec2,
    warnings: &mut Warnings,
) -> Result<(), FileError> {
    let Some(data) = layer.element.child("data") else { return Ok(()) };
    let (size, title) = (size_of(layer.element)?, layer.title());
    let gids = decode(data, size.element_product() as usize);
    let gids = gids.map_err(|cause| data.error(format_args!("{title}: {cause}")))?;
    let offset = layer.offset + layer.element.pair(["x", "y"], Vec2::ZERO)? * cell;
    // Each surprise is reported once for the layer, at the first tile that has it.
    let (mut surprises, mut is_used) = (BTreeMap::new(), false);
    let mut checked = BTreeSet::new();
    for (index, gid) in (0..).zip(gids) {
        let own = IVec2::new(index % size.x, index / size.x);
        let blame = |cause: String| {
            layer.element.error(format_args!("{title}: column {}, row {}: {cause}", own.x, own.y))
        };
        let Some(tile) = tilesets.tile(gid, blame)?.filter(|it| &*it.data().class != DECOR) else {
            continue;
        };
        let mut surprise = |cause| _ = surprises.entry(cause).or_insert(own);
        let (shift, fits) = shift(&tile, offset, cell).map_err(blame)?;
        let IVec2 { x: column, y: row } = own + shift;
        if !(0..level.width).contains(&column) || !(0..level.height).contains(&row) {
            surprise(OUTSIDE);
            continue;
        }
        if layer.has_parallax() {
            return Err(blame(format!("the tile is not decor, and its layer {PARALLAX}")));
        }
        let kind = kind_of(&tile, gid).map_err(blame)?;
        if !tile.data().properties.is_empty() && checked.insert(tile.gid) {
            let place = format_args!("{title}: the tile at column {}, row {}", own.x, own.y);
            Reader::new(vec![&tile.data().properties]).finish(place, warnings);
        }
        if !fits {
            surprise(MISFIT);
        }
        if is_turned(kind, gid) {
            surprise(TURNED);
        }
        level.tiles[(row * level.width + column) as usize] = kind;
        is_used = true;
    }
    if is_used && layer.is_hidden {
        warnings.add(&title, HIDDEN);
    }
    let class = layer.element.class();
    if is_used && (class == DECOR || tile_of_class(&class).is_some_and(|it| it != Tile::Solid)) {
        warnings
            .add(&title, "its class is ignored; each tile has the one that its tileset gives it");
    }
    for (cause, at) in surprises {
        warnings.add(format_args!("{title}: column {}, row {}", at.x, at.y), cause);
    }
    Ok(())
}

/// How many cells from its own the tile is drawn, and whether it fills that cell exactly.
fn shift(tile: &TileRef, layer_offset: Vec2, cell: Vec2) -> Result<(IVec2, bool), String> {
    let in_cells = |pixels| {
        let point = to_point(pixels, cell);
        (point.x % TILE == 0 && point.y % TILE == 0).then_some(IVec2::new(point.x, point.y) / TILE)
    };
    let [least, most] = tile.drawn_in_cell(cell);
    if let Some(shift) = in_cells(layer_offset + least).filter(|_| most - least == cell) {
        return Ok((shift, true));
    }
    let shift = in_cells(layer_offset)
        .ok_or("the tile is not decor, and its layer's offset is not a whole number of tiles")?;
    // Art often spills over its cell, and the cell is still what the designer painted.
    match least.cmplt(cell).all() && most.cmpgt(Vec2::ZERO).all() {
        true => Ok((shift, false)),
        false => Err("its tileset's drawing offset moves the tile off the grid".into()),
    }
}

fn kind_of(tile: &TileRef, gid: u32) -> Result<Tile, String> {
    let class = &*tile.data().class;
    match tile_of_class(class) {
        Some(Tile::Belt(way)) if gid & FLIPPED_HORIZONTALLY != 0 => Ok(Tile::Belt(way.turned())),
        Some(kind) => Ok(kind),
        None if class.is_empty() => Ok(Tile::Solid),
        None => {
            let classes = CLASSES.map(|(name, _)| name).join(", ");
            Err(format!("{} is not a class of tile; they are {classes}, {DECOR}", quoted(class)))
        }
    }
}

fn is_turned(kind: Tile, gid: u32) -> bool {
    match kind {
        Tile::Air | Tile::Solid => false,
        Tile::Belt(_) => gid & FLIPPED_DIAGONALLY != 0,
        Tile::Ledge | Tile::Crumble | Tile::Spikes | Tile::Spring => {
            gid & (FLIPPED_DIAGONALLY | FLIPPED_VERTICALLY) != 0
        }
    }
}
