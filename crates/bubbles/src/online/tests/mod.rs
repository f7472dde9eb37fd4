//! Whole matches over a simulated link: 150 ms there and back, 30 ms of jitter, 10% lost, some doubled.

mod interruptions;

use std::rc::Rc;
use std::time::Duration;

use common::{Rng, Ticks};
use engine::Source;
use engine::net::simulated::{Datagram, Ether};
use engine::net::{Body, Guest, Host, Status, Terms, VoidReason, Vote};
use ggrs::SessionBuilder;
use rules::duel::{Event, EventKind, Input, Seat, Setup, State};
use rules::play::{Bot, Duel, Level, Playback, Scenario};

use super::timeline::{Rollback, Sent};
use super::*;
use crate::load_balance;

fn shipped() -> Balance {
    load_balance(&Source::checkout()).unwrap()
}

/// The host, and then the guest.
struct Pair {
    ether: Rc<Ether>,
    balance: Balance,
    ends: [Connection; 2],
    bots: [Bot; 2],
    /// All that each has been given to show.
    shown: [Vec<Event>; 2],
    /// How often a rollback has begun, ended or moved a freeze.
    freezes_mispredicted: u32,
    /// Then shots fly so short a way that a freeze has begun before the other end hears of the shot.
    is_reckless: bool,
}

impl Pair {
    fn new(seed: u64) -> Self {
        let (ether, balance) = (Ether::new(seed), shipped());
        let twists = crate::load_twists(&engine::Source::checkout()).unwrap();
        // Past the end of the list there is none.
        let terms = Terms { seed, arena: 1 + (seed % 5) as u8, twist: Some((seed % 16) as u8) };
        let mut host = Host::new(ether.port(1), 0, terms);
        let mut guest = Guest::new(ether.port(2).0, host.invitation, 0, !seed, Duration::ZERO);
        let links = ether.shake_hands(&mut host, &mut guest).map(Option::unwrap);
        let ends = links.map(|link| {
            Connection::new(
                link.unwrap(),
                online::Rulebook { balance, twists: twists.clone() },
                ether.now.get(),
            )
            .unwrap()
        });
        let bots = [0, 1].map(|end| Bot::new(Level::MEDIUM, 2 * seed + end));
        Self {
            ether,
            balance,
            ends,
            bots,
            shown: Default::default(),
            freezes_mispredicted: 0,
            is_reckless: false,
        }
    }

    /// The same field, bubbles and bot at both ends, so that all that one does the other does too.
    /// The gems that they start with are what their resets turn neutral.
    fn mirrored(seed: u64) -> Self {
        let mut pair =
            Self { bots: [0, 1].map(|_| Bot::new(Level::EASY, seed)), ..Self::new(seed) };
        let mut setup = Setup { arena: Some(5), ..Setup::normal(seed) };
        setup.sides.iter_mut().for_each(|side| (side.seed, side.gems) = (Some(seed), 6));
        let duel = Duel::new(&Scenario::new(setup, [None; 2]), &pair.balance);
        for end in &mut pair.ends {
            end.round = super::round::Round::new(duel.clone(), 5, end.is_host()).unwrap();
        }
        pair
    }

    fn tick_only(&mut self, present: &[usize]) {
        self.ether.now.set(self.ether.now.get() + Duration::from_micros(16_667));
        for &index in present {
            let (end, bot) = (&mut self.ends[index], &mut self.bots[index]);
            let before = end.round.timeline.state.clone();
            end.play(self.ether.now.get(), |state| match self.is_reckless {
                true => Input {
                    fire: state.tick.0.is_multiple_of(31 + 6 * index as u32),
                    ..Input::default()
                },
                false => bot.act(state, Seat::First, &self.balance),
            });
            let after = &end.round.timeline.state;
            self.freezes_mispredicted +=
                u32::from(after.tick > before.tick && after.clock.0.abs_diff(before.clock.0) > 1);
            self.shown[index].extend(end.round.news());
        }
    }

    fn run(&mut self, ticks: u32, present: &[usize]) -> &mut Self {
        (0..ticks).for_each(|_| self.tick_only(present));
        self
    }

