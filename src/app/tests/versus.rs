//! The screens that take two players to reach, on every display.

use super::layout::{assert_fits, assert_texts_fit};
use super::*;
use crate::screens::GameReport;
use crate::ui::Language;

fn each_display() -> impl Iterator<Item = (Viewport, Language)> {
    displays().into_iter().flat_map(|it| Language::ALL.map(|language| (it, language)))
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

#[test]
fn the_card_between_rounds_fits() {
    for display in each_display() {
        let mut host = open(FirstScreen::Together, display, launch(None));
        host.wait(12_000);
        assert!(assert_fits(&mut host.app).starts_with("round"));
    }
}

#[test]
fn a_network_match_fits_while_it_waits_and_when_it_is_forfeited() {
    for display in each_display() {
        let mut host = open(FirstScreen::Host, display, launch(None));
        let Some(GameReport::Lobby { code: Some(code), .. }) = host.app.report().game else {
            panic!("no code")
        };
        let mut guest = open(
            FirstScreen::Join,
            display,
            Launch { invitation: code.parse().ok(), ..launch(None) },
        );
        (0..300).for_each(|_| [&mut host, &mut guest].into_iter().for_each(|end| end.wait(1)));
        assert!(assert_fits(&mut host.app).starts_with("online"));
        host.wait(100);
        host.app.collect_frame();
        assert_texts_fit(&host.app, "the wait");
        guest.tap("pause").unwrap();
        guest.wait(2000);
        assert_fits(&mut guest.app);
        guest.tap("resume").unwrap();
        for mut end in [host, guest] {
            end.wait(2000);
            assert!(assert_fits(&mut end.app).starts_with("online-result"));
        }
    }
}
