//! Purgatory, over the waiting board: the offer, the dice, and what comes of them.

use common::Ticks;
use engine::audio::{Cue, Music, Tension};
use engine::kit::cast::draw_portrait;
use engine::kit::night;
use engine::kit::sheet::Sheet;
use engine::render::{Canvas, Panel, Pose, Rect, TextStyle};
use engine::ui::ease::{share, spring};
use engine::ui::palette::{BONE, LAVENDER, MAGENTA, MARIGOLD, TURQUOISE};
use engine::ui::{Art, Haptic, Look, Message, TARGET, Widget, Widgets, gap, short_text, text};
use engine::{Moment, Screen, Transition, Ui, World, actions, seconds};
use glam::vec2;
use rules::chess::{
    Campaign, Color, Content, Dice, Modifiers, Mood, NoRollReason, Speaker, Stage, Visit,
};

use crate::board::{BoardAction, bar};
use crate::dice::{draw_candles, draw_die};
use crate::faces::{LIGHT, draw_person, draw_speaking, piece_art};
use crate::{art, cues, messages};

/// When the player's dice are thrown, and Death's; how long each pair tumbles; and when it is told.
const THROWS: [Ticks; 2] = [Ticks(1), Ticks(76)];
const TUMBLE: Ticks = Ticks(52);
const TOLD: Ticks = Ticks(150);
/// How long the person who has been taken takes to appear.
const ENTRANCE: Ticks = Ticks(18);

/// Heights of text that fall between the steps of [`text`].
const NAME_SIZE: f32 = 23.0;
const OUTCOME_SIZE: f32 = 25.0;
const ODDS_SIZE: f32 = 32.0;

actions! {
    pub(super) enum VisitAction {
        Roll = "roll",
        LetGo = "let-go",
        SeeBoard = "see-board",
        Offer = "offer",
        Pause = "pause",
        Skip = "skip",
        Continue = "continue",
    }
}

pub(super) struct VisitScreen {
    campaign: Campaign,
    visit: Visit,
    music: Music,
    /// Through the throws, which a player may skip.
    clock: Ticks,
    /// The card has been put aside, to weigh the offer against the board.
    is_aside: bool,
}

impl VisitScreen {
    pub fn new(campaign: Campaign, visit: Visit, music: Music) -> Self {
        let is_thrown = matches!(visit.stage, Stage::Rolled(..));
        Self {
            campaign,
            visit,
            music,
            clock: if is_thrown { Ticks::ZERO } else { TOLD },
            is_aside: false,
        }
    }

    fn is_offer(&self) -> bool {
        matches!(self.visit.stage, Stage::Offered(_))
    }

    fn sheet(&self, world: &World) -> Sheet {
        Sheet::new(&world.viewport, self.is_offer())
    }

    fn announce(&self, world: &mut World) {
        world.feel(Haptic::Medium);
        world.play(match self.visit.stage {
            Stage::Offered(_) => Cue::FREEZE,
            stage if stage.is_won() => Cue::STAR,
            _ => cues::FAREWELL,
        });
    }

    fn draw_portrait(&self, canvas: &mut Canvas, world: &World, area: Rect, time: f32) {
        let character = world.get::<Content>().cast.of(self.visit.person);
        let mut room = area.at_most(vec2(area.width(), 200.0));
        canvas.text(
            &world.words.get(messages::calling(character)),
            room.cut_bottom(20.0),
            TextStyle::new(text::SMALL, LAVENDER),
        );
        canvas.text(&character.name, room.cut_bottom(30.0), TextStyle::new(NAME_SIZE, BONE));
        let pose =
            Pose::at(room.centre()).scaled(0.8 + 0.2 * spring(share(time, 0.0, seconds(ENTRANCE))));
        let (person, width) = (self.visit.person, room.height().floor() - 4.0);
        match self.is_offer() {
            true => draw_speaking(
                canvas,
                Speaker::Person(person),
                Some(Mood::Startled),
                width,
                pose,
                time,
            ),
            false => draw_person(canvas, person, false, width, pose, time),
        }
        let badge = Rect::around(room.centre() + vec2(0.52, 0.28) * width, vec2(54.0, 54.0));
        canvas.panel(badge, Panel::flat(LIGHT).rounded(27.0));
        canvas.picture(piece_art(Color::White, person.piece()), 44.0, Pose::at(badge.centre()));
    }

