//! The shape of the code: what may import what, what must stay pure, and what may know of a kit.

use std::fs;
use std::path::{Path, PathBuf};

/// A module imports only from its own floor or below.
const FLOORS: [&[&str]; 9] = [
    &["data", "shared_list"],
    &["turns", "rng"],
    &["combat", "melee"],
    &["kits"],
    &["content"],
    &["modes"],
    &["bots", "save"],
    &["tui", "text"],
    &["cli", "fuzz"],
];

const PURE_MODULES: [&str; 8] = [
    "data",
    "shared_list",
    "turns",
    "rng",
    "combat",
    "melee",
    "kits",
    "modes",
];
const IMPURE_PATHS: [&str; 5] = ["std::fs", "std::io", "std::time", "std::env", "std::thread"];

/// Code that has one of these is asking whether the hero has cards or dice, or assuming so.
const SIGNS_OF_A_KIT: [&str; 26] = [
    "KitName::Cards",
    "KitName::Dice",
    "KitName::{",
    "KitName::*",
    "HeroCombat::Cards",
    "HeroCombat::Dice",
    "HeroCommand::Play",
    "HeroCommand::Aim",
    "HeroCommand::AimGear",
    "HeroCommand::Use",
    "HeroCommand::Reroll",
    "Self::Play",
    "Self::Use",
    "HeroEvent::Cards",
    "HeroEvent::Dice",
    "HeroReason::Card",
    "HeroReason::Dice",
    "<Deck>",
    "Tray",
    ".downcast",
    ".cards()",
    ".dice",
    ".aimed_dice",
    ".gear",
    ".card_rules",
    ".dice_rules",
];

/// Each kit's own code, on every floor.
const KIT_HOMES: [&str; 7] = [
    "kits/cards",
    "kits/dice",
    "modes/fight/cards",
    "modes/fight/dice",
    "bots/kits",
    "text/kits",
    "tui/kits",
];

/// Where the kits are listed. The recipe for a new kit in `docs/recipes.md` names each.
const KIT_LISTS: [&str; 6] = [
    // The one dispatch.
    "modes/fight/dispatch.rs",
    // Which key of a hero in a pack means which kit.
    "content/hero.rs",
    // Each kit's rules are built, and kept.
    "content/compile.rs",
    "content/mod.rs",
    // A save has a key for each kit's fight.
    "modes/fight/saved.rs",
    // The public `cards()` and `dice()`.
    "modes/kit_accessors.rs",
];

struct Source {
    /// From `src`.
    path: PathBuf,
    /// Without its comments.
    code: String,
}

impl Source {
    /// The top-level module that it is in.
    fn module(&self) -> &str {
        let first = Path::new(self.path.iter().next().unwrap());
        first.file_stem().unwrap().to_str().unwrap()
    }

    fn is_in(&self, places: &[&str]) -> bool {
        places.iter().any(|place| self.path.starts_with(place))
    }

    /// The name after each use of a path prefix.
    fn names_after<'a>(&'a self, prefix: &'a str) -> impl Iterator<Item = &'a str> {
        let rests = self.code.split(prefix).skip(1);
        rests.filter_map(|rest| rest.split(|letter| !is_in_a_name(letter)).next())
    }
}

fn is_in_a_name(letter: char) -> bool {
    letter.is_alphanumeric() || letter == '_'
}

/// Whether code has this text, other than as the start of a longer name.
fn mentions(code: &str, text: &str) -> bool {
    let ends_in_a_name = text.ends_with(is_in_a_name);
    let mut rests = code.split(text).skip(1);
    rests.any(|rest| !(ends_in_a_name && rest.starts_with(is_in_a_name)))
}

fn rust_files(path: &Path) -> Vec<PathBuf> {
    if path.is_dir() {
        let entries = fs::read_dir(path).unwrap();
        entries
            .flat_map(|entry| rust_files(&entry.unwrap().path()))
            .collect()
    } else if path.extension() == Some("rs".as_ref()) {
        vec![path.into()]
    } else {
        Vec::new()
    }
}

/// Every file of the library but its root.
fn sources() -> Vec<Source> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let mut sources = Vec::new();
    for file in rust_files(&root) {
        let text = fs::read_to_string(&file).unwrap();
        let lines = text.lines().map(str::trim_start);
        let code: Vec<&str> = lines.filter(|line| !line.starts_with("//")).collect();
        sources.push(Source {
            path: file.strip_prefix(&root).unwrap().into(),
            code: code.join("\n"),
        });
    }
    sources.retain(|source| !source.is_in(&["lib.rs", "main.rs"]));
    sources
}

