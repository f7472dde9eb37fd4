//! Prints the checksum on which a scenario ends: `checksum BALANCE TWISTS SCENARIO`. It needs the rules
//! alone, so it shows cheaply that another processor agrees with ours.

use std::error::Error;
use std::path::Path;

use common::TextFile;
use reprieve_rules::duel::{TwistBook, parse_balance};
use reprieve_rules::play::{Duel, Scenario};

fn main() -> Result<(), Box<dyn Error>> {
    let mut files = std::env::args_os().skip(1).map(|path| TextFile::read(Path::new(&path)));
    let mut next = || files.next().ok_or("give a balance, the twists and a scenario");
    let balance = parse_balance(&next()??)?;
    let twists = TwistBook::parse(&next()??)?;
    let scenario = Scenario::parse(&next()??, &balance, &twists)?;
    let mut duel = Duel::new(&scenario, &balance);
    while scenario.runs_on(duel.state()) {
        duel.step([None; 2]);
    }
    println!("{}", duel.state().checksum());
    Ok(())
}
