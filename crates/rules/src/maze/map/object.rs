//! An object as Tiled shows it: with what its template and its tile give it, and where it is drawn.

use std::rc::Rc;

use common::FileError;
use glam::Vec2;

use super::layers::is_hidden;
use super::measure::to_point;
use super::properties::{Properties, Reader};
use super::tiles::DECOR;
use super::tileset::{TileRef, Tilesets};
use super::xml::{Element, quoted};
use crate::maze::Zone;

/// Whatever can be large is shared, so that a template costs its instances nothing.
#[derive(Clone, Default)]
pub(super) struct Object {
    /// In lower case.
    name: Rc<str>,
    pub is_hidden: bool,
    /// Why it could not be read. Only what it is can then be told, which decides whether that matters.
    pub fault: Option<FileError>,
    class: Rc<str>,
    position: Vec2,
    size: Vec2,
    /// In degrees, clockwise about its position.
    rotation: f32,
    shape: Shape,
    tile: Option<TileRef>,
    own_properties: Rc<Properties>,
    template_properties: Rc<Properties>,
}

#[derive(Clone, Default)]
enum Shape {
    /// An ellipse or a capsule counts as the rectangle round it.
    #[default]
    Rectangle,
    Text,
    /// A polygon, a polyline or a single point.
    Points(Rc<[Vec2]>),
}

impl Object {
    pub fn read(element: &Element, tilesets: &Tilesets, template: Self) -> Self {
        let text = |own: String, inherited| if own.is_empty() { inherited } else { own.into() };
        let mut object = Self {
            name: text(element.keyword("name"), template.name),
            class: text(element.class(), template.class),
            own_properties: Rc::new(Properties::read(element)),
            template_properties: template.own_properties,
            ..template
        };
        let own_fault = object.read_geometry(element, tilesets).err();
        object.fault = object.fault.map(|inherited| element.error(inherited)).or(own_fault);
        object
    }

    /// Stands in for a template that cannot be opened.
    pub fn lost(fault: FileError) -> Self {
        Self { fault: Some(fault), ..Self::default() }
    }

    /// Over what it has inherited. The shape and the tile come first, since they help to say what it is.
    fn read_geometry(&mut self, element: &Element, tilesets: &Tilesets) -> Result<(), FileError> {
        let gid = element.whole("gid")?.unwrap_or(0);
        self.tile = tilesets.tile(gid, |cause| element.error(cause))?.or(self.tile.take());
        if let Some(shape) = shape_of(element)? {
            self.shape = shape;
        }
        self.is_hidden = is_hidden(element)?.unwrap_or(self.is_hidden);
        self.position = element.pair(["x", "y"], Vec2::ZERO)?;
        self.size = element.pair(["width", "height"], self.size)?.max(Vec2::ZERO);
        self.rotation = element.number("rotation")?.unwrap_or(self.rotation);
        Ok(())
    }

    /// What it is to the game: its class, or else its name. A text with no class is a designer's
    /// note, whatever it is called.
    pub fn kind(&self) -> &str {
        match self.class() {
            "" if self.is_text() => DECOR,
            "" => &self.name,
            class => class,
        }
    }

    /// Its own or its template's, or else its tile's.
    pub fn class(&self) -> &str {
        match &self.tile {
            Some(tile) if self.class.is_empty() => &tile.data().class,
            _ => &self.class,
        }
    }

    pub fn properties(&self) -> Reader<'_> {
        let tile = self.tile.as_ref().map(|tile| &*tile.data().properties);
        let sources = [&*self.own_properties, &*self.template_properties];
        Reader::new(sources.into_iter().chain(tile).collect())
    }

    pub fn is_text(&self) -> bool {
        matches!(self.shape, Shape::Text)
    }

    /// Why it is not a rectangle with level sides, if it is not.
    pub fn why_not_rectangle(&self) -> Option<String> {
        if self.tile.is_none() && matches!(self.shape, Shape::Points(_)) {
            return Some("it must be a rectangle, not a point, a line or a polygon".into());
        }
        let rotation = self.rotation;
        (rotation % 90.0 != 0.0).then(|| {
            format!("it is rotated by {rotation} degrees; its sides must be level and upright")
        })
    }

    /// The box round it as Tiled draws it in a layer with that offset.
    pub fn zone(&self, offset: Vec2, cell: Vec2) -> Zone {
        let corners = |[least, most]: [Vec2; 2]| {
            [least, Vec2::new(least.x, most.y), Vec2::new(most.x, least.y), most]
        };
        let outline: &[Vec2] = match (&self.tile, &self.shape) {
            (Some(tile), _) => {
                let size = Vec2::select(self.size.cmpgt(Vec2::ZERO), self.size, tile.data().size);
                &corners(tile.drawn_as_object(size))
            }
            (None, Shape::Points(points)) => points,
            (None, Shape::Rectangle | Shape::Text) => &corners([Vec2::ZERO, self.size]),
        };
        let turn = turn(self.rotation);
        let (least, most) = outline
            .iter()
            .map(|&point| turn.rotate(point))
            .fold((Vec2::INFINITY, Vec2::NEG_INFINITY), |(least, most), point| {
                (least.min(point), most.max(point))
            });
        let corner = to_point(offset + self.position + least, cell);
        let size = to_point((most - least).max(Vec2::ZERO), cell);
        Zone { left: corner.x, top: corner.y, right: corner.x + size.x, bottom: corner.y + size.y }
    }
}

/// The cosine and the sine. Rounding makes right angles exact, and hides the last bits, in which
/// platforms differ and which would reach the level's fingerprint.
fn turn(degrees: f32) -> Vec2 {
    let (sine, cosine) = f64::from(degrees % 360.0).to_radians().sin_cos();
    Vec2::from([cosine, sine].map(|it| ((it * 1e7).round() / 1e7) as f32))
}

fn shape_of(object: &Element) -> Result<Option<Shape>, FileError> {
    let shape = |element: &Element| match element.name.as_str() {
        "ellipse" | "capsule" => Some(Ok(Shape::Rectangle)),
        "text" => Some(Ok(Shape::Text)),
        "point" => Some(Ok(Shape::Points([Vec2::ZERO].into()))),
        "polygon" | "polyline" => Some(points(element).map(Shape::Points)),
        _ => None,
    };
    object.children.iter().find_map(shape).transpose()
}

fn points(element: &Element) -> Result<Rc<[Vec2]>, FileError> {
    let point = |text: &str| {
        let (x, y) = text.split_once(',')?;
        Some(Vec2::new(x.parse().ok()?, y.parse().ok()?)).filter(|it| it.is_finite())
    };
    let list = element.attribute("points").filter(|it| !it.trim().is_empty()).unwrap_or("0,0");
    let fault = |text| element.error(format_args!("{} is not a point such as 8,16", quoted(text)));
    list.split_whitespace().map(|text| point(text).ok_or_else(|| fault(text))).collect()
}
