//! What to tell a player whose call has failed.

use online::Refusal;
use online::client::Problem;

/// The key of a message that says what happened and what to do.
pub(super) fn explain(problem: &Problem) -> &'static str {
    let Problem::Refused(refusal) = problem else { return "trouble-unreachable" };
    match refusal {
        Refusal::UpdateGame => "trouble-update-game",
        Refusal::UpdateServer => "trouble-update-server",
        Refusal::OtherRules => "trouble-rules",
        Refusal::Junk | Refusal::TooLarge | Refusal::OutOfStep => "trouble-junk",
        Refusal::Flood | Refusal::TooOften => "trouble-too-often",
        Refusal::Full => "trouble-full",
        Refusal::Silence => "trouble-unreachable",
        Refusal::NoRoom | Refusal::NotYours => "trouble-no-room",
        Refusal::Taken => "trouble-taken",
        Refusal::Replaced => "trouble-replaced",
        Refusal::FalseScore => "trouble-score",
        Refusal::NoMove => "trouble-move",
        Refusal::Restarting => "trouble-restarting",
        Refusal::Unavailable => "trouble-unavailable",
    }
}
