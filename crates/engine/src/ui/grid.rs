//! Items that scroll in a window: a grid of tiles, or a list, which is a grid of one column.

use super::{GridLayout, Input, Key, Scroll, TARGET, Widget, draw_scroll_bar};
use crate::render::{Canvas, Rect};

/// A screen keeps one, and calls it from `widgets`, `reveal`, `draw`, `intercept` and `tick`.
#[derive(Debug, Default)]
pub struct Grid {
    pub scroll: Scroll,
    /// Whether the latest key was Tab.
    is_tabbing: bool,
    has_focus: bool,
}

impl Grid {
    /// One for each item of which enough shows to be touched.
    pub fn widgets<A>(
        &self,
        layout: GridLayout,
        widget: impl Fn(usize, Rect) -> Widget<A>,
    ) -> impl Iterator<Item = Widget<A>> {
        let items = layout.visible(self.scroll.offset(layout.overhang(), 0.0));
        items.filter_map(move |(index, area)| {
            let shown = area.intersection(layout.window);
            (shown.height() >= TARGET).then(|| widget(index, shown))
        })
    }

    /// The items, clipped to the window, and a scroll bar.
    pub fn draw(
        &self,
        canvas: &mut Canvas,
        layout: GridLayout,
        blend: f32,
        draw_item: impl Fn(&mut Canvas, usize, Rect),
    ) {
        let offset = self.scroll.offset(layout.overhang(), blend);
        canvas.clipped(layout.window, |canvas| {
            layout.visible(offset).for_each(|(index, area)| draw_item(canvas, index, area));
        });
        draw_scroll_bar(canvas, layout.window, offset, layout.overhang());
    }

    pub fn scroll_to(&mut self, layout: GridLayout, index: usize) {
        let span = layout.surroundings(index);
        self.scroll.reveal(span.start, span.end, layout.window.height());
    }

    /// The keys have moved to an item, or with `None` to another of the screen's widgets.
    pub fn follow_focus(&mut self, layout: GridLayout, item: Option<usize>) {
        match item {
            Some(index) => self.scroll_to(layout, index),
            // Tab only goes forwards, so on its next round it must find the first item in view.
            None if self.has_focus && self.is_tabbing => self.scroll_to(layout, 0),
            None => {}
        }
        self.has_focus = item.is_some();
    }

    /// True if the input scrolled, and so presses nothing.
    pub fn input(&mut self, layout: GridLayout, input: Input) -> bool {
        if let Input::KeyDown(key) = input {
            self.is_tabbing = key == Key::Cycle;
        }
        self.scroll.input(input, layout.window, layout.overhang())
    }

    /// The same for items that are only read. No focus moves among them, so the arrows scroll.
    pub fn browse(&mut self, layout: GridLayout, input: Input) -> bool {
        let stride = layout.window.height() / 2.0;
        match input {
            Input::KeyDown(Key::Up) => _ = self.input(layout, Input::Wheel(-stride)),
            Input::KeyDown(Key::Down) => _ = self.input(layout, Input::Wheel(stride)),
            _ => return self.input(layout, input),
        }
        false
    }

    pub fn tick(&mut self, layout: GridLayout) {
        self.scroll.tick(layout.overhang());
    }
}
