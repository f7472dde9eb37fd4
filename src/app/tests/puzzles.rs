//! The puzzles' cards, and each level's name, on every display.

use std::fs;
use std::num::NonZeroUsize;

use bubbles::puzzle::{LevelRef, Packs};
use engine::ui::Language;

use super::layout::assert_fits;
use super::*;

#[test]
fn every_card_fits() {
    let folder = tempfile::tempdir().unwrap();
    let tower = String::from_iter(
        (0..12).map(|row| format!("- - - {} - - - {}\n", row % 8, ["-", ""][row % 2])),
    );
    let faults = "0 0 0 0 0 0 0 x\n\n0 0 0 0 0 0 0 0 0 0\n\n- - - - - - - -\n\n9\n\n";
    let [mixed, bad, missing] =
        ["weekend-levels-second-try", "bad", "missing"].map(|name| folder.path().join(name));
    fs::write(&mixed, format!("{faults}- - - 1 1 - - -\n\n{tower}")).unwrap();
    fs::write(&bad, faults).unwrap();
    for (viewport, language) in
        displays().into_iter().flat_map(|it| Language::all().map(move |language| (it, language)))
    {
        let mut host = Headless::new(Launch { language: Some(language), ..launch(None) }).unwrap();
        host.app.set_viewport(viewport);
        for file in [&missing, &bad, &mixed] {
            host.app.receive(Delivery::of_path(file));
            assert!(assert_fits(&mut host.app).starts_with("imported"));
        }
        let steps = [
            ("levels", "puzzles"),
            ("play", "puzzle"),
            ("field", "solved"),
            ("next", "puzzle"),
            ("field", "buried"),
        ];
        for (id, screen) in steps {
            host.tap(id).unwrap();
            host.wait(200);
            assert!(assert_fits(&mut host.app).starts_with(screen));
        }
    }
}

#[test]
fn every_level_has_a_short_name_in_each_language() {
    let app = App::new(launch(None), displays()[0]).unwrap();
    let (packs, words) = (app.world.get::<Packs>(), &app.world.words);
    for level_ref in (1..).map_while(|number| LevelRef::numbered(NonZeroUsize::new(number)?, packs))
    {
        let name = level_ref.name(words);
        assert!(name.key().starts_with("puzzle-name-"), "{name:?} has no message");
        for language in Language::all() {
            assert!(words.find(name, language).unwrap().chars().count() <= 18, "{name:?}");
        }
    }
}
