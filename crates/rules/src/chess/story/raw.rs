//! The story as its file spells it, and its conversion into nodes.

use std::collections::BTreeMap;

use common::{Invalid, within};
use serde::Deserialize;

use super::{Branch, Choice, Line, Mood, Node, Rival, Scenes, Speaker, Story};
use crate::chess::id::check_id;
use crate::chess::{Cast, Person};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct RawStory {
    scenes: Scenes,
    nodes: BTreeMap<String, RawNode>,
}

#[derive(Default, PartialEq, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct RawNode {
    speaker: String,
    mood: Option<Mood>,
    choices: Vec<RawChoice>,
    next: Option<String>,
    if_dead: Option<String>,
    branches: Option<Vec<RawBranch>>,
    ending: Option<String>,
}

#[derive(PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
struct RawChoice {
    remember: Option<String>,
    next: Option<String>,
}

#[derive(Default, PartialEq, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct RawBranch {
    alive: Vec<String>,
    dead: Vec<String>,
    at_least: Option<u32>,
    at_most: Option<u32>,
    remembers: Option<String>,
    harder: Option<bool>,
    next: Option<String>,
}

impl Story {
    pub fn new(raw: RawStory, cast: &Cast) -> Result<Self, Invalid> {
        let RawStory { scenes, nodes } = raw;
        let read = |(id, node): (String, RawNode)| match node.read(&id, cast) {
            Ok(node) => Ok((id, node)),
            Err(fault) => Err(fault.under(format_args!("nodes.{id}"))),
        };
        let nodes = nodes.into_iter().map(read).collect::<Result<_, _>>()?;
        let story = Self { scenes, nodes };
        story.check().map(|()| story)
    }
}

impl RawNode {
    fn read(mut self, id: &str, cast: &Cast) -> Result<Node, Invalid> {
        check_id("", id)?;
        match (self.branches.take(), self.ending.take(), self == Self::default()) {
            (None, None, _) => self.read_line(id, cast).map(Node::Line),
            (Some(branches), None, true) => read_fork(branches, cast).map(Node::Fork),
            (None, Some(ending), true) => {
                check_id("ending", &ending).map(|()| Node::Ending(ending))
            }
            _ => Err(Invalid::new("", "a node is a line, `branches` or an `ending`, and only one")),
        }
    }

    fn read_line(self, id: &str, cast: &Cast) -> Result<Line, Invalid> {
        let Self { speaker, mood, choices, next, if_dead, .. } = self;
        let speaker = match speaker.to_lowercase().as_str() {
            "narrator" => Speaker::Narrator,
            "xolo" => Speaker::Rival(Rival::Xolo),
            "weeper" => Speaker::Rival(Rival::Weeper),
            "dandy" => Speaker::Rival(Rival::Dandy),
            "death" => Speaker::Rival(Rival::Death),
            person => Speaker::Person(cast.find("speaker", person)?),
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
        let read = |RawChoice { remember, next }| Choice { remember, next };
        let choices = choices.into_iter().map(read).collect();
        Ok(Line { id: id.into(), speaker, mood, choices, next, if_dead })
    }
}

fn read_fork(branches: Vec<RawBranch>, cast: &Cast) -> Result<Vec<Branch>, Invalid> {
    let always_holds =
        |it: &RawBranch| *it == RawBranch { next: it.next.clone(), ..Default::default() };
    if !branches.last().is_some_and(always_holds) {
        return Err(Invalid::new("branches", "the last one must have no condition"));
    }
    let people = |key: &str, ids: &[String]| -> Result<Vec<Person>, Invalid> {
        ids.iter().map(|id| cast.find(key, id)).collect()
    };
    let read = |branch: RawBranch| {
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
