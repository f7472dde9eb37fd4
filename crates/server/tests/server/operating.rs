//! What an operator does: starting, stopping, backing up and upgrading. And what a kill does.

use std::fs;
use std::time::Duration;

use online::*;
use rules::duel::Seat;
use rules::play::Level;
use tempfile::TempDir;

use crate::player::*;
use crate::players::endless;
use crate::services::{Node, eventually, server};

const FIXTURE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/database-1.sqlite");

fn restored(backup: &str) -> Node {
    let folder = TempDir::new().unwrap();
    fs::copy(backup, folder.path().join("reprieve.sqlite")).unwrap();
    Node::in_folder(folder, &[])
}

fn refusal_to_start(flags: &[&str]) -> String {
    let output = server().args(["--bind", "127.0.0.1:0"]).args(flags).output().unwrap();
    assert!(!output.status.success());
    String::from_utf8(output.stderr).unwrap()
}

#[test]
fn a_kill_in_mid_match_costs_nobody_anything() {
    let mut node = Node::start(&[]);
    let mut pair = Player::rivals([&node; 2]);
    node.restart();
    assert_eq!(finish(&mut pair), Verdict::LOST_WITH_ITS_NODE);
    assert_eq!([b'a', b'b'].map(|who| matches_counted(&node, who)), [0, 0]);
}

#[test]
fn whenever_a_kill_falls_around_a_result_both_are_told_what_was_stored() {
    let (mut node, mut counted) = (Node::start(&[]), 0);
    for delay in [0, 500, 1_000, 2_000, 4_000, 500_000].map(Duration::from_micros) {
        // They may have drifted apart in rating.
        let mut pair =
            [b'a', b'b'].map(|who| Player::new(&node, who, Entry::Quick { seconds_waited: 60 }));
        play_until(&mut pair, |it| it.tick() > 30);
        pair[0].table.act(Act::Forfeit);
        std::thread::sleep(delay);
        node.restart();
        counted += u32::from(!finish(&mut pair).is_void());
        assert_eq!((profile(&node, b'a').losses, profile(&node, b'b').wins), (counted, counted));
    }
    assert!(counted > 0);
}

#[test]
fn a_drain_starts_no_match_and_lets_the_one_that_has_begun_finish() {
    let mut node = Node::start(&[]);
    let mut pair = Player::rivals([&node; 2]);
    assert!(node.get("/health", "").starts_with("HTTP/1.1 200"));
    node.process.signal("TERM");
    eventually(|| node.get("/health", "").starts_with("HTTP/1.1 503"));
    assert_eq!(
        Bare::greeted(&node, b'c').say(Request::Enter(QUICK)).refusal(),
        Refusal::Restarting
    );
    play_out(&mut pair);
    assert!(node.process.0.wait().unwrap().success());
    node.restart();
    assert_eq!(matches_counted(&node, b'a'), 1);
}

/// With `REPRIEVE_BACKUP=FILE` it leaves its backup there, as the fixture of a new version.
#[test]
fn a_backup_of_a_running_server_restores_whole_and_neither_it_nor_the_log_holds_a_secret() {
    let node = Node::start(&[]);
    let mut pair = Player::rivals([&node; 2]);
    pair[1].table.act(Act::Forfeit);
    finish(&mut pair);
    ask(&node, b'a', Question::Post(endless(Level::EASY))).unwrap();
    ask(&node, b'a', Question::Rename(Name(77))).unwrap();
    let Ok(Answer::MoveCode(code)) = ask(&node, b'a', Question::OfferMove) else { panic!() };
    let usual = node.folder.path().join("copy").to_str().unwrap().into();
    let copy = std::env::var("REPRIEVE_BACKUP").unwrap_or(usual);
    let back_up = || {
        server()
            .args(["backup", &copy, "--data-dir"])
            .arg(node.folder.path())
            .output()
            .unwrap()
            .status
    };
    assert_eq!([back_up().success(), back_up().success()], [true, false]);
    let again = restored(&copy);
    assert_eq!(profile(&again, b'a'), profile(&node, b'a'));
    assert_eq!(page(&again, b'a', Board::Endless), page(&node, b'a', Board::Endless));
    for file in fs::read_dir(node.folder.path()).unwrap() {
        let text = String::from_utf8_lossy(&fs::read(file.unwrap().path()).unwrap()).into_owned();
        for secret in [
            "a".repeat(16),
            "61".repeat(16),
            "97, ".repeat(15),
            code.to_string(),
            "127.0.0.1".into(),
        ] {
            assert!(!text.contains(&secret), "{secret}");
        }
    }
}

