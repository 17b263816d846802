//! Versus: its phases, its counter, its circle and its secrets.

use std::sync::Arc;

use forewarned::bots::{Advised, next_bot_entry};
use forewarned::content::{Content, Pack};
use forewarned::modes::{Versus, VersusCommand, VersusSetup};
use forewarned::rng::Seed;
use forewarned::turns::{Entry, Game, Match, Persist, Seat, Seats};
use serde_json::{Value, json};

use crate::support::{Random, content_of, items, send_json, start, view};

/// Plain champions, and some that reach for the edges of the rules.
pub fn odd_content() -> Arc<Content> {
    let hit = |amount: u32| json!([{"type": "damage", "amount": amount}]);
    let one_move = |id: &str, hp: u32, effects: Value| {
        json!({
            "id": id,
            "hp": hp,
            "moves": [{"id": "only", "stance": "strike", "effects": effects}],
        })
    };
    let explode = json!([
        {"type": "apply_status", "target": "self", "status": "fuse"},
        {"type": "lose_hp", "amount": 9},
    ]);
    let bite = json!([{"type": "apply_status", "status": "poison", "stacks": 9}]);
    let call = json!([
        {"type": "summon", "enemy": "rat"},
        {"type": "damage", "target": "random_enemy", "amount": 7},
    ]);
    let pack = json!({
        "champions": [
            {
                "id": "ox",
                "hp": 20,
                "moves": [
                    {
                        "id": "gore",
                        "stance": "strike",
                        "speed": 2,
                        "effects": hit(6),
                        "edge": hit(3),
                    },
                    {
                        "id": "stand",
                        "stance": "guard",
                        "speed": 0,
                        "cooldown": 1,
                        "effects": [{"type": "block", "amount": 4}],
                        "edge": hit(2),
                    },
                    {
                        "id": "feint",
                        "stance": "trick",
                        "speed": 5,
                        "effects": hit(1),
                        "edge": [{"type": "lose_hp", "target": "target", "amount": 5}],
                    },
                    {"id": "charge", "stance": "strike", "cost": 5, "effects": hit(15)},
                ],
            },
            one_move("giant", 20, hit(50)),
            one_move("bomb", 9, explode),
            one_move("adder", 5, bite),
            one_move("caller", 20, call),
        ],
        "turn_statuses": [{
            "id": "fuse",
            "triggers": [{
                "on": "killed",
                "match": {"id": "self"},
                "effects": [{"type": "damage", "target": "all", "amount": 99}],
            }],
        }],
        "turn_enemies": [{"id": "rat", "hp": 3, "moves": [{"id": "sit", "effects": []}]}],
    });
    Arc::new(Content::load([Pack::from_text("odd", &pack.to_string())]).unwrap())
}

/// Two to four seats, in turn and simultaneous.
pub fn every_table() -> impl Iterator<Item = VersusSetup> {
    let table = |(players, simultaneous)| {
        serde_json::from_value(json!({"players": players, "simultaneous": simultaneous})).unwrap()
    };
    (2..=4)
        .flat_map(|players| [(players, false), (players, true)])
        .map(table)
}

/// The ways to take turns, for [`begin`].
const IN_TURN: bool = false;
const SIMULTANEOUS: bool = true;

fn begin(champions: &str, simultaneous: bool) -> Match<Versus> {
    let champions: Vec<&str> = champions.split(' ').collect();
    let setup =
        json!({"players": champions.len(), "simultaneous": simultaneous, "champions": champions});
    start(
        &odd_content(),
        &serde_json::from_value(setup).unwrap(),
        Seed(1),
    )
}

/// `p1 play 0 p2`, `p1 end_turn`, `p1 choose ox`.
/// Gives `ok`, the error's code, or the game's reason.
fn send(play: &mut Match<Versus>, line: &str) -> String {
    let words: Vec<&str> = line.split(' ').collect();
    let command = match words[1..] {
        [kind, index, target] => {
            json!({"type": kind, "move": index.parse::<u8>().unwrap(), "target": target})
        }
        [kind, champion] => json!({"type": kind, "champion": champion}),
        _ => json!({"type": words[1]}),
    };
    send_json(play, words[0], &command)
}

