//! The rules that are seen, on both back ends: each against a snapshot, and to the tick by its pixels.

use std::collections::BTreeSet;

use serde_json::{Value, json};

use crate::fields::*;
use crate::image::{Image, Rgb, is_near};
use crate::run::{Backend, Script, shipped};

const YELLOW: Rgb = [0xFF, 0xE0, 0x3A];
const ORANGE: Rgb = [0xFF, 0x84, 0x19];
const RED: Rgb = [0xFF, 0x33, 0x40];
/// The tick on which the field of the `reset` scenario fills.
const T: u64 = 60;

/// A duel that is looked at on chosen ticks.
struct Viewer {
    script: Script,
    backend: Backend,
    tick: u64,
    left: f64,
    top: f64,
    /// The width of one of the player's bubbles.
    bubble: f64,
    launcher: (f64, f64),
}

fn on_both(scenario: Value, look: impl Fn(&mut Viewer)) {
    for backend in Backend::BOTH {
        let mut script = Script::start(backend, Some(&scenario), &[]);
        let ([left, top, width, _], launcher) = (script.widget("field"), script.centre("launcher"));
        look(&mut Viewer { script, backend, tick: 0, left, top, bubble: width / 11.32, launcher });
    }
}

impl Viewer {
    fn at(&mut self, tick: u64) -> Image {
        self.script.run(format!("wait {}", tick - self.tick));
        self.tick = tick;
        self.script.picture()
    }

    fn snapshot(&mut self, tick: u64, name: &str) -> Image {
        let image = self.at(tick);
        image.assert_snapshot(name, self.backend);
        image
    }

    /// A square two bubbles wide, `across` bubbles from the launcher.
    fn beside_launcher(&mut self, tick: u64, across: f64) -> Image {
        let (x, y, reach) = (self.launcher.0 + across * self.bubble, self.launcher.1, self.bubble);
        self.at(tick).crop(x - reach..x + reach, y - reach..y + reach * 0.4)
    }

    /// An empty spot inside the player's field.
    fn well(&mut self, tick: u64) -> Rgb {
        let (x, y) = (self.launcher.0 + 4.3 * self.bubble, self.launcher.1 - 3.0 * self.bubble);
        self.at(tick).at(x, y)
    }

    /// The colour of the field's left border, and the first column in which it shows.
    fn border(&mut self, tick: u64) -> (Rgb, usize) {
        let (image, y) = (self.at(tick), self.launcher.1 - self.bubble);
        let colour = image.at(self.left + 0.08 * self.bubble, y);
        (colour, (0..).find(|&x| is_near(image.at(x as f64, y), colour, 12)).unwrap())
    }

    /// The strip between the fields, from `across` to `across` as shares of the screen's width.
    fn strip(&mut self, tick: u64, from: f64, to: f64) -> Image {
        let top = self.top;
        self.at(tick).crop(390.0 * from..390.0 * to, top - 60.0..top - 8.0)
    }

    fn above_strip(&mut self, tick: u64) -> Image {
        let top = self.top;
        self.at(tick).crop(0.0..390.0, 0.0..top - 66.0)
    }
}

fn is_red([red, green, blue]: Rgb) -> bool {
    red > 140 && green < 70 && blue < 90
}

#[test]
fn rule_06_the_counter_swells_red_and_its_gems_fly_to_the_centre() {
    on_both(shipped("reset"), |viewer| {
        assert_eq!(viewer.strip(T - 1, 0.1, 0.35).count(is_red), 0);
        assert!(viewer.strip(T + 8, 0.1, 0.35).count(is_red) > 2500);
        viewer.snapshot(T + 17, "rule-06-gems-fly");
        assert_eq!(viewer.strip(T + 120, 0.1, 0.25).count(is_red), 0);
    });
}

