//! Maps as Tiled saves them, and as it does not.

use std::io::Write;

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use flate2::Compression;
use flate2::write::{GzEncoder, ZlibEncoder};

use super::with_flags;
use crate::bad_input::assert_refused;
use crate::run::{Scratch, json_lines, read, reprieve};

const TILESET: &str = r#"<tileset firstgid="1" source="tiles.tsx"/>"#;

fn test_room() -> String {
    read("assets/maze/levels/test-room.tmx")
}

/// With the tileset beside it.
fn save(map: impl AsRef<[u8]>) -> (Scratch, String) {
    let scratch = Scratch::new();
    scratch.write("tiles.tsx", read("assets/maze/levels/tiles.tsx"));
    let path = scratch.write("mine.tmx", map);
    (scratch, path)
}

fn changed(from: &str, to: &str) -> String {
    assert!(test_room().contains(from), "{from}");
    test_room().replace(from, to)
}

/// The test room with its tiles written by `write`, which gives the attributes and the text.
fn with_data(write: impl Fn(Vec<u32>) -> (String, String)) -> String {
    let map = test_room();
    let (before, rest) = map.split_once(r#"<data encoding="csv">"#).unwrap();
    let (cells, after) = rest.split_once("</data>").unwrap();
    let (attributes, text) =
        write(cells.split(',').map(|cell| cell.trim().parse().unwrap()).collect());
    format!("{before}<data {attributes}>\n   {text}\n  </data>{after}")
}

fn csv(cells: Vec<u32>) -> (String, String) {
    (r#"encoding="csv""#.into(), Vec::from_iter(cells.iter().map(u32::to_string)).join(","))
}

fn base64(cells: Vec<u32>, compression: &str) -> (String, String) {
    let plain = Vec::from_iter(cells.into_iter().flat_map(u32::to_le_bytes));
    let (mut bytes, level) = (Vec::new(), Compression::default());
    match compression {
        "" => return (r#"encoding="base64""#.into(), STANDARD.encode(plain)),
        "gzip" => GzEncoder::new(&mut bytes, level).write_all(&plain).unwrap(),
        _ => ZlibEncoder::new(&mut bytes, level).write_all(&plain).unwrap(),
    }
    (format!(r#"encoding="base64" compression="{compression}""#), STANDARD.encode(bytes))
}

#[test]
fn every_way_that_tiled_saves_a_map_loads_alike() {
    let outcome = |map: &str| {
        let (_folder, path) = save(map);
        let picture = with_flags(&["--map", &path]).run("device 1200x400 1; wait 30").picture();
        (json_lines(reprieve().args(["maze", &path, "--solve", "--character", "Bassist"])), picture)
    };
    let tileset = read("assets/maze/levels/tiles.tsx");
    let embedded =
        tileset.split_once("?>").unwrap().1.replace("<tileset ", r#"<tileset firstgid="1" "#);
    let flipped = |cells: Vec<u32>| {
        (0..)
            .zip(cells)
            .map(|(index, cell)| if cell > 0 { cell | (index % 8) << 29 } else { 0 })
            .collect()
    };
    let grouped =
        changed(" <layer ", r#"<group id="8" offsetx="32"><group id="9" offsetx="-32"><layer "#)
            .replace("</objectgroup>", "</objectgroup></group></group>");
    let expected = outcome(&test_room());
    for (name, map) in [
        ("base64", with_data(|cells| base64(cells, ""))),
        ("zlib", with_data(|cells| base64(cells, "zlib"))),
        ("gzip", with_data(|cells| base64(cells, "gzip"))),
        ("embedded", changed(TILESET, &embedded)),
        ("flipped", with_data(|cells| csv(flipped(cells)))),
        ("grouped", grouped),
        (
            "upper case",
            test_room()
                .replace("<object ", "<OBJECT ")
                .replace("</object>", "</OBJECT>")
                .replace(" type=", " Type=")
                .replace("csv", "CSV")
                .replace("orthogonal", "Orthogonal"),
        ),
        ("doctype", changed("<map ", "<!DOCTYPE map SYSTEM \"map.dtd\">\n<map ")),
        (
            "wrapped",
            with_data(|cells| {
                let (attributes, text) = base64(cells, "zlib");
                (attributes, format!("{}\n\t{}", &text[..76], &text[76..]))
            }),
        ),
        (
            "xml",
            with_data(|cells| {
                (String::new(), cells.iter().map(|gid| format!(r#"<tile gid="{gid}"/>"#)).collect())
            }),
        ),
        ("class", changed(r#" type="walker""#, r#" class="Walker""#)),
        (
            "windows",
            format!("\u{feff}{}", test_room().replace('\n', "\r\n\r\n").replace("  <", "\t<")),
        ),
    ] {
        assert!(outcome(&map) == expected, "{name}");
    }
}

#[test]
fn check_only_validates() {
    let output =
        reprieve().args(["maze", "assets/maze/levels/test-room.tmx", "--check"]).output().unwrap();
    assert!(
        output.status.success()
            && String::from_utf8(output.stdout).unwrap().contains("83x22 tiles")
    );
}

#[test]
fn a_bad_map_is_refused_by_name_place_and_cause() {
    let deep = format!("{}{}</map>", "<group>".repeat(9000), "</group>".repeat(9000));
    for (map, phrases) in [
        (changed("orthogonal", "isometric"), &["line 2", "isometric"][..]),
        (changed(r#"infinite="0""#, r#"infinite="1""#), &["infinite"]),
        (changed(r#"width="83""#, r#"width="90000""#), &["90000x22", "1024x256"]),
        (changed(r#"type="start""#, r#"type="prop""#), &["no start"]),
        (changed(r#"type="dummy""#, r#"type="start""#), &["more than one start"]),
        (changed(r#"type="exit""#, r#"type="taco""#), &["no exit"]),
        (changed(r#"type="dummy""#, r#"type="dragon""#), &["object 3", "column 8", "\"dragon\""]),
        (changed(r#"type="dummy""#, r#"type="death""#), &["must stand in an arena"]),
        (changed(r#"x="48" y="272""#, r#"x="48" y="320""#), &["(start)", "inside a wall"]),
        (changed(r#"x="1264" y="272""#, r#"x="1264" y="320""#), &["(exit)", "inside a wall"]),
        (
            changed(
                r#""exit" x="1264" y="272" width="16""#,
                r#""arena" x="1190" y="272" width="130""#,
            ),
            &["no foes"],
        ),
        (changed(r#"x="48""#, r#"x="1e30""#), &["outside the map"]),
        (changed(r#"name="chapter""#, r#"name="characters""#), &["nobody in the band"]),
        (changed("</map>", &deep), &["nested over 32"]),
        (changed("</map>", ""), &["cut short"]),
        (with_data(|cells| csv(cells[1..].to_vec())), &["1825 tiles, not 1826"]),
        (with_data(|cells| csv(cells.iter().map(|cell| cell * 50).collect())), &["column"]),
        (with_data(|_| base64(vec![0; 20_000_000], "zlib")), &["more than its 1826"]),
        (with_data(|cells| base64(cells, "zstd")), &["zstd", "Tile Layer Format"]),
        (changed("0,1,1,", "0,x,1,"), &["line 9", "layer \"tiles\"", "\"x\" is not"]),
        (changed(r#"x="48""#, r#"x="NaN""#), &["line 35", "x: \"NaN\" is not a number"]),
        (changed("</layer>", "</group>"), &["line 33", "not well-formed XML"]),
        (read("assets/maze/levels/tiles.tsx"), &["not a Tiled map", "\"tileset\""]),
        (String::new(), &["no XML"]),
    ] {
        let (_folder, path) = save(map);
        assert_refused(
            reprieve().args(["maze", &path, "--check"]),
            &[phrases, &["mine.tmx"]].concat(),
        );
    }
    let (_folder, path) = save(changed("tiles.tsx", "lost.tsx"));
    assert_refused(
        reprieve().args(["maze", &path]),
        &["mine.tmx: line 7", "lost.tsx: cannot be read"],
    );
}

#[test]
fn a_wrong_name_says_which_are_right() {
    assert_refused(
        reprieve().args(["script", "-", "--level", "moon"]),
        &["--level", "mind-the-gap"],
    );
    assert_refused(
        reprieve().args(["script", "-", "--character", "bob"]),
        &["--character", "drummer"],
    );
    let (folder, path) = save(test_room());
    let runs = folder.write("runs.jsonl", "\n{\"character\": \"singer\", \"inputs\": \"R4 Q9\"}");
    assert_refused(
        reprieve().args(["maze", &path, "--replay", &runs]),
        &["runs.jsonl: line 2", "\"Q9\""],
    );
}
