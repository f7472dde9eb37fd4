//! Two dice each, the player's modifiers, and Death taking the ties.

use common::{Invalid, Rng, within};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Modifiers {
    pub base: i8,
    /// For having lost the roll before.
    pub mercy: i8,
    /// From the person's trait.
    pub own: i8,
}

impl Modifiers {
    pub fn sum(self) -> i32 {
        [self.base, self.mercy, self.own].map(i32::from).iter().sum()
    }

    /// The chance of winning, in thousandths, by counting every way that four dice can fall.
    pub fn odds_per_mille(self) -> u32 {
        const FALLS: u32 = 6 * 6 * 6 * 6;
        let fall = |number: u32| Dice::from_faces([1, 6, 36, 216].map(|place| number / place % 6));
        let wins = (0..FALLS).filter(|&number| fall(number).is_won(self)).count() as u32;
        (wins * 1000 + FALLS / 2) / FALLS
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Dice {
    pub player: [u8; 2],
    pub death: [u8; 2],
}

impl Dice {
    pub(super) fn roll(rng: &mut Rng) -> Self {
        Self::from_faces([(); 4].map(|()| rng.below(6)))
    }

    /// Each is counted from 0.
    fn from_faces(faces: [u32; 4]) -> Self {
        let [first, second, third, fourth] = faces.map(|face| face as u8 + 1);
        Self { player: [first, second], death: [third, fourth] }
    }

    /// The player's, and Death's.
    pub fn totals(self, modifiers: Modifiers) -> [i32; 2] {
        let pips = |pair: [u8; 2]| pair.map(i32::from).iter().sum::<i32>();
        [pips(self.player) + modifiers.sum(), pips(self.death)]
    }

    pub fn is_won(self, modifiers: Modifiers) -> bool {
        let [player, death] = self.totals(modifiers);
        player > death
    }

    pub(super) fn validate(self) -> Result<(), Invalid> {
        self.player.into_iter().chain(self.death).try_for_each(|die| within("dice", die, 1..=6))
    }
}
