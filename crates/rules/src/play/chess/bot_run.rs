//! A whole campaign with a bot in the player's chair, to see whether it can be won.

use common::{Rng, Ticks};

use super::Opponent;
use crate::chess::{Campaign, Color, Content, KingPool, Person, Phase, Scene, Skill, Stage};

/// A run that has drawn this often is given up.
const MOST_DRAWS: u32 = 10;

#[derive(Clone, Copy, Debug)]
pub struct BotPlan {
    pub player: Skill,
    pub thinking: Ticks,
    pub is_harder: bool,
    pub is_gentle: bool,
    /// How many people, at least, each of the first two chapters costs. Any more are picked at random.
    pub toll: u32,
}

#[derive(Clone, Debug)]
pub struct BotRun {
    /// `None` if it was lost or given up.
    pub ending: Option<String>,
    pub survivors: u32,
    pub draws: u32,
}

impl BotRun {
    /// The bot takes every offer, and gives its answers at random.
    pub fn play(content: &Content, plan: BotPlan, seed: u64) -> Self {
        let mut campaign = Campaign::new(content, &KingPool::default(), plan.is_harder, seed);
        if plan.is_gentle {
            campaign = campaign.gentler();
        }
        let (mut rng, mut draws) = (Rng::new(seed, "bot run", 0), 0);
        let mut chapter = campaign.chapter;
        let ending = loop {
            if campaign.chapter != chapter {
                let most =
                    (Person::COUNT as u32).saturating_sub(plan.toll * u32::from(chapter.number()));
                chapter = campaign.chapter;
                thin_out(&mut campaign, most, content, &mut rng);
            }
            match &campaign.phase {
                Phase::Story { .. } => {
                    let choices =
                        campaign.line(&content.story).map_or(0, |line| line.choices.len());
                    campaign.read_on(rng.below(choices as u32) as usize, &content.story);
                }
                Phase::Board if draws < MOST_DRAWS => {
                    play_board(&mut campaign, plan, rng.seed());
                    campaign.leave_board(&content.story);
                    draws += u32::from(campaign.last_result == Some(Scene::Draw));
                }
                Phase::Ending(ending) => break Some(ending.clone()),
                _ => break None,
            }
        };
        Self { ending, survivors: campaign.alive().count(), draws }
    }
}

fn thin_out(campaign: &mut Campaign, most: u32, content: &Content, rng: &mut Rng) {
    let mut alive = campaign.alive();
    while alive.count() > most
        && let Some(person) = rng.pick(alive.people().filter(|&it| it != Person::KING))
    {
        alive.remove(person);
    }
    campaign.open_chapter(campaign.chapter, alive, &content.story);
}

fn play_board(campaign: &mut Campaign, plan: BotPlan, seed: u64) {
    let (skill, thinking) = campaign.opponent();
    let mut player = Opponent::new(plan.player, &campaign.balance, seed);
    let mut enemy = Opponent::new(skill, &campaign.balance, campaign.seed);
    while campaign.verdict().is_none() {
        let position = campaign.game().position();
        let chosen = match (campaign.visit().map(|it| it.stage), position.board().side_to_move()) {
            (Some(Stage::Offered(_)), _) => {
                campaign.answer_offer(true);
                continue;
            }
            (Some(_), _) => {
                campaign.end_visit();
                continue;
            }
            (None, Color::White) => player.tick(position, plan.thinking),
            (None, Color::Black) => enemy.tick(position, thinking),
        };
        chosen.and_then(|chosen| campaign.play(chosen));
    }
}
