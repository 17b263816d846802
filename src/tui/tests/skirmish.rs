//! The skirmish's board, by keys and by mouse.

use crossterm::event::{MouseButton, MouseEventKind};
use serde_json::json;

use super::rig::{Rig, mouse};
use super::showcase::{SHIPPED, shipped};
use crate::content::{Content, Pack};
use crate::save::AnySession;

/// The two rows of a tile at 80×24, named as on the rulers.
fn tile(rig: &Rig, name: &str) -> String {
    let [column, row] = [name.as_bytes()[0] - b'A', name.as_bytes()[1] - b'1'].map(u16::from);
    let ruler = rig
        .text()
        .lines()
        .position(|line| line.contains("A      B"));
    let top = ruler.unwrap() as u16 + 1 + 2 * row;
    let left = 1 + 7 * column;
    let row_of = |y| {
        (left..left + 7)
            .map(|x| rig.symbol(x, y))
            .collect::<String>()
    };
    format!("{}|{}", row_of(top), row_of(top + 1))
}

#[track_caller]
fn assert_on(rig: &Rig, name: &str, text: &str) {
    let shown = tile(rig, name);
    assert!(
        shown.contains(text),
        "{name} is {shown:?} in\n{}",
        rig.text()
    );
}

#[test]
fn an_order_is_shown_before_it_is_given_and_a_step_can_be_undone() {
    let mut rig = Rig::new().skirmish();
    rig.shows("Chief 12→6 pinned")
        .shows("9→5")
        .press("Down Enter")
        .shows("Chief is pinned");
    rig.press("Up").shows("the tiles marked !2");
    rig.press("2")
        .shows("Tick 9→1")
        .lacks("Chief 12→6")
        .press("Esc")
        .shows("Chief 12→6");
    rig.press("Tab Left")
        .lacks("子 9→5")
        .press("Enter u")
        .shows("Undone.")
        .shows("子 9→5");
}

#[test]
fn a_preview_leaves_everyone_where_they_are_and_adds_a_ghost() {
    let rig = Rig::new().skirmish().after("2");
    assert_on(&rig, "C4", "2◆");
    assert_on(&rig, "C4", "9→1");
    assert_on(&rig, "C3", "┆2◆┆");
    assert_on(&rig, "C5", "12→6");

    let rig = Rig::new().skirmish().after("Tab Left");
    assert_on(&rig, "F6", "9→5");
    assert_on(&rig, "E6", "┆小┆");
    assert_on(&rig, "E6", "◀");
}

#[test]
fn a_threat_is_a_line_from_its_attacker_and_a_mark_on_each_tile() {
    let rig = Rig::new().skirmish();
    for name in ["F3", "F4", "F5"] {
        assert_on(&rig, name, "!1");
        assert_on(&rig, name, "│");
    }
    assert_on(&rig, "F7", "▼");
    assert_on(&rig, "C5", "!2");
    assert_on(&rig, "C5", "▼");
}

#[test]
fn a_walk_is_seen_and_holds_no_key_up() {
    let mut rig = Rig::new().skirmish().after("Tab Left Left");
    rig.tap("Enter");
    assert_on(&rig, "F6", "小");
    rig.wait(200);
    assert_on(&rig, "E6", "小");
    rig.tap("u").shows("Undone.");
    assert_on(&rig, "F6", "小");
}

#[test]
fn the_mouse_aims_strikes_and_ends_a_skirmishs_turn() {
    let on_the_board = |rig: &mut Rig, kind, column: u16, row: u16| {
        rig.send(mouse(kind, (4 + 7 * column, 2 + 2 * row)));
    };
    let mut rig = Rig::new().skirmish();
    on_the_board(&mut rig, MouseEventKind::Moved, 5, 1);
    rig.shows("all in a line of 5");
    on_the_board(&mut rig, MouseEventKind::Down(MouseButton::Left), 2, 3);
    rig.look()
        .shows("Jab at Tick 2: ")
        .shows("Goal: Fell Tick 2")
        .click("Enter strike")
        .shows("Victory");
    Rig::new()
        .skirmish()
        .click("T End turn")
        .shows("Turn 2")
        .shows("Chief 6→0");
}

