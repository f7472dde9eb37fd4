use super::*;
use crate::chess::people::Trait;

const START: &str = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1";
/// Black's rook can eat its way along the fourth rank.
const FEAST: (&str, &str) = ("7k/7p/8/8/rPPPPP2/8/8/7K b - - 0 1", "b2@b4 c2@c4 d2@d4 e2@e4 f2@f4");

fn feast() -> Campaign {
    set_up(FEAST.0, FEAST.1)
}

fn modifiers(campaign: &Campaign) -> Modifiers {
    let Some(Stage::Offered(modifiers)) = campaign.stage() else {
        panic!("{:?}", campaign.stage())
    };
    modifiers
}

fn return_after(fen: &str, people: &str, capture: &str) -> String {
    set_up(fen, people).moves(capture).roll(true).end_visit().unwrap().to_string()
}

#[test]
fn the_odds_shown_are_the_true_ones_and_the_dice_keep_to_them() {
    for (bonus, per_mille) in [(0, 444), (1, 556), (2, 664), (3, 761)] {
        let mut offered = feast();
        offered.moves("a4b4");
        let terms = Modifiers { base: bonus, mercy: 0, own: 0 };
        offered.visit = Some(Visit { person: person("b2"), stage: Stage::Offered(terms) });
        assert_eq!(terms.odds_per_mille(), per_mille);
        let (mut wins, mut faces) = (0, [0; 6]);
        for seed in 0..20_000 {
            let mut campaign = offered.clone();
            campaign.rng = Rng::new(seed, "dice", 0);
            campaign.answer_offer(true);
            let Some(stage @ Stage::Rolled(_, dice)) = campaign.stage() else { panic!() };
            wins += u32::from(stage.is_won());
            dice.player.iter().chain(&dice.death).for_each(|&die| faces[usize::from(die) - 1] += 1);
        }
        // Three standard deviations are 10.6 in a thousand, and 316 of a face's 13,333.
        assert!((wins / 20).abs_diff(per_mille) <= 11, "{wins} at +{bonus}");
        assert!(faces.iter().all(|count: &u32| count.abs_diff(13_333) < 320), "{faces:?}");
    }
}

#[test]
fn death_takes_ties() {
    let (dice, plain) =
        (Dice { player: [3, 3], death: [2, 5] }, Modifiers { base: 1, mercy: 0, own: 0 });
    assert!(!dice.is_won(plain) && dice.is_won(Modifiers { own: 1, ..plain }));
}

#[test]
fn the_board_waits_until_a_visit_is_over() {
    let mut campaign = feast();
    let step = campaign.moves("a4b4").game().position().parse_move("h1g1").unwrap();
    assert_eq!((campaign.play(step), campaign.end_visit()), (None, None));
    assert!(campaign.alive().has(person("b2")));
    assert_eq!(campaign.roll(true).play(step), None);
    assert_eq!(campaign.end_visit(), Some(square("b2")));
    assert!(campaign.play(step).is_some());
    assert_eq!(campaign.game().lost_by(Color::White).count(), 0);
}

#[test]
fn only_accepted_rolls_count_and_there_are_three() {
    let mut campaign = feast();
    campaign.moves("a4b4").answer_offer(false);
    assert_eq!(
        (campaign.stage(), campaign.visits_left()),
        (Some(Stage::Doomed(NoRollReason::Declined)), 3)
    );
    campaign.end_visit();
    for (moves, is_won, left) in
        [("h1g1 b4c4", true, 2), ("g1h1 c4d4", false, 1), ("h1g1 d4e4", true, 0)]
    {
        assert_eq!(campaign.moves(moves).roll(is_won).visits_left(), left);
        assert_eq!(campaign.end_visit().is_some(), is_won);
    }
    assert_eq!(campaign.moves("g1h1 e4f4").stage(), Some(Stage::Doomed(NoRollReason::NoVisitLeft)));
    campaign.answer_offer(true);
    campaign.end_visit();
    assert_eq!(Vec::from_iter(campaign.alive().people()), ["e1", "c2", "e2"].map(person));
    assert_eq!(campaign.stats, RunStats { moves: 4, captures: 0, rolls_won: 2, rolls_lost: 1 });
}

#[test]
fn a_roll_cannot_be_taken_twice_nor_declined_once_it_is_seen() {
    let mut campaign = feast();
    let rolled = campaign.moves("a4b4").roll(false).clone();
    [true, false].into_iter().for_each(|is_accepted| campaign.answer_offer(is_accepted));
    assert_eq!(campaign, rolled);
}

#[test]
fn nobody_has_two_visits_on_one_board() {
    let mut campaign = feast();
    campaign.moves("a4b4").roll(true).end_visit();
    assert_eq!(campaign.moves("h1g1 b4b2").stage(), Some(Stage::Doomed(NoRollReason::HasDiced)));
    assert_eq!(campaign.visits_left(), 2);
}