#[track_caller]
fn run(play: &mut Match<Versus>, lines: &str) {
    for line in lines.split(", ") {
        assert_eq!(send(play, line), "ok", "{line}");
    }
}

/// The counter, the phase, the active players and the pending targets.
fn roster(play: &Match<Versus>) -> Value {
    let snapshot = play.snapshot(None);
    json!([
        snapshot.turn,
        snapshot.phase,
        snapshot.active_players,
        snapshot.pending_targets
    ])
}

fn healths(play: &Match<Versus>) -> Value {
    let view = view(play);
    items(&view["seats"])
        .iter()
        .map(|seat| seat["hp"].clone())
        .collect()
}

#[test]
fn refusals_come_in_their_order_and_change_nothing() {
    let mut play = begin("ox ox", IN_TURN);
    run(&mut play, "p1 play 0 p2");
    let before = json!(play.save(&VersusSetup::default(), Seed(1)));
    for (line, refusal) in [
        ("p3 dance", "unknown_player"),
        ("p2 dance", "inactive_player"),
        ("p2 end_turn", "inactive_player"),
        ("p1 dance", "unknown_event"),
        ("p1 choose ox", "wrong_phase"),
        ("p1 plan 2 p2", "wrong_phase"),
        ("p1 next_round", "wrong_phase"),
        ("p1 play 4 p1", "no_such_move"),
        ("p1 play 0 p1", "cooling_down"),
        ("p1 play 3 p1", "not_enough_energy"),
        ("p1 play 2 p1", "bad_target"),
        ("p1 play 2 p4", "bad_target"),
    ] {
        assert_eq!(send(&mut play, line), refusal, "{line}");
        assert_eq!(
            json!(play.save(&VersusSetup::default(), Seed(1))),
            before,
            "{line}"
        );
    }
}

#[test]
fn champions_are_chosen_in_any_order_with_the_counter_preserved() {
    let three_in_turn = every_table().nth(2).unwrap();
    let mut play = start::<Versus>(&odd_content(), &three_in_turn, Seed(1));
    run(&mut play, "p3 choose ox");
    assert_eq!(
        roster(&play),
        json!([1, "choose", ["p1", "p2"], ["p1", "p2", "p3"]])
    );
    assert_eq!(send(&mut play, "p3 choose ox"), "inactive_player");
    assert_eq!(send(&mut play, "p1 choose cow"), "no_such_champion");
    run(&mut play, "p2 choose OX, p1 choose giant");
    assert_eq!(
        roster(&play),
        json!([1, "play", ["p1"], ["p1", "p2", "p3"]])
    );
    assert_eq!(
        healths(&play),
        json!([20, 20, 60]),
        "the outnumbered team has more health"
    );
}

#[test]
fn in_turn_the_counter_rises_with_each_end_of_turn_and_past_a_fallen_seat() {
    let mut play = begin("ox ox giant", IN_TURN);
    let all = ["p1", "p2", "p3"];
    run(&mut play, "p1 play 0 p3");
    assert_eq!(roster(&play), json!([1, "play", ["p1"], all]));
    run(
        &mut play,
        "p1 end_turn, p2 end_turn, p3 play 0 p2, p3 end_turn",
    );
    assert_eq!(roster(&play), json!([4, "play", ["p1"], all]));
    run(&mut play, "p1 end_turn");
    assert_eq!(roster(&play), json!([6, "play", ["p3"], all]));
    assert_eq!(send(&mut play, "p2 end_turn"), "inactive_player");
    assert_eq!(send(&mut play, "p3 play 0 p2"), "bad_target");
}

