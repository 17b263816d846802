//! Whole campaigns on a tiny pack, and what they leave in a data directory.

use std::fs;
use std::path::PathBuf;
use std::sync::{Arc, LazyLock};

use serde_json::{Value, json};
use tempfile::TempDir;

use super::HeroRecord;
use crate::content::{Content, Pack};
use crate::modes::figures::Figure;
use crate::modes::{Campaign, CampaignSetup, HeroCommand, Mode};
use crate::rng::Seed;
use crate::save::{Session, Store};
use crate::turns::{Game, Match, Persist, Seat};

/// Every fight is against two rats, who mark the hero and bite. `champ` kills them on the second
/// turn, and `frail` falls on the first.
static CONTENT: LazyLock<Arc<Content>> = LazyLock::new(|| {
    let relic = json!({"id": "bomb", "rarity": "starter", "triggers": [
        {"on": "combat_start", "effects": [
            {"type": "later", "turns": 1, "effects": [
                {"type": "damage", "amount": 99, "target": "all_enemies"}]}]}]});
    let bite = json!({"id": "bite", "effects": [
        {"type": "apply_status", "status": "marked", "stacks": 1},
        {"type": "damage", "amount": 1}]});
    let card = |id, rarity| json!({"id": id, "type": "skill", "rarity": rarity, "cost": 9, "effects": [{"type": "block", "amount": 1}]});
    let tier = |number| json!({"id": format!("t{number}"), "number": number, "hooks": [{"hook": "campaign.gold", "add": {"amount": -1}}]});
    let pack = json!({
        "turn_statuses": [{"id": "marked", "polarity": "debuff", "blockAdd": -1}],
        "turn_enemies": [{"id": "rat", "hp": 5, "moves": [bite]}],
        "encounters": [{"id": "den", "enemies": ["rat", "rat"]}],
        "cards": [card("shrug", "starter"), card("sigh", "common")],
        "relics": [relic],
        "tiers": [tier(1), tier(2)],
        "heroes": [
            {"id": "champ", "name": "Champ", "health": 900, "deck": ["shrug"], "relics": ["bomb"]},
            {"id": "frail", "name": "Frail", "health": 1, "deck": ["shrug"]},
        ],
    });
    Arc::new(Content::load([Pack::from_text("tiny", &pack.to_string())]).unwrap())
});

struct Folder {
    store: Store,
    root: TempDir,
}

impl Folder {
    fn new() -> Self {
        let root = TempDir::new().unwrap();
        let store = Store::new(Some(root.path().into()), true);
        Self { store, root }
    }

    fn file(&self) -> PathBuf {
        self.root.path().join("progress.json")
    }

    fn open_tier(&self, hero: &str) -> u32 {
        self.store.progress().highest_open_tier(hero)
    }

    fn play(&self, hero: &str, tier: u32) {
        let setup = setup(hero, tier);
        let mut session = Session::begin(&self.store, CONTENT.clone(), setup, Seed(1)).unwrap();
        while let Some(command) = next_command(session.play()) {
            session.dispatch(Seat::FIRST, command).unwrap();
        }
        session.flush().unwrap();
    }

    /// Puts a file in the history, as if it were copied there.
    fn copy_in(&self, order: u32, result: &str, tier: u32, score: u32) -> PathBuf {
        let run = json!({
            "format": 1, "ended": 0, "seed": "1", "reloaded": false, "result": result,
            "cause": "", "deck": [], "relics": [], "hero": "champ", "tier": tier, "score": score,
        });
        let path = self.root.path().join(format!("history/{order:04}-1.json"));
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(&path, run.to_string()).unwrap();
        path
    }
}

fn setup(hero: &str, tier: u32) -> CampaignSetup {
    serde_json::from_value(json!({"hero": hero, "tier": tier})).unwrap()
}

/// No card can be played. It takes rewards, and leaves shops.
fn next_command(play: &Match<Campaign>) -> Option<HeroCommand> {
    let game = play.game();
    if game.result().is_some() {
        return None;
    }
    let mut choices = Vec::new();
    game.choices(&play.context(), Seat::FIRST, &mut choices);
    match game.label(&play.context()).contains("Shop") {
        true => choices.pop(),
        false => choices.first().copied(),
    }
}

