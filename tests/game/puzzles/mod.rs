//! The solo puzzles, played by touch, and players' level sets.

mod picker;
mod play;
mod sets;

use serde_json::Value;

use crate::run::{Backend, Scratch, Script, read};

const PACKS: [&str; 5] = ["plaza", "cemetery", "canals", "desert", "underworld"];

fn ratings(pack: &str) -> Vec<Value> {
    read(&format!("assets/puzzles/{pack}.jsonl"))
        .lines()
        .map(|line| serde_json::from_str(line).unwrap())
        .collect()
}

fn start(scratch: &Scratch) -> Script {
    Script::start(Backend::Vulkan, None, &["--data-dir", &scratch.path("data")])
}

impl Script {
    fn release_at(&mut self, degrees: f64) -> &mut Self {
        let ((x, y), (up, across)) = (self.centre("launcher"), degrees.to_radians().sin_cos());
        self.run(format!(
            "down 0 {x} {}; move 0 {} {}; up 0; wait 1",
            y - 140.0,
            x + 140.0 * across,
            y - 140.0 * up
        ))
    }

    fn shoot(&mut self, shot: &Value) -> &mut Self {
        if shot["swap"] == true {
            self.run("tap launcher; wait 1");
        }
        self.release_at(shot["degrees"].as_f64().unwrap()).run("wait 100")
    }

    /// By the stored solution of the shipped level that is open, from whichever shot it has reached.
    fn solve(&mut self) -> &mut Self {
        let game = self.game();
        let rating =
            &ratings(game["pack"].as_str().unwrap())[game["level"].as_u64().unwrap() as usize - 1];
        assert_eq!((&game["name"], &game["par"]), (&rating["name"], &rating["par"]));
        for shot in
            &rating["solution"].as_array().unwrap()[game["shots"].as_u64().unwrap() as usize..]
        {
            self.shoot(shot);
        }
        assert_eq!(self.run("wait 80").screen(), "solved", "{game}");
        self
    }
}
