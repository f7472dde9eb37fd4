//! The screens that take a server to reach, on every display. The server here is a script of replies.

use std::cell::RefCell;
use std::collections::VecDeque;

use bubbles::duel::internet::Access;
use bubbles::progress::Progress;
use engine::kit::countdown;
use engine::ui::Language;
use online::client::{Closed, Socket, Transport};
use online::*;
use rules::duel::{self, Seat};

use super::callouts::shows;
use super::layout::assert_fits;
use super::*;

thread_local!(static REPLIES: RefCell<VecDeque<Reply>> = RefCell::default());

struct Scripted;

impl Socket for Scripted {
    fn send(&mut self, _bytes: Vec<u8>) {}

    fn receive(&mut self) -> Result<Option<Vec<u8>>, Closed> {
        Ok(REPLIES.with_borrow_mut(VecDeque::pop_front).map(|reply| encode(&reply)))
    }
}

/// With the longest name.
const PLAYER: Profile = Profile {
    name: Name(13 + 24 * 4 + 384 * 8),
    rating: Rating(1550),
    wins: 1234,
    losses: 1234,
    draws: 0,
};

fn ticket() -> Ticket {
    Ticket { id: MatchId { room: RoomCode::from_random(88_888_888), nonce: 0 }, seat: Seat::First }
}

fn open(taps: &[&str]) -> Headless {
    let transport =
        Transport { dial: |_| Box::new(Scripted), new_secret: || Some(Secret([0; 16])) };
    let access = Access {
        transport: Some(transport),
        usual_server: "reprieve.example.org:8443".parse().ok(),
    };
    let mut host =
        Headless::new(Launch { access, screen: Some(FirstScreen::Internet), ..launch(None) })
            .unwrap();
    taps.iter().for_each(|id| host.tap(id).unwrap());
    host
}

fn fits_after(host: &mut Headless, replies: impl IntoIterator<Item = Reply>, screen: &str) {
    REPLIES.with_borrow_mut(|waiting| waiting.extend(replies));
    host.wait(100);
    for (viewport, language) in
        displays().into_iter().flat_map(|it| Language::all().map(move |language| (it, language)))
    {
        host.app.set_viewport(viewport);
        host.app.world.words.language = language;
        host.app.collect_frame();
        assert_eq!(assert_fits(&mut host.app).split(' ').next(), Some(screen));
    }
}

fn begun(seat: Option<Seat>) -> Reply {
    let (options, inputs) = (
        Options { arena: 3, twist: None },
        [0; 2].map(|_| vec![duel::Input::default().into(); 900]),
    );
    Reply::Begun(Box::new(Start {
        id: ticket().id,
        round: 0,
        seat,
        seed: 1,
        options,
        is_rated: true,
        players: [PLAYER; 2],
        inputs,
    }))
}

fn standing(rival: Presence, is_decided: bool, wants_rematch: [bool; 2]) -> Reply {
    Reply::Standing(Standing {
        presence: [Presence::Here, rival],
        seconds_left: [30; 2],
        is_decided,
        wants_rematch,
    })
}

#[test]
fn the_menus_fit() {
    let mut host = open(&[]);
    fits_after(&mut host, [], "internet");
    host.tap("profile").unwrap();
    fits_after(&mut host, [Reply::Answer(Answer::Profile(PLAYER))], "profile");
    host.tap("move-away").unwrap();
    fits_after(&mut host, [Reply::Answer(Answer::MoveCode(MoveCode::from_random(0)))], "profile");
    let row = Row { rank: 999_999, name: PLAYER.name, score: 888_888, is_own: true };
    let page = |own| {
        Reply::Answer(Answer::Page(Page {
            top: vec![Row { rank: 1, ..row }; 3],
            own,
            players: 1_000_000,
        }))
    };
    let steps = [
        ("erase-player", None, "erase"),
        ("keep-it", None, "profile"),
        ("move-here", None, "replace"),
        ("replace", None, "code"),
        ("back", None, "profile"),
        ("back", None, "internet"),
        ("leaderboards", Some(page(None)), "leaderboards"),
        ("next-board", Some(page(Some(row))), "leaderboards"),
        ("next-board", Some(Reply::Refused(Refusal::FalseScore)), "leaderboards"),
        ("back", None, "internet"),
        ("enter-code", None, "code"),
    ];
    for (tap, reply, screen) in steps {
        host.tap(tap).unwrap();
        fits_after(&mut host, reply, screen);
    }
    host.app.receive(Delivery::Link(
        "https://a-very-long-name-indeed.somewhere-else.example.org/#room/12345678".into(),
    ));
    fits_after(&mut host, [], "server");
}

#[test]
fn a_room_fits_through_every_wait_refusal_and_ending() {
    let mut host = open(&["create-room"]);
    fits_after(&mut host, [], "room");
    for refusal in
        (0..).map_while(|place| decode::<Refusal>(&[place])).filter(|it| !it.is_passing())
    {
        fits_after(&mut host, [Reply::Refused(refusal)], "room");
        host = open(&["create-room"]);
    }
    fits_after(&mut host, [Reply::Waiting(ticket())], "room");
    fits_after(
        &mut host,
        [begun(Some(Seat::First)), standing(Presence::Unreachable, false, [false; 2])],
        "internet-match",
    );
    host.tap("pause").unwrap();
    fits_after(&mut host, [], "pause");
    for ending in [Ending::Absence, Ending::Outage] {
        let (winner, ratings) = (ending == Ending::Absence)
            .then_some((Seat::First, [[Rating(1550), Rating(1712)]; 2]))
            .unzip();
        let over = Reply::Over(Verdict { ending, winner, checksum: Some(0), ratings });
        let mut host = open(&["find-rival"]);
        fits_after(
            &mut host,
            [begun(Some(Seat::First)), standing(Presence::Here, true, [true, false]), over.clone()],
            "internet-result",
        );
        host.tap("say").unwrap();
        fits_after(&mut host, [], "say");
        let mut host = open(&["find-rival"]);
        fits_after(
            &mut host,
            [begun(None), standing(Presence::Here, true, [false; 2]), over],
            "watching",
        );
    }
}

#[test]
fn a_player_who_has_yet_to_win_is_shown_how_to_aim_and_a_spectator_is_not() {
    let first = Some(Seat::First);
    for (seat, wins, is_expected) in [(first, 0, true), (first, 1, false), (None, 0, false)] {
        let mut host = open(&["create-room"]);
        host.app.world.saves.change(|it: &mut Progress| it.online.wins = wins);
        let Reply::Begun(mut start) = begun(seat) else { unreachable!() };
        start.inputs = Default::default();
        let replies = [Reply::Begun(start), standing(Presence::Here, false, [false; 2])];
        REPLIES.with_borrow_mut(|waiting| waiting.extend(replies));
        host.wait(countdown::LENGTH.0 + 10);
        // The first also draws, unseen, what later ones may need.
        host.app.collect_frame();
        let is_shown = shows(&mut host, "Drag to aim");
        let screen = if seat.is_some() { "internet-match" } else { "watching" };
        assert_eq!((host.app.stack.top().name(), is_shown), (screen, is_expected));
    }
}
