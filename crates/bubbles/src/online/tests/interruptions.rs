//! Whatever interrupts a match, the two ends record the same result or none.

use engine::net::VoidReason;
use proptest::prelude::*;

use super::*;

const SECOND: u32 = Ticks::PER_SECOND;
const FOR_EVER: u32 = u32::MAX;
/// In ticks of play.
const MATCH_LENGTH: u32 = 200;
/// Both allowances, the link's, and the time for which a result is listened for.
const LONGEST_MATCH: u32 = 200 * SECOND;

/// Each names an end, and the ticks that it lasts.
#[derive(Clone, Copy, Debug)]
enum Fault {
    Pause(usize, u32),
    Suspend(usize, u32),
    /// Nothing reaches that end.
    Deafen(usize, u32),
    Cut(u32),
    Forfeit(usize),
    Leave(usize),
    Kill(usize),
}

struct Trial {
    ether: Rc<Ether>,
    ends: [Option<Connection>; 2],
    /// What each end has counted, with the host in the first seat.
    records: [Option<Ending>; 2],
    now: u32,
    paused_until: [u32; 2],
    suspended_until: [u32; 2],
    deaf_until: [u32; 2],
}

impl Trial {
    fn new(seed: u64) -> Self {
        let Pair { ether, mut ends, .. } = Pair::new(seed);
        ends.iter_mut().for_each(|end| end.round.limit = Ticks(MATCH_LENGTH));
        Self {
            ether,
            ends: ends.map(Some),
            records: [None; 2],
            now: 0,
            paused_until: [0; 2],
            suspended_until: [0; 2],
            deaf_until: [0; 2],
        }
    }

    fn suffer(&mut self, fault: Fault) {
        let until = |ticks: u32| self.now.saturating_add(ticks);
        match fault {
            Fault::Pause(end, ticks) => self.paused_until[end] = until(ticks),
            Fault::Suspend(end, ticks) => self.suspended_until[end] = until(ticks),
            Fault::Deafen(end, ticks) => self.deaf_until[end] = until(ticks),
            Fault::Cut(ticks) => self.deaf_until = [until(ticks); 2],
            Fault::Forfeit(end) => self.ends[end].iter_mut().for_each(Connection::forfeit),
            Fault::Leave(end) => {
                self.ends[end].iter_mut().for_each(Connection::close);
                self.record();
                self.ends[end] = None;
            }
            Fault::Kill(end) => std::mem::forget(self.ends[end].take()),
        }
    }

    fn record(&mut self) {
        for (record, end) in self.records.iter_mut().zip(&self.ends) {
            let Some(end) = end.as_ref().filter(|end| end.is_counted()) else { continue };
            let ending = match end.ending().unwrap() {
                Ending::Forfeit { by } if !end.is_host() => Ending::Forfeit { by: by.rival() },
                ending => ending,
            };
            assert_eq!(*record.get_or_insert(ending), ending);
        }
    }

    fn run(&mut self, ticks: u32) -> &mut Self {
        for _ in 0..ticks {
            self.now += 1;
            let now = self.ether.now.get() + Duration::from_micros(16_667);
            self.ether.now.set(now);
            let is_deaf = |port: u16| self.deaf_until[usize::from(port) - 1] > self.now;
            self.ether.in_flight.borrow_mut().retain(|it| !is_deaf(it.to.port()));
            for (index, end) in self.ends.iter_mut().enumerate() {
                match end.as_mut().filter(|_| self.suspended_until[index] <= self.now) {
                    Some(end) if self.paused_until[index] > self.now => end.pause(now),
                    Some(end) => end.play(now, |_| Input::default()),
                    None => {}
                }
            }
            // A socket holds only so much for an app that is not reading it.
            self.ether.in_flight.borrow_mut().truncate(400);
            self.record();
        }
        self
    }

    fn endings(&self) -> [Option<Ending>; 2] {
        self.ends.each_ref().map(|end| end.as_ref().and_then(Connection::ending))
    }

    /// Then the votes are on their way, and the last of them can always be lost.
    fn have_both_voted(&self) -> bool {
        self.endings().iter().all(|it| matches!(it, Some(Ending::Played | Ending::Forfeit { .. })))
    }