    fn endings(&self) -> [Option<Ending>; 2] {
        self.ends.each_ref().map(Connection::ending)
    }

    /// `meddle` comes before each tick. Gives the state in which both ends agree that it ended.
    fn finish(&mut self, mut meddle: impl FnMut(&mut Self)) -> State {
        while !self.ends.iter().all(Connection::is_decided) {
            meddle(self);
            self.tick_only(&[0, 1]);
        }
        assert_eq!(self.endings(), [Some(Ending::Played); 2]);
        let [hosts, guests] = self.ends.each_ref().map(|end| end.as_hosted().state().clone());
        assert_eq!(hosts, guests);
        hosts
    }

    /// What really happened, from one end's replay.
    fn history(&self, end: usize) -> Vec<Event> {
        let ((mut playback, mut duel), mut events) =
            (Playback::new(self.ends[end].round.replay.clone().unwrap()), Vec::new());
        while !duel.is_over() {
            duel.step(playback.inputs(&duel));
            playback.check(&duel).unwrap();
            events.extend(duel.events());
        }
        events
    }
}

/// The tick, the side and the count of each taking of neutral gems.
fn claims(events: &[Event]) -> Vec<(Ticks, Seat, u16)> {
    let claim = |event: &Event| match event.kind {
        EventKind::GemsCollected { neutral: neutral @ 1.., .. } => {
            Some((event.tick, event.side?, neutral))
        }
        _ => None,
    };
    events.iter().filter_map(claim).collect()
}

fn count(events: &[Event], is_it: impl Fn(&Event) -> bool) -> usize {
    events.iter().filter(|event| is_it(event)).count()
}

/// Neutral gems taken, ticks on which both took some, double resets, and rollbacks across a freeze.
fn play_and_compare(seed: u64) -> [usize; 4] {
    let mut pair = if seed % 4 == 3 { Pair::mirrored(seed) } else { Pair::new(seed) };
    pair.is_reckless = seed % 8 == 2;
    pair.finish(|_| {});
    let [hosts, guests] = [0, 1].map(|end| pair.history(end));
    let taken = claims(&hosts);
    let mut as_guest_saw = Vec::from_iter(
        claims(&guests).into_iter().map(|(tick, seat, count)| (tick, seat.rival(), count)),
    );
    as_guest_saw.sort_by_key(|&(tick, seat, _)| (tick, seat as u8));
    assert_eq!(taken, as_guest_saw, "seed {seed}");

    for (shown, history) in pair.shown.iter().zip([&hosts, &guests]) {
        assert_eq!(count(shown, |it| matches!(it.kind, EventKind::MatchOver(_))), 1, "seed {seed}");
        // A rival's shot is never predicted, so each is shown exactly once however often it is played.
        let is_rivals_shot = |it: &Event| {
            it.side == Some(Seat::Second) && matches!(it.kind, EventKind::ShotFired { .. })
        };
        assert_eq!(count(shown, is_rivals_shot), count(history, is_rivals_shot), "seed {seed}");
        let mut freezes = Vec::from_iter(
            shown
                .iter()
                .filter(|it| it.kind == EventKind::Freeze)
                .map(|it| (it.side.map(u8::from), it.tick.0)),
        );
        freezes.sort();
        assert!(
            freezes.windows(2).all(|it| it[0].0 != it[1].0 || it[1].1 - it[0].1 >= 60),
            "seed {seed}: {freezes:?}"
        );
    }
    let freezes =
        Vec::from_iter(hosts.iter().filter(|it| it.kind == EventKind::Freeze).map(|it| it.tick));
    [
        taken.iter().map(|claim| usize::from(claim.2)).sum(),
        taken.windows(2).filter(|it| it[0].0 == it[1].0).count(),
        freezes.windows(2).filter(|it| it[0] == it[1]).count(),
        pair.freezes_mispredicted as usize,
    ]
}

