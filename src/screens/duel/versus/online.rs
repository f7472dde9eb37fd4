//! A duel across a network, and its result. One screen is both, since the link must be tended
//! throughout: a screen that is covered gets no ticks, and so is away as far as its rival can tell.

use glam::{Vec2, vec2};
use serde::Serialize;

use crate::audio::{Cue, Music};
use crate::net::Link;
use crate::play::online::{Breakup, Meeting};
use crate::play::{Duel, StateReport};
use crate::render::{Canvas, Panel, Rect, TextStyle};
use crate::rules::Ticks;
use crate::rules::duel::Seat;
use crate::screens::duel::screen::CURTAIN;
use crate::screens::duel::{
    Matchup, Overlay, PLAYER, RIVAL, ResultScreen, Show, haptics, help, orders,
};
use crate::screens::prompt::{Action, Answer, Prompt};
use crate::screens::shooter::Controls;
use crate::screens::{
    Billing, GameReport, Moment, Route, Screen, Transition, World, countdown, night,
};
use crate::ui::palette::{BONE, INK, MARIGOLD, ORANGE, RED, TURQUOISE, VIOLET};
use crate::ui::{Art, Input, Look, Widget, Widgets, short_text};

/// A shorter stall is only a hiccup.
const NOTICEABLE: Ticks = Ticks(30);
const PAUSE: &[Answer] = &[
    ("resume", Art::PlayIcon, Action::Close),
    ("how-to-play", Art::HelpIcon, Action::Open(help::open)),
    ("forfeit", Art::FlagIcon, Action::Commit),
];

/// Fields are added, never renamed.
#[derive(Serialize)]
struct Report {
    #[serde(flatten)]
    shown: StateReport,
    online: LinkReport,
}

#[derive(Serialize)]
struct LinkReport {
    is_host: bool,
    round: u32,
    is_waiting: bool,
    /// The key of the reason, once the two have parted.
    breakup: Option<&'static str>,
    /// With the host as side 0.
    confirmed: StateReport,
}

pub(super) struct OnlineScreen {
    meeting: Meeting,
    bout: Bout,
}

/// What starts afresh with each rematch.
struct Bout {
    number: u32,
    show: Show,
    controls: Controls,
    countdown: Ticks,
    /// It runs from when the result is saved.
    curtain: Option<Ticks>,
    /// With the screen's age when it opened.
    result: Option<(ResultScreen, Ticks)>,
}

impl Bout {
    fn new(meeting: &Meeting) -> Self {
        let show =
            Show::new(meeting.round.confirmed.clone(), Billing::between_people(meeting.arena()));
        Self {
            number: meeting.number,
            show,
            controls: Controls::default(),
            countdown: countdown::LENGTH,
            curtain: None,
            result: None,
        }
    }
}

fn reason(breakup: Breakup) -> &'static str {
    match breakup {
        Breakup::RivalGone => "won-forfeit",
        Breakup::Forfeited => "lost-forfeit",
        Breakup::Desync => "desync",
    }
}

impl OnlineScreen {
    pub fn open(link: Link, world: &World) -> Transition {
        match Meeting::new(link, world.balance, world.now) {
            Ok(meeting) => Transition::Open(Box::new(Self { bout: Bout::new(&meeting), meeting })),
            Err(error) => {
                tracing::error!("the match could not start: {error}");
                Transition::Pop
            }
        }
    }

    fn is_waiting(&self) -> bool {
        self.meeting.round.stalled >= NOTICEABLE && self.bout.curtain.is_none()
    }

    /// If the match was cut short: who won, and the key of why. Nobody wins one that never began.
    fn upset(&self) -> Option<(Option<Seat>, &'static str)> {
        let confirmed = &self.meeting.round.confirmed;
        let breakup = self.meeting.breakup.filter(|_| !confirmed.is_over())?;
        Some(if confirmed.state().tick.is_zero() {
            (None, "never-began")
        } else {
            (breakup.winner(), reason(breakup))
        })
    }

