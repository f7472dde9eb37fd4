//! The Fluent files against each other, the font and the code.

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

use engine::render::Font;
use engine::ui::Language;

use super::*;
use crate::embedded::{self, FONT, LIBRARY_CREDITS};

fn words() -> engine::ui::Words {
    Content::load(&launch(None), Language::ENGLISH).unwrap().words
}

#[test]
fn every_language_has_the_same_messages_and_the_font_has_their_glyphs() {
    let (words, font) = (words(), Font::parse(FONT).unwrap());
    let english = BTreeSet::from_iter(words.keys(Language::ENGLISH));
    assert!(english.len() > 400);
    for language in Language::all() {
        let own = BTreeSet::from_iter(words.keys(language));
        assert_eq!(own.symmetric_difference(&english).next(), None, "in {}", language.code());
    }
    let source = embedded::source();
    let paths = source.built_in.iter().map(|&(path, _)| path).filter(|it| it.ends_with(".ftl"));
    let files = paths.map(|path| (path, source.shipped(path).unwrap().text().to_owned()));
    for (path, text) in files.chain([("the credits", LIBRARY_CREDITS.into())]) {
        assert_eq!(text.chars().find(|&it| it != '\n' && !font.has_glyph(it)), None, "{path}");
    }
}

#[test]
fn the_ios_app_declares_the_languages_that_the_engine_speaks() {
    let plist = include_str!("../../../ios/Info.plist");
    let (_, rest) = plist.split_once("<key>CFBundleLocalizations</key>").unwrap();
    let (array, _) = rest.split_once("</array>").unwrap();
    let codes = array.split("<string>").filter_map(|it| Some(it.split_once("</string>")?.0));
    assert_eq!(
        BTreeSet::from_iter(codes),
        BTreeSet::from_iter(Language::all().map(Language::code)),
        "CFBundleLocalizations in ios/Info.plist must list the engine's languages"
    );
}

#[test]
fn a_message_or_a_file_that_a_language_lacks_is_shown_in_english() {
    let folder = tempfile::tempdir().unwrap();
    fs::create_dir_all(folder.path().join("locales/es")).unwrap();
    fs::write(folder.path().join("locales/es/app.ftl"), "play = A jugar\n").unwrap();
    let source = engine::Source { folder: Some(folder.path().into()), ..embedded::source() };
    let spanish = Language::of_locale("es").unwrap();
    let words = Content::load(&Launch { source, ..launch(None) }, spanish).unwrap().words;
    assert_eq!(["play", "settings"].map(|key| words.get(key).to_string()), ["A jugar", "Settings"]);
}

/// The crawl sees only the messages of the screens that it reaches.
#[test]
fn every_message_is_used_and_every_key_in_the_code_has_a_message() {
    let (words, root, mut code) = (words(), Path::new(env!("CARGO_MANIFEST_DIR")), String::new());
    let mut paths = vec![root.join("src"), root.join("crates")];
    while let Some(path) = paths.pop() {
        match fs::read_dir(&path) {
            Ok(entries) => paths.extend(entries.map(|entry| entry.unwrap().path())),
            Err(_) if path.extension() == Some("rs".as_ref()) => {
                code += &fs::read_to_string(path).unwrap()
            }
            Err(_) => {}
        }
    }
    let keys = BTreeSet::from_iter(words.keys(Language::ENGLISH));
    // A key that is put together from the ids in a data file starts with what the code spells out.
    let stems = code.split("keyed(format_args!(\"").skip(1).filter_map(|it| it.split('{').next());
    let stems = Vec::from_iter(stems.filter(|stem| !stem.is_empty()));
    for key in keys.iter().filter(|key| !stems.iter().any(|stem| key.starts_with(stem))) {
        let stem = ["-motto", "-on-winning", "-on-losing"]
            .iter()
            .fold(*key, |it, end| it.trim_end_matches(end));
        let stem = stem.trim_start_matches("lesson-");
        assert!(
            [*key, stem].iter().any(|it| code.contains(&format!("\"{it}\""))),
            "{key} is unused"
        );
    }
    for call in ["words.get(", "Message::new(", ".labelled("] {
        for rest in code.split(&format!("{call}\"")).skip(1) {
            let key = rest.split('"').next().unwrap();
            assert!(keys.contains(key) || key.contains(' '), "{key} has no message");
        }
    }
}
