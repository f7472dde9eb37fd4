//! Reads a level from a Tiled map. docs/maze.md says what one may hold.

mod cells;
mod files;
mod layers;
mod measure;
mod object;
mod placement;
mod properties;
mod role;
mod things;
mod tiles;
mod tileset;
mod warnings;
mod xml;

use std::path::Path;

use common::{Checksum, FileError, Invalid, Phrase, TextFile};
use glam::Vec2;

use self::files::Files;
use self::layers::{HIDDEN, Layer};
use self::object::Object;
use self::properties::{Properties, Reader};
use self::things::Things;
use self::warnings::Warnings;
use self::xml::{Element, quoted};
use crate::maze::{Level, Text, Theme, Tile};

pub struct Map {
    /// Its file's name, for messages.
    pub file: String,
    pub level: Level,
    pub warnings: Vec<FileError>,
    /// Each sign that takes its text from Fluent: the object as messages name it, and its key.
    pub sign_keys: Vec<(String, String)>,
}

/// `open` is given the paths of the map and of the files that it names.
pub fn read_map(
    path: &Path,
    open: impl Fn(&Path) -> Result<TextFile, FileError>,
) -> Result<Map, FileError> {
    let mut files = Files::new(&open);
    let (file, root) = files.map(path)?;
    let (cell, tilesets) = (cell_size(&root)?, files.tilesets(path, &root)?);
    let (mut warnings, mut things) = (Warnings::new(&file.name), Things::new(cell));
    let blame = |fault| file.error(fault);

    let size = tiles::size_of(&root)?;
    let mut level = Level {
        width: size.x,
        height: size.y,
        tiles: vec![Tile::Air; size.element_product() as usize],
        ..described(path, &root, &mut warnings).map_err(blame)?
    };
    for layer in Layer::all(&root, &mut warnings)? {
        if layer.has_tiles() {
            tiles::paint(&mut level, &layer, &tilesets, cell, &mut warnings)?;
            continue;
        }
        let before = things.list.len();
        // Decor is passed over first, so that its template and its tileset need not be at hand.
        for element in layer.element.all("object").filter(|it| it.class() != tiles::DECOR) {
            let template = element.attribute("template").map(|it| files.template(path, it));
            let object = Object::read(element, &tilesets, template.unwrap_or_default());
            // It only names the object in messages.
            let id = element.whole("id").ok().flatten().unwrap_or(0);
            match (&object.fault, object.kind()) {
                (_, tiles::DECOR) => {}
                (None, _) => things.add(id, &object, &layer, &mut warnings).map_err(blame)?,
                (Some(fault), kind) if role::SCENERY.contains(&kind) => {
                    warnings.add(format_args!("object {id} ({kind}) is left out"), fault);
                }
                (Some(fault), _) => return Err(fault.clone()),
            }
        }
        if layer.is_hidden && things.list.len() > before {
            warnings.add(layer.title(), HIDDEN);
        }
    }
    let sign_keys = things.sign_keys();
    placement::place_all(&mut level, things.list, &mut warnings).map_err(blame)?;
    level.fingerprint = level.play_checksum().0;
    level.text_checksum = Checksum::of_bytes(String::from_iter(file.text().lines()).as_bytes()).0;
    Ok(Map { file: file.name, level, warnings: warnings.list, sign_keys })
}

/// The size of the map's tiles in its pixels, if it is a kind of map that can be played.
fn cell_size(map: &Element) -> Result<Vec2, FileError> {
    let cell = map.pair(["tilewidth", "tileheight"], Vec2::ZERO)?;
    let orientation = map.keyword("orientation");
    if orientation != "orthogonal" {
        let found = quoted(&orientation);
        return Err(
            map.error(format_args!("the map's orientation is {found}; it must be orthogonal"))
        );
    }
    if map.whole("infinite")?.is_some_and(|flag| flag != 0) {
        return Err(
            map.error("the map is infinite; under Map > Map Properties in Tiled, untick Infinite")
        );
    }
    if cell.min_element() < 1.0 {
        return Err(map.error("its tiles have no size"));
    }
    Ok(cell)
}

/// An empty level with the map's own properties.
fn described(path: &Path, map: &Element, warnings: &mut Warnings) -> Result<Level, Invalid> {
    let own = Properties::read(map);
    let mut properties = Reader::new(vec![&own]);
    let stem = path.file_stem().unwrap_or_default().to_string_lossy();
    let name = properties.shown_text(["name", "name-es", "name-key"], Text::LONGEST_NAME);
    let name = name.unwrap_or_else(|| Text::Inline(Phrase::verbatim(&stem)));
    let theme = properties.text("chapter").and_then(theme_named);
    let theme = properties.forgive(theme, "the game uses metro").unwrap_or_default();
    let characters = properties.words("characters")?;
    properties.finish("", warnings);
    Ok(Level { name, theme, characters, ..Level::default() })
}

fn theme_named(chapter: Option<&str>) -> Result<Theme, Invalid> {
    match chapter.map(str::to_lowercase).as_deref() {
        None | Some("metro") => Ok(Theme::Metro),
        Some("office") => Ok(Theme::Office),
        Some("stadium") => Ok(Theme::Stadium),
        Some(other) => Err(Invalid::new(
            "chapter",
            format_args!("{} is not metro, office or stadium", quoted(other)),
        )),
    }
}
