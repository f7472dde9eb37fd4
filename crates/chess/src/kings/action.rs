//! What can be pressed while a stone is being inscribed, the keyboard included.

use engine::actions;

actions! {
    pub enum InscriptionAction {
        Next = "next",
        Inscribe = "inscribe",
        Carve = "carve",
        Back = "back",
        Name = "name",
        Epitaph = "epitaph",
        /// Named for what it types without shift.
        Letter(plain: char) = "key-{plain}",
        Shift = "key-shift",
        Erase = "key-erase",
        Space = "key-space",
    }
}
