//! All that a server does with a stranger's bytes before they reach a room, and what a client does with a server's.

#![no_main]

use std::sync::LazyLock;

use common::TextFile;
use online::{Invitation, Question, Reply, Request, decode, decode_request, encode};
use rules::play::SoloBook;

static BOOK: LazyLock<SoloBook> = LazyLock::new(|| {
    SoloBook::parse(&TextFile::new("solo.toml", include_str!("../../../assets/solo.toml"))).unwrap()
});

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    if let Ok(request) = decode_request(bytes) {
        assert_eq!(decode_request(&encode(&request)).as_ref(), Ok(&request));
        if let Request::Ask(Question::Post(score)) = request {
            score.is_true(&BOOK);
        }
    }
    decode::<Reply>(bytes);
    Invitation::find_in(&String::from_utf8_lossy(bytes));
});
