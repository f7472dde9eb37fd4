//! The app and the command line against a real server on loopback.

use std::io::{BufRead, BufReader};
use std::process::{Child, ChildStdout, Stdio};
use std::thread;
use std::time::{Duration, Instant};

use clap::Parser;
use reprieve_server::{Config, Server};
use serde_json::{Value, json};
use tokio::runtime::Runtime;

use crate::run::{Backend, Scratch, Script, reprieve};

/// Dropping it is a kill.
struct Site {
    url: String,
    runtime: Runtime,
    data: Scratch,
}

impl Site {
    fn new() -> Self {
        Self::start("http://127.0.0.1:0", Scratch::new())
    }

    fn start(url: &str, data: Scratch) -> Self {
        let (runtime, bind) = (Runtime::new().unwrap(), url.trim_start_matches("http://"));
        let config = Config::parse_from(["", "--bind", bind, "--data-dir", &data.path("")]);
        let address = runtime.block_on(Server::start(config)).unwrap().address;
        Self { url: format!("http://{address}"), runtime, data }
    }

    fn app(&self, flags: &[&str]) -> Script {
        Script::start(Backend::Vulkan, None, &[&["--server", &self.url], flags].concat())
    }

    fn bot(&self, flags: &[&str]) -> Bot {
        let mut command = reprieve();
        command.args(["online", "--server", &self.url, "--fast"]).args(flags);
        let mut child = command.stdout(Stdio::piped()).spawn().unwrap();
        Bot(BufReader::new(child.stdout.take().unwrap()), child)
    }
}

struct Bot(BufReader<ChildStdout>, Child);

impl Bot {
    fn event(&mut self, name: &str) -> Value {
        let mut events =
            (&mut self.0).lines().map(|it| serde_json::from_str::<Value>(&it.unwrap()).unwrap());
        events.find(|it| it["event"] == name).unwrap()
    }
}

impl Drop for Bot {
    fn drop(&mut self) {
        _ = (self.1.kill(), self.1.wait());
    }
}

impl Script {
    /// A server lives in real time, so the script goes on until its report has this at that pointer.
    #[track_caller]
    fn until(&mut self, pointer: &str, wanted: impl Into<Value>) -> &mut Self {
        let (wanted, start) = (wanted.into(), Instant::now());
        loop {
            let report = self.run("wait 20").report();
            if report.pointer(pointer) == Some(&wanted) {
                return self;
            }
            assert!(start.elapsed().as_secs() < 120, "{pointer} is not {wanted} in {report}");
            thread::sleep(Duration::from_millis(8));
        }
    }

    fn until_status(&mut self, status: &str) -> &mut Self {
        self.until("/game/internet/status", status)
    }
}

#[test]
fn two_bots_meet_in_the_queue_or_a_room_and_end_on_one_checksum() {
    let site = Site::new();
    let mut host = site.bot(&["--create", "--bot", "hard"]);
    let code = host.event("room")["code"].as_str().unwrap().to_owned();
    let guest = site.bot(&["--room", &code, "--bot", "idle"]);
    let queued = ["hard", "idle"].map(|bot| site.bot(&["--quick", "--bot", bot]));
    for (bots, rating) in [([host, guest], Value::Null), (queued, json!(1662))] {
        let [winner, loser] =
            bots.map(|mut it| (it.event("result"), it.1.wait().unwrap().success()));
        assert_eq!(
            (&winner.0["result"], &loser.0["result"], winner.1, loser.1),
            (&json!("win"), &json!("loss"), true, true)
        );
        assert_eq!((&winner.0["checksum"], &winner.0["rating"]), (&loser.0["checksum"], &rating));
        assert_eq!(winner.0["checksum"].as_str().unwrap().len(), 16);
    }
}

