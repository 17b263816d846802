//! Every screen and overlay, with the way to it.
//! Each is drawn at every size, and is a start for random input.

use serde_json::json;

use super::history::three_runs;
use super::rig::{POKES, Rig, content_with};
use super::schemes::{culling, playing};
use super::versus::{four_at_once, past_the_cover};
use super::{duel, run_start, short_run};
use crate::save::AnySession;

pub struct Scene {
    pub name: &'static str,
    /// Text that proves that it was reached.
    pub proof: &'static str,
    /// From the title screen.
    pub reach: fn(Rig) -> Rig,
}

pub const fn scene(name: &'static str, proof: &'static str, reach: fn(Rig) -> Rig) -> Scene {
    Scene { name, proof, reach }
}

fn pair(rig: Rig) -> Rig {
    rig.fight("blob burr", "poke poke duck duck crack")
}

/// Five enemies, ten cards, eight statuses, and names of every width.
pub fn crowd(rig: Rig) -> Rig {
    let deck: Vec<String> = (0..10).map(|number| format!("kept_{number}")).collect();
    rig.fight("blob oni crab burr hexer", &deck.join(" "))
        .after("t")
}

fn mid_enemy_turn(mut rig: Rig) -> Rig {
    rig.tap("t").wait(700);
    rig
}