#[test]
fn rule_11_a_white_flash_falls_from_80_percent_to_nothing_over_the_freeze() {
    on_both(shipped("reset"), |viewer| {
        let sky = viewer.at(T - 1).at(2.0, 2.0);
        for (tick, percent) in [(T, 80), (T + 5, 46), (T + 15, 10), (T + 29, 0), (T + 30, 0)] {
            let lit = viewer.at(tick).at(2.0, 2.0);
            let [red, _, blue] = [0, 1, 2].map(|it| (f64::from(lit[it] - sky[it]) / 2.55).round());
            assert_eq!(red, f64::from(percent));
            assert_eq!(blue < red, tick == T + 5 || tick == T + 15, "it turns from white to gold");
            if tick == T {
                viewer.snapshot(T, "rule-11-flash");
            }
        }
    });
}

/// `bench` counts the particles.
#[test]
fn rule_12_the_cleared_bubbles_shrink_and_dissolve() {
    on_both(shipped("reset"), |viewer| {
        let top = viewer.top;
        // Death and her petals are warm colours, so the blue and the green bubbles are counted.
        let mut cool = |tick| {
            let rows = viewer.at(tick).crop(30.0..360.0, top + 8.0..top + 36.0);
            rows.count(|[red, green, blue]| {
                red < 110 && green.max(blue) > 150 && green.abs_diff(blue) > 50
            })
        };
        let (whole, going, gone) = (cool(T - 1), cool(T + 38), cool(T + 47));
        assert!(gone < whole / 10 && going > gone && going < whole, "{whole}, {going}, {gone}");
        viewer.snapshot(T + 47, "rule-12-dissolve");
    });
}

#[test]
fn rule_13_a_translucent_pulsing_shield_covers_the_side_while_immune() {
    on_both(shipped("reset"), |viewer| {
        let bare = viewer.well(T + 59);
        let mut tint = |tick| i32::from(viewer.well(tick)[1]) - i32::from(bare[1]);
        let (first, crest, trough) = (tint(T + 60), tint(T + 122), tint(T + 147));
        assert!(first > 5 && trough > 15 && crest > trough + 8 && crest < 100);
        viewer.snapshot(T + 172, "rule-13-shield");
        assert_ne!(viewer.well(T + 239), bare);
        assert_eq!(viewer.well(T + 240), bare);
    });
}

#[test]
fn neither_the_shield_nor_a_caption_nor_death_is_over_a_field_in_play() {
    let side = json!({ "field": stack(12), "next_row_in": 60, "gems": 0 });
    on_both(quiet(0, side, json!({ "field": stack(9) })), |viewer| {
        let (left, top, bubble) = (viewer.left, viewer.top, viewer.bubble);
        let mut stacks = |tick| {
            let picture = viewer.at(tick);
            let own =
                picture.crop(left + bubble..left + 10.0 * bubble, top + bubble..top + 7.5 * bubble);
            (own, picture.crop(14.0..180.0, 14.0..150.0))
        };
        let [during, after] = [T + 110, T + 700].map(&mut stacks);
        assert_eq!(during.0.differing_pixels(&after.0), 0);
        assert_eq!(during.1.differing_pixels(&after.1), 0);
    });
}

#[test]
fn death_performs_the_reset_and_has_gone_before_the_side_can_fire() {
    let is_gown = |[red, green, blue]: Rgb| red > 190 && green < 80 && (90..170).contains(&blue);
    on_both(shipped("reset"), |viewer| {
        let [before, plucking, fanning, after] =
            [T - 1, T + 20, T + 44, T + 60].map(|it| viewer.at(it).count(is_gown));
        assert!(
            plucking.min(fanning) > before.max(after) + 2500,
            "{before}, {plucking}, {fanning}, {after}"
        );
    });
}

#[test]
fn rule_14_a_no_gems_icon_blinks_through_the_penalty() {
    on_both(shipped("reset"), |viewer| {
        let bare = viewer.beside_launcher(T + 59, -4.2);
        assert_eq!(bare.count(is_red), 0);
        assert!(viewer.beside_launcher(T + 60, -4.2).count(is_red) > 200);
        assert_eq!(viewer.beside_launcher(T + 265, -4.2).count(is_red), 0);
        assert!(viewer.beside_launcher(T + 275, -4.2).count(is_red) > 200);
        assert!(viewer.beside_launcher(T + 359, -4.2).differing_pixels(&bare) > 200);
        assert_eq!(viewer.beside_launcher(T + 360, -4.2).differing_pixels(&bare), 0);
    });
}

