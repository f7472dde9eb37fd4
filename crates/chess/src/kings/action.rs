//! What can be pressed while a stone is being inscribed, the keyboard included.

use engine::actions;
use engine::kit::keyboard::Keycap;

actions! {
    pub enum InscriptionAction {
        Next = "next",
        Inscribe = "inscribe",
        Carve = "carve",
        Back = "back",
        Name = "name",
        Epitaph = "epitaph",
        Key(key: Keycap) = "{key}",
    }
}
