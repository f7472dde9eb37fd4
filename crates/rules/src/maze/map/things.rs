//! Picks out the objects of a layer that the game uses, and says why it leaves out any other.

use std::collections::BTreeMap;

use common::Invalid;
use glam::Vec2;

use super::layers::{HIDDEN, Layer, PARALLAX};
use super::object::Object;
use super::role::{CLASSES, Role, SCENERY};
use super::tiles::{DECOR, tile_of_class};
use super::warnings::Warnings;
use super::xml::quoted;
use crate::maze::{Level, TILE, Text, Zone};

/// An object that the game uses.
pub(super) struct Thing {
    /// For messages.
    pub title: String,
    pub role: Role,
    pub zone: Zone,
}

pub(super) struct Things {
    pub list: Vec<Thing>,
    /// The size of the map's tiles in its pixels.
    cell: Vec2,
    /// By class. One past the limit is not looked at, since its template may be huge.
    counts: BTreeMap<&'static str, usize>,
}

impl Things {
    pub fn new(cell: Vec2) -> Self {
        Self { list: Vec::new(), cell, counts: BTreeMap::new() }
    }

    pub fn sign_keys(&self) -> Vec<(String, String)> {
        let keys = self.list.iter().filter_map(|thing| match &thing.role {
            Role::Sign(Text::Key(key)) => Some((thing.title.clone(), key.clone())),
            _ => None,
        });
        keys.collect()
    }

    pub fn add(
        &mut self,
        id: u32,
        object: &Object,
        layer: &Layer,
        warnings: &mut Warnings,
    ) -> Result<(), Invalid> {
        let named = object.kind();
        let locate = || {
            let zone = object.zone(layer.offset, self.cell);
            let (column, row) = (zone.left.div_euclid(TILE), zone.top.div_euclid(TILE));
            (format!("object {id} ({named:.40}) at column {column}, row {row}"), zone)
        };
        let Some(class) = CLASSES.into_iter().find(|&class| class == named) else {
            if !object.is_text() && !object.class().is_empty() {
                return Err(Invalid::new(locate().0, unknown_class(named)));
            }
            let place = format_args!("object {id} in {}", layer.title());
            warnings.add(place, "it has no class that the game knows, and is left out");
            return Ok(());
        };
        let count = self.counts.entry(class).or_default();
        *count += 1;
        if SCENERY.contains(&class) && *count > Level::MOST_OBJECTS {
            if *count == Level::MOST_OBJECTS + 1 {
                warnings.add(locate().0, "a map shows 64 of its kind; the rest are left out");
            }
            return Ok(());
        }
        // Placing reports the limit, and this many is over every one.
        if *count > Level::MOST_FOES + 1 {
            return Ok(());
        }

        let ((title, zone), mut properties) = (locate(), object.properties());
        let role = Role::read(class, &mut properties).map_err(|it| Invalid::new(&title, it))?;
        properties.finish(&title, warnings);
        let Some(role) = role else { return Ok(()) };
        if let Some(cause) = role.least_width().and_then(|_| object.why_not_rectangle()) {
            return Err(Invalid::new(title, cause));
        }
        if layer.has_parallax() {
            let cause = format!("its {} {PARALLAX}", layer.title());
            match role.is_scenery() {
                true => warnings.add(&title, cause),
                false => return Err(Invalid::new(title, cause)),
            }
        }
        if object.is_hidden {
            warnings.add(&title, HIDDEN);
        }
        self.list.push(Thing { title, role, zone });
        Ok(())
    }
}

fn unknown_class(class: &str) -> String {
    let shown = quoted(class);
    match tile_of_class(class) {
        Some(_) => {
            format!("{shown} works only in a tile layer; paint it there, or make it {DECOR}")
        }
        None => {
            let classes = CLASSES.join(", ");
            format!("{shown} is not a class of object; they are {classes} and {DECOR}")
        }
    }
}
