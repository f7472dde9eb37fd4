//! Mortal Maze, played by touch, and its maps.

mod controls;
mod flow;
mod focus;
mod levels;
mod maps;
mod pictures;
mod records;
mod text;
mod tiled;
mod tour;

use std::collections::BTreeSet;

use serde_json::Value;

use crate::run::{Backend, Script, read};

const LEVELS: [&str; 9] = [
    "mind-the-gap",
    "last-stop",
    "take-a-number",
    "window-nine",
    "drum-solo",
    "in-triplicate",
    "pyro",
    "wall-of-death",
    "last-encore",
];

fn with_flags(flags: &[&str]) -> Script {
    Script::start(Backend::Vulkan, None, flags)
}

fn stored_runs(level: &str) -> Vec<Value> {
    read(&format!("scenarios/maze/{level}.jsonl"))
        .lines()
        .map(|line| serde_json::from_str(line).unwrap())
        .collect()
}

/// The buttons of each tick of a stored run.
fn stored_inputs(level: &str, character: &str) -> Vec<String> {
    let runs = stored_runs(level);
    ticks(
        runs.iter().find(|run| run["character"] == character).unwrap()["inputs"].as_str().unwrap(),
    )
}

fn ticks(log: &str) -> Vec<String> {
    let stretches = log.split(' ').map(|word| word.split_at(word.find(char::is_numeric).unwrap()));
    stretches.flat_map(|(buttons, count)| vec![buttons.into(); count.parse().unwrap()]).collect()
}

impl Script {
    /// With a finger for each control. All are lifted at the end.
    fn touch(&mut self, inputs: &[String]) -> &mut Self {
        let controls =
            [('L', "left"), ('R', "right"), ('J', "jump"), ('A', "attack"), ('S', "special")];
        let (controls, mut held) =
            (controls.map(|(letter, id)| (letter, self.centre(id))), BTreeSet::new());
        for (buttons, ticks) in
            inputs.chunk_by(String::eq).map(|it| (it[0].as_str(), it.len())).chain([("", 0)])
        {
            for (finger, (letter, (x, y))) in controls.into_iter().enumerate() {
                if buttons.contains(letter) && held.insert(finger) {
                    self.run(format!("down {finger} {x} {y}"));
                } else if !buttons.contains(letter) && held.remove(&finger) {
                    self.run(format!("up {finger}"));
                }
            }
            self.run(format!("wait {ticks}"));
        }
        self
    }

    /// From its first tick, by the stored run of whoever is playing.
    fn finish_level(&mut self) -> &mut Self {
        let game = self.game();
        self.touch(&stored_inputs(
            game["level"].as_str().unwrap(),
            game["character"].as_str().unwrap(),
        ));
        assert_eq!(self.game()["outcome"], "finished", "{game}");
        self
    }
}