#[test]
fn a_finished_match_has_a_result_and_no_seats_and_refuses_everything() {
    let mut play = begin("ox ox giant", IN_TURN);
    run(
        &mut play,
        "p1 end_turn, p2 end_turn, p3 play 0 p1, p3 end_turn, p2 end_turn, p3 play 0 p2",
    );
    assert_eq!(roster(&play), json!([6, "over", [], []]));
    let snapshot = json!(play.snapshot(None));
    assert_eq!(
        snapshot["result"],
        json!({"status": "won", "winners": ["p3"]})
    );
    assert_eq!(snapshot["control"], json!({"status": "won"}));
    assert_eq!(snapshot["legal"], json!([]));
    assert_eq!(snapshot["next_phases"], json!([]));
    assert_eq!(send(&mut play, "p9 dance"), "game_over");
    assert_eq!(send(&mut play, "p3 end_turn"), "game_over");
    assert_eq!(healths(&play), json!([0, 0, 60]));
    assert!(!play.undo());
}

#[test]
fn in_turn_the_last_move_is_a_stance_that_an_edge_breaks() {
    let mut play = begin("ox ox", IN_TURN);
    run(&mut play, "p1 play 2 p2, p1 end_turn, p2 play 0 p1");
    assert_eq!(healths(&play), json!([11, 19]));
    assert_eq!(json!(play.view(None))["seats"][0]["stance"], Value::Null);
    run(
        &mut play,
        "p2 end_turn, p1 play 1 p2, p1 end_turn, p2 end_turn",
    );
    assert_eq!(healths(&play), json!([11, 17]));
    assert_eq!(send(&mut play, "p1 play 1 p2"), "cooling_down");
    run(&mut play, "p1 end_turn, p2 end_turn, p1 play 1 p2");
}

#[test]
fn plans_come_in_any_order_once_each_and_the_next_round_increments() {
    let all = ["p1", "p2", "p3"];
    let after = |order: [&str; 3]| {
        let mut play = begin("ox ox ox", SIMULTANEOUS);
        for (done, line) in order.into_iter().enumerate() {
            assert_eq!(play.turn(), 1);
            assert_eq!(play.active_players().len(), 3 - done);
            assert_eq!(play.pending_targets().len(), 3);
            run(&mut play, line);
            assert!(
                done == 2 || send(&mut play, line) == "inactive_player",
                "a seat submits once"
            );
            assert!(!play.undo(), "and for good");
        }
        assert_eq!(roster(&play), json!([1, "reveal", ["p1"], all]));
        run(&mut play, "p1 next_round");
        assert_eq!(roster(&play), json!([2, "plan", all, all]));
        json!(play.game().save())
    };
    let [a, b, c] = ["p1 plan 0 p3", "p2 wait", "p3 plan 2 p1"];
    let expected = after([a, b, c]);
    for order in [[a, c, b], [b, a, c], [b, c, a], [c, a, b], [c, b, a]] {
        assert_eq!(after(order), expected);
    }
}

#[test]
fn each_stance_beats_the_next_and_guards_come_before_blows() {
    let strike = 0;
    let guard = 1;
    let trick = 2;
    for (winner, loser, left) in [
        (strike, trick, [19, 11]),
        (trick, guard, [20, 15]),
        (guard, strike, [18, 18]),
    ] {
        let mut play = begin("ox ox", SIMULTANEOUS);
        run(
            &mut play,
            &format!("p2 plan {loser} p1, p1 plan {winner} p2"),
        );
        assert_eq!(healths(&play), json!(left));
    }
}

#[test]
fn the_faster_move_goes_first_and_a_tie_to_the_current_player() {
    let after = |champions, lines| {
        let mut play = begin(champions, SIMULTANEOUS);
        run(&mut play, lines);
        play
    };
    let winners = |play: Match<Versus>| json!(play.game().result())["winners"].take();
    let both_strike = "p1 plan 0 p2, p2 plan 0 p1";
    let a_round_later = "p1 wait, p2 wait, p1 next_round, p1 plan 0 p2, p2 plan 0 p1";
    let quick_feint = "p1 plan 2 p2, p2 plan 0 p1";
    assert_eq!(winners(after("giant giant", both_strike)), json!(["p1"]));
    assert_eq!(winners(after("giant giant", a_round_later)), json!(["p2"]));
    assert_eq!(healths(&after("ox giant", both_strike)), json!([0, 20]));
    assert_eq!(healths(&after("ox giant", quick_feint)), json!([0, 19]));
}

