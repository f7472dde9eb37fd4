//! What the mason will carve. The long lists of words are beside the filter.

use super::with_flags;
use crate::run::Script;

fn at_the_stone(language: &str) -> Script {
    let mut script = with_flags(&["--screen", "chapter-1", "--language", language]);
    script.play_until("board", "Easy");
    script.run("back; tap resign; wait 30; tap give-up; tap continue; tap skip");
    script
}

fn inscribe<'a>(script: &'a mut Script, name: &str, epitaph: &str) -> &'a mut Script {
    let erase = "key Backspace;".repeat(48);
    script.run(format!(
        "tap name; {erase} type {name}; tap epitaph; {erase} type {epitaph}; tap inscribe"
    ))
}

fn label(script: &mut Script, id: &str) -> String {
    let report = script.report();
    let widget = report["widgets"].as_array().unwrap().iter().find(|it| it["id"] == id);
    widget.unwrap()["label"].as_str().unwrap().into()
}

#[test]
fn innocent_words_are_not_joined_into_rude_ones() {
    let mut script = at_the_stone("en");
    for (name, epitaph) in [
        ("Mari Conde", "Put it on my tab"),
        ("Penne", "Bit chilly down here"),
        ("Kilian van Dijk", "Beloved husband and daddy"),
        ("Jaap DeCock", "Black or white, power is fleeting"),
        ("Bích Dikshit", "Summa cum laude"),
    ] {
        assert_eq!(inscribe(&mut script, name, epitaph).screen(), "carve", "{name}");
        script.run("back");
    }
}

#[test]
fn the_refused_word_is_named() {
    let mut script = at_the_stone("en");
    inscribe(&mut script, "King Sh1t II", "At rest");
    assert_eq!(label(&mut script, "name"), "The mason will not carve “Sh1t” in a name.");
    let mut script = at_the_stone("es");
    inscribe(&mut script, "Ana", "¡Vaya m i e r d a de alfil!");
    assert_eq!(
        label(&mut script, "epitaph"),
        "El cantero se niega a grabar «m i e r d a» en un epitafio."
    );
}
