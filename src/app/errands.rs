//! Sends the device on errands, and acts on its deliveries.

use std::mem;

use bubbles::puzzle::{Arrival, ImportedScreen};
use common::{FileError, TextFile};
use engine::Screen;
use engine::ui::{Art, Errand, Receipt};

use super::{App, Delivery, crash};
use crate::screens::{Card, offer_import};

impl App {
    /// They wait while the app is hidden, since most of them put something on screen.
    pub fn take_errands(&mut self) -> Vec<Errand> {
        if self.is_hidden { Vec::new() } else { mem::take(&mut self.world.errands) }
    }

    pub fn receive(&mut self, delivery: Delivery) {
        self.wake();
        match delivery {
            Delivery::File(file) => self.open_file(&file, Arrival::File),
            Delivery::Unopened(error) => self.refuse_file(&error, "import-unopened"),
            Delivery::Unreadable(error) => self.refuse_file(&error, "import-unreadable"),
            Delivery::Pasted(text) => self.paste(&text),
            Delivery::Link(text) => self.follow_link(&text),
            Delivery::Copied(true) => self.tell_with("copied", Art::TICK_ICON),
            Delivery::Copied(false) => self.tell("not-copied"),
            Delivery::Shared(receipt) => self.acknowledge(&receipt),
            Delivery::MayEraseSaves(may) => self.world.traits.may_erase_saves = may,
            Delivery::Reader(is_running) => self.set_reading(is_running),
            Delivery::Activated(key) => self.activate(key),
        }
        self.tend_saves();
    }

    pub(super) fn open_file(&mut self, file: &TextFile, arrival: Arrival) {
        self.stack.interrupt(&mut self.world);
        // A set of levels is never JSON.
        if file.text().trim_start().starts_with('{') {
            return self.show_card(offer_import(file, &self.world));
        }
        let mut outcome = ImportedScreen::of_file(file, arrival, &mut self.world);
        // Going to the levels would end a game that is being played.
        outcome.level.take_if(|_| self.stack.top_down().any(Screen::keeps_awake));
        self.stack.cover(Box::new(outcome), &mut self.world);
    }

    fn refuse_file(&mut self, error: &FileError, why: &'static str) {
        tracing::warn!("{error}");
        self.stack.interrupt(&mut self.world);
        self.stack.cover(Box::new(ImportedScreen::refusal(why)), &mut self.world);
    }

    fn acknowledge(&mut self, receipt: &Receipt) {
        if self.stack.note_receipt(receipt) {
            return;
        }
        let transition = crash::after_sharing(self.stack.top(), receipt, &mut self.world);
        self.stack.follow(transition, &mut self.world);
        let (heading, text) = match receipt {
            Receipt::Saved(place) => ("export-saved", place.as_str().into()),
            Receipt::Failed => ("export-failed", self.world.words.get("not-exported")),
            Receipt::HandedOver | Receipt::Cancelled => return,
        };
        self.show_card(Card::new("exported", heading, text).with_done());
    }

    pub(super) fn show_card(&mut self, mut card: Card) {
        card.music = self.stack.top().music();
        self.stack.cover(Box::new(card), &mut self.world);
    }
}
