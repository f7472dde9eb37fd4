//! Chess as a script's `report` prints it. Fields are added, never renamed.

use std::collections::BTreeMap;

use engine::World;
use engine::ui::Language;
use rules::chess::{
    Campaign, Color, Content, DeadKing, Draw, Phase, RunStats, Scene, Skill, Square, Stage,
    Verdict, legal_moves,
};
use rules::play::chess::ActiveGame;
use serde::Serialize;

use crate::messages;

#[derive(Debug, Default, Serialize)]
pub(super) struct Report {
    #[serde(flatten)]
    board: Option<BoardReport>,
    campaign: Option<CampaignReport>,
    /// The Dead King whose stone is on screen.
    stone: Option<StoneReport>,
}

#[derive(Debug, Serialize)]
struct BoardReport {
    fen: String,
    opponent: Option<Skill>,
    /// Those that a person may make now.
    moves: Vec<String>,
    selected: Option<String>,
    verdict: Option<VerdictReport>,
    winner: Option<&'static str>,
}

#[derive(Debug, Serialize)]
#[serde(rename_all = "snake_case")]
enum VerdictReport {
    Mate,
    Resignation,
    #[serde(untagged)]
    Draw(Draw),
}

#[derive(Debug, Serialize)]
struct CampaignReport {
    chapter: u8,
    is_harder: bool,
    phase: Phase,
    /// The line on screen, as far as it has been typed.
    text: Option<String>,
    alive: Vec<String>,
    visits_left: u8,
    visit: Option<VisitReport>,
    has_dead_king: bool,
    last_result: Option<Scene>,
    #[serde(rename = "figures")]
    stats: RunStats,
}

#[derive(Debug, Serialize)]
struct VisitReport {
    person: String,
    stage: Stage,
}

#[derive(Debug, Serialize)]
struct StoneReport {
    name: String,
    /// By the code of each language.
    epitaph: BTreeMap<&'static str, String>,
    #[serde(rename = "figures")]
    stats: Option<RunStats>,
}

impl Report {
    pub(super) fn of_board(active: &ActiveGame, selected: Option<Square>, world: &World) -> Self {
        let (position, verdict) = (active.game().position(), active.verdict());
        let moves = legal_moves(position.board()).into_iter().filter(|_| active.is_persons_turn());
        let board = BoardReport {
            fen: position.board().to_string(),
            opponent: active.lineup().opponent,
            moves: moves.map(|chosen| position.spell(chosen)).collect(),
            selected: selected.map(|square| square.to_string()),
            verdict: verdict.map(|verdict| match verdict {
                Verdict::Mate { .. } => VerdictReport::Mate,
                Verdict::Resignation { .. } => VerdictReport::Resignation,
                Verdict::Draw(draw) => VerdictReport::Draw(draw),
            }),
            winner: verdict
                .and_then(Verdict::winner)
                .map(|it| if it == Color::White { "white" } else { "black" }),
        };
        let story = active.campaign().map(|campaign| Self::of_campaign(campaign, None, world));
        Self { board: Some(board), ..story.unwrap_or_default() }
    }

    pub(super) fn of_campaign(campaign: &Campaign, typed: Option<usize>, world: &World) -> Self {
        let id = |person| world.get::<Content>().cast.of(person).id.clone();
        let text = campaign
            .line(&world.get::<Content>().story)
            .map(|line| world.words.get(messages::line(line)));
        let report = CampaignReport {
            chapter: campaign.chapter.number(),
            is_harder: campaign.is_harder,
            phase: campaign.phase.clone(),
            text: text.map(|text| text.chars().take(typed.unwrap_or(usize::MAX)).collect()),
            alive: campaign.alive().people().map(id).collect(),
            visits_left: campaign.visits_left(),
            visit: campaign
                .visit()
                .map(|it| VisitReport { person: id(it.person), stage: it.stage }),
            has_dead_king: campaign.enemy_king().is_some(),
            last_result: campaign.last_result,
            stats: campaign.stats,
        };
        Self { campaign: Some(report), ..Self::default() }
    }

    pub(super) fn of_stone(king: &DeadKing, world: &World) -> Self {
        let epitaph = Language::all().map(|language| {
            let translated = messages::translated_epitaph(king, language, world);
            (
                language.code(),
                translated.as_deref().unwrap_or(world.words.say(&king.epitaph)).into(),
            )
        });
        let stone =
            StoneReport { name: king.name.clone(), epitaph: epitaph.collect(), stats: king.stats };
        Self { stone: Some(stone), ..Self::default() }
    }
}
