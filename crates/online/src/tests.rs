use common::TextFile;
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};
use rules::duel::{Input, Seat, TwistBook, parse_balance};
use rules::field::Aim;
use rules::play::{Day, Level, Replay, SoloBook};

use crate::*;

fn asset(name: &str) -> TextFile {
    TextFile::read(format!("{}/../../assets/{name}", env!("CARGO_MANIFEST_DIR")).as_ref()).unwrap()
}

pub fn rulebook() -> Rulebook {
    let twists = TwistBook::parse(&asset("twists.toml")).unwrap();
    Rulebook { balance: parse_balance(&asset("balance.toml")).unwrap(), twists }
}

pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}

/// One of each kind.
fn requests() -> Vec<Request> {
    let (room, input) =
        (RoomCode::from_random(12_345_678), PackedInput::from(Input::firing(Aim(100))));
    let ticket = Ticket { id: MatchId { room, nonce: 9 }, seat: Seat::Second };
    let score =
        Score { board: Board::Daily(Day(740_000)), seed: 1, points: 2, inputs: vec![(input, 300)] };
    let entries = [
        Entry::Create(Options { arena: 2, twist: Some(1) }),
        Entry::Quick { seconds_waited: 3 },
        Entry::Join(room),
        Entry::Watch(room),
        Entry::Return(ticket),
    ];
    let acts = [
        Act::Inputs { round: 1, from: 700, inputs: vec![input; 3] },
        Act::Pause(true),
        Act::Forfeit,
        Act::Rematch,
        Act::Emote(Emote::Thanks),
        Act::Leave,
    ];
    let questions = [
        Question::Profile,
        Question::Rename(Name(7)),
        Question::Erase,
        Question::OfferMove,
        Question::Redeem(MoveCode::from_random(5)),
        Question::Board(Board::Endless),
        Question::Post(score),
    ];
    let hello = Request::Hello { version: VERSION, rules: 5, secret: Secret([7; 16]) };
    let rest = entries.map(Request::Enter).into_iter().chain(acts.map(Request::Act));
    [hello, Request::Ping(1)].into_iter().chain(rest).chain(questions.map(Request::Ask)).collect()
}

/// Otherwise two releases would differ, and neither could say which must update.
#[test]
fn the_version_rises_with_any_change_of_the_requests_or_the_shipped_rules() {
    let solo =
        SoloBook::parse(&asset("solo.toml")).unwrap().endless(1, Some(Level::EASY)).played_out();
    let all = encode(&(requests(), rulebook().fingerprint(), solo.state().checksum().0));
    assert_eq!(
        (VERSION, common::Checksum::of_bytes(&all).to_string().as_str()),
        (1, "c0616303d6a64ea4")
    );
}

#[test]
fn any_release_s_greeting_and_its_refusal_can_be_read() {
    assert_eq!(decode_request(&[0, 0]), Err(Refusal::UpdateGame));
    assert_eq!(decode_request(b"\0\x02 and what a later release adds"), Err(Refusal::UpdateServer));
    assert_eq!(
        [Refusal::UpdateGame, Refusal::UpdateServer].map(|it| encode(&Reply::Refused(it))),
        [[0, 0], [0, 1]]
    );
}

#[test]
fn a_secret_is_in_no_debug_text() {
    assert_eq!(format!("{:?}", requests()[0]), "Hello { version: 1, rules: 5, secret: Secret }");
}

#[test]
fn an_address_reads_the_same_however_it_is_written() {
    for text in [
        "example.org",
        " HTTPS://Example.org:443/\r\n",
        "https://example.org/index.html?a=1#room/1",
    ] {
        assert_eq!(text.parse::<ServerUrl>().unwrap().socket(), "wss://example.org/play");
    }
    assert_eq!(
        "http://[::1]:8080/Game/".parse::<ServerUrl>().unwrap().socket(),
        "ws://[::1]:8080/Game/play"
    );
    for text in [
        "",
        "ftp://a",
        "https://",
        "https://good.org@evil.org",
        "two words",
        "ñ.org",
        &"a".repeat(99),
    ] {
        assert!(text.parse::<ServerUrl>().is_err(), "{text}");
    }
}

#[test]
fn an_invitation_is_found_in_a_chat_message() {
    let link = "https://example.org/#room/00123456";
    for message in [
        link.into(),
        format!("Duel me! http://other.org\r\n({link})."),
        format!("reprieve://online/{link}"),
    ] {
        assert_eq!(Invitation::find_in(&message).unwrap().to_string(), link);
    }
    assert!(Invitation::find_in("HTTP://A/#WATCH/00123456").unwrap().is_to_watch);
    for cut in ["https://example.org/#room/0012345", "https://example.org/#puzzles/00123456"] {
        assert_eq!(Invitation::find_in(cut), None);
    }
}

#[test]
fn a_score_is_true_only_as_it_was_played() {
    let (book, day) = (SoloBook::parse(&asset("solo.toml")).unwrap(), Day(740_000));
    let mut duel = book.daily(day, Some(Level::MEDIUM));
    let mut replay = Replay::starting(&duel, Level::MEDIUM, 1);
    while !duel.is_over() {
        let inputs = duel.step([None; 2]);
        assert!(replay.record(inputs, &duel));
    }
    let score = Score::of(Board::Daily(day), replay);
    assert!(score.is_true(&book) && score.points == duel.state().sides[0].score);
    let lies: [fn(&mut Score); 5] = [
        |it| it.points += 1,
        |it| it.board = Board::Daily(Day(740_001)),
        |it| it.board = Board::Rating,
        |it| _ = it.inputs.pop(),
        |it| it.inputs.push((it.inputs[0].0, u32::MAX)),
    ];
    for (index, lie) in lies.into_iter().enumerate() {
        let mut score = score.clone();
        lie(&mut score);
        assert!(!score.is_true(&book), "{index}");
    }
}

proptest! {
    #![proptest_config(seeded(4000))]

    #[test]
    fn a_damaged_request_is_refused_or_is_another_request(
        request in prop::sample::select(requests()),
        damage in prop::collection::vec((any::<prop::sample::Index>(), any::<u8>()), 0..4),
        tail in prop::collection::vec(any::<u8>(), 0..2),
    ) {
        let mut bytes = encode(&request);
        prop_assert_eq!(decode_request(&bytes), Ok(request));
        damage.into_iter().for_each(|(place, byte)| *place.get_mut(&mut bytes) = byte);
        bytes.extend(tail);
        if let Ok(other) = decode_request(&bytes) {
            prop_assert_eq!(decode_request(&encode(&other)), Ok(other));
        }
    }

    #[test]
    fn no_declared_length_is_allocated(length in 1u64 << 20.., kind in 0..2usize) {
        let start = [vec![3, 0, 0, 0], vec![4, 6, 1, 0, 0]][kind].clone();
        prop_assert_eq!(decode_request(&[start, encode(&length)].concat()), Err(Refusal::Junk));
    }

    #[test]
    fn a_link_that_is_found_in_any_text_is_found_in_itself(text in "(?i)(.{0,3}(http|s|://|a\\.b|#|/|room|watch|1234)){0,12}|http://[a-c:./]{1,9}#room/[0-9]{7,9}") {
        if let Some(invitation) = Invitation::find_in(&text) {
            prop_assert_eq!(Invitation::find_in(&invitation.to_string()), Some(invitation));
        }
    }
}
