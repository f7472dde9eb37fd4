//! `reprieve online` with a bot: one match through a server, with no window.

use std::sync::Arc;
use std::time::Duration;
use std::{io, thread};

use bubbles::duel::internet::Accounts;
use bubbles::{load_balance, load_twists};
use clap::ArgGroup;
use common::Checksum;
use engine::Source;
use engine::save::{Memory, Storage};
use online::client::{Caller, Problem, Table};
use online::{Ending, Entry, Invitation, Options, RoomCode, Rulebook, ServerUrl, Verdict, WINDOW};
use rules::duel::Seat;
use rules::play::{Bot, Level, Rank};
use serde_json::json;
use web_time::Instant;

use super::nearby::TICK;
use super::{Failure, print_json_line};
use crate::app::open_saves;
use crate::platform::{self, Folder};

#[derive(clap::Args)]
#[command(group(ArgGroup::new("way").required(true)))]
pub(super) struct Arguments {
    /// The address that a browser opens
    #[arg(long, value_name = "URL")]
    pub server: ServerUrl,
    /// Play whoever the queue finds, for rating
    #[arg(long, group = "way")]
    quick: bool,
    /// Open a room, and wait for someone to join it
    #[arg(long, group = "way")]
    create: bool,
    /// Join this room
    #[arg(long, group = "way", value_name = "CODE")]
    room: Option<RoomCode>,
    /// Let this bot play, with no window, and print the result
    #[arg(long, value_name = "BOT")]
    pub bot: Option<Level>,
    /// Play as fast as the other end allows, not at 60 ticks a second
    #[arg(long, requires = "bot")]
    fast: bool,
    /// The bot's seed [default: random]
    #[arg(long, value_name = "N", requires = "bot")]
    seed: Option<u64>,
}

impl Arguments {
    pub fn entry(&self) -> Entry {
        match self.room {
            Some(code) => Entry::Join(code),
            None if self.quick => Entry::Quick { seconds_waited: 0 },
            None => Entry::Create(Options { arena: Rank::MEDIUM.arena(), twist: None }),
        }
    }

    fn failure(&self, cause: impl ToString) -> Failure {
        Failure::Network(self.server.to_string(), cause.to_string())
    }

    /// With no `saves` the bot is a new player, so that two on one machine can meet.
    fn caller(&self, book: &Rulebook, saves: Option<Folder>) -> Option<Caller> {
        let storage = saves
            .map_or_else(|| Arc::new(Memory::default()) as Arc<dyn Storage>, |it| Arc::new(it));
        let (mut saves, mut caller) = (open_saves(storage), None);
        saves.change(|accounts: &mut Accounts| {
            caller = accounts.caller(self.server.clone(), platform::TRANSPORT, book.fingerprint());
        });
        saves.flush();
        caller
    }
}

pub(super) fn run(
    arguments: &Arguments,
    source: &Source,
    saves: Option<Folder>,
) -> Result<(), Failure> {
    let book = Rulebook { balance: load_balance(source)?, twists: load_twists(source)? };
    let caller = arguments
        .caller(&book, saves)
        .ok_or_else(|| arguments.failure("no secret could be made"))?;
    let (balance, mut table) = (book.balance, Table::new(caller, book, arguments.entry()));
    let seed = arguments.seed.unwrap_or_else(platform::fresh_seed);
    let mut bot = Bot::new(arguments.bot.unwrap_or_default(), seed);
    let (start, mut due, output) = (Instant::now(), Duration::ZERO, &mut io::stdout());
    let (verdict, seat) = loop {
        let (had_room, had_match) = (table.ticket.is_some(), table.game.is_some());
        table.poll(start.elapsed());
        match (table.ticket, &table.game) {
            (Some(ticket), Some(game)) if !had_match => {
                let (code, rival) =
                    (ticket.id.room.to_string(), game.start.players[ticket.seat.rival()]);
                let (name, rating) = (rival.name.to_string(), rival.rating);
                let line = json!({ "event": "begun", "code": code, "side": ticket.seat, "rival": name, "rival_rating": rating });
                print_json_line(output, &line)?;
            }
            (Some(ticket), None) if !had_room => {
                let (server, room) = (arguments.server.clone(), ticket.id.room);
                let link = Invitation { server, room, is_to_watch: false }.to_string();
                print_json_line(
                    output,
                    &json!({ "event": "room", "code": room.to_string(), "link": link }),
                )?;
            }
            _ => {}
        }
        for _ in 0..if arguments.fast { WINDOW } else { 1 } {
            table.tick(false, |state| bot.act(state, Seat::First, &balance));
        }
        table.send_inputs();
        match (table.verdict.zip(table.ticket), table.problem()) {
            (Some((verdict, ticket)), _) => break (verdict, ticket.seat),
            // A server that has gone for good has recorded nothing that this end can learn.
            (_, Some(problem @ Problem::Unreachable(_))) if had_match => {
                tracing::warn!("{problem}");
                break (Verdict::LOST_WITH_ITS_NODE, Seat::First);
            }
            (_, Some(problem)) => return Err(arguments.failure(problem)),
            _ => {}
        }
        due = due.max(start.elapsed().saturating_sub(8 * TICK))
            + if arguments.fast { TICK / 8 } else { TICK };
        thread::sleep(due.saturating_sub(start.elapsed()));
    };
    let own = table.game.map(|it| it.timeline.as_refereed());
    let own_checksum = own.as_ref().map(|it| it.state().checksum());
    if own.is_some_and(|it| it.is_over())
        && verdict.ending == Ending::Played
        && own_checksum != verdict.checksum.map(Checksum)
    {
        return Err(arguments.failure("this end and the referee no longer agree"));
    }
    let line = json!({
        "event": "result",
        "result": verdict.word_for(seat),
        "checksum": verdict.checksum.map(Checksum).or(own_checksum).map(|it| it.to_string()),
        "ending": verdict.ending,
        "rating": verdict.ratings.map(|it| it[seat][1]),
    });
    Ok(print_json_line(output, &line)?)
}
