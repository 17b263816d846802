//! `sim --campaign`, and its card report.

use serde_json::{Value, json};

use crate::support::Home;

const SIM: &str = "sim --content short.json --campaign --hero tester --bot random --fights 2";
const REPORT: &str = "--report --pool sum,plus,minus,at,tabbed,a_card_whose_id_is_far_too_long";

/// The shipped content with short acts, and cards whose names look like formulas.
fn home(hero: Value) -> Home {
    let card = |id, name| {
        let effects = json!([{"type": "damage", "amount": 500, "target": "all_enemies"}]);
        json!({"id": id, "name": name, "type": "attack", "rarity": "common", "cost": 0, "effects": effects})
    };
    let act = |id, number: u32| json!({"id": id, "number": number, "floors": 3, "rooms": {"field": 0, "story": 0}});
    let pack = json!({
        "heroes": [hero],
        "acts": [act("fen", 1), act("belfry", 2), act("orrery", 3)],
        "cards": [
            card("sum", "=SUM(1,2)"),
            card("plus", "+1"),
            card("minus", "-1"),
            card("at", "@home"),
            card("tabbed", "\t=1"),
            card("a_card_whose_id_is_far_too_long", "Say \"when\""),
        ],
    });
    let home = Home::new();
    home.write("short.json", pack.to_string());
    home
}

fn frail() -> Home {
    home(json!({"id": "tester", "health": 5, "deck": ["cut"]}))
}

#[test]
fn campaigns_are_counted_without_a_report() {
    // Enough cards that it can spare those which enemies take.
    let home = home(json!({"id": "tester", "health": 9000, "deck": vec!["sum"; 30]}));
    let whole = home.run(&format!("{SIM} --json"), "").last_reply();
    assert_eq!(whole["wins"], 2);
    assert_eq!(whole["mean_floors"], 9.0);
    // Two bosses, and the first fight of each act.
    assert!(whole["card_offers"]["least"].as_u64().unwrap() >= 5);
    let gold = &whole["median_gold_left"];
    assert!(gold["won"].is_number() && gold["won"] == gold["all"]);
    let omens = whole["omens"].as_array().unwrap();
    let taken = omens.iter().map(|omen| omen["taken"].as_u64().unwrap());
    assert_eq!(taken.sum::<u64>(), 6, "one an act");
    assert_eq!(whole.get("report"), None);
    let parts = ["9.0 reached", "in a won run: least", "gold left", "omen "];
    home.run(SIM, "").says(&parts);
}

#[test]
fn the_report_stands_beside_the_usual_keys() {
    let call = format!("{SIM} {REPORT} --deck cut,guard --tier 1 --json");
    let whole = frail().run(&call, "").last_reply();
    assert_eq!(whole["fights"], 2);
    assert_eq!(whole["card_offers"], Value::Null);
    let report = whole["report"].as_array().unwrap();
    let cards = report.iter().filter(|it| it["collection"] == "cards");
    assert_eq!(cards.count(), 6, "those of the pool");
    for entry in report {
        assert!(entry["id"].is_string() && entry["offered"].is_u64());
        assert!((0.0..=1.0).contains(&entry["taken"].as_f64().unwrap()));
        let interval = &entry["worth_interval"];
        let figures = [&interval[0], &entry["worth"], &interval[1]];
        assert!(
            figures.map(|it| it.as_f64().unwrap()).is_sorted(),
            "{entry}"
        );
    }
    assert_eq!(report[0]["unit"], "health");
    assert_eq!(report[report.len() - 1]["unit"], "floors");
}

#[test]
fn the_tables_have_bars_and_fit_80_columns() {
    let ran = frail().run(&format!("{SIM} {REPORT}"), "");
    ran.says(&[
        "In fights",
        "Outside fights",
        "|###",
        "a_card_whose_id_is..",
    ]);
    for line in ran.out.lines() {
        assert!(line.chars().count() <= 80, "{line}");
    }
}

#[test]
fn a_name_stays_text_in_a_spreadsheet() {
    let ran = frail().run(&format!("{SIM} {REPORT} --csv"), "");
    assert!(
        ran.out
            .starts_with("collection,id,name,offered,taken,worth,")
    );
    ran.says(&[
        "\ncards,sum,\"'=SUM(1,2)\",",
        "\ncards,plus,'+1,",
        "\ncards,minus,'-1,",
        "\ncards,at,'@home,",
        "\ncards,tabbed,'",
        ",\"Say \"\"when\"\"\",",
    ]);
}

#[test]
fn flags_that_do_not_go_together_are_explained() {
    let home = Home::new();
    for (call, reason) in [
        ("sim --all --report", "needs --campaign"),
        ("sim --report", "--campaign"),
        ("sim --campaign --csv", "needs --campaign --report"),
        ("--json sim --campaign --report --csv", "give one of them"),
        ("sim --campaign --report --hero nobody", "nobody"),
        ("sim --campaign --report --tier 50", "tier"),
    ] {
        home.run(call, "").fails(2, &[reason]);
    }
}