#[test]
fn a_bot_that_cannot_play_says_why() {
    let (site, scratch) = (Site::new(), Scratch::new());
    let failure = |url: &str, flags: &[&str]| {
        let output = reprieve()
            .args(["online", "--bot", "easy", "--server", url])
            .args(flags)
            .output()
            .unwrap();
        assert!(!output.status.success() && output.stdout.is_empty());
        String::from_utf8(output.stderr).unwrap()
    };
    assert!(failure(&site.url, &["--room", "1234 5678"]).contains("no room has that code"));
    assert!(failure(&site.url, &["--room", "123"]).contains("a code has 8 digits"));
    assert!(failure("ftp://localhost", &["--quick"]).contains("starts with https://"));
    let balance = scratch.write(
        "balance.toml",
        crate::run::read("assets/balance.toml").replacen("to_win = 15", "to_win = 5", 1),
    );
    assert!(
        failure(&site.url, &["--quick", "--balance", &balance])
            .contains("only the shipped balance")
    );
    let url = site.url.clone();
    drop(site);
    assert!(
        failure(&url, &["--quick"]).contains(&format!("{url}: the server could not be reached"))
    );
}

#[test]
fn a_link_to_a_new_server_asks_first_and_a_kill_in_the_match_loses_nothing() {
    let (site, saves) = (Site::new(), Scratch::new());
    let mut bot = site.bot(&["--create", "--bot", "hard"]);
    let link = bot.event("room")["link"].as_str().unwrap().to_owned();
    let open = || Script::start(Backend::Vulkan, None, &["--data-dir", &saves.path("")]);
    let mut app = open();
    assert!(app.run("tap versus; tap internet").says("there is no public one"));
    app.run(format!("link {link}; wait 60"));
    assert_eq!((app.screen().as_str(), app.count_sockets()), ("server", 0));
    app.run("tap use-server").until("/game/internet/countdown", 0);
    while app.game()["internet"]["confirmed"]["tick"].as_u64() < Some(200) {
        app.run("key Space; wait 25");
    }
    app.kill();

    let mut app = open();
    app.until("/screen", "internet-match");
    assert!(app.game()["tick"].as_u64() >= Some(170));
    let (game, result) = (app.until("/screen", "internet-result").game(), bot.event("result"));
    assert_eq!(
        [&game["internet"]["checksum"], &game["internet"]["confirmed"]["checksum"]],
        [&result["checksum"]; 2]
    );
    assert_eq!(
        (&game["internet"]["result"], &result["ending"]),
        (&json!("loss"), &json!("played"))
    );
    drop(app);

    let mut app = open();
    assert_eq!((app.run("wait 60").screen().as_str(), app.count_sockets()), ("title", 0));
    assert!(app.run("tap versus").says("0 - 1"));
}

#[test]
fn friends_meet_by_code_are_watched_pause_forfeit_speak_and_play_again() {
    let site = Site::new();
    let [mut host, mut guest, mut third] = [(); 3].map(|()| site.app(&["--screen", "internet"]));
    assert_eq!(host.run("wait 100").count_sockets(), 0);
    let room = host.run("tap create-room").until_status("room-about").game()["internet"].take();
    let (code, link) = (room["code"].as_str().unwrap(), room["link"].as_str().unwrap());
    guest.run("tap enter-code; type 123; tap join").until("/game/status", "code-short");
    guest.run(format!("clipboard {code}; tap paste; tap join")).until_status("rival-awaited");
    third
        .run(format!("link {link}"))
        .until_status("trouble-taken")
        .run("tap watch")
        .until("/screen", "watching");
    while guest.game()["internet"]["confirmed"]["tick"].as_u64() < Some(60) {
        [&mut host, &mut guest, &mut third]
            .into_iter()
            .for_each(|it| _ = it.run("wait 10").report());
    }
    guest.run("tap pause; wait 5").report();
    host.until_status("rival-paused");
    guest.run("tap forfeit").until_status("lost-forfeit");
    host.until_status("won-forfeit").run("tap say; tap say-thanks; wait 5").report();
    while !guest.run("wait 5").says("Your rival: Thanks!") {}
    while !third.run("wait 5").says("wins!") {}
    for player in [&mut host, &mut guest] {
        player.run("tap rematch; wait 1").report();
    }
    host.until("/screen", "internet-match");
    drop(site);
    host.until_status("reconnecting");
}

