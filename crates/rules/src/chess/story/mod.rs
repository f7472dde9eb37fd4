//! The dialogue: lines, answers and forks, as `assets/chess/story.toml` tells them.

mod check;
mod raw;

use std::collections::{BTreeMap, BTreeSet};
use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::{Chapter, Person, PersonSet};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Scene {
    Opening,
    Victory,
    Draw,
    Defeat,
}

/// The characters who play against the player.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rival {
    Xolo,
    Weeper,
    Dandy,
    Death,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Speaker {
    Narrator,
    Rival(Rival),
    Person(Person),
}

impl Speaker {
    pub(super) fn lives(self, alive: PersonSet) -> bool {
        !matches!(self, Self::Person(person) if !alive.has(person))
    }
}

/// The face with which a line is said.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Mood {
    Glad,
    Sad,
    Angry,
    Startled,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Line {
    /// Of its node. Its text is keyed by this.
    pub id: String,
    pub speaker: Speaker,
    pub mood: Option<Mood>,
    /// The king's answers. A line that has any has no `next`.
    pub choices: Vec<Choice>,
    pub(super) next: Option<String>,
    /// Taken in place of the line, before `next`, when its speaker is dead.
    if_dead: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Choice {
    pub(super) remember: Option<String>,
    pub(super) next: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
struct Branch {
    alive: Vec<Person>,
    dead: Vec<Person>,
    survivors: RangeInclusive<u32>,
    remembers: Option<String>,
    is_harder: Option<bool>,
    next: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
enum Node {
    Line(Line),
    /// The first branch that holds is taken, and the last always holds.
    Fork(Vec<Branch>),
    Ending(String),
}

/// The first node of each scene.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[serde(deny_unknown_fields)]
struct Scenes {
    opening: [String; Chapter::COUNT],
    victory: [String; Chapter::COUNT],
    draw: String,
    defeat: String,
}

/// Every node that it names exists, and none leads back to itself.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Story {
    scenes: Scenes,
    nodes: BTreeMap<String, Node>,
}

/// What the story branches on.
pub(super) struct Facts<'a> {
    pub alive: PersonSet,
    pub memories: &'a BTreeSet<String>,
    pub is_harder: bool,
}

/// The next thing to show, by its id.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Step<'a> {
    Line(&'a str),
    Ending(&'a str),
    /// The scene is over.
    Silence,
}

impl Branch {
    fn holds(&self, facts: &Facts) -> bool {
        self.alive.iter().all(|&person| facts.alive.has(person))
            && !self.dead.iter().any(|&person| facts.alive.has(person))
            && self.survivors.contains(&facts.alive.count())
            && self.remembers.as_ref().is_none_or(|word| facts.memories.contains(word))
            && self.is_harder.is_none_or(|is_harder| is_harder == facts.is_harder)
    }
}

impl Story {
    pub fn lines(&self) -> impl Iterator<Item = &Line> {
        self.nodes.keys().filter_map(|id| self.line(id))
    }

    /// Their ids.
    pub fn endings(&self) -> impl Iterator<Item = &str> {
        self.nodes.values().filter_map(|node| match node {
            Node::Ending(id) => Some(id.as_str()),
            Node::Line(_) | Node::Fork(_) => None,
        })
    }

    pub(super) fn start(&self, scene: Scene, chapter: Chapter) -> &str {
        match scene {
            Scene::Opening => &self.scenes.opening[chapter.index()],
            Scene::Victory => &self.scenes.victory[chapter.index()],
            Scene::Draw => &self.scenes.draw,
            Scene::Defeat => &self.scenes.defeat,
        }
    }

    pub(super) fn line(&self, id: &str) -> Option<&Line> {
        match self.nodes.get(id)? {
            Node::Line(line) => Some(line),
            Node::Fork(_) | Node::Ending(_) => None,
        }
    }

    /// From a node, through forks and past the lines of the dead.
    pub(super) fn follow<'a>(&'a self, from: Option<&'a str>, facts: &Facts) -> Step<'a> {
        self.trace(from, facts, |_| {})
    }

    /// The same, telling `reach` of each node that has its say.
    pub(super) fn trace<'a>(
        &'a self,
        mut at: Option<&'a str>,
        facts: &Facts,
        mut reach: impl FnMut(&'a str),
    ) -> Step<'a> {
        while let Some((id, node)) = at.and_then(|id| self.nodes.get_key_value(id)) {
            if let Node::Line(line) = node
                && !line.speaker.lives(facts.alive)
            {
                at = line.if_dead.as_deref().or(line.next.as_deref());
                continue;
            }
            reach(id);
            at = match node {
                Node::Line(_) => return Step::Line(id),
                Node::Ending(ending) => return Step::Ending(ending),
                Node::Fork(branches) => {
                    branches.iter().find(|it| it.holds(facts)).and_then(|it| it.next.as_deref())
                }
            };
        }
        Step::Silence
    }

    #[cfg(test)]
    pub(super) fn ids(&self) -> impl Iterator<Item = &str> {
        self.nodes.keys().map(String::as_str)
    }
}
