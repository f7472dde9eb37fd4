//! Properties that hold however a duel is played.

use common::{Rng, TextFile, Ticks};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::*;
use crate::field::{Aim, Cell, DIAMETER, Field, Kind};

fn balance() -> Balance {
    toml::from_str(include_str!("../../../../assets/balance.toml")).unwrap()
}

/// The figures of the first release, which has none of the later mechanics.
fn released_balance() -> Balance {
    toml::from_str(include_str!("../../../../tests/fixtures/released-balance.toml")).unwrap()
}

fn twists() -> TwistBook {
    TwistBook::parse(&TextFile::new("twists", include_str!("../../../../assets/twists.toml")))
        .unwrap()
}

fn seeded(cases: u32) -> ProptestConfig {
    let rng_seed = RngSeed::Fixed(1);
    ProptestConfig { cases, rng_seed, failure_persistence: None, ..ProptestConfig::default() }
}

/// A match between two players who shoot at random, and so reset again and again.
#[derive(Clone, Debug)]
struct Brawl {
    balance: Balance,
    setup: Setup,
    /// For each side, its generator and the mean ticks between its shots.
    players: [(Rng, u32); 2],
}

fn brawls() -> impl Strategy<Value = Brawl> {
    let sides = prop::array::uniform2((any::<u64>(), 0..15u16, 2..90u32));
    let acts = prop::collection::vec(prop::sample::select(twists().all().to_vec()), 0..=3);
    (any::<u64>(), 1..=5u8, sides, acts).prop_map(|(seed, arena, sides, acts)| Brawl {
        balance: balance(),
        setup: Setup {
            twists: acts.into_iter().collect(),
            arena: Some(arena),
            sides: sides.map(|(seed, gems, _)| SideSetup {
                seed: Some(seed),
                gems,
                ..Default::default()
            }),
            ..Setup::normal(seed)
        },
        players: sides.map(|(seed, _, pace)| (Rng::new(seed, "player", 0), pace)),
    })
}

impl Brawl {
    /// One aim in eight is any number at all.
    fn inputs(&mut self) -> [Input; 2] {
        self.players.each_mut().map(|(rng, pace)| {
            let range = if rng.below(8) == 0 { 1 << 16 } else { 720 };
            let aim = Aim(rng.below(range) as i16);
            Input { aim, swap: rng.below(50) == 0, fire: rng.below(*pace) == 0 }
        })
    }

    /// Plays to the end, showing each tick as the state before, the state after, and its events.
    fn watch(mut self, mut look: impl FnMut(&State, &State, &[Event])) -> State {
        let (balance, mut events) = (self.balance, Events::default());
        let mut state = self.setup.start(&balance);
        while state.outcome.is_none() {
            let before = state.clone();
            step(&mut state, &balance, self.inputs(), &mut events);
            look(&before, &state, events.as_slice());
        }
        state
    }
}

/// By distance, so that it shares nothing with the bit sets that the rules use.
fn touches(field: &Field, one: Cell, other: Cell) -> bool {
    let gap = field.centre(one) - field.centre(other);
    i64::from(gap.x).pow(2) + i64::from(gap.y).pow(2) < i64::from(DIAMETER + 8).pow(2)
}

fn floats(field: &Field) -> bool {
    let (mut held, mut loose): (Vec<_>, Vec<_>) =
        field.bubbles().map(|(cell, _)| cell).partition(|cell| cell.row == 0);
    while let Some(holder) = held.pop() {
        held.extend(loose.extract_if(.., |cell| touches(field, holder, *cell)));
    }
    !loose.is_empty()
}

/// Held, neutral, inside bubbles, and waiting for one.
fn all_gems(state: &State, balance: &Balance) -> u32 {
    let of_side = |side: &Side| {
        let inside = side.field.bubbles().map(|(_, bubble)| match bubble.kind {
            Kind::Gem(gem) => balance.value_of(gem),
            _ => 0,
        });
        u32::from(side.gems + side.unplaced.value(balance) + inside.sum::<u16>())
    };
    state.neutral_gems() + state.sides.iter().map(of_side).sum::<u32>()
}

fn of_seat(events: &[Event], seat: Seat) -> impl Iterator<Item = EventKind> {
    events.iter().filter(move |event| event.side == Some(seat)).map(|event| event.kind)
}

