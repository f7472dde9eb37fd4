//! An XML file as a tree. Every element knows its file and line, so that an error can name them.

use std::fmt::Display;
use std::rc::Rc;
use std::str::FromStr;

use common::{FileError, Invalid, TextFile};
use glam::Vec2;
use quick_xml::events::{BytesStart, Event};

/// Of elements and attributes, in all of a map's files together.
pub(super) const MOST_NODES: usize = 500_000;
const MOST_ATTRIBUTES: usize = 64;
const DEEPEST: usize = 32;
const CUT_SHORT: &str = "the file is cut short";

/// The names of elements and attributes are in lower case.
pub(super) struct Element {
    pub name: String,
    pub children: Vec<Element>,
    pub text: String,
    attributes: Vec<(String, String)>,
    file: Rc<str>,
    line: usize,
}

impl Element {
    /// Takes each element and attribute out of `nodes_left`. A DTD is skipped, so no entity expands.
    pub fn parse(file: &TextFile, nodes_left: &mut usize) -> Result<Self, FileError> {
        let mut reader = quick_xml::Reader::from_str(file.text());
        reader.expand_empty_elements(true);
        let (name, mut line) = (Rc::from(file.name.as_str()), 1);
        let mut open: Vec<Self> = Vec::new();
        loop {
            let start = reader.buffer_position();
            let fail = |cause: &dyn Display| file.error_at(start, cause);
            let malformed = |error| match error {
                quick_xml::Error::UnexpectedEof(_) => fail(&CUT_SHORT),
                error => fail(&format_args!("it is not well-formed XML: {error}")),
            };
            match (reader.read_event().map_err(malformed)?, open.last_mut()) {
                (Event::Start(tag), _) => {
                    let element = Self::new(&tag, &name, line).map_err(malformed)?;
                    element.count(open.len(), nodes_left)?;
                    open.push(element);
                }
                (Event::End(_), _) => match (open.pop(), open.last_mut()) {
                    (Some(element), Some(parent)) => parent.children.push(element),
                    (root, _) => return root.ok_or_else(|| fail(&"it closes no element")),
                },
                (Event::Text(text), Some(parent)) => {
                    parent.text += &text.unescape().map_err(malformed)?
                }
                (Event::CData(text), Some(parent)) => {
                    parent.text += &String::from_utf8_lossy(&text)
                }
                (Event::Eof, Some(_)) => return Err(fail(&CUT_SHORT)),
                (Event::Eof, None) => return Err(FileError::whole(name, "it holds no XML")),
                _ => {}
            }
            let read = file.text().as_bytes().get(start..reader.buffer_position());
            line += read.unwrap_or_default().iter().filter(|&&byte| byte == b'\n').count();
        }
    }

    fn new(tag: &BytesStart, file: &Rc<str>, line: usize) -> quick_xml::Result<Self> {
        let lower = |name: &[u8]| String::from_utf8_lossy(name).to_lowercase();
        // The check for a repeated attribute takes quadratic time, so it stops at the limit.
        let attributes = tag.attributes().take(MOST_ATTRIBUTES + 1).map(|attribute| {
            let attribute = attribute?;
            Ok((lower(attribute.key.as_ref()), attribute.unescape_value()?.into()))
        });
        Ok(Self {
            name: lower(tag.name().as_ref()),
            children: Vec::new(),
            text: String::new(),
            attributes: attributes.collect::<quick_xml::Result<_>>()?,
            file: Rc::clone(file),
            line,
        })
    }

    fn count(&self, depth: usize, nodes_left: &mut usize) -> Result<(), FileError> {
        if depth == DEEPEST {
            return Err(self.error(format_args!("it is nested over {DEEPEST} deep")));
        }
        if self.attributes.len() > MOST_ATTRIBUTES {
            return Err(self.error(format_args!("it has over {MOST_ATTRIBUTES} attributes")));
        }
        *nodes_left = nodes_left.checked_sub(1 + self.attributes.len()).ok_or_else(|| {
            self.error(format_args!(
                "the map's files have over {MOST_NODES} XML elements and attributes"
            ))
        })?;
        Ok(())
    }

    pub fn error(&self, cause: impl Display) -> FileError {
        FileError::new(&self.file, Invalid::new(format_args!("line {}", self.line), cause))
    }

    pub fn all(&self, name: &str) -> impl Iterator<Item = &Self> {
        self.children.iter().filter(move |child| child.name == name)
    }

    pub fn child(&self, name: &str) -> Option<&Self> {
        self.children.iter().find(|child| child.name == name)
    }

    pub fn attribute(&self, key: &str) -> Option<&str> {
        self.attributes.iter().find(|(name, _)| name == key).map(|(_, value)| value.as_str())
    }

    /// Trimmed and in lower case, and empty if it is missing.
    pub fn keyword(&self, key: &str) -> String {
        self.attribute(key).unwrap_or_default().trim().to_lowercase()
    }

    /// Tiled 1.9 alone writes `class` where the other versions write `type`.
    pub fn class(&self) -> String {
        Some(self.keyword("type")).filter(|it| !it.is_empty()).unwrap_or(self.keyword("class"))
    }

    pub fn whole(&self, key: &str) -> Result<Option<u32>, FileError> {
        self.parsed(key, "a whole number from 0 to 4294967295", |_| true)
    }

    pub fn number(&self, key: &str) -> Result<Option<f32>, FileError> {
        self.parsed(key, "a number", |number: &f32| number.is_finite())
    }

    pub fn pair(&self, [x, y]: [&str; 2], usual: Vec2) -> Result<Vec2, FileError> {
        Ok(Vec2::new(self.number(x)?.unwrap_or(usual.x), self.number(y)?.unwrap_or(usual.y)))
    }

    fn parsed<T: FromStr>(
        &self,
        key: &str,
        wanted: &str,
        is_good: impl Fn(&T) -> bool,
    ) -> Result<Option<T>, FileError> {
        let parse = |text: &str| {
            let value = text.trim().parse().ok().filter(is_good);
            value.ok_or_else(|| self.error(format_args!("{key}: {} is not {wanted}", quoted(text))))
        };
        self.attribute(key).map(parse).transpose()
    }
}

/// A file's own text, for a message. It is cut, since a template can repeat a huge one.
pub(super) fn quoted(text: &str) -> String {
    format!("{:?}", String::from_iter(text.chars().take(40)))
}