#[test]
fn both_teams_falling_together_is_a_draw_whichever_is_first() {
    for (champions, simultaneous, lines) in [
        ("bomb ox", IN_TURN, "p1 play 0 p2"),
        ("ox bomb", IN_TURN, "p1 end_turn, p2 play 0 p1"),
        (
            "adder adder",
            SIMULTANEOUS,
            "p1 plan 0 p2, p2 plan 0 p1, p1 next_round",
        ),
    ] {
        let mut play = begin(champions, simultaneous);
        run(&mut play, lines);
        assert_eq!(
            json!(play.game().result()),
            json!({"status": "drawn"}),
            "{champions}"
        );
        assert_eq!(healths(&play), json!([0, 0]), "{champions}");
    }
}

#[test]
fn after_the_last_round_the_healthier_team_wins() {
    let mut play = begin("ox ox", IN_TURN);
    run(&mut play, "p1 end_turn, p2 play 2 p1, p2 end_turn");
    for _ in 1..30 {
        run(&mut play, "p1 end_turn, p2 end_turn");
    }
    assert_eq!(json!(play.game().result())["winners"], json!(["p2"]));
}

#[test]
fn a_saved_plan_finds_its_move_by_id_and_no_text_promises_what_versus_lacks() {
    let hit = |id: &str, amount: u32| {
        json!({
            "id": id,
            "stance": "strike",
            "effects": [{"type": "damage", "amount": amount}, {"type": "gain_energy", "amount": 3}],
        })
    };
    let content =
        |moves: Value| content_of(&json!({"champions": [{"id": "ox", "hp": 20, "moves": moves}]}));
    let setup =
        serde_json::from_value(json!({"simultaneous": true, "champions": ["ox", "ox"]})).unwrap();
    let original = content(json!([hit("jab", 1), hit("smash", 9)]));
    let mut play = start::<Versus>(&original, &setup, Seed(1));
    assert_eq!(
        json!(play.view(Some(Seat::FIRST)))["previews"][0]["text"],
        "Deal 1 damage."
    );
    run(&mut play, "p1 plan 1 p2");
    let load = |moves| Match::load(&content(moves), play.save(&setup, Seed(1)));
    let mut swapped = load(json!([hit("smash", 9), hit("jab", 1)])).unwrap();
    run(&mut swapped, "p2 wait");
    assert_eq!(healths(&swapped), json!([20, 11]));
    let error = load(json!([hit("jab", 1)])).err().unwrap().to_string();
    assert!(error.starts_with(r#"no move of ox is called "smash""#));
}

#[test]
fn no_preview_or_reveal_shows_what_does_not_happen() {
    let begin = |effects: Value, edge: Value, players: usize, simultaneous: bool| {
        let moves = json!([
            {"id": "go", "stance": "strike", "effects": effects, "edge": edge},
            {"id": "ruse", "stance": "trick", "speed": 9, "effects": effects},
        ]);
        let setup = json!({
            "players": players,
            "simultaneous": simultaneous,
            "champions": vec!["ox"; players],
        });
        let content = content_of(&json!({"champions": [{"id": "ox", "hp": 20, "moves": moves}]}));
        start::<Versus>(&content, &serde_json::from_value(setup).unwrap(), Seed(1))
    };
    let view = |play: &Match<Versus>| json!(play.view(Some(Seat::FIRST)));

    let mut felled_first = begin(
        json!([{"type": "damage", "amount": 99}]),
        json!([]),
        2,
        SIMULTANEOUS,
    );
    run(&mut felled_first, "p1 plan 1 p2, p2 plan 0 p1");
    assert_eq!(view(&felled_first)["seats"][1]["plan"]["edge"], false);

    let all_out = begin(
        json!([{"type": "damage", "amount": 99}, {"type": "lose_hp", "amount": 99}]),
        json!([]),
        3,
        IN_TURN,
    );
    assert_eq!(view(&all_out)["previews"][0]["outcomes"][0]["your_hp"], 0);

    let half = json!([{"type": "damage", "amount": {"of": "target", "stat": "hp", "mul": 0.5}}]);
    let scattered = begin(
        json!([{"type": "damage", "amount": 2, "target": "random_enemy"}]),
        half,
        4,
        IN_TURN,
    );
    assert!(
        view(&scattered)["previews"][0]["edge"]
            .as_str()
            .unwrap()
            .contains("health"),
        "it is told as written"
    );
}

/// Calls `visit` before each command of some random matches.
fn at_each_moment(
    content: &Arc<Content>,
    simultaneous: bool,
    mut visit: impl FnMut(&Match<Versus>, &mut Random),
) {
    let setups = every_table().filter(|setup| setup.simultaneous == simultaneous);
    for (seed, setup) in (0..).zip(setups) {
        let mut play = start::<Versus>(content, &setup, Seed(seed));
        let mut random = Random::new(seed);
        while play.game().result().is_none() {
            visit(&play, &mut random);
            let Entry { seat, command } = random.pick(&play.legal());
            play.dispatch(seat, command).unwrap();
        }
    }
}

/// What is visible once a plan has been submitted.
struct Visible {
    /// The events, the other seats' snapshots, the public one, and what bots would do next.
    to_others: Value,
    to_planner: Value,
}

fn visible_after(play: &Match<Versus>, plan: &Entry<VersusCommand>) -> Visible {
    let mut play = play.clone();
    let events = play.dispatch(plan.seat, plan.command.clone()).unwrap();
    let mut snapshots = vec![json!(play.snapshot(None))];
    for seat in play.players().iter().filter(|seat| *seat != plan.seat) {
        snapshots.push(json!(play.snapshot(Some(seat))));
    }
    let next = play.active_players().iter().next().unwrap();
    let greedy = play.game().greedy(&play.context(), next, Seed(3));
    let search = next_bot_entry(&play, Seats::only(next), Seed(3));
    Visible {
        to_others: json!([events, snapshots, greedy, search]),
        to_planner: json!(play.view(Some(plan.seat))),
    }
}

#[test]
fn nothing_that_another_seat_or_a_bot_sees_differs_with_a_secret() {
    let mut compared = 0;
    for content in [Arc::new(Content::shipped()), odd_content()] {
        at_each_moment(&content, SIMULTANEOUS, |play, random| {
            if play.game().phase().name() != "plan" || play.active_players().len() < 2 {
                return;
            }
            let planner = random.pick(&play.legal()).seat;
            let mut plans = play.legal();
            plans.retain(|entry| entry.seat == planner);
            let one = visible_after(play, &plans[0]);
            let other = visible_after(play, &plans[1 + random.below(plans.len() - 1)]);
            assert_eq!(one.to_others, other.to_others);
            assert_ne!(
                one.to_planner, other.to_planner,
                "the seat itself sees its plan"
            );
            compared += 1;
        });
    }
    assert!(compared > 60, "{compared}");
}

#[test]
fn between_two_a_preview_is_the_health_that_follows() {
    let p1 = Seat::FIRST;
    let p2 = Seat::at(1).unwrap();
    let mut checked = 0;
    for (simultaneous, verb) in [(IN_TURN, "play"), (SIMULTANEOUS, "plan")] {
        let line = |seat, index: &Value, target| match index.as_u64() {
            Some(index) => format!("{seat} {verb} {index} {target}"),
            None => format!("{seat} wait"),
        };
        at_each_moment(&Arc::new(Content::shipped()), simultaneous, |play, _| {
            let view = json!(play.view(Some(p1)));
            let previews = items(&view["previews"]);
            let foe_has_planned = simultaneous && !play.active_players().contains(p2);
            if play.players().len() != 2 || foe_has_planned {
                return;
            }
            for preview in previews {
                for outcome in items(&preview["outcomes"]) {
                    let mut play = play.clone();
                    run(&mut play, &line(p1, &preview["move"], p2));
                    if simultaneous {
                        run(&mut play, &line(p2, &outcome["reply"], p1));
                    }
                    let expected = json!([outcome["your_hp"], outcome["their_hp"]]);
                    assert_eq!(healths(&play), expected, "{preview}");
                    checked += 1;
                }
            }
        });
    }
    assert!(checked > 100, "{checked}");
}