proptest! {
    #![proptest_config(seeded(48))]

    #[test]
    fn a_shot_lands_in_the_empty_attached_cell_that_the_guide_showed(mut brawl in brawls()) {
        // A triple has three guides, and stones change the field.
        brawl.setup.power_spawns = false;
        let (seat, ballistics) = (Seat::First, balance().ballistics());
        let (mut guides, mut landings, mut foreseen) = (Vec::new(), 0, 0);
        brawl.watch(|before, after, events| {
            let mut field = before.sides[seat].field.clone();
            let mut is_first_change = true;
            for kind in of_seat(events, seat) {
                match kind {
                    EventKind::ShotFired { .. } => {
                        let stop = ballistics.trace(&field, after.sides[seat].launcher.aim, |_| ());
                        guides.push((after.tick, field.landing_cell(stop)));
                    }
                    EventKind::ShotLanded { cell, .. } if is_first_change => {
                        assert!(field.cells().contains(cell) && field.get(cell).is_none());
                        assert!(cell.row == 0 || field.bubbles().any(|(it, _)| touches(&field, it, cell)));
                        let is_flying = |tick| after.sides[seat].shots.iter().any(|it| it.fired == tick);
                        let landed: Vec<_> = guides.iter().filter(|(tick, _)| !is_flying(*tick)).collect();
                        let shots_ended = of_seat(events, seat).filter(|it| matches!(it, EventKind::ShotLanded { .. } | EventKind::Freeze));
                        if let ([(_, guide)], 1) = (&landed[..], shots_ended.count()) {
                            assert_eq!(*guide, Some(cell));
                            foreseen += 1;
                        }
                        (is_first_change, landings) = (false, landings + 1);
                    }
                    EventKind::RowAdded | EventKind::PressureArrived { .. } | EventKind::Regrown { .. } => is_first_change = false,
                    _ => {}
                }
            }
            field.clone_from(&after.sides[seat].field);
            if !is_first_change || field.occupied() != before.sides[seat].field.occupied() {
                guides.clear();
            }
        });
        prop_assert!(foreseen > 0 && landings >= foreseen);
    }

    #[test]
    fn nothing_floats(brawl in brawls()) {
        brawl.watch(|before, after, _| {
            for (before, after) in before.sides.iter().zip(&after.sides) {
                assert!(before.field == after.field || !floats(&after.field));
            }
        });
    }

    #[test]
    fn a_reset_conserves_gems_and_frees_row_13(brawl in brawls()) {
        let balance = balance();
        brawl.watch(|before, after, events| {
            let creates = |event: &Event| matches!(event.kind, EventKind::GemsCollected { count, neutral, .. } if count > neutral);
            let given = |state: &State| state.sides.each_ref().map(|side| side.gem_feed.map(|it| it.taken));
            let spawns = given(before) != given(after);
            if !spawns && !events.iter().any(creates) {
                assert_eq!(all_gems(before, &balance), all_gems(after, &balance), "{events:?}");
            }
            for seat in Seat::BOTH {
                let side = &after.sides[seat];
                if of_seat(events, seat).any(|kind| matches!(kind, EventKind::RowsCleared { .. })) {
                    assert!(side.field.lowest_row() < Some(13));
                }
                let twins = side.field.cells_where(|it| it.twin().is_some()).len();
                let has_room = !side.field.cells_where(|it| it.is_plain()).is_empty();
                assert!(twins == after.neutral_gems() || (twins < after.neutral_gems() && !has_room));
            }
        });
    }

    #[test]
    fn swapping_seats_swaps_the_result(brawl in brawls()) {
        let mut swapped = brawl.clone();
        swapped.setup.sides.reverse();
        swapped.players.reverse();
        swapped.setup.twists.iter_mut().for_each(|twist| twist.sides.reverse());
        prop_assert_eq!(brawl.watch(|_, _, _| ()), swapped.watch(|_, _, _| ()).swapped());
    }

    #[test]
    fn pressure_is_all_accounted_for_and_never_arrives_unannounced(brawl in brawls()) {
        let notice = balance().pressure.unwrap().notice;
        let mut announced = [None; 2];
        brawl.watch(|before, after, events| {
            for seat in Seat::BOTH {
                let mut gauge = before.sides[seat].pressure();
                for kind in of_seat(events, seat) {
                    match kind {
                        EventKind::PressureAnnounced { count } => {
                            announced[seat] = if gauge == 0 { Some(after.clock) } else { announced[seat] };
                            gauge += count;
                        }
                        EventKind::PressureCancelled { count } => gauge -= count,
                        EventKind::PressureArrived { count, .. } => {
                            assert!(after.clock + Ticks::ONE >= announced[seat].unwrap() + notice);
                            assert!(!matches!(after.sides[seat].reset, Reset::Clearing { .. }));
                            gauge -= count;
                        }
                        _ => {}
                    }
                }
                assert_eq!(gauge, after.sides[seat].pressure(), "{events:?}");
            }
        });
    }
}

