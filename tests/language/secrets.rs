//! Nothing hidden shows in a view, an option, a log line or a bot's choice.

use forewarned::bots::Skill;
use serde_json::{Value, json};

use crate::cases::{Case, check};
use crate::generator::HIDDEN;
use crate::table::{Table, assert_same};

/// Shows `compare` pairs of games that the player can't tell apart. A command that can be undone
/// has revealed nothing, so its results are such a pair too, at an open choice as well.
fn with_twins(mut case: Case<'_>, compare: impl Fn(&Table, &Table)) {
    let mut twin = None;
    while let Some(command) = case.next_command() {
        if !case.table.is_choosing() {
            twin = Some(case.table.twin());
        }
        if let Some(twin) = &twin {
            compare(&case.table, twin);
        }
        let events = case.table.send(command);
        twin = twin.filter(|_| case.table.clone().undo());
        if let Some(twin) = &mut twin {
            let theirs = json!(twin.send(command));
            assert_same("events that can be undone", &json!(events), &theirs);
        }
    }
}

#[test]
fn a_view_gives_away_no_order_and_no_draw() {
    check(30, |case| {
        with_twins(case, |ours, twin| {
            assert_same("the twin's view", &ours.snapshot(), &twin.snapshot());
        });
    });
}

fn bot_is_blind(skill: Skill, case: Case<'_>) {
    let seed = case.seed;
    with_twins(case, |ours, twin| {
        let advice = |table: &Table| json!(table.advice(skill, seed));
        assert_same("the twin's advice", &advice(ours), &advice(twin));
    });
}

#[test]
fn the_greedy_bot_knows_no_secret() {
    check(20, |case| bot_is_blind(Skill::Greedy, case));
}

#[test]
fn the_search_bot_knows_no_secret() {
    check(3, |case| bot_is_blind(Skill::Search, case));
}

/// The way to a string that names the hidden status.
fn mention(value: &Value) -> Option<String> {
    match value {
        Value::String(text) => text
            .to_lowercase()
            .contains(HIDDEN)
            .then(|| format!(" {text}")),
        Value::Array(items) => items.iter().find_map(mention),
        Value::Object(fields) => fields
            .iter()
            .find_map(|(key, field)| Some(format!(".{key}{}", mention(field)?))),
        _ => None,
    }
}

#[test]
fn a_hidden_status_is_never_named() {
    check(30, |mut case| {
        while let Some(command) = case.next_command() {
            let events = case.table.send(command);
            for line in case.table.lines(&events) {
                let line = format!("{line:?}");
                assert!(!line.to_lowercase().contains(HIDDEN), "in the log: {line}");
            }
            if let Some(mention) = mention(&json!(case.table.view())) {
                panic!("in the view: {mention}");
            }
        }
    });
}