    fn finish(&mut self) -> [Option<Ending>; 2] {
        let deadline = self.now + LONGEST_MATCH;
        while !self.ends.iter().flatten().all(Connection::is_decided) {
            assert!(self.run(1).now < deadline, "it stalls for ever");
        }
        self.records
    }
}

fn fault() -> impl Strategy<Value = Fault> {
    let length = || prop_oneof![1..3 * SECOND, 25 * SECOND..35 * SECOND, Just(70 * SECOND)];
    let outage = || prop_oneof![3 => length(), 1 => Just(FOR_EVER)];
    prop_oneof![
        3 => (0..2usize, length()).prop_map(|(end, ticks)| Fault::Pause(end, ticks)),
        3 => (0..2usize, length()).prop_map(|(end, ticks)| Fault::Suspend(end, ticks)),
        3 => (0..2usize, outage()).prop_map(|(end, ticks)| Fault::Deafen(end, ticks)),
        3 => outage().prop_map(Fault::Cut),
        2 => (0..2usize).prop_map(Fault::Forfeit),
        1 => (0..2usize).prop_map(Fault::Leave),
        1 => (0..2usize).prop_map(Fault::Kill),
    ]
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 250,
        rng_seed: proptest::test_runner::RngSeed::Fixed(15),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn both_records_agree_after_any_interruptions(
        seed in 0..1000u64,
        faults in prop::collection::vec((prop_oneof![4 => 0..380u32, 1 => 0..2000u32], fault()), 1..5),
    ) {
        let mut trial = Trial::new(seed);
        for (wait, fault) in faults {
            if !trial.run(wait).have_both_voted() {
                trial.suffer(fault);
            }
        }
        let [hosts, guests] = trial.finish();
        prop_assert_eq!(hosts, guests);
    }
}

/// The records after `fault` has come on each tick around the end of a match, or a forfeit.
fn around_the_end(fault: Fault) -> Vec<[Option<Ending>; 2]> {
    let mut calm = Trial::new(3);
    let end = (0..).find(|_| calm.run(1).endings() != [None; 2]).unwrap();
    let played = (end - 10..end + 30).map(|tick| {
        let mut trial = Trial::new(3);
        trial.run(tick).suffer(fault);
        trial.finish()
    });
    let forfeited = (0..30).map(|delay| {
        let mut trial = Trial::new(3);
        trial.run(200).suffer(Fault::Forfeit(1));
        trial.run(delay).suffer(fault);
        trial.finish()
    });
    played.chain(forfeited).collect()
}

#[test]
fn one_way_loss_or_a_passing_cut_on_any_of_the_last_ticks_leaves_equal_records() {
    for fault in [Fault::Deafen(0, FOR_EVER), Fault::Deafen(1, FOR_EVER), Fault::Cut(10 * SECOND)] {
        let records = around_the_end(fault);
        assert!(records.iter().all(|[hosts, guests]| hosts == guests), "{fault:?}: {records:?}");
        assert!(records.contains(&[Some(Ending::Played); 2]));
    }
}

#[test]
fn losing_the_last_vote_for_good_never_gives_two_different_results() {
    for fault in [Fault::Cut(FOR_EVER), Fault::Kill(0), Fault::Kill(1)] {
        let records = around_the_end(fault);
        assert!(records.iter().all(|it| it[0].zip(it[1]).is_none_or(|(one, other)| one == other)));
        let one_sided = records.iter().filter(|[hosts, guests]| hosts != guests).count();
        println!("{fault:?}: one end alone counts on {one_sided} of {} ticks", records.len());
        // Two endings, each open for one and a half round trips of 150 ms at most.
        assert!(one_sided <= 28 && records.contains(&[None; 2]), "{fault:?}: {records:?}");
    }
}

/// In the middle of a match.
fn after(faults: &[(Fault, u32)]) -> Trial {
    let mut trial = Trial::new(2);
    trial.run(180);
    for &(fault, wait) in faults {
        trial.suffer(fault);
        trial.run(wait);
    }
    trial
}

