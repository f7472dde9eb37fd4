use common::Rng;

use super::*;
use crate::play::maze::Run;

/// From all along each stored run, so that every trap and boss meets some nonsense.
#[test]
fn random_input_never_puts_the_hero_in_a_wall_nor_makes_a_state_that_cannot_be_saved() {
    let (campaign, mut chance) = (Campaign::load(&Checkout, None).unwrap(), Rng::new(1, "maze", 0));
    let buttons = [Input::LEFT, Input::RIGHT, Input::JUMP, Input::ATTACK, Input::SPECIAL];
    for id in campaign.level_ids() {
        let text = std::fs::read_to_string(format!(
            "{}/../../scenarios/maze/{id}.jsonl",
            env!("CARGO_MANIFEST_DIR")
        ));
        let replay: crate::play::maze::Replay =
            serde_json::from_str(text.unwrap().lines().next().unwrap()).unwrap();
        let mut along =
            Run::new(&campaign, id, campaign.member(&replay.character).unwrap()).unwrap();
        for stretch in replay.inputs.0.chunks(60) {
            let (mut run, mut last_alive) = (along.clone(), along.clone());
            for _ in 0..80 {
                let input = buttons
                    .into_iter()
                    .filter(|_| chance.below(5) < 2)
                    .fold(Input::NONE, Input::with);
                for _ in 0..=chance.below(14) {
                    run.step(input);
                    assert!(
                        run.level.is_clear(run.state().hero.body()),
                        "{id}: {:?}",
                        run.state().hero
                    );
                }
                if run.state().outcome.is_none() {
                    last_alive = run.clone();
                }
            }
            let run = last_alive;
            let saved =
                serde_json::from_str(&serde_json::to_string(&run.saved(&campaign)).unwrap())
                    .unwrap();
            assert_eq!(
                Run::resume(&campaign, &saved, |_| None).unwrap().state(),
                run.state(),
                "{id}"
            );
            stretch.iter().for_each(|&input| along.step(input));
        }
    }
}