/// These have snapshots too.
pub const PICTURED: &[Scene] = &[
    scene("title", "Quick fight", |rig| rig),
    scene("start", "Turn 1", pair),
    scene("aiming", "▶ 2 Burr ◀", |rig| {
        rig.fight("blob burr", POKES).after("1 Right")
    }),
    scene("after_enemy_turn", "Turn 2", |rig| pair(rig).after("t")),
    scene("crowd", "Turn 2", crowd),
    scene("reward", "Lunge", |rig| rig.series().after("1 2")),
    scene("won", "Victory", |rig| {
        rig.fight("blob", POKES).after("1 2")
    }),
    scene("lost", "Defeat", |rig| {
        rig.fight("giant", POKES).after("t 2")
    }),
    scene("loaded", "aiming Poke", |rig| {
        rig.fight("blob burr", POKES)
            .after("t 1 s a Enter Esc Esc 3 Down Enter")
    }),
    scene("map", "Choose your way", |rig| {
        rig.campaign_at("Floor 2, Map")
    }),
    scene("campaign_reward", "You find", |rig| {
        rig.campaign_at("Floor 1, Reward")
    }),
    scene("shop", "Remove a card", |rig| rig.campaign_at("Shop")),
    scene("rest", "Practise", |rig| rig.campaign_at("Rest")),
    scene("upgrade", "Upgrade a card", |rig| {
        rig.campaign_at("Rest").after("2")
    }),
    scene("story", "THIS WILL KILL YOU", |rig| {
        rig.campaign_at("Story")
    }),
    scene("relics_in_a_fight", "Tally 2/3", |rig| {
        rig.campaign_at("Floor 2, Puddle")
    }),
    scene("deck", "Your cards", |rig| {
        rig.campaign_at("Floor 2, Map").after("d")
    }),
    scene("campaign_end", "You fell at A Well", |rig| {
        rig.campaign_at("Story").after("2 2")
    }),
    scene("campaign_won", "Tier 1 is open", short_run::won),
    scene("campaign_lost", "In hindsight", short_run::lost),
    scene("versus_choosing", "P2, choose", |rig| {
        rig.versus(json!({"players": 3})).after("1 Down")
    }),
    scene("versus_in_turn", "EDGE!", |rig| {
        rig.versus(json!({"champions": ["ox", "fox"]})).after("1 t")
    }),
    scene("versus_planning", "If P3 plays", |rig| {
        past_the_cover(rig.versus(four_at_once())).after("Down")
    }),
    scene("versus_hand_over", "Pass the keyboard to P2", |rig| {
        past_the_cover(rig.versus(four_at_once())).after("1")
    }),
    scene("versus_reveal", "next round", |rig| {
        past_the_cover(rig.versus(four_at_once())).after("1 Enter 2 Enter 3 Enter 4 Enter")
    }),
    scene("versus_end", "P1 wins", |rig| {
        rig.versus(json!({"champions": ["ox", "fox"]}))
            .after("1 t t 1 t t 1 t t 1")
    }),
    scene("duel_guard", "Ready", |rig| {
        duel::against(rig, "easy", "axe")
    }),
    scene("duel_wind_up", "HEAVY", |rig| {
        duel::winding_up(rig, "hob", "▬▬▬▬▬▬")
    }),
    scene("duel_breaker", "No guard stops", |rig| {
        duel::winding_up(rig, "gaffer_maul", "!! DODGE !! 32 ▬▬▬▬▬▬")
    }),
    scene("duel_ladder", "He knows one blow", |rig| {
        duel::duel_of(rig, json!({"ladder": true}))
    }),
    scene("duel_two_players", "P1: A D move", |rig| {
        duel::duel_of(rig, json!({"two_players": true}))
    }),
    scene("duel_hit", "HIT -", |rig| {
        duel::until(duel::begun(rig), "HIT -")
    }),
    scene("duel_parry", "PARRY!", duel::parried),
    scene("duel_overlay", "Ready", |rig| {
        duel::against(rig, "easy", "axe").after("i")
    }),
    scene("duel_end", "You lost 0 to 2", |rig| {
        duel::until(duel::begun(rig), "retry")
    }),
    scene("skirmish_start", "Goal: Fell Tick 2", |rig| rig.skirmish()),
    scene("skirmish_push", "Tick is pushed.", |rig| {
        rig.skirmish().after("2")
    }),
    scene("skirmish_end", "You felled the leader", |rig| {
        rig.skirmish().after("1 Enter")
    }),
    scene("dice_start", "reroll", |rig| rig.dice("blob burr")),
    scene("dice_aiming", "▶ 2 Burr ◀", |rig| {
        rig.dice("blob burr").after("Right 1 Right")
    }),
    scene("history", "3 campaigns, 2 won", three_runs),
    scene("history_route", "31/40", |rig| {
        three_runs(rig).after("Enter 4")
    }),
    scene("compendium", "1 offered", |rig| {
        three_runs(rig).after("Esc / l u")
    }),
    scene("choice", "Chosen: Duck.", |rig| culling(rig).after("2")),
    scene("item_aiming", "12→2", |rig| {
        rig.scheming("carrier", "ogre blob").after("f Enter Right")
    }),
    scene("item_on_the_map", "Enter use it", |rig| {
        rig.scheming_campaign("carrier").after("f f")
    }),
    scene("plans", "(put off)", |rig| {
        rig.scheming("seer", "ogre blob").after("2 1 1 1")
    }),
];

