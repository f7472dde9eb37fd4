//! Tells a scene a line at a time, with a portrait, typed text and the king's answers.

use common::Ticks;
use engine::audio::{Effect, Music, Tension};
use engine::kit::cast::draw_glow;
use engine::kit::night;
use engine::kit::prompt::{Answer, Prompt};
use engine::render::{Canvas, Form, Panel, Particle, Pose, Rect, TextStyle};
use engine::ui::ease::{pulse, share, spring, wave};
use engine::ui::palette::{BONE, INK, LAVENDER, MARIGOLD, TURQUOISE, VIOLET};
use engine::ui::{
    Art, CARD_RADIUS, Input, Look, Message, TARGET, Widget, Widgets, draw_plate, gap, text,
};
use engine::{GameReport, Moment, Screen, Transition, Ui, World, actions, seconds};
use glam::{Vec2, vec2};
use rules::chess::{Campaign, Content, Line, Phase, Rival, Speaker};

use crate::faces::{draw_speaking, rival_face, setting};
use crate::options::OptionsScreen;
use crate::{Report, Route, SaveTarget, art, cues, help, messages, roster};

const CHARACTERS_PER_SECOND: f32 = 50.0;
const PAUSE: &[Answer<DialogueAction>] = &[
    Answer::Close("resume", Art::PLAY_ICON),
    Answer::Open("how-to-play", Art::HELP_ICON, || Box::new(help::all())),
    Answer::Open("options", art::PAWN_ICON, || Box::new(OptionsScreen)),
    Answer::Reply(DialogueAction::Home, Art::HOME_ICON),
];

actions! {
    pub(super) enum DialogueAction {
        Next = "next",
        Skip = "skip",
        Pause = "pause",
        Home = "home",
        /// Counted from 1.
        Choice(number: usize) = "choice-{number}",
    }
}

pub(super) struct DialogueScreen {
    campaign: Campaign,
    save_target: SaveTarget,
    /// Since the line began, and since its speaker came in.
    line_age: Ticks,
    speaker_age: Ticks,
    /// Who spoke before that, if they have a medallion.
    listener: Option<Speaker>,
    is_completed: bool,
    /// Where a finger came down on the open scene.
    touch: Option<Vec2>,
}

struct Layout {
    heading: Rect,
    skip: Rect,
    pause: Rect,
    stage: Rect,
    speech: Rect,
    choices: Rect,
}

impl Layout {
    fn new(world: &World) -> Self {
        let (is_landscape, choices) = (world.viewport.is_landscape(), 3.0 * (TARGET + gap::NARROW));
        let largest = if is_landscape { vec2(760.0, 400.0) } else { vec2(420.0, 900.0) };
        let mut room = world.viewport.safe.grown(-gap::NARROW).at_most(largest);
        let speech =
            if room.width() > 360.0 { 160.0 } else { 190.0 } * world.viewport.text_scale.powf(1.5);
        let mut stage = match is_landscape {
            true => room.cut_left(room.width() * 0.3),
            false => room.cut_top(room.height() - choices - speech),
        };
        let mut bar = stage.cut_top(TARGET);
        let (pause, skip) = match is_landscape {
            true => (bar.cut_left(TARGET), bar.cut_left(TARGET + gap::NARROW).cut_right(TARGET)),
            false => (bar.cut_right(TARGET), bar.cut_left(TARGET)),
        };
        let heading = if is_landscape { stage.cut_bottom(64.0) } else { bar };
        let choices = room.cut_bottom(choices);
        Self { heading, skip, pause, stage: stage.grown(-gap::NARROW), speech: room, choices }
    }

    fn choices(&self) -> impl Iterator<Item = Rect> {
        self.choices.rows::<3>(0.0).into_iter().map(|mut row| row.cut_bottom(TARGET))
    }
}

