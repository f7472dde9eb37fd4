//! A room, from the wait for a rival to the last result. One screen is all of that, since the
//! connection must be tended throughout, and so it also runs under its pause card.

use std::any::Any;
use std::cell::Cell;
use std::rc::Rc;

use common::Ticks;
use engine::audio::{Music, Tension, Track};
use engine::kit::prompt::{Answer, Prompt};
use engine::render::Canvas;
use engine::ui::{Art, Errand, Input, Look, Message, Widget, Widgets, gap};
use engine::{AppRoute, GameReport, Moment, Screen, Transition, Ui, World};
use online::client::{Problem, Table};
use online::{Act, Emote, Entry, Invitation, MatchId, Refusal};
use rules::play::{Level, Rank};
use web_time::Instant;

use super::accounts::{self, Accounts};
use super::action::RoomAction;
use super::code::CodeScreen;
use super::lobby::Lobby;
use super::playing::{Playing, has_company, wait};
use super::record::record;
use super::report;
use crate::Route;
use crate::duel::{DuelKind, PLAYER, offer};
use crate::online::rulebook;
use crate::progress::DuelInfo;

const PAUSE: &[Answer<RoomAction>] = &[
    Answer::Close("resume", Art::PLAY_ICON),
    Answer::Reply(RoomAction::ShareWatching, Art::SHARE_ICON),
    Answer::Commit(RoomAction::Forfeit, Art::FLAG_ICON),
];
const SAYINGS: &[Answer<RoomAction>] = &[
    Answer::Reply(RoomAction::GoodGame, Art::PEOPLE_ICON),
    Answer::Reply(RoomAction::WellPlayed, Art::CROWN_ICON),
    Answer::Reply(RoomAction::SoClose, Art::GAUGE_ICON),
    Answer::Reply(RoomAction::Thanks, Art::HAND_ICON),
    Answer::Close("cancel", Art::BACK_ICON),
];

pub struct RoomScreen {
    table: Table,
    /// Where the player was going, when an earlier match had to be settled first.
    postponed: Option<Entry>,
    /// A server lives in real time, whatever the host's clock does.
    opened: Instant,
    playing: Option<Playing>,
    /// The latest match whose verdict has been saved.
    recorded: Option<MatchId>,
    /// What the pause card says.
    pause_text: Rc<Cell<Message>>,
}

impl RoomScreen {
    /// With no server, it leads to the menu, which says so.
    pub fn enter(entry: Entry, world: &mut World) -> Transition {
        let Some(caller) = accounts::caller(world) else {
            return Transition::go(Route::Internet(None));
        };
        let unsettled = accounts::account(world).and_then(|it| it.unsettled).map(Entry::Return);
        Transition::Open(Box::new(Self {
            table: Table::new(caller, rulebook(world), unsettled.unwrap_or(entry)),
            postponed: unsettled.filter(|&it| it != entry).map(|_| entry),
            opened: Instant::now(),
            playing: None,
            recorded: None,
            pause_text: Rc::new(Cell::new("paused".into())),
        }))
    }

    /// The way back to the room that the app was in when it last stopped.
    pub fn unfinished(world: &World) -> Option<Entry> {
        accounts::account(world)?.ticket.map(Entry::Return)
    }

    fn run(&mut self, is_paused: bool, age: Ticks, world: &mut World) {
        let (before, table) = (Lobby::of(&self.table), &mut self.table);
        let ticket = table.ticket.filter(|_| table.verdict.is_none());
        table.poll(self.opened.elapsed());
        if let Some(game) = &table.game
            && self.playing.as_ref().is_none_or(|it| it.id != game.start.id)
        {
            self.playing = Some(Playing::new(game, world));
            game.start
                .seat
                .into_iter()
                .for_each(|it| accounts::note_profile(game.start.players[it], world));
            world.particles.clear();
        }
        self.playing.iter_mut().for_each(|it| it.run(table, is_paused, age, world));
        match (table.ticket, table.verdict) {
            (Some(own), Some(verdict)) if self.recorded.replace(own.id) != Some(own.id) => {
                record(own, verdict, table.game.as_ref(), world);
            }
            (own @ Some(_), None) if own != ticket => accounts::note_ticket(own, world),
            _ => {}
        }
        if Lobby::of(table) != before {
            table.problem().into_iter().for_each(|problem| tracing::warn!("{problem}"));
            world.undisturbed = Ticks::ZERO;
        }
        self.pause_text.set(self.pause_text());
    }

    fn pause_text(&self) -> Message {
        let Some(game) = self.table.game.as_ref().filter(|_| self.table.is_connected()) else {
            return "reconnecting".into();
        };
        if let Some((key @ ("rival-awaited" | "server-awaited"), Some(_))) = wait(&self.table) {
            return key.into();
        }
        let has_begun = !game.timeline.confirmed.state().tick.is_zero();
        let seconds = game.standing.seconds_left[game.timeline.mirror(PLAYER)];
        Message::new(if has_begun { "online-paused" } else { "online-not-begun" }).count(seconds)
    }

