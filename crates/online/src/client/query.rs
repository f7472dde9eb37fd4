//! One question to a server, on a connection of its own.

use std::time::Duration;

use super::session::Session;
use super::{Caller, Problem};
use crate::{Answer, Question, Reply, Request};

pub struct Query {
    session: Session,
    pub question: Question,
}

impl Query {
    pub fn new(caller: Caller, question: Question) -> Self {
        Self { session: Session::new(caller), question }
    }

    /// `now` counts from any fixed instant.
    pub fn poll(&mut self, now: Duration) -> Option<Result<Answer, Problem>> {
        self.session.tend(now, || Request::Ask(self.question.clone()));
        match self.session.next_reply() {
            Some(Reply::Answer(answer)) => Some(Ok(answer)),
            _ => self.session.problem.clone().map(Err),
        }
    }
}
