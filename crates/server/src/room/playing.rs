//! A room with two players: it relays their inputs, has each match refereed, and stores its verdict.

use std::time::{Duration, Instant};

use futures_util::future::{BoxFuture, OptionFuture};
use online::{Act, Entry, MatchId, Options, Presence, Refusal, Reply, Standing, Start, Verdict};
use rules::duel::Seat;
use tokio::sync::mpsc;

use super::audience::{Audience, Player};
use super::referee::Referee;
use crate::node::Node;
use crate::random;
use crate::rate::Bucket;
use crate::visit::{Command, Guest, Visitor};

const CLOCK_INTERVAL: Duration = Duration::from_millis(250);
/// A longer gap is a stall of this process, and is charged to nobody.
const LONGEST_GAP: Duration = Duration::from_millis(500);
/// For the first tick. A friend may still be in the app that they sent the link from.
const PATIENCE_WITH_STRANGERS: Duration = Duration::from_secs(15);
const PATIENCE_WITH_FRIENDS: Duration = Duration::from_secs(120);
const LONGEST_LINGER: Duration = Duration::from_secs(5 * 60);
const RETRY_INTERVAL: Duration = Duration::from_secs(1);
const EMOTE_INTERVAL: Duration = Duration::from_secs(2);

pub struct Playing<'a> {
    node: &'a Node,
    players: [Player; 2],
    audience: Audience,
    /// With no seat and no inputs.
    start: Start,
    referee: Referee,
    /// With when it was stored.
    stored: Option<(Verdict, Instant)>,
    wants_rematch: [bool; 2],
    /// The last that was sent.
    standing: Option<Standing>,
    emotes: [Bucket; 2],
    clock: Instant,
}

impl<'a> Playing<'a> {
    /// With no `options` it is a quick match, which is rated.
    pub fn new(
        node: &'a Node,
        id: MatchId,
        options: Option<Options>,
        players: [Player; 2],
        audience: Audience,
    ) -> Self {
        let start = Start {
            id,
            round: 0,
            seat: None,
            seed: random::bits(),
            options: options.map_or(node.book.usual_options(), |it| Options {
                arena: node.book.arena(it),
                ..it
            }),
            is_rated: options.is_none(),
            players: players.map(|it| it.account.profile),
            inputs: Default::default(),
        };
        Self::begin(node, start, players, audience)
    }

    fn begin(node: &'a Node, start: Start, players: [Player; 2], mut audience: Audience) -> Self {
        let patience = if start.is_rated { PATIENCE_WITH_STRANGERS } else { PATIENCE_WITH_FRIENDS };
        audience.tell(|seat| Some(Reply::Begun(Box::new(Start { seat, ..start.clone() }))));
        Self {
            node,
            players,
            audience,
            referee: Referee::new(node.book.start(start.options, start.seed), patience),
            start,
            stored: None,
            wants_rematch: [false; 2],
            standing: None,
            emotes: Default::default(),
            clock: Instant::now(),
        }
    }

    pub async fn run(mut self, commands: &mut mpsc::Receiver<Command>) {
        let (mut clock, mut storing) = (tokio::time::interval(CLOCK_INTERVAL), None);
        clock.set_missed_tick_behavior(tokio::time::MissedTickBehavior::Delay);
        while !self.is_done() {
            if self.wants_rematch == [true; 2] {
                self = self.rematch();
            }
            self.publish_standing();
            if storing.is_none() && self.stored.is_none() {
                storing = self.referee.verdict.map(|verdict| self.store(verdict));
            }
            tokio::select! {
                Some(command) = commands.recv() => {
                    self.pass_time();
                    self.obey(command);
                }
                _ = clock.tick() => self.pass_time(),
                Some(verdict) = OptionFuture::from(storing.as_mut()) => {
                    (storing, self.stored) = (None, Some((verdict, Instant::now())));
                    self.audience.tell_all(&Reply::Over(verdict));
                }
            }
        }
    }

    fn is_done(&self) -> bool {
        let is_empty = Seat::BOTH.into_iter().all(|seat| !self.audience.has(seat));
        let is_late = |(_, at): (_, Instant)| at.elapsed() >= LONGEST_LINGER;
        self.stored.is_some_and(|it| is_empty || is_late(it) || self.node.is_draining())
    }

    fn rematch(self) -> Self {
        let mut start = self.start;
        if let Some((verdict, _)) = self.stored {
            start.players = Seat::BOTH.map(|seat| start.players[seat].after(verdict, seat));
        }
        (start.id.nonce, start.seed) = (random::bits() as u32, random::bits());
        start.round = start.round.wrapping_add(1);
        Self::begin(self.node, start, self.players, self.audience)
    }

