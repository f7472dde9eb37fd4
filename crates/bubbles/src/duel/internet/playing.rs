//! One match in a room as it is shown, to a player or a spectator, and its result.

use common::Ticks;
use engine::audio::{Cue, Music};
use engine::kit::countdown;
use engine::kit::curtain::Curtain;
use engine::render::{Canvas, TextStyle};
use engine::ui::palette::BONE;
use engine::ui::{Message, TARGET, draw_plate, gap, text};
use engine::{Moment, Screen, World};
use online::client::{Game, Table};
use online::{Emote, Ending, MatchId, Presence, Verdict};
use rules::duel::Seat;

use crate::duel::screen::CURTAIN;
use crate::duel::{
    DuelKind, DuelView, Overlay, PLAYER, RIVAL, ResultScreen, haptics, orders, signal,
};
use crate::progress::DuelInfo;
use crate::shooter::Controls;

/// A shorter stall is not worth telling the player of.
const NOTICEABLE: Ticks = Ticks(30);
const FOOTER: f32 = TARGET + gap::USUAL;

pub(super) struct Playing {
    pub id: MatchId,
    pub view: DuelView,
    pub controls: Controls,
    curtain: Curtain,
    /// With the screen's age when it opened. A spectator has none.
    pub result: Option<(ResultScreen, Ticks)>,
}

impl Playing {
    pub fn new(game: &Game, world: &World) -> Self {
        let info =
            DuelInfo::between_people(game.start.options.arena.clamp(1, crate::arenas::COUNT));
        let mut view = DuelView::new(game.timeline.confirmed.clone(), info);
        view.rival_name = Some(name(game, RIVAL));
        if game.start.seat.is_none() {
            view.footer = |_| FOOTER;
        } else {
            view.teach(world);
        }
        let (controls, curtain) = Default::default();
        Self { id: game.start.id, view, controls, curtain, result: None }
    }

    pub fn run(&mut self, table: &mut Table, is_paused: bool, age: Ticks, world: &mut World) {
        let Self { view, controls, .. } = self;
        let counted_from = table.game.as_ref().map(|it| it.countdown);
        table.tick(is_paused, |state| orders::take(controls, state, view.duel.balance()));
        table.send_inputs();
        let Some(game) = &table.game else { return };
        if counted_from == Some(game.countdown + Ticks::ONE) {
            countdown::sound(game.countdown + Ticks::ONE, world);
        }
        if !game.countdown.is_zero() || wait(table).is_some() {
            controls.wait(view.duel.balance().ballistics());
        }
        view.follow(&game.timeline.shown(), game.timeline.news(), age, world);
        if game.start.seat.is_some() {
            haptics::feel(game.timeline.news(), world);
            table
                .verdict
                .into_iter()
                .for_each(|verdict| self.conclude(table, game, verdict, age, world));
        }
    }

    fn conclude(
        &mut self,
        table: &Table,
        game: &Game,
        verdict: Verdict,
        age: Ticks,
        world: &mut World,
    ) {
        let early_end = early_end(game, verdict);
        if self.result.is_none() && (early_end.is_some() || self.curtain.tick(CURTAIN, world)) {
            let (duel, info) = (game.timeline.confirmed.clone(), self.view.info);
            let replay = game.timeline.replay.clone().filter(|_| early_end.is_none());
            let mut result = ResultScreen::new(duel, info, DuelKind::Normal(info), replay);
            (result.early_end, result.rival_name) = (early_end, self.view.rival_name);
            if let Some((Some(winner), _)) = early_end {
                world.play(if winner == PLAYER { Cue::VICTORY } else { Cue::DEFEAT });
            }
            self.result = Some((result, age));
            world.undisturbed = Ticks::ZERO;
            world.particles.clear();
        }
        if let Some((result, opened)) = &mut self.result {
            let status = status(table, game, verdict, world);
            if std::mem::replace(&mut result.status, status) != status {
                world.undisturbed = Ticks::ZERO;
            }
            _ = result.tick(age - *opened, world);
        }
    }

    pub fn music(&self) -> Option<Music> {
        self.result.as_ref().map_or_else(|| self.view.music(), |(result, _)| result.music())
    }

    pub fn draw(
        &self,
        canvas: &mut Canvas,
        world: &World,
        moment: Moment,
        table: &Table,
        game: &Game,
    ) {
        if let Some((result, opened)) = &self.result {
            return result.draw(canvas, world, Moment { age: moment.age - *opened, ..moment });
        }
        let (wait, layout, is_player) =
            (wait(table), self.view.layout(world), game.start.seat.is_some());
        // A countdown that has yet to start would stand at 3 under a card.
        let is_held = wait.is_some() || game.countdown == countdown::LENGTH;
        let aiming = self.controls.aiming(self.view.duel.balance().ballistics());
        let overlay = Overlay {
            aiming: (is_player && !self.view.duel.is_over()).then_some(aiming),
            countdown: if is_held { countdown::LENGTH } else { game.countdown },
            is_held,
            hides_captions: !is_player,
            is_watched: !is_player,
            ..Overlay::default()
        };
        self.view.draw(canvas, world, moment, overlay);
        if is_player {
            signal::draw_ping(canvas, &layout, table.round_trip().map(|it| it.as_millis() as u32));
        } else {
            let area = { world.viewport.safe }.cut_bottom(FOOTER).grown(-gap::TIGHT);
            draw_plate(canvas, area);
            canvas.text(
                &commentary(table, game, world),
                area.grown(-gap::TIGHT),
                TextStyle::new(text::SMALL, BONE),
            );
        }
        if let Some((key, seconds)) = wait {
            signal::draw_waiting(canvas, world, &layout, key, seconds);
        }
    }
}

