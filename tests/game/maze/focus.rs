//! Every menu can be used with the arrows and Enter alone.

use std::collections::BTreeSet;

use super::{ticks, with_flags};
use crate::run::Script;

impl Script {
    fn focus_after(&mut self, key: &str) -> String {
        self.run(format!("key {key}")).report()["focus"].as_str().unwrap().into()
    }

    /// Tab only puts the focus back on a button that the arrows have already reached.
    fn assert_arrows_reach_every_button(&mut self, screen: &str) {
        for device in ["844x390", "320x568", "390x844"] {
            let report = self.run(format!("device {device} 1 0 0 0 0; wait 60")).report();
            assert_eq!(report["screen"], screen);
            let widgets = report["widgets"].as_array().unwrap().iter();
            let all = BTreeSet::from_iter(widgets.map(|it| it["id"].as_str().unwrap().to_owned()));
            let mut waiting = vec![self.focus_after("ArrowDown")];
            let mut reached = BTreeSet::from_iter(waiting.clone());
            while let Some(from) = waiting.pop() {
                for arrow in ["ArrowLeft", "ArrowRight", "ArrowUp", "ArrowDown"] {
                    assert!(all.iter().any(|_| self.focus_after("Tab") == from));
                    let to = self.focus_after(arrow);
                    waiting.extend(reached.insert(to.clone()).then_some(to));
                }
            }
            assert_eq!(reached, all, "{screen} at {device}");
        }
    }
}

#[test]
fn the_arrows_reach_every_button() {
    let mut script = with_flags(&[]);
    for (steps, screen) in [
        ("tap platformer; tap next", "platformer"),
        ("tap previous", "platformer"),
        ("tap options", "controls"),
        ("back; tap play", "band"),
        ("tap start; tap pause", "pause"),
    ] {
        script.run(steps).assert_arrows_reach_every_button(screen);
    }
    script.run("tap resume");
    while script.game()["outcome"].is_null() {
        script.touch(&ticks("R40 RJ5"));
    }
    script.assert_arrows_reach_every_button("fallen");
    script
        .run("tap retry")
        .finish_level()
        .run("wait 120")
        .assert_arrows_reach_every_button("cleared");
}
