//! What brings a player back: Endless, the daily challenge, the Descent, and the awards.

mod awards;
mod calendar;
mod daily;
mod descent;
mod endless;
mod outfit;
mod records;
mod saves;
mod scoring;
mod streak;

pub use awards::{AWARDS, AwardsScreen, Play, observe_play};
pub use daily::DailyScreen;
pub(crate) use descent::{open as open_descent, relic_text};
pub use endless::EndlessScreen;
pub use outfit::Outfit;
pub use records::Records;
pub(crate) use records::day_replay_name;
pub(crate) use saves::open_saves;
pub use saves::{Descent, WaitingDaily, WaitingEndless};
pub(crate) use scoring::{day_of, record_day, record_endless, settle_run, share_day};