    fn draw_offer(
        &self,
        canvas: &mut Canvas,
        world: &World,
        area: Rect,
        modifiers: Modifiers,
        time: f32,
    ) {
        let (words, mut room) = (&world.words, area.at_most(vec2(270.0, 166.0)));
        canvas.text(
            &words.get("offer"),
            room.cut_top(30.0),
            TextStyle::new(text::HEADING, MARIGOLD),
        );
        let [mut odds, mut visits] = room.cut_top(room.height() - 60.0).columns(0.0);
        let style = TextStyle::new(text::NOTE, LAVENDER);
        let (caption, per_mille) =
            (odds.cut_bottom(24.0).cut_top(18.0), modifiers.odds_per_mille());
        let percent = short_text(format_args!("{}.{}%", per_mille / 10, per_mille % 10));
        canvas.text(&percent, odds, TextStyle::new(ODDS_SIZE, BONE));
        canvas.text(&words.get("to-win"), caption, style);
        let left = Message::new("visits-left").count(self.campaign.visits_left());
        canvas.text(&words.get(left), visits.cut_bottom(24.0).cut_top(18.0), style);
        draw_candles(canvas, &self.campaign, visits.at_most(vec2(120.0, 42.0)), time);

        let own =
            words.get(messages::trait_name(world.get::<Content>().cast.of(self.visit.person)));
        let (base, mercy) = (words.get("bonus-base"), words.get("bonus-mercy"));
        for (bonus, reason) in
            [(modifiers.base, &*base), (modifiers.mercy, &mercy), (modifiers.own, &own)]
        {
            if bonus != 0 {
                let style = TextStyle::new(
                    text::SMALL,
                    if bonus > 0 { TURQUOISE } else { MAGENTA.mix(BONE, 0.3) },
                );
                canvas.text(
                    &short_text(format_args!("{bonus:+}  {reason}")),
                    room.cut_top(20.0),
                    style,
                );
            }
        }
    }

    fn draw_throws(
        &self,
        canvas: &mut Canvas,
        world: &World,
        area: Rect,
        (modifiers, dice): (Modifiers, Dice),
        moment: Moment,
    ) {
        let time = seconds(self.clock) + moment.blend * seconds(Ticks::ONE);
        let rows = area.at_most(vec2(310.0, 170.0)).rows::<2>(0.0);
        let unit = rows[0].width() / 280.0;
        let throws = [(art::DIE, dice.player), (art::DIE_OF_DEATH, dice.death)];
        for (index, ((art, pips), row)) in throws.into_iter().zip(rows).enumerate() {
            let at = |across: f32| row.at(across / 280.0, 0.5);
            let (is_player, is_told) = (index == 0, self.clock >= TOLD);
            let (width, pose) = ((66.0 * unit).floor(), Pose::at(at(33.0)));
            if is_player {
                let is_alive = !is_told || self.visit.stage.is_won();
                draw_person(canvas, self.visit.person, is_alive, width, pose, moment.seconds());
            } else {
                draw_portrait(canvas, Art::DEATH, width, pose, moment.seconds(), 0.0);
            }
            let landed =
                |lag: f32| share(time, seconds(THROWS[index]) + lag, seconds(TUMBLE) - 0.1);
            draw_die(canvas, art, pips[0], (50.0 * unit).floor(), at(102.0), landed(0.0));
            draw_die(canvas, art, pips[1], (50.0 * unit).floor(), at(158.0), landed(0.1));
            let shown = share(time, seconds(THROWS[index] + TUMBLE), 0.25);
            if is_player && modifiers.sum() != 0 {
                let bonus = short_text(format_args!("{:+}", modifiers.sum()));
                canvas.counter(
                    &bonus,
                    at(205.0),
                    TextStyle::new(text::SUBHEADING, TURQUOISE).faded(shown),
                );
            }
            let is_ahead = is_told && is_player == self.visit.stage.is_won();
            let style = TextStyle::new(text::BANNER, if is_ahead { MARIGOLD } else { BONE });
            let total = short_text(format_args!("{}", dice.totals(modifiers)[index]));
            canvas.counter(&total, at(254.0), style.zoomed(spring(shown)).faded(shown));
            canvas.summarise(row, || {
                let bonus = if is_player { modifiers.sum() } else { 0 };
                let sum = format!("{} + {}", pips[0], pips[1]);
                let sum = if bonus == 0 { sum } else { format!("{sum} {bonus:+}") };
                let key = if is_player { "own-roll" } else { "deaths-roll" };
                let roll = world.words.get(Message::new(key).name(&format!("{sum} = {total}")));
                if shown > 0.0 { roll } else { "".into() }
            });
        }
    }

    fn draw_outcome(&self, canvas: &mut Canvas, world: &World, area: Rect) {
        let (words, character) = (&world.words, world.get::<Content>().cast.of(self.visit.person));
        let is_won = self.visit.stage.is_won();
        let reason = match self.visit.stage {
            _ if is_won => "roll-won",
            Stage::Rolled(modifiers, dice)
                if dice.totals(modifiers)[0] == dice.totals(modifiers)[1] =>
            {
                "roll-tied"
            }
            Stage::Rolled(..) => "roll-lost",
            Stage::Offered(_) | Stage::Doomed(NoRollReason::Declined) => "doom-declined",
            Stage::Doomed(NoRollReason::BoardEnded) => "doom-board-ended",
            Stage::Doomed(NoRollReason::NoVisitLeft) => "doom-no-visit",
            Stage::Doomed(NoRollReason::HasDiced) => "doom-has-diced",
            Stage::Doomed(NoRollReason::NoRoom) => "doom-no-room",
        };
        let (heading, colour, said) = match is_won {
            true => ("returns", MARIGOLD, messages::on_return(character)),
            false => ("dies", LAVENDER, messages::last_words(character)),
        };
        let mut room = area.at_most(vec2(area.width(), 190.0));
        let heading = words.get(Message::new(heading).name(&character.name));
        canvas.text(&heading, room.cut_top(36.0), TextStyle::new(OUTCOME_SIZE, colour));
        canvas.text(&words.get(reason), room.cut_top(42.0), TextStyle::new(text::SMALL, LAVENDER));
        canvas.text(
            &words.get(Message::new("quoted").name(&words.get(said))),
            room,
            TextStyle::new(text::LARGE, BONE),
        );
    }
}

