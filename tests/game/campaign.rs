//! The campaign: it always ends, pays each reward once, and does what its screens say.

use std::collections::BTreeSet;
use std::sync::Arc;

use forewarned::bots::{Bot, Simulation, Skill, hint};
use forewarned::content::{Content, Pack};
use forewarned::modes::{Campaign, CampaignSetup, DuelInput, HeroCommand};
use forewarned::rng::Seed;
use forewarned::turns::{Game, Match, Outcome, Persist, Seat, TurnContext};
use serde_json::{Value, json};

use crate::support::{items, start, view};

/// The shipped content with a hero who seldom loses, so that random play gets to every act.
pub fn with_a_giant() -> (Arc<Content>, CampaignSetup) {
    let smite = json!({
        "id": "smite",
        "type": "attack",
        "rarity": "starter",
        "cost": 0,
        "keywords": ["innate", "retain"],
        "effects": [{"type": "lose_hp", "amount": 150, "target": "all_enemies"}],
    });
    let captain = json!({
        "id": "captain",
        "hp": 1,
        "moves": [{"id": "smite", "min_range": 0, "effects": smite["effects"]}],
    });
    let pack = json!({
        "cards": [smite],
        "units": [captain],
        "heroes": [{
            "id": "giant",
            "health": 2000,
            "deck": ["smite", "smite", "smite", "cut", "guard"],
        }],
    });
    let mut setup = CampaignSetup::default();
    setup.hero = Some("giant".into());
    let packs = [Pack::shipped(), Pack::from_text("giant", &pack.to_string())];
    (Arc::new(Content::load(packs).unwrap()), setup)
}

fn random_campaigns_end_and_few_are_won(games: u64) {
    let content = Arc::new(Content::shipped());
    let game = Campaign::begin(&content, &CampaignSetup::default(), Seed(0)).unwrap();
    let tally = Simulation::new(Skill::Random, games, Seed(0)).run(&game, |_| {});
    assert_eq!(tally.unfinished, 0, "{tally:?}");
    assert!(tally.wins < games / 100, "{tally:?}");
}

#[test]
fn a_thousand_random_campaigns_end() {
    random_campaigns_end_and_few_are_won(1000);
}

#[test]
#[ignore = "a sweep: .ci/run runs it"]
fn sweep_ten_thousand_random_campaigns_end() {
    random_campaigns_end_and_few_are_won(10_000);
}

/// A giant who has exhausted every attack is worn down by pressure.
#[test]
fn the_later_acts_have_no_dead_end() {
    let (content, setup) = with_a_giant();
    let is_won = |seed: &Seed| {
        let mut game = Campaign::begin(&content, &setup, *seed).unwrap();
        let mut bot = Bot::new(*seed);
        let context = TurnContext::new(1, 1);
        while game.result().is_none() {
            assert!(game.cards().unwrap().turn() < 60, "seed {seed}");
            let command = bot
                .choose_at_random(&game, &context, Seat::FIRST)
                .unwrap_or_else(|| panic!("no move with seed {seed}"));
            let _ = game.apply(&context, Seat::FIRST, &command, &mut Vec::new());
        }
        matches!(game.result(), Some(Outcome::Won { .. }))
    };
    assert!((0..1000).map(Seed).filter(is_won).count() > 950);
}

pub fn reloaded(
    play: &Match<Campaign>,
    content: &Arc<Content>,
    setup: &CampaignSetup,
) -> Match<Campaign> {
    let saved = json!(play.save(setup, Seed(0)));
    Match::load(content, serde_json::from_value(saved).unwrap()).unwrap()
}

/// A number of the player's, such as `gold`, or the length of a list, such as `deck`.
fn player_count(view: &Value, key: &str) -> i64 {
    match &view["player"][key] {
        Value::Array(list) => list.len() as i64,
        Value::Null if key == "items" => 0,
        number => number.as_i64().unwrap(),
    }
}

