//! The history, its replays, the progress file at launch, and the compendium.

use std::fs;
use std::sync::Arc;

use crossterm::event::{Event, MouseEventKind};
use serde_json::json;

use super::rig::{POKES, Rig, own_content};
use super::showcase::SHIPPED;
use crate::content::Content;
use crate::modes::compendium::compendium;
use crate::modes::figures::Figures;
use crate::modes::view::Stage;
use crate::modes::{Campaign, CampaignSetup, HeroCommand};
use crate::rng::Seed;
use crate::save::{PackChoice, Session};
use crate::tui::{App, Config, Look, Options};
use crate::turns::{Game, Seat};

/// The history, with three runs from fixed days, since the screen shows their dates.
pub fn three_runs(mut rig: Rig) -> Rig {
    let room = |floor, kind, name, hp| json!({"act": 1, "floor": floor, "kind": kind, "name": name, "hp": hp, "max_hp": 40, "gold": 70});
    let runs = [
        json!({
            "format": 1, "ended": 1_800_000_000, "seed": "7", "reloaded": true, "result": "won",
            "cause": "You came through every act.", "deck": ["Poke", "Duck", "Poke"],
            "relics": ["Tally"],
        }),
        json!({
            "format": 1, "ended": 1_800_100_000, "seed": "8", "reloaded": false, "result": "won",
            "cause": "You came through every act.", "deck": ["Club"], "relics": [],
            "hero": "roller", "hero_name": "Roller", "score": 1250,
            "route": [room(12, "boss", "Lair", 9)],
        }),
        json!({
            "format": 1, "ended": 1_800_200_000, "seed": "9", "reloaded": false, "result": "lost",
            "cause": "You fell at 鬼の巣, on floor 3 of act 1.", "deck": ["Poke", "Lunge", "Poke"],
            "relics": ["Tally"], "hero": "tester", "hero_name": "Tester", "score": 35, "tier": 2,
            "tier_unopened": true,
            "route": [room(1, "fight", "Puddle", 31), room(2, "shop", "Shop", 31), room(3, "elite", "鬼の巣", 0)],
            "offerings": [{"collection": "cards", "offered": ["jeer", "lunge", "gone"], "taken": ["lunge"]}],
            "held": {"cards": ["poke", "lunge"]},
            "sightings": {"turn_enemies": {"blob": {"met": 2, "beaten": 1, "fallen_to": 1}}},
        }),
    ];
    fs::create_dir_all(rig.path("history")).unwrap();
    for (index, run) in runs.iter().enumerate() {
        fs::write(rig.path(format!("history/{index}.json")), run.to_string()).unwrap();
    }
    rig.click("History");
    rig
}

#[test]
fn a_run_opens_by_mouse_on_its_deck_route_and_choices() {
    let mut rig = three_runs(Rig::new());
    rig.shows("3 campaigns, 2 won")
        .shows("* Tier 2 had not been");
    rig.click("floor 3: ").shows("Lost by Tester at tier 2");
    rig.shows("Fell to: Blob").shows("Enemies met: Blob ×2");
    rig.press("Right").shows("Poke ×2: Deal 6 damage.");
    rig.click("Route").shows("31/40").shows("elite");
    rig.click("Choices")
        .shows("Cards: took Lunge; passed over Jeer and gone.");
    rig.press("Esc Up").shows("A named save was loaded");
    rig.press("r").shows("Run 1 can't be replayed");
    rig.press("Esc").shows("3 campaigns");
}