const GUEST_FORFEITS: [Option<Ending>; 2] = [Some(Ending::Forfeit { by: Seat::Second }); 2];
const PLAYED: [Option<Ending>; 2] = [Some(Ending::Played); 2];

#[test]
fn silence_wins_nothing() {
    let faults = [Fault::Cut(FOR_EVER), Fault::Deafen(0, FOR_EVER), Fault::Deafen(1, FOR_EVER)];
    for fault in faults {
        let mut trial = after(&[(fault, 29 * SECOND)]);
        assert_eq!(trial.endings(), [None; 2]);
        assert_eq!(trial.run(4 * SECOND).endings(), [Some(Ending::Void(VoidReason::LinkLost)); 2]);
        assert_eq!(trial.finish(), [None; 2]);
    }
    let gone = [(Fault::Kill(1), SECOND), (Fault::Pause(0, 16 * SECOND), 0)];
    assert_eq!(after(&gone).finish(), [None; 2]);
}

#[test]
fn a_match_outlasts_25_s_of_each_players_absence_or_of_a_dead_link() {
    let (long, wait) = (25 * SECOND, 27 * SECOND);
    let pauses = [(Fault::Pause(0, long), wait), (Fault::Suspend(1, long), wait)];
    assert_eq!(after(&pauses).finish(), PLAYED);
    assert_eq!(after(&[(Fault::Cut(long), wait), (Fault::Pause(1, long), 0)]).finish(), PLAYED);
}

#[test]
fn an_outage_is_outlasted_whatever_pauses_came_before() {
    for absence in [Fault::Pause(1, 28 * SECOND), Fault::Suspend(1, 28 * SECOND)] {
        for ticks in [2 * SECOND, 20 * SECOND] {
            for outage in [Fault::Cut(ticks), Fault::Deafen(0, ticks), Fault::Deafen(1, ticks)] {
                let faults = [(absence, 30 * SECOND), (outage, 0)];
                assert_eq!(after(&faults).finish(), PLAYED, "{faults:?}");
            }
        }
        let faults = [(absence, 30 * SECOND), (Fault::Cut(FOR_EVER), 31 * SECOND)];
        assert_eq!(after(&faults).endings(), [Some(Ending::Void(VoidReason::LinkLost)); 2]);
    }
}

#[test]
fn outages_share_one_allowance_for_the_whole_match() {
    let mut trial = after(&[(Fault::Cut(10 * SECOND), 11 * SECOND); 4]);
    assert_eq!(trial.endings(), [Some(Ending::Void(VoidReason::LinkLost)); 2]);
    assert_eq!(trial.finish(), [None; 2]);
}

#[test]
fn a_player_has_one_allowance_for_the_whole_match() {
    let pause = (Fault::Pause(1, 28 * SECOND), 28 * SECOND + 93);
    assert_eq!(after(&[pause, (pause.0, 2 * SECOND)]).records, GUEST_FORFEITS);
    let blinks = [(Fault::Pause(1, 2), 30); 25];
    assert_eq!(after(&blinks).records, GUEST_FORFEITS);
}

#[test]
fn whoever_comes_back_too_late_forfeits_if_the_rival_is_still_there() {
    let absence = (Fault::Suspend(1, 40 * SECOND), 35 * SECOND);
    assert_eq!(after(&[absence]).finish(), GUEST_FORFEITS);
    assert_eq!(after(&[absence, (Fault::Leave(0), 0)]).finish(), [None; 2]);
}

#[test]
fn whoever_gives_up_first_loses_even_to_a_rival_who_was_away() {
    for ticks in [SECOND, 35 * SECOND] {
        let faults = [(Fault::Suspend(0, ticks), 1), (Fault::Forfeit(1), 0)];
        assert_eq!(after(&faults).finish(), GUEST_FORFEITS);
    }
}

#[test]
fn leaving_in_the_countdown_counts_for_nobody() {
    for fault in [Fault::Forfeit(1), Fault::Leave(1)] {
        let mut trial = Trial::new(2);
        trial.run(80).suffer(fault);
        assert_eq!(trial.finish(), [None; 2]);
        assert_eq!(trial.endings()[0], Some(Ending::Void(VoidReason::NeverBegan)));
    }
}
