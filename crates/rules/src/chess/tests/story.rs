use std::collections::BTreeSet;

use super::*;
use crate::chess::story::{Facts, Step};

fn every_set_of_survivors() -> impl Iterator<Item = PersonSet> {
    (0..=u16::MAX).map(PersonSet).filter(|set| set.has(Person::KING))
}

#[test]
fn from_no_node_do_the_dead_speak_whoever_has_survived() {
    let story = &CONTENT.story;
    for (index, alive) in every_set_of_survivors().enumerate() {
        let facts = Facts { alive, memories: &BTreeSet::new(), is_harder: index % 2 == 0 };
        for id in story.ids() {
            if let Step::Line(shown) = story.follow(Some(id), &facts)
                && let Speaker::Person(speaker) = story.line(shown).unwrap().speaker
            {
                assert!(alive.has(speaker), "{shown} with {alive:?}");
            }
        }
    }
}

/// As a campaign would tell it: everyone is alive at first, and nobody comes back.
#[test]
fn every_node_is_reached_by_some_run_and_every_run_has_an_ending() {
    let (story, mut rng) = (&CONTENT.story, Rng::new(1, "story", 0));
    let (mut reached, mut endings) = (BTreeSet::new(), BTreeSet::new());
    for survivors in
        every_set_of_survivors().chain(every_set_of_survivors()).chain([PersonSet(1 << 4); 200])
    {
        let (mut alive, mut memories) = (PersonSet::EVERYONE, BTreeSet::new());
        let is_harder = rng.percent(50);
        let mut last = Step::Silence;
        for chapter in Chapter::ALL {
            for scene in [Scene::Opening, Scene::Draw, Scene::Defeat, Scene::Victory] {
                let mut at = Some(story.start(scene, chapter));
                loop {
                    let facts = Facts { alive, memories: &memories, is_harder };
                    last = story.trace(at, &facts, |id| _ = reached.insert(id));
                    let Step::Line(id) = last else { break };
                    let line = story.line(id).unwrap();
                    let choice = rng.pick(line.choices.iter());
                    memories.extend(choice.and_then(|it| it.remember.clone()));
                    at = choice.map_or(&line.next, |it| &it.next).as_deref();
                }
                let doomed =
                    alive.people().filter(|&it| !survivors.has(it) && scene == Scene::Opening);
                let odds = if rng.percent(30) { 100 } else { [33, 50, 100][chapter.index()] };
                doomed.filter(|_| rng.percent(odds)).for_each(|person| alive.remove(person));
            }
        }
        let Step::Ending(ending) = last else { panic!("no ending for {alive:?}") };
        endings.insert(ending);
    }
    assert_eq!(Vec::from_iter(story.ids().filter(|id| !reached.contains(id))), [""; 0]);
    assert!(reached.len() >= 46 && endings.len() == 7, "{endings:?}");
}

#[test]
fn a_save_whose_line_has_been_cut_from_the_story_starts_its_scene_again() {
    let mut campaign = fresh(0);
    campaign.phase = Phase::Story { scene: Scene::Opening, node: "long-gone".into() };
    campaign.read_on(0, &CONTENT.story);
    assert_eq!(campaign, fresh(0));
}
