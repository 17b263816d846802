//! `--watch`, over lines.

use serde_json::{Value, json};

use crate::support::{END_TURN, Home, RAT};

fn with_a_bite_of(amount: Value) -> String {
    let mut pack = Home::pack();
    pack["turn_enemies"][0]["moves"][0]["effects"][0]["amount"] = amount;
    pack.to_string()
}

#[test]
fn a_change_counts_in_the_running_fight_and_a_fault_does_not() {
    let home = Home::new();
    let mut wire = home.wire(&format!("{RAT} --watch"));
    let mut end_turn = || {
        let reply = wire.send(END_TURN);
        let notice = reply["notice"].as_str().unwrap_or_default().to_owned();
        (
            reply["snapshot"]["view"]["hero"]["hp"].as_u64().unwrap(),
            notice,
        )
    };
    assert_eq!(end_turn(), (12, String::new()));
    home.write("pack.json", with_a_bite_of(json!(1)));
    assert_eq!(end_turn(), (10, "The packs are reloaded.".into()));

    home.write("pack.json", with_a_bite_of(json!("lots")));
    let (hp, notice) = end_turn();
    assert!(hp == 8 && notice.contains("pack.json:1:"), "{notice}");
    assert_eq!(end_turn(), (6, String::new()));

    home.write(
        "pack.json",
        Home::pack().to_string().replace("\"rat\"", "\"mole\""),
    );
    let (hp, notice) = end_turn();
    assert!(
        hp == 4 && notice.contains(r#"no enemy is called "rat""#),
        "{notice}"
    );
    home.write("pack.json", with_a_bite_of(json!(0)));
    assert_eq!(end_turn().0, 4);
    assert_eq!(home.saves(), ["auto-encounter-1"]);
}

#[test]
fn without_it_nothing_is_reloaded() {
    let home = Home::new();
    let mut wire = home.wire(RAT);
    home.write("pack.json", with_a_bite_of(json!(1)));
    assert_eq!(wire.send(END_TURN)["snapshot"]["view"]["hero"]["hp"], 12);
}
