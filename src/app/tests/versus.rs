//! The screens that take two players to reach, on every display.

use engine::ui::{Language, Message};

use super::callouts::shows;
use super::layout::{assert_fits, assert_texts_fit};
use super::*;

fn each_display() -> impl Iterator<Item = (Viewport, Language)> {
    displays().into_iter().flat_map(|it| Language::all().map(move |language| (it, language)))
}

fn open(
    screen: FirstScreen,
    (viewport, language): (Viewport, Language),
    launch: Launch,
) -> Headless {
    let mut host =
        Headless::new(Launch { screen: Some(screen), language: Some(language), ..launch }).unwrap();
    host.app.set_viewport(viewport);
    host
}

/// The host and the guest, just after the countdown.
fn meet(display: (Viewport, Language)) -> [Headless; 2] {
    meet_for(300, display)
}

fn wait_together(ends: &mut [Headless; 2], ticks: u32) {
    (0..ticks).for_each(|_| ends.iter_mut().for_each(|end| end.wait(1)));
}

fn meet_for(ticks: u32, display: (Viewport, Language)) -> [Headless; 2] {
    let host = open(FirstScreen::Host, display, launch(None));
    let lobby = serde_json::to_value(host.app.report().game).unwrap();
    let invited =
        Launch { invitation: lobby["code"].as_str().unwrap().parse().ok(), ..launch(None) };
    let mut ends = [host, open(FirstScreen::Join, display, invited)];
    wait_together(&mut ends, ticks);
    ends
}

#[test]
fn the_card_between_rounds_fits() {
    for display in each_display() {
        let mut host = open(FirstScreen::Together, display, launch(None));
        host.wait(12_000);
        assert!(assert_fits(&mut host.app).starts_with("round"));
    }
}

#[test]
fn a_newcomer_on_a_local_network_is_shown_how_to_aim() {
    for mut end in meet((displays()[0], Language::default())) {
        // The first also draws, unseen, what later ones may need.
        end.app.collect_frame();
        assert!(shows(&mut end, "Drag to aim"));
    }
}

#[test]
fn a_network_match_fits_while_it_waits_and_when_it_is_forfeited() {
    for display in each_display() {
        let [mut host, mut guest] = meet(display);
        assert!(assert_fits(&mut host.app).starts_with("online"));
        host.wait(100);
        host.app.collect_frame();
        assert_texts_fit(&host.app, "the wait");
        guest.tap("pause").unwrap();
        guest.wait(1000);
        assert!(assert_fits(&mut guest.app).contains(" 14 se"));
        for mut end in [host, guest] {
            end.wait(2100);
            assert!(assert_fits(&mut end.app).starts_with("online-result"));
        }
    }
}

#[test]
fn the_pause_card_counts_down_to_what_will_really_happen() {
    for display in each_display() {
        let assert_says = |end: &mut Headless, key: &'static str, seconds: u32| {
            let expected = end.app.world.words.get(Message::new(key).count(seconds)).to_string();
            let shown = assert_fits(&mut end.app);
            assert!(shown.contains(&expected), "{shown}");
        };
        let mut ends = meet_for(50, display);
        ends[1].tap("pause").unwrap();
        wait_together(&mut ends, 30);
        assert_says(&mut ends[1], "online-not-begun", 30);

        let mut ends = meet(display);
        ends[1].tap("pause").unwrap();
        wait_together(&mut ends, 120);
        ends[0].tap("pause").unwrap();
        wait_together(&mut ends, 30);
        assert_says(&mut ends[1], "online-paused", 28);
        assert_says(&mut ends[0], "online-both-paused", 28);
        ends[1].wait(120);
        assert_says(&mut ends[1], "online-cut-off", 26);
    }
}

#[test]
fn the_result_of_an_untouched_wait_plays_before_it_rests() {
    let [mut host, _silent] = meet((displays()[0], Language::ENGLISH));
    let draws_next = |host: &mut Headless| {
        host.wait(1);
        host.app.next_frame(Duration::ZERO) == NextFrame::Now
    };
    assert!((0..2400).all(|_| draws_next(&mut host)));
    assert_eq!(host.app.stack.top().name(), "online-result");
    assert!((0..6000).any(|_| !draws_next(&mut host)));
}
