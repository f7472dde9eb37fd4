//! Puts a referee's verdict into the device's own records.

use engine::World;
use online::client::Game;
use online::{Ending, Ticket, Verdict};

use super::accounts;
use crate::duel::PLAYER;
use crate::progress::{DuelInfo, Progress};
use crate::results::{self, Finished};

/// It counts once, however often it is heard. There is no `game` if the room had closed.
pub(super) fn record(ticket: Ticket, verdict: Verdict, game: Option<&Game>, world: &mut World) {
    let Ticket { id, seat } = ticket;
    let id = format!("{}-{:x}-{}", id.room, id.nonce, u8::from(seat));
    let winner = verdict.winner.map(|it| if it == seat { PLAYER } else { PLAYER.rival() });
    match game {
        _ if verdict.is_void() => {}
        Some(Game { timeline, start, .. }) => {
            let is_whole = verdict.ending == Ending::Played && timeline.confirmed.is_over();
            let finished = Finished {
                id: Some(id),
                info: DuelInfo::between_people(start.options.arena),
                state: timeline.confirmed.state().clone(),
                replay: timeline.replay.clone().filter(|_| is_whole),
                date: world.today(),
            };
            results::record_match(&mut world.saves, finished, move |it, _| {
                it.online.count(winner, PLAYER)
            });
        }
        None => world.saves.change(|progress: &mut Progress| {
            if progress.mark_counted(id) {
                progress.online.count(winner, PLAYER);
            }
        }),
    }
    accounts::update(world, |account| {
        let Some(account) = account else { return };
        (account.ticket, account.unsettled) = (None, account.unsettled.filter(|&it| it != ticket));
        account.profile = account.profile.map(|it| it.after(verdict, seat));
    });
}