impl Ui for VisitScreen {
    type Action = VisitAction;

    fn widgets(&self, world: &World) -> Widgets<VisitAction> {
        let Sheet { lead, mut others, .. } = self.sheet(world);
        let only = |action, area, look| Widgets::from_iter([Widget::new(action, area, look)]);
        match self.is_offer() {
            true if self.is_aside => {
                only(VisitAction::Offer, bar(world), Look::Primary(art::DICE_ICON))
            }
            true => {
                let board = others.cut_left(TARGET + gap::NARROW).cut_left(TARGET);
                let pause = others.cut_right(TARGET + gap::NARROW).cut_right(TARGET);
                Widgets::from_iter([
                    Widget::new(VisitAction::Roll, lead, Look::Primary(art::DICE_ICON)),
                    Widget::new(VisitAction::SeeBoard, board, Look::Icon(art::PAWN_ICON)),
                    Widget::new(VisitAction::LetGo, others, Look::Secondary(art::TOMB_ICON)),
                    Widget::new(VisitAction::Pause, pause, Look::Icon(Art::PAUSE_ICON)),
                ])
            }
            false if self.clock < TOLD => {
                only(VisitAction::Skip, lead, Look::Secondary(Art::SKIP_ICON))
            }
            false => only(VisitAction::Continue, lead, Look::Primary(Art::NEXT_ICON)),
        }
    }

    fn press(&mut self, action: VisitAction, world: &mut World) -> Transition {
        match action {
            VisitAction::Skip => {
                self.clock = TOLD;
                self.announce(world);
                Transition::Stay
            }
            VisitAction::SeeBoard | VisitAction::Offer => {
                self.is_aside ^= true;
                Transition::Stay
            }
            VisitAction::Continue => Transition::reply(BoardAction::EndVisit),
            VisitAction::Pause => Transition::reply(BoardAction::Pause),
            VisitAction::Roll => Transition::reply(BoardAction::Roll),
            VisitAction::LetGo => Transition::reply(BoardAction::LetGo),
        }
    }
}

impl Screen for VisitScreen {
    fn name(&self) -> &'static str {
        match self.is_offer() {
            true if self.clock < TOLD + ENTRANCE => "summons",
            true => "offer",
            false if self.clock < TOLD => "dice",
            false => "fate",
        }
    }

    fn draw(&self, canvas: &mut Canvas, world: &World, moment: Moment) {
        let (sheet, time) = (self.sheet(world), moment.seconds());
        if self.is_aside {
            return;
        }
        sheet.draw(canvas);
        match self.visit.stage {
            Stage::Rolled(modifiers, dice) => {
                self.draw_throws(canvas, world, sheet.picture, (modifiers, dice), moment)
            }
            _ => self.draw_portrait(canvas, world, sheet.picture, time),
        }
        match self.visit.stage {
            Stage::Offered(modifiers) => {
                self.draw_offer(canvas, world, sheet.text, modifiers, time)
            }
            _ if self.clock >= TOLD => self.draw_outcome(canvas, world, sheet.text),
            _ => {
                let key = if self.clock < THROWS[1] { "own-throw" } else { "deaths-throw" };
                canvas.text(
                    &world.words.get(key),
                    sheet.text,
                    TextStyle::new(text::HEADING, LAVENDER),
                );
            }
        }
    }

    fn back(&mut self, world: &mut World) -> Transition {
        match self.is_offer() {
            true if self.is_aside => self.press(VisitAction::Offer, world),
            true => Transition::reply(BoardAction::Pause),
            false if self.clock < TOLD => self.press(VisitAction::Skip, world),
            false => self.press(VisitAction::Continue, world),
        }
    }

    fn tick(&mut self, age: Ticks, world: &mut World) -> Transition {
        let was_told = self.clock >= TOLD;
        self.clock += Ticks::ONE;
        if THROWS.contains(&self.clock) {
            world.play(cues::DICE);
        }
        if self.clock == TOLD || (was_told && age == Ticks::ONE) {
            self.announce(world);
        }
        Transition::Stay
    }

    fn must_be_seen(&self, _world: &World) -> bool {
        self.clock >= TOLD && !self.is_aside
    }

    fn music(&self) -> Option<Music> {
        let is_open = self.is_offer() || self.clock < TOLD;
        Some(Music { tension: if is_open { Tension::Danger } else { Tension::Calm }, ..self.music })
    }

    fn is_still(&self, age: Ticks, world: &World) -> bool {
        night::has_settled(age, world)
    }

    fn is_overlay(&self) -> bool {
        true
    }
}