#[test]
fn only_a_win_at_an_open_tier_opens_the_next_and_only_for_its_hero() {
    let folder = Folder::new();
    for (hero, tier, open_to_champ, is_marked) in [
        ("frail", 0, 0, false),
        ("champ", 1, 0, true),
        ("champ", 0, 1, false),
        ("frail", 1, 1, true),
        ("champ", 1, 2, false),
        ("champ", 0, 2, false),
    ] {
        folder.play(hero, tier);
        assert_eq!(folder.open_tier("champ"), open_to_champ, "{hero} {tier}");
        assert_eq!(folder.store.history()[0].run.tier_unopened, is_marked);
    }
    assert_eq!(folder.open_tier("frail"), 0);

    let kept = fs::read(folder.file()).unwrap();
    fs::remove_file(folder.file()).unwrap();
    assert_eq!(folder.store.mend_progress().1, None);
    assert_eq!(fs::read(folder.file()).unwrap(), kept);
}

#[test]
fn figures_add_up_over_runs() {
    let folder = Folder::new();
    folder.play("champ", 0);
    let won = folder.store.history().remove(0).run.record;
    let fights = won.route.iter().filter(|it| it.name == "den").count() as u32;
    let rewards = won.offerings.iter().filter(|it| !it.for_sale).count() as u32;
    assert!(fights > 2 && rewards > 1);
    folder.play("frail", 0);

    let progress = folder.store.progress();
    for (collection, id, figure, count) in [
        ("turn_enemies", "rat", Figure::Met, fights + 1),
        ("turn_enemies", "rat", Figure::Beaten, fights),
        ("turn_enemies", "rat", Figure::FallenTo, 1),
        ("turn_statuses", "marked", Figure::OnYou, 2 * fights + 1),
        ("turn_statuses", "marked", Figure::OnEnemies, 0),
        ("cards", "sigh", Figure::Taken, rewards),
        ("cards", "sigh", Figure::Runs, 1),
        ("cards", "shrug", Figure::Runs, 2),
        ("cards", "shrug", Figure::Wins, 1),
        ("relics", "bomb", Figure::Wins, 1),
    ] {
        let counted = progress.figures().get(collection, id, figure);
        assert_eq!(counted, count, "{id} {figure:?}");
    }
}

#[test]
fn a_run_that_is_loaded_after_every_command_has_the_record_of_an_unbroken_one() {
    let setup = setup("champ", 1);
    let mut unbroken = Match::new(Campaign::begin(&CONTENT, &setup, Seed(2)).unwrap());
    let mut loaded = unbroken.clone();
    while let Some(command) = next_command(&unbroken) {
        unbroken.dispatch(Seat::FIRST, command).unwrap();
        loaded.dispatch(Seat::FIRST, command).unwrap();
        let saved = serde_json::from_value(json!(loaded.save(&setup, Seed(2)))).unwrap();
        loaded = Match::load(&*CONTENT, saved).unwrap();
    }
    let record = |play: &Match<Campaign>| json!(play.game().run_record(&setup).unwrap());
    assert_ne!(record(&loaded)["sightings"], Value::Null);
    assert_eq!(record(&loaded), record(&unbroken));
}

#[test]
fn files_that_are_copied_in_take_their_places_in_a_streak() {
    let folder = Folder::new();
    for order in [1, 2, 4, 5, 6] {
        folder.copy_in(order, "won", order, 10 * order);
    }
    assert_eq!(folder.store.progress().records(&CONTENT)[0].streak, 5);
    folder.copy_in(3, "lost", 9, 99);
    folder.copy_in(7, "lost", 0, 0);
    folder.copy_in(8, "won", 0, 0);
    let expected = HeroRecord {
        hero: Some("champ".into()),
        name: "Champ".into(),
        runs: 8,
        wins: 6,
        streak: 1,
        best_streak: 3,
        best_score: Some(99),
        highest_tier_won: Some(6),
        highest_open_tier: 2,
    };
    assert_eq!(folder.store.progress().records(&CONTENT)[0], expected);
}