/// `seat` is as it is shown.
fn name(game: &Game, seat: Seat) -> Message {
    Message::verbatim(&game.start.players[game.timeline.mirror(seat)].name.to_string())
}

/// If the match stands still through no choice of this end's: the key of why, and the most seconds that it can.
pub(super) fn wait(table: &Table) -> Option<(&'static str, Option<u32>)> {
    let game = table.game.as_ref().filter(|_| table.verdict.is_none())?;
    let (standing, rival) = (game.standing, game.timeline.mirror(RIVAL));
    let left = Some(standing.seconds_left[rival].into()).filter(|&it| it > 0);
    match standing.presence[rival] {
        _ if !table.is_connected() => Some(("reconnecting", None)),
        _ if standing.is_decided => {
            (game.decided_for >= NOTICEABLE).then_some(("verdict-awaited", None))
        }
        _ if game.start.seat.is_none() => standing.is_held().then_some(("players-awaited", None)),
        Presence::Unreachable => Some(("server-awaited", left)),
        Presence::Paused if !game.timeline.confirmed.state().tick.is_zero() => {
            Some(("rival-paused", left))
        }
        Presence::Paused | Presence::Gone => Some(("rival-awaited", left)),
        Presence::Here => (game.stalled >= NOTICEABLE).then_some(("rival-awaited", None)),
    }
}

/// If the match did not end in play at this end: who won, and the key of why.
pub(super) fn early_end(game: &Game, verdict: Verdict) -> Option<(Option<Seat>, &'static str)> {
    let winner = verdict.winner.map(|it| game.timeline.mirror(it));
    let key = match (verdict.ending, winner == Some(PLAYER)) {
        (Ending::Played, _) if game.timeline.confirmed.is_over() => return None,
        (Ending::Played, _) => "ended-unseen",
        (Ending::Forfeit, true) => "won-forfeit",
        (Ending::Forfeit, false) => "lost-forfeit",
        (Ending::Absence, true) => "won-absence",
        (Ending::Absence, false) => "lost-absence",
        (Ending::NeverBegan, _) => "never-began",
        (Ending::Outage, _) => "outage",
    };
    Some((winner, key))
}

/// Whether the rival is still there to be spoken to, and played again.
pub(super) fn has_company(table: &Table, game: &Game) -> bool {
    let rival = game.standing.presence[game.timeline.mirror(RIVAL)];
    let has_room =
        table.problem().is_none() && table.verdict.is_some_and(|it| it.checksum.is_some());
    has_room && game.standing.is_decided && matches!(rival, Presence::Here | Presence::Paused)
}

pub(super) fn emote_key(emote: Emote) -> &'static str {
    match emote {
        Emote::GoodGame => "say-good-game",
        Emote::WellPlayed => "say-well-played",
        Emote::SoClose => "say-so-close",
        Emote::Thanks => "say-thanks",
    }
}

/// What the result says in the place of Death's remark: what the match counted for, and what the rival is doing.
fn status(table: &Table, game: &Game, verdict: Verdict, world: &World) -> Option<Message> {
    let (words, [own, rival]) = (&world.words, Seat::BOTH.map(|seat| game.timeline.mirror(seat)));
    let stakes = match verdict.ratings.map(|it| it[own]) {
        _ if verdict.is_void() => Some(words.get("counts-for-nobody")),
        Some([before, after]) => {
            let (rating, change) = (
                words.get(Message::new("rating").count(after.0)),
                i32::from(after.0) - i32::from(before.0),
            );
            Some(format!("{rating} ({change:+})").into())
        }
        None => None,
    };
    let said = table.emote.map(|(seat, emote)| {
        Message::new(if seat == own { "you-said" } else { "rival-said" })
            .name(&words.get(emote_key(emote)))
    });
    let company = match game.standing.wants_rematch {
        _ if verdict.is_void() && !has_company(table, game) => None,
        _ if table.problem().is_some() => Some("room-closed"),
        _ if !has_company(table, game) => Some("rival-left"),
        wants if wants[own] => Some("rematch-asked"),
        wants => wants[rival].then_some("rematch-offered"),
    };
    let later = said.into_iter().chain(company.map(Message::new)).map(|it| words.get(it));
    let lines = Vec::from_iter(stakes.into_iter().chain(later));
    // There is room for two.
    let lines = &lines[lines.len().saturating_sub(2)..];
    (!lines.is_empty()).then(|| Message::verbatim(&lines.join("\n")))
}

/// For a spectator: whose field is whose, and then who won.
fn commentary(table: &Table, game: &Game, world: &World) -> std::rc::Rc<str> {
    let named = |key, seat| Message::new(key).name(&world.words.get(name(game, seat)));
    let is_seen = |it: &Verdict| it.ending != Ending::Played || game.timeline.confirmed.is_over();
    world.words.get(match table.verdict.filter(is_seen) {
        None => named("watching", PLAYER),
        Some(Verdict { winner: Some(winner), .. }) => named("watched-win", winner),
        Some(verdict) => if verdict.is_void() { "no-result" } else { "draw" }.into(),
    })
}
