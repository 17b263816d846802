//! Pressure: a campaign's fight always ends, and can't be farmed.

use std::sync::Arc;

use forewarned::content::Content;
use forewarned::modes::{Campaign, CampaignSetup, HeroCommand};
use forewarned::turns::{Game, Match, Outcome, Seat};
use serde_json::{Value, json};

use crate::campaign::reloaded;
use crate::rooms::{reach, small_world};
use crate::support::{view, with};

/// A harmless wall, and a hero whose one card takes 1 health from it.
fn against_a_wall(more: Value) -> Arc<Content> {
    let scratch = json!([{ "type": "damage", "amount": 1, "target": "all_enemies" }]);
    let world = json!({
        "turn_enemies": [{ "id": "rat", "hp": 1000, "moves": [{ "id": "nip", "effects": [] }] }],
        "cards": [{ "id": "hit", "type": "attack", "rarity": "starter", "cost": 0, "effects": scratch }],
    });
    small_world(with(world, more))
}

fn first_fight(content: &Arc<Content>) -> Match<Campaign> {
    reach(content, "Fight", |shown| shown["stage"] == "fight")
}

/// Gives the health that it cost, which is what the screen said.
fn end_turn(play: &mut Match<Campaign>) -> u64 {
    let before = view(play);
    play.dispatch(Seat::FIRST, HeroCommand::EndTurn).unwrap();
    let hp = view(play)["player"]["hp"].as_u64().unwrap();
    let lost = before["player"]["hp"].as_u64().unwrap() - hp;
    if hp > 0 {
        assert_eq!(before["pressure"]["amount"].as_u64().unwrap_or(0), lost);
        assert!(
            lost == 0
                || before["end_turn"]
                    .to_string()
                    .contains(&format!(r#""hp":{hp}"#))
        );
    }
    lost
}

fn scratch(play: &mut Match<Campaign>) {
    let target = None;
    play.dispatch(Seat::FIRST, HeroCommand::Play { card: 0, target })
        .unwrap();
}

#[test]
fn it_is_announced_grows_after_five_idle_turns_and_is_only_held_by_a_new_low() {
    let content = against_a_wall(json!({}));
    let mut play = first_fight(&content);
    let mut warnings = Vec::new();
    let mut losses = Vec::new();
    for _ in 0..10 {
        warnings.push(view(&play)["pressure"]["grows_in"].as_u64());
        losses.push(end_turn(&mut play));
        play = reloaded(&play, &content, &CampaignSetup::default());
    }
    assert_eq!(warnings[..6], [None, None, None, Some(2), Some(1), Some(1)]);
    assert_eq!(losses, [0, 0, 0, 0, 0, 1, 2, 3, 4, 6]);

    scratch(&mut play);
    assert_eq!(
        view(&play)["pressure"],
        json!({ "amount": 8, "grows_in": 6 })
    );
    assert_eq!(
        [(); 7].map(|()| end_turn(&mut play)),
        [8, 8, 8, 8, 8, 8, 11]
    );
}

#[test]
fn a_scratch_a_turn_buys_thirty_turns_and_no_hook_or_healing_buys_more() {
    let heal = json!([{ "on": "turn_start", "effects": [{ "type": "heal", "amount": 500 }] }]);
    let hooks = json!([
        { "hook": "turns.lose_hp", "match": { "target": "self" }, "cancel": true },
        { "hook": "turns.fall", "match": { "target": "self" }, "cancel": true },
    ]);
    let mut play = first_fight(&against_a_wall(json!({
        "relics": [{ "id": "ward", "rarity": "starter", "hooks": hooks, "triggers": heal }],
        "heroes": [{ "id": "h", "health": 100, "deck": ["hit"], "relics": ["ward"] }],
    })));
    while play.game().result().is_none() {
        let shown = view(&play);
        let turn = shown["turn"].as_u64().unwrap();
        assert_eq!(
            shown["pressure"]["amount"].as_u64().unwrap_or(0) > 0,
            turn >= 30
        );
        assert!(turn < 50);
        scratch(&mut play);
        play.dispatch(Seat::FIRST, HeroCommand::EndTurn).unwrap();
    }
    assert_eq!(play.game().result(), Some(Outcome::Lost));
}

#[test]
fn it_ends_a_field_on_which_nobody_can_reach_anybody() {
    let post = json!({ "id": "post", "hp": 5, "moves": [{ "id": "lean", "effects": [{ "type": "block", "amount": 1 }] }] });
    let map = json!({ "id": "moat", "act": 1, "rows": ["@.###.p", "..###.."], "hero": "post", "enemies": { "p": "post" } });
    let content = small_world(json!({ "units": [post], "maps": [map] }));
    let mut play = reach(&content, "Field", |shown| shown["stage"] == "skirmish");
    let mut turns = 0;
    while play.game().result().is_none() {
        turns += 1;
        assert!(turns < 20);
        play.dispatch(Seat::FIRST, HeroCommand::EndTurn).unwrap();
    }
    assert_eq!(play.game().result(), Some(Outcome::Lost));
}
