//! `reprieve host` and `reprieve join` with bots.

use std::io::{BufRead, BufReader, Lines};
use std::net::UdpSocket;
use std::process::{Child, ChildStdout, Command, Stdio};

use serde_json::{Value, json};

use crate::run::{Scratch, json_lines, read, reprieve};

struct Host {
    process: Child,
    lines: Lines<BufReader<ChildStdout>>,
    code: String,
    address: String,
}

impl Host {
    fn start(flags: &[&str]) -> Self {
        let mut command = reprieve();
        command.args(["host", "--bind", "127.0.0.1:0", "--bot", "hard", "--seed", "1"]).args(flags);
        let mut process = command.stdout(Stdio::piped()).spawn().unwrap();
        let mut lines = BufReader::new(process.stdout.take().unwrap()).lines();
        let first: Value = serde_json::from_str(&lines.next().unwrap().unwrap()).unwrap();
        let [code, address] = ["code", "address"].map(|key| first[key].as_str().unwrap().into());
        Self { process, lines, code, address }
    }

    fn result(&mut self) -> Vec<Value> {
        let lines =
            self.lines.by_ref().map(|line| serde_json::from_str(&line.unwrap()).unwrap()).collect();
        assert!(self.process.wait().unwrap().success());
        lines
    }
}

impl Drop for Host {
    fn drop(&mut self) {
        _ = self.process.kill();
        _ = self.process.wait();
    }
}

fn join(host: &str) -> Command {
    let mut command = reprieve();
    command.arg("join").args(host.split(' ')).args([
        "--bind",
        "127.0.0.1:0",
        "--bot",
        "medium",
        "--seed",
        "2",
    ]);
    command
}

fn refusal(command: &mut Command) -> String {
    let output = command.output().unwrap();
    assert!(!output.status.success());
    String::from_utf8(output.stderr).unwrap()
}

#[test]
fn two_processes_play_a_whole_match_and_print_the_same_state() {
    let mut host = Host::start(&["--fast"]);
    let guests = json_lines(join(&host.code).arg("--fast"));
    assert_eq!(host.result(), guests);
    assert!(guests[0]["outcome"].is_object() && guests[0]["tick"].as_u64() > Some(1000));
}

#[test]
fn noise_at_the_hosts_port_and_a_refused_guest_do_not_spoil_the_next_guests_match() {
    let mut host = Host::start(&["--ticks", "90"]);
    let stranger = UdpSocket::bind("127.0.0.1:0").unwrap();
    for noise in [&b""[..], b"RPRV", &[0xFF; 60_000]] {
        stranger.send_to(noise, &host.address).unwrap();
    }
    let scratch = Scratch::new();
    let retuned = scratch
        .write("balance.toml", read("assets/balance.toml").replace("to_win = 15", "to_win = 14"));
    assert!(refusal(join(&host.code).args(["--balance", &retuned])).contains("another balance"));
    let slip = host.code.replacen(' ', "0", 1);
    assert!(refusal(&mut join(&slip)).contains("wrong code"));

    let guests = json_lines(join(&host.address).args(["--ticks", "90"]));
    assert_eq!((host.result(), &guests[0]["tick"]), (guests.clone(), &json!(90)));
}

/// It takes the 30 s for which a rival is waited for.
#[test]
fn killing_one_process_ends_the_others_match_with_no_winner() {
    let mut host = Host::start(&[]);
    let mut guest = join(&host.code).stderr(Stdio::piped()).spawn().unwrap();
    let mut log = BufReader::new(guest.stderr.take().unwrap()).lines();
    assert!(log.any(|line| line.unwrap().contains("the match has begun")));
    guest.kill().unwrap();
    guest.wait().unwrap();
    let lines = host.result();
    assert_eq!(["event", "winner"].map(|key| &lines[0][key]), [&json!("forfeit"), &Value::Null]);
    assert_eq!(lines[1]["event"], "state");
}