fn floor(module: &str) -> Option<usize> {
    FLOORS.iter().position(|modules| modules.contains(&module))
}

#[test]
fn modules_keep_to_their_floors() {
    for source in sources() {
        let path = source.path.display();
        let own = floor(source.module()).unwrap_or_else(|| panic!("{path} has no floor"));
        for used in source.names_after("crate::") {
            let is_below = floor(used).is_some_and(|floor| floor <= own);
            assert!(is_below, "{path} uses crate::{used}");
        }
    }
}

/// That would get round the check of the floors.
#[test]
fn nothing_climbs_to_the_root_with_super() {
    for source in sources() {
        let mut depth = source.path.iter().count();
        if source.path.ends_with("mod.rs") {
            depth -= 1;
        }
        if source.code.contains("mod tests {") {
            depth += 1;
        }
        let climbs = source.code.contains(&"super::".repeat(depth));
        assert!(!climbs, "{} climbs to the root", source.path.display());
    }
}

#[test]
fn the_rules_touch_nothing_outside_themselves() {
    for source in sources()
        .iter()
        .filter(|source| PURE_MODULES.contains(&source.module()))
    {
        for impure in IMPURE_PATHS {
            let path = source.path.display();
            assert!(!source.code.contains(impure), "{path} uses {impure}");
        }
    }
}

#[test]
fn kits_know_nothing_of_each_other() {
    for source in sources().iter().filter(|source| source.module() == "kits") {
        for kit in ["cards", "dice", "tactics"] {
            let is_its_own = source.is_in(&[&format!("kits/{kit}")]);
            let uses_it = source.code.contains(&format!("kits::{kit}"));
            assert!(
                is_its_own || !uses_it,
                "{} uses the {kit} kit",
                source.path.display()
            );
        }
    }
}

/// The modes build views, so the other direction would be a circle.
#[test]
fn views_know_nothing_of_the_modes() {
    for source in sources()
        .iter()
        .filter(|source| source.is_in(&["modes/view"]))
    {
        for used in source.names_after("modes::") {
            let is_plain_data = ["command", "map"].contains(&used);
            assert!(
                is_plain_data,
                "{} uses modes::{used}",
                source.path.display()
            );
        }
    }
}

fn sign_of_a_kit(code: &str) -> Option<&'static str> {
    SIGNS_OF_A_KIT.into_iter().find(|sign| mentions(code, sign))
}

#[test]
fn only_a_kits_own_code_and_the_lists_of_kits_know_which_kit_a_hero_has() {
    for source in sources() {
        let may_know =
            source.is_in(&KIT_HOMES) || source.is_in(&KIT_LISTS) || source.is_in(&["tui/tests"]);
        if !may_know && let Some(sign) = sign_of_a_kit(&source.code) {
            let path = source.path.display();
            panic!("{path} has `{sign}`: give the kit's trait on this floor a method instead");
        }
    }
}

#[test]
fn the_usual_ways_to_branch_on_a_kit_are_seen() {
    for branch in [
        "if kit == KitName::Dice {",
        "if fight.dice.is_some() {",
        "if !fight.gear.is_empty() {",
        "if let HeroCombat::Cards(combat) = combat {",
        "if let Some(deck) = combat.downcast::<Deck>() {",
        "matches!(command, HeroCommand::Reroll { .. })",
    ] {
        assert!(sign_of_a_kit(branch).is_some(), "{branch}");
    }
    assert_eq!(sign_of_a_kit("kit_panes(fight.kit).hints(fight)"), None);
    assert_eq!(sign_of_a_kit("hero.dice_per_turn"), None);
}

/// `cargo install --git` refuses a repository in which it finds two packages with binaries.
/// It passes over hidden folders.
#[test]
fn there_is_one_package_to_install() {
    fn manifests_in(folder: &Path) -> usize {
        let mut count = 0;
        for entry in fs::read_dir(folder).unwrap() {
            let path = entry.unwrap().path();
            let name = path.file_name().unwrap().to_string_lossy();
            if name == "Cargo.toml" {
                count += 1;
            } else if path.is_dir() && !name.starts_with('.') && name != "target" {
                count += manifests_in(&path);
            }
        }
        count
    }
    assert_eq!(manifests_in(Path::new(env!("CARGO_MANIFEST_DIR"))), 1);
}