#[test]
fn the_enemies_strike_one_at_a_time_and_a_lethal_turn_asks() {
    let mut rig = Rig::new().skirmish();
    rig.tap("t")
        .shows("Lamp uses Glare")
        .lacks("uses Grip")
        .wait(900);
    rig.shows("Tick uses Grip").wait(9000);
    rig.shows("LETHAL")
        .press("t")
        .shows("End the turn?")
        .press("2")
        .shows("You fell on turn 2");
}

#[test]
fn a_double_tap_costs_a_skirmish_one_turn_at_any_speed() {
    for speed in ["normal", "instant"] {
        Rig::configured(&format!(r#"{{"speed": "{speed}"}}"#))
            .skirmish()
            .tap("t t")
            .shows("Turn 2")
            .lacks("End the turn?");
    }
}

#[test]
fn nothing_is_cut_on_any_shipped_map() {
    for map in SHIPPED.maps() {
        let setup = json!({"map": map.named.id()});
        let mut rig = shipped(Rig::new(), setup, AnySession::Skirmish);
        for (columns, rows) in [(80, 24), (120, 30), (120, 36), (200, 60)] {
            rig.resize(columns, rows);
            for key in ["Tab", "1", "Esc", "Tab", "2", "Tab"] {
                let frame = rig.press(key).text();
                assert!(!frame.contains('…'), "{frame}");
                if rig.has("Resume") {
                    rig.press("Esc");
                }
            }
        }
    }
}

#[test]
fn ending_the_turn_asks_first_if_an_ally_would_fall_while_a_unit_can_still_act() {
    let pack = json!({
        "units": [{"id": "frail", "name": "Frail", "hp": 1, "moves": [{"id": "nod", "effects": []}]}],
        "maps": [{"id": "lane", "hero": "captain", "allies": {"f": "frail"},
                  "enemies": {"l": "leech"}, "rows": ["@...fl", "######"]}],
    });
    let pack = Pack::from_text("lane.json", &pack.to_string());
    let content = Content::load([Pack::shipped(), pack]).unwrap();
    let setup = serde_json::from_value(json!({"map": "lane"})).unwrap();
    let mut rig = Rig::new().begin(content.into(), setup, AnySession::Skirmish);
    rig.press("t").shows("Frail will fall").shows("Turn 1");
    rig.press("2").wait(9000);
    rig.shows("Turn 2");
}

#[test]
fn an_item_is_previewed_on_an_enemy_before_it_is_used() {
    let mut rig = Rig::new().campaign_skirmish();
    rig.shows("[Brick]").shows("↑ Post comes at A2");
    rig.press("f Enter")
        .shows("Use Brick on Post 1")
        .shows("12→7");
    rig.press("Right").shows("Use Brick on Post 2");
    rig.press("Enter").lacks("[Brick]").shows("2 Post 7");
}

#[test]
fn it_asks_before_a_blow_or_a_turn_that_would_fell_what_is_defended() {
    let mut rig = Rig::new().campaign_skirmish();
    rig.press("1 Enter").shows("End turn: LOSES");
    rig.press("t").shows("Post will fall, which LOSES");
    rig.press("Esc u t").wait(9000);
    rig.shows("Turn 2").press("1 Right Enter");
    rig.shows("That will lose the map");
    rig.press("2").shows("The Post is lost");
}

#[test]
fn a_tour_is_played_from_its_squad_to_its_rating() {
    let mut rig = Rig::new().tour();
    rig.press("1").shows("Pick the third");
    rig.press("1").shows("Map 1 of 5");
    for _ in 0..4 {
        rig.press("1 Enter")
            .shows("Nobody fell: 2 stars.")
            .press("1");
    }
    rig.press("1 Enter")
        .shows("Old Hands, with 10 of 15 stars.");
}

#[test]
fn a_new_game_after_a_win_is_on_the_next_map() {
    let map =
        |id| json!({"id": id, "hero": "captain", "enemies": {"m": "mote"}, "rows": ["@m", ".."]});
    let pack =
        json!({"units": [{"id": "mote", "hp": 1, "pace": 0}], "maps": [map("here"), map("there")]});
    let pack = Pack::from_text("two.json", &pack.to_string());
    let content = Content::load([Pack::shipped(), pack]).unwrap();
    let setup = serde_json::from_value(json!({"map": "here"})).unwrap();
    let mut rig = Rig::new().begin(content.into(), setup, AnySession::Skirmish);
    rig.press("1 Enter").shows("You routed the enemy at here.");
    rig.press("Enter").shows("there · Turn 1");
}
