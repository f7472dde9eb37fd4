//! Hands out awards as they are earned. Each is saved at once, and announced once play has stopped.

use engine::World;
use engine::ui::Message;
use rules::duel::Seat;
use rules::play::descent::Run;

use super::list::{AWARDS, Award, Play, Test};
use crate::cues;
use crate::modes::records::Records;

/// After each tick of a game that the player has started.
pub fn observe_play(play: &Play, world: &mut World) {
    if play.duel.events().is_empty() {
        return;
    }
    let (state, is_duel) = (play.duel.state(), play.duel.balance().solo.is_none());
    let is_won = is_duel && state.outcome.is_some_and(|it| it.winner == Some(Seat::First));
    grant(world, |test| match test {
        Test::Event(test) => play.own_events().any(test),
        Test::Tick(test) => test(play),
        Test::Win(test) => is_won && test(play, &state.sides[0], &state.sides[1]),
        Test::OfRun(_) => false,
    });
}

/// After each change of a run.
pub(in crate::modes) fn observe_run(run: &Run, world: &mut World) {
    grant(world, |test| matches!(test, Test::OfRun(test) if test(run)));
}

fn grant(world: &mut World, passes: impl Fn(&Test) -> bool) {
    for award @ Award { id, test, .. } in &AWARDS {
        if passes(test) && !world.saves.get::<Records>().awards.contains(*id) {
            world
                .saves
                .change_quietly(|records: &mut Records| _ = records.awards.insert((*id).into()));
            let alone = Message::new("new-award").name(&world.words.get(award.text()[0]));
            world.news = Some(if world.news.is_none() { alone } else { "new-awards".into() });
            world.play(cues::AWARD);
        }
    }
}
