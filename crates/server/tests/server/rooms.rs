//! Meeting, playing, watching, and being away.

use std::net::TcpListener;
use std::time::Instant;

use online::client::{Caller, Problem, Query};
use online::*;

use crate::player::*;
use crate::services::{Node, eventually};

#[test]
fn friends_play_an_unrated_match_and_a_rematch_and_a_late_spectator_sees_both() {
    let node = Node::start(&[]);
    let mut pair = Player::friends([&node; 2]);
    play_until(&mut pair, |it| it.tick() > 1000);
    let ([host, guest], room) = (&pair, pair[0].ticket().id.room);
    assert_eq!(
        (host.ticket().id, host.ticket().seat.rival()),
        (guest.ticket().id, guest.ticket().seat)
    );
    let mut all =
        Vec::from_iter(pair.into_iter().chain([Player::new(&node, b'c', Entry::Watch(room))]));
    play_until(&mut all, |it| it.table.game.is_some());
    assert_eq!(Player::new(&node, b'd', Entry::Join(room)).refusal(), Refusal::Taken);
    let first = play_out(&mut all);
    assert_eq!(first.ratings, None);

    all[1].table.act(Act::Emote(Emote::GoodGame));
    all[0].table.act(Act::Rematch);
    play_until(&mut all, |it| {
        it.standing().wants_rematch == [true, false] && it.table.emote.is_some()
    });
    all[1].table.act(Act::Rematch);
    play_until(&mut all, |it| it.table.verdict.is_none());
    assert_ne!(play_out(&mut all).checksum, first.checksum);
    assert_eq!((node.metric("matches_total"), matches_counted(&node, b'a')), (2, 0));
    drop(all);
    eventually(|| node.metric("rooms") + node.metric("sockets") == 0);
}

#[test]
fn a_quick_match_moves_both_ratings_once_and_lists_both_players() {
    let node = Node::start(&[]);
    let mut pair = Player::rivals([&node; 2]);
    pair[1].table.act(Act::Forfeit);
    let (verdict, winner) = (finish(&mut pair), pair[0].ticket().seat);
    assert_eq!((verdict.ending, verdict.winner), (Ending::Forfeit, Some(winner)));
    // Glicko-2 for two newcomers: 1500 with a deviation of 350 moves by 162.
    assert_eq!(verdict.ratings.unwrap()[winner], [Rating(1500), Rating(1662)]);
    let board = page(&node, b'b', Board::Rating);
    assert_eq!(
        Vec::from_iter(board.top.iter().map(|it| (it.rank, it.score, it.is_own))),
        [(1, 1662, false), (2, 1338, true)]
    );
    assert_eq!((board.own, board.players), (Some(board.top[1]), 2));
    assert_eq!((profile(&node, b'a').wins, profile(&node, b'b').losses), (1, 1));

    // They are now too far apart to meet at once.
    let mut pair = [b'a', b'b'].map(|who| Player::new(&node, who, QUICK));
    play_until(&mut pair, |it| it.table.game.is_some());
    assert!(pair[0].table.age().as_secs() >= 4);
}

#[test]
fn nobody_is_paired_with_themselves_or_with_one_who_has_left() {
    let node = Node::start(&[]);
    play_until(&mut [Player::new(&node, b'z', QUICK)], |it| it.table.is_connected());
    let mut twins = [b'a'; 2].map(|who| Player::new(&node, who, QUICK));
    play_until(&mut twins, |it| it.table.age().as_secs() >= 2);
    assert!(twins.iter().all(|it| it.table.game.is_none() && it.table.is_connected()));
}

#[test]
fn a_room_waits_for_a_host_who_has_gone_to_send_the_link_and_closes_if_they_leave() {
    let node = Node::start(&[]);
    let [host, guest] = Player::friends([&node; 2]);
    let (ticket, mut guest) = (host.ticket(), [guest]);
    drop(host);
    eventually(|| node.metric("sockets") == 0);
    play_until(&mut guest, |it| {
        it.table.game.is_some() && it.standing().presence[0] == Presence::Gone
    });
    let [guest] = guest;
    play_out(&mut [Player::new(&node, b'a', Entry::Return(ticket)), guest]);

    let [mut host, guest] = Player::friends([&node; 2]);
    host.table.act(Act::Leave);
    assert_eq!([host, guest].map(Player::refusal), [Refusal::NoRoom; 2]);
}

#[test]
fn a_player_who_is_killed_comes_back_to_the_same_match_and_it_counts_once() {
    let node = Node::start(&[]);
    let [stayer, killed] = Player::rivals([&node; 2]);
    let ticket = killed.ticket();
    drop(killed);
    let mut pair = [stayer, Player::new(&node, b'b', Entry::Return(ticket))];
    play_until(&mut pair, |it| it.tick() > 2000);
    // Then from a second place, while the first is still open.
    let [stayer, replaced] = pair;
    let mut pair = [stayer, Player::new(&node, b'b', Entry::Return(ticket))];
    play_until(&mut pair, |it| it.table.game.is_some());
    assert_eq!(replaced.refusal(), Refusal::Replaced);
    play_out(&mut pair);
    assert_eq!([b'a', b'b'].map(|who| matches_counted(&node, who)), [1, 1]);
}

#[test]
fn a_forfeit_that_was_made_with_no_connection_is_sent_once_there_is_one() {
    let node = Node::start(&[]);
    let [stayer, leaver] = Player::rivals([&node; 2]);
    let mut leaver = Player::new(&node, b'b', Entry::Return(leaver.ticket()));
    leaver.table.act(Act::Forfeit);
    assert_eq!(finish(&mut [stayer, leaver]).ending, Ending::Forfeit);
}

#[test]
fn one_who_stalls_loses_and_can_still_learn_of_it_after_a_restart() {
    let mut node = Node::start(&[]);
    let [stayer, staller] = Player::rivals([&node; 2]);
    let verdict = finish(&mut [stayer]);
    assert_eq!(
        (verdict.ending, verdict.winner),
        (Ending::Absence, Some(staller.ticket().seat.rival()))
    );
    node.restart();
    assert_eq!(finish(&mut [Player::new(&node, b'b', Entry::Return(staller.ticket()))]), verdict);
    assert_eq!((profile(&node, b'b').losses, matches_counted(&node, b'a')), (1, 1));
}

#[test]
fn with_no_server_a_client_says_so() {
    let mut node = Node::start(&[]);
    node.kill();
    assert!(matches!(ask(&node, b'a', Question::Profile), Err(Problem::Unreachable(_))));
}

#[test]
fn a_call_that_is_never_answered_is_made_once_more() {
    let silent = TcpListener::bind("127.0.0.1:0").unwrap();
    let server = format!("http://{}", silent.local_addr().unwrap()).parse().unwrap();
    let caller = Caller { transport: client::NATIVE, server, secret: Secret([1; 16]), rules: 0 };
    let (start, mut query, mut answer) =
        (Instant::now(), Query::new(caller, Question::Profile), None);
    eventually(|| {
        answer = query.poll(start.elapsed());
        answer.is_some()
    });
    assert_eq!(answer, Some(Err(Problem::Unreachable("it did not answer".into()))));
    silent.set_nonblocking(true).unwrap();
    assert_eq!(silent.incoming().map_while(Result::ok).count(), 2);
}
