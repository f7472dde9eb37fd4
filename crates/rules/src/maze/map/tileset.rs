//! What a tileset says of its tiles: their classes and properties, and where Tiled draws them.

use std::collections::BTreeMap;
use std::rc::Rc;

use common::FileError;
use glam::Vec2;

use super::properties::Properties;
use super::xml::{Element, quoted};

/// The top four bits of a global tile id say how the tile is turned.
pub(super) const FLIPPED_HORIZONTALLY: u32 = 1 << 31;
pub(super) const FLIPPED_VERTICALLY: u32 = 1 << 30;
pub(super) const FLIPPED_DIAGONALLY: u32 = 1 << 29;
const ID_BITS: u32 = (1 << 28) - 1;

pub(super) struct Tileset {
    name: String,
    /// The point of a tile object that its position gives, as a share of its size.
    alignment: Vec2,
    offset: Vec2,
    fills_grid: bool,
    keeps_aspect: bool,
    /// Ids below this exist without being listed, so that a large tileset takes no memory.
    count: u32,
    listed: BTreeMap<u32, TileData>,
    unlisted: TileData,
}

#[derive(Default)]
pub(super) struct TileData {
    pub class: Rc<str>,
    pub properties: Rc<Properties>,
    pub size: Vec2,
}

impl Tileset {
    pub fn read(element: &Element) -> Result<Self, FileError> {
        let size = element.pair(["tilewidth", "tileheight"], Vec2::ZERO)?;
        let listed = element.all("tile").map(|tile| {
            let id = tile.whole("id")?.ok_or_else(|| tile.error("the tile has no id"))?;
            let image =
                tile.child("image").map_or(Ok(size), |it| it.pair(["width", "height"], size));
            let size = tile.pair(["width", "height"], image?)?;
            let properties = Rc::new(Properties::read(tile));
            Ok((id, TileData { class: tile.class().into(), properties, size }))
        });
        let offset = element.child("tileoffset").map(|it| it.pair(["x", "y"], Vec2::ZERO));
        Ok(Self {
            name: quoted(element.attribute("name").unwrap_or_default()),
            alignment: alignment(element)?,
            offset: offset.transpose()?.unwrap_or_default(),
            fills_grid: element.keyword("tilerendersize") == "grid",
            keeps_aspect: element.keyword("fillmode") == "preserve-aspect-fit",
            count: count(element, size)?,
            listed: listed.collect::<Result<_, FileError>>()?,
            unlisted: TileData { size, ..TileData::default() },
        })
    }
}

fn alignment(tileset: &Element) -> Result<Vec2, FileError> {
    const NAMES: [&str; 9] = [
        "topleft",
        "top",
        "topright",
        "left",
        "center",
        "right",
        "bottomleft",
        "bottom",
        "bottomright",
    ];
    let given = tileset.keyword("objectalignment");
    let name = if ["", "unspecified"].contains(&given.as_str()) { "bottomleft" } else { &given };
    let index = NAMES.iter().position(|&it| it == name).ok_or_else(|| {
        tileset.error(format_args!(
            "objectalignment: {} is none of {}",
            quoted(name),
            NAMES.join(", ")
        ))
    })?;
    Ok(Vec2::new((index % 3) as f32, (index / 3) as f32) / 2.0)
}

/// Of the tiles that are cut from the tileset's one image. A collection of images lists all of its.
fn count(tileset: &Element, tile: Vec2) -> Result<u32, FileError> {
    let Some(image) = tileset.child("image") else { return Ok(0) };
    let (margin, spacing) = (tileset.number("margin")?, tileset.number("spacing")?);
    let (margin, spacing) = (margin.unwrap_or(0.0), spacing.unwrap_or(0.0));
    let image = image.pair(["width", "height"], Vec2::ZERO)?;
    let cut = ((image - margin + spacing) / (tile + spacing)).floor().element_product() as u32;
    Ok(match tileset.whole("tilecount")? {
        Some(declared) => declared,
        // Only the image could tell, and the game never opens it.
        None if image.min_element() <= 0.0 => u32::MAX,
        None => cut,
    })
}

/// Those of a map or a template. One that cannot be read is an error only once a tile of it is used.
pub(super) struct Tilesets(Vec<(u32, Result<Rc<Tileset>, FileError>)>);

impl Tilesets {
    /// Each comes with its first global id.
    pub fn new(mut tilesets: Vec<(u32, Result<Rc<Tileset>, FileError>)>) -> Self {
        tilesets.sort_by_key(|&(first_gid, _)| first_gid);
        Self(tilesets)
    }

    /// `None` for an empty cell. `blame` makes the error for a tile that does not exist.
    pub fn tile(
        &self,
        gid: u32,
        blame: impl Fn(String) -> FileError,
    ) -> Result<Option<TileRef>, FileError> {
        let gid = gid & ID_BITS;
        if gid == 0 {
            return Ok(None);
        }
        let before = &self.0[..self.0.partition_point(|&(first_gid, _)| first_gid <= gid)];
        let (first_gid, tileset) =
            before.last().ok_or_else(|| blame(format!("no tileset has tile {gid}")))?;
        let (tileset, id) = (tileset.clone()?, gid - first_gid);
        if id >= tileset.count && !tileset.listed.contains_key(&id) {
            return Err(blame(format!("tileset {} has no tile {id}", tileset.name)));
        }
        Ok(Some(TileRef { tileset, id, gid }))
    }
}

#[derive(Clone)]
pub(super) struct TileRef {
    tileset: Rc<Tileset>,
    id: u32,
    /// Its id among all the tilesets, however it is turned.
    pub gid: u32,
}

impl TileRef {
    pub fn data(&self) -> &TileData {
        self.tileset.listed.get(&self.id).unwrap_or(&self.tileset.unlisted)
    }

    /// The corners of its image as an object of that size, from the object's position.
    pub fn drawn_as_object(&self, size: Vec2) -> [Vec2; 2] {
        self.drawn_in(-self.tileset.alignment * size, size)
    }

    /// The corners of its image in a layer, from the top left of its cell.
    pub fn drawn_in_cell(&self, cell: Vec2) -> [Vec2; 2] {
        let is_own_size = !self.tileset.fills_grid && self.data().size.min_element() > 0.0;
        let size = if is_own_size { self.data().size } else { cell };
        self.drawn_in(Vec2::new(0.0, cell.y - size.y), size)
    }

    /// Tiled scales the tileset's offset along with the image.
    fn drawn_in(&self, corner: Vec2, frame: Vec2) -> [Vec2; 2] {
        let own = self.data().size;
        let (mut size, mut scale) = (frame, Vec2::ONE);
        if own.min_element() > 0.0 {
            scale = frame / own;
            if self.tileset.keeps_aspect {
                scale = Vec2::splat(scale.min_element());
                size = own * scale;
            }
        }
        let corner = corner + (frame - size) / 2.0 + self.tileset.offset * scale;
        [corner, corner + size]
    }
}
