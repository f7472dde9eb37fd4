//! Snapshots of Mortal Maze, on both back ends.

use super::{stored_inputs, ticks};
use crate::run::{Backend, Script};

#[test]
fn the_menus_the_test_room_and_the_bosses() {
    for backend in Backend::BOTH {
        let check = |script: &mut Script, name: &str| {
            script.picture().assert_snapshot(&format!("maze-{name}"), backend)
        };
        let mut script = Script::start(backend, None, &["--screen", "platformer"]);
        check(script.run("tap next; wait 30"), "menu");
        check(script.run("tap test-room; tap member-4; wait 30"), "band");
        check(script.run("tap start; tap hitboxes").touch(&ticks("-140 R22 A7")), "hitboxes");
        for (level, device) in
            [("last-stop", "844x390 1 0 47 21 47"), ("last-encore", "390x844 1 47 0 34 0")]
        {
            let (mut script, inputs) =
                (Script::start(backend, None, &["--level", level]), stored_inputs(level, "singer"));
            check(
                script.run(format!("device {device}")).touch(&inputs[..inputs.len() - 240]),
                level,
            );
        }
    }
}