#[test]
fn every_offer_costs_what_it_says_survives_a_reload_and_is_taken_once() {
    let (content, setup) = with_a_giant();
    let mut phases = BTreeSet::new();
    for seed in (0..12).map(Seed) {
        let mut play = start::<Campaign>(&content, &setup, seed);
        let mut bot = Bot::new(seed);
        while let Some(command) = bot.choose_at_random(play.game(), &play.context(), Seat::FIRST) {
            let HeroCommand::Choose { option } = command else {
                play.dispatch(Seat::FIRST, command).unwrap();
                continue;
            };
            let before = view(&play);
            let phase = play.game().phase().name();
            play = reloaded(&play, &content, &setup);
            assert_eq!(view(&play), before);
            play.dispatch(Seat::FIRST, command).unwrap();
            play = reloaded(&play, &content, &setup);
            let after = view(&play);
            let offer = &before["options"][option];
            let change = |key: &str| player_count(&after, key) - player_count(&before, key);
            if offer["kind"] == "item" && player_count(&before, "items") == 3 {
                assert_eq!(offer["price"], -change("gold"));
                assert_eq!(after["place"][2], "Items");
            } else if offer["price"].is_number() && offer["label"] != "Remove a card" {
                assert_eq!(offer["price"], -change("gold"));
                assert_eq!(change("deck") + change("relics") + change("items"), 1);
                let refusal = play.check(Seat::FIRST, &command).unwrap_err();
                assert_eq!(refusal.to_string(), "that is sold");
            } else if phase == "reward" && offer["card"].is_object() {
                if before["place"][1] != after["place"][1] {
                    // It has gone on into the next room.
                    assert!(change("deck") >= 1, "{before}");
                } else if before["title"] == "Victory" {
                    assert_eq!(change("deck"), 1, "{before}");
                    assert!(change("gold") <= 0, "{before}");
                } else {
                    // A story may go on to give more.
                    assert!(change("deck") >= 1, "{before}");
                }
                assert_ne!(after["options"], before["options"]);
            } else if offer["label"] == "Sleep" && change("hp") > 0 {
                // The next room may have begun, but the chronicle has the hero as it woke.
                let saved = json!(play.game().save());
                let visits = items(&saved["chronicle"]["visits"]);
                let rest = visits
                    .iter()
                    .rfind(|visit| visit["kind"] == "rest")
                    .unwrap();
                let detail = offer["detail"].as_str().unwrap();
                assert!(
                    detail.ends_with(&format!("→ {}.", rest["hp"])),
                    "{detail} {rest}"
                );
            }
            phases.insert(phase);
        }
    }
    assert_eq!(
        Vec::from_iter(phases),
        [
            "fight",
            "map",
            "omen",
            "pick_card",
            "rest",
            "reward",
            "shop",
            "story"
        ]
    );
}

const SMALL: &str = r#"{
  "turn_enemies": [{"id": "rat", "hp": 1, "moves": [{"id": "nip", "effects": []}]}],
  "encounters": [{"id": "rats", "enemies": ["rat"]}],
  "cards": [{"id": "hit", "type": "attack", "rarity": "starter", "cost": 0,
             "effects": [{"type": "damage", "amount": 1, "target": "all_enemies"}]}],
  "heroes": [{"id": "h", "health": 50, "deck": ["hit", "hit", "hit", "hit"],
              "relics": ["pie", "purse"]}],
  "relics": [
    {"id": "pie", "rarity": "starter", "triggers": [
      {"on": "pickup", "effects": [{"type": "gain_max_hp", "amount": 10}]},
      {"on": "combat_won", "every": 2, "effects": [{"type": "lose_hp", "amount": 7}]}]},
    {"id": "purse", "rarity": "starter",
     "hooks": [{"hook": "campaign.gold", "set": {"amount": 100}}]},
    {"id": "prize", "rarity": "special"},
    {"id": "unowned", "rarity": "special", "hooks": [{"hook": "turns.hit", "cancel": true}]}
  ],
  "events": [{"id": "toll", "text": "A toll.", "choices": [
    {"label": "Fight", "if": [{"turn_fight_active": false}], "actions": [
      {"gold": -30}, {"start_turn_fight": {"enemies": ["rat", "rat"]}}, {"add_relic": "prize"}]},
    {"label": "Bleed", "actions": [{"effects": [{"type": "lose_hp", "amount": 60}]}, {"gold": 5}]},
    {"label": "Boast", "if": [{"has_relic": "prize"}]}
  ]}]
}"#;