    fn link(&self, is_to_watch: bool, world: &World) -> Option<Invitation> {
        let (server, room) = (Accounts::server_in_use(world)?.clone(), self.table.ticket?.id.room);
        Some(Invitation { server, room, is_to_watch })
    }

    fn share(&self, is_to_watch: bool, world: &mut World) {
        let words =
            world.words.get(if is_to_watch { "watch-invitation" } else { "room-invitation" });
        if let Some(link) = self.link(is_to_watch, world) {
            world.ask(Errand::ShareText(format!("{words}\n{link}")));
        }
    }

    /// A seat that another copy of the app has taken over is that copy's affair.
    fn leave(&mut self, world: &mut World) {
        self.table.act(Act::Leave);
        let (table, Some(ticket)) = (&self.table, self.table.ticket) else { return };
        let is_refused = |refusal| table.problem() == Some(&Problem::Refused(refusal));
        if is_refused(Refusal::Replaced) {
            return;
        }
        let may_count = table.game.is_some() || table.entry == Entry::Return(ticket);
        let is_cut_off = !table.is_connected() && !is_refused(Refusal::NotYours);
        let unsettled = (may_count && is_cut_off && table.verdict.is_none()).then_some(ticket);
        accounts::update(world, |account| {
            account.iter_mut().for_each(|it| (it.ticket, it.unsettled) = (None, unsettled));
        });
    }

    fn is_in_play(&self) -> bool {
        self.table.ticket.is_some()
            && self.table.verdict.is_none()
            && Lobby::of(&self.table).is_none()
    }

    fn has_result(&self) -> bool {
        self.playing.as_ref().is_some_and(|it| it.result.is_some())
    }
}

impl Ui for RoomScreen {
    type Action = RoomAction;

    fn widgets(&self, world: &World) -> Widgets<RoomAction> {
        let (None, Some(playing), Some(game)) =
            (Lobby::of(&self.table), &self.playing, &self.table.game)
        else {
            return Lobby::of(&self.table).unwrap_or(Lobby::Connecting).widgets(&self.table, world);
        };
        if game.start.seat.is_none() {
            let area = playing.view.layout(world).pause;
            return Widgets::from_iter([Widget::new(
                RoomAction::Back,
                area,
                Look::Icon(Art::BACK_ICON),
            )]);
        }
        let Some((result, _)) = &playing.result else {
            return playing.view.widgets(RoomAction::Pause, world);
        };
        let (onward, exits) = result.places(&world.viewport);
        let ([say, beside_say], [rematch, beside_rematch]) =
            (exits.columns(gap::WIDE), onward.columns(gap::WIDE));
        let primary = |action, area, icon| Widget::new(action, area, Look::Primary(icon));
        let secondary = |action, area, icon| Widget::new(action, area, Look::Secondary(icon));
        let (has_company, is_rated) = (has_company(&self.table, game), game.start.is_rated);
        let mut widgets = Widgets::new();
        if has_company {
            widgets.push(primary(
                RoomAction::Rematch,
                if is_rated { rematch } else { onward },
                Art::RESTART_ICON,
            ));
            widgets.extend(is_rated.then(|| {
                secondary(RoomAction::Quick, beside_rematch, Art::QUICK_ICON).labelled("another")
            }));
            widgets.push(secondary(RoomAction::Say, say, Art::PEOPLE_ICON));
            widgets.push(secondary(RoomAction::Home, beside_say, Art::HOME_ICON));
        } else if is_rated {
            widgets.push(primary(RoomAction::Quick, onward, Art::QUICK_ICON));
            widgets.push(secondary(RoomAction::Home, exits, Art::HOME_ICON));
        } else {
            widgets.push(primary(RoomAction::Home, onward, Art::HOME_ICON));
        }
        widgets.extend(result.best_shot_widget(RoomAction::BestShot, &world.viewport));
        widgets
    }

    fn press(&mut self, action: RoomAction, world: &mut World) -> Transition {
        match action {
            RoomAction::Share => self.share(false, world),
            RoomAction::ShareWatching => self.share(true, world),
            RoomAction::Bot => {
                self.leave(world);
                return offer(DuelKind::Normal(stand_in(world)), world);
            }
            RoomAction::Watch => {
                if let Entry::Join(room) = self.table.entry {
                    return Self::enter(Entry::Watch(room), world);
                }
            }
            RoomAction::Retry => self.table.try_again(),
            // A second one is from a player who will not wait for the connection.
            RoomAction::Forfeit if !self.table.has_forfeited => self.table.act(Act::Forfeit),
            RoomAction::Forfeit | RoomAction::Home => {
                self.leave(world);
                return Transition::go(AppRoute::Title);
            }
            RoomAction::Done => {
                return match self.postponed {
                    Some(entry) => Self::enter(entry, world),
                    None => self.back(world),
                };
            }
            RoomAction::OtherCode => return Transition::push(CodeScreen::for_room(Self::enter)),
            RoomAction::Back | RoomAction::Pause => return self.back(world),
            RoomAction::Rematch => self.table.act(Act::Rematch),
            RoomAction::Quick => return Self::enter(Entry::Quick { seconds_waited: 0 }, world),
            RoomAction::Say => return Prompt::ask(self, "say", "say-about", SAYINGS),
            RoomAction::GoodGame => self.table.act(Act::Emote(Emote::GoodGame)),
            RoomAction::WellPlayed => self.table.act(Act::Emote(Emote::WellPlayed)),
            RoomAction::SoClose => self.table.act(Act::Emote(Emote::SoClose)),
            RoomAction::Thanks => self.table.act(Act::Emote(Emote::Thanks)),
            RoomAction::BestShot => {
                let result = self.playing.as_ref().and_then(|it| it.result.as_ref());
                return result.map_or(Transition::Stay, |(result, _)| result.watch_best_shot());
            }
        }
        Transition::Stay
    }
}

