//! A screen reader's presses, and text at the largest size. The crawl of layout.rs checks each outline.

use engine::ui::{Item, Look, Outline, Role};

use super::*;

/// Every button and every text of the screen is in it, with words to say.
pub fn assert_outline_is_whole(app: &mut App, place: &str) {
    let outline = app.outline_after(&Outline::default());
    let said =
        Vec::from_iter(outline.items.iter().map(|item| &*item.label)).join(" ").replace(',', "");
    for (text, area, _) in app.canvas.texts.iter().filter(|(_, area, _)| area.height() > 0.0) {
        let is_summarised = |item: &Item| item.id.is_none() && item.area.contains(area.centre());
        assert!(
            said.contains(&text.replace(',', "")) || outline.items.iter().any(is_summarised),
            "{text:?} is not read on {place}"
        );
    }
    for widget in app.stack.widgets(&app.world).iter().filter(|it| it.look != Look::Surface) {
        assert!(
            outline.items.iter().any(|it| it.id == Some(widget.id)),
            "{} on {place}",
            widget.id
        );
    }
    for (index, item) in outline.items.iter().enumerate() {
        assert!(!item.label.is_empty() && !item.label.contains('['), "{item:?} on {place}");
        assert!(outline.items[..index].iter().all(|it| it.key != item.key), "{item:?} on {place}");
        let is_arrow =
            item.id.is_some_and(|id| id.starts_with("previous") || id.starts_with("next"));
        let is_twin = |other: &Item| other.id.is_some() && other.label == item.label;
        assert!(!is_arrow || !outline.items[..index].iter().any(is_twin), "{item:?} on {place}");
    }
}

fn activate(app: &mut App, is_wanted: impl Fn(&Item) -> bool) -> bool {
    let key =
        app.outline_after(&Outline::default()).items.into_iter().find(is_wanted).map(|it| it.key);
    key.inspect(|&key| app.receive(Delivery::Activated(key))).is_some()
}

#[test]
fn a_reader_scrolls_to_the_end_of_a_list_and_presses_buttons_however_fast() {
    let mut app = App::new(launch(None), displays()[0]).unwrap();
    assert!(activate(&mut app, |item| item.label == "Puzzles"));
    let scrolls = (0..20).take_while(|_| activate(&mut app, |item| item.role == Role::ScrollDown));
    assert!((1..20).contains(&scrolls.count()));
    assert!(app.report().widgets.iter().any(|it| it.id == "level-20"));
    assert!(activate(&mut app, |item| item.label == "Play"));
    assert_eq!(app.report().screen, "puzzle");
}

#[test]
fn a_press_that_was_meant_for_the_screen_before_does_nothing() {
    let mut app = App::new(launch(None), displays()[0]).unwrap();
    let title = app.outline_after(&Outline::default());
    assert!(activate(&mut app, |item| item.label == "Puzzles"));
    title.items.iter().for_each(|item| app.receive(Delivery::Activated(item.key)));
    assert_eq!(app.report().screen, "puzzles");
}

#[test]
fn text_grows_by_up_to_three_tenths_on_any_display() {
    for viewport in
        displays().into_iter().chain([Viewport::new(UVec2::new(360, 780), 1.0, Insets::default())])
    {
        let height_px = |size: f32| {
            let mut host = Headless::new(launch(None)).unwrap();
            host.app.set_viewport(viewport.with_text_size(size));
            ["settings", "privacy"].into_iter().for_each(|id| host.tap(id).unwrap());
            host.app.collect_frame();
            let (.., height) =
                host.app.canvas.texts.iter().find(|it| it.0.contains("no adverts")).unwrap();
            height * host.app.world.viewport.pixels_per_dp
        };
        for (size, growth) in [(0.8, 1.0), (1.15, 1.15), (1.3, 1.3), (2.0, 1.3), (f32::NAN, 1.0)] {
            assert!(
                (height_px(size) / height_px(1.0) - growth).abs() < 0.001,
                "{size} at {viewport:?}"
            );
        }
    }
}

#[test]
fn on_the_smallest_screen_pictures_give_way_to_large_text() {
    for (screen, words) in [(FirstScreen::Help, "Drag to aim"), (FirstScreen::Chapter1, "ferry")] {
        let height = |size: f32| {
            let launch = Launch { screen: Some(screen), ..launch(None) };
            let mut app = App::new(launch, displays()[0].with_text_size(size)).unwrap();
            app.collect_frame();
            app.canvas.texts.iter().find(|it| it.0.contains(words)).unwrap().2
        };
        assert!(height(1.3) / height(1.0) > 1.2, "{screen:?}");
    }
}
