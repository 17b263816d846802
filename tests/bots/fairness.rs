//! What a player can't know makes no difference to a bot.

use std::sync::Arc;

use forewarned::bots::{Advised, Bot, Skill, hint};
use forewarned::content::Content;
use forewarned::modes::{Encounter, EncounterSetup, Opponents};
use forewarned::rng::Seed;
use forewarned::turns::{Match, Persist, Seat};
use serde_json::json;

#[test]
fn states_that_differ_only_in_hidden_order_get_the_same_choice() {
    let content = Arc::new(Content::shipped());
    let setup = EncounterSetup::against(Opponents::Series);
    let mut compared = 0;
    for seed in (0..3).map(Seed) {
        let mut play = Match::new(Encounter::begin(&content, &setup, seed).unwrap());
        let mut bot = Bot::new(seed);
        while play.journal_len() < 45 {
            let context = play.context();
            let Some(command) = bot.choose(Skill::Greedy, play.game(), &context, Seat::FIRST)
            else {
                break;
            };
            let saved = json!(play.game().save());
            let mut other = saved.clone();
            let draw_pile = other["fight"]["deck"]["draw"].as_array_mut().unwrap();
            draw_pile.reverse();
            compared += usize::from(other != saved);
            other["fight"]["combat"]["streams"] =
                json!({ "seed": "987654321", "positions": { "shuffles": 77 } });
            let other = serde_json::from_value(other).unwrap();
            let twin = Encounter::load(&content, &setup, other).unwrap();
            assert_eq!(
                twin.greedy(&context, Seat::FIRST, seed),
                play.game().greedy(&context, Seat::FIRST, seed)
            );
            assert_eq!(
                twin.search(&context, Seat::FIRST, Seed(play.turn())),
                hint(&play)
            );
            assert_eq!(json!(play.game().save()), saved, "a hint changes nothing");
            play.dispatch(Seat::FIRST, command).unwrap();
        }
    }
    assert!(compared > 40);
}
