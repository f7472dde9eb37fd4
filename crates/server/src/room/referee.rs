//! One match: the inputs that have been relayed, and the rules run on them. It reads no clock.

use std::time::Duration;

use online::{Ending, PackedInput, Presence, Refusal, Standing, Verdict, WINDOW};
use rules::duel::Seat;
use rules::play::Duel;

use super::attendance::Attendance;

pub struct Referee {
    duel: Duel,
    pub inputs: [Vec<PackedInput>; 2],
    attendance: Attendance,
    /// With no ratings yet.
    pub verdict: Option<Verdict>,
}

impl Referee {
    /// `patience` is how long the first tick may take.
    pub fn new(duel: Duel, patience: Duration) -> Self {
        let attendance = Attendance::new(patience);
        Self { duel, inputs: Default::default(), attendance, verdict: None }
    }

    /// Gives how far they put their sender ahead, or `None` if the match is over and they are not wanted.
    pub fn hear(
        &mut self,
        seat: Seat,
        from: u32,
        inputs: &[PackedInput],
    ) -> Result<Option<i8>, Refusal> {
        let counts = self.counts();
        let (count, rivals) = (counts[seat] + inputs.len(), counts[seat.rival()]);
        if self.verdict.is_some() {
            return Ok(None);
        }
        if inputs.is_empty() || from as usize != counts[seat] || count > rivals + WINDOW {
            return Err(Refusal::OutOfStep);
        }
        self.attendance.hear(seat, inputs.len(), counts);
        self.inputs[seat].extend(inputs);
        for tick in counts[seat]..count.min(rivals) {
            self.duel.step(self.inputs.each_ref().map(|it| Some(it[tick].into())));
            if let Some(outcome) = self.duel.state().outcome {
                self.decide(Ending::Played, outcome.winner);
                break;
            }
        }
        Ok(Some((count as isize - rivals as isize) as i8))
    }

    pub fn mark(&mut self, seat: Seat, presence: Presence) {
        self.attendance.mark(seat, presence, self.counts());
    }

    pub fn presence(&self, seat: Seat) -> Presence {
        self.attendance.presence()[seat]
    }

    pub fn forfeit(&mut self, seat: Seat) {
        match self.duel.state().tick.is_zero() {
            true => self.decide(Ending::NeverBegan, None),
            false => self.decide(Ending::Forfeit, Some(seat.rival())),
        }
    }

    pub fn pass(&mut self, time: Duration, is_reachable: bool) {
        if self.verdict.is_none()
            && let Some((ending, loser)) = self.attendance.pass(time, self.counts(), is_reachable)
        {
            self.decide(ending, loser.map(Seat::rival));
        }
    }

    pub fn standing(&self) -> Standing {
        let left = self.attendance.time_left(self.counts());
        Standing {
            presence: self.attendance.presence(),
            seconds_left: left.map(|it| it.as_secs_f32().ceil() as u8),
            is_decided: self.verdict.is_some(),
            wants_rematch: [false; 2],
        }
    }

    fn counts(&self) -> [usize; 2] {
        self.inputs.each_ref().map(Vec::len)
    }

    /// The first ending stands.
    fn decide(&mut self, ending: Ending, winner: Option<Seat>) {
        let checksum = Some(self.duel.state().checksum().0);
        self.verdict.get_or_insert(Verdict { ending, winner, checksum, ratings: None });
    }
}