/// `REPRIEVE_MATCHES=200` plays that many.
#[test]
fn matches_over_a_bad_link_never_desync_and_agree_on_every_neutral_gem() {
    let matches = std::env::var("REPRIEVE_MATCHES").map_or(12, |count| count.parse().unwrap());
    let covered = std::thread::scope(|scope| {
        let threads =
            Vec::from_iter((0..matches).map(|seed| scope.spawn(move || play_and_compare(seed))));
        threads
            .into_iter()
            .map(|it| it.join().unwrap())
            .fold([0; 4], |sum, it| std::array::from_fn(|index| sum[index] + it[index]))
    });
    println!(
        "neutral gems taken, same-tick claims, double resets, rollbacks across a freeze: {covered:?}"
    );
    assert!(covered.iter().all(|&count| count > 0), "{covered:?}");
}

#[test]
fn ggrs_finds_no_difference_in_playing_every_tick_again() {
    let (balance, mut seen) = (shipped(), Vec::new());
    for seed in 0..3 {
        let setup = Setup { arena: Some(5), ..Setup::normal(seed) };
        let mut bots = Duel::new(&Scenario::new(setup, [Some(Level::MEDIUM); 2]), &balance);
        let mut timeline = Timeline::new(bots.state().clone(), balance, true);
        let mut session = SessionBuilder::<Rollback>::new()
            .with_check_distance(7)
            .start_synctest_session()
            .unwrap();
        while !bots.is_over() {
            for (player, input) in bots.step([None; 2]).into_iter().enumerate() {
                session.add_local_input(player, input.into()).unwrap();
            }
            session.advance_frame().unwrap().into_iter().for_each(|request| timeline.obey(request));
            // Played eight times over, each event is still news once.
            let news =
                bots.events().iter().filter(|it| !matches!(it.kind, EventKind::MatchOver(_)));
            assert!(timeline.news.fresh.drain(..).eq(news.copied()));
            seen.extend(bots.events().iter().map(|event| event.kind));
        }
        assert_eq!(&timeline.state, bots.state());
    }
    assert!(
        seen.contains(&EventKind::Freeze)
            && seen.iter().any(|it| matches!(it, EventKind::AttackStruck { .. }))
    );
}

#[test]
fn prediction_repeats_the_aim_and_never_a_shot_or_a_swap() {
    let busy = Input { aim: rules::field::Aim(123), swap: true, fire: true };
    let predicted = <Rollback as ggrs::InputPredictor<Sent>>::predict(busy.into());
    assert_eq!(Input::from(predicted), Input::aiming(busy.aim));
}

#[test]
fn any_bytes_for_an_input_play_the_same_at_both_ends() {
    let (mut pair, mut rng) = (Pair::new(5), Rng::new(5, "wild", 0));
    let state = pair.finish(|pair| {
        _ = pair.ends[1].round.offered.get_or_insert(Sent([0; 3].map(|_| rng.below(256) as u8)))
    });
    assert!(state.sides[1].resets > 0);
    pair.history(0);
}

#[test]
fn a_real_difference_is_detected_at_both_ends_and_nobody_wins() {
    let mut pair = Pair::new(1);
    let mut setup = Setup::normal(9);
    setup.sides[0].gems = 1;
    pair.ends[1].round = super::round::Round::new(
        Duel::new(&Scenario::new(setup, [None; 2]), &pair.balance),
        1,
        false,
    )
    .unwrap();
    assert_eq!(pair.run(300, &[0, 1]).endings(), [Some(Ending::Void(VoidReason::Desync)); 2]);
}

#[test]
fn a_rematch_needs_both_and_is_a_new_match() {
    let mut pair = Pair::new(4);
    let first = pair.finish(|_| {});
    pair.ends[1].wants_rematch = true;
    assert_eq!(
        pair.run(200, &[0, 1]).ends.each_ref().map(|end| (end.number, end.is_rematch_offered())),
        [(0, true), (0, false)]
    );
    pair.ends[0].wants_rematch = true;
    assert_eq!(pair.run(100, &[0, 1]).ends.each_ref().map(|end| end.number), [1, 1]);
    assert_ne!(pair.finish(|_| {}), first);
}