#[test]
fn a_replay_leads_back_to_the_history() {
    let mut rig = Rig::new();
    let setup: CampaignSetup = serde_json::from_value(json!({"hero": "tester"})).unwrap();
    let packs = PackChoice {
        given: vec![concat!(env!("CARGO_MANIFEST_DIR"), "/src/tui/tests/pack.json").into()],
        ..PackChoice::default()
    };
    let content = Content::load(packs.for_new_game()).unwrap();
    let mut session =
        Session::<Campaign>::begin(&rig.app.ui.store, content.into(), setup, Seed(1)).unwrap();
    while session.play().game().result().is_none() {
        let command = match session.play().view(None).stage {
            Stage::Fight(_) => HeroCommand::EndTurn,
            _ => HeroCommand::Choose { option: 0 },
        };
        session.dispatch(Seat::FIRST, command).unwrap();
    }
    drop(session);
    rig.click("History").press("Enter r").shows("replay 0/");
    rig.press("Right").shows("replay 1/");
    rig.press("Esc").shows("Lost by Tester");
    rig.press("Esc").shows("1 campaign, 0 won");
    assert!(!rig.app.quitting);
}

#[test]
fn a_damaged_progress_file_is_told_on_the_title_and_blocks_nothing() {
    let mut rig = three_runs(Rig::new());
    fs::write(rig.path("progress.json"), "{\"format\": 1, \"ru").unwrap();
    let options = Options {
        config: Config::default(),
        store: rig.app.ui.store.clone(),
        packs: PackChoice::default(),
        look: Look::default(),
        seed: None,
        watches: false,
    };
    rig.app = App::new(options, own_content(), Arc::new(|| ()));
    rig.look()
        .shows("Quick fight")
        .shows("progress.json is damaged: it is cut off.")
        .shows("history.");
    rig.press("7").shows("3 campaigns").lacks("damaged");
    assert_eq!(rig.app.ui.store.progress().highest_open_tier("roller"), 1);
}

#[test]
fn the_compendium_narrows_as_letters_are_typed_and_has_the_players_figures() {
    let mut rig = three_runs(Rig::new()).after("Esc /");
    rig.shows("Crack").press("l u n").lacks("Crack");
    rig.shows("▶ Lunge").shows("1 offered").shows("1 taken");
    rig.shows("1 played with").shows("0 won with");
    rig.click("Enemies").shows("Under All there");
    rig.press("Backspace Backspace Backspace");
    rig.send(Event::Paste("BLOB\u{1b}".into()));
    rig.shows("2 met").shows("1 fallen to").shows("Pattern: ");
    rig.press("q").shows("Nothing has those words.");
    rig.press("Esc").shows("Quick fight");
}

#[test]
fn in_a_game_the_compendium_has_that_games_content() {
    let mut rig = Rig::new().fight("blob", POKES).after("Esc");
    rig.click("Compendium")
        .press("t o m o r r o w")
        .shows("▶ Tomorrow")
        .shows("Boss of act 3");
    let before = rig.text();
    rig.point(MouseEventKind::ScrollDown, "Boss of act 3");
    assert_ne!(rig.text(), before);
    rig.press("Esc Esc").shows("Turn 1").shows("3/3");
}

#[test]
fn no_word_of_a_shipped_entry_is_cut_or_out_of_reach() {
    let entries = compendium(&SHIPPED, &Figures::default());
    for (columns, rows) in [(80, 24), (120, 36), (200, 60)] {
        let mut rig = Rig::new();
        rig.app.ui.content = SHIPPED.clone();
        rig.resize(columns, rows).tap("/");
        for entry in &entries {
            let mut seen = rig.text();
            while rig.has("▼ │") {
                seen += &rig.tap("PageDown").text();
            }
            let notes = entry.notes.iter().filter(|(term, _)| term != "Upgraded");
            let faces = entry.faces().into_iter().map(|face| &face.text);
            let texts = [&entry.name, &entry.text].into_iter().chain(faces);
            for text in texts.chain(notes.map(|(_, meaning)| meaning)) {
                let lost = text.split(' ').find(|word| !seen.contains(word));
                assert_eq!(lost, None, "{}:\n{seen}", entry.name);
            }
            assert!(seen.contains(&format!("▶ {}", entry.name)), "{seen}");
            rig.tap("Down");
        }
    }
}