const OTHERS: &[Scene] = &[
    scene("campaign form", "Daily game", run_start::form),
    scene(
        "campaign form, tiers",
        "Tier 1, ",
        short_run::form_after_a_win,
    ),
    scene("campaign form, daily", "the day's hero", |rig| {
        run_start::form(rig).after("Up Right")
    }),
    scene("details of a run", "What followed", |rig| {
        short_run::lost(rig).after("i")
    }),
    scene("choice from a pile", "From your draw pile", |rig| {
        playing(rig.scheming("digger", "blob"), "Dig")
    }),
    scene("choice between fights", "Choose a card", |rig| {
        rig.scheming_campaign("pruner").after("1")
    }),
    scene("dice, items and plans", "then Block 6", |rig| {
        rig.scheming("shaker", "ogre blob burr oni crab").after("f")
    }),
    scene("a long plan", "then Smash: Attack 11", |rig| {
        playing(rig.scheming("seer", "ogre"), "Peer")
    }),
    scene("treasure", "A purse", |rig| rig.campaign_at("Treasure")),
    scene("pressure", "Pressure in 1 turn", |rig| {
        rig.campaign_at("Floor 1, Puddle").after("t t t t")
    }),
    scene("map from a room", "close", |rig| {
        rig.campaign_at("Story").after("m")
    }),
    scene("a past run", "Lost by Tester", |rig| {
        three_runs(rig).after("Enter")
    }),
    scene("no history", "No campaign", |rig| rig.after("7")),
    scene("compendium, an enemy", "Pattern", |rig| {
        crowd(rig).after("/ o n i")
    }),
    scene("history after a loss", "1 campaign, 0 won", |rig| {
        let mut rig = rig.campaign_at("Story").after("2 2 Esc 6");
        rig.click("History");
        rig
    }),
    scene("crowd, aiming", "target", |rig| crowd(rig).after("4")),
    scene("wide names on cards", "Blaze", |rig| {
        rig.fight("oni crab", "kept_0 kept_1 kept_2 kept_9 poke")
    }),
    scene("enemy turn", "skip", |rig| mid_enemy_turn(crowd(rig))),
    scene("skirmish, enemy turn", "skip", |rig| {
        mid_enemy_turn(rig.skirmish())
    }),
    scene("skirmish, a tiny map", "Goal", |rig| {
        let map = json!({"id": "nook", "hero": "me", "enemies": {"f": "foe"}, "rows": ["f.", "~@"], "survive": 3});
        let lob = json!({"id": "lob", "range": 3, "effects": [{"type": "damage", "amount": 1}]});
        let unit = |id| json!({"id": id, "hp": 12345, "pace": 0, "moves": [lob]});
        let pack = json!({"maps": [map], "units": [unit("me"), unit("foe")]});
        let setup = serde_json::from_value(json!({"map": "nook"})).unwrap();
        rig.begin(content_with(&pack), setup, AnySession::Skirmish)
            .after("1")
    }),
    scene("tour, squad", "Pick a second", Rig::tour),
    scene("tour, camp", "Boots", |rig| rig.tour().after("1 1 1 Enter")),
    scene("skirmish, an item", "Use Brick", |rig| {
        rig.campaign_skirmish().after("f Enter")
    }),
    scene("skirmish, inspect", "Inspect", |rig| {
        rig.skirmish().after("Up i")
    }),
    scene("skirmish, help", "Threats", |rig| rig.skirmish().after("?")),
    scene("dice, gear", "Your gear", |rig| rig.dice("blob").after("d")),
    scene("lethal question", "End the turn?", |rig| {
        rig.fight("giant", POKES).after("t")
    }),
    scene("menu", "Resume", |rig| crowd(rig).after("Esc")),
    scene("inspect", "Inspect", |rig| crowd(rig).after("i 5")),
    scene("inspect the hand", "Long Way Round", |rig| {
        crowd(rig).after("i 7")
    }),
    scene("deck", "Your cards", |rig| crowd(rig).after("d")),
    scene("log", "close", |rig| crowd(rig).after("o")),
    scene("help", "How to play", |rig| rig.after("?")),
    scene("keys", "end the turn", |rig| rig.after("? Right")),
    scene("settings", "Enemy turn", |rig| crowd(rig).after("Esc 4")),
    scene("name", "Name: 鬼🦀", |rig| crowd(rig).after("s 鬼 🦀")),
    scene("versus set-up", "2 people", |mut rig| {
        rig.click("Versus");
        rig
    }),
    scene("versus against bots", "P2 火の狐", |rig| {
        rig.versus(json!({"players": 3, "bots": 2, "champions": ["ox", "fox", "fox"]}))
            .after("1 t")
    }),
    scene("no saves", "no saved games", |mut rig| {
        rig.click("Load");
        rig
    }),
    scene("saves", "Saved games", |rig| {
        crowd(rig).after("s 鬼 🦀 Enter Esc 3")
    }),
    scene("delete", "Delete this save?", |rig| {
        crowd(rig).after("Esc 3 Backspace")
    }),
];

pub fn all() -> impl Iterator<Item = &'static Scene> {
    PICTURED.iter().chain(OTHERS)
}