#[test]
fn a_run_that_is_counted_is_not_read_again_and_outlives_its_file() {
    let folder = Folder::new();
    let path = folder.copy_in(1, "won", 0, 0);
    assert_eq!(folder.open_tier("champ"), 1);
    folder.copy_in(1, "won", 5, 0);
    assert_eq!(folder.open_tier("champ"), 1);
    fs::remove_file(path).unwrap();
    assert_eq!(folder.open_tier("champ"), 1);
}

#[test]
fn a_damaged_file_is_reported_once_rebuilt_and_kept_as_the_backup() {
    let folder = Folder::new();
    folder.copy_in(1, "won", 0, 0);
    for (damage, cause) in [
        (&b""[..], "it is cut off"),
        (b"{\"format\": 1, \"runs\": {", "it is cut off"),
        (b"{\"format\": 1,\n\"runs\": 7}", "it is wrong at line 2"),
        (b"{\"format\": 1}", "it is wrong at line 1"),
        (b"{\"format\": 0}", "its format is 0"),
        (b"\xc3\x28\xa0", "it is not text"),
    ] {
        fs::write(folder.file(), damage).unwrap();
        assert_eq!(folder.open_tier("champ"), 1);
        let notice =
            format!("progress.json is damaged: {cause}. It has been rebuilt from the history.");
        assert_eq!(folder.store.mend_progress().1, Some(notice));
        assert_eq!(folder.store.mend_progress().1, None);
        let backup = folder.file().with_added_extension("bak");
        assert_eq!(fs::read(backup).unwrap(), damage);
    }
}

#[test]
fn a_file_that_can_not_be_replaced_still_gives_progress() {
    let folder = Folder::new();
    folder.copy_in(1, "won", 0, 0);
    fs::create_dir_all(folder.file().join("in the way")).unwrap();
    let (progress, notice) = folder.store.mend_progress();
    assert_eq!(progress.highest_open_tier("champ"), 1);
    assert!(notice.unwrap().ends_with("but not saved."));
}

#[test]
fn a_file_that_an_editor_has_saved_is_sound() {
    let folder = Folder::new();
    let run = folder.copy_in(1, "won", 0, 0);
    folder.store.progress();
    fs::remove_file(run).unwrap();
    let text = fs::read_to_string(folder.file()).unwrap();
    let text = format!("\u{feff}{}", text.replace('\n', "\r\n"));
    let utf16 = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [text.into_bytes(), utf16] {
        fs::write(folder.file(), bytes).unwrap();
        let (progress, notice) = folder.store.mend_progress();
        assert_eq!((progress.highest_open_tier("champ"), notice), (1, None));
    }
}

#[test]
fn a_newer_format_is_left_alone() {
    let folder = Folder::new();
    let newer = r#"{"format": 2, "runs": "of another shape"}"#;
    fs::write(folder.file(), newer).unwrap();
    folder.play("champ", 0);
    let (progress, notice) = folder.store.mend_progress();
    assert_eq!(progress.highest_open_tier("champ"), 1);
    assert!(notice.unwrap().contains("newer version"));
    assert_eq!(fs::read_to_string(folder.file()).unwrap(), newer);
}

#[test]
fn without_autosaves_nothing_is_written() {
    let mut folder = Folder::new();
    folder.store.autosaves = false;
    folder.copy_in(1, "won", 0, 0);
    folder.play("champ", 1);
    assert_eq!(folder.open_tier("champ"), 1);
    assert_eq!(folder.root.path().read_dir().unwrap().count(), 1);
    fs::write(folder.file(), "{").unwrap();
    assert!(folder.store.mend_progress().1.is_some());
    assert_eq!(fs::read(folder.file()).unwrap(), b"{");
}

#[test]
fn writers_who_overlap_lose_no_run_and_count_none_twice() {
    let folder = Folder::new();
    folder.play("frail", 0);
    let stale = fs::read(folder.file()).unwrap();
    std::thread::scope(|scope| {
        for _ in 0..4 {
            scope.spawn(|| folder.play("frail", 0));
        }
    });
    let falls = || {
        let (progress, notice) = folder.store.mend_progress();
        assert_eq!(notice, None);
        progress
            .figures()
            .get("turn_enemies", "rat", Figure::FallenTo)
    };
    assert_eq!(falls(), 5);
    fs::write(folder.file(), stale).unwrap();
    assert_eq!(falls(), 5);
}