#[test]
fn a_result_that_could_not_be_fetched_is_told_before_the_next_match() {
    let (site, saves) = (Site::new(), Scratch::new());
    let mut winner = site.app(&["--screen", "internet", "--data-dir", &saves.path("")]);
    let mut loser = site.app(&["--screen", "internet"]);
    [&mut winner, &mut loser].into_iter().for_each(|it| _ = it.run("tap find-rival").report());
    while loser.game()["internet"]["confirmed"]["tick"].as_u64() < Some(60) {
        [&mut winner, &mut loser].into_iter().for_each(|it| _ = it.run("wait 10").report());
    }
    winner.kill();
    loser.run("tap pause; tap forfeit").until_status("lost-forfeit");
    let Site { url, runtime, data } = site;
    drop(runtime);

    let open = || Script::start(Backend::Vulkan, None, &["--data-dir", &saves.path("")]);
    open().until_status("trouble-unreachable").run("tap back").report();
    let (_site, mut app) = (Site::start(&url, data), open());
    assert_eq!(app.screen(), "title");
    app.run("link reprieve://online; tap create-room").until_status("late-win");
    let report = app.run("tap done").until_status("room-about").report();
    assert_eq!(report["progress"]["online"]["wins"], 1);
}

#[test]
fn an_empty_queue_offers_a_bot_and_a_dead_server_says_what_to_do() {
    let site = Site::new();
    let mut app = site.app(&["--screen", "internet"]);
    app.run("tap find-rival").until_status("seeking-long");
    assert!(app.says("not rated"));
    assert_eq!(
        (app.run("tap play-bot; wait 5").screen().as_str(), app.count_sockets()),
        ("duel", 0)
    );
    drop(site);
    app.run("link reprieve://online; tap create-room").until_status("trouble-unreachable");
    assert!(app.says("Check your connection"));
    assert_eq!(app.run("tap back").screen(), "internet");
}

#[test]
fn a_score_is_posted_and_its_player_is_renamed_moved_and_erased() {
    let site = Site::new();
    let [mut old, mut new] = ["endless", "internet"].map(|screen| site.app(&["--screen", screen]));
    old.run("tap start").play_for(20);
    let score = old.until("/screen", "score").game()["sides"][0]["score"].take();
    old.run("link reprieve://online; tap leaderboards; tap next-board")
        .until("/game/board/players", 0);
    old.run("tap post-score").until("/game/board/own/score", score.clone());
    old.run("tap back; tap profile; tap new-name").until("/game/status", Value::Null);
    let profile = old.run("tap move-away").until("/game/status", Value::Null).game();
    new.run(format!(
        "tap profile; tap move-here; tap replace; type {}; tap join",
        profile["code"].as_str().unwrap()
    ));
    new.until("/screen", "profile").until("/game/name", profile["name"].clone());
    new.run("tap back; tap leaderboards; tap next-board").until("/game/board/own/score", score);
    new.run("tap back; tap profile; tap erase-player; tap erase-for-good")
        .until("/screen", "internet");
    new.run("tap leaderboards; tap next-board").until("/game/board/players", 0);
}

#[test]
fn the_first_version_of_the_online_save_opens_whole() {
    let saves = Scratch::with_fixture("online-1");
    let mut app = Script::start(
        Backend::Vulkan,
        None,
        &["--data-dir", &saves.path(""), "--screen", "internet"],
    );
    assert!(app.says("Rating 1338  ·  0 - 1"));
    assert_eq!(app.run("tap server").game()["server"], "http://127.0.0.1:47816");
}