/// Both ends play a script, so that nothing but a changed input could change the match.
fn scripted(mut meddle: impl FnMut(&Pair, &mut Rng) -> Vec<Datagram>) -> (State, i64) {
    let (mut pair, mut rng) = (Pair::new(6), Rng::new(6, "noise", 0));
    pair.ends[0].round.limit = Ticks(6000);
    let mut play_to = |pair: &mut Pair, tick: u32| {
        while pair.ends[0].round.confirmed.state().tick.0 < tick {
            let noise = meddle(pair, &mut rng);
            pair.ether
                .in_flight
                .borrow_mut()
                .extend(noise.into_iter().map(|it| Datagram { due: Duration::ZERO, ..it }));
            pair.ether.now.set(pair.ether.now.get() + Duration::from_micros(16_667));
            for end in &mut pair.ends {
                let input = |state: &State| Input {
                    fire: state.tick.0.is_multiple_of(150),
                    ..Input::aiming(rules::field::Aim((state.tick.0 % 700) as i16))
                };
                end.play(pair.ether.now.get(), input);
            }
            assert!(!pair.endings().iter().any(|it| matches!(it, Some(Ending::Void(_)))));
            pair.ether.in_flight.borrow_mut().retain(|it| it.to.port() < 3);
        }
    };
    // By then ggrs's tables have reached their size.
    play_to(&mut pair, 3000);
    let growth = allocation_counter::measure(|| play_to(&mut pair, 6000)).bytes_current;
    (pair.ends[0].round.confirmed.state().clone(), growth)
}

#[test]
fn noise_stale_packets_and_a_third_sender_change_nothing_and_take_no_memory() {
    let mut stale = Vec::with_capacity(40);
    let (noisy, growth) = scripted(|pair, rng| {
        let Some(real) = pair.ether.in_flight.borrow().last().cloned() else { return Vec::new() };
        if stale.len() < 40 {
            stale.push(real.clone());
        }
        let garbage = Vec::from_iter((0..rng.below(40)).map(|_| rng.below(256) as u8));
        let with = |bytes: Vec<u8>| Datagram { bytes, ..real.clone() };
        let mut flipped = real.bytes.clone();
        flipped[rng.below(real.bytes.len() as u32) as usize] ^= 1 << rng.below(8);
        let (token, third) = (real.token(), ([127, 0, 0, 1], 3).into());
        let status = Status { vote: Vote::Void(VoidReason::LinkLost), ..Status::default() };
        let bye = |serial| Body::Status { serial, status };
        let frame = pair.ends[0].round.timeline.frame();
        let mut noise = vec![
            with(garbage.clone()),
            with(flipped),
            with(real.bytes[..rng.below(real.bytes.len() as u32) as usize].to_vec()),
            with([&real.bytes[..], &[0; 60_000]].concat()),
            rng.pick(stale.iter()).unwrap().clone(),
            real.forged(!token, &bye(u64::MAX)),
            Datagram { from: third, ..real.forged(token, &bye(0)) },
            Datagram { from: third, ..real.forged(1, &Body::Hello { rules: 0, pin: None }) },
            real.forged(token, &Body::Rollback { round: 0, message: garbage }),
            real.forged(token, &Body::Rollback { round: 7, message: vec![1, 1, 7, 0, 0, 0] }),
        ];
        // From the peer itself: a run cut short, one of four gigabytes, one that runs over, and inputs out of turn.
        let one_input = [10, 3, 0, 1, 2, 3];
        let bad: [(i32, &[u8]); 5] = [
            (frame, &[0x80]),
            (frame, &[0xFD, 0xFF, 0xFF, 0xFF, 0x3F]),
            (frame, &[40, 3]),
            (i32::MAX, &one_input),
            (frame + 200, &one_input),
        ];
        noise.extend(bad.into_iter().filter_map(|(first, runs)| real.with_inputs(first, runs)));
        noise
    });
    assert_eq!(noisy, scripted(|_, _| Vec::new()).0);
    assert!(growth < 8000, "{growth}");
}
