//! A player who reads the field from a script's reports, and plays by touch alone.

use serde_json::Value;

use crate::run::Script;

const PITCH: f64 = 0.866;
const LAUNCHER: (f64, f64) = (0.0, 0.5 + 15.0 * PITCH);

type Place = (f64, f64);

fn distance(one: Place, other: Place) -> f64 {
    (one.0 - other.0).hypot(one.1 - other.1)
}

/// Each bubble's centre, in bubble widths, and its text.
fn bubbles(player: &Value) -> Vec<(Place, &str)> {
    let mut bubbles = Vec::new();
    for (row, text) in player["field"].as_array().unwrap().iter().enumerate() {
        let cells = Vec::from_iter(text.as_str().unwrap().split(' '));
        let place =
            |column| (column as f64 - (cells.len() - 1) as f64 / 2.0, 0.5 + row as f64 * PITCH);
        bubbles.extend(
            cells
                .iter()
                .enumerate()
                .filter(|(_, it)| **it != "-")
                .map(|(column, it)| (place(column), *it)),
        );
    }
    bubbles
}

fn stop(bubbles: &[(Place, &str)], degrees: f64) -> Place {
    let ((mut x, mut y), (up, mut across)) = (LAUNCHER, degrees.to_radians().sin_cos());
    while y > 0.5
        && bubbles.iter().all(|&(at, _)| (at.1 - y).abs() > 1.0 || distance(at, (x, y)) > 0.82)
    {
        (x, y) = (x + across * 0.1, y - up * 0.1);
        across = if x.abs() > 5.0 { -x.signum() * across.abs() } else { across };
    }
    (x, y)
}

fn worth(bubbles: &[(Place, &str)], stop: Place, colour: &str) -> f64 {
    let letter = colour[..1].to_uppercase();
    let (mut group, mut rest): (Vec<_>, Vec<_>) = (vec![stop], bubbles.to_vec());
    let (mut next, mut prizes) = (0, 0);
    while let Some(&from) = group.get(next) {
        for (at, text) in rest.extract_if(.., |(at, it)| {
            distance(*at, from) < 1.1 && (it.starts_with(&letter) || *it == "N")
        }) {
            group.extend((text != "N").then_some(at));
            prizes += usize::from(text.len() > 1 || text == "N");
        }
        next += 1;
    }
    match group.len() {
        3.. => (group.len() + 5 * prizes) as f64 + stop.1 / 4.0,
        length => length as f64 - stop.1 / 10.0,
    }
}

impl Script {
    /// Aims at the best pop that it can see, swapping if it must, and waits for the shot to land.
    pub fn take_a_shot(&mut self) {
        let (player, (x, y)) = (self.player(), self.centre("launcher"));
        let bubbles = bubbles(&player);
        let stops = Vec::from_iter((20..=160).map(|it| (f64::from(it), stop(&bubbles, it.into()))));
        let choices = ["next", "loaded"].into_iter().flat_map(|which| {
            let worths = Vec::from_iter(
                stops.iter().map(|it| worth(&bubbles, it.1, player[which].as_str().unwrap())),
            );
            // As good as the worst of its neighbours, since this sum is rougher than the rules.
            let safe = Vec::from_iter(
                worths.windows(3).map(|near| near.iter().copied().fold(f64::MAX, f64::min)),
            );
            safe.into_iter()
                .zip(&stops[1..])
                .map(move |(worth, &(degrees, _))| (worth, which, degrees))
        });
        let (_, which, degrees) = choices.max_by(|one, other| one.0.total_cmp(&other.0)).unwrap();
        if which == "next" {
            self.run(format!("down 0 {x} {y}; up 0; wait 2"));
        }
        let (up, across) = degrees.to_radians().sin_cos();
        self.run(format!("down 0 {x} {}; wait 2", y - 150.0));
        self.run(format!(
            "move 0 {} {}; wait 2; up 0; wait 50",
            x + 140.0 * across,
            y - 140.0 * up
        ));
    }

    /// Until the screen changes.
    pub fn play_on(&mut self) -> &mut Self {
        let screen = self.screen();
        for _ in 0..400 {
            if self.screen() != screen {
                return self;
            }
            match self.game()["outcome"].is_null() {
                true => self.take_a_shot(),
                false => _ = self.run("wait 80"),
            }
        }
        panic!("the {screen} screen never ended");
    }
}
