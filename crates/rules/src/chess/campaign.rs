//! One run: three boards with the story between them, to an ending or a grave.

use std::collections::BTreeSet;

use common::{Invalid, Phrase, Rng, Ticks, within};
use cozy_chess::{Color, Move, Square};
use serde::{Deserialize, Serialize};

use super::army::set_up_board;
use super::chapter_board::ChapterBoard;
use super::people::Trait;
use super::story::{Facts, Step};
use super::{
    Balance, Chapter, Content, DeadKing, Game, Inscription, KingPool, Line, MoveDetails, Person,
    PersonSet, PgnDate, RunStats, Scene, Skill, Stage, Story, Verdict, Visit,
};

/// Rises when a change would make a saved campaign play on differently.
const RULES_VERSION: u32 = 1;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Phase {
    Story { scene: Scene, node: String },
    Board,
    Ending(String),
    Inscription(Inscription),
    Buried,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Campaign {
    rules_version: u32,
    pub balance: Balance,
    traits: [Trait; Person::COUNT],
    /// Each opponent is a level up.
    pub is_harder: bool,
    /// Its balance is the gentle one.
    #[serde(default)]
    pub is_gentle: bool,
    enemy_kings: [Option<DeadKing>; Chapter::COUNT],
    pub chapter: Chapter,
    pub phase: Phase,
    pub(super) alive: PersonSet,
    /// What the player has said that the story comes back to.
    memories: BTreeSet<String>,
    /// The scene that the latest finished board led to.
    pub last_result: Option<Scene>,
    #[serde(rename = "figures")]
    pub stats: RunStats,
    #[serde(rename = "table")]
    pub(super) board: ChapterBoard,
    pub(super) visit: Option<Visit>,
    pub(super) lost_last_roll: bool,
    /// For the dice alone.
    #[serde(rename = "chance")]
    pub(super) rng: Rng,
    /// For the opponent, so that it answers alike however often the app is restarted.
    pub seed: u64,
}

impl Campaign {
    pub fn new(content: &Content, king_pool: &KingPool, is_harder: bool, seed: u64) -> Self {
        let Content { balance, cast, story } = content;
        let mut campaign = Self {
            rules_version: RULES_VERSION,
            balance: *balance,
            traits: cast.traits,
            is_harder,
            is_gentle: false,
            enemy_kings: king_pool.draw(cast, balance, &mut Rng::new(seed, "kings", 0)),
            chapter: Chapter::ALL[0],
            phase: Phase::Board,
            alive: PersonSet::EVERYONE,
            memories: BTreeSet::new(),
            last_result: None,
            stats: RunStats::default(),
            board: ChapterBoard::new(Default::default(), PersonSet::EVERYONE),
            visit: None,
            lost_last_roll: false,
            rng: Rng::new(seed, "dice", 0),
            seed,
        };
        campaign.open_chapter(campaign.chapter, PersonSet::EVERYONE, story);
        campaign
    }

    /// For one that has yet to begin.
    pub fn gentler(self) -> Self {
        Self { balance: self.balance.gentler(), is_gentle: true, ..self }
    }

    /// From the moment that its king has fallen.
    pub fn is_lost(&self) -> bool {
        self.verdict().and_then(Verdict::winner) == Some(Color::Black)
    }

    pub fn note_date(&mut self, today: PgnDate) {
        self.board.game.note_date(today);
    }

    /// `alive` must have the king in it.
    pub fn open_chapter(&mut self, chapter: Chapter, alive: PersonSet, story: &Story) {
        (self.chapter, self.alive) = (chapter, alive);
        self.reset_board();
        self.begin(Scene::Opening, story);
    }

    fn reset_board(&mut self) {
        let board = set_up_board(self.alive, self.balance.campaign.enemy_lead_percent);
        self.board = ChapterBoard::new(board, self.alive);
    }

    pub fn game(&self) -> &Game {
        &self.board.game
    }

    /// Only to be looked at: its board as it stood after that many moves of either side.
    pub fn rewound(&self, plies: usize) -> Self {
        Self { board: self.board.rewound(plies), visit: None, ..self.clone() }
    }

    pub fn alive(&self) -> PersonSet {
        self.alive
    }

    pub fn visit(&self) -> Option<Visit> {
        self.visit
    }

    pub fn person_on(&self, square: Square) -> Option<Person> {
        self.board.person_on(square)
    }

    pub fn trait_of(&self, person: Person) -> Trait {
        self.traits[person.index()]
    }

    pub fn enemy_king(&self) -> Option<&DeadKing> {
        self.enemy_kings[self.chapter.index()].as_ref()
    }

    /// With how long it thinks.
    pub fn opponent(&self) -> (Skill, Ticks) {
        let balance = self.balance.chapters[self.chapter.index()];
        (
            if self.is_harder { balance.opponent.harder() } else { balance.opponent },
            balance.thinking,
        )
    }

    /// None is given while someone is in Purgatory.
    pub fn verdict(&self) -> Option<Verdict> {
        self.game().verdict().filter(|_| self.visit.is_none())
    }

    /// For either side. `None`, and no change, if the move cannot be played now.
    pub fn play(&mut self, chosen: Move) -> Option<MoveDetails> {
        let is_open = self.phase == Phase::Board && self.visit.is_none();
        let piece = self.game().board().piece_on(chosen.from).filter(|_| is_open)?;
        let (details, victim) = self.board.play(chosen)?;
        if details.side == Color::White {
            self.stats.count_move(details.taken.is_some());
        }
        if let Some(person) = victim {
            self.summon(person, details, piece);
        }
        Some(details)
    }

    pub fn resign(&mut self) {
        self.answer_offer(false);
        self.end_visit();
        self.board.game.resign(Color::White);
    }

    /// Goes on from a finished board to the scene that follows it.
    pub fn leave_board(&mut self, story: &Story) {
        let Some(verdict) = self.verdict().filter(|_| self.phase == Phase::Board) else { return };
        let scene = match verdict.winner() {
            Some(Color::White) => Scene::Victory,
            Some(Color::Black) => Scene::Defeat,
            None => Scene::Draw,
        };
        self.last_result = Some(scene);
        self.begin(scene, story);
    }

    pub fn line<'a>(&self, story: &'a Story) -> Option<&'a Line> {
        let Phase::Story { node, .. } = &self.phase else { return None };
        story.line(node).filter(|line| line.speaker.lives(self.alive))
    }

    /// Leaves the current line, by the answer at `choice` if it asks for one.
    pub fn read_on(&mut self, choice: usize, story: &Story) {
        let Phase::Story { scene, .. } = self.phase else { return };
        // The story may have been rewritten since this campaign was saved.
        let Some(line) = self.line(story) else { return self.begin(scene, story) };
        let answer = line.choices.get(choice);
        self.memories.extend(answer.and_then(|answer| answer.remember.clone()));
        self.go_to(answer.map_or(&line.next, |answer| &answer.next).as_deref(), scene, story);
    }

    fn begin(&mut self, scene: Scene, story: &Story) {
        self.go_to(Some(story.start(scene, self.chapter)), scene, story);
    }

    fn go_to(&mut self, node: Option<&str>, scene: Scene, story: &Story) {
        let facts =
            Facts { alive: self.alive, memories: &self.memories, is_harder: self.is_harder };
        self.phase = match (story.follow(node, &facts), scene) {
            (Step::Line(node), _) => Phase::Story { scene, node: node.into() },
            (Step::Ending(ending), _) => Phase::Ending(ending.into()),
            (Step::Silence, Scene::Opening) => Phase::Board,
            (Step::Silence, Scene::Defeat) => Phase::Inscription(Inscription::default()),
            (Step::Silence, Scene::Draw) => {
                self.reset_board();
                Phase::Board
            }
            // A story is refused unless its last victory always reaches an ending.
            (Step::Silence, Scene::Victory) => {
                let chapter = self.chapter.next().unwrap_or(self.chapter);
                return self.open_chapter(chapter, self.alive, story);
            }
        };
    }

    /// Ends a lost run, and gives the king that it leaves.
    pub fn bury(&mut self) -> Option<DeadKing> {
        let Phase::Inscription(Inscription { name, epitaph }) = &self.phase else { return None };
        let (name, epitaph) = (name.trim().into(), Phrase::verbatim(epitaph.trim()));
        self.phase = Phase::Buried;
        Some(DeadKing { name, epitaph, stats: Some(self.stats) })
    }

    /// For one that comes from a file.
    pub fn validate(&self) -> Result<(), Invalid> {
        within("rules_version", self.rules_version, 1..=RULES_VERSION)?;
        self.balance.validate().map_err(|fault| fault.under("balance"))?;
        let mut standing = self.alive;
        if let Some(Visit { person, stage }) = self.visit {
            standing.remove(person);
            if let Stage::Rolled(_, dice) = stage {
                dice.validate().map_err(|fault| fault.under("visit"))?;
            }
        }
        if !standing.has(Person::KING) {
            return Err(Invalid::new("alive", "the king is missing"));
        }
        self.board.validate(standing).map_err(|fault| fault.under("table"))
    }
}