#[test]
fn a_lost_roll_helps_the_next_one_only() {
    let mut campaign = feast();
    assert_eq!(modifiers(campaign.moves("a4b4")).mercy, 0);
    campaign.roll(false).end_visit();
    campaign.moves("h1g1 b4c4").answer_offer(false);
    campaign.end_visit();
    assert_eq!(modifiers(campaign.moves("g1h1 c4d4")).mercy, 1);
    campaign.roll(true).end_visit();
    assert_eq!(modifiers(campaign.moves("h1g1 d4e4")).mercy, 0);
}

#[test]
fn each_trait_counts_when_it_says_and_not_otherwise() {
    use Condition::*;
    // A pawn that has just captured is taken abroad by a pawn, or one at home by a queen.
    let board = "q6k/4p3/3p4/2P5/P7/8/8/6K1 w - - 0 1";
    let cases = [
        (Always, [true, true]),
        (Abroad, [true, false]),
        (AtHome, [false, true]),
        (TakenByGreater, [false, true]),
        (HasCaptured, [true, false]),
        (FirstVisit, [true, false]),
        (LastVisit, [false, true]),
        (Alive(person("a2")), [true, true]),
        (Alive(person("d1")), [false, false]),
        (Dead(person("d1")), [true, true]),
        (Dead(Person::KING), [false, false]),
    ];
    for (when, expected) in cases {
        let found = [("c5d6 e7d6", 0), ("g1f1 a8a4", 0b11)].map(|(moves, diced)| {
            let mut saved = serde_json::to_value(set_up(board, "a2@a4 c2@c5")).unwrap();
            saved["traits"] = serde_json::to_value([Trait { bonus: -1, when }; 16]).unwrap();
            saved["table"]["has_diced"] = diced.into();
            let mut campaign: Campaign = serde_json::from_value(saved).unwrap();
            modifiers(campaign.moves(moves)).own == -1
        });
        assert_eq!(found, expected, "{when:?}");
    }
}

#[test]
fn a_piece_returns_home_or_to_the_nearest_square_of_its_own_two_ranks() {
    assert_eq!(return_after("7k/7p/8/r2Q4/8/8/8/7K b - - 0 1", "d1@d5", "a5d5"), "d1");
    assert_eq!(return_after("7k/7p/8/r2Q4/8/8/8/2BNK3 b - - 0 1", "d1@d5", "a5d5"), "d2");
    assert_eq!(return_after("7k/7p/8/r2Q4/8/8/2PPP3/2BNK3 b - - 0 1", "d1@d5", "a5d5"), "b1");
    // The first rank is nearer, and is no place for a pawn.
    assert_eq!(return_after("7k/7p/8/r2P4/8/3N4/2BRB3/7K b - - 0 1", "d2@d5", "a5d5"), "c3");
}

#[test]
fn a_square_that_would_give_check_is_skipped() {
    assert_eq!(return_after("3k4/7p/8/r1Q5/8/8/8/4K3 b - - 0 1", "d1@c5", "a5c5"), "c1");
}

#[test]
fn a_square_that_would_leave_white_no_move_is_skipped() {
    // The king's only move is to b2, where the pawn would be blocked.
    assert_eq!(return_after("7k/5p2/4P3/8/8/1b6/2bp4/K7 b - - 0 1", "b2@e6", "f7e6"), "a2");
}

#[test]
fn with_no_square_to_return_to_there_is_no_offer() {
    // The only free square of the first two ranks is beside Black's king.
    let mut campaign = set_up("8/8/8/7K/r1Q5/8/RPpPPPPP/N1krrbbn b - - 0 1", "d1@c4");
    assert_eq!(campaign.moves("a4c4").stage(), Some(Stage::Doomed(NoRollReason::NoRoom)));
    campaign.end_visit();
    assert_eq!((campaign.alive().count(), campaign.visits_left()), (1, 3));
}

#[test]
fn a_capture_that_mates_or_stalemates_brings_no_offer() {
    for (fen, capture, verdict) in [
        ("3r3k/8/8/8/8/8/5PPP/3R2K1 b - - 0 1", "d8d1", Verdict::Mate { winner: Color::Black }),
        ("5q1k/8/8/8/8/8/5R2/7K b - - 0 1", "f8f2", Verdict::Draw(Draw::Stalemate)),
    ] {
        let mut campaign = set_up(fen, &format!("a1@{}", &capture[2..]));
        assert_eq!(campaign.moves(capture).stage(), Some(Stage::Doomed(NoRollReason::BoardEnded)));
        campaign.end_visit();
        assert_eq!((campaign.verdict(), campaign.alive().count()), (Some(verdict), 1));
    }
}

#[test]
fn insufficient_material_is_judged_after_the_roll() {
    for (is_won, verdict) in
        [(true, None), (false, Some(Verdict::Draw(Draw::InsufficientMaterial)))]
    {
        let mut campaign = set_up("8/8/8/3k4/3R4/8/8/7K b - - 0 1", "a1@d4");
        assert_eq!(campaign.moves("d5d4").verdict(), None);
        assert_eq!(campaign.roll(is_won).verdict(), None);
        campaign.end_visit();
        assert_eq!(campaign.saved_and_loaded().verdict(), verdict);
    }
}

