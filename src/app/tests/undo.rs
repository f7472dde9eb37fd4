//! Where the offer to undo a restart lies.

use super::layout::assert_fits;
use super::*;

#[test]
fn undo_hides_no_figure_in_any_game_on_any_display() {
    for steps in ["quick start", "puzzles play", "platformer play start"] {
        for hand in ["", "settings left-hand back"] {
            let mut host = Headless::new(launch(None)).unwrap();
            for id in format!("{hand} {steps} pause restart").split_whitespace() {
                host.tap(id).unwrap();
            }
            host.wait(100);
            for viewport in displays() {
                host.app.set_viewport(viewport);
                let App { stack, world, .. } = &host.app;
                let undo = stack.widgets(world).into_iter().find(|it| it.id == "undo").unwrap();
                for area in stack.top().hud(world) {
                    let hidden = area.intersection(undo.area).size().min_element();
                    assert!(hidden < 0.01, "{steps} at {}", viewport.pixels);
                }
                assert_fits(&mut host.app);
            }
        }
    }
}
