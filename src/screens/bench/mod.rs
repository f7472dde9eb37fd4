//! The benchmark's scenes and figures, which `reprieve bench` shares, and its screens in the app.

mod figures;
mod menu;
mod run;
mod scene;
mod swarm;
mod workload;

pub use figures::{Figures, Origin, Spread};
pub use menu::BenchmarkScreen;
pub use scene::Scene;
pub use workload::Load;
