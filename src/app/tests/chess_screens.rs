//! Chess on every display, in both languages: each of its screens, lines and people.

use std::collections::BTreeSet;
use std::sync::Arc;

use engine::render::Font;
use engine::save::{Memory, Storage};
use engine::ui::{Language, Message};
use rules::chess::{
    Campaign, Chapter, Content, Modifiers, NoRollReason, Person, Phase, Position, Scene, Stage,
};
use serde_json::{Value, json};

use super::layout::{assert_fits, assert_texts_fit};
use super::*;
use crate::embedded::FONT;

/// The two tightest, and a usual phone.
fn hosts(launch: Launch) -> impl Iterator<Item = Headless> {
    let cases = displays()
        .into_iter()
        .take(4)
        .flat_map(|it| Language::all().map(move |language| (it, language)));
    cases.map(move |(viewport, language)| {
        let launch = Launch {
            language: Some(language),
            storage: Arc::new(Memory::default()),
            ..launch.clone()
        };
        let mut host = Headless::new(launch).unwrap();
        host.app.set_viewport(viewport);
        host
    })
}

#[test]
fn arrows_reach_every_button_of_the_menus_and_of_purgatory() {
    for mut host in hosts(launch(None)) {
        check(&mut host, "chess free-play start e2+e4 pause home free-play back graveyard back");
        let stage = Stage::Offered(Modifiers { base: 1, mercy: 0, own: 0 });
        continue_with(
            &mut host,
            json!({ "phase": "board", "visit": { "person": 0, "stage": stage } }),
        );
        check(&mut host, "see-board offer let-go continue pause home new");
    }
}

/// Checking touches every widget, so the two taps of a move are joined, as in `e2+e4`.
fn check(host: &mut Headless, taps: &str) {
    for ids in taps.split(' ') {
        host.app.input(Input::SecondaryClick);
        ids.split('+').for_each(|id| host.tap(id).unwrap());
        host.wait(21);
        assert_fits(&mut host.app);
    }
}

/// Continues a new campaign whose save has had these fields put in.
pub fn continue_with(host: &mut Headless, fields: Value) {
    let mut campaign =
        json!(Campaign::new(host.app.world.get::<Content>(), &Default::default(), false, 0));
    fields.as_object().unwrap().iter().for_each(|(key, value)| campaign[key] = value.clone());
    let save =
        serde_json::from_value(json!({ "slots": [campaign, null, null], "knows_purgatory": true }));
    host.app.world.saves.change(|it: &mut chess::Save| *it = save.unwrap());
    host.app.stack = Stack::of(Box::new(chess::MenuScreen::new(&host.app.world)));
    assert_fits(&mut host.app);
    host.tap("continue").unwrap();
    host.wait(200);
}

#[test]
fn every_line_choice_and_ending_fits() {
    for mut host in hosts(launch(None)) {
        let story = host.app.world.get::<Content>().story.clone();
        for (line, chapter) in story.lines().zip(Chapter::ALL.into_iter().cycle()) {
            let node = line.id.clone();
            continue_with(
                &mut host,
                json!({ "phase": Phase::Story { scene: Scene::Draw, node }, "chapter": chapter }),
            );
            host.wait(20);
            assert_fits(&mut host.app);
        }
        for ending in story.endings().map(String::from) {
            continue_with(&mut host, json!({ "phase": Phase::Ending(ending), "is_harder": true }));
            assert_fits(&mut host.app);
        }
    }
}

#[test]
fn every_person_fits_on_their_card_and_in_purgatory() {
    use NoRollReason::*;
    let (terms, dooms) = (
        Modifiers { base: 1, mercy: 1, own: -1 },
        [Declined, BoardEnded, NoVisitLeft, HasDiced, NoRoom],
    );
    for mut host in hosts(launch(None)) {
        for (person, doom) in Person::all().zip(dooms.into_iter().cycle()) {
            continue_with(&mut host, json!({ "phase": "board" }));
            let square = host
                .app
                .report()
                .widgets
                .into_iter()
                .find(|it| *it.id == person.home().to_string())
                .unwrap();
            host.app.input(Input::Hover(vec2(square.x + 9.0, square.y + 9.0)));
            host.wait(60);
            host.app.collect_frame();
            assert_texts_fit(&host.app, &square.id);
            let id = &host.app.world.get::<Content>().cast.of(person).id;
            let past = host.app.world.words.get(Message::keyed(format_args!("cast-{id}-past")));
            assert!(host.app.canvas.texts.iter().any(|(text, ..)| **text == *past));

            // He is never captured, and a save that has him in Purgatory is refused.
            if person == Person::KING {
                continue;
            }
            let rolled =
                |death| json!({ "rolled": [terms, { "player": [3, 3], "death": [3, death] }] });
            for stage in [
                json!(Stage::Offered(terms)),
                json!(Stage::Doomed(doom)),
                rolled(1),
                rolled(4),
                rolled(6),
            ] {
                continue_with(
                    &mut host,
                    json!({ "phase": "board", "visit": { "person": person, "stage": stage } }),
                );
                assert_fits(&mut host.app);
            }
        }
    }
}

