//! What a script is told of a room.

use common::{Checksum, Ticks};
use engine::GameReport;
use online::Invitation;
use online::client::Table;
use rules::play::StateReport;
use serde::Serialize;

use super::lobby::Lobby;
use super::playing::{Playing, early_end, wait};

/// Fields are added, never renamed.
#[derive(Serialize)]
struct Report {
    #[serde(flatten)]
    shown: Option<StateReport>,
    internet: RoomReport,
}

#[derive(Serialize)]
struct RoomReport {
    /// The key of what is being waited for, or of what went wrong or ended the match early.
    status: Option<&'static str>,
    code: Option<String>,
    link: Option<String>,
    countdown: Option<Ticks>,
    result: Option<&'static str>,
    /// The referee's.
    checksum: Option<String>,
    /// With the referee's seats.
    confirmed: Option<StateReport>,
}

pub(super) fn of(
    table: &Table,
    playing: Option<&Playing>,
    link: Option<Invitation>,
) -> Option<GameReport> {
    let game = table.game.as_ref();
    let ending = || early_end(game?, table.verdict?).map(|(_, key)| key);
    let internet = RoomReport {
        status: Lobby::of(table).map(Lobby::status).or(wait(table).map(|it| it.0)).or_else(ending),
        code: table.ticket.map(|it| it.id.room.to_string()),
        link: link.map(|it| it.to_string()),
        countdown: game.map(|it| it.countdown),
        result: table.verdict.zip(table.ticket).map(|(verdict, it)| verdict.word_for(it.seat)),
        checksum: table.verdict.and_then(|it| it.checksum).map(|it| Checksum(it).to_string()),
        confirmed: game.map(|it| it.timeline.as_refereed().report()),
    };
    GameReport::of(&Report { shown: playing.map(|it| it.view.duel.report()), internet })
}
