//! Two people: on one device, and on two that talk over loopback.

mod network;
mod processes;
mod together;
