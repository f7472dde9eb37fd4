use common::Ticks;

use super::*;

#[test]
fn a_jump_works_for_six_ticks_after_a_ledge_and_no_longer() {
    let jumps_after = |ticks: &u32| {
        let mut room = room(&["S         ", "###", "", "", "", "", ""]);
        room.until(Input::RIGHT, |it| !it.hero().is_grounded());
        room.play(&format!("R{} RJ1", ticks - 1)).count(Event::Jumped) == 1
    };
    assert_eq!(Vec::from_iter((1..12).filter(jumps_after)), [1, 2, 3, 4, 5, 6]);
}

#[test]
fn there_is_no_second_jump_in_the_air_nor_one_from_holding_the_button() {
    assert_eq!(on_floor("S").play("J1 -1 J200").count(Event::Jumped), 1);
}

#[test]
fn a_jump_is_kept_for_eight_ticks_before_the_ground() {
    let falling = room(&["S", "", "", "", "", "#"]);
    let first_chance = falling.clone().until(Input::NONE, |it| it.hero().is_grounded());
    let jumps = |early: &u32| {
        falling.clone().play(&format!("-{} J1 -20", first_chance - early)).count(Event::Jumped) == 1
    };
    assert_eq!(Vec::from_iter((0..14).filter(jumps)), Vec::from_iter(0..8));
}

#[test]
fn a_jump_is_as_high_as_it_is_held() {
    let heights = [1, 6, 12, 60].map(|held| on_floor(&format!("S{:30}", "")).leap(held).0 / PX);
    assert!(heights.is_sorted() && heights[0] < 9 && (26..32).contains(&heights[3]), "{heights:?}");
}

#[test]
fn full_speed_comes_within_six_ticks_on_the_ground_and_later_in_the_air() {
    let is_flat_out = |room: &Room| room.hero().velocity.x == 90 * PX / 60;
    assert_eq!(on_floor("S       ").until(Input::RIGHT, is_flat_out), 6);
    assert_eq!(on_floor("S       ").play("J1").until(Input::RIGHT, is_flat_out), 9);
}

#[test]
fn a_head_that_clips_a_corner_by_four_pixels_goes_round_it() {
    let rises = |overlap: Subpixels| {
        let mut room = room(&["###     ", "", "", "   S", "########"]);
        room.state.hero.feet.x = 3 * TILE + Hero::SIZE.x / 2 - overlap * PX;
        room.play("J14").hero().body().top < 7 * TILE
    };
    assert_eq!([1, 4, 5].map(rises), [true, true, false]);
}

#[test]
fn no_speed_that_a_balance_allows_tunnels_through_one_tile() {
    let fastest = |room: &mut Room| {
        let movement = &mut room.balance.movement;
        (movement.acceleration, movement.gravity, movement.fall_limit) = (5000, 5000, 5000);
        (room.balance.combat.dive_speed, room.stats.speed, room.stats.jump) = (5000, 1000, 1000);
        room.balance.validate().and(room.stats.validate()).unwrap();
    };
    for floor in ["#", "-"] {
        for input_log in ["-60", "A60"] {
            let mut room = room(&[&["S"], &[""; 40][..], &[floor, "", ""]].concat()).with(fastest);
            assert_eq!(room.play(input_log).hero().feet.y, 47 * TILE, "{floor} {input_log}");
        }
    }
    let mut walled = on_floor(&format!("S{:39}#    ", "")).with(fastest);
    assert_eq!(walled.play("R60").hero().body().right, 40 * TILE);
    let mut roofed = room(&["#", "", "", "", "", "", "S", "#"]).with(fastest);
    assert_eq!(roofed.play("J3").hero().body().top, 7 * TILE);
}

#[test]
fn a_ledge_lets_through_from_below_and_bears_from_above() {
    assert_eq!(room(&["-", "", "S", "#"]).play("J60").hero().feet.y, 6 * TILE);
}

#[test]
fn a_crumbling_tile_gives_way_and_comes_back() {
    let mut room = room(&["S", "~", "", "", "#"]);
    assert!((29..=31).contains(&room.until(Input::NONE, |it| !it.hero().is_grounded())));
    assert_eq!(room.play("-30 J60").hero().feet.y, 10 * TILE);
    assert_eq!(room.play("-70 J35").hero().feet.y, 7 * TILE);
}

#[test]
fn a_dive_bounces_higher_off_a_spring() {
    let height = |input_log: &str| {
        let mut room = room(&["S", "", "", "O"]);
        room.play(input_log)
            .until(Input::NONE, |it| it.count(Event::Bounced) == 1 && it.hero().velocity.y >= 0);
        (9 * TILE - room.hero().feet.y) / TILE
    };
    assert_eq!([height("-1"), height("A1")], [4, 10]);
}

#[test]
fn belts_and_lifts_carry_whoever_stands_on_them() {
    let mut belt = room(&["       S", "<<<<<<<<"]);
    let start = belt.hero().feet.x;
    assert_eq!(start - belt.play("-60").hero().feet.x, 40 * PX);

    let home = Zone { left: 0, top: 7 * TILE, right: 3 * TILE, bottom: 8 * TILE };
    let lift = Lift {
        home,
        travel: Point::new(5 * TILE, -4 * TILE),
        cycle: Cycle { period: Ticks(200), phase: Ticks(0) },
    };
    let mut room = room(&[" S        ", "", ""]).with(|it| it.level.lifts.push(lift));
    for _ in 0..500 {
        let feet = room.play("-1").hero().feet;
        assert_eq!(feet, lift.zone(room.state.clock).feet() - Point::new(0, TILE));
    }
}

#[test]
fn a_pit_kills_and_nothing_moves_after_that() {
    let mut room = room(&["S   ", "#"]);
    let state = room.play("R100").state.clone();
    assert_eq!((state.outcome, state.hero.health), (Some(Outcome::Died), 0));
    assert_eq!((room.play("RJA30").count(Event::Died), &room.state), (1, &state));
}

/// The stored runs at a reach of 80 rely on both.
#[test]
fn the_bassist_is_the_weakest_jumper_and_a_reach_of_80_is_at_most_four_fifths_of_a_jump() {
    let campaign = Campaign::load(&Checkout, None).unwrap();
    let leap = |member: usize, reach: u8| {
        let run = crate::play::maze::Run::new(&campaign, Campaign::TEST_ROOM, member)
            .unwrap()
            .with_reach(reach);
        on_floor(&format!("S{:30}", "")).with(|it| it.stats = run.context().stats).leap(99)
    };
    let weakest = leap(campaign.member("bassist").unwrap(), 100);
    for member in 0..campaign.band.len() {
        let (full, less) = (leap(member, 100), leap(member, 80));
        assert!(weakest.0 <= full.0 && weakest.1 <= full.1);
        assert!(5 * less.0 <= 4 * full.0 && 5 * less.1 <= 4 * full.1, "{less:?} {full:?}");
    }
}
