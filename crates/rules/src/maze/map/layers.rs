//! A map's layers of tiles and of objects, each with what it inherits from its groups.

use common::FileError;
use glam::Vec2;

use super::properties::Properties;
use super::warnings::Warnings;
use super::xml::{Element, quoted};

const MOST_TILE_LAYERS: usize = 32;
/// The properties that affect play. Nothing inherits them from a layer.
const MISPLACED: [&str; 7] = ["characters", "wave", "dx", "dy", "period", "phase", "speed"];

pub(super) const HIDDEN: &str = "it is hidden in Tiled, but the game uses it all the same";
pub(super) const PARALLAX: &str =
    "has a parallax factor, so Tiled draws it in no fixed place; set the factor to 1";

#[derive(Clone)]
pub(super) struct Layer<'a> {
    pub element: &'a Element,
    /// In the map's pixels.
    pub offset: Vec2,
    pub is_hidden: bool,
    parallax: Vec2,
}

impl<'a> Layer<'a> {
    /// From the bottom up, as Tiled draws them.
    pub fn all(map: &'a Element, warnings: &mut Warnings) -> Result<Vec<Self>, FileError> {
        let root = Self { element: map, offset: Vec2::ZERO, is_hidden: false, parallax: Vec2::ONE };
        let mut layers = Vec::new();
        root.gather(&mut layers, warnings)?;
        if let Some(extra) = layers.iter().filter(|it| it.has_tiles()).nth(MOST_TILE_LAYERS) {
            let cause = format_args!("the map has over {MOST_TILE_LAYERS} layers of tiles");
            return Err(extra.element.error(cause));
        }
        Ok(layers)
    }

    fn gather(&self, layers: &mut Vec<Self>, warnings: &mut Warnings) -> Result<(), FileError> {
        for element in &self.element.children {
            match element.name.as_str() {
                "group" => self.inner(element, warnings)?.gather(layers, warnings)?,
                "layer" | "objectgroup" => layers.push(self.inner(element, warnings)?),
                _ => {}
            }
        }
        Ok(())
    }

    fn inner(&self, element: &'a Element, warnings: &mut Warnings) -> Result<Self, FileError> {
        let layer = Self {
            element,
            offset: self.offset + element.pair(["offsetx", "offsety"], Vec2::ZERO)?,
            is_hidden: self.is_hidden || is_hidden(element)?.unwrap_or(false),
            parallax: self.parallax * element.pair(["parallaxx", "parallaxy"], Vec2::ONE)?,
        };
        let properties = Properties::read(element);
        for key in MISPLACED.into_iter().filter(|key| properties.has(key)) {
            warnings.add(layer.title(), format_args!("property {key:?} is ignored on a layer"));
        }
        Ok(layer)
    }

    pub fn has_tiles(&self) -> bool {
        self.element.name == "layer"
    }

    pub fn has_parallax(&self) -> bool {
        !self.parallax.abs_diff_eq(Vec2::ONE, 1e-6)
    }

    pub fn title(&self) -> String {
        format!("layer {}", quoted(self.element.attribute("name").unwrap_or_default()))
    }
}

/// Of a layer or an object. `None` if it does not say.
pub(super) fn is_hidden(element: &Element) -> Result<Option<bool>, FileError> {
    let given = [element.number("visible")?, element.number("opacity")?];
    Ok(given.into_iter().flatten().reduce(f32::min).map(|least| least <= 0.0))
}