#[test]
fn a_lost_run_fits_from_its_board_to_its_stone() {
    for mut host in hosts(launch(None)) {
        check(
            &mut host,
            "chess new harder pause resume skip choice-1 skip pause how-to-play next next next done",
        );
        check(&mut host, "options confirm-moves back export done e2+e4 pause resign give-up");
        check(&mut host, "see-board result continue skip next inscribe key-shift");
        for (text, then) in [
            ("Maximiliano Ruiz", "next"),
            ("Aquí yace quien jugó con blancas y sin memoria...", "inscribe"),
        ] {
            text.chars().for_each(|character| host.app.input(Input::Text(character)));
            assert_fits(&mut host.app);
            check(&mut host, then);
        }
        check(&mut host, "carve older older older back");
    }
}

#[test]
fn every_verdict_and_the_promotion_fit() {
    let mut seen = BTreeSet::new();
    for (fen, taps) in [
        ("7k/8/6K1/8/8/8/8/R7 w - - 0 1", "a1+a8"),
        ("7k/8/8/5Q2/8/8/8/K7 w - - 0 1", "f5+f7"),
        ("7k/8/8/8/8/8/8/KR6 w - - 99 70", "b1+b2"),
        ("8/K7/8/8/8/8/p7/7k b - - 0 1", "a2+a1 rook a7+b6 takeback takeback a2+a1 knight"),
    ] {
        let position = Some(Position::parse(fen).unwrap().board().clone());
        for mut host in hosts(Launch { position, ..launch(None) }) {
            check(&mut host, taps);
            host.wait(100);
            seen.insert(assert_fits(&mut host.app));
        }
    }
    assert!(seen.len() >= 8 && seen.iter().all(|screen| screen.starts_with("verdict")), "{seen:?}");
}

#[test]
fn the_note_of_waiting_campaigns_and_its_question_fit() {
    for mut host in hosts(launch(None)) {
        let campaign =
            Campaign::new(host.app.world.get::<Content>(), &Default::default(), false, 0);
        for count in [1, 12] {
            let save = json!({ "slots": vec![&campaign; 3], "waiting": vec![&campaign; count] });
            let save = serde_json::from_value(save).unwrap();
            host.app.world.saves.change(|it: &mut chess::Save| *it = save);
            host.app.stack = Stack::of(Box::new(chess::MenuScreen::new(&host.app.world)));
            let note =
                host.app.world.words.get(Message::new("campaigns-waiting").count(count as u32));
            assert!(assert_fits(&mut host.app).contains(&*note));
            check(&mut host, "waiting-campaign swap-campaigns");
        }
    }
}

#[test]
fn slots_that_could_not_be_read_are_not_shown_as_empty() {
    let storage = Arc::new(Memory::default());
    storage.write("chess-1.json", r#"{"checksum":"1be71b43"#).unwrap();
    let mut host =
        Headless::new(Launch { storage, screen: Some(FirstScreen::Chess), ..launch(None) })
            .unwrap();
    let shown = assert_fits(&mut host.app);
    assert!(shown.contains("Could not be read") && !shown.contains("Empty"));
}

#[test]
fn the_font_has_every_name_in_the_cast_and_all_that_can_be_typed() {
    let font = Font::parse(FONT).unwrap();
    let cast = crate::embedded::source().asset("chess/cast.toml").unwrap();
    let typed = ('\0'..='\u{3000}').filter(|&it| rules::play::chess::is_writable(it));
    let mut letters = cast.text().chars().chain(typed);
    assert_eq!(letters.find(|&it| it != '\n' && !font.has_glyph(it)), None);
}
