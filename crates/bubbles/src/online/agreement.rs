//! How two ends with no referee come to count the same result, or none.
//!
//! Silence never wins a match, since nobody can tell whose fault it is. One end proposes a verdict,
//! and each end that hears the same one answers with a `depth` one greater:
//!
//! | Depth | This end knows that the other… |
//! |---|---|
//! | 1 | has proposed it, perhaps long ago |
//! | 2 | has heard this end's vote |
//! | 3 | is at 2, and will count it even if nothing more gets through |
//!
//! No protocol can stop the last packet from being lost. If both directions die for good, or an app
//! is killed, between depths 1 and 3, one end may count a result that both had voted for.

use std::time::Duration;

use engine::net::{Verdict, VoidReason, Vote};

const COUNTED: u8 = 3;
/// An end at depth 2 takes this much silence to mean that the other has counted the match.
const PRESUMPTION: Duration = Duration::from_secs(3);
/// An end that is heard for this long and does not answer cannot hear us.
const ANSWER_TIME: Duration = Duration::from_secs(1);
/// How long a match stays undecided, for a rival who comes back or a link that heals.
const LISTENING: Duration = Duration::from_secs(60);

#[derive(Debug, Default)]
pub(super) struct Agreement {
    vote: Vote,
    /// Since the vote last changed, without the time that this end was away.
    age: Duration,
}

impl Agreement {
    pub fn vote(&self) -> Vote {
        self.vote
    }

    pub fn is_counted(&self) -> bool {
        matches!(self.vote, Vote::For { depth: COUNTED, .. })
    }

    pub fn is_final(&self) -> bool {
        self.is_counted() || matches!(self.vote, Vote::Void(_))
    }

    /// The first way that a match ends is the only one.
    pub fn end(&mut self, vote: Vote) {
        if self.vote == Vote::Playing {
            self.set(vote);
        }
    }

    pub fn propose(&mut self, verdict: Verdict) {
        self.end(Vote::For { verdict, depth: 0 });
    }

    pub fn void(&mut self, reason: VoidReason) {
        self.set(Vote::Void(reason));
    }

    fn set(&mut self, vote: Vote) {
        if !self.is_final() && vote != self.vote {
            *self = Self { vote, age: Duration::ZERO };
        }
    }

    pub fn hear(&mut self, theirs: Vote, is_host: bool) {
        let their_forfeit = Verdict::Forfeit { by_host: !is_host };
        let answer = |verdict, depth: u8| Vote::For { verdict, depth: depth.min(COUNTED - 1) + 1 };
        self.set(match (self.vote, theirs) {
            (own, Vote::Playing) | (own @ Vote::Void(_), _) => own,
            (_, Vote::Void(reason)) => Vote::Void(reason),
            (Vote::Playing | Vote::Stopped, Vote::For { verdict, depth })
                if verdict == their_forfeit =>
            {
                answer(verdict, depth)
            }
            // Their last inputs are on the way, and then this end will see the same ending.
            (Vote::Playing, Vote::For { .. }) => Vote::Playing,
            (Vote::For { verdict: own, .. }, Vote::For { verdict, depth }) => {
                match (own, verdict) {
                    _ if own == verdict => answer(verdict, depth),
                    (Verdict::Played { .. }, Verdict::Played { .. }) => {
                        Vote::Void(VoidReason::Desync)
                    }
                    _ => Vote::Void(VoidReason::Disputed),
                }
            }
            (own @ Vote::For { verdict: Verdict::Forfeit { .. }, .. }, Vote::Stopped) => own,
            (_, Vote::Stopped) | (Vote::Stopped, _) => Vote::Void(VoidReason::LinkLost),
        });
    }

    /// `silence` is how long ago the other end was last heard.
    pub fn pass(&mut self, time: Duration, silence: Duration) {
        self.age += time;
        let is_presumed = silence >= PRESUMPTION && self.may_presume(silence);
        if is_presumed || (self.vote != Vote::Playing && self.age >= LISTENING) {
            self.close(silence);
        }
    }

    /// Decides with what is known now, since this end will listen no longer.
    pub fn close(&mut self, silence: Duration) {
        match self.vote {
            Vote::For { verdict, .. } if self.may_presume(silence) => {
                self.set(Vote::For { verdict, depth: COUNTED });
            }
            _ => self.void(VoidReason::LinkLost),
        }
    }

    fn may_presume(&self, silence: Duration) -> bool {
        matches!(self.vote, Vote::For { depth: 2, .. })
            && self.age.saturating_sub(silence) < ANSWER_TIME
    }
}