/// The middle rival of the arena that the player's league is named for.
fn stand_in(world: &World) -> DuelInfo {
    let league =
        accounts::account(world).and_then(|it| it.profile).unwrap_or_default().rating.league();
    let rank = Rank::all().filter(|it| it.arena() == league).nth(1).unwrap_or(Rank::MEDIUM);
    DuelInfo::friendly(Level::Ladder(rank), league)
}

impl Screen for RoomScreen {
    fn name(&self) -> &'static str {
        match Lobby::of(&self.table) {
            Some(_) => "room",
            None if self.table.ticket.is_none() => "watching",
            None if self.has_result() => "internet-result",
            None => "internet-match",
        }
    }

    fn draw(&self, canvas: &mut Canvas, world: &World, moment: Moment) {
        if let Some(lobby) = Lobby::of(&self.table) {
            lobby.draw(
                canvas,
                world,
                &self.table,
                self.link(false, world).as_ref(),
                moment.seconds(),
            );
        } else if let (Some(playing), Some(game)) = (&self.playing, &self.table.game) {
            playing.draw(canvas, world, moment, &self.table, game);
        }
    }

    fn back(&mut self, world: &mut World) -> Transition {
        match &self.playing {
            Some(playing) if self.is_in_play() => {
                let standing = playing.view.standing(&world.words);
                Prompt::ask_live(self, "pause", Rc::clone(&self.pause_text), standing, PAUSE)
            }
            _ if self.name() == "internet-match" => Transition::Stay,
            _ => {
                self.leave(world);
                let options =
                    if let Entry::Create(it) = self.table.entry { Some(it) } else { None };
                Transition::go(Route::Internet(options))
            }
        }
    }

    fn tick(&mut self, age: Ticks, world: &mut World) -> Transition {
        self.run(false, age, world);
        Transition::Stay
    }

    fn runs_when_covered(&self) -> bool {
        let has_company = self.table.game.as_ref().is_some_and(|it| has_company(&self.table, it));
        self.is_in_play() || has_company
    }

    fn tick_covered(&mut self, age: Ticks, world: &mut World) -> bool {
        // The end of a match closes its pause card, and a rematch closes whatever is over the result.
        let was_in_play = self.is_in_play();
        self.run(was_in_play, age, world);
        was_in_play != self.is_in_play()
    }

    fn must_be_seen(&self, _world: &World) -> bool {
        self.has_result() || Lobby::of(&self.table).is_some_and(|it| !it.is_waiting())
    }

    fn input(&mut self, input: Input, world: &mut World) -> Transition {
        if let Some(Playing { controls, view, .. }) = &mut self.playing {
            controls.input(input, &view.layout(world).stand());
        }
        Transition::Stay
    }

    fn music(&self) -> Option<Music> {
        let waiting = Some(Music { track: Track::TITLE, tension: Tension::Calm });
        self.playing.as_ref().map_or(waiting, Playing::music)
    }

    fn plays_by_keys(&self) -> bool {
        self.name() == "internet-match"
    }

    fn is_still(&self, age: Ticks, world: &World) -> bool {
        match self.playing.as_ref().and_then(|it| it.result.as_ref()) {
            Some((result, opened)) => {
                !self.runs_when_covered() && result.is_still(age - *opened, world)
            }
            None => Lobby::of(&self.table).is_some_and(|it| !it.is_waiting()),
        }
    }

    fn is_contest(&self) -> bool {
        true
    }

    fn keeps_awake(&self) -> bool {
        Lobby::of(&self.table).map_or(self.table.verdict.is_none(), Lobby::is_waiting)
    }

    fn let_go(&mut self) {
        self.playing.iter_mut().for_each(|it| it.controls.let_go());
    }

    fn game(&self) -> Option<&dyn Any> {
        Some(&self.playing.as_ref()?.view.duel)
    }

    fn report(&self, world: &World) -> Option<GameReport> {
        report::of(&self.table, self.playing.as_ref(), self.link(false, world))
    }
}