impl DialogueScreen {
    pub fn new(campaign: Campaign, save_target: SaveTarget) -> Self {
        let (line_age, speaker_age) = (Ticks::ZERO, Ticks::ZERO);
        Self {
            campaign,
            save_target,
            line_age,
            speaker_age,
            listener: None,
            is_completed: false,
            touch: None,
        }
    }

    fn line<'a>(&self, world: &'a World) -> Option<&'a Line> {
        self.campaign.line(&world.get::<Content>().story)
    }

    /// How many characters show, if not yet all.
    fn typed(&self, world: &World) -> Option<usize> {
        let typed = (seconds(self.line_age) * CHARACTERS_PER_SECOND) as usize;
        let length = self
            .line(world)
            .map_or(0, |line| world.words.get(messages::line(line)).chars().count());
        (!self.is_completed && typed < length).then_some(typed)
    }

    fn asks(&self, world: &World) -> bool {
        self.line(world).is_some_and(|line| !line.choices.is_empty())
    }

    fn shows_choices(&self, world: &World) -> bool {
        self.asks(world) && self.typed(world).is_none()
    }

    fn finish_typing(&mut self) -> Transition {
        self.is_completed = true;
        Transition::Stay
    }

    /// `skips` goes on as far as the next question, or the end of the scene.
    fn read_on(&mut self, choice: usize, skips: bool, world: &mut World) -> Transition {
        let place = |it: &Campaign| match it.phase {
            Phase::Story { scene, .. } => Some((scene, it.chapter)),
            _ => None,
        };
        let (scene, speaker) = (place(&self.campaign), self.line(world).map(|line| line.speaker));
        self.campaign.read_on(choice, &world.get::<Content>().story);
        while skips && place(&self.campaign) == scene && !self.asks(world) {
            self.campaign.read_on(0, &world.get::<Content>().story);
        }
        if place(&self.campaign) != scene {
            return Transition::go(Route::Campaign(
                self.campaign.clone().into(),
                self.save_target.clone(),
            ));
        }
        self.save_target.save_campaign(&self.campaign, world);
        (self.line_age, self.is_completed) = (Ticks::ZERO, skips);
        if self.line(world).map(|line| line.speaker) != speaker {
            self.speaker_age = Ticks::ZERO;
            self.listener = speaker
                .filter(|it| !matches!(it, Speaker::Narrator | Speaker::Rival(Rival::Death)));
        }
        Transition::Stay
    }

    /// As large as the stage allows, with whoever spoke before behind them.
    fn draw_speaker(
        &self,
        canvas: &mut Canvas,
        world: &World,
        line: &Line,
        stage: Rect,
        moment: Moment,
    ) {
        let (time, age) =
            (moment.seconds(), seconds(self.speaker_age) + moment.blend * seconds(Ticks::ONE));
        let width = (stage.size().min_element() * 0.9).min(330.0).floor();
        let mut place =
            if world.viewport.is_landscape() { stage } else { { stage }.cut_bottom(width * 1.12) };
        let is_roomy = stage.height() > width + 30.0 && width > 200.0;
        if let Some(listener) = self.listener.filter(|_| is_roomy) {
            let small = (width * 0.36).floor();
            let pose = Pose::at(stage.min + small * 0.55).tinted(LAVENDER);
            draw_speaking(canvas, listener, None, small, pose, time);
            place = place.moved(Vec2::X * (stage.width() - width) * 0.4);
        }
        let bob = if self.typed(world).is_some() { 1.5 * wave(time, 2.6) } else { 0.0 };
        let pose = Pose::at(place.centre() + Vec2::Y * bob)
            .scaled(0.8 + 0.2 * spring(share(age, 0.0, 0.3)));
        if matches!(line.speaker, Speaker::Narrator | Speaker::Person(_)) {
            draw_glow(canvas, pose.centre, width * 1.5, TURQUOISE.faded(0.25));
        }
        draw_speaking(canvas, line.speaker, line.mood, width, pose, time);
    }

    fn draw_speech(&self, canvas: &mut Canvas, world: &World, line: &Line, area: Rect, time: f32) {
        let (words, typed) = (&world.words, self.typed(world));
        draw_plate(canvas, area);
        let mut room = area.at_most(area.size() - vec2(28.0, 16.0));
        let name = TextStyle::new(text::LARGE, MARIGOLD).left();
        match line.speaker {
            Speaker::Narrator => {}
            Speaker::Rival(rival) => {
                canvas.text(&words.get(rival_face(rival).1), room.cut_top(26.0), name)
            }
            Speaker::Person(it) => {
                canvas.text(&world.get::<Content>().cast.of(it).name, room.cut_top(26.0), name)
            }
        }
        room.cut_bottom(gap::USUAL);
        let style = match line.speaker {
            Speaker::Narrator => TextStyle::new(text::LEAD, LAVENDER),
            _ => TextStyle::new(text::LEAD, BONE).left(),
        };
        let (text, style) =
            (&words.get(messages::line(line)), style.typed(typed.unwrap_or(usize::MAX)));
        match line.speaker {
            Speaker::Narrator => canvas.text(text, room, style),
            _ => canvas.paragraph(text, &mut room, style),
        }
        if typed.is_none() && line.choices.is_empty() {
            let at = area.max - vec2(20.0 - 3.0 * pulse(time, 1.0), 15.0);
            canvas.picture(Art::RIGHT_ICON, 18.0, Pose::at(at).tinted(MARIGOLD));
        }
    }
}

