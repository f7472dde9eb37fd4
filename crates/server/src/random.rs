//! Numbers that nobody can guess.

#[expect(clippy::expect_used, reason = "with no secure generator, no code or seed would be safe")]
pub fn bits() -> u64 {
    getrandom::u64().expect("the system's random generator has failed")
}
