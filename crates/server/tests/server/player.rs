//! Players: the game's own client with a bot at the controls, and a bare socket that can say anything.

use std::time::Instant;

use common::TextFile;
use online::client::{Caller, NATIVE, Problem, Query, Socket, Table};
use online::*;
use rules::duel::{Seat, TwistBook, parse_balance};
use rules::play::{Bot, Level};

use crate::services::{Node, eventually};

pub const QUICK: Entry = Entry::Quick { seconds_waited: 0 };
pub const CREATE: Entry = Entry::Create(Options { arena: 3, twist: None });

pub fn asset(name: &str) -> TextFile {
    TextFile::read(format!("{}/assets/{name}", env!("CARGO_MANIFEST_DIR")).as_ref()).unwrap()
}

pub fn rulebook() -> Rulebook {
    let twists = TwistBook::parse(&asset("twists.toml")).unwrap();
    Rulebook { balance: parse_balance(&asset("balance.toml")).unwrap(), twists }
}

/// Each letter is one person, whose secret is that letter sixteen times.
fn caller(node: &Node, who: u8) -> Caller {
    let (server, secret) = (node.url().parse().unwrap(), Secret([who; 16]));
    Caller { transport: NATIVE, server, secret, rules: rulebook().fingerprint() }
}

pub fn ask(node: &Node, who: u8, question: Question) -> Result<Answer, Problem> {
    let (start, mut query, mut answer) =
        (Instant::now(), Query::new(caller(node, who), question), None);
    eventually(|| {
        answer = query.poll(start.elapsed());
        answer.is_some()
    });
    answer.unwrap()
}

pub fn profile(node: &Node, who: u8) -> Profile {
    let Ok(Answer::Profile(profile)) = ask(node, who, Question::Profile) else { panic!() };
    profile
}

pub fn matches_counted(node: &Node, who: u8) -> u32 {
    let Profile { wins, losses, draws, .. } = profile(node, who);
    wins + losses + draws
}

pub fn page(node: &Node, who: u8, board: Board) -> Page {
    let Ok(Answer::Page(page)) = ask(node, who, Question::Board(board)) else { panic!() };
    page
}

pub struct Player {
    pub table: Table,
    bot: Bot,
    born: Instant,
}

impl Player {
    pub fn new(node: &Node, who: u8, entry: Entry) -> Self {
        let table = Table::new(caller(node, who), rulebook(), entry);
        Self { table, bot: Bot::new(Level::MEDIUM, who.into()), born: Instant::now() }
    }

    /// `a` and `b`, in a room of `a`'s.
    pub fn friends(nodes: [&Node; 2]) -> [Self; 2] {
        let mut host = [Self::new(nodes[0], b'a', CREATE)];
        play_until(&mut host, |it| it.table.ticket.is_some());
        let [host] = host;
        let guest = Self::new(nodes[1], b'b', Entry::Join(host.ticket().id.room));
        [host, guest]
    }

    /// `a` and `b`, a few seconds into a rated match.
    pub fn rivals(nodes: [&Node; 2]) -> [Self; 2] {
        let mut first = [Self::new(nodes[0], b'a', QUICK)];
        play_until(&mut first, |it| it.table.age().as_millis() > 300 && it.table.is_connected());
        let [first] = first;
        let mut pair = [first, Self::new(nodes[1], b'b', QUICK)];
        play_until(&mut pair, |it| it.tick() > 300);
        pair
    }

    pub fn ticket(&self) -> Ticket {
        self.table.ticket.unwrap()
    }

    pub fn tick(&self) -> u32 {
        self.table.game.as_ref().map_or(0, |it| it.timeline.confirmed.state().tick.0)
    }

    pub fn standing(&self) -> Standing {
        self.table.game.as_ref().unwrap().standing
    }

    pub fn is_done(&self) -> bool {
        let is_seen = |it: Verdict| {
            it.ending != Ending::Played
                || self.table.game.as_ref().is_none_or(|it| it.timeline.confirmed.is_over())
        };
        self.table.verdict.is_some_and(is_seen) || self.table.problem().is_some()
    }

    pub fn refusal(self) -> Refusal {
        let mut alone = [self];
        play_until(&mut alone, Self::is_done);
        let Some(&Problem::Refused(refusal)) = alone[0].table.problem() else {
            panic!("it was let in")
        };
        refusal
    }

    pub fn step(&mut self) {
        self.table.poll(self.born.elapsed());
        let balance = self.table.game.as_ref().map(|it| *it.timeline.confirmed.balance());
        for _ in 0..WINDOW {
            self.table.tick(false, |state| self.bot.act(state, Seat::First, &balance.unwrap()));
        }
        self.table.send_inputs();
    }
}

#[track_caller]
pub fn play_until(players: &mut [Player], is_done: impl Fn(&Player) -> bool) {
    eventually(|| {
        players.iter_mut().for_each(Player::step);
        players.iter().all(&is_done)
    });
}

/// The one verdict that they all get.
#[track_caller]
pub fn finish(players: &mut [Player]) -> Verdict {
    play_until(players, Player::is_done);
    let verdicts = players
        .iter()
        .map(|it| it.table.verdict.unwrap_or_else(|| panic!("{:?}", it.table.problem())));
    verdicts
        .reduce(|one, other| if one == other { one } else { panic!("{one:?} and {other:?}") })
        .unwrap()
}

/// And each of them has played to the referee's own ending.
#[track_caller]
pub fn play_out(players: &mut [Player]) -> Verdict {
    let verdict = finish(players);
    assert_eq!(verdict.ending, Ending::Played);
    for player in players {
        let duel = player.table.game.as_ref().unwrap().timeline.as_refereed();
        assert_eq!(
            (Some(duel.state().checksum().0), duel.state().outcome.unwrap().winner),
            (verdict.checksum, verdict.winner)
        );
    }
    verdict
}

pub struct Bare(pub Box<dyn Socket>);

impl Bare {
    pub fn new(node: &Node) -> Self {
        Self((NATIVE.dial)(&caller(node, 0).server.socket()))
    }

    pub fn greeted(node: &Node, who: u8) -> Self {
        let (Caller { secret, rules, .. }, mut bare) = (caller(node, who), Self::new(node));
        bare.say(Request::Hello { version: VERSION, rules, secret });
        assert_eq!(bare.next(), Reply::Welcome);
        bare
    }

    pub fn say(&mut self, request: Request) -> &mut Self {
        self.0.send(encode(&request));
        self
    }

    pub fn next(&mut self) -> Reply {
        let mut bytes = None;
        eventually(|| {
            bytes = self.0.receive().expect("it closed without a word");
            bytes.is_some()
        });
        decode(&bytes.unwrap()).unwrap()
    }

    pub fn refusal(&mut self) -> Refusal {
        loop {
            if let Reply::Refused(refusal) = self.next() {
                return refusal;
            }
        }
    }
}
