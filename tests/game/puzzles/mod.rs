//! The solo puzzles, played by touch, and players' level sets.

mod codes;
mod editor;
mod help;
mod picker;
mod pieces;
mod play;
mod sets;

use serde_json::Value;

use crate::run::{Backend, Scratch, Script, read};

const PACKS: [&str; 5] = ["plaza", "cemetery", "canals", "desert", "underworld"];
const TEACHING_PACKS: [&str; 5] = ["cages", "locks", "mine", "frost", "thorns"];

fn ratings(pack: &str) -> Vec<Value> {
    read(&format!("assets/puzzles/{pack}.jsonl"))
        .lines()
        .map(|line| serde_json::from_str(line).unwrap())
        .collect()
}

fn start(scratch: &Scratch) -> Script {
    Script::start(Backend::Vulkan, None, &["--data-dir", &scratch.path("data")])
}

/// In a level of the player's own.
fn playing(scratch: &Scratch, rows: &str) -> Script {
    let mut script = start(scratch);
    script.run(format!("drop {}; tap levels; tap play", scratch.write("mine", rows)));
    script
}

impl Script {
    fn shoot_at(&mut self, degrees: i32) -> Value {
        self.shoot(&serde_json::json!({ "degrees": degrees })).game()
    }

    /// Asks for a hint before each shot, until the level ends.
    fn follow_hints(&mut self) -> Value {
        loop {
            let game = self.game();
            if !game["outcome"].is_null() {
                return game;
            }
            let hint = self.run("tap hint; wait 55").game()["hint"].as_i64();
            self.shoot_at(
                hint.unwrap_or_else(|| panic!("no hint within a second in {game}")) as i32
            );
        }
    }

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
        let (pack, place) = (game["pack"].as_str().unwrap(), game["level"].as_u64().unwrap());
        let (index, rating) =
            (1..).zip(ratings(pack)).find(|(_, it)| it["name"] == game["name"]).unwrap();
        assert!(game["par"] == rating["par"] && (index == place || !PACKS.contains(&pack)));
        for shot in
            &rating["solution"].as_array().unwrap()[game["shots"].as_u64().unwrap() as usize..]
        {
            self.shoot(shot);
        }
        assert_eq!(self.run("wait 80").screen(), "solved", "{game}");
        self
    }
}
