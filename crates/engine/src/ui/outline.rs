//! A screen as a screen reader goes through it: its buttons and texts, in reading order.

use common::Checksum;
use serde::Serialize;

use super::{Look, TARGET, Widget, WidgetId, Words};
use crate::render::{Passage, PassageKind, Rect, ScrolledList, Transcript};

#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct Outline {
    pub screen: &'static str,
    /// The code of the one that it is in.
    pub language: &'static str,
    pub items: Vec<Item>,
    /// The key of the item that has the keyboard focus.
    pub focus: Option<u32>,
    /// The latest words to appear, which are read out unasked.
    pub news: String,
    /// What could have been news, to tell the next outline what is not.
    #[serde(skip)]
    spoken: Vec<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Item {
    /// No other in the outline has it, and it lasts while the screen does. It is never below 2.
    pub key: u32,
    /// Of its widget.
    pub id: Option<WidgetId>,
    pub role: Role,
    pub label: String,
    /// In dp.
    #[serde(skip)]
    pub area: Rect,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Role {
    Text,
    Button,
    SwitchOn,
    SwitchOff,
    /// A button that brings what lies above or below a list's window into it.
    ScrollUp,
    ScrollDown,
}

impl Outline {
    /// The one that follows this, for a screen with these widgets that has drawn this transcript.
    pub fn next(
        &self,
        screen: &'static str,
        widgets: &[Widget],
        focus: Option<WidgetId>,
        transcript: Transcript,
        words: &Words,
    ) -> Self {
        let mut items = Vec::from_iter(widgets.iter().filter_map(|it| Item::of_widget(it, words)));
        let mut spoken = Vec::new();
        for Passage { text, area, kind } in transcript.passages {
            let is_holder = |it: &&mut Item| it.id.is_some() && it.area.contains(area.centre());
            let holder = items.iter_mut().find(is_holder);
            if kind == PassageKind::Text || (kind == PassageKind::Description && holder.is_none()) {
                spoken.push(text.clone());
            }
            match holder {
                Some(button) => button.add(&text),
                None => items.push(Item { key: 0, id: None, role: Role::Text, label: text, area }),
            }
        }
        items.extend(transcript.list.into_iter().flat_map(|list| Item::of_list(list, words)));
        give_keys(screen, &mut items);
        sort_for_reading(&mut items);

        let is_new = |text: &&String| screen != self.screen || !self.spoken.contains(text);
        let news = Vec::from_iter(spoken.iter().filter(is_new).map(String::as_str)).join("\n");
        let stands = news.is_empty() && screen == self.screen;
        let focus = items.iter().find(|it| focus.is_some() && it.id == focus).map(|it| it.key);
        Self {
            screen,
            language: words.language.code(),
            items,
            focus,
            news: if stands { self.news.clone() } else { news },
            spoken,
        }
    }
}

impl Item {
    /// `None` for a surface that only a moving finger can use.
    fn of_widget(widget: &Widget, words: &Words) -> Option<Self> {
        let role = match widget.look {
            Look::Switch(_, true) => Role::SwitchOn,
            Look::Switch(_, false) => Role::SwitchOff,
            _ => widget.action.map(|()| Role::Button)?,
        };
        let label = words.get(widget.label).to_string();
        Some(Self { key: 0, id: Some(widget.id), role, label, area: widget.area })
    }

    fn of_list(list: ScrolledList, words: &Words) -> impl Iterator<Item = Self> {
        let ScrolledList { window, has_more_above, has_more_below } = list;
        let edge = TARGET / 4.0;
        let ends = [
            has_more_above.then_some((Role::ScrollUp, "scroll-up", { window }.cut_top(edge))),
            has_more_below.then_some((
                Role::ScrollDown,
                "scroll-down",
                { window }.cut_bottom(edge),
            )),
        ];
        ends.into_iter().flatten().map(|(role, label, area)| Self {
            key: 0,
            id: None,
            role,
            label: words.get(label).to_string(),
            area,
        })
    }

    /// Words that are drawn on a button, unless its label has them already.
    fn add(&mut self, text: &str) {
        if !format!(" {} ", self.label)
            .replace(',', "")
            .contains(&format!(" {} ", text.replace(',', "")))
        {
            self.label = format!("{}, {text}", self.label);
        }
    }
}

fn give_keys(screen: &str, items: &mut [Item]) {
    for index in 0..items.len() {
        let (earlier, [item, ..]) = items.split_at_mut(index) else { continue };
        let name =
            item.id.map_or(format!("{screen} {:?}", item.role), |id| format!("{screen} {id}"));
        item.key = (Checksum::of_bytes(name.as_bytes()).0 as u32 >> 1).max(2);
        while earlier.iter().any(|other| other.key == item.key) {
            item.key += 1;
        }
    }
}

/// Row by row. A row is all whose middles are level with each other.
fn sort_for_reading(items: &mut [Item]) {
    const SLACK: f32 = 6.0;
    items.sort_by(|one, other| one.area.centre().y.total_cmp(&other.area.centre().y));
    let is_level = |one: &Item, other: &Item| other.area.centre().y - one.area.centre().y < SLACK;
    for row in items.chunk_by_mut(is_level) {
        row.sort_by(|one, other| one.area.min.x.total_cmp(&other.area.min.x));
    }
}
