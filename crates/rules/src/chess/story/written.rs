//! The story as its file spells it, and each node's way into the engine's terms.

use std::collections::BTreeMap;

use common::{Invalid, Phrase, within};
use serde::Deserialize;

use super::{Branch, Choice, Ending, Host, Line, Node, Scenes, Speaker, Story};
use crate::chess::{Cast, Chapter, Person};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct WrittenStory {
    chapters: [Phrase; Chapter::COUNT],
    scenes: Scenes,
    nodes: BTreeMap<String, WrittenNode>,
    endings: BTreeMap<String, Ending>,
}

#[derive(Default, PartialEq, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct WrittenNode {
    speaker: String,
    en: String,
    es: String,
    choices: Vec<WrittenChoice>,
    next: Option<String>,
    if_dead: Option<String>,
    branches: Option<Vec<WrittenBranch>>,
    ending: Option<String>,
}

#[derive(PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
struct WrittenChoice {
    en: String,
    es: String,
    remember: Option<String>,
    next: Option<String>,
}

#[derive(Default, PartialEq, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct WrittenBranch {
    alive: Vec<String>,
    dead: Vec<String>,
    at_least: Option<u32>,
    at_most: Option<u32>,
    remembers: Option<String>,
    harder: Option<bool>,
    next: Option<String>,
}

impl Story {
    pub fn new(written: WrittenStory, cast: &Cast) -> Result<Self, Invalid> {
        let WrittenStory { chapters, scenes, nodes, endings } = written;
        for (index, title) in chapters.iter().enumerate() {
            title.validate(22).map_err(|fault| fault.under(format_args!("chapters[{index}]")))?;
        }
        for (id, Ending { title, text }) in &endings {
            let title = title.validate(26).map_err(|fault| fault.under("title"));
            let text = text.validate(200).map_err(|fault| fault.under("text"));
            title.and(text).map_err(|fault| fault.under(format_args!("endings.{id}")))?;
        }
        let read = |(id, node): (String, WrittenNode)| match node.read(cast) {
            Ok(node) => Ok((id, node)),
            Err(fault) => Err(fault.under(format_args!("nodes.{id}"))),
        };
        let nodes = nodes.into_iter().map(read).collect::<Result<_, _>>()?;
        let story = Self { chapters, scenes, nodes, endings };
        story.check().map(|()| story)
    }
}

impl WrittenNode {
    fn read(mut self, cast: &Cast) -> Result<Node, Invalid> {
        match (self.branches.take(), self.ending.take(), self == Self::default()) {
            (None, None, _) => self.read_line(cast).map(Node::Line),
            (Some(branches), None, true) => read_fork(branches, cast).map(Node::Fork),
            (None, Some(ending), true) => Ok(Node::Ending(ending)),
            _ => Err(Invalid::new("", "a node is a line, `branches` or an `ending`, and only one")),
        }
    }

    fn read_line(self, cast: &Cast) -> Result<Line, Invalid> {
        let Self { speaker, en, es, choices, next, if_dead, .. } = self;
        let speaker = match speaker.to_lowercase().as_str() {
            "narrator" => Speaker::Narrator,
            "xolo" => Speaker::Host(Host::Xolo),
            "weeper" => Speaker::Host(Host::Weeper),
            "dandy" => Speaker::Host(Host::Dandy),
            "death" => Speaker::Host(Host::Death),
            id => Speaker::Person(cast.find("speaker", id)?),
        };
        if !choices.is_empty() {
            within("choices", choices.len(), 2..=3)?;
            if next.is_some() {
                return Err(Invalid::new("next", "a line with choices goes on through them"));
            }
            if if_dead.is_none() && matches!(speaker, Speaker::Person(it) if it != Person::KING) {
                return Err(Invalid::new("if_dead", "a question needs it when its asker can die"));
            }
        }
        let read = |(index, WrittenChoice { en, es, remember, next }): (usize, WrittenChoice)| {
            let text = Phrase { en, es };
            text.validate(44).map_err(|fault| fault.under(format_args!("choices[{index}]")))?;
            Ok(Choice { text, remember, next })
        };
        let choices = choices.into_iter().enumerate().map(read).collect::<Result<_, Invalid>>()?;
        let text = Phrase { en, es };
        text.validate(170).map(|()| Line { speaker, text, choices, next, if_dead })
    }
}

fn read_fork(branches: Vec<WrittenBranch>, cast: &Cast) -> Result<Vec<Branch>, Invalid> {
    let always_holds =
        |it: &WrittenBranch| *it == WrittenBranch { next: it.next.clone(), ..Default::default() };
    if !branches.last().is_some_and(always_holds) {
        return Err(Invalid::new("branches", "the last one must have no condition"));
    }
    let people = |key: &str, ids: &[String]| -> Result<Vec<Person>, Invalid> {
        ids.iter().map(|id| cast.find(key, id)).collect()
    };
    let read = |branch: WrittenBranch| {
        Ok(Branch {
            alive: people("branches.alive", &branch.alive)?,
            dead: people("branches.dead", &branch.dead)?,
            survivors: branch.at_least.unwrap_or(0)..=branch.at_most.unwrap_or(u32::MAX),
            remembers: branch.remembers,
            is_harder: branch.harder,
            next: branch.next,
        })
    };
    branches.into_iter().map(read).collect()
}
