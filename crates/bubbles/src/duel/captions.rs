//! Explains a mechanic where it is first met in a match, in a strip over the rival's board.

use engine::render::{Canvas, Panel, Pose, TextStyle};
use engine::seconds;
use engine::ui::palette::{BONE, INK, VIOLET};
use engine::ui::{Art, Message, gap, text};
use rules::duel::Reset;

use super::scene::Scene;
use super::{PLAYER, RIVAL};
use crate::art;

/// In seconds.
const READING_TIME: f32 = 4.5;
const ICON: f32 = 32.0;

/// A caption's key, and the picture of what it is about.
type Caption = (&'static str, Art);
const GOAL: Caption = ("caption-goal", art::GEM);
const SWAP: Caption = ("caption-swap", art::SWAP_ICON);
const FREEZE: Caption = ("caption-freeze", art::SKULL);
const FREE_FREEZE: Caption = ("caption-freeze-free", art::SKULL);
const PENALTY: Caption = ("caption-penalty", art::NO_GEMS);
const OWN_PEARLS: Caption = ("caption-neutral", art::PEARL);
const RIVALS_PEARLS: Caption = ("caption-rival-reset", art::PEARL);

/// True if there is one to draw.
pub(super) fn draw(canvas: &mut Canvas, scene: &Scene) -> bool {
    current(scene).map(|caption| draw_strip(canvas, scene, caption)).is_some()
}

pub(super) fn rehearse(canvas: &mut Canvas, scene: &Scene) {
    for caption in
        [GOAL, SWAP, introduction(scene), FREEZE, FREE_FREEZE, PENALTY, OWN_PEARLS, RIVALS_PEARLS]
    {
        draw_strip(canvas, scene, caption);
    }
}

fn introduction(scene: &Scene) -> Caption {
    (scene.rival.motto, scene.rival.portrait)
}

fn current(scene: &Scene) -> Option<Caption> {
    let (own, rival) = (scene.side(PLAYER), scene.side(RIVAL));
    let is_fresh =
        |moment: f32| scene.time < moment + READING_TIME && scene.state.neutral_gems() > 0;
    let [own_last, rival_last] = &scene.decor.last;
    let since_first_gem = seconds(scene.state.clock) - seconds(scene.balance.gems.first);
    match (own.resets, own.reset) {
        (1, Reset::Recovering { immunity, .. })
            if immunity.0 <= scene.balance.reset.immunity.0 / 6 =>
        {
            Some(PENALTY)
        }
        (1, Reset::Frozen { .. } | Reset::Clearing { .. } | Reset::Recovering { .. }) => {
            Some(if own.gems == 0 && own_last.gems_lost == 0 { FREE_FREEZE } else { FREEZE })
        }
        (1, _) if is_fresh(own_last.penalty_ended) && own_last.gems_lost > 0 => Some(OWN_PEARLS),
        (0, _) if rival.resets == 1 && is_fresh(rival_last.lost_gems) => Some(RIVALS_PEARLS),
        _ if since_first_gem < 0.0 => scene.decor.introduces_rival.then(|| introduction(scene)),
        _ if !scene.decor.teaches_basics => None,
        _ => [GOAL, SWAP].get((since_first_gem / READING_TIME) as usize).copied(),
    }
}

fn draw_strip(canvas: &mut Canvas, scene: &Scene, (key, art): Caption) {
    let text = scene.words.get(Message::new(key).count(scene.balance.gems.to_win));
    let style = TextStyle::new(text::NOTE, BONE).left();
    let width = scene.layout.notices.width() - ICON - 3.0 * gap::USUAL;
    let height = canvas.measure(&text, style.size, width - 0.5).y.max(ICON) + 1.0;
    let strip = { scene.layout.notices }.cut_bottom(height + 2.0 * gap::USUAL);
    canvas.panel(strip, Panel::flat(INK.faded(0.94)).rounded(14.0));
    canvas.border(strip, 1.5, Panel::flat(VIOLET).rounded(14.0));
    let mut room = strip.grown(-gap::USUAL);
    canvas.picture(art, ICON, Pose::at(room.cut_left(ICON).centre()));
    canvas.text(&text, room.cut_right(width), style);
}
