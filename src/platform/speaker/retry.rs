//! When to open, drop and reopen a sound stream. It knows no device and no clock.

use std::fmt::Display;
use std::time::Duration;

use web_time::Instant;

/// Between attempts. An attempt can cost a frame, so each failure doubles the wait.
const SHORTEST_WAIT: Duration = Duration::from_secs(2);
const LONGEST_WAIT: Duration = Duration::from_secs(16);
/// A stream can stop with no error, as when a browser withholds its consent.
const LONGEST_STALL: Duration = Duration::from_secs(3);
/// A stream's failure wakes nothing, so it is looked at this often even while a menu rests.
const CHECK_INTERVAL: Duration = Duration::from_secs(1);

#[derive(Clone, Copy, Default)]
pub struct Health {
    /// Filled so far.
    pub buffers: u32,
    pub has_failed: bool,
}

pub trait Watched {
    fn health(&self) -> Health;
}

pub struct Retry<S> {
    open: Option<Open<S>>,
    next_attempt: Option<Instant>,
    wait: Duration,
    is_wanted: bool,
    has_warned: bool,
}

struct Open<S> {
    stream: S,
    buffers: u32,
    /// When `buffers` was last seen to change.
    progressed: Instant,
}

impl<S: Watched> Open<S> {
    fn is_dead(&mut self, now: Instant) -> bool {
        let health = self.stream.health();
        if health.buffers != self.buffers {
            (self.buffers, self.progressed) = (health.buffers, now);
        }
        health.has_failed || now.duration_since(self.progressed) > LONGEST_STALL
    }
}

impl<S: Watched> Retry<S> {
    pub fn new() -> Self {
        Self {
            open: None,
            next_attempt: None,
            wait: SHORTEST_WAIT,
            is_wanted: false,
            has_warned: false,
        }
    }

    pub fn update<E: Display>(
        &mut self,
        now: Instant,
        is_wanted: bool,
        open: impl FnOnce() -> Result<S, E>,
    ) -> Option<&mut S> {
        self.is_wanted = is_wanted;
        // The old stream goes first, since a device may serve only one.
        self.open.take_if(|open| open.is_dead(now));
        if !is_wanted {
            // A stream that was given up in good health may come straight back.
            if self.open.take().is_some() {
                self.next_attempt = None;
            }
        } else if self.open.is_none() && self.next_attempt.is_none_or(|next| now >= next) {
            self.attempt(now, open());
        }
        self.open.as_mut().map(|open| &mut open.stream)
    }

    /// How long may pass before the next update. `None` while no sound is wanted.
    pub fn patience(&self, now: Instant) -> Option<Duration> {
        match self.open {
            _ if !self.is_wanted => None,
            Some(_) => Some(CHECK_INTERVAL),
            None => self.next_attempt.map(|next| next.saturating_duration_since(now)),
        }
    }

    fn attempt(&mut self, now: Instant, outcome: Result<S, impl Display>) {
        match outcome {
            Ok(stream) => {
                self.open = Some(Open { stream, buffers: 0, progressed: now });
                (self.next_attempt, self.wait) = (Some(now + SHORTEST_WAIT), SHORTEST_WAIT);
            }
            Err(error) => {
                if !std::mem::replace(&mut self.has_warned, true) {
                    tracing::warn!("playing on without sound: {error}");
                }
                self.next_attempt = Some(now + self.wait);
                self.wait = LONGEST_WAIT.min(2 * self.wait);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use std::cell::Cell;
    use std::rc::Rc;

    use super::*;

    impl Watched for Rc<Cell<Health>> {
        fn health(&self) -> Health {
            self.get()
        }
    }

    #[derive(Clone, Copy, PartialEq)]
    enum Device {
        Absent,
        Working,
        Stalled,
        Failing,
    }

    /// Turns an event loop ten times a second.
    struct Rig {
        retry: Retry<Rc<Cell<Health>>>,
        health: Rc<Cell<Health>>,
        start: Instant,
        tenths: u32,
        attempts: Vec<u32>,
    }

    impl Rig {
        fn new() -> Self {
            let (retry, start) = (Retry::new(), Instant::now());
            Self { retry, health: Rc::default(), start, tenths: 0, attempts: Vec::new() }
        }

        /// Returns whether a stream is held at the end.
        fn run(&mut self, tenths: u32, device: Device, is_wanted: bool) -> bool {
            for _ in 0..tenths {
                let buffers = self.health.get().buffers + u32::from(device == Device::Working);
                self.health.set(Health { buffers, has_failed: device == Device::Failing });
                let now = self.start + self.tenths * Duration::from_millis(100);
                self.retry.update(now, is_wanted, || {
                    self.attempts.push(self.tenths);
                    (device != Device::Absent).then(|| Rc::clone(&self.health)).ok_or("no device")
                });
                self.tenths += 1;
            }
            Rc::strong_count(&self.health) > 1
        }
    }

    #[test]
    fn a_stream_is_held_exactly_while_it_is_wanted() {
        let mut rig = Rig::new();
        assert!(!rig.run(5, Device::Working, false));
        assert!(rig.run(1, Device::Working, true));
        assert!(!rig.run(1, Device::Working, false));
        assert!(rig.run(600, Device::Working, true));
        assert_eq!(rig.attempts, [5, 7]);
    }

    #[test]
    fn an_absent_device_is_tried_ever_less_often_and_found_when_it_comes() {
        let mut rig = Rig::new();
        assert!(!rig.run(500, Device::Absent, true));
        assert!(rig.run(200, Device::Working, true));
        assert_eq!(rig.attempts, [0, 20, 60, 140, 300, 460, 620]);
    }

    #[test]
    fn a_failed_stream_is_reopened_at_once_and_then_every_two_seconds() {
        let mut rig = Rig::new();
        rig.run(100, Device::Working, true);
        assert!(!rig.run(50, Device::Failing, true));
        assert!(rig.run(50, Device::Working, true));
        assert_eq!(rig.attempts, [0, 100, 120, 140, 160]);
    }

    #[test]
    fn a_stream_that_stops_with_no_error_is_reopened() {
        let mut rig = Rig::new();
        rig.run(10, Device::Working, true);
        rig.run(40, Device::Stalled, true);
        assert_eq!(rig.attempts, [0, 40]);
    }

    #[test]
    fn a_resting_loop_wakes_to_check_a_stream_or_try_again_and_never_for_silence() {
        let patience = |device, is_wanted| {
            let mut rig = Rig::new();
            rig.run(1, device, is_wanted);
            rig.retry.patience(rig.start)
        };
        assert_eq!(patience(Device::Working, true), Some(Duration::from_secs(1)));
        assert_eq!(patience(Device::Absent, true), Some(Duration::from_secs(2)));
        assert_eq!(patience(Device::Working, false), None);
    }

    #[test]
    fn suspending_does_not_hurry_the_next_attempt_on_a_bad_device() {
        for device in [Device::Absent, Device::Failing] {
            let mut rig = Rig::new();
            for _ in 0..15 {
                rig.run(1, device, true);
                rig.run(1, device, false);
            }
            assert_eq!(rig.attempts, [0, 20]);
        }
    }
}
