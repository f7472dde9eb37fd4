//! A whole run with a bot at the launcher, and another that makes its choices.

use common::{Rng, Ticks};

use super::{Book, Relic, Run, Stage};
use crate::duel::{Balance, TwistBook};
use crate::play::Level;

/// What the second relic of a family is worth besides, as a step towards a set.
const PROMISE: i32 = 16;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Chooser {
    /// By each relic's worth and family. It meets an elite only while that is still weaker than itself.
    Careful,
    Random,
}

#[derive(Clone, Debug)]
pub struct BotRun {
    pub run: Run,
    /// On the clocks of its duels.
    pub played: Ticks,
}

impl BotRun {
    pub fn play(
        mut run: Run,
        player: Level,
        chooser: Chooser,
        book: &Book,
        balance: &Balance,
        twists: &TwistBook,
    ) -> Self {
        let (mut rng, mut played) = (Rng::new(run.seed, "chooser", 0), Ticks::ZERO);
        loop {
            let choices = run.choices();
            let worth = |index: &usize| worth(&choices[*index], &run);
            match (&run.stage, chooser) {
                (Stage::Won | Stage::Lost, _) => return Self { run, played },
                (Stage::Duel { .. }, _) => {
                    let Some((duel, _)) = run.duel(Some(player), book, balance, twists) else {
                        return Self { run, played };
                    };
                    let duel = duel.played_out();
                    played += duel.state().clock;
                    run.settle(duel.state().outcome.and_then(|it| it.winner), book);
                }
                (Stage::Map, Chooser::Random) => {
                    run.enter(rng.pick(run.ways()).unwrap_or_default())
                }
                (Stage::Map, Chooser::Careful) => {
                    let appeal = |&lane: &usize| {
                        let stop = run.stop(lane).filter(|stop| stop.is_elite);
                        stop.map_or(
                            0,
                            |it| if run.skill(it, book) < player.rank() { 1 } else { -1 },
                        )
                    };
                    run.enter(run.ways().max_by_key(appeal).unwrap_or_default());
                }
                (_, Chooser::Random) => run.choose(rng.below(choices.len() as u32) as usize, book),
                (Stage::Toll, Chooser::Careful) => {
                    run.choose((0..choices.len()).min_by_key(worth).unwrap_or_default(), book);
                }
                (Stage::Reward { .. }, Chooser::Careful) => {
                    run.choose((0..choices.len()).max_by_key(worth).unwrap_or_default(), book);
                }
            }
        }
    }
}

/// What the run has with it, and lacks without it.
fn worth(relic: &Relic, run: &Run) -> i32 {
    let is_kin =
        |held: &&Relic| held.family == relic.family && *held != relic && !held.is_bargain();
    let (kin, own) = (run.relics.iter().filter(is_kin), i32::from(relic.worth));
    match kin.clone().count() + 1 {
        1 => own,
        Run::SET => 2 * own + kin.map(|it| i32::from(it.worth)).sum::<i32>(),
        ..Run::SET => own + PROMISE,
        _ => 2 * own,
    }
}
