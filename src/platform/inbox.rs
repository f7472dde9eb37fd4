//! Carries deliveries to the event loop from other threads and from the system's callbacks, which
//! have no way to reach the host but through a static.

use std::mem;
use std::sync::{Mutex, MutexGuard, PoisonError};

use winit::event_loop::EventLoopProxy;

use crate::app::Delivery;

struct Inbox {
    waiting: Vec<Delivery>,
    /// `None` until there is a loop. A link that starts the app comes before then.
    waker: Option<EventLoopProxy<()>>,
}

fn inbox() -> MutexGuard<'static, Inbox> {
    static INBOX: Mutex<Inbox> = Mutex::new(Inbox { waiting: Vec::new(), waker: None });
    INBOX.lock().unwrap_or_else(PoisonError::into_inner)
}

pub(super) fn open(waker: EventLoopProxy<()>) {
    inbox().waker = Some(waker);
}

pub(super) fn post(delivery: Delivery) {
    let waker = {
        let mut inbox = inbox();
        inbox.waiting.push(delivery);
        inbox.waker.clone()
    };
    // A browser may run the loop from inside this call, so the lock is not held.
    waker.iter().for_each(|waker| _ = waker.send_event(()));
}

pub(super) fn take() -> Vec<Delivery> {
    mem::take(&mut inbox().waiting)
}
