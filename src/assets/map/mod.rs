//! Reads a level from a Tiled map. docs/maze.md says what one may hold.

mod measure;
mod objects;
mod properties;
mod screening;

use std::cell::{Cell, RefCell};
use std::hash::Hasher;
use std::io::Cursor;
use std::path::{Path, PathBuf};

use fnv::FnvHasher;
use tiled::{Layer, LayerTile, LayerType, Loader, Map, Object, TileLayer};

use self::measure::{Offset, to_point};
use self::properties::Reader;
use super::{FileError, TextFile};
use crate::rules::maze::{Facing, Level, Point, TILE, Theme, Tile};
use crate::rules::{Invalid, Phrase};

/// The map, its tilesets and its templates, of which one may name itself.
const MOST_FILES: u32 = 64;

/// `open` is given the paths of the map and of the files that it names.
pub fn read_map(
    path: &Path,
    open: impl Fn(&Path) -> Result<TextFile, FileError>,
) -> Result<Level, FileError> {
    let file = open(path)?;
    let opened = Cell::new(0);
    let reader = |path: &Path| {
        let part = open(path)?;
        if opened.replace(opened.get() + 1) >= MOST_FILES {
            return Err(FileError::whole(
                &part.name,
                "the map names over 64 files, or one names itself",
            ));
        }
        screening::screen(&part)?;
        Ok(Cursor::new(part.text().to_owned()))
    };
    let map = load(path, reader).map_err(|error| match error {
        tiled::Error::ResourceLoadingError { err, .. } => {
            err.downcast().map_or_else(|other| FileError::whole(&file.name, other), |fault| *fault)
        }
        error => FileError::whole(&file.name, error),
    })?;
    let mut fingerprint = FnvHasher::default();
    file.text().lines().for_each(|line| fingerprint.write(line.as_bytes()));
    let stem = path.file_stem().unwrap_or_default().to_string_lossy();
    build(&map, &stem, fingerprint.finish()).map_err(|fault| file.error(fault))
}

/// The map on disk and the files that it names, as far as it can be read.
pub fn files_of_map(path: &Path) -> Vec<PathBuf> {
    let files = RefCell::new(Vec::new());
    _ = read_map(path, |path| {
        files.borrow_mut().push(path.to_owned());
        TextFile::read(path)
    });
    files.into_inner()
}

fn load(
    path: &Path,
    reader: impl Fn(&Path) -> Result<Cursor<String>, FileError>,
) -> tiled::Result<Map> {
    Loader::with_reader(reader).load_tmx_map(path)
}

fn build(map: &Map, stem: &str, fingerprint: u64) -> Result<Level, Invalid> {
    let properties = Reader::new(&map.properties);
    let theme = match properties.text("chapter")?.map(str::to_lowercase).as_deref() {
        None | Some("metro") => Theme::Metro,
        Some("office") => Theme::Office,
        Some("stadium") => Theme::Stadium,
        Some(other) => {
            return Err(Invalid::new(
                "chapter",
                format_args!("{other:?} is not metro, office or stadium"),
            ));
        }
    };
    let characters = properties.text("characters")?.unwrap_or_default();
    let characters = characters.split([',', ' ']).filter(|id| !id.is_empty());
    let (width, height) = (map.width as i32, map.height as i32);
    let mut level = Level {
        fingerprint,
        name: properties.phrase("name", 24)?.unwrap_or(Phrase::verbatim(stem)),
        theme,
        characters: characters.map(String::from).collect(),
        width,
        height,
        tiles: vec![Tile::Air; (width * height) as usize],
        ..Level::default()
    };
    let mut objects = Vec::new();
    for layer in map.layers() {
        gather(layer, (0.0, 0.0), &mut level, &mut objects)?;
    }
    objects::place_all(&mut level, map, &objects).map(|()| level)
}

fn gather<'a>(
    layer: Layer<'a>,
    (x, y): Offset,
    level: &mut Level,
    objects: &mut Vec<(Object<'a>, Offset)>,
) -> Result<(), Invalid> {
    let offset = (x + layer.offset_x, y + layer.offset_y);
    match layer.layer_type() {
        LayerType::Group(group) => {
            group.layers().try_for_each(|it| gather(it, offset, level, objects))?
        }
        LayerType::Objects(found) => objects.extend(found.objects().map(|object| (object, offset))),
        LayerType::Tiles(tiles) => {
            let painted = paint(&tiles, to_point(layer.map(), offset), level);
            painted.map_err(|cause| Invalid::new(format_args!("layer {:?}", layer.name), cause))?;
        }
        LayerType::Image(_) => {}
    }
    Ok(())
}

fn paint(layer: &TileLayer, offset: Point, level: &mut Level) -> Result<(), String> {
    if offset.x % TILE != 0 || offset.y % TILE != 0 {
        return Err("its offset is not a whole number of tiles".into());
    }
    for (index, tile) in (0..).zip(&mut level.tiles) {
        let (column, row) = (index % level.width, index / level.width);
        if let Some(found) = layer.get_tile(column - offset.x / TILE, row - offset.y / TILE) {
            let kind =
                kind_of(found).map_err(|cause| format!("column {column}, row {row}: {cause}"))?;
            *tile = kind.unwrap_or(*tile);
        }
    }
    Ok(())
}

/// `None` for one that is only for looks.
fn kind_of(tile: LayerTile) -> Result<Option<Tile>, String> {
    let data = tile.get_tile().ok_or_else(|| format!("its tileset has no tile {}", tile.id()))?;
    let is = |class: &str| data.user_type.eq_ignore_ascii_case(class);
    let belt = |way: Facing| Tile::Belt(if tile.flip_h { way.turned() } else { way });
    let kinds = [
        ("", Some(Tile::Solid)),
        ("solid", Some(Tile::Solid)),
        ("ledge", Some(Tile::Ledge)),
        ("crumble", Some(Tile::Crumble)),
        ("spikes", Some(Tile::Spikes)),
        ("spring", Some(Tile::Spring)),
        ("belt-left", Some(belt(Facing::Left))),
        ("belt-right", Some(belt(Facing::Right))),
        ("decor", None),
    ];
    kinds.iter().find(|(class, _)| is(class)).map(|&(_, kind)| kind).ok_or_else(|| {
        let classes = kinds.map(|(class, _)| class)[1..].join(", ");
        format!("{:?} is not a class of tile; they are {classes}", data.user_type)
    })
}
