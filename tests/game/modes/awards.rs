//! Earning awards, and wearing what they open.

use super::Phone;
use crate::run::Script;

#[test]
fn an_award_is_announced_after_play_and_opens_a_look_that_changes_no_match() {
    let phone = Phone::new();
    let trail = |script: &mut Script| script.run("tap wardrobe").words();
    let mut script = phone.open("awards");
    assert!(script.run("tap wardrobe; tap next-trail").words().contains("Awards needed: 1"));
    assert!(trail(script.run("back")).contains("None"));
    drop(script);

    let play = |phone: &Phone| {
        let mut script = phone.open("endless");
        script.run("tap start; wait 90");
        for _ in 0..60 {
            script.take_a_shot();
            assert!(script.report()["notice"].is_null());
        }
        let notice = script.run("tap pause").report()["notice"].take();
        let game = script.game();
        script.run("tap restart").report();
        (notice, game)
    };
    // The cards of new powers hold up the first two.
    let [(notice, _), _, (_, plain)] = [(); 3].map(|()| play(&phone));
    assert!(notice.as_str().unwrap().contains("award"), "{notice}");
    phone
        .open("awards")
        .run("tap wardrobe; tap next-trail; tap next-hero; tap next-launcher; tap next-launcher")
        .report();
    let worn = trail(&mut phone.open("awards"));
    assert!(
        worn.contains("Petals") && worn.contains("Yourself") && !worn.contains("Guitar"),
        "{worn}"
    );
    assert_eq!(play(&phone), (serde_json::Value::Null, plain));
}

#[test]
fn a_beaten_rival_can_be_played_as() {
    let mut script = Script::at_title();
    script.run("tap play; tap skip").play_on();
    script.run(
        "tap home; tap awards; tap wardrobe; tap next-hero; tap next-hero; back; tap wardrobe",
    );
    assert!(script.words().contains("Pepita"));
}

#[test]
fn the_awards_lead_to_the_players_stats() {
    assert_eq!(Phone::new().open("awards").run("tap figures").report()["screen"], "figures");
}
