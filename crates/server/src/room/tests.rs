use std::time::Duration;

use online::{Ending, Entry, PackedInput, Presence, Refusal, Reply, Secret, WINDOW, decode};
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};
use rules::duel::Input;
use rules::duel::Seat::{self, First, Second};

use super::audience::Audience;
use super::referee::Referee;
use crate::shipped;
use crate::store::Key;
use crate::visit::{Command, Guest, Visit, new_door};

const STEP: Duration = Duration::from_millis(50);

fn referee() -> Referee {
    let book = shipped::rulebook().unwrap();
    let mut referee = Referee::new(book.start(book.usual_options(), 1), Duration::from_secs(15));
    Seat::BOTH.into_iter().for_each(|seat| referee.mark(seat, Presence::Here));
    referee
}

fn under_way() -> Referee {
    let mut referee = referee();
    run(&mut referee, 4.0, |_| [3, 3]);
    referee
}

/// In each step a player sends what `ticks` gives, as far as the window allows. It stops at a verdict,
/// and gives the seconds that have passed.
fn run(referee: &mut Referee, seconds: f32, ticks: impl Fn(usize) -> [usize; 2]) -> f32 {
    let mut steps = 0;
    while referee.verdict.is_none() && steps < (seconds * 20.0) as usize {
        referee.pass(STEP, true);
        for seat in
            Seat::BOTH.into_iter().filter(|_| !referee.standing().is_held()).collect::<Vec<_>>()
        {
            let [own, rivals] = [seat, seat.rival()].map(|it| referee.inputs[it].len());
            let inputs =
                vec![Input::default().into(); ticks(steps)[seat].min(rivals + WINDOW - own)];
            if !inputs.is_empty() {
                referee.hear(seat, own as u32, &inputs).unwrap();
            }
        }
        steps += 1;
    }
    steps as f32 / 20.0
}

fn ending(referee: &Referee) -> Option<(Ending, Option<Seat>)> {
    referee.verdict.map(|it| (it.ending, it.winner))
}

#[test]
fn steady_play_costs_nothing_even_far_apart_and_through_short_stalls() {
    let mut referee = under_way();
    run(&mut referee, 0.4, |_| [3, 0]);
    run(&mut referee, 30.0, |_| [3, 3]);
    run(&mut referee, 30.0, |step| [3, if step % 10 == 9 { 30 } else { 0 }]);
    assert_eq!(referee.standing().seconds_left, [30, 30]);
}

#[test]
fn one_who_goes_silent_loses_after_30_seconds_and_the_one_who_waits_pays_nothing() {
    let mut referee = under_way();
    let seconds = run(&mut referee, 60.0, |_| [0, 3]);
    assert!((28.0..=30.5).contains(&seconds), "{seconds}");
    assert_eq!(ending(&referee), Some((Ending::Absence, Some(Second))));
    assert_eq!(referee.standing().seconds_left, [0, 30]);
}

#[test]
fn one_who_plays_in_slow_motion_pays_for_the_time_that_it_wins_them() {
    let mut referee = under_way();
    let seconds = run(&mut referee, 100.0, |_| [3, 1]);
    assert!((45.0..50.0).contains(&seconds), "{seconds}");
    assert_eq!(
        (ending(&referee), referee.standing().seconds_left[First]),
        (Some((Ending::Absence, Some(First))), 30)
    );
}

#[test]
fn short_pauses_add_up_with_their_countdowns() {
    let mut referee = under_way();
    for _ in 0..20 {
        assert_eq!(ending(&referee), None);
        referee.mark(Second, Presence::Paused);
        referee.mark(Second, Presence::Here);
        referee.pass(STEP, true);
    }
    assert_eq!(ending(&referee), Some((Ending::Absence, Some(First))));
}

#[test]
fn one_who_waits_for_a_quitter_may_pause_or_leave_and_still_wins() {
    for presence in [Presence::Paused, Presence::Gone] {
        let mut referee = under_way();
        referee.mark(First, Presence::Paused);
        run(&mut referee, 25.0, |_| [0, 0]);
        referee.mark(First, Presence::Here);
        referee.mark(Second, Presence::Gone);
        run(&mut referee, 13.0, |_| [0, 0]);
        referee.mark(First, presence);
        run(&mut referee, 60.0, |_| [0, 0]);
        assert_eq!(ending(&referee), Some((Ending::Absence, Some(First))));
    }
}

#[test]
fn a_fault_of_the_server_s_costs_nobody_anything() {
    let faults = [
        ([Presence::Here, Presence::Unreachable], true),
        ([Presence::Gone; 2], true),
        ([Presence::Gone, Presence::Here], false),
    ];
    for (presence, is_reachable) in faults {
        let mut referee = under_way();
        Seat::BOTH.into_iter().for_each(|seat| referee.mark(seat, presence[seat]));
        (0..599).for_each(|_| referee.pass(STEP, is_reachable));
        assert_eq!(ending(&referee), None);
        referee.pass(STEP, is_reachable);
        assert_eq!(ending(&referee), Some((Ending::Outage, None)));
    }
}

#[test]
fn a_match_that_never_began_counts_for_nobody() {
    let (mut absent, mut declined) = (referee(), referee());
    assert_eq!(run(&mut absent, 60.0, |_| [3, 0]), 15.0);
    declined.forfeit(First);
    assert_eq!([&absent, &declined].map(ending), [Some((Ending::NeverBegan, None)); 2]);
}

#[tokio::test]
async fn a_spectator_who_does_not_read_is_dropped_and_not_buffered() {
    let ((door, mut commands), mut audience) = (new_door(), Audience::default());
    let guest = Guest {
        key: Key::of(Secret([0; 16])),
        account: None,
        entry: Entry::Quick { seconds_waited: 0 },
    };
    let visit = Visit::enter(door, guest).await;
    let Some(Command::Enter(visitor, _)) = commands.recv().await else { unreachable!() };
    audience.admit(visitor, None, []);
    (0..10_000).for_each(|_| audience.tell_all(&Reply::Seeking));
    assert_eq!((visit.replies.len(), visit.replies.is_closed()), (256, true));
}

proptest! {
    #![proptest_config(Config { cases: 12, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() })]

    #[test]
    fn any_bytes_are_inputs_and_only_those_in_step_enter_the_match(
        batches in prop::collection::vec((any::<bool>(), -1..=8i32, prop::collection::vec(any::<[u8; 2]>(), 0..40)), 1500),
    ) {
        let mut referee = referee();
        for (is_first, slip, bytes) in batches {
            let (seat, before) = (if is_first { First } else { Second }, referee.inputs.clone());
            let inputs = Vec::from_iter(bytes.iter().map(|it| decode::<PackedInput>(it).unwrap()));
            let from = (before[seat].len() as u32).wrapping_add_signed(if slip > 1 { 0 } else { slip });
            match referee.hear(seat, from, &inputs) {
                Ok(Some(_)) => prop_assert_eq!(&referee.inputs[seat][from as usize..], &inputs[..]),
                Ok(None) | Err(Refusal::OutOfStep) => prop_assert_eq!(&referee.inputs, &before),
                Err(other) => prop_assert!(false, "{other}"),
            }
            prop_assert!(referee.inputs[0].len().abs_diff(referee.inputs[1].len()) <= WINDOW);
        }
        prop_assert!(referee.inputs[0].len() > 500);
    }
}
