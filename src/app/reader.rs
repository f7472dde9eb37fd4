//! Keeps an outline of the screen while a screen reader is running, and presses what it chooses.

use std::time::Duration;

use engine::ui::{Finger, Input, Outline, Phase, Role};

use super::App;
use super::reading::Reading;

/// An outline costs as much as a frame, and allocates. So it is made less often, and least in play.
/// There, a reader that has never been used gets only the first.
const INTERVAL: Duration = Duration::from_millis(100);
const INTERVAL_IN_PLAY: Duration = Duration::from_millis(500);
const READERS_FINGER: Finger = Finger(u64::MAX - 2);

impl App {
    pub(super) fn set_reading(&mut self, is_running: bool) {
        self.reading = is_running.then(Reading::default);
    }

    /// The outline, if a screen reader is running and it has changed.
    pub fn changed_outline(&mut self) -> Option<&Outline> {
        let (now, top, reading) = (self.world.now, self.stack.top(), self.reading.as_ref()?);
        let is_due = now >= reading.due || reading.due == Duration::MAX && !top.plays_by_keys();
        if !is_due && top.name() == reading.outline.screen {
            return None;
        }
        let due = match (top.plays_by_keys(), reading.is_used) {
            (false, _) => now + INTERVAL,
            (true, true) => now + INTERVAL_IN_PLAY,
            (true, false) => Duration::MAX,
        };
        let Reading { outline: earlier, is_used, .. } = self.reading.take()?;
        let outline = self.outline_after(&earlier);
        let reading = self.reading.insert(Reading { outline, due, is_used });
        Some(&reading.outline).filter(|&it| *it != earlier)
    }

    pub fn outline_after(&mut self, earlier: &Outline) -> Outline {
        let (size, pixels_per_dp) = self.canvas_scale();
        let Self { canvas, world, stack, notices, .. } = self;
        let widgets = stack.widgets(world);
        let mut transcript =
            canvas.transcribe(size, pixels_per_dp, |it| stack.draw_top(it, world, 0.0));
        if let Some(notice) = notices.last() {
            transcript.passages.push(notice.passage(world));
        }
        earlier.next(stack.top().name(), &widgets, stack.focus(world), transcript, &world.words)
    }

    /// Through the same door as a finger, so that it can do nothing that a finger cannot.
    pub(super) fn activate(&mut self, key: u32) {
        let outline = self.outline_after(&Outline::default());
        let Some(item) = outline.items.iter().find(|item| item.key == key) else { return };
        let pixels_per_dp = self.world.viewport.pixels_per_dp;
        let stride = self.world.viewport.safe.height() / 3.0 * pixels_per_dp;
        match item.role {
            Role::Text => {}
            Role::ScrollUp => self.input(Input::Wheel(-stride)),
            Role::ScrollDown => self.input(Input::Wheel(stride)),
            Role::Button | Role::SwitchOn | Role::SwitchOff => {
                let at = item.area.centre() * pixels_per_dp;
                self.stack.guard.expect_scripted_tap();
                self.input(Input::Touch { finger: READERS_FINGER, phase: Phase::Down, at });
                self.world.saves.wait();
                self.input(Input::Touch { finger: READERS_FINGER, phase: Phase::Up, at });
            }
        }
        if let Some(reading) = &mut self.reading {
            (reading.due, reading.is_used) = (Duration::ZERO, true);
        }
    }
}