#[test]
fn rule_14_a_blocked_gem_says_so_where_it_popped() {
    let side = json!({ "field": with(stack(13), 13, 4, "R* R"), "shots": [red(250)] });
    on_both(solo(0, side), |viewer| _ = viewer.snapshot(283, "rule-14-blocked"));
}

#[test]
fn rule_15_neutral_gems_spring_out_one_after_another_and_glow() {
    on_both(shipped("reset"), |viewer| {
        viewer.snapshot(T + 47, "rule-15-pearls-spring");
        viewer.snapshot(T + 300, "rule-15-pearls-glow");
    });
}

/// The colours and the places of the border over a second, once a new row has left `rows_left`.
fn border_after_a_row(rows_left: usize, colour: Rgb) -> BTreeSet<usize> {
    let places = std::cell::RefCell::new(BTreeSet::new());
    on_both(solo(0, json!({ "field": stack(12 - rows_left), "next_row_in": 15 })), |viewer| {
        let is_warned = |border| is_near(border, colour, 66) && is_near_in_hue(border, colour);
        assert!(!is_warned(viewer.border(14).0));
        let seen: Vec<_> = (15..75).step_by(4).map(|tick| viewer.border(tick)).collect();
        assert!(seen.iter().all(|&(border, _)| is_warned(border)), "{seen:?}");
        let reds = || seen.iter().map(|(border, _)| border[0]);
        assert!(reds().max().unwrap() - reds().min().unwrap() > 40, "it pulses");
        places.borrow_mut().extend(seen.iter().map(|&(_, place)| place));
    });
    places.into_inner()
}

fn is_near_in_hue(one: Rgb, other: Rgb) -> bool {
    let green_to_red = |pixel: Rgb| f64::from(pixel[1]) / f64::from(pixel[0]);
    (green_to_red(one) - green_to_red(other)).abs() < 0.12
}

#[test]
fn rule_16_three_rows_to_go_pulse_yellow() {
    assert_eq!(border_after_a_row(3, YELLOW).len(), 1, "it does not shake");
    on_both(shipped("warning-yellow"), |viewer| _ = viewer.snapshot(15, "rule-16-yellow"));
}

#[test]
fn rule_17_two_rows_to_go_are_orange_and_shake_softly() {
    assert!((2..=4).contains(&border_after_a_row(2, ORANGE).len()));
    on_both(shipped("warning-orange"), |viewer| _ = viewer.snapshot(11, "rule-17-orange"));
}

#[test]
fn rule_18_one_row_to_go_is_red_with_an_alarm() {
    border_after_a_row(1, RED);
    on_both(shipped("warning-red"), |viewer| {
        let [calm, alarmed] =
            [22, 37].map(|tick| viewer.beside_launcher(tick, -4.2).at(30.0, 30.0)[0]);
        assert!(alarmed > calm + 40, "the floor throbs");
        viewer.snapshot(37, "rule-18-red");
    });
}

#[test]
fn rule_20_sudden_death_has_a_countdown_a_banner_and_a_mark() {
    on_both(at_clock(8300, solo(0, json!({ "gems": 11 }))), |viewer| {
        let (earlier, before) = (viewer.above_strip(98), viewer.above_strip(99));
        assert!(before.differing_pixels(&earlier) < 1000);
        assert!(
            viewer.above_strip(100).differing_pixels(&before) > 4000,
            "the countdown starts at 2:20"
        );
        viewer.snapshot(310, "rule-20-countdown");
        assert!(viewer.above_strip(699).count(is_red) < 4000);
        assert_eq!(viewer.strip(699, 0.42, 0.58).count(|it| it[0] > 100 && it[1] < 40), 0);
        assert!(viewer.above_strip(700).count(is_red) > 6000, "the banner shows at 2:30");
        viewer.snapshot(740, "rule-20-banner");
        viewer.snapshot(1200, "rule-20-mark");
        assert!(viewer.strip(2400, 0.42, 0.58).count(|it| it[0] > 100 && it[1] < 40) > 1000);
        viewer.snapshot(2560, "time-is-up");
    });
}