impl Ui for DialogueScreen {
    type Action = DialogueAction;

    fn widgets(&self, world: &World) -> Widgets<DialogueAction> {
        let (layout, mut widgets) = (Layout::new(world), Widgets::new());
        match self.line(world).filter(|_| self.shows_choices(world)) {
            Some(line) => {
                for ((number, area), choice) in
                    (1..).zip(layout.choices()).zip(messages::choices(line))
                {
                    widgets.push(
                        Widget::new(DialogueAction::Choice(number), area, Look::Custom)
                            .labelled(choice),
                    );
                }
            }
            None => widgets.extend([
                Widget::new(DialogueAction::Next, layout.speech, Look::Custom),
                Widget::new(DialogueAction::Skip, layout.skip, Look::Icon(Art::SKIP_ICON)),
            ]),
        }
        widgets.push(Widget::new(DialogueAction::Pause, layout.pause, Look::Icon(Art::PAUSE_ICON)));
        widgets
    }

    fn press(&mut self, action: DialogueAction, world: &mut World) -> Transition {
        match action {
            DialogueAction::Pause => Prompt::pause(self, PAUSE),
            DialogueAction::Home => Transition::go(Route::Menu),
            DialogueAction::Choice(number) => self.read_on(number - 1, false, world),
            DialogueAction::Next | DialogueAction::Skip if self.asks(world) => self.finish_typing(),
            DialogueAction::Next if self.typed(world).is_some() => self.finish_typing(),
            DialogueAction::Next => self.read_on(0, false, world),
            DialogueAction::Skip => self.read_on(0, true, world),
        }
    }
}

