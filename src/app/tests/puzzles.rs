//! The puzzles' cards, and each level's name, on every display; and reloading a set.

use std::fs;
use std::num::NonZeroUsize;

use bubbles::puzzle::{LevelRef, Packs};
use engine::ui::Language;
use serde_json::json;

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
        let name = level_ref.name(&app.world);
        assert!(name.key().starts_with("puzzle-name-"), "{name:?} has no message");
        for language in Language::all() {
            assert!(words.find(name, language).unwrap().chars().count() <= 18, "{name:?}");
        }
    }
}

#[test]
fn the_lessons_the_hints_and_the_editors_cards_fit() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("a name that is far too long for any page");
    let lessons =
        ["@", "K", "0*", "S", "0+ice", "^", "0+bomb", "0+lightning", "0+laser", "0+rainbow"];
    let level = |cell| format!("# {}\nshots 1\n0 1 2 3 4 5 6 7\n{cell} 0\n", "W".repeat(60));
    fs::write(&file, level("@")).unwrap();
    for (viewport, language) in
        displays().into_iter().flat_map(|it| Language::all().map(move |language| (it, language)))
    {
        let (language, levels) = (Some(language), Some(file.clone()));
        let mut host = Headless::new(Launch { language, levels, ..launch(None) }).unwrap();
        host.app.set_viewport(viewport);
        host.tap("play").unwrap();
        for cell in lessons {
            fs::write(&file, level(cell)).unwrap();
            host.app.adopt(Content::load(host.app.launch(), language.unwrap()).unwrap());
            host.wait(30);
            assert!(assert_fits(&mut host.app).starts_with("puzzle "));
        }
        // Checking touches the board, which paints it, so an empty draft is tried before any check.
        let steps = "hint field levels create-level new-level+try back board share details \
                     shot-limit key-w delete-draft keep-draft done back";
        for id in steps.split_whitespace() {
            id.split('+').for_each(|id| host.tap(id).expect(id));
            host.wait(200);
            assert_fits(&mut host.app);
        }
    }
}

#[test]
fn a_designers_set_and_a_pack_under_assets_are_read_again() {
    for name in ["mine.txt", "puzzles/plaza.txt"] {
        let folder = tempfile::tempdir().unwrap();
        let file = folder.path().join(name);
        fs::create_dir_all(file.parent().unwrap()).unwrap();
        fs::write(&file, "# One\n0 0 1 1 2 2 3 3\n").unwrap();
        let source =
            engine::Source { folder: Some(folder.path().into()), ..crate::embedded::source() };
        let (screen, levels) =
            (Some(FirstScreen::Puzzles), (name == "mine.txt").then(|| file.clone()));
        let mut host = Headless::new(Launch { source, screen, levels, ..launch(None) }).unwrap();
        assert!(host.app.launch().paths().iter().any(|path| file.starts_with(path)));
        let save = |host: &mut Headless, text: &str| {
            fs::write(&file, text).unwrap();
            host.app.adopt(Content::load(host.app.launch(), Language::ENGLISH).unwrap());
            host.wait(60);
            serde_json::to_value(host.app.report().game).unwrap()
        };
        save(&mut host, "# One\n0 0 1 1 2 2 3 3\n\n# Two\n4 4 5 5 6 6 7 7\n");
        assert!(host.app.report().widgets.iter().any(|it| it.id == "level-2"));
        ["level-1", "field"].into_iter().for_each(|id| host.tap(id).unwrap());
        host.wait(60);
        // A change to another level leaves this attempt alone.
        let game = save(&mut host, "# Zero\n1 1 - - - - - -\n\n# One\n0 0 1 1 2 2 3 3\n");
        assert_eq!(
            (&game["name"], &game["level"], &game["shots"]),
            (&json!("One"), &json!(2), &json!(1))
        );
        let game = save(&mut host, "# One\n7 7 - - - - - -\n");
        assert_eq!((&game["field"], &game["shots"]), (&json!(["W W - - - - - -"]), &json!(0)));
    }
}
