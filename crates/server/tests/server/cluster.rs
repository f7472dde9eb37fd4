//! Two nodes on PostgreSQL and Valkey, with the players on different ones, and each part killed in turn.

use std::fs;

use online::*;
use rules::duel::Seat;

use crate::player::*;
use crate::services::{Node, Postgres, Valkey, eventually};

struct Site {
    nodes: [Node; 2],
    postgres: Postgres,
    valkey: Valkey,
}

impl Site {
    fn new() -> Self {
        let (postgres, valkey) = (Postgres::new(), Valkey::new());
        let nodes = [(); 2]
            .map(|()| Node::start(&["--postgres", &postgres.url(), "--valkey", &valkey.url()]));
        Self { nodes, postgres, valkey }
    }

    /// The first of them is on the node that has their room, which is the first node.
    fn rivals(&mut self) -> ([Player; 2], [u8; 2]) {
        let (mut pair, mut who) = (Player::rivals(self.nodes.each_ref()), *b"ab");
        if pair[0].ticket().seat == Seat::Second {
            self.nodes.reverse();
            pair.reverse();
            who.reverse();
        }
        assert!(self.nodes[1].metric("tunnels_total") > 0);
        (pair, who)
    }

    fn assert_counted(&self, matches: u32) {
        let totals = "SELECT wins + losses + draws FROM players";
        assert_eq!(self.postgres.ask(totals), format!("{matches}\n{matches}"));
        for node in &self.nodes {
            assert!(
                !fs::read_to_string(node.folder.path().join("log")).unwrap().contains("hunter2")
            );
        }
    }
}

#[test]
fn players_on_different_nodes_meet_by_link_and_by_queue() {
    let mut site = Site::new();
    let mut pair = Player::friends(site.nodes.each_ref());
    play_until(&mut pair, |it| it.tick() > 100);
    let spectator = Player::new(&site.nodes[1], b'c', Entry::Watch(pair[0].ticket().id.room));
    play_out(&mut Vec::from_iter(pair.into_iter().chain([spectator])));
    play_out(&mut site.rivals().0);
    site.assert_counted(1);
    assert_eq!(site.nodes.each_ref().map(|node| page(node, b'a', Board::Rating).players), [2, 2]);
}

#[test]
fn a_match_outlives_valkey_and_the_wait_is_charged_to_nobody() {
    let mut site = Site::new();
    let mut pair = site.rivals().0;
    site.valkey.process = None;
    let until = pair[0].table.age().as_secs() + 12;
    play_until(&mut pair, |it| it.table.age().as_secs() >= until);
    assert_eq!(pair[0].standing().presence[1], Presence::Unreachable);
    site.valkey.start();
    play_out(&mut pair);
    assert!(pair[0].standing().seconds_left[1] > 20);
    site.assert_counted(1);
}

#[test]
fn a_result_waits_for_the_database_and_a_player_can_return_without_it() {
    let mut site = Site::new();
    let ([stayer, leaver], who) = site.rivals();
    site.postgres.kill();
    let mut pair = [stayer, Player::new(&site.nodes[1], who[1], Entry::Return(leaver.ticket()))];
    play_until(&mut pair, |it| it.table.game.is_some() && it.standing().is_decided);
    eventually(|| {
        pair.iter_mut().for_each(Player::step);
        site.nodes[0].metric("store_errors_total") > 0
    });
    assert!(pair.iter().all(|it| it.table.verdict.is_none()));
    site.postgres.start();
    play_out(&mut pair);
    site.assert_counted(1);
}

/// A lock holds the write between its change of the ratings and its record of the match.
#[test]
fn a_write_that_is_cut_in_half_is_made_again_or_not_at_all() {
    for is_node_killed in [false, true] {
        let mut site = Site::new();
        let (mut pair, _) = site.rivals();
        let lock = site.postgres.session("BEGIN; LOCK TABLE matches");
        pair[1].table.act(Act::Forfeit);
        eventually(|| {
            pair.iter_mut().for_each(Player::step);
            site.postgres.ask("SELECT COUNT(*) FROM pg_locks WHERE NOT granted") != "0"
        });
        if is_node_killed {
            site.nodes[0].kill();
            drop(lock);
            site.nodes[0].restart();
        } else {
            site.postgres.kill();
            site.postgres.start();
        }
        assert_eq!(finish(&mut pair).is_void(), is_node_killed);
        site.assert_counted((!is_node_killed).into());
    }
}

#[test]
fn a_player_whose_node_dies_goes_on_through_the_other() {
    let mut site = Site::new();
    let ([stayer, stranded], who) = site.rivals();
    site.nodes[1].kill();
    let mut alone = [stayer];
    play_until(&mut alone, |it| it.standing().presence[1] == Presence::Unreachable);
    let [stayer] = alone;
    play_out(&mut [stayer, Player::new(&site.nodes[0], who[1], Entry::Return(stranded.ticket()))]);
    site.assert_counted(1);
}

#[test]
fn a_match_whose_node_hangs_is_void_and_stays_so_when_the_node_wakes() {
    let mut site = Site::new();
    let ([mut near, far], _) = site.rivals();
    site.nodes[0].process.signal("STOP");
    assert_eq!(finish(&mut [far]), Verdict::LOST_WITH_ITS_NODE);
    near.table.act(Act::Forfeit);
    site.nodes[0].process.signal("CONT");
    assert_eq!(finish(&mut [near]), Verdict::LOST_WITH_ITS_NODE);
    site.assert_counted(0);
}
