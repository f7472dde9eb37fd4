//! Two copies of the app, each on its own virtual clock, played by touch.

use serde_json::{Value, json};

use crate::run::{Backend, Scratch, Script};

/// The host, and then the guest.
struct Pair([Script; 2]);

fn type_code(guest: &mut Script, code: &str) {
    code.chars()
        .filter(|&it| it != ' ')
        .for_each(|digit| _ = guest.run(format!("tap key-{digit}")));
    guest.run("tap join");
}

impl Pair {
    fn meet(flags: &[&str]) -> Self {
        let [mut host, mut guest] =
            [&[][..], flags].map(|flags| Script::start(Backend::Vulkan, None, flags));
        let code = host.run("tap versus; tap host").game()["code"].take();
        type_code(guest.run("tap versus; tap join"), code.as_str().unwrap());
        let mut pair = Self([host, guest]);
        pair.until(|report| report["game"]["tick"].as_u64() > Some(30));
        pair
    }

    fn step(&mut self) -> [Value; 2] {
        self.0.each_mut().map(|end| end.run("wait 5").report())
    }

    #[track_caller]
    fn until(&mut self, is_there: impl Fn(&Value) -> bool) -> [Value; 2] {
        (0..4000)
            .map(|_| self.step())
            .find(|both| both.iter().all(&is_there))
            .expect("it never happened")
    }

    /// Only the guest shoots.
    fn finish(&mut self) -> [Value; 2] {
        loop {
            let both = [(); 6].map(|()| self.step()).into_iter().next_back().unwrap();
            if both[1]["screen"] != "online" {
                return self.until(|report| report["screen"] == "online-result");
            }
            self.0[1].run("tap field");
        }
    }
}

fn online<'a>(report: &'a Value, key: &str) -> &'a Value {
    &report["game"]["online"][key]
}

fn record(wins: u32, losses: u32) -> Value {
    json!({ "wins": wins, "losses": losses, "draws": 0 })
}

#[test]
fn a_match_from_the_keypad_to_its_replay_and_a_rematch() {
    let scratch = Scratch::new();
    let flags = ["--data-dir", &scratch.path("")];
    let mut pair = Pair::meet(&flags);
    let [host, guest] = pair.finish();
    assert_eq!(online(&host, "confirmed"), online(&guest, "confirmed"));
    let lost = online(&host, "confirmed")["outcome"]["winner"].as_u64().unwrap() as u32;
    assert_eq!(
        [&host, &guest].map(|it| it["progress"]["online"].clone()),
        [record(1 - lost, lost), record(lost, 1 - lost)]
    );
    let replayed = Script::start(Backend::Vulkan, None, &flags)
        .run("tap replays; tap replay-1; wait 12000")
        .game();
    assert_eq!(replayed["checksum"], guest["game"]["checksum"]);

    pair.0[0].run("tap rematch");
    assert!((0..40).all(|_| pair.step().iter().all(|it| it["screen"] == "online-result")));
    pair.0[1].run("tap rematch");
    let [host, _] =
        pair.until(|it| online(it, "round") == 1 && it["game"]["tick"].as_u64() > Some(30));
    assert_eq!(host["screen"], "online");
}

#[test]
fn an_app_switch_shows_waiting_and_the_match_goes_on_after_it() {
    let mut pair = Pair::meet(&[]);
    pair.0[1].run("suspend");
    let [host, _] = (0..240).map(|_| pair.step()).last().unwrap();
    assert_eq!(online(&host, "is_waiting"), true);
    pair.0[1].run("resume");
    let both = pair.until(|it| it["game"]["tick"].as_u64() > Some(300));
    assert!(
        both.iter().all(|it| online(it, "is_waiting") == false && online(it, "breakup").is_null())
    );
}

#[test]
fn whoever_stays_away_or_gives_up_forfeits() {
    for (leaving, returning) in [("suspend", "resume"), ("tap pause; wait 30; tap forfeit", "")] {
        let mut pair = Pair::meet(&[]);
        pair.0[1].run(leaving);
        (0..400).for_each(|_| _ = pair.step());
        pair.0[1].run(returning);
        let both = pair.until(|it| it["screen"] == "online-result");
        assert_eq!(
            both.each_ref().map(|it| online(it, "breakup")),
            ["won-forfeit", "lost-forfeit"]
        );
        assert_eq!(both.map(|it| it["progress"]["online"].clone()), [record(1, 0), record(0, 1)]);
    }
}

#[test]
fn a_wrong_code_and_a_host_that_has_gone_are_named() {
    let [mut host, mut guest] = [(); 2].map(|()| Script::at_title());
    let code = host.run("tap versus; tap host").game()["code"].as_str().unwrap().to_owned();
    type_code(guest.run("tap versus; tap join"), &format!("{code}7"));
    assert_eq!(guest.game()["problem"], "setback-code");
    host.run("back").report();
    assert_eq!(guest.run("tap key-erase; tap join; wait 620").game()["problem"], "setback-silence");
}

#[test]
fn no_socket_is_open_but_while_hosting() {
    let mut script = Script::at_title();
    let sockets = ["tap versus", "tap join", "back; tap host", "back"]
        .map(|steps| script.run(steps).count_sockets());
    assert_eq!(sockets.map(|count| count - sockets[0]), [0, 0, 1, 0]);
    assert_eq!(sockets[0], Script::at_title().count_sockets());
}