    /// It tries for as long as it takes. Storing a verdict twice is the same as storing it once.
    fn store(&self, verdict: Verdict) -> BoxFuture<'a, Verdict> {
        let (node, id) = (self.node, self.start.id);
        let rated = self.start.is_rated.then(|| self.players.map(|it| it.account.id));
        Box::pin(async move {
            loop {
                if let Ok(stored) = node.stored(node.store.record(id, verdict, rated)).await {
                    let metrics = &node.metrics;
                    if stored.is_void() { &metrics.void_matches } else { &metrics.matches }.add();
                    return stored;
                }
                tokio::time::sleep(RETRY_INTERVAL).await;
            }
        })
    }

    fn pass_time(&mut self) {
        let last = std::mem::replace(&mut self.clock, Instant::now());
        self.referee.pass((self.clock - last).min(LONGEST_GAP), self.node.directory.is_whole());
    }

    fn publish_standing(&mut self) {
        for seat in Seat::BOTH.into_iter().filter(|&seat| !self.audience.has(seat)) {
            self.wants_rematch[seat] = false;
            if self.referee.presence(seat) != Presence::Unreachable {
                self.referee.mark(seat, Presence::Gone);
            }
        }
        let standing = Standing { wants_rematch: self.wants_rematch, ..self.referee.standing() };
        if self.standing.replace(standing) != Some(standing) {
            self.audience.tell_all(&Reply::Standing(standing));
        }
    }

    fn obey(&mut self, command: Command) {
        match command {
            Command::Enter(visitor, guest) => match self.seat_for(*guest) {
                Ok(seat) => self.admit(visitor, seat),
                Err(refusal) => visitor.refuse(refusal),
            },
            Command::Act(visit, act) => {
                if let Some(seat) = self.audience.seat_of(visit)
                    && let Err(refusal) = self.act(seat, act)
                {
                    self.audience.refuse(seat, refusal);
                }
            }
            Command::Exit { visit, is_servers_fault } => {
                if let Some(seat) = self.audience.remove(visit).filter(|_| is_servers_fault) {
                    self.referee.mark(seat, Presence::Unreachable);
                }
            }
        }
    }

    /// A player who opens the link again is let back in, to the seat that is empty if both are theirs.
    fn seat_for(&self, Guest { key, entry, .. }: Guest) -> Result<Option<Seat>, Refusal> {
        let own = Seat::BOTH.into_iter().filter(|&seat| self.players[seat].key == key);
        match entry {
            Entry::Watch(_) => Ok(None),
            Entry::Return(ticket) if self.players[ticket.seat].key == key => Ok(Some(ticket.seat)),
            Entry::Return(_) => Err(Refusal::NotYours),
            _ => own.max_by_key(|&seat| !self.audience.has(seat)).map(Some).ok_or(Refusal::Taken),
        }
    }

    fn admit(&mut self, visitor: Visitor, seat: Option<Seat>) {
        let start = Start { seat, inputs: self.referee.inputs.clone(), ..self.start.clone() };
        let news = [Reply::Begun(Box::new(start))].into_iter();
        self.audience.admit(visitor, seat, news.chain(self.stored.map(|it| Reply::Over(it.0))));
        seat.into_iter().for_each(|seat| self.referee.mark(seat, Presence::Paused));
        self.standing = None;
    }

    fn act(&mut self, seat: Seat, act: Act) -> Result<(), Refusal> {
        match act {
            Act::Inputs { round, .. } if round != self.start.round => {}
            Act::Inputs { from, inputs, .. } => {
                if let Some(lead) = self.referee.hear(seat, from, &inputs)? {
                    let relayed = || Reply::Inputs { seat, from, inputs: inputs.clone(), lead };
                    self.audience.tell(|to| (to != Some(seat)).then(relayed));
                }
            }
            Act::Pause(is_paused) => {
                self.referee.mark(seat, if is_paused { Presence::Paused } else { Presence::Here });
            }
            Act::Forfeit | Act::Leave => self.referee.forfeit(seat),
            Act::Rematch => self.wants_rematch[seat] = self.stored.is_some(),
            Act::Emote(emote) => {
                if self.emotes[seat].take(EMOTE_INTERVAL, 2 * EMOTE_INTERVAL, self.clock) {
                    self.audience.tell_all(&Reply::Emote(seat, emote));
                }
            }
        }
        Ok(())
    }
}