    fn play(&mut self, age: Ticks, world: &mut World) {
        let Bout { show, controls, countdown, .. } = &mut self.bout;
        if !countdown.is_zero() && self.meeting.round.is_connected() {
            countdown::tick(countdown, world);
            self.meeting.idle(world.now);
        } else {
            self.meeting
                .play(world.now, |state| orders::take(controls, state, show.duel.balance()));
        }
        if !countdown.is_zero() || self.meeting.round.stalled >= NOTICEABLE {
            controls.wait(show.duel.balance().ballistics());
        }
        show.follow(&self.meeting.round.shown(), self.meeting.round.news(), age, world);
        haptics::feel(self.meeting.round.news(), world);
    }

    /// From the confirmed match alone.
    fn save_result(&self, world: &mut World) {
        let (round, billing) = (&self.meeting.round, self.bout.show.billing);
        if let Some(outcome) = round.confirmed.state().outcome {
            let number = round.replay.as_ref().and_then(|replay| world.saves.write_replay(replay));
            world.saves.change_progress(|progress| {
                progress.online.count(outcome.winner, PLAYER);
                number.into_iter().for_each(|number| {
                    progress.list_replay(number, billing, round.confirmed.state())
                });
            });
        } else if let Some((Some(winner), _)) = self.upset() {
            world.play(if winner == PLAYER { Cue::Victory } else { Cue::Defeat });
            world.saves.change_progress(|progress| progress.online.count(Some(winner), PLAYER));
        }
    }

    fn conclude(&mut self, age: Ticks, world: &mut World) {
        if self.bout.curtain.is_none() {
            self.save_result(world);
        }
        let upset = self.upset();
        let curtain =
            self.bout.curtain.get_or_insert(if upset.is_some() { Ticks::ONE } else { CURTAIN });
        if curtain.count_down() {
            let billing = self.bout.show.billing;
            let mut result = ResultScreen::new(
                self.meeting.round.confirmed.clone(),
                billing,
                Matchup::Billed(billing),
                None,
            );
            result.upset = upset;
            self.bout.result = Some((result, age));
            // As for any new screen. A forfeit comes after half a minute with nothing to touch.
            world.undisturbed = Ticks::ZERO;
            world.particles.clear();
        }
        if let Some((result, opened)) = &mut self.bout.result {
            result.status = match (self.meeting.breakup, self.meeting.wants_rematch) {
                (Some(_), _) => upset.is_none().then_some("rival-left"),
                (None, [true, _]) => Some("rematch-asked"),
                (None, [false, is_offered]) => is_offered.then_some("rematch-offered"),
            };
            _ = result.tick(age - *opened, world);
        }
    }

    /// Three bars, in the corner of the rival's board.
    fn draw_ping(&self, canvas: &mut Canvas, world: &World) {
        let Some(ping) = self.meeting.round.ping() else { return };
        let (lit, colour) = match ping {
            ..100 => (3, TURQUOISE),
            100..250 => (2, ORANGE),
            _ => (1, RED),
        };
        let layout = self.bout.show.layout(world);
        let corner = layout.board(RIVAL).at(0.5 - 0.5 * layout.cradle_side, 1.0)
            + vec2(layout.cradle_side * 24.0, -22.0);
        for bar in 0..3u8 {
            let height = 5.0 + 4.0 * f32::from(bar);
            let area =
                Rect::new(corner + vec2(6.0 * f32::from(bar) - 8.0, -height), vec2(4.0, height));
            canvas.panel(area, Panel::flat(if bar < lit { colour } else { VIOLET }).rounded(1.5));
        }
        canvas.counter(
            &short_text(format_args!("{ping}")),
            corner + Vec2::Y * 9.0,
            TextStyle::new(14.0, BONE).outlined(INK),
        );
    }

    fn draw_waiting(&self, canvas: &mut Canvas, world: &World) {
        let card = self.bout.show.layout(world).field().grown(-8.0).at_most(vec2(280.0, 140.0));
        let [text, seconds] = card.grown(-14.0).rows(0.0);
        canvas.veil(INK.faded(0.55));
        night::draw_card(canvas, card);
        canvas.text(&world.words.get("rival-awaited"), text, TextStyle::new(18.0, BONE));
        let left = self.meeting.patience_left().as_secs_f32().ceil();
        canvas.counter(
            &short_text(format_args!("{left}")),
            seconds.centre(),
            TextStyle::new(40.0, MARIGOLD),
        );
    }
}