/// Plays the small pack until `phase`, or gives `None` if the game ends first. It takes the option
/// labelled `wanted` wherever there is one, and otherwise the first command in a fight and the last
/// one outside.
fn play_until(seed: u64, wanted: &str, phase: &str) -> Option<Match<Campaign>> {
    let content = Arc::new(Content::load([Pack::from_text("small", SMALL)]).unwrap());
    let mut play = start::<Campaign>(&content, &CampaignSetup::default(), Seed(seed));
    while play.game().phase().name() != phase {
        let labelled = view(&play)["options"]
            .as_array()
            .and_then(|options| options.iter().position(|offer| offer["label"] == wanted));
        let command = match labelled {
            Some(option) => HeroCommand::Choose { option },
            None if play.game().cards().unwrap().active() => play.legal().first()?.command,
            None => play.legal().last()?.command,
        };
        play.dispatch(Seat::FIRST, command).unwrap();
    }
    Some(play)
}

/// Takes an option, and gives the events.
pub fn choose(play: &mut Match<Campaign>, option: usize) -> Value {
    let events = play.dispatch(Seat::FIRST, HeroCommand::Choose { option });
    json!(events.unwrap())
}

#[test]
fn relics_run_only_when_owned_and_count_across_fights() {
    // A shop or a chest on the way would change the gold.
    let has_only_fought = |play: &Match<Campaign>| {
        let saved = json!(play.game().save());
        let mut visits = items(&saved["chronicle"]["visits"]).iter();
        visits.all(|visit| visit["kind"] == "fight" || visit["kind"] == "elite")
    };
    let play = (0..)
        .find_map(|seed| play_until(seed, "Fight", "rest").filter(has_only_fought))
        .unwrap();
    let player = view(&play)["player"].clone();
    let won = play.game().totals().kills;
    assert!(won >= 2);
    assert_eq!(player["max_hp"], 60);
    assert_eq!(player["hp"], 60 - 7 * (won / 2));
    assert_eq!(player["gold"], 60 + 100 * won);
    assert_eq!(player["relics"][0]["counter"], json!([won % 2, 2]));
}

#[test]
fn a_story_says_what_it_will_do_and_goes_on_after_its_fight() {
    let mut play = (0..)
        .find_map(|seed| play_until(seed, "Story", "story"))
        .unwrap();
    let before = view(&play);
    let mut bled = play.clone();
    assert_eq!(
        before["options"][0]["detail"],
        "Pay 30 gold. Fight rat and rat. Gain the relic prize."
    );
    assert_eq!(before["options"][1]["lethal"], true);
    assert_eq!(before["options"][2]["refusal"], "Needs the relic prize.");

    assert_eq!(
        choose(&mut bled, 1)[1],
        json!({ "event": "turns.hero_died" })
    );
    assert_eq!(bled.game().phase().name(), "over");
    assert_eq!(view(&bled)["player"]["gold"], before["player"]["gold"]);

    choose(&mut play, 0);
    let hit = HeroCommand::Play {
        card: 0,
        target: None,
    };
    play.dispatch(Seat::FIRST, hit).unwrap();
    let after = view(&play);
    assert_eq!(items(&after["player"]["relics"])[2]["id"], "prize");
    assert_eq!(
        player_count(&after, "gold"),
        player_count(&before, "gold") - 30
    );
}

