//! One player's socket: its greeting, its limits, and its messages to and from a room.

use std::sync::Arc;
use std::time::{Duration, Instant};

use axum::extract::ws::{Message, WebSocket};
use futures_util::future::OptionFuture;
use online::{Act, Refusal, Reply, Request, decode_request, encode};
use tokio::time::{interval_at, timeout};

use crate::addresses::{Address, Resource};
use crate::lobby::{self, Admission};
use crate::node::Node;
use crate::questions;
use crate::rate::Bucket;
use crate::store::Key;
use crate::visit::Visit;

/// A socket that says nothing in two of these is closed.
const SILENCE_CHECK: Duration = Duration::from_secs(5);
const WRITE_PATIENCE: Duration = Duration::from_secs(5);
/// What a message costs its sender, who may owe [`BURST`]. The rival's pace limits inputs already.
const INPUTS_COST: Duration = Duration::from_micros(500);
const OTHER_COST: Duration = Duration::from_millis(50);
const BURST: Duration = Duration::from_secs(3);

enum End {
    Closed,
    Refused(Refusal),
}

impl From<Refusal> for End {
    fn from(refusal: Refusal) -> Self {
        Self::Refused(refusal)
    }
}

struct Connection {
    socket: WebSocket,
    node: Arc<Node>,
    address: Address,
    /// `None` until the greeting.
    key: Option<Key>,
    visit: Option<Visit>,
    messages: Bucket,
}

/// `turnstile` is held until the socket has been let in, so that refused ones are limited too.
pub async fn serve(socket: WebSocket, node: Arc<Node>, address: Address, turnstile: impl Sized) {
    let place = Arc::clone(&node.sockets).try_acquire_owned().map_err(|_| Refusal::Full);
    let permits = place.and_then(|place| Ok((place, address.hold(Resource::Socket)?)));
    let messages = Bucket::default();
    let mut connection = Connection { socket, node, address, key: None, visit: None, messages };
    let end = match &permits {
        Ok(_) => {
            drop(turnstile);
            connection.run().await
        }
        Err(refusal) => End::Refused(*refusal),
    };
    connection.leave_room().await;
    if let End::Refused(refusal) = end {
        connection.refuse(refusal).await;
    }
}

impl Connection {
    async fn run(&mut self) -> End {
        let mut checks = interval_at(tokio::time::Instant::now() + SILENCE_CHECK, SILENCE_CHECK);
        checks.set_missed_tick_behavior(tokio::time::MissedTickBehavior::Delay);
        let mut was_heard = true;
        loop {
            let reply = OptionFuture::from(self.visit.as_mut().map(|it| it.replies.recv()));
            let step = tokio::select! {
                message = self.socket.recv() => {
                    was_heard = true;
                    self.receive(message).await
                }
                Some(reply) = reply => self.relay(reply).await,
                _ = checks.tick() => {
                    std::mem::take(&mut was_heard).then_some(()).ok_or(Refusal::Silence.into())
                }
            };
            if let Err(end) = step {
                return end;
            }
        }
    }

    async fn receive(&mut self, message: Option<Result<Message, axum::Error>>) -> Result<(), End> {
        self.node.metrics.messages.add();
        let request = match message.ok_or(End::Closed)?.map_err(judge_error)? {
            Message::Binary(bytes) => Some(decode_request(&bytes)?),
            Message::Ping(_) | Message::Pong(_) => None,
            Message::Text(_) => return Err(Refusal::Junk.into()),
            Message::Close(_) => return Err(End::Closed),
        };
        let is_inputs = matches!(request, Some(Request::Act(Act::Inputs { .. })));
        let cost = if is_inputs && self.visit.is_some() { INPUTS_COST } else { OTHER_COST };
        if !self.messages.take(cost, BURST, Instant::now()) {
            return Err(Refusal::Flood.into());
        }
        match (request, &self.visit) {
            (Some(Request::Act(act)), Some(visit)) => visit.act(act).await,
            // Boxed, so that what is rare takes no room in every idle socket's task.
            (Some(request), _) => Box::pin(self.answer(request)).await?,
            (None, _) => {}
        }
        Ok(())
    }

    async fn answer(&mut self, request: Request) -> Result<(), End> {
        let reply = match (request, self.key) {
            (Request::Hello { rules, .. }, None) if rules != self.node.fingerprint => {
                return Err(Refusal::OtherRules.into());
            }
            (Request::Hello { secret, .. }, None) => {
                self.key = Some(Key::of(secret));
                Reply::Welcome
            }
            (Request::Hello { .. }, Some(_)) | (_, None) => return Err(Refusal::Junk.into()),
            (Request::Ping(number), _) => Reply::Pong(number),
            // It was on its way when the room closed.
            (Request::Act(_), _) => return Ok(()),
            (Request::Ask(question), Some(key)) => {
                self.address.request()?;
                Reply::Answer(questions::answer(&self.node, key, question).await?)
            }
            (Request::Enter(entry), Some(key)) => {
                self.leave_room().await;
                match lobby::enter(&self.node, &self.address, key, entry).await? {
                    Admission::Late(verdict) => Reply::Over(verdict),
                    Admission::Inside(visit) => {
                        self.visit = Some(visit);
                        return Ok(());
                    }
                }
            }
        };
        self.send(&reply).await
    }

    /// If the room lets go without a word, the socket closes, and the client finds out why by calling again.
    async fn relay(&mut self, reply: Option<Reply>) -> Result<(), End> {
        let reply = reply.ok_or(End::Closed)?;
        match reply {
            Reply::Refused(refusal) => return Err(refusal.into()),
            Reply::Paired(_) => self.visit = None,
            _ => {}
        }
        self.send(&reply).await
    }

    async fn send(&mut self, reply: &Reply) -> Result<(), End> {
        let sent = timeout(WRITE_PATIENCE, self.socket.send(Message::binary(encode(reply)))).await;
        sent.ok().and_then(Result::ok).ok_or(End::Closed)
    }

    async fn leave_room(&mut self) {
        if let Some(visit) = self.visit.take() {
            visit.exit(false).await;
        }
    }

    /// Closing a socket that has unread bytes resets it, and a reset can overtake the refusal.
    async fn refuse(&mut self, refusal: Refusal) {
        self.node.metrics.refusals.add();
        let farewell = async {
            _ = self.send(&Reply::Refused(refusal)).await;
            _ = self.socket.send(Message::Close(None)).await;
            while let Some(Ok(_)) = self.socket.recv().await {}
        };
        _ = timeout(Duration::from_secs(1), farewell).await;
    }
}

fn judge_error(error: axum::Error) -> End {
    use tungstenite::Error::{Capacity, Protocol, Utf8};
    use tungstenite::error::ProtocolError::ResetWithoutClosingHandshake;
    match error.into_inner().downcast_ref() {
        Some(Capacity(_)) => Refusal::TooLarge.into(),
        Some(Protocol(ResetWithoutClosingHandshake)) => End::Closed,
        Some(Protocol(_) | Utf8(_)) => Refusal::Junk.into(),
        _ => End::Closed,
    }
}
