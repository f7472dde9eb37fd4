//! The queue for quick matches, as one process keeps it. `cluster/pair.lua` does the same in Valkey.

use std::collections::BTreeSet;

use online::RoomCode;

/// A room whose player waits for anyone.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Seeker {
    pub rating: u16,
    pub player: i64,
    pub room: RoomCode,
}

#[derive(Default)]
pub struct Queue(BTreeSet<Seeker>);

impl Queue {
    /// Takes the other player whose rating is nearest, within `spread`, out of the queue, and the seeker
    /// with them. If there is none, the seeker stays in it.
    pub fn pair(&mut self, seeker: Seeker, spread: u16) -> Option<RoomCode> {
        self.withdraw(seeker);
        let is_other = |it: &&Seeker| it.player != seeker.player;
        let gap = |it: &Seeker| it.rating.abs_diff(seeker.rating);
        let sides = [self.0.range(..seeker).rfind(is_other), self.0.range(seeker..).find(is_other)];
        let nearest = sides.into_iter().flatten().copied().min_by_key(gap);
        let rival = nearest.filter(|it| gap(it) <= spread);
        match rival {
            Some(rival) => self.withdraw(rival),
            None => _ = self.0.insert(seeker),
        }
        rival.map(|it| it.room)
    }

    pub fn withdraw(&mut self, seeker: Seeker) {
        self.0.remove(&seeker);
    }
}
