//! What only play reaches in Mortal Maze, on every display.

use engine::ui::Language;
use rules::maze::Input as Buttons;
use rules::play::maze::{Campaign, Replay};

use super::layout::{assert_fits, assert_texts_fit};
use super::*;

/// On to the card that follows the level.
fn play(host: &mut Headless, inputs: &[Buttons]) {
    let buttons = [Buttons::LEFT, Buttons::RIGHT, Buttons::JUMP, Buttons::ATTACK, Buttons::SPECIAL];
    let keys = [Key::Left, Key::Right, Key::Confirm, Key::Attack, Key::Special];
    for (&before, &now) in [Buttons::NONE].iter().chain(inputs).zip(inputs) {
        for (button, key) in
            buttons.into_iter().zip(keys).filter(|it| before.has(it.0) != now.has(it.0))
        {
            host.app.input(if now.has(button) { Input::KeyDown(key) } else { Input::KeyUp(key) });
        }
        host.wait(1);
    }
    host.wait(120);
}

/// By the level's first stored run.
pub fn finish(host: &mut Headless, level: &str) {
    let path = format!("{}/scenarios/maze/{level}.jsonl", env!("CARGO_MANIFEST_DIR"));
    let text = std::fs::read_to_string(path).unwrap();
    let replay: Replay = serde_json::from_str(text.lines().next().unwrap()).unwrap();
    play(host, &[&replay.inputs.0[..], &[Buttons::NONE]].concat());
}

fn assert_fits_everywhere(host: &mut Headless) {
    for viewport in displays() {
        host.app.set_viewport(viewport);
        for language in Language::all() {
            host.app.world.words.language = language;
            assert_fits(&mut host.app);
        }
    }
}

#[test]
fn every_sign_card_and_closing_fits() {
    let mut host =
        Headless::new(Launch { screen: Some(FirstScreen::Platformer), ..launch(None) }).unwrap();
    // The first level's card then has a time on an earlier map, and the others' have none.
    let save =
        serde_json::from_str(r#"{"best_times": {"mind-the-gap": [{"map": 1, "time": 59940}]}}"#);
    host.app.world.saves.change(|it: &mut maze::Save| *it = save.unwrap());
    host.tap("level-1").unwrap();
    for id in Vec::from_iter(host.app.world.get::<Campaign>().level_ids().map(String::from)) {
        assert_fits_everywhere(&mut host);
        host.tap("start").unwrap();
        // A level's first frame on a display also draws, unseen, all of its signs.
        for (viewport, language) in
            Language::all().flat_map(|it| displays().into_iter().map(move |on| (on, it)))
        {
            // Not through the app, which would pause at each turn.
            (host.app.world.viewport, host.app.world.words.language) = (viewport, language);
            host.app.collect_frame();
            assert_texts_fit(&host.app, &format!("{id} at {}", viewport.pixels));
        }
        finish(&mut host, &id);
        host.app.world.words.language = Language::ENGLISH;
        let shows_earlier = assert_fits(&mut host.app).contains("Best on the earlier map: 16:39");
        assert_eq!(shows_earlier, id == "mind-the-gap");
        while ["cleared", "chapter-end"].contains(&host.app.stack.top().name()) {
            assert_fits_everywhere(&mut host);
            host.tap("next").unwrap();
        }
    }
    assert_fits_everywhere(&mut host);
    for id in ["home", "next", "next", "next", "test-room", "start"] {
        host.tap(id).unwrap();
        assert_fits_everywhere(&mut host);
    }
}

#[test]
fn every_taunt_fits() {
    for delay in 0..4 {
        let mut host =
            Headless::new(Launch { level: Some("mind-the-gap".into()), ..launch(None) }).unwrap();
        host.wait(delay);
        while host.app.stack.top().name() == "level" {
            play(
                &mut host,
                &[
                    &[Buttons::RIGHT.with(Buttons::JUMP); 5][..],
                    &[Buttons::RIGHT; 40],
                    &[Buttons::NONE],
                ]
                .concat(),
            );
        }
        assert_eq!(host.app.stack.top().name(), "fallen");
        assert_fits_everywhere(&mut host);
    }
}
