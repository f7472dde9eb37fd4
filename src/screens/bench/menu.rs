//! Starts the benchmark, and shows and hands over what it found.

use common::Ticks;
use engine::kit::page::Page;
use engine::render::{Canvas, Panel, Rect, TextStyle};
use engine::ui::palette::{BONE, LAVENDER, MAGENTA, TURQUOISE};
use engine::ui::{
    Art, Errand, Export, Look, Message, Receipt, TARGET, Widget, Widgets, draw_plate, gap,
    short_text, text,
};
use engine::{Moment, Screen, Transition, Ui, World, actions};

use super::Scene;
use super::run::{Form, Part, Results, Run, Topic};

const FILE: &str = "reprieve-benchmark.json";
const LINE: f32 = 18.0;

#[derive(Default)]
pub struct BenchmarkScreen {
    results: Option<Results>,
    is_saved: bool,
}

struct Layout {
    page: Page,
    table: Rect,
    verdict: Rect,
    buttons: [Rect; 2],
}

impl BenchmarkScreen {
    fn after_run(results: Option<Results>, world: &mut World) -> Box<dyn Screen> {
        Box::new(results.map_or_else(Self::default, |results| Self::showing(results, world)))
    }

    fn showing(results: Results, world: &mut World) -> Self {
        let screen = Self { results: Some(results), is_saved: false };
        screen.hand_over(world);
        screen
    }

    /// To the log, in short lines since phones cut long ones, and to a file.
    fn hand_over(&self, world: &mut World) {
        let Ok(json) = serde_json::to_string_pretty(&self.results) else { return };
        tracing::info!("benchmark results:\n{json}");
        world.ask(Errand::ShareFile(Export { name: FILE.into(), text: json + "\n" }));
    }

    fn layout(&self, world: &World) -> Layout {
        let page = Page::new(&world.viewport);
        let mut rest = page.body;
        let lines = self.results.as_ref().map_or(8, |results| results.parts.len() + 1);
        let height = lines as f32 * (LINE + 10.0) + 2.0 * gap::USUAL;
        let table = match world.viewport.is_landscape() {
            true => rest.cut_right(rest.width() * 0.52),
            false => rest.cut_top(height.min(rest.height() - 250.0)),
        };
        let mut rest = rest.grown(-gap::USUAL);
        let verdict = rest.cut_top(if self.results.is_some() { 118.0 } else { 0.0 });
        let buttons = [(); 2].map(|()| rest.cut_top(TARGET + gap::USUAL).cut_bottom(TARGET));
        Layout { page, table, verdict, buttons }
    }

    fn draw_verdict(&self, canvas: &mut Canvas, world: &World, mut area: Rect, results: &Results) {
        draw_plate(canvas, area);
        area = area.grown(-gap::USUAL);
        let (key, colour) = match (results.complete, results.marks.passed) {
            (_, false) => ("bench-failed", MAGENTA),
            (true, true) => ("bench-passed", TURQUOISE),
            (false, true) => ("bench-partial", BONE),
        };
        canvas.text(
            &world.words.get(key),
            area.cut_top(36.0),
            TextStyle::new(text::HEADING, colour),
        );
        let note = world.words.get(if self.is_saved { "bench-saved" } else { "bench-unsaved" });
        canvas.text(&note, area, TextStyle::new(text::NOTE, LAVENDER));
    }
}

actions! {
    pub enum BenchmarkAction {
        Short = "short",
        Long = "long",
        Done = "done",
        Save = "save",
        Back = "back",
    }
}

impl Ui for BenchmarkScreen {
    type Action = BenchmarkAction;

    fn widgets(&self, world: &World) -> Widgets<BenchmarkAction> {
        let Layout { page, buttons: [first, second], .. } = self.layout(world);
        let buttons = match self.results {
            None => [
                Widget::new(BenchmarkAction::Short, first, Look::Primary(Art::PLAY_ICON))
                    .labelled("bench-short"),
                Widget::new(BenchmarkAction::Long, second, Look::Secondary(Art::GAUGE_ICON))
                    .labelled("bench-long"),
            ],
            Some(_) => [
                Widget::new(BenchmarkAction::Done, first, Look::Primary(Art::PLAY_ICON)),
                Widget::new(BenchmarkAction::Save, second, Look::Secondary(Art::SAVE_ICON))
                    .labelled("bench-save"),
            ],
        };
        buttons.into_iter().chain([page.back(BenchmarkAction::Back)]).collect()
    }

