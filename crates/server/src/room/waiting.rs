//! A room with one player, who waits for a friend or stands in the queue.

use std::time::{Duration, Instant};

use online::{Act, Entry, MatchId, Refusal, Reply, Ticket};
use rules::duel::Seat;
use tokio::sync::mpsc;

use super::audience::{Audience, Player};
use super::playing::Playing;
use crate::node::Node;
use crate::queue::Seeker;
use crate::visit::{Command, Guest, Visitor};

const HOST: Seat = Seat::First;
const SEARCH_INTERVAL: Duration = Duration::from_millis(500);
/// A host's app is hidden while they send the link, and so their room must outlast their socket.
const LONGEST_ABSENCE: Duration = Duration::from_secs(10 * 60);
/// In rating points: at first, and what each second of waiting adds.
const SPREAD: [u16; 2] = [100, 50];

pub struct Waiting<'a> {
    node: &'a Node,
    id: MatchId,
    entry: Entry,
    host: Option<Player>,
    audience: Audience,
    opened: Instant,
    host_seen: Instant,
}

enum Outcome {
    Met([Player; 2]),
    Closed(Reply),
}

impl<'a> Waiting<'a> {
    pub fn new(node: &'a Node, id: MatchId, entry: Entry) -> Self {
        let (audience, now) = (Audience::default(), Instant::now());
        Self { node, id, entry, host: None, audience, opened: now, host_seen: now }
    }

    pub async fn run(mut self, commands: &mut mpsc::Receiver<Command>) -> Option<Playing<'a>> {
        let mut searches = tokio::time::interval(SEARCH_INTERVAL);
        let outcome = loop {
            let outcome = tokio::select! {
                biased;
                Some(command) = commands.recv() => self.obey(command),
                _ = searches.tick(), if self.host.is_some() => self.search().await,
                else => return None,
            };
            if let Some(outcome) = outcome {
                break outcome;
            }
        };
        if let Some(seeker) = self.seeker() {
            self.node.directory.withdraw(seeker).await;
        }
        match outcome {
            Outcome::Met(players) => {
                let options = if let Entry::Create(it) = self.entry { Some(it) } else { None };
                Some(Playing::new(self.node, self.id, options, players, self.audience))
            }
            Outcome::Closed(reply) => {
                self.audience.tell_all(&reply);
                None
            }
        }
    }

    fn is_public(&self) -> bool {
        matches!(self.entry, Entry::Quick { .. })
    }

    fn seeker(&self) -> Option<Seeker> {
        let account = self.host.filter(|_| self.is_public())?.account;
        Some(Seeker { rating: account.profile.rating.0, player: account.id, room: self.id.room })
    }

    fn obey(&mut self, command: Command) -> Option<Outcome> {
        let has_left = match command {
            Command::Enter(visitor, guest) => return self.admit(visitor, *guest).map(Outcome::Met),
            Command::Act(visit, act) => act == Act::Leave && self.audience.seat_of(visit).is_some(),
            Command::Exit { visit, .. } => {
                self.audience.remove(visit).is_some() && self.is_public()
            }
        };
        has_left.then_some(Outcome::Closed(Reply::Refused(Refusal::NoRoom)))
    }

    fn admit(
        &mut self,
        visitor: Visitor,
        Guest { key, account, entry }: Guest,
    ) -> Option<[Player; 2]> {
        let newcomer = account.map(|account| Player { key, account });
        let is_host = self.host.is_some_and(|it| it.key == key);
        match entry {
            Entry::Create(_) | Entry::Quick { .. } => self.host = newcomer,
            Entry::Return(_) if is_host => {}
            Entry::Join(_) if is_host && !self.audience.has(HOST) => {}
            Entry::Watch(_) if !self.is_public() => {
                self.audience.admit(visitor, None, [Reply::Seeking]);
                return None;
            }
            // Two tabs of one browser may meet, where nothing is rated.
            Entry::Join(_) if !(is_host && self.is_public()) => {
                let players = [self.host?, newcomer?];
                self.audience.admit(visitor, Some(HOST.rival()), []);
                return Some(players);
            }
            Entry::Return(_) | Entry::Join(_) | Entry::Watch(_) => {
                visitor.refuse(Refusal::NotYours);
                return None;
            }
        }
        let ticket = Ticket { id: self.id, seat: HOST };
        let news = if self.is_public() { Reply::Seeking } else { Reply::Waiting(ticket) };
        self.audience.admit(visitor, Some(HOST), [news]);
        None
    }

    async fn search(&mut self) -> Option<Outcome> {
        let close = |refusal| Some(Outcome::Closed(Reply::Refused(refusal)));
        if self.audience.has(HOST) {
            self.host_seen = Instant::now();
        }
        if self.node.is_draining() {
            return close(Refusal::Restarting);
        }
        if self.host_seen.elapsed() >= LONGEST_ABSENCE {
            return close(Refusal::NoRoom);
        }
        let Entry::Quick { seconds_waited } = self.entry else { return None };
        let waited = seconds_waited.saturating_add(self.opened.elapsed().as_secs() as u16);
        let spread = SPREAD[0].saturating_add(SPREAD[1].saturating_mul(waited));
        match self.node.directory.pair(self.seeker()?, spread).await {
            Ok(room) => room.map(|room| Outcome::Closed(Reply::Paired(room))),
            Err(refusal) => close(refusal),
        }
    }
}
