//! The offer, after a crash, to share its log. Nothing leaves the device unless the player sends it.

use engine::ui::{Art, Errand, Export, Receipt};
use engine::{Screen, Transition, World};

use crate::screens::Card;

/// Among the saves.
pub const CRASH_LOG: &str = "crash.txt";
const SCREEN: &str = "crashed";

/// The log is kept, and offered at each start, until it has been declined or a copy has been taken.
pub(super) fn offer_log(world: &World) -> Option<Card> {
    let log = world.saves.storage.read(CRASH_LOG).ok()??;
    let text = String::from_utf8_lossy(&log).into_owned();
    let share = move |world: &mut World| {
        let name = "reprieve-crash.txt".into();
        world.ask(Errand::ShareFile(Export { name, text: text.clone() }));
        Transition::Stay
    };
    let card = Card::new(SCREEN, "crash-heading", world.words.get("crash-about"))
        .with_button("no-thanks", Art::CANCEL_ICON, close)
        .with_button("share-log", Art::SHARE_ICON, share);
    Some(card)
}

fn close(world: &mut World) -> Transition {
    world.saves.storage.discard(CRASH_LOG);
    Transition::Pop
}

/// What follows when a file has been shared from the screen on `top`.
pub(super) fn after_sharing(top: &dyn Screen, receipt: &Receipt, world: &mut World) -> Transition {
    let is_taken = matches!(receipt, Receipt::Saved(_) | Receipt::HandedOver);
    if is_taken && top.name() == SCREEN { close(world) } else { Transition::Stay }
}
