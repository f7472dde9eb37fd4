//! Keeps two players level at the referee, so that each rolls back over their own round trip alone.

/// Of the rival's messages: about a second's worth.
const SAMPLE: u8 = 20;
/// One who is ahead sits out one tick in this many, which is hard to notice.
const INTERVAL: u8 = 6;
const MOST_SAT_OUT: i8 = 8;

#[derive(Default)]
pub(super) struct Pacing {
    heard: u8,
    /// The rival's greatest. A message that was held up has a low one, and says nothing of their pace.
    best_lead: Option<i8>,
    ticks_left: u8,
}

impl Pacing {
    pub fn hear(&mut self, rivals_lead: i8) {
        self.best_lead = self.best_lead.max(Some(rivals_lead));
        self.heard = (self.heard + 1) % SAMPLE;
        if let Some(lead) = self.best_lead.take_if(|_| self.heard == 0) {
            self.ticks_left = lead.saturating_neg().clamp(0, MOST_SAT_OUT) as u8 * INTERVAL;
        }
    }

    /// For once a tick.
    pub fn sits_out(&mut self) -> bool {
        self.ticks_left = self.ticks_left.saturating_sub(1);
        self.ticks_left % INTERVAL == 1
    }
}
