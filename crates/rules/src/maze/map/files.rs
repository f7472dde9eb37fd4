//! Opens a map and the tilesets and templates that it names, each once, and within limits.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::rc::Rc;

use common::{FileError, TextFile};

use super::object::Object;
use super::tileset::{Tileset, Tilesets};
use super::xml::{Element, MOST_NODES, quoted};

/// The map counts as one.
const MOST_FILES: usize = 64;

pub(super) struct Files<'a> {
    open: &'a dyn Fn(&Path) -> Result<TextFile, FileError>,
    opened: usize,
    nodes_left: usize,
    tilesets: BTreeMap<PathBuf, Rc<Tileset>>,
    templates: BTreeMap<PathBuf, Object>,
}

impl<'a> Files<'a> {
    pub fn new(open: &'a dyn Fn(&Path) -> Result<TextFile, FileError>) -> Self {
        let (tilesets, templates) = (BTreeMap::new(), BTreeMap::new());
        Self { open, opened: 0, nodes_left: MOST_NODES, tilesets, templates }
    }

    pub fn map(&mut self, path: &Path) -> Result<(TextFile, Element), FileError> {
        self.parse(path, "map", "tmx")
    }

    /// Of the map or the template at `path`.
    pub fn tilesets(&mut self, path: &Path, parent: &Element) -> Result<Tilesets, FileError> {
        let tilesets = parent.all("tileset").map(|element| {
            let first_gid = element.whole("firstgid")?;
            let first_gid =
                first_gid.ok_or_else(|| element.error("the tileset has no firstgid"))?;
            let tileset = match element.attribute("source") {
                Some(source) => self.tileset(beside(path, source)).map_err(|it| element.error(it)),
                None => Tileset::read(element).map(Rc::new),
            };
            Ok((first_gid, tileset))
        });
        tilesets.collect::<Result<_, _>>().map(Tilesets::new)
    }

    fn tileset(&mut self, path: PathBuf) -> Result<Rc<Tileset>, FileError> {
        if let Some(tileset) = self.tilesets.get(&path) {
            return Ok(Rc::clone(tileset));
        }
        let tileset = Rc::new(Tileset::read(&self.parse(&path, "tileset", "tsx")?.1)?);
        self.tilesets.insert(path, Rc::clone(&tileset));
        Ok(tileset)
    }

    /// The one that an object of the map at `path` names as `source`.
    pub fn template(&mut self, path: &Path, source: &str) -> Object {
        let path = beside(path, source);
        if let Some(template) = self.templates.get(&path) {
            return template.clone();
        }
        let template = self.read_template(&path).unwrap_or_else(Object::lost);
        // Past the limit nothing is opened, so there is nothing to remember.
        if self.opened <= MOST_FILES {
            self.templates.insert(path, template.clone());
        }
        template
    }

    fn read_template(&mut self, path: &Path) -> Result<Object, FileError> {
        let (_, root) = self.parse(path, "template", "tx")?;
        let element = root.child("object").ok_or_else(|| root.error("it has no object"))?;
        if element.attribute("template").is_some() {
            return Err(element.error("a template cannot have a template of its own"));
        }
        Ok(Object::read(element, &self.tilesets(path, &root)?, Object::default()))
    }

    fn parse(
        &mut self,
        path: &Path,
        kind: &str,
        extension: &str,
    ) -> Result<(TextFile, Element), FileError> {
        self.opened += 1;
        if self.opened > MOST_FILES {
            let cause =
                format_args!("the map, its tilesets and templates are over {MOST_FILES} files");
            return Err(FileError::whole(path.display(), cause));
        }
        let file = (self.open)(path)?;
        if file.text().trim_start().starts_with('{') {
            let cause = format_args!(
                "it is in Tiled's JSON format; save the {kind} as XML, in a .{extension} file"
            );
            return Err(FileError::whole(&file.name, cause));
        }
        let root = Element::parse(&file, &mut self.nodes_left)?;
        if root.name != kind {
            let found = quoted(&root.name);
            return Err(root.error(format_args!("it is not a Tiled {kind}: its root is {found}")));
        }
        Ok((file, root))
    }
}

fn beside(file: &Path, source: &str) -> PathBuf {
    file.parent().unwrap_or(file).join(source)
}
