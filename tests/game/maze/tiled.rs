//! A map means what Tiled shows, or the game says why not.

use std::process::Command;

use serde_json::{Value, json};

use super::with_flags;
use crate::bad_input::assert_refused;
use crate::run::{Scratch, reprieve};

const START: &str = r#"<object id="1" type="start" x="48" y="144" width="16" height="16"/>"#;

/// 24x12 tiles of 16 px, with a floor at 160 px and an exit. Tile 1 is solid, 2 is spikes, 3 is
/// decor and 4 is a belt that runs left. `extra` is more tilesets, layers or properties.
fn map(extra: &str, objects: &str) -> String {
    let cells = [["0"; 240].join(","), ["1"; 48].join(",")].join(",");
    format!(
        r#"<map orientation="orthogonal" width="24" height="12" tilewidth="16" tileheight="16">
<tileset firstgid="1" name="t" tilewidth="16" tileheight="16"><image width="64" height="16"/>
<tile id="1" type="spikes"/><tile id="2" type="decor"/><tile id="3" type="belt-left"/></tileset>
<layer name="ground" width="24" height="12"><data encoding="csv">{cells}</data></layer>
{extra}
<objectgroup name="things"><object id="2" type="exit" x="336" y="144" width="16" height="16"/>
{objects}</objectgroup></map>"#
    )
}

/// With a start too.
fn playable(extra: &str, objects: &str) -> String {
    map(extra, &format!("{START}{objects}"))
}

