//! What ggrs has for a socket: messages are put in for it, and taken out to be sent.

use std::cell::RefCell;
use std::mem;
use std::rc::Rc;

use ggrs::{Message, NonBlockingSocket};

use super::Bounds;
use super::screening::Content;

/// A clone is the same mailbox.
#[derive(Clone, Default)]
pub struct Mailbox(Rc<RefCell<Trays>>);

#[derive(Default)]
struct Trays {
    incoming: Vec<((), Message)>,
    outgoing: Vec<Vec<u8>>,
    /// The latest that wants an answer, and whether it is among those going out.
    question: Option<Vec<u8>>,
    has_asked: bool,
}

impl Mailbox {
    /// One that could harm the session is dropped.
    pub fn deliver(&self, message: &[u8], bounds: Bounds) {
        if Content::of(message).is_some_and(|content| content.is_safe(bounds)) {
            self.0
                .borrow_mut()
                .incoming
                .extend(bincode::deserialize(message).map(|message| ((), message)));
        }
    }

    /// For once a tick. ggrs would wait 200 ms to ask again, in which a stalled match stands still.
    pub fn collect(&self) -> Vec<Vec<u8>> {
        let trays = &mut *self.0.borrow_mut();
        if !mem::take(&mut trays.has_asked) {
            trays.outgoing.extend(trays.question.clone());
        }
        mem::take(&mut trays.outgoing)
    }
}

impl NonBlockingSocket<()> for Mailbox {
    fn send_to(&mut self, message: &Message, (): &()) {
        let (Ok(message), trays) = (bincode::serialize(message), &mut *self.0.borrow_mut()) else {
            return;
        };
        if let Some(Content::SyncRequest(_) | Content::Input { .. }) = Content::of(&message) {
            (trays.question, trays.has_asked) = (Some(message.clone()), true);
        }
        trays.outgoing.push(message);
    }

    fn receive_all_messages(&mut self) -> Vec<((), Message)> {
        mem::take(&mut self.0.borrow_mut().incoming)
    }
}
