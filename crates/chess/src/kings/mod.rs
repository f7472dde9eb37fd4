//! Dead Kings on screen: inscribing one, and reading their stones.

mod action;
mod graveyard;
mod inscription;
mod stone;

pub(super) use graveyard::GraveyardScreen;
pub(super) use inscription::InscriptionScreen;
pub(super) use stone::draw_stats;
