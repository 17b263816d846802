//! The screen never waits for a bot.

use std::cell::RefCell;
use std::rc::Rc;

use serde_json::json;

use super::rig::{POKES, Rig};
use crate::tui::thinking::Job;

/// A rig whose bots think until the function is called.
pub fn with_slow_bots() -> (Rig, impl Fn()) {
    let mut rig = Rig::new();
    let jobs = Rc::new(RefCell::new(Vec::<Job>::new()));
    let waiting = jobs.clone();
    rig.app.ui.background = Box::new(move |job| waiting.borrow_mut().push(job));
    let finish = move || {
        for job in jobs.take() {
            job();
        }
    };
    (rig, finish)
}

#[test]
fn advice_comes_when_it_is_ready_and_enter_waits_for_it() {
    let (rig, finish) = with_slow_bots();
    let mut rig = rig.fight("burr blob", POKES);
    rig.press("a").shows("Thinking…");
    finish();
    rig.look().shows("Advice: play Poke at ");
    rig.press("a Enter")
        .shows("Thinking…")
        .lacks("or number: pick");
    finish();
    rig.look().shows("or number: pick");
}

#[test]
fn play_goes_on_meanwhile_and_late_advice_is_dropped() {
    let (rig, finish) = with_slow_bots();
    let mut rig = rig.fight("giant", POKES);
    rig.press("a 1").shows("2/3");
    finish();
    rig.look().lacks("Advice").shows("2/3");
}

#[test]
fn the_menu_opens_while_a_versus_bot_thinks() {
    let (rig, finish) = with_slow_bots();
    let mut rig = rig.versus(json!({"bots": 1, "champions": ["ox", "fox"]}));
    rig.press("t")
        .shows("P2 to play")
        .press("1 Esc")
        .shows("Resume")
        .press("Esc");
    let is_back = |_| {
        finish();
        rig.look().has("P1 to play")
    };
    assert!((0..10).any(is_back));
}
