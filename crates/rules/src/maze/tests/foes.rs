use std::collections::BTreeSet;

use common::Ticks;

use super::*;

fn arena(foes: &[(FoeKind, u8)]) -> Room {
    on_floor(&format!("  S{:23}", "")).with(|room| {
        room.stats.health = 1000;
        room.level.arenas.push(Zone { left: 4 * TILE, right: 24 * TILE, ..room.level.bounds() });
        let feet = Point::new(19 * TILE, 7 * TILE);
        room.level.spawns.extend(foes.iter().map(|&(kind, wave)| Spawn {
            kind,
            feet,
            ambush: Some((0, wave)),
        }));
    })
}

#[test]
fn a_walker_turns_at_walls_and_ledges() {
    let mut room = room(&["S   # w   ", "#   #####"]);
    let lefts = Vec::from_iter((0..600).map(|_| room.play("-1").state.foes[0].body().left));
    assert_eq!(lefts.iter().min(), Some(&(5 * TILE)));
    assert!(
        (9 * TILE - PX..=9 * TILE)
            .contains(&(lefts.iter().max().unwrap() + FoeKind::Walker.size().x))
    );
}

#[test]
fn a_flyer_waits_until_it_sees_the_hero_and_then_chases() {
    let mut room = room(&["                    f", "", "S", "#####################"]);
    let perch = room.level.spawns[0].feet;
    assert_eq!(room.play("-200").state.foes[0].feet, perch);
    assert!(room.play("R65 L40").until(Input::NONE, |it| it.count(Event::Hurt) == 1) < 300);
}

#[test]
fn a_thrower_backs_away_and_hits_a_hero_who_stands_still() {
    let mut room = on_floor("S t         ");
    room.until(Input::NONE, |it| it.count(Event::Hurt) == 1);
    assert!(room.state.foes[0].feet.x - room.level.start.x >= 5 * TILE);
    assert_eq!(room.hero().health, 100 - room.balance.harm.missile);
}

#[test]
fn a_swing_stops_a_missile() {
    let mut room = on_floor("S      t");
    room.until(Input::NONE, |it| it.state.missiles.first().is_some_and(|it| it.age.0 == 51));
    assert!(room.play("A30").events.iter().any(|it| matches!(it, Event::Parried(_))));
    assert_eq!(room.count(Event::Hurt), 0);
}

#[test]
fn traps_warn_before_they_hurt() {
    for kind in [TrapKind::Jet, TrapKind::Press] {
        let zone = Zone { left: 0, top: 2 * TILE, right: 2 * TILE, bottom: 7 * TILE };
        let trap = Trap { kind, zone, cycle: Cycle { period: Ticks(180), phase: Ticks(0) } };
        let mut room = on_floor("S   ").with(|it| it.level.traps.push(trap));
        room.until(Input::NONE, |it| trap.is_warning(it.state.clock));
        assert!((30..40).contains(&room.until(Input::NONE, |it| it.count(Event::Hurt) == 1)));
    }
}

#[test]
fn an_arena_holds_the_hero_until_its_last_wave_is_dead() {
    let mut room = arena(&[(FoeKind::Walker, 1), (FoeKind::Thrower, 2)]);
    assert_eq!(room.play("R30 L40").hero().body().left, 4 * TILE);
    assert_eq!(room.state.foes[1].mode, Mode::Waiting);
    while room.state.outcome.is_none() {
        let foe = room.state.foes.iter().find(|foe| foe.is_in_play());
        let way = if foe.is_some_and(|foe| foe.feet.x < room.hero().feet.x) { "L" } else { "R" };
        room.play(&format!("{way}A2 {way}22"));
    }
    assert_eq!((room.state.kills, room.state.outcome), (2, Some(Outcome::Finished)));
}

#[test]
fn a_crowd_runs_down_a_hero_who_stops_and_not_one_who_runs() {
    let chased = on_floor(&format!("S{:60}", "")).with(|it| {
        it.level.chases.push(Chase {
            zone: Zone { left: 2 * TILE, right: 50 * TILE, ..it.level.bounds() },
            speed: 52,
        });
    });
    assert_eq!(chased.clone().play("R400 -400").count(Event::Hurt), 0);
    assert!(chased.clone().play("R60 -200").count(Event::Hurt) > 0);
}

#[test]
fn every_boss_announces_each_attack_and_has_new_ones_at_half_health() {
    for kind in [FoeKind::Bus, FoeKind::Supervisor, FoeKind::Notary, FoeKind::Death] {
        let mut room = arena(&[(kind, 1)]);
        room.play("R40");
        let [first, second] = [1, 2].map(|share| {
            room.state.foes[0].health /= share;
            let patterns = (0..6).map(|_| {
                room.until(Input::NONE, |it| matches!(it.state.foes[0].mode, Mode::Warning(_)));
                let warned = room
                    .until(Input::NONE, |it| matches!(it.state.foes[0].mode, Mode::Attacking(_)));
                assert!(warned >= 30, "{kind:?}");
                format!("{:?}", room.state.foes[0].mode)
            });
            BTreeSet::from_iter(patterns)
        });
        assert!(first.len() >= 2 && !second.is_subset(&first), "{kind:?}: {first:?} {second:?}");
        assert!(room.count(Event::Hurt) >= 4, "{kind:?}");
    }
}

#[test]
fn a_thrower_holds_fire_far_behind_the_heros_back() {
    let mut room = on_floor("t       S ");
    assert_eq!(room.play("-300").count(Event::Attacked(Pattern::Throw)), 0);
    assert!(room.play("L1 -60").count(Event::Attacked(Pattern::Throw)) > 0);
}

#[test]
fn no_boss_falls_to_standing_still_and_mashing() {
    for kind in [FoeKind::Bus, FoeKind::Supervisor, FoeKind::Notary, FoeKind::Death] {
        for (&stats, run_up) in
            SHIPPED.1.iter().flat_map(|it| [30, 50, 70].map(|ticks| (it, ticks)))
        {
            let mut room = arena(&[(kind, 1)]).with(|it| it.stats = stats);
            room.play(&format!("R{run_up} {}", "A3 -7 ".repeat(900)));
            let left = room.state.hero.health;
            assert_eq!(
                room.state.outcome,
                Some(Outcome::Died),
                "{kind:?} {stats:?} {run_up}: {left} left"
            );
        }
    }
}

#[test]
fn a_tantrum_reaches_a_hero_who_keeps_diving_from_a_ledge() {
    let mut room = arena(&[(FoeKind::Bus, 1)]).with(|room| {
        room.level.start = Point::new(19 * TILE, 5 * TILE);
        room.level.tiles[(5 * room.level.width + 17) as usize..][..5].fill(Tile::Ledge);
    });
    room.play(&"J5 -2 A4 -13 ".repeat(9));
    assert_eq!((room.count(Event::Attacked(Pattern::Tantrum)), room.count(Event::Hurt)), (1, 1));
}
