//! A screen's question to the server, and what it says while it waits.

use engine::World;
use engine::audio::Cue;
use online::client::Query;
use online::{Answer, Question};
use web_time::Instant;

use super::accounts;
use super::trouble::explain;

#[derive(Default)]
pub(super) struct Asking {
    query: Option<(Query, Instant)>,
    /// The key of its message.
    pub problem: Option<&'static str>,
}

impl Asking {
    /// It gives up any question before it.
    pub fn ask(&mut self, question: Question, world: &mut World) {
        self.query = accounts::caller(world).map(|it| (Query::new(it, question), Instant::now()));
        self.problem = self.query.is_none().then_some("no-server");
    }

    pub fn is_waiting(&self) -> bool {
        self.query.is_some()
    }

    /// The key of what is happening, or what went wrong.
    pub fn status(&self) -> Option<&'static str> {
        self.problem.or(self.is_waiting().then_some("connecting"))
    }

    pub fn poll(&mut self, world: &mut World) -> Option<Answer> {
        let (query, asked) = self.query.as_mut()?;
        let result = query.poll(asked.elapsed())?;
        (self.query, world.undisturbed) = (None, Default::default());
        match &result {
            Ok(Answer::Profile(profile)) => accounts::note_profile(*profile, world),
            Ok(Answer::Erased) => accounts::update(world, |account| *account = None),
            Ok(Answer::MoveCode(_) | Answer::Page(_)) => {}
            Err(problem) => {
                tracing::warn!("{problem}");
                self.problem = Some(explain(problem));
                world.play(Cue::REFUSED);
            }
        }
        result.ok()
    }
}