/// Its only tile is in column 3 and row 5, high above the start.
fn layer(attributes: &str, gid: u32) -> String {
    let mut cells = vec!["0".to_string(); 288];
    cells[5 * 24 + 3] = gid.to_string();
    let data = format!(r#"<data encoding="csv">{}</data>"#, cells.join(","));
    format!(r#"<layer name="extra" width="24" height="12" {attributes}>{data}</layer>"#)
}

/// Its first tile is number 10.
fn tileset(attributes: &str, inside: &str) -> String {
    format!(
        r#"<tileset firstgid="10" name="more" tilewidth="16" tileheight="16" {attributes}>
<image width="32" height="16"/>{inside}</tileset>"#
    )
}

fn property(name: &str, value: &str) -> String {
    format!(r#"<properties><property name="{name}" value="{value}"/></properties>"#)
}

fn object(class: &str, attributes: &str, inside: &str) -> String {
    format!(r#"<object id="3" type="{class}" x="96" y="64" {attributes}>{inside}</object>"#)
}

fn check(path: &str) -> Command {
    let mut command = reprieve();
    command.args(["maze", path, "--check"]);
    command
}

/// Of a map that must be good.
fn warnings(path: &str) -> String {
    let output = check(path).output().unwrap();
    let text = String::from_utf8(output.stderr).unwrap();
    assert!(output.status.success(), "{text}");
    text
}

/// Of the hero's feet after that many ticks, in the map's pixels.
fn feet(path: &str, ticks: u32) -> [f64; 2] {
    let game = with_flags(&["--map", path]).run(format!("wait {ticks}")).game();
    assert_eq!(game["outcome"], Value::Null);
    ["x", "y"].map(|axis| (2.0 * game[axis].as_f64().unwrap()).round())
}

fn sample(name: &str) -> String {
    format!("tests/fixtures/maps/{name}.tmx")
}

#[test]
fn ordinary_maps_are_good_without_a_warning() {
    for name in [
        "characters-list/map",
        "many-tilesets/map",
        "note-and-decor/clouds",
        "note-and-decor/decor",
        "note-and-decor/note",
        "tileset-without-columns/map",
        "unset-colour/map",
        "xml-layer/map",
    ] {
        assert_eq!(warnings(&sample(name)), "", "{name}");
    }
}

#[test]
fn a_list_of_characters_admits_only_them() {
    let flags = ["--map", &sample("characters-list/map"), "--character", "singer"];
    assert_eq!(with_flags(&flags).game()["character"], json!("drummer"));
}

#[test]
fn a_lift_that_is_a_tile_is_aligned_by_its_tileset_and_has_its_tiles_properties() {
    assert_eq!(feet(&sample("object-alignment/map"), 90), [72.0, 144.0]);
    assert_eq!(feet(&sample("tile-properties/map"), 90), [200.0, 144.0]);
}

#[test]
fn a_json_file_is_named_and_called_json() {
    assert_refused(&mut check(&sample("json/map")), &["t.tsj: it is in Tiled's JSON", ".tsx"]);
    assert_refused(&mut check("tests/fixtures/maps/json/map.tmj"), &["map.tmj: ", "JSON", ".tmx"]);
}

#[test]
fn an_object_is_where_tiled_draws_it() {
    let (sized, tile) = (r#"width="32" height="16""#, r#"gid="10" width="32" height="16""#);
    let aligned = |name: &str| tileset(&format!(r#"objectalignment="{name}""#), "");
    let (none, plain) = (String::new, || tileset("", ""));
    let collection =
        r#"<tileset firstgid="10"><tile id="5"><image width="40" height="8"/></tile></tileset>"#;
    // Each is at 96, 64.
    for (extra, attributes, inside, expected) in [
        (none(), sized, "", [112, 80]),
        (none(), sized, "<ellipse/>", [112, 80]),
        (none(), sized, "<capsule/>", [112, 80]),
        (none(), sized, "<text>Here</text>", [112, 80]),
        (none(), "", "<point/>", [96, 64]),
        (none(), "", r#"<polygon points="0,0 -20,30 -40,0"/>"#, [76, 94]),
        (none(), r#"width="32" height="16" rotation="90""#, "", [88, 96]),
        (none(), r#"width="32" height="16" rotation="-180""#, "", [80, 64]),
        (none(), r#"width="20" height="20" rotation="45""#, "", [96, 92]),
        (plain(), tile, "", [112, 64]),
        (plain(), r#"gid="10""#, "", [104, 64]),
        (plain(), r#"gid="3221225482" width="32" height="16""#, "", [112, 64]),
        (plain(), r#"gid="10" width="32" height="16" rotation="90""#, "", [104, 96]),
        (aligned("topleft"), tile, "", [112, 80]),
        (aligned("center"), tile, "", [96, 72]),
        (aligned("right"), tile, "", [80, 72]),
        (aligned("bottom"), tile, "", [96, 64]),
        (tileset("", r#"<tileoffset x="3" y="-5"/>"#), tile, "", [118, 59]),
        (
            tileset(r#"fillmode="preserve-aspect-fit""#, ""),
            r#"gid="10" width="16" height="48""#,
            "",
            [104, 48],
        ),
        (collection.into(), r#"gid="15""#, "", [116, 64]),
    ] {
        let folder = Scratch::new();
        let path = folder.write("mine.tmx", map(&extra, &object("start", attributes, inside)));
        assert_eq!(feet(&path, 0), expected.map(f64::from), "{extra} {attributes} {inside}");
    }
}

#[test]
fn the_offsets_of_groups_layers_and_tilesets_add_up() {
    let folder = Scratch::new();
    let start = format!(
        r#"<group offsetx="10" offsety="-60" parallaxx="2">
<objectgroup offsetx="-10" offsety="-40" parallaxx="0.5">{START}</objectgroup></group>"#
    );
    // The start is over column 3, and its fall ends on the tile that has been moved down that column.
    let lowered = tileset("", r#"<tileoffset x="0" y="32"/>"#) + &layer(r#"offsety="16""#, 10);
    let path = folder.write("mine.tmx", map(&(lowered + &start), ""));
    assert_eq!((feet(&path, 0), feet(&path, 60)), ([56.0, 60.0], [56.0, 128.0]));
    assert_eq!(warnings(&path), "");
}

#[test]
fn an_object_outranks_its_template_which_outranks_its_tile() {
    let folder = Scratch::new();
    let tile = format!(r#"<tile id="0" class="lift">{}</tile>"#, property("dx", "2"));
    folder.write("parts/lifts.tsx", tileset(r#"objectalignment="top""#, &tile));
    let ride = |of_template: &str, own: &str| {
        folder.write(
            "parts/lift.tx",
            format!(
                r#"<template><tileset firstgid="1" source="lifts.tsx"/>
<object gid="1" width="48" height="16">{of_template}</object></template>"#
            ),
        );
        let objects = format!(
            r#"<object type="start" x="64" y="64"/><object template="parts/lift.tx" x="64" y="64">{own}</object>"#
        );
        feet(&folder.write("mine.tmx", map("", &objects)), 90)
    };
    assert_eq!(ride("", ""), [96.0, 64.0]);
    assert_eq!(ride(&property("dx", "4"), ""), [128.0, 64.0]);
    assert_eq!(ride(&property("dx", "4"), &property("DX", "6")), [160.0, 64.0]);
}

#[test]
fn what_cannot_affect_play_is_no_fault() {
    let lost = r#"<tileset firstgid="10" source="lost.tsx"/>"#;
    for (extra, objects) in [
        (lost.into(), object("decor", r#"gid="10" template="lost.tx""#, "")),
        (layer(r#"visible="0" parallaxx="0.5" offsetx="3""#, 3), String::new()),
        (
            r#"<imagelayer offsetx="x"><image source="lost.png"/></imagelayer>"#.into(),
            String::new(),
        ),
        (
            r#"<objectgroup visible="0" parallaxy="2"/>"#.into(),
            object("", r#"name="To do""#, "<text/>"),
        ),
        (tileset("", r#"<tile id="1" type="lava"/>"#), String::new()),
        (String::new(), object("", r#"name="exit""#, "<text>The way out</text>")),
        (String::new(), object("", r#"name="walker" width="wide""#, "<text/>")),
        (lost.into(), object("", r#"name="decor" gid="10""#, "")),
    ] {
        let folder = Scratch::new();
        assert_eq!(warnings(&folder.write("mine.tmx", playable(&extra, &objects))), "", "{extra}");
    }
}

#[test]
fn what_the_designer_may_not_expect_is_a_warning() {
    let (lift, none) = (r#"width="32" height="16""#, String::new);
    let typed = |kind: &str, value: &str| {
        format!(r#"<properties><property name="wav" type="{kind}" value="{value}"/></properties>"#)
    };
    let large = r#"<tileset firstgid="10" tilewidth="32" tileheight="32"><image/></tileset>"#;
    let hidden = format!(
        r#"<group visible="0"><objectgroup name="old">{}</objectgroup></group>"#,
        object("taco", "", "")
    );
    for (extra, objects, phrase) in [
        (layer(r#"visible="0""#, 1), none(), "layer \"extra\": it is hidden"),
        (layer(r#"opacity="0""#, 1), none(), "layer \"extra\": it is hidden"),
        (layer(r#"class="decor""#, 1), none(), "layer \"extra\": its class is ignored"),
        (hidden, none(), "layer \"old\": it is hidden"),
        (
            none(),
            object("taco", r#"visible="0""#, ""),
            "object 3 (taco) at column 6, row 4: it is hidden",
        ),
        (
            none(),
            object("lift", lift, &property("perod", "2")),
            "\"perod\" is ignored; the game reads dx, dy, period, phase",
        ),
        (none(), object("taco", "", &property("wave", "2")), "\"wave\" is ignored"),
        (property("chaptre", "office"), none(), "\"chaptre\" is ignored"),
        (
            format!("<objectgroup>{}</objectgroup>", property("wave", "2")),
            none(),
            "ignored on a layer",
        ),
        (
            none(),
            object("", r#"name="walkr""#, ""),
            "object 3 in layer \"things\": it has no class",
        ),
        (property("chapter", "moon"), none(), "chapter: \"moon\" is not metro"),
        (
            property("name", &"a".repeat(25)),
            none(),
            "name: 25 characters is over the limit of 24; it is cut",
        ),
        (none(), object("sign", "", ""), "text: it is missing; the sign is left out"),
        (
            none(),
            object("prop", "", &property("variant", "9")),
            "variant: 9 is out of range; use 1 to 4",
        ),
        (none(), object("prop", r#"width="9000""#, ""), "outside the map, and is left out"),
        (none(), object("prop", "", "").repeat(70), "64 of its kind"),
        (none(), object("prop", r#"gid="9""#, ""), "object 3 (prop) is left out"),
        (none(), object("sign", r#"template="lost.tx""#, ""), "lost.tx: cannot be read"),
        (none(), object("prop", r#"rotation="left""#, ""), "object 3 (prop) is left out"),
        (none(), object("walker", "", &typed("bool", "true")), "\"wav\" is ignored"),
        (none(), object("walker", "", &typed("object", "2")), "\"wav\" is ignored"),
        (typed("color", "#ff000000"), none(), "\"wav\" is ignored"),
        (
            tileset("", &format!(r#"<tile id="0">{}</tile>"#, property("clas", "spikes")))
                + &layer("", 10),
            none(),
            "the tile at column 3, row 5: property \"clas\" is ignored",
        ),
        (layer(r#"offsetx="-64""#, 1), none(), "column 3, row 5: its tiles that lie outside"),
        (layer("", 2 | 1 << 30), none(), "column 3, row 5: a tile is turned"),
        (layer("", 4 | 1 << 29), none(), "column 3, row 5: a tile is turned"),
        (format!("{large}{}", layer("", 10)), none(), "fills its one cell"),
    ] {
        let folder = Scratch::new();
        let text = warnings(&folder.write("mine.tmx", playable(&extra, &objects)));
        assert!(text.contains("mine.tmx: ") && text.contains(phrase), "no {phrase:?} in: {text}");
        assert_eq!(text.lines().count(), 1, "{text}");
    }
}

#[test]
fn a_template_with_a_lost_tileset_refuses_the_map_only_if_it_affects_play() {
    let folder = Scratch::new();
    let map_with = |class: &str| {
        let tileset = r#"<tileset firstgid="1" source="lost.tsx"/>"#;
        folder.write(
            "t.tx",
            format!(r#"<template>{tileset}<object type="{class}" gid="1"/></template>"#),
        );
        folder.write("mine.tmx", playable("", &object("", r#"template="t.tx""#, "")))
    };
    assert_eq!(warnings(&map_with("decor")), "");
    assert!(warnings(&map_with("prop")).contains("lost.tsx"));
    assert_refused(&mut check(&map_with("walker")), &["mine.tmx", "t.tx", "lost.tsx"]);
}

#[test]
fn a_hidden_layer_is_played() {
    let folder = Scratch::new();
    let text = map(&layer(r#"visible="0""#, 1), r#"<object type="start" x="56" y="40"/>"#);
    assert_eq!(feet(&folder.write("mine.tmx", text), 60), [56.0, 80.0]);
}

#[test]
fn flipping_reverses_a_belt() {
    let carried = |gid| {
        let folder = Scratch::new();
        let text = map(&layer("", gid), r#"<object type="start" x="56" y="80"/>"#);
        feet(&folder.write("mine.tmx", text), 5)[0] - 56.0
    };
    assert!(carried(4) < 0.0);
    assert_eq!(carried(4 | 1 << 31), -carried(4));
}

#[test]
fn what_cannot_be_played_as_tiled_draws_it_is_refused() {
    let (lift, none) = (r#"width="32" height="16""#, String::new);
    let drifting =
        format!(r#"<objectgroup parallaxx="2">{}</objectgroup>"#, object("taco", "", ""));
    let far = tileset("", r#"<tileoffset x="24" y="0"/>"#) + &layer("", 10);
    for (extra, objects, phrases) in [
        (
            none(),
            object("lift", r#"width="32" height="16" rotation="30""#, ""),
            ["object 3", "30 degrees"],
        ),
        (
            none(),
            object("arena", "", r#"<polygon points="0,0 200,0 0,50"/>"#),
            ["object 3", "polygon"],
        ),
        (
            none(),
            object("lift", lift, &property("dx", "1,5")),
            ["object 3", "dx: \"1,5\" is not a number"],
        ),
        (none(), object("", r#"gid="2""#, ""), ["\"spikes\"", "only in a tile layer"]),
        (none(), object("taco", r#"gid="9""#, ""), ["line 7", "tileset \"t\" has no tile 8"]),
        (none(), object("", r#"template="lost.tx""#, ""), ["line 7", "lost.tx: cannot be read"]),
        (drifting, none(), ["object 3", "parallax"]),
        (layer(r#"parallaxy="0.5""#, 1), none(), ["column 3, row 5", "parallax"]),
        (layer(r#"offsetx="4""#, 1), none(), ["column 3, row 5", "whole number of tiles"]),
        (far, none(), ["column 3, row 5", "drawing offset"]),
    ] {
        let folder = Scratch::new();
        let path = folder.write("mine.tmx", playable(&extra, &objects));
        assert_refused(&mut check(&path), &[&phrases[..], &["mine.tmx"]].concat());
    }
}

/// The test fails, and the machine is spared, if reading takes over 500 MB.
fn check_in_little_memory(path: &str) -> Command {
    let mut command = Command::new("sh");
    let line = r#"ulimit -d 500000; exec "$0" maze "$1" --check"#;
    command.args(["-c", line, env!("CARGO_BIN_EXE_reprieve"), path]);
    command
}

#[test]
fn a_small_file_cannot_take_much_memory() {
    let folder = Scratch::new();
    let note = property("note", &"a".repeat(400_000));
    let name = "b".repeat(400_000);
    folder.write("t.tx", format!(r#"<template><object name="{name}">{note}</object></template>"#));
    let huge = tileset(r#"tilecount="4000000000""#, "").repeat(2000);
    let instances = r#"<object template="t.tx"/>"#.repeat(30_000);
    for path in [
        sample("many-tilesets/map"),
        folder.write("mine.tmx", playable(&huge, "")),
        folder.write("many.tmx", playable("", &instances)),
    ] {
        let output = check_in_little_memory(&path).output().unwrap();
        assert!(output.status.success(), "{path}");
        assert!(output.stderr.len() < 50_000, "{path}");
    }
}

#[test]
fn a_map_past_a_limit_is_refused_with_the_limit() {
    let folder = Scratch::new();
    let instances = |stem: &str, count: usize, filling: &str| {
        String::from_iter((0..count).map(|index| {
            let text = format!(r#"<template><object type="decor"/>{filling}</template>"#);
            folder.write(&format!("{stem}{index}.tx"), text);
            format!(r#"<object template="{stem}{index}.tx"/>"#)
        }))
    };
    folder.write("loop.tx", r#"<template><object template="loop.tx"/></template>"#);
    let attributes = String::from_iter((0..60_000).map(|index| format!(r#"a{index}="" "#)));
    let entities = r#"<!DOCTYPE map [<!ENTITY a "aaaa"><!ENTITY b "&a;&a;&a;">]>"#;
    let chunk = r#"<layer width="24" height="12"><data encoding="csv"><chunk width="99999" height="99999"/></data></layer>"#;
    for (text, phrase) in [
        (playable("", &instances("few", 64, "")), "over 64 files"),
        (playable("", &instances("full", 3, &"<a/>".repeat(200_000))), "over 500000 XML elements"),
        (playable("", r#"<object template="loop.tx"/>"#), "loop.tx: line 1: a template cannot"),
        (playable("", r#"<object template="."/>"#), "not an ordinary file"),
        (playable(&format!("<a {attributes}/>"), ""), "over 64 attributes"),
        (playable(&layer("", 0).repeat(32), ""), "over 32 layers"),
        (playable(chunk, ""), "chunks"),
        (playable(r#"<layer width="9999" height="9999"><data/></layer>"#, ""), "1024x256"),
        (playable("", &object("walker", "", "").repeat(9000)), "96 foes"),
        (playable("", &object("taco", "", "").repeat(65)), "64 of its kind"),
        (format!("{entities}{}", playable(&property("name", "&b;"), "")), "not well-formed"),
    ] {
        assert_refused(&mut check_in_little_memory(&folder.write("mine.tmx", text)), &[phrase]);
    }
}
