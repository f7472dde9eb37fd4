//! Snapshots of chess, on both back ends.

use crate::run::{Backend, Script};

#[test]
fn from_the_menu_to_the_dice_and_the_stone() {
    for backend in Backend::BOTH {
        let mut script = Script::start(backend, None, &["--seed", "1"]);
        let check = |script: &mut Script, steps: &str, name: &str| {
            script.run(steps).picture().assert_snapshot(&format!("chess-{name}"), backend);
        };
        check(&mut script, "tap chess; wait 30", "menu");
        check(&mut script, "tap new; tap harder; tap skip; wait 30", "dialogue");
        let (x, y) = script.play_until("board", "Easy").moves("e2e4").run("wait 100").centre("d1");
        check(&mut script, &format!("down 0 {x} {y}; wait 40"), "profile");
        script.run("up 0; tap a5; tap a5");
        check(script.play_until("offer", "Easy"), "wait 30", "offer");
        check(&mut script, "tap roll; device 844x390 1 0 47 21 47; wait 180", "dice");
        check(&mut script, "tap continue; wait 45", "board");
        script.run(
            "device 320x568 1; tap pause; tap resign; wait 20; tap give-up; tap continue; tap skip",
        );
        check(&mut script, "type Doña Inés; wait 30", "inscription");
        let unbroken = format!("device 390x844 1; tap next; type {}; wait 30", "Wow".repeat(16));
        check(&mut script, &unbroken, "epitaph");
    }
}