    fn press(&mut self, action: BenchmarkAction, world: &mut World) -> Transition {
        match action {
            BenchmarkAction::Short => return Run::start(Form::Short, Self::after_run, world),
            BenchmarkAction::Long => return Run::start(Form::Long, Self::after_run, world),
            BenchmarkAction::Save => self.hand_over(world),
            BenchmarkAction::Done | BenchmarkAction::Back => return Transition::Pop,
        }
        Transition::Stay
    }
}

impl Screen for BenchmarkScreen {
    fn name(&self) -> &'static str {
        "benchmark"
    }

    fn note_receipt(&mut self, receipt: &Receipt) -> bool {
        self.is_saved |= matches!(receipt, Receipt::Saved(_) | Receipt::HandedOver);
        true
    }

    fn draw(&self, canvas: &mut Canvas, world: &World, _moment: Moment) {
        let Layout { page, table, verdict, .. } = self.layout(world);
        page.draw(canvas, world, "benchmark");
        draw_plate(canvas, table);
        match &self.results {
            None => {
                let text = world.words.get("bench-about");
                canvas.text(
                    &text,
                    table.grown(-2.0 * gap::USUAL),
                    TextStyle::new(text::LABEL, BONE),
                );
            }
            Some(results) => {
                draw_table(canvas, world, table.grown(-gap::USUAL), &results.parts);
                self.draw_verdict(canvas, world, verdict, results);
            }
        }
    }

    fn is_still(&self, _age: Ticks, _world: &World) -> bool {
        true
    }
}

/// A bar behind each line shows its rate, so that throttling is a slope down the table.
fn draw_table(canvas: &mut Canvas, world: &World, mut area: Rect, parts: &[Part]) {
    let pitch = (area.height() / (parts.len() + 1) as f32).min(2.0 * LINE);
    let fastest = parts.iter().map(|part| part.marks.fps).fold(60.0, f64::max);
    let cells = |mut line: Rect| {
        line.cut_left(4.0);
        (line.cut_left(line.width() * 0.28), line.grown(-0.1).columns::<3>(0.1))
    };
    let headings = cells(area.cut_top(pitch)).1;
    for (key, cell) in ["bench-fps", "bench-missed", "bench-cpu"].into_iter().zip(headings) {
        canvas.text(&world.words.get(key), cell, TextStyle::new(text::NOTE, LAVENDER));
    }
    for Part { topic, marks } in parts {
        let (line, style) = (area.cut_top(pitch), TextStyle::new(text::NOTE, BONE));
        let bar = line.grown(-1.0).cut_left(line.width() * (marks.fps / fastest) as f32);
        let colour = if marks.passed { TURQUOISE } else { MAGENTA };
        canvas.panel(bar, Panel::flat(colour.faded(0.3)).rounded(6.0));
        let (name, cells) = cells(line);
        canvas.text(&world.words.get(label(*topic)), name, style.left());
        let figures = [
            short_text(format_args!("{:.1}", marks.fps)),
            short_text(format_args!("{:.1}%", marks.missed_percent)),
            short_text(format_args!("{:.2}", marks.figures.cpu_ms.p99)),
        ];
        for (figure, cell) in figures.iter().zip(cells) {
            canvas.counter(figure, cell.centre(), style);
        }
    }
}

fn label(topic: Topic) -> Message {
    match topic {
        Topic::Minute(minute) => Message::new("bench-minute").count(minute),
        Topic::Scene(Scene::Reset) => "scene-reset".into(),
        Topic::Scene(Scene::Match) => "scene-match".into(),
        Topic::Scene(Scene::Storm) => "scene-storm".into(),
        Topic::Scene(_) => "scene-duel".into(),
    }
}
