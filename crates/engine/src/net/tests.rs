use std::net::{Ipv4Addr, SocketAddr};
use std::time::Duration;

use common::Rng;

use super::packet::{PROTOCOL, seal};
use super::simulated::Ether;
use super::*;

const TERMS: Terms = Terms { seed: 1234, arena: 2, twist: Some(1) };

#[test]
fn a_code_gives_its_address_back_and_is_nine_digits_on_a_home_network() {
    let mut chance = Rng::new(1, "codes", 0);
    for _ in 0..2000 {
        let [a, b, c, d, ..] = chance.seed().to_le_bytes();
        let ip = chance.pick(
            [[192, 168, c, d], [10, b, c, d], [172, b % 40, c, d], [a, b, c, d], [255; 4]]
                .into_iter(),
        );
        let port = [Invitation::USUAL_PORT, chance.below(65536) as u16][chance.below(2) as usize];
        let invitation =
            Invitation { address: (ip.unwrap(), port).into(), pin: Some(chance.below(100) as u8) };
        let code = invitation.to_string();
        assert_eq!(code.parse(), Ok(invitation));
        assert_eq!(format!(" {} ", code.replace(' ', "-")).parse(), Ok(invitation));
        if ip.unwrap()[..2] == [192, 168] && port == Invitation::USUAL_PORT {
            assert_eq!(code.len(), "123 456 789".len());
        }
    }
}

#[test]
fn any_one_wrong_digit_or_swapped_pair_is_noticed() {
    let code =
        Invitation { address: ([192, 168, 71, 203], Invitation::USUAL_PORT).into(), pin: Some(58) };
    let digits = code.to_string().replace(' ', "").into_bytes();
    for place in 0..digits.len() {
        let mut slips = vec![digits.clone(); 11];
        (0..10).for_each(|digit| slips[digit][place] = b'0' + digit as u8);
        slips[10].swap(place, place.saturating_sub(1));
        for slip in slips.into_iter().filter(|slip| *slip != digits) {
            assert!(
                String::from_utf8(slip)
                    .unwrap()
                    .parse::<Invitation>()
                    .unwrap_err()
                    .contains("wrong code")
            );
        }
    }
}

#[test]
fn an_address_needs_no_port_and_nonsense_is_refused() {
    let address = |text: &str| text.parse::<Invitation>().map(|it| it.address.to_string());
    assert_eq!(address("127.0.0.1").unwrap(), "127.0.0.1:47815");
    assert_eq!(address("[::1]:9").unwrap(), "[::1]:9");
    for text in ["", "12", "1.2.3", "1.2.3.4:99999", "..::", &"9".repeat(60)] {
        assert!(address(text).is_err(), "{text}");
    }
}

#[test]
fn a_loopback_network_opens_nothing_towards_elsewhere() {
    assert!(Network::LOOPBACK.open_towards((Ipv4Addr::new(192, 0, 2, 1), 9).into()).is_err());
}

/// What each end makes of it. The host's is the latest.
fn meet(
    change: impl Fn(&mut Invitation),
    rules: u64,
) -> (Option<Result<Terms, Setback>>, Result<Terms, Setback>) {
    let ether = Ether::new(3);
    let mut host = Host::new(ether.port(1), 7, TERMS);
    let mut invitation = host.invitation;
    change(&mut invitation);
    let mut guest = Guest::new(ether.port(2).0, invitation, rules, 99, Duration::ZERO);
    let [hosts, guests] = ether
        .shake_hands(&mut host, &mut guest)
        .map(|it| it.map(|answer| answer.map(|link| link.terms)));
    (hosts, guests.unwrap())
}

#[test]
fn a_hello_whose_sender_has_given_up_does_not_take_the_place() {
    let ether = Ether::new(3);
    let mut host = Host::new(ether.port(1), 7, TERMS);
    let [mut gone, mut guest] = [2, 3].map(|port| {
        Guest::new(ether.port(port).0, host.invitation, 7, port.into(), Duration::ZERO)
    });
    (0..9).for_each(|second| _ = gone.poll(Duration::from_secs(second)));
    let [hosts, guests] =
        ether.shake_hands(&mut host, &mut guest).map(|it| it.unwrap().unwrap().terms);
    assert_eq!(hosts, guests);
}

#[test]
fn a_handshake_agrees_on_the_terms_or_says_what_is_wrong() {
    for (host, guest) in [meet(|_| {}, 7), meet(|it| it.pin = None, 7)] {
        assert_eq!((host, guest.unwrap().arena), (Some(guest), 2));
    }
    assert_eq!(meet(|_| {}, 8), (Some(Err(Setback::Rules)), Err(Setback::Rules)));
    assert_eq!(meet(|it| it.pin = Some(0), 7), (Some(Err(Setback::Code)), Err(Setback::Code)));
    assert_eq!(meet(|it| it.address.set_port(5), 7), (None, Err(Setback::Silence)));
}

#[test]
fn time_in_which_the_app_did_not_run_does_not_use_up_a_call() {
    let (_deaf, address) = Network::LOOPBACK.listen().unwrap();
    let invitation = Invitation { address, pin: None };
    let wire = Network::LOOPBACK.open_towards(invitation.address).unwrap();
    let mut guest = Guest::new(wire, invitation, 7, 1, Duration::ZERO);
    let given_up = (60..).find(|&second| guest.poll(Duration::from_secs(second)).is_some());
    assert_eq!(given_up, Some(69));
}

#[test]
fn another_version_is_told_from_noise_at_both_ends() {
    let ether = Ether::new(3);
    ether.loss_percent.set(0);
    let (mut host, (future, address)): (_, (_, SocketAddr)) =
        (Host::new(ether.port(1), 7, TERMS), ether.port(9));
    let (wire, own) = ether.port(2);
    let mut guest = Guest::new(wire, Invitation { address, pin: None }, 7, 99, Duration::ZERO);
    for to in [host.invitation.address, own] {
        future.send(&seal(PROTOCOL + 1, 99, b"who knows what"), to);
    }
    ether.now.set(Duration::from_secs(1));
    assert_eq!(
        [host.poll(), guest.poll(Duration::ZERO)].map(|it| it.unwrap().err()),
        [Some(Setback::Version); 2]
    );
    ether.now.set(Duration::from_secs(2));
    let mut answer = [0; 64];
    assert!(future.receive(&mut answer).is_some() && answer[4..6] == PROTOCOL.to_le_bytes());
}