proptest! {
    #![proptest_config(seeded(4))]

    #[test]
    fn saving_and_loading_at_every_tick_changes_nothing(brawl in brawls()) {
        let (balance, mut twin, mut twin_events) = (balance(), brawl.clone(), Events::default());
        let mut saved = serde_json::to_string(&brawl.setup.start(&balance)).unwrap();
        brawl.watch(|_, state, events| {
            let mut loaded: State = serde_json::from_str(&saved).unwrap();
            loaded.validate(&balance).unwrap();
            step(&mut loaded, &balance, twin.inputs(), &mut twin_events);
            assert_eq!((loaded.checksum(), twin_events.as_slice()), (state.checksum(), events));
            saved = serde_json::to_string(&loaded).unwrap();
        });
    }
}

fn known_brawl() -> Brawl {
    let mut setup = Setup { power_spawns: false, ..Setup::normal(7) };
    setup.sides[0].gems = 9;
    Brawl {
        balance: balance(),
        setup,
        players: [30, 60].map(|pace| (Rng::new(pace.into(), "player", 0), pace)),
    }
}

/// Without resets and neutral gems, the properties above would hold for want of trying.
#[test]
fn brawls_reach_resets_and_neutral_gems() {
    let mut won = 0;
    let end = known_brawl().watch(|_, _, events| {
        let is_neutral =
            |it: &&Event| matches!(it.kind, EventKind::GemsCollected { neutral: 1.., .. });
        won += events.iter().filter(is_neutral).count();
    });
    assert!(won > 0 && end.sides.iter().all(|side| side.resets > 2));
}

/// If this changes, so does every stored match.
#[test]
fn chance_and_the_checksum_are_pinned() {
    let mut rng = Rng::new(1, "pinned", 2);
    assert_eq!([5, 100, 1 << 20].map(|bound| rng.below(bound)), [3, 44, 335560]);
    assert_eq!([rng.spread(12), rng.pick(0..63).unwrap()], [2, 48]);
    let released = Brawl { balance: released_balance(), ..known_brawl() };
    assert_eq!(released.watch(|_, _, _| ()).checksum().to_string(), "e4d6c5f5845a6f64");
}

#[test]
fn every_direction_is_within_a_unit_of_the_true_one() {
    let (balance, ballistics) = (balance(), balance().ballistics());
    for aim in (60..=660).map(Aim) {
        let velocity = ballistics.launch(balance.shape(), aim).velocity;
        let (sine, cosine) = (f64::from(aim.0) / 4.0).to_radians().sin_cos();
        assert!((f64::from(velocity.x) - 2048.0 * cosine).abs() < 1.02, "{aim:?}");
        assert!((f64::from(velocity.y) + 2048.0 * sine).abs() < 1.02, "{aim:?}");
    }
}

#[test]
fn a_damaged_state_is_refused_or_plays_on_without_a_panic() {
    let mut mid_reset = None;
    let twists = twists().acts(&["regrowth".into(), "flood".into()]).unwrap();
    let setup = Setup { power_spawns: true, arena: Some(5), twists, ..known_brawl().setup };
    Brawl { setup, ..known_brawl() }.watch(|_, state, _| {
        if state.neutral_gems() > 0
            && !state.sides[1].shots.is_empty()
            && state.sides[0].pressure() > 0
        {
            mid_reset.get_or_insert_with(|| serde_json::to_string(state).unwrap());
        }
    });
    let (balance, saved) = (balance(), mid_reset.unwrap());
    let numbers = saved.match_indices(':').map(|(at, _)| at + 1).filter_map(|start| {
        let length = saved[start..].find(|it: char| !it.is_ascii_digit() && it != '-')?;
        (length > 0).then_some(start..start + length)
    });
    let mut refused = 0;
    for number in numbers {
        for value in ["0", "15", "255", "65535", "-2147483648", "4294967295"] {
            let mut damaged = saved.clone();
            damaged.replace_range(number.clone(), value);
            let loaded = serde_json::from_str::<State>(&damaged).ok();
            let Some(mut state) = loaded.filter(|it| it.validate(&balance).is_ok()) else {
                refused += 1;
                continue;
            };
            let (mut brawl, mut events) = (known_brawl(), Events::default());
            (0..400).for_each(|_| step(&mut state, &balance, brawl.inputs(), &mut events));
            assert!(state.tick > Ticks::ZERO);
        }
    }
    assert!(refused > 100);
}
