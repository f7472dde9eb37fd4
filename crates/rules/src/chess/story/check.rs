//! Refuses a story in which a player could be stranded, or in which a node is wasted.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt::Display;

use common::Invalid;

use super::{Node, Scene, Story};
use crate::chess::Chapter;

fn fault(node: &str, cause: impl Display) -> Invalid {
    Invalid::new(format_args!("nodes.{node}"), cause)
}

impl Node {
    /// Everywhere that it may lead. `None` is the end of the scene.
    fn exits(&self) -> Vec<Option<&str>> {
        match self {
            Self::Line(line) => {
                let answers = line.choices.iter().map(|choice| &choice.next);
                let plain = [&line.next].into_iter().filter(|_| line.choices.is_empty());
                let detour = [&line.if_dead].into_iter().filter(|it| it.is_some());
                answers.chain(plain).chain(detour).map(Option::as_deref).collect()
            }
            Self::Fork(branches) => branches.iter().map(|it| it.next.as_deref()).collect(),
            Self::Ending(_) => Vec::new(),
        }
    }
}

impl Story {
    pub(super) fn check(&self) -> Result<(), Invalid> {
        self.check_names()?;
        self.check_for_loops()?;
        let mut used = BTreeSet::new();
        for scene in [Scene::Opening, Scene::Victory, Scene::Draw, Scene::Defeat] {
            for chapter in Chapter::ALL {
                let is_finale = scene == Scene::Victory && chapter.next().is_none();
                used.extend(self.check_scene(self.start(scene, chapter), is_finale)?);
            }
        }
        let unused = self.nodes.keys().find(|id| !used.contains(id.as_str()));
        unused.map_or(Ok(()), |id| Err(fault(id, "no scene leads to it")))
    }

    fn check_names(&self) -> Result<(), Invalid> {
        let choices = self.lines().flat_map(|it| &it.choices);
        let words = BTreeSet::from_iter(choices.flat_map(|choice| &choice.remember));
        for (id, node) in &self.nodes {
            let mut targets = node.exits().into_iter().flatten();
            if let Some(target) = targets.find(|&target| !self.nodes.contains_key(target)) {
                return Err(fault(id, format_args!("it leads to {target:?}, which is no node")));
            }
            if let Node::Fork(branches) = node {
                let mut asked = branches.iter().flat_map(|branch| &branch.remembers);
                if let Some(word) = asked.find(|word| !words.contains(word)) {
                    return Err(fault(id, format_args!("no choice remembers {word:?}")));
                }
            }
        }
        Ok(())
    }

    /// Depth first, with a list in place of recursion, since a file may chain thousands of nodes.
    fn check_for_loops(&self) -> Result<(), Invalid> {
        let mut is_left: BTreeMap<&str, bool> = BTreeMap::new();
        let mut steps = Vec::from_iter(self.nodes.keys().map(|id| (id.as_str(), false)));
        while let Some((id, is_leaving)) = steps.pop() {
            match is_left.get(id) {
                Some(false) if !is_leaving => return Err(fault(id, "it leads back to itself")),
                Some(_) => _ = is_left.insert(id, true),
                None => {
                    is_left.insert(id, false);
                    steps.push((id, true));
                    steps
                        .extend(self.nodes[id].exits().into_iter().flatten().map(|it| (it, false)));
                }
            }
        }
        Ok(())
    }

    /// Gives the scene's nodes.
    fn check_scene<'a>(
        &'a self,
        start: &'a str,
        is_finale: bool,
    ) -> Result<BTreeSet<&'a str>, Invalid> {
        let (mut reached, mut waiting) = (BTreeSet::from([start]), vec![start]);
        while let Some(id) = waiting.pop() {
            let missing = || Invalid::new("scenes", format_args!("{id:?} is no node"));
            let node = self.nodes.get(id).ok_or_else(missing)?;
            if is_finale && node.exits().contains(&None) {
                return Err(fault(id, "the last victory stops here, short of an ending"));
            }
            if !is_finale && matches!(node, Node::Ending(_)) {
                return Err(fault(id, "only the last victory may reach an ending"));
            }
            waiting.extend(node.exits().into_iter().flatten().filter(|it| reached.insert(it)));
        }
        Ok(reached)
    }
}
