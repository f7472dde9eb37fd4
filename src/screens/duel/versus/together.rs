//! Two people at one device. Each has a half of the screen, and a show of the match from their seat.

use glam::Vec2;

use super::round::RoundScreen;
use crate::audio::Music;
use crate::play::{Duel, Series};
use crate::render::{Canvas, Pose};
use crate::rules::Ticks;
use crate::rules::duel::Seat;
use crate::screens::curtain::Curtain;
use crate::screens::duel::scene::Scene;
use crate::screens::duel::screen::CURTAIN;
use crate::screens::duel::{Overlay, PLAYER, RIVAL, Show, haptics, help, orders};
use crate::screens::page::draw_star;
use crate::screens::prompt::{Action, Answer, Prompt};
use crate::screens::shooter::Controls;
use crate::screens::{Billing, Moment, Route, Screen, Transition, World, countdown};
use crate::ui::{Art, Finger, Input, Look, Widget, Widgets};

const PAUSE: &[Answer] = &[
    ("resume", Art::PlayIcon, Action::Close),
    ("how-to-play", Art::HelpIcon, Action::Open(help::open)),
    ("home", Art::HomeIcon, Action::Reply),
];

pub struct TogetherScreen {
    series: Series,
    shows: [Show; 2],
    controls: [Controls; 2],
    countdown: Ticks,
    curtain: Curtain,
}

impl TogetherScreen {
    pub fn new(series: Series) -> Self {
        let billing = Billing::between_people(series.conditions.arena);
        let mut shows =
            [series.duel.clone(), series.duel.swapped()].map(|duel| Show::new(duel, billing));
        Seat::BOTH.into_iter().for_each(|seat| shows[seat].half = Some(seat));
        let controls =
            series.duel.state().sides.each_ref().map(|side| Controls::aiming_at(side.launcher.aim));
        Self { series, shows, controls, countdown: countdown::LENGTH, curtain: Curtain::default() }
    }

    fn pause(&mut self, world: &mut World) -> Transition {
        if self.series.duel.is_over() {
            return Transition::Stay;
        }
        self.countdown = countdown::LENGTH;
        self.shows.iter_mut().for_each(Show::hold);
        world.saves.set_series(Some(self.series.clone()));
        Prompt::pause(PAUSE)
    }

    fn play(&mut self, age: Ticks, world: &mut World) {
        let inputs = Seat::BOTH.map(|seat| {
            let duel = &self.shows[seat].duel;
            Some(orders::take(&mut self.controls[seat], duel.state(), duel.balance()))
        });
        for seat in Seat::BOTH {
            self.shows[seat].step([inputs[seat], inputs[seat.rival()]], age, world);
            haptics::feel(self.shows[seat].duel.events(), world);
        }
        self.series.duel.restore(self.shows[PLAYER].duel.state());
        if self.series.duel.is_over() {
            let next = (!self.series.is_decided()).then(|| self.series.next(world.seeds.seed()));
            world.saves.set_series(next);
        }
    }
}

impl Screen for TogetherScreen {
    fn name(&self) -> &'static str {
        "together"
    }

    fn widgets(&self, world: &World) -> Widgets {
        let (mut widgets, far) =
            (self.shows[PLAYER].widgets(world), self.shows[RIVAL].layout(world));
        for (id, label, area) in
            [("field-2", "field", far.field()), ("launcher-2", "launcher", far.stand().launcher())]
        {
            widgets
                .push(Widget::new(id, far.turn.apply_to_rect(area), Look::Surface).labelled(label));
        }
        if !self.series.duel.is_over() {
            widgets.push(
                Widget::new(
                    "pause-2",
                    far.turn.apply_to_rect(far.pause),
                    Look::Icon(Art::PauseIcon),
                )
                .labelled("pause"),
            );
        }
        widgets
    }

    fn draw(&self, canvas: &mut Canvas, world: &World, moment: Moment) {
        let (layouts, duel) =
            (self.shows.each_ref().map(|show| show.layout(world)), &self.series.duel);
        let scenes = Seat::BOTH.map(|seat| {
            let aiming =
                (!duel.is_over()).then(|| self.controls[seat].aiming(duel.balance().ballistics()));
            let overlay = Overlay {
                aiming,
                countdown: self.countdown,
                hides_captions: true,
                ..Overlay::default()
            };
            self.shows[seat].scene(world, &layouts[seat], moment, overlay)
        });
        Scene::draw_all(canvas, &scenes);
        for (layout, wins) in layouts.iter().zip(self.series.wins()) {
            canvas.through(layout.turn, |canvas| {
                for win in 0..Series::WINS_NEEDED {
                    let at =
                        layout.portrait.at(0.5, 0.0) + Vec2::Y * (20.0 + 34.0 * f32::from(win));
                    draw_star(canvas, 32.0, Pose::at(at), win < wins);
                }
            });
        }
    }

    fn press(&mut self, id: &'static str, world: &mut World) -> Transition {
        if id == "home" { Transition::Go(Route::Title) } else { self.pause(world) }
    }

    fn back(&mut self, world: &mut World) -> Transition {
        self.pause(world)
    }

    fn tick(&mut self, age: Ticks, world: &mut World) -> Transition {
        if self.series.duel.is_over() {
            self.shows.iter_mut().for_each(Show::hold);
            if self.curtain.tick(CURTAIN, world) {
                return Transition::push(RoundScreen::new(self.series.clone()));
            }
        } else if self.countdown.is_zero() {
            self.play(age, world);
        } else {
            countdown::tick(&mut self.countdown, world);
            self.controls
                .iter_mut()
                .for_each(|controls| controls.wait(self.series.duel.balance().ballistics()));
        }
        Transition::Stay
    }

    /// The keys are the first player's and the mouse the second's. A finger is whoever's half it lands on.
    fn input(&mut self, input: Input, world: &mut World) -> Transition {
        let seats: &[Seat] = match input {
            Input::Hover(_)
            | Input::SecondaryClick
            | Input::Touch { finger: Finger::MOUSE, .. } => &[RIVAL],
            Input::Touch { .. } => &Seat::BOTH,
            _ => &[PLAYER],
        };
        for &seat in seats {
            let layout = self.shows[seat].layout(world);
            self.controls[seat].input(input.mapped(|at| layout.turn.invert(at)), &layout.stand());
        }
        Transition::Stay
    }

    fn music(&self) -> Option<Music> {
        self.shows.iter().filter_map(Show::music).max_by_key(|music| music.tension)
    }

    fn plays_by_keys(&self) -> bool {
        true
    }

    fn keeps_awake(&self) -> bool {
        true
    }

    fn let_go(&mut self) {
        self.controls.iter_mut().for_each(Controls::let_go);
    }

    fn interrupt(&mut self, world: &mut World) -> Transition {
        self.pause(world)
    }

    fn duel(&self) -> Option<&Duel> {
        Some(&self.series.duel)
    }
}
