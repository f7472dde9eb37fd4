//! The arrows alone are enough. The checks of layout ask this of every screen that they reach.

use engine::ui::{Buttons, Key, Look};

use super::*;

pub fn assert_arrows_reach_every_button(app: &App, place: &str) {
    if app.stack.top().plays_by_keys() {
        return;
    }
    let widgets = app.stack.widgets(&app.world);
    let (mut reached, mut waiting) = (vec![None], vec![None]);
    while let Some(from) = waiting.pop() {
        for key in [Key::Left, Key::Right, Key::Up, Key::Down] {
            let mut buttons = Buttons::default();
            buttons.set_focus(from);
            buttons.navigate(key, &widgets);
            if !reached.contains(&buttons.focused()) {
                reached.push(buttons.focused());
                waiting.push(buttons.focused());
            }
        }
    }
    for widget in widgets.iter().filter(|it| it.look != Look::Surface) {
        assert!(reached.contains(&Some(widget.id)), "no arrow leads to {} on {place}", widget.id);
    }
}