#[test]
fn the_first_version_of_the_database_opens_whole() {
    let node = restored(FIXTURE);
    assert_eq!(
        profile(&node, b'a'),
        Profile { name: Name(77), rating: Rating(1662), wins: 1, losses: 0, draws: 0 }
    );
    assert_eq!(Name(77).to_string(), "Iguana Fuerte 1");
    assert_eq!(page(&node, b'a', Board::Endless).own.unwrap().score, 1484);
    assert_eq!(page(&node, b'b', Board::Rating).own.unwrap().rank, 2);
    let ticket = Ticket {
        id: MatchId { room: RoomCode::from_random(48937002), nonce: 113790715 },
        seat: Seat::First,
    };
    assert_eq!(
        finish(&mut [Player::new(&node, b'a', Entry::Return(ticket))]).ending,
        Ending::Forfeit
    );
}

#[tokio::test]
async fn a_folder_that_is_in_use_newer_or_damaged_is_refused_and_left_as_it_is() {
    use sqlx::{ConnectOptions, Connection, Executor};
    let mut node = restored(FIXTURE);
    let (folder, file) = (
        node.folder.path().to_str().unwrap().to_owned(),
        node.folder.path().join("reprieve.sqlite"),
    );
    assert!(
        refusal_to_start(&["--data-dir", &folder]).contains("another server is using this folder")
    );
    node.kill();
    let mut database =
        sqlx::sqlite::SqliteConnectOptions::new().filename(&file).connect().await.unwrap();
    database.execute("UPDATE _sqlx_migrations SET version = 99").await.unwrap();
    database.close().await.unwrap();
    assert!(
        refusal_to_start(&["--data-dir", &folder]).contains("version 99, from a newer release")
    );
    fs::write(&file, "not a database ".repeat(99)).unwrap();
    assert!(refusal_to_start(&["--data-dir", &folder]).contains(&folder));
    assert_eq!(fs::read_to_string(&file).unwrap(), "not a database ".repeat(99));
}

#[test]
fn it_serves_the_web_game_compressed_and_nothing_outside_it() {
    let site = TempDir::new().unwrap();
    fs::create_dir(site.path().join("web")).unwrap();
    for (name, text) in
        [("web/index.html", "plain"), ("web/index.html.br", "squeezed"), ("private", "private")]
    {
        fs::write(site.path().join(name), text).unwrap();
    }
    let node = Node::start(&["--web", site.path().join("web").to_str().unwrap()]);
    assert!(node.get("/", "").ends_with("plain"));
    let squeezed = node.get("/", "Accept-Encoding: gzip, br\r\n");
    assert!(squeezed.ends_with("squeezed") && squeezed.contains("content-encoding: br"));
    assert!(node.get("/%2e%2e/private", "").starts_with("HTTP/1.1 404"));
    assert!(refusal_to_start(&["--web", site.path().to_str().unwrap()]).contains("no index.html"));
}

#[test]
fn the_load_command_plays_real_matches() {
    let node = Node::start(&[]);
    let output = server()
        .args(["load", "--server", &node.url(), "--matches", "3", "--at-once", "2", "--fast"])
        .output();
    let tally: serde_json::Value = serde_json::from_slice(&output.unwrap().stdout).unwrap();
    assert_eq!((&tally["agreed"], node.metric("matches_total")), (&3.into(), 3));
}