#[test]
fn an_intent_counts_only_the_hits_that_its_source_lives_to_land() {
    let sting = r#"[{"type": "damage", "amount": 2, "times": 3}, {"type": "block", "amount": 9}]"#;
    let thorny = r#"{"on": "combat_start",
        "effects": [{"type": "apply_status", "status": "thorns", "target": "self"}]},"#;
    let pack = SMALL
        .replace(r#""effects": []"#, &format!(r#""effects": {sting}"#))
        .replace(r#""hp": 1,"#, r#""hp": 2,"#);
    let pack = pack.replace(
        r#"{"on": "pickup""#,
        &format!(r#"{thorny} {{"on": "pickup""#),
    );
    let content = Arc::new(Content::load([Pack::from_text("thorny", &pack)]).unwrap());
    let mut play = start::<Campaign>(&content, &CampaignSetup::default(), Seed(0));
    choose(&mut play, 0);
    assert_eq!(
        view(&play)["enemies"][0]["intent"]["parts"],
        json!(["Attack 2×2"])
    );
}

#[test]
fn removing_a_card_is_paid_at_the_pick_and_once_a_shop() {
    let mut play = (0..)
        .find_map(|seed| play_until(seed, "Shop", "shop"))
        .unwrap();
    let gold = |play: &Match<Campaign>| view(play)["player"]["gold"].as_u64().unwrap();
    let before = gold(&play);
    for option in [0, 1, 0] {
        choose(&mut play, option);
        assert_eq!(gold(&play), before, "looking and going back are free");
    }
    choose(&mut play, 0);
    assert_eq!(gold(&play), before - 50);
    assert_eq!(play.game().cards().unwrap().kit().owned().len(), 3);
    assert!(
        play.check(Seat::FIRST, &HeroCommand::Choose { option: 0 })
            .is_err()
    );
}

/// A campaign whose every story is a challenge, played up to the first of them.
fn challenged() -> (Arc<Content>, Match<Campaign>) {
    let duel = json!({"start_duel": {"weapon": "sword", "level": "easy", "stake": 7}});
    let choices =
        json!([{"label": "Accept", "actions": [duel, {"gold": 1000}]}, {"label": "Decline"}]);
    let pack = json!({
        "heroes": [{"id": "hero", "deck": ["smite"]}],
        "cards": [{
            "id": "smite",
            "type": "attack",
            "rarity": "starter",
            "cost": 0,
            "effects": [{"type": "damage", "amount": 9}],
        }],
        "turn_enemies": [{"id": "gnat", "hp": 1, "moves": [{"id": "hum", "effects": []}]}],
        "encounters": [{"id": "gnat", "enemies": ["gnat"]}],
        "events": [{"id": "challenge", "text": "", "choices": choices}],
    });
    let sword = Pack::from_text("sword", include_str!("../../content/duel/sword.json"));
    let content =
        Arc::new(Content::load([sword, Pack::from_text("pack", &pack.to_string())]).unwrap());
    let reach = |seed| {
        let mut play = start::<Campaign>(&content, &CampaignSetup::default(), seed);
        while play.game().phase().name() != "story" {
            let entry = play.legal().into_iter().next()?;
            play.dispatch(entry.seat, entry.command).unwrap();
        }
        Some(play)
    };
    let play = (0..).map(Seed).find_map(reach).unwrap();
    (content, play)
}

#[test]
fn a_duel_is_fought_for_its_stake_and_its_prize_and_can_be_declined() {
    let (content, offered) = challenged();
    let hp_and_gold = |play: &Match<Campaign>| {
        let view = view(play);
        (player_count(&view, "hp"), player_count(&view, "gold"))
    };
    let (hp, gold) = hp_and_gold(&offered);
    let decline = HeroCommand::Choose { option: 1 };
    assert_eq!(hint(&offered), Some(decline), "no bot needs reflexes");

    let idle = HeroCommand::Step {
        input: DuelInput::Wait,
        steps: 600,
    };
    for (fights_back, left) in [(false, (hp - 7, gold)), (true, (hp, gold + 1000))] {
        let mut play = offered.clone();
        let mut bot = Bot::new(Seed(0));
        choose(&mut play, 0);
        let refusal = play
            .dispatch(Seat::FIRST, HeroCommand::EndTurn)
            .unwrap_err();
        assert_eq!(refusal.code(), "invalid_event");
        while play.game().phase().name() == "duel" {
            let skilled = bot.choose(Skill::Search, play.game(), &play.context(), Seat::FIRST);
            let command = match skilled {
                Some(command) if fights_back => command,
                _ => idle,
            };
            play.dispatch(Seat::FIRST, command).unwrap();
            if play.journal_len() % 50 == 0 {
                let saved = play.save(&CampaignSetup::default(), Seed(0));
                play = Match::load(&content, saved).unwrap();
            }
        }
        assert_eq!(play.game().phase().name(), "story");
        assert_eq!(hp_and_gold(&play), left);
    }
}
