//! What to do about a GPU that has been lost. It knows no GPU and no clock.

use std::time::Duration;

use arrayvec::ArrayVec;

/// A driver may draw good frames between its failures, so they are counted over this long.
const MEMORY: Duration = Duration::from_secs(60);
/// Of one API, within that time.
const MOST_RESTARTS: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Remedy {
    Restart,
    SwitchApi,
    GiveUp,
}

#[derive(Default)]
pub(super) struct Losses {
    times: ArrayVec<Duration, MOST_RESTARTS>,
    has_switched: bool,
}

impl Losses {
    pub fn note(&mut self, now: Duration) -> Remedy {
        self.times.retain(|&mut time| now < time + MEMORY);
        if self.times.try_push(now).is_ok() {
            return Remedy::Restart;
        }
        self.times.clear();
        match std::mem::replace(&mut self.has_switched, true) {
            false => Remedy::SwitchApi,
            true => Remedy::GiveUp,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::Remedy::*;
    use super::*;

    fn remedies(interval: Duration) -> [Remedy; 8] {
        let mut losses = Losses::default();
        std::array::from_fn(|index| losses.note(interval * index as u32))
    }

    #[test]
    fn a_driver_that_keeps_failing_gives_way_to_the_other_and_then_ends_the_app() {
        assert_eq!(
            remedies(Duration::from_millis(400)),
            [Restart, Restart, Restart, SwitchApi, Restart, Restart, Restart, GiveUp]
        );
    }

    #[test]
    fn a_rare_loss_costs_only_a_restart() {
        assert_eq!(remedies(Duration::from_secs(20)), [Restart; 8]);
    }
}
