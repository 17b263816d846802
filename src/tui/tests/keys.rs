//! What keys and the mouse do in a fight.

use crossterm::event::{Event, KeyCode, KeyEvent, KeyEventKind, KeyModifiers, MouseEventKind};

use super::rig::{POKES, Rig};

fn pair() -> Rig {
    Rig::new().fight("blob burr", POKES)
}

#[test]
fn keys_do_what_the_footer_says() {
    // The enemies, the keys, and what the screen then shows.
    let cases: [(&str, &str, &[&str]); 13] = [
        ("blob", "1", &["2/3", "You hit Blob for 6"]),
        ("blob", "Space", &["2/3"]),
        ("blob", "9", &["You hold 5 cards.", "3/3"]),
        ("blob", "T", &["Turn 2", "36/40"]),
        (
            "giant",
            "1 2 3 4",
            &["Poke needs 1 energy, and you have 0."],
        ),
        ("blob burr", "1", &["▶ 1 Blob ◀", "12→6", "3/3"]),
        ("blob burr", "1 l", &["▶ 2 Burr ◀", "20→14"]),
        ("blob burr", "1 Tab Tab", &["▶ 1 Blob ◀"]),
        ("blob burr", "1 Esc", &["Esc menu", "3/3"]),
        ("blob burr", "1 2", &["14/20", "38/40", "2/3"]),
        ("blob burr", "1 Left Enter", &["14/20"]),
        ("blob burr", "1 3", &["No enemy 3 stands.", "3/3"]),
        (
            "blob burr oni",
            "1 1 2 1 3 2",
            &["fallen", "2 Burr", "14/20"],
        ),
    ];
    for (enemies, keys, after) in cases {
        let rig = Rig::new().fight(enemies, POKES).after(keys);
        let frame = rig.text();
        for text in after {
            assert!(
                frame.contains(text),
                "{enemies}, {keys}: no {text:?} in\n{frame}"
            );
        }
    }
}

#[test]
fn the_enemy_turn_plays_out_one_action_at_a_time() {
    let mut rig = pair();
    // A blow lands once its attacker has wound up.
    rig.shows("40 → 31")
        .tap("t")
        .shows("40/40")
        .lacks(" -4 ")
        .wait(300);
    rig.shows("36/40").shows(" -4 ").wait(600);
    rig.shows("31/40").shows(" -5 ").shows("Turn 1");
    assert!(!rig.wait(5000));
    rig.shows("31/40").shows("Turn 2");
}

#[test]
fn a_key_skips_the_enemy_turn_and_then_acts() {
    pair().tap("t 1").shows("Turn 2").shows("▶ 1 Blob ◀");
}

#[test]
fn a_double_tap_costs_one_turn_at_any_speed() {
    for speed in ["slow", "normal", "fast", "instant"] {
        let mut rig = Rig::configured(&format!(r#"{{"speed": "{speed}"}}"#)).fight("blob", POKES);
        rig.tap("t").wait(150);
        rig.press("t").shows("Turn 2").press("t").shows("Turn 3");
    }
}

#[test]
fn a_play_between_two_ends_of_turn_is_no_double_tap() {
    Rig::configured(r#"{"speed": "instant"}"#)
        .fight("blob", POKES)
        .tap("t 1 t")
        .shows("Turn 3");
}

#[test]
fn a_key_that_skips_the_last_blow_takes_no_reward() {
    Rig::new()
        .series()
        .press("1")
        .tap("2 1")
        .shows("Lunge")
        .shows("Hunker");
}

#[test]
fn a_lethal_end_of_turn_asks_only_while_a_card_can_be_played() {
    let giant = || Rig::new().fight("giant", POKES);
    giant()
        .shows("LETHAL")
        .press("t t")
        .shows("End the turn?")
        .press("Enter")
        .shows("Turn 1")
        .shows("40/40");
    giant().press("t 2").shows("Defeat");
    giant().press("1 2 3 t").shows("Defeat");
}

#[test]
fn an_enemy_is_not_called_harmless_because_the_hero_would_fall_first() {
    Rig::new()
        .fight("giant blob", POKES)
        .shows("LETHAL")
        .shows("Attack 4")
        .lacks("won't act");
}

#[test]
fn undo_takes_back_a_play_with_its_aim_but_not_a_turn() {
    pair()
        .press("1 2")
        .shows("14/20")
        .press("u")
        .shows("20/20")
        .shows("40/40")
        .shows("3/3")
        .lacks("▶");
    pair().press("t u").shows("Nothing to undo").shows("Turn 2");
}

#[test]
fn retry_is_the_same_game_again() {
    Rig::new()
        .fight("giant", POKES)
        .press("t 2 r")
        .shows("seed 1 ")
        .shows("Turn 1")
        .shows("40/40");
}

#[test]
fn a_release_a_chord_and_a_paste_do_nothing() {
    let mut rig = pair();
    let end_turn = KeyCode::Char('t');
    let now = std::time::Instant::now();
    let release = Event::Key(KeyEvent::new_with_kind(
        end_turn,
        KeyModifiers::NONE,
        KeyEventKind::Release,
    ));
    assert!(!rig.app.handle(release, now));
    assert!(!rig.app.handle(Event::Paste("1t".into()), now));
    rig.send(Event::Key(KeyEvent::new(end_turn, KeyModifiers::CONTROL)))
        .shows("Turn 1")
        .shows("Esc menu");
}

#[test]
fn the_mouse_plays_picks_and_ends_the_turn() {
    pair()
        .click("3 Poke")
        .shows("target")
        .click("2 Burr")
        .shows("14/20")
        .click("T End turn")
        .shows("Turn 2");
}

#[test]
fn hovering_explains_and_a_click_inspects() {
    let mut rig = pair();
    rig.point(MouseEventKind::Moved, "2 Burr")
        .shows("Burr Lurch: ")
        .click("2 Burr")
        .shows("Pattern")
        .shows("20/20");
}

#[test]
fn the_wheel_scrolls_the_log() {
    let mut rig = pair().after("t t");
    let newest = rig.lacks("▼").text();
    rig.point(MouseEventKind::ScrollUp, "hits you").shows("▼");
    assert_eq!(rig.point(MouseEventKind::ScrollDown, "▼").text(), newest);
}