impl Screen for DialogueScreen {
    fn name(&self) -> &'static str {
        "dialogue"
    }

    fn draw(&self, canvas: &mut Canvas, world: &World, moment: Moment) {
        let (layout, words, chapter) = (Layout::new(world), &world.words, self.campaign.chapter);
        let foot =
            if world.viewport.is_landscape() { f32::INFINITY } else { layout.speech.min.y + 20.0 };
        setting(chapter).draw_down_to(
            canvas,
            &world.viewport,
            foot.min(world.viewport.whole().height()),
            0.0,
        );
        canvas.particles();
        let mut heading = layout.heading.grown(-2.0);
        let number = words.get(Message::new("chapter").count(chapter.number()));
        canvas.text(&number, heading.cut_top(18.0), TextStyle::new(text::NOTE, BONE).outlined(INK));
        let title = words.get(messages::chapter_title(chapter));
        canvas.text(&title, heading, TextStyle::new(text::SUBHEADING, MARIGOLD).outlined(INK));

        let Some(line) = self.line(world) else { return };
        self.draw_speaker(canvas, world, line, layout.stage, moment);
        self.draw_speech(canvas, world, line, layout.speech, moment.seconds());
        if !self.shows_choices(world) {
            let area = layout.choices.at_most(vec2(f32::INFINITY, 104.0));
            return roster::draw(canvas, self.campaign.alive(), area, moment.seconds());
        }
        for (choice, area) in messages::choices(line).zip(layout.choices()) {
            canvas.panel(area, Panel::shaded(VIOLET, VIOLET.mix(INK, 0.3)).rounded(CARD_RADIUS));
            canvas.border(area, 1.5, Panel::flat(MARIGOLD.faded(0.8)).rounded(CARD_RADIUS));
            let room = area.at_most(area.size() - vec2(24.0, 4.0));
            canvas.text(&words.get(choice), room, TextStyle::new(text::BODY, BONE));
        }
    }

    fn back(&mut self, _world: &mut World) -> Transition {
        Prompt::pause(self, PAUSE)
    }

    fn tick(&mut self, age: Ticks, world: &mut World) -> Transition {
        self.line_age += Ticks::ONE;
        self.speaker_age += Ticks::ONE;
        let step = match self.line(world).map(|line| line.speaker) {
            Some(Speaker::Person(person)) => Some(person.index() as u8 % 5),
            Some(Speaker::Rival(_)) => Some(0),
            Some(Speaker::Narrator) => None,
            // Its node has been taken out of the story.
            None => return self.read_on(0, false, world),
        };
        if let Some(step) = step.filter(|_| self.typed(world).is_some() && age.0.is_multiple_of(6))
        {
            world.play(Effect { step, is_distant: true, ..cues::SPEECH.into() });
        }
        breathe_out(age, world);
        Transition::Stay
    }

    /// A tap on the scene is as good as one on the speech.
    fn input(&mut self, input: Input, world: &mut World) -> Transition {
        use engine::ui::Phase::{Down, Move, Up};
        match input {
            Input::Touch { phase: Down, at, .. } => self.touch = Some(at),
            Input::Touch { phase: Move, .. } => {}
            Input::Touch { phase, at, .. } => {
                if self.touch.take().is_some_and(|it| phase == Up && it.distance(at) < TARGET) {
                    return self.press(DialogueAction::Next, world);
                }
            }
            _ => {}
        }
        Transition::Stay
    }

    fn must_be_seen(&self, world: &World) -> bool {
        self.shows_choices(world)
    }

    fn let_go(&mut self) {
        self.touch = None;
    }

    fn music(&self) -> Option<Music> {
        Some(Music { track: setting(self.campaign.chapter).track, tension: Tension::Calm })
    }

    fn is_still(&self, age: Ticks, world: &World) -> bool {
        night::has_settled(age, world)
    }

    fn report(&self, world: &World) -> Option<GameReport> {
        GameReport::of(&Report::of_campaign(&self.campaign, self.typed(world), world))
    }
}

/// The held breath goes up, a bubble at a time.
fn breathe_out(age: Ticks, world: &mut World) {
    if !age.0.is_multiple_of(20) || !night::is_lively(world) {
        return;
    }
    let whole = world.viewport.whole();
    let bubble = Particle {
        position: whole.at(world.random(0.0, 1.0), world.random(0.4, 1.0)),
        velocity: vec2(world.random(-30.0, 30.0), 0.0),
        gravity: world.random(-220.0, -90.0),
        delay: 0.0,
        life: world.random(3.0, 5.0),
        radius: world.random(2.0, 5.0),
        form: Form::Spark,
        colour: TURQUOISE.mix(BONE, 0.5).faded(0.35),
    };
    world.particles.emit(bubble);
}
