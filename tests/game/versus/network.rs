//! Two copies of the app, each on its own virtual clock, played by touch.

use std::net::{SocketAddr, UdpSocket};

use serde_json::{Value, json};

use crate::run::{Backend, Scratch, Script};

/// The host, and then the guest.
struct Pair([Script; 2], Option<Router>);

/// Stands between the two on loopback, as a home router would.
struct Router {
    /// The sockets that face the host and the guest, and their addresses.
    sockets: [UdpSocket; 2],
    ends: [Option<SocketAddr>; 2],
    delivers_to: [bool; 2],
}

fn socket() -> UdpSocket {
    let socket = UdpSocket::bind("127.0.0.1:0").unwrap();
    socket.set_nonblocking(true).unwrap();
    socket
}

impl Router {
    fn forward(&mut self) {
        let mut buffer = [0; 600];
        for (from, to) in [(0, 1), (1, 0)] {
            while let Ok((length, sender)) = self.sockets[from].recv_from(&mut buffer) {
                self.ends[from] = Some(sender);
                if let Some(end) = self.ends[to].filter(|_| self.delivers_to[to]) {
                    self.sockets[to].send_to(&buffer[..length], end).unwrap();
                }
            }
        }
    }
}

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
        let code = host.run("tap versus; tap next-twist; tap host").game()["code"].take();
        type_code(guest.run("tap versus; tap join"), code.as_str().unwrap());
        Self([host, guest], None).begun()
    }

    fn meet_through_a_router() -> Self {
        let (sockets, address) = ([socket(), socket()], socket().local_addr().unwrap());
        let [bind, join] = [address, sockets[1].local_addr().unwrap()].map(|it| it.to_string());
        let ends = [&["--screen", "host", "--bind", &bind][..], &["--join", &join]]
            .map(|flags| Script::start(Backend::Vulkan, None, flags));
        Self(ends, Some(Router { sockets, ends: [Some(address), None], delivers_to: [true; 2] }))
            .begun()
    }

    fn begun(mut self) -> Self {
        self.until(|report| report["game"]["tick"].as_u64() > Some(30));
        self
    }

    fn router(&mut self) -> &mut Router {
        self.1.as_mut().unwrap()
    }

    fn seconds(&mut self, seconds: usize) -> [Value; 2] {
        (0..12 * seconds).map(|_| self.step()).last().unwrap()
    }

    fn step(&mut self) -> [Value; 2] {
        self.1.iter_mut().for_each(Router::forward);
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

    assert_eq!([&host, &guest].map(|it| &it["game"]["twist"]), ["encore"; 2], "the host's choice");

    pair.0[0].run("tap rematch");
    assert!((0..40).all(|_| pair.step().iter().all(|it| it["screen"] == "online-result")));
    assert_eq!(pair.0[1].run("tap best-shot").screen(), "replay");
    pair.seconds(40);
    pair.0[1].run("tap back; tap rematch; tap best-shot");
    let [host, _] =
        pair.until(|it| online(it, "round") == 1 && it["game"]["tick"].as_u64() > Some(30));
    assert_eq!(
        [host["screen"].as_str().unwrap(), &pair.0[1].screen()],
        ["online"; 2],
        "it closes the best shot"
    );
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
fn a_cut_link_or_one_way_loss_counts_for_nobody() {
    for delivers_to in [[false, false], [true, false], [false, true]] {
        let mut pair = Pair::meet_through_a_router();
        pair.router().delivers_to = delivers_to;
        pair.until(|it| it["screen"] == "online-result");
        pair.router().delivers_to = [true; 2];
        for report in pair.seconds(2) {
            assert_eq!(online(&report, "breakup"), "link-lost");
            assert_eq!(report["progress"]["online"], record(0, 0));
        }
    }
}

#[test]
fn the_match_goes_on_when_either_end_is_heard_from_a_new_port() {
    let mut pair = Pair::meet_through_a_router();
    for end in [0, 1] {
        let tick = pair.step()[0]["game"]["tick"].as_u64().unwrap();
        pair.router().sockets[end] = socket();
        let both = pair.seconds(3);
        assert!(both.iter().all(|it| it["game"]["tick"].as_u64() > Some(tick + 150)), "{end}");
    }
}

#[test]
fn pauses_share_one_allowance_which_the_card_counts_down_until_it_closes() {
    let mut pair = Pair::meet(&[]);
    pair.0[1].run("tap pause");
    let [host, guest] = pair.seconds(20);
    assert_eq!([&online(&guest, "seconds_left")[0], &online(&host, "seconds_left")[1]], [10, 11]);

    pair.0[1].run("tap resume");
    for (counting, paused) in pair.seconds(1).iter().zip([host, guest]) {
        assert!(online(counting, "countdown").as_u64() > Some(0));
        assert_eq!(counting["game"]["tick"], paused["game"]["tick"]);
    }
    assert!(pair.seconds(1).iter().all(|it| online(it, "countdown") == 0));

    let card = pair.0[1].run("tap pause").report();
    let ids = card["widgets"].as_array().unwrap().iter().map(|it| &it["id"]);
    assert_eq!(Vec::from_iter(ids), ["resume", "forfeit"], "nothing may hide the count");
    let both = pair.seconds(10);
    assert_eq!(both.each_ref().map(|it| &it["screen"]), ["online-result"; 2]);
    assert_eq!(both.map(|it| it["progress"]["online"].clone()), [record(1, 0), record(0, 1)]);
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
