//! Saving, loading, undoing and replaying change nothing.

use serde_json::{Value, json};

use crate::cases::check;
use crate::table::assert_same;

#[test]
fn a_loaded_game_goes_on_as_it_would_have() {
    check(40, |mut case| {
        while let Some(command) = case.next_command() {
            let saved = case.table.save();
            assert_eq!(
                case.table.is_choosing(),
                saved["snapshot"].get("choice").is_some()
            );
            let mut loaded = case.table.load(&saved);
            assert_same("saved again", &saved, &loaded.save());
            assert_same("loaded view", &case.table.snapshot(), &loaded.snapshot());

            let events = json!(case.table.send(command));
            assert_same("next events", &events, &json!(loaded.send(command)));
            assert_same("next state", &case.table.save(), &loaded.save());
        }
        let saved = case.table.save();
        assert_same("saved again", &saved, &case.table.load(&saved).save());
    });
}

#[test]
fn undo_and_replay_agree_with_play() {
    check(60, |mut case| {
        while let Some(command) = case.next_command() {
            let before = case.table.save();
            let events = json!(case.table.send(command));
            let mut undone = case.table.clone();
            if undone.undo() {
                assert_same("undone", &before, &undone.save());
                assert_same("redone events", &events, &json!(undone.send(command)));
                assert_same("redone", &case.table.save(), &undone.save());
            }
        }
        case.table.verify();
    });
}

#[test]
fn what_the_first_release_did_not_save_is_recovered_from_the_journal() {
    check(20, |mut case| {
        while let Some(command) = case.next_command() {
            case.table.send(command);
        }
        let whole = case.table.save();
        let mut partial = whole.clone();
        let fight = &mut partial["snapshot"]["fight"];
        if let Some(Value::Object(deck)) = fight.get_mut("deck") {
            deck.remove("copies");
            fight["combat"].as_object_mut().unwrap().remove("history");
        }
        let loaded = case.table.load(&partial);
        assert_same("recovered", &whole, &loaded.save());
        loaded.verify();
    });
}
