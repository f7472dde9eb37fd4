use super::*;

#[test]
fn a_swing_hits_each_foe_in_reach_once_and_nothing_else() {
    let mut room = on_floor("d  Sdd  d");
    assert_eq!(room.play("A120").hits(), [12, 12]);
    assert_eq!(room.play("-1 A30").hits(), [12; 4]);
    assert_eq!(
        Vec::from_iter(room.state.foes.iter().map(|it| it.struck.is_some())),
        [false, true, true, false]
    );
}

#[test]
fn a_swing_does_not_go_through_a_wall() {
    assert_eq!(room(&[" # ", "S#d", "###"]).play("A30").hits(), [0; 0]);
}

#[test]
fn nothing_hurts_while_the_hero_is_invulnerable() {
    let mut room = room(&["#   #", "#   #", "#   #", "#w f#", "#^S^#", "#####"])
        .with(|it| it.stats.health = 1000);
    let mut clocks = Vec::new();
    while clocks.len() < 8 {
        room.until(Input::RIGHT, |it| it.count(Event::Hurt) > clocks.len());
        clocks.push(room.state.clock.0);
    }
    assert!(
        clocks.windows(2).all(|pair| pair[1] - pair[0] > room.balance.harm.invulnerability.0),
        "{clocks:?}"
    );
}

#[test]
fn being_hurt_knocks_the_hero_back_and_loses_the_pick() {
    let mut room = on_floor("      Sp d      w   ");
    assert_eq!(room.play("R5 -5 A30").hits(), [24]);
    room.until(Input::RIGHT, |it| it.count(Event::Hurt) == 1);
    let struck = room.hero();
    assert_eq!((struck.health, struck.has_pick), (86, false));
    assert!(room.play("R16").hero().feet.x < struck.feet.x - TILE);
}

#[test]
fn the_last_of_the_health_ends_the_level() {
    let mut room = on_floor("S^");
    room.until(Input::RIGHT, |it| it.state.outcome == Some(Outcome::Died));
    assert_eq!(room.count(Event::Hurt), 100usize.div_ceil(18));
}

#[test]
fn a_dive_hurts_those_near_its_landing_once_each() {
    let mut room = on_floor("d    d S d    d");
    assert_eq!(room.play("J10 A60").hits(), [12, 12]);
    assert_eq!(on_floor("Sd").play("RJ8 A60").hits(), [12]);
}

#[test]
fn a_dive_never_sticks_beside_a_wall_or_on_a_narrow_ledge() {
    let shaft = room(&[
        "#   S   #",
        "#       #",
        "#       #",
        "## - # ~#",
        "#       #",
        "#       #",
        "#########",
    ]);
    for x in (TILE + Hero::SIZE.x / 2..=8 * TILE - Hero::SIZE.x / 2).step_by(PX as usize / 2) {
        for way in ["L", "R", ""] {
            let mut room = shaft.clone();
            room.state.hero.feet.x = x;
            let held = InputLog::try_from(format!("{way}A1")).unwrap().0[0];
            assert!(room.until(held, |it| it.count(Event::Slammed) == 1) < 20, "{x} {way}");
            let hero = room.hero();
            assert!(hero.is_grounded() && room.level.is_clear(hero.body()), "{x} {way}");
            assert_eq!(room.play("-9 J2").count(Event::Jumped), 1, "{x} {way}");
        }
    }
}

#[test]
fn a_dive_into_a_pit_ends_too() {
    assert_eq!(room(&["S", "", ""]).play("A40").state.outcome, Some(Outcome::Died));
}

#[test]
fn the_special_is_refused_below_a_full_bar_and_spends_all_of_one() {
    let mut room = on_floor("S d");
    room.state.hero.charge = 99;
    room.play("S40");
    assert_eq!(
        (room.count(Event::SpecialRefused), room.hits(), room.hero().charge),
        (1, vec![], 99)
    );
    room.state.hero.charge = 100;
    room.play("-1 S40");
    assert_eq!((room.count(Event::Special), room.hits().len(), room.hero().charge), (1, 1, 0));
}

#[test]
fn every_special_is_weaker_with_distance_and_ends_at_its_radius() {
    for &stats in &SHIPPED.1 {
        let mut room = on_floor("Sdddddddddddddddd").with(|it| it.stats = stats);
        room.state.hero.charge = 100;
        let (centre, hits) = (room.hero().body().centre(), room.play("S40").hits());
        assert!(
            hits.is_sorted_by(|near, far| near > far) && hits[0] > stats.special_damage * 9 / 10,
            "{hits:?}"
        );
        for foe in &room.state.foes {
            assert_eq!(
                foe.struck.is_some(),
                foe.body().distance_to(centre) < Subpixels::from(stats.special_radius) * PX
            );
        }
    }
}

#[test]
fn kills_charge_the_special_but_its_own_do_not() {
    let mut room = on_floor("S w");
    assert_eq!(room.play("A3 -19 RA3 -19").hero().charge, 17);
    let mut room = on_floor("bSb w");
    assert_eq!(
        (room.play("-1").hero().charge, room.play("S30").state.kills, room.hero().charge),
        (100, 1, 0)
    );
}

#[test]
fn a_taco_heals_once_and_never_past_full() {
    let mut room = on_floor("S  +     +  ");
    room.state.hero.health = 50;
    assert_eq!(room.play("R22 L22 R22").hero().health, 85);
    assert_eq!(room.play("R60").hero().health, 100);
}
