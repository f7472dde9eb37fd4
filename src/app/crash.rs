//! The offer, after a crash, to share its log. Nothing leaves the device unless the player sends it.

use engine::ui::{Art, Errand, Export};
use engine::{Transition, World};

use crate::screens::Card;

/// Among the saves.
pub const CRASH_LOG: &str = "crash.txt";

/// It is made once: the log is removed at whichever answer.
pub(super) fn offer_log(world: &World) -> Option<Card> {
    let log = world.saves.storage.read(CRASH_LOG).ok()??;
    let text = String::from_utf8_lossy(&log).into_owned();
    let close = |world: &mut World| {
        world.saves.storage.discard(CRASH_LOG);
        Transition::Pop
    };
    let share = move |world: &mut World| {
        world.ask(Errand::ShareFile(Export {
            name: "reprieve-crash.txt".into(),
            text: text.clone(),
        }));
        close(world)
    };
    let card = Card::new("crashed", "crash-heading", world.words.get("crash-about"));
    Some(card.with_button("no-thanks", Art::CANCEL_ICON, close).with_button(
        "share-log",
        Art::SHARE_ICON,
        share,
    ))
}