impl Screen for OnlineScreen {
    fn name(&self) -> &'static str {
        if self.bout.result.is_some() { "online-result" } else { "online" }
    }

    fn widgets(&self, world: &World) -> Widgets {
        let Some((result, _)) = &self.bout.result else { return self.bout.show.widgets(world) };
        let (onward, exits) = result.places(&world.viewport);
        match self.meeting.breakup {
            Some(_) => {
                Widgets::from_iter([Widget::new("home", onward, Look::Primary(Art::HomeIcon))])
            }
            None => {
                let rematch = Widget::new("rematch", onward, Look::Primary(Art::RestartIcon));
                Widgets::from_iter([
                    rematch,
                    Widget::new("home", exits, Look::Secondary(Art::HomeIcon)),
                ])
            }
        }
    }

    fn draw(&self, canvas: &mut Canvas, world: &World, moment: Moment) {
        let Bout { show, controls, countdown, result, .. } = &self.bout;
        if let Some((result, opened)) = result {
            return result.draw(canvas, world, Moment { age: moment.age - *opened, ..moment });
        }
        let overlay = Overlay {
            aiming: (!show.duel.is_over())
                .then(|| controls.aiming(show.duel.balance().ballistics())),
            // A stall holds the picture as a countdown does.
            countdown: if self.is_waiting() { countdown::LENGTH } else { *countdown },
            is_held: self.is_waiting() || !self.meeting.round.is_connected(),
            ..Overlay::default()
        };
        show.draw(canvas, world, moment, overlay);
        self.draw_ping(canvas, world);
        if self.is_waiting() {
            self.draw_waiting(canvas, world);
        }
    }

    fn press(&mut self, id: &'static str, world: &mut World) -> Transition {
        match id {
            "home" => return Transition::Go(Route::Title),
            "rematch" => self.meeting.wants_rematch[0] = true,
            "forfeit" => self.meeting.forfeit(),
            _ => return self.back(world),
        }
        Transition::Stay
    }

    fn back(&mut self, _world: &mut World) -> Transition {
        match (&self.bout.result, self.bout.curtain) {
            (Some(_), _) => Transition::Go(Route::Title),
            (None, Some(_)) => Transition::Stay,
            (None, None) => Prompt::ask(self, "pause", "online-paused", PAUSE),
        }
    }

    fn tick(&mut self, age: Ticks, world: &mut World) -> Transition {
        self.play(age, world);
        if self.meeting.number != self.bout.number {
            self.bout = Bout::new(&self.meeting);
            world.particles.clear();
        } else if self.meeting.round.confirmed.is_over() || self.meeting.breakup.is_some() {
            self.conclude(age, world);
        }
        Transition::Stay
    }

    fn input(&mut self, input: Input, world: &mut World) {
        self.bout.controls.input(input, &self.bout.show.layout(world).stand());
    }

    fn music(&self) -> Option<Music> {
        self.bout
            .result
            .as_ref()
            .map_or_else(|| self.bout.show.music(), |(result, _)| result.music())
    }

    fn plays_by_keys(&self) -> bool {
        self.bout.result.is_none()
    }

    fn is_still(&self, age: Ticks, world: &World) -> bool {
        let Some((result, opened)) = &self.bout.result else { return false };
        self.meeting.breakup.is_some() && result.is_still(age - *opened, world)
    }

    fn keeps_awake(&self) -> bool {
        self.bout.result.is_none()
    }

    fn let_go(&mut self) {
        self.bout.controls.let_go();
    }

    fn duel(&self) -> Option<&Duel> {
        Some(&self.bout.show.duel)
    }

    fn report(&self, _world: &World) -> Option<GameReport> {
        let online = LinkReport {
            is_host: self.meeting.is_host(),
            round: self.meeting.number,
            is_waiting: self.is_waiting(),
            breakup: self.meeting.breakup.map(reason),
            confirmed: self.meeting.as_hosted().report(),
        };
        GameReport::of(&Report { shown: self.bout.show.duel.report(), online })
    }
}
