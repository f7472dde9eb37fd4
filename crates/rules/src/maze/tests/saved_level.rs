//! A level as a save holds it.

use serde_json::{Value, json};

use super::*;

#[test]
fn every_shipped_level_is_valid_small_and_read_back_whole() {
    let campaign = Campaign::load(&Checkout, None).unwrap();
    for id in campaign.level_ids().chain([Campaign::TEST_ROOM]) {
        let level = &**campaign.level(id).unwrap();
        let text = serde_json::to_string(level).unwrap();
        assert_eq!(level.validate(), Ok(()), "{id}");
        assert!(text.len() < 24_000, "{id} takes {} bytes", text.len());
        assert!(serde_json::from_str::<Level>(&text).unwrap() == *level, "{id}");
    }
}

#[test]
fn a_level_that_no_map_could_make_is_refused_with_the_place() {
    let campaign = Campaign::load(&Checkout, None).unwrap();
    let good = serde_json::to_value(&**campaign.level("last-stop").unwrap()).unwrap();
    let fault = |level: Value| match serde_json::from_value::<Level>(level) {
        Ok(level) => level.validate().unwrap_err().to_string(),
        Err(error) => error.to_string(),
    };
    for (pointer, value, expected) in [
        ("/width", json!(i32::MAX), "width"),
        ("/tiles", json!("3#"), "tiles: 3 is out of range"),
        ("/tiles", json!("99999999999#"), "over 262144 tiles"),
        ("/tiles", json!("3ñ"), "not a count and a tile"),
        ("/tiles", json!("#3"), "not a count and a tile"),
        ("/start/x", json!(i32::MIN), "start.x"),
        ("/start/x", json!(1), "fingerprint"),
        ("/spawns/0/ambush", json!([63, 1]), "spawns[0].arena"),
        ("/lifts/0/cycle/period", json!(0), "lifts[0].period"),
        ("/lifts/0/travel/y", json!(i32::MAX), "lifts[0].travel.y"),
        ("/arenas/0/right", json!(0), "arenas[0].right"),
        ("/props/0/0", json!(4), "props[0].variant"),
        ("/signs/0/text/key", json!("a".repeat(41)), "signs[0].key"),
    ] {
        let mut level = good.clone();
        *level.pointer_mut(pointer).unwrap() = value;
        let fault = fault(level);
        assert!(fault.contains(expected), "{fault}");
    }
}