#[test]
fn a_rook_that_returns_to_its_corner_cannot_castle() {
    let mut campaign = set_up("4k3/8/8/8/8/6n1/8/R3K2R b KQ - 0 1", "a1@a1 h1@h1");
    campaign.moves("g3h1").roll(true).end_visit();
    assert_eq!(campaign.fen(), "4k3/8/8/8/8/8/8/R3K1Rn w Q - 0 2");
    let mut campaign = set_up("4k3/8/8/8/8/7r/P7/R3K2R w KQ - 0 1", "a1@a1 h1@h1");
    campaign.moves("h1h2 h3h2").roll(true).end_visit();
    assert_eq!(campaign.fen(), "4k3/8/8/8/8/8/P6r/R3K2R w Q - 0 2");
    assert!(campaign.game().position().parse_move("e1g1").is_err());
    assert_eq!(campaign.moves("e1c1").person_on(square("d1")), Some(person("a1")));
    assert_eq!(campaign.person_on(square("c1")), Some(Person::KING));
}

#[test]
fn a_promoted_pawn_is_still_itself_and_returns_as_a_pawn() {
    let mut campaign = set_up("r7/3P3k/8/8/8/8/8/7K w - - 0 1", "b2@d7");
    assert_eq!(campaign.moves("d7d8q").person_on(square("d8")), Some(person("b2")));
    campaign.moves("a8d8").roll(true).end_visit();
    assert_eq!(campaign.fen(), "3r4/7k/8/8/8/8/1P6/7K w - - 0 2");
}

#[test]
fn a_pawn_taken_in_passing_has_its_visit() {
    let mut campaign = set_up("7k/8/8/8/3p4/8/4P3/7K w - - 0 1", "e2@e2");
    assert_eq!(campaign.moves("e2e4 d4e3").visit().unwrap().person, person("e2"));
    assert_eq!(campaign.roll(true).end_visit(), Some(square("e2")));
}

#[test]
fn shades_and_black_pieces_have_no_purgatory() {
    assert_eq!(set_up(FEAST.0, "").moves("a4b4").visit(), None);
    assert_eq!(set_up(START, "d2@d2 e2@e2").moves("e2e4 d7d5 e4d5").visit(), None);
}

#[test]
fn a_return_starts_the_count_of_repetitions_afresh() {
    let mut campaign = set_up("7k/7p/r7/8/8/8/8/1N5K w - - 0 1", "b1@b1");
    let (shuffle, start) = ("b1c3 a6a5 c3b1 a5a6", campaign.game().board().clone());
    campaign.moves(shuffle).moves("b1c3 a6a5 c3a4 a5a6 a4c5 a6a5 c5a6 a5a6").roll(true).end_visit();
    assert!(campaign.game().board().same_position(&start));
    assert_eq!(campaign.moves(shuffle).verdict(), None);
    assert_eq!(
        campaign.saved_and_loaded().moves(shuffle).verdict(),
        Some(Verdict::Draw(Draw::Repetition))
    );
}

#[test]
fn no_run_of_captures_and_returns_makes_an_illegal_position() {
    let (mut returns, mut displaced) = (0, 0);
    for seed in 0..300 {
        let (mut campaign, mut rng) = (fresh(seed), Rng::new(seed, "moves", 0));
        let alive = PersonSet(rng.below(1 << 16) as u16 | rng.below(1 << 16) as u16 | 1 << 4);
        campaign.open_chapter(Chapter::ALL[1], alive, &CONTENT.story);
        campaign.phase = Phase::Board;
        while campaign.verdict().is_none() {
            let board = campaign.game().board().clone();
            let moves = legal_moves(&board);
            let captures = moves.iter().filter(|&&it| MoveDetails::of(&board, it).taken.is_some());
            let chosen = rng.pick(captures).or(rng.pick(moves.iter()));
            campaign.play(*chosen.unwrap()).unwrap();
            campaign.validate().unwrap();
            let Some(Visit { person, .. }) = campaign.visit() else { continue };
            campaign.answer_offer(rng.percent(90));
            assert_eq!(campaign.saved_and_loaded(), campaign);
            if let Some(square) = campaign.end_visit() {
                (returns, displaced) =
                    (returns + 1, displaced + u32::from(square != person.home()));
                let board = Position::parse(&campaign.fen()).unwrap().board().clone();
                assert!(!legal_moves(&board).is_empty() && square.rank() as u8 <= 2, "{board}");
                assert_eq!(board.piece_on(square), Some(person.piece()));
            }
            campaign.validate().unwrap();
            assert_eq!(campaign.saved_and_loaded(), campaign);
            // Visits without end, to reach the boards of a long game too.
            campaign.board.has_diced = PersonSet::default();
        }
    }
    assert!(returns > 3000 && displaced > 300, "{returns} {displaced}");
}
