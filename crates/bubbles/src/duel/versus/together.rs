//! Two people at one device. Each has a half of the screen, and a view of the match from their seat.

use std::any::Any;

use common::Ticks;
use engine::audio::Music;
use engine::kit::countdown;
use engine::kit::curtain::Curtain;
use engine::kit::page::draw_star;
use engine::kit::prompt::{Answer, Prompt};
use engine::render::{Canvas, Pose};
use engine::save::Autosave;
use engine::ui::{Art, Finger, Input, Look, Widget, Widgets};
use engine::{AppRoute, GameReport, Moment, Screen, Transition, Ui, World, actions};
use glam::Vec2;
use rules::duel::Seat;
use rules::play::{Replay, Series};

use super::round::RoundScreen;
use crate::duel::scene::Scene;
use crate::duel::screen::CURTAIN;
use crate::duel::{DuelView, Overlay, PLAYER, RIVAL, haptics, help, orders};
use crate::progress::DuelInfo;
use crate::shooter::Controls;
use crate::waiting::WaitingSeries;

const PAUSE: &[Answer<TogetherAction>] = &[
    Answer::Close("resume", Art::PLAY_ICON),
    Answer::Open("how-to-play", Art::HELP_ICON, help::open),
    Answer::Reply(TogetherAction::Home, Art::HOME_ICON),
];

pub struct TogetherScreen {
    series: Series,
    views: [DuelView; 2],
    controls: [Controls; 2],
    countdown: Ticks,
    curtain: Curtain,
    autosave: Autosave,
}

impl TogetherScreen {
    pub fn new(mut series: Series) -> Self {
        series.replay.iter_mut().for_each(Replay::make_room);
        let info = DuelInfo::between_people(series.conditions.arena);
        let mut views =
            [series.duel.clone(), series.duel.swapped()].map(|duel| DuelView::new(duel, info));
        Seat::BOTH.into_iter().for_each(|seat| views[seat].half = Some(seat));
        let controls =
            series.duel.state().sides.each_ref().map(|side| Controls::aiming_at(side.launcher.aim));
        Self {
            series,
            views,
            controls,
            countdown: countdown::LENGTH,
            curtain: Curtain::default(),
            autosave: Autosave::default(),
        }
    }

    fn pause(&mut self, world: &mut World) -> Transition {
        if self.series.duel.is_over() {
            return Transition::Stay;
        }
        self.countdown = countdown::LENGTH;
        self.views.iter_mut().for_each(DuelView::hold);
        world.saves.change(|waiting: &mut WaitingSeries| waiting.0 = Some(self.series.clone()));
        Prompt::pause_showing(self, self.views[PLAYER].standing(&world.words), PAUSE)
    }

    fn play(&mut self, age: Ticks, world: &mut World) {
        let inputs = Seat::BOTH.map(|seat| {
            let duel = &self.views[seat].duel;
            orders::take(&mut self.controls[seat], duel.state(), duel.balance())
        });
        for seat in Seat::BOTH {
            self.views[seat].step([inputs[seat], inputs[seat.rival()]].map(Some), age, world);
            haptics::feel(self.views[seat].duel.events(), world);
        }
        self.series.duel.restore(self.views[PLAYER].duel.state());
        self.series.replay.take_if(|replay| !replay.record(inputs, &self.series.duel));
        if self.series.duel.is_over() {
            let next = (!self.series.is_decided())
                .then(|| self.series.next(world.seeds.seed(), world.get()));
            world.saves.change(|waiting: &mut WaitingSeries| waiting.0 = next);
        } else if self.autosave.tick() {
            world.saves.change_quietly(|waiting: &mut WaitingSeries| {
                waiting.0 = Some(self.series.clone())
            });
        }
    }
}

actions! {
    pub enum TogetherAction {
        Pause = "pause",
        /// The second player's button.
        SecondPause = "pause-2",
        Home = "home",
    }
}

impl Ui for TogetherScreen {
    type Action = TogetherAction;

    fn widgets(&self, world: &World) -> Widgets<TogetherAction> {
        let (mut widgets, far) = (
            self.views[PLAYER].widgets(TogetherAction::Pause, world),
            self.views[RIVAL].layout(world),
        );
        for (id, label, area) in
            [("field-2", "field", far.field()), ("launcher-2", "launcher", far.stand().launcher())]
        {
            widgets.push(Widget::surface(id, far.turn.apply_to_rect(area)).labelled(label));
        }
        if !self.series.duel.is_over() {
            widgets.push(
                Widget::new(
                    TogetherAction::SecondPause,
                    far.turn.apply_to_rect(far.pause),
                    Look::Icon(Art::PAUSE_ICON),
                )
                .labelled("pause"),
            );
        }
        widgets
    }

    fn press(&mut self, action: TogetherAction, world: &mut World) -> Transition {
        match action {
            TogetherAction::Pause | TogetherAction::SecondPause => self.pause(world),
            TogetherAction::Home => Transition::go(AppRoute::Title),
        }
    }
}

impl Screen for TogetherScreen {
    fn name(&self) -> &'static str {
        "together"
    }

    fn draw(&self, canvas: &mut Canvas, world: &World, moment: Moment) {
        let (layouts, duel) =
            (self.views.each_ref().map(|view| view.layout(world)), &self.series.duel);
        let scenes = Seat::BOTH.map(|seat| {
            let aiming =
                (!duel.is_over()).then(|| self.controls[seat].aiming(duel.balance().ballistics()));
            let overlay = Overlay {
                aiming,
                countdown: self.countdown,
                hides_captions: true,
                ..Overlay::default()
            };
            self.views[seat].scene(world, &layouts[seat], moment, overlay)
        });
        Scene::draw_all(canvas, &scenes);
        for (layout, wins) in layouts.iter().zip(self.series.wins()) {
            canvas.through(layout.turn, |canvas| {
                for win in 0..Series::WINS_NEEDED {
                    let flank = layout.pause.mirrored(layout.board(PLAYER).centre().x);
                    let at = flank.at(0.5, 0.0) + Vec2::Y * (20.0 + 34.0 * f32::from(win));
                    draw_star(canvas, 32.0, Pose::at(at), win < wins);
                }
            });
        }
    }

    fn back(&mut self, world: &mut World) -> Transition {
        self.pause(world)
    }

    fn tick(&mut self, age: Ticks, world: &mut World) -> Transition {
        if self.series.duel.is_over() {
            self.views.iter_mut().for_each(DuelView::hold);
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
            let layout = self.views[seat].layout(world);
            self.controls[seat].input(input.mapped(|at| layout.turn.invert(at)), &layout.stand());
        }
        Transition::Stay
    }

    fn music(&self) -> Option<Music> {
        self.views.iter().filter_map(DuelView::music).max_by_key(|music| music.tension)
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

    fn game(&self) -> Option<&dyn Any> {
        Some(&self.series.duel)
    }

    fn report(&self, _world: &World) -> Option<GameReport> {
        GameReport::of(&self.series.duel.report())
    }
}
