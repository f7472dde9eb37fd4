//! Clients that lie, flood or send junk, and the limits on each address.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::thread;

use online::client::Problem;
use online::*;
use rules::duel::Input;

use crate::player::*;
use crate::services::{Node, eventually};

#[test]
fn each_abuse_gets_its_refusal_and_the_match_next_door_never_notices() {
    let node = Node::start(&[]);
    let mut pair = Player::rivals([&node; 2]);
    let ticket = pair[0].ticket();
    let abuse = || {
        let secret = Secret([0; 16]);
        let openings = [
            (b"GET / HTTP/1.1".to_vec(), Refusal::Junk),
            (Vec::new(), Refusal::Junk),
            (encode(&Request::Enter(QUICK)), Refusal::Junk),
            (vec![7; MOST_BYTES + 1], Refusal::TooLarge),
            (
                encode(&Request::Hello { version: VERSION - 1, rules: 0, secret }),
                Refusal::UpdateGame,
            ),
            (
                encode(&Request::Hello { version: VERSION + 1, rules: 0, secret }),
                Refusal::UpdateServer,
            ),
            (encode(&Request::Hello { version: VERSION, rules: 0, secret }), Refusal::OtherRules),
        ];
        for (bytes, refusal) in openings {
            let mut bare = Bare::new(&node);
            bare.0.send(bytes);
            assert_eq!(bare.refusal(), refusal);
        }
        let stranger = || Bare::greeted(&node, b'x');
        assert_eq!(
            stranger().say(Request::Enter(Entry::Return(ticket))).refusal(),
            Refusal::NotYours
        );
        let as_rival = Request::Enter(Entry::Return(ticket));
        assert_eq!(Bare::greeted(&node, b'b').say(as_rival).refusal(), Refusal::NotYours);

        // A result can only be said in the server's words, which are no request.
        let (mut liar, won) =
            (stranger(), Verdict { winner: Some(ticket.seat), ..Verdict::LOST_WITH_ITS_NODE });
        liar.0.send(encode(&Reply::Over(won)));
        assert_eq!(liar.refusal(), Refusal::Junk);

        let mut spectator = stranger();
        spectator.say(Request::Enter(Entry::Watch(ticket.id.room))).say(Request::Act(Act::Forfeit));
        (0..200).for_each(|number| _ = spectator.say(Request::Ping(number)));
        assert_eq!(spectator.refusal(), Refusal::Flood);
    };
    thread::scope(|scope| {
        let abuser = scope.spawn(abuse);
        // Slowly enough that the match outlasts the abuse.
        while !abuser.is_finished() {
            pair.iter_mut().for_each(Player::step);
            thread::sleep(std::time::Duration::from_millis(100));
        }
    });
    play_out(&mut pair);
}

#[test]
fn inputs_that_are_out_of_step_are_refused_and_never_relayed() {
    let node = Node::start(&[]);
    let [host, _] = Player::friends([&node; 2]);
    let (room, mut host) = (host.ticket().id.room, [host]);
    for (from, count) in [(1, 1), (0, WINDOW + 1), (0, 0)] {
        let inputs = Act::Inputs { round: 0, from, inputs: vec![Input::default().into(); count] };
        let mut cheat = Bare::greeted(&node, b'x');
        assert_eq!(
            cheat.say(Request::Enter(Entry::Join(room))).say(Request::Act(inputs)).refusal(),
            Refusal::OutOfStep
        );
    }
    play_until(&mut host, |it| {
        it.table.game.is_some() && it.standing().presence[1] == Presence::Gone
    });
    assert_eq!(host[0].table.game.as_ref().unwrap().timeline.counts()[1], 0);
}

#[test]
fn a_socket_that_says_nothing_is_closed_and_so_is_a_request_that_never_ends() {
    let node = Node::start(&[]);
    let mut unfinished = TcpStream::connect(&node.address).unwrap();
    write!(unfinished, "GET /play HTTP/1.1\r\nHost").unwrap();
    assert_eq!(Bare::new(&node).refusal(), Refusal::Silence);
    unfinished.read_to_end(&mut Vec::new()).unwrap();
}

#[test]
fn an_address_has_only_so_many_sockets_rooms_and_guesses_and_can_still_return() {
    let node = Node::start(&["--per-address", "4"]);
    let sockets = [0; 4].map(|who| Bare::greeted(&node, who));
    assert_eq!(Bare::new(&node).refusal(), Refusal::Full);
    drop(sockets);
    eventually(|| node.metric("sockets") == 0);

    let mut host = Bare::greeted(&node, b'a');
    let Reply::Waiting(ticket) = host.say(Request::Enter(CREATE)).next() else { panic!() };
    let guess = |bits| Player::new(&node, b'x', Entry::Join(RoomCode::from_random(bits))).refusal();
    assert_eq!(
        [1, 2, 3, 4].map(guess),
        [Refusal::NoRoom, Refusal::NoRoom, Refusal::NoRoom, Refusal::TooOften]
    );
    assert_eq!(
        ask(&node, b'x', Question::Redeem(MoveCode::from_random(1))),
        Err(Problem::Refused(Refusal::TooOften))
    );
    assert_eq!(host.say(Request::Enter(Entry::Return(ticket))).next(), Reply::Waiting(ticket));
}

/// The status of a WebSocket's handshake, and its stream.
fn upgrade(node: &Node, headers: &str) -> (String, BufReader<TcpStream>) {
    let mut stream = BufReader::new(TcpStream::connect(&node.address).unwrap());
    let usual = "Connection: upgrade\r\nUpgrade: websocket\r\nSec-WebSocket-Version: 13\r\nSec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==";
    write!(
        stream.get_mut(),
        "GET /play HTTP/1.1\r\nHost: game.test\r\n{usual}\r\n{headers}\r\n\r\n"
    )
    .unwrap();
    let lines =
        Vec::from_iter((&mut stream).lines().map(Result::unwrap).take_while(|it| !it.is_empty()));
    (lines[0][9..12].into(), stream)
}

#[test]
fn a_browser_must_come_from_the_site_itself_or_from_one_that_is_named() {
    let node = Node::start(&["--allow-origin", "https://friend.test/"]);
    let origins =
        ["https://game.test", "https://friend.test", "https://game.test.evil.test", "null"];
    assert_eq!(
        origins.map(|it| upgrade(&node, &format!("Origin: {it}")).0),
        ["101", "101", "403", "403"]
    );
}

#[test]
fn a_forwarded_address_is_believed_only_from_a_trusted_proxy_and_only_its_last_part() {
    let forwarded = ["9.9.9.1, 192.0.2.1", "9.9.9.2, 192.0.2.1", "9.9.9.3, 192.0.2.1", "192.0.2.2"];
    for (trust, let_in) in [("127.0.0.1", 3), ("192.0.2.9", 2)] {
        let node = Node::start(&["--per-address", "2", "--trust-proxy", trust]);
        let open = Vec::from_iter(forwarded.into_iter().filter_map(|it| {
            let mut stream = upgrade(&node, &format!("X-Forwarded-For: {it}")).1;
            // A masked ping, which only a socket that was let in answers before anything else.
            stream.get_mut().write_all(&[0x89, 0x80, 0, 0, 0, 0]).unwrap();
            let is_let_in = stream.fill_buf().unwrap()[0] == 0x8A;
            is_let_in.then_some(stream)
        }));
        assert_eq!(open.len(), let_in, "{trust}");
    }
}
