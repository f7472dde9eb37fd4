//! One match: a ggrs session, the timeline that it predicts, and the part of that which is certain.

use std::time::Duration;

use common::Ticks;
use engine::net::{Bounds, Mailbox, VoidReason};
use ggrs::{
    DesyncDetection, GgrsError, GgrsEvent, P2PSession, PlayerType, SessionBuilder, SessionState,
};
use rules::duel::{Event, EventKind, Input, State};
use rules::play::{Duel, Level, Replay};

use super::Timeline;
use super::timeline::{Rollback, Sent};

/// How many frames may be predicted. With no input delay, it covers a round trip of half a second.
const WINDOW: usize = 16;
const CHECKSUM_INTERVAL: u32 = 15;
/// An end that is ahead sits out one tick in this many, which is hard to notice.
const YIELD_INTERVAL: u32 = 6;
const OWN: usize = 0;
const THEIRS: usize = 1;

pub struct Round {
    session: P2PSession<Rollback>,
    pub(super) mailbox: Mailbox,
    pub(super) timeline: Timeline,
    /// Stepped only by inputs that both ends have. It alone decides the result.
    pub confirmed: Duel,
    /// `None` for a match that is too long to record.
    pub replay: Option<Replay>,
    /// Nothing is confirmed beyond this tick.
    pub limit: Ticks,
    /// ggrs sends a frame's input even if it cannot play that frame yet, and ignores any other.
    pub(super) offered: Option<Sent>,
    /// Ticks in a row in which no frame could be played.
    pub stalled: Ticks,
    ticks_to_yield: u32,
}

impl Round {
    /// `start` is from this end's seat.
    pub(super) fn new(mut start: Duel, arena: u8, is_host: bool) -> Result<Self, GgrsError> {
        let mailbox = Mailbox::default();
        let session = SessionBuilder::new()
            .with_max_prediction_window(WINDOW)
            .with_desync_detection_mode(DesyncDetection::On { interval: CHECKSUM_INTERVAL })
            // `Connection` decides when a rival is gone.
            .with_disconnect_timeout(Duration::from_secs(86_400))
            .add_player(PlayerType::Local, OWN)?
            .add_player(PlayerType::Remote(()), THEIRS)?
            .start_p2p_session(mailbox.clone())?;
        let mut replay = Replay::starting(&start, Level::default(), arena);
        replay.is_person = true;
        replay.make_room();
        start.make_room();
        Ok(Self {
            session,
            mailbox,
            timeline: Timeline::new(start.state().clone(), *start.balance(), is_host),
            confirmed: start,
            replay: Some(replay),
            limit: Ticks(u32::MAX),
            offered: None,
            stalled: Ticks::ZERO,
            ticks_to_yield: 0,
        })
    }

    pub fn is_connected(&self) -> bool {
        self.session.current_state() == SessionState::Running
    }

    /// The round trip, in milliseconds, once it has been measured.
    pub fn ping(&self) -> Option<u32> {
        self.session.network_stats(THEIRS).ok().map(|stats| stats.ping as u32)
    }

    /// What to draw: the prediction, but never an ending that may yet be undone.
    pub fn shown(&self) -> State {
        let mut state =
            if self.confirmed.is_over() { self.confirmed.state() } else { &self.timeline.state }
                .clone();
        state.outcome = self.confirmed.state().outcome;
        state
    }

    /// Of the latest tick. However often a tick is played, each of its events is here once.
    pub fn news(&self) -> &[Event] {
        &self.timeline.news.fresh
    }

    pub(super) fn bounds(&self) -> Bounds {
        Bounds {
            frame: self.session.current_frame(),
            has_begun: self.session.confirmed_frame() >= 0,
        }
    }

    /// Reads the mailbox. It comes before each [`advance`](Self::advance).
    pub(super) fn poll(&mut self) -> Result<(), VoidReason> {
        self.session.poll_remote_clients();
        for event in self.session.events() {
            match event {
                GgrsEvent::DesyncDetected { .. } => return Err(VoidReason::Desync),
                GgrsEvent::Disconnected { .. } => return Err(VoidReason::LinkLost),
                GgrsEvent::WaitRecommendation { skip_frames } => {
                    self.ticks_to_yield = skip_frames.min(WINDOW as u32) * YIELD_INTERVAL;
                }
                _ => {}
            }
        }
        Ok(())
    }

    /// `choose` is asked once for each frame.
    pub(super) fn advance(&mut self, choose: impl FnOnce(&State) -> Input) {
        self.ticks_to_yield = self.ticks_to_yield.saturating_sub(1);
        if self.ticks_to_yield % YIELD_INTERVAL == 1 {
            return;
        }
        let (frame, input) = (
            self.timeline.frame(),
            *self.offered.get_or_insert_with(|| choose(&self.timeline.state).into()),
        );
        // It fails only while the two ends are still finding each other.
        let requests =
            self.session.add_local_input(OWN, input).and_then(|()| self.session.advance_frame());
        requests.into_iter().flatten().for_each(|request| self.timeline.obey(request));
        self.confirm();
        let has_played = self.timeline.frame() > frame;
        self.offered.take_if(|_| has_played);
        self.stalled = if has_played { Ticks::ZERO } else { self.stalled + Ticks::ONE };
    }

    pub fn is_settled(&self) -> bool {
        self.confirmed.is_over() || self.confirmed.state().tick >= self.limit
    }

    fn confirm(&mut self) {
        while let Some(inputs) = self.timeline.take_confirmed(self.session.confirmed_frame()) {
            if self.is_settled() {
                continue;
            }
            self.confirmed.step(inputs.map(Some));
            self.replay.take_if(|replay| !replay.record(inputs, &self.confirmed));
            let ending = self
                .confirmed
                .events()
                .iter()
                .filter(|it| matches!(it.kind, EventKind::MatchOver(_)));
            self.timeline.news.fresh.extend(ending);
        }
    }
}
