//! A module imports only from its own floor or below, and the rules touch nothing outside
//! themselves.

use std::fs;
use std::path::{Path, PathBuf};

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
const PURE: [&str; 8] = [
    "data",
    "shared_list",
    "turns",
    "rng",
    "combat",
    "melee",
    "kits",
    "modes",
];

fn floor(module: &str) -> Option<usize> {
    FLOORS.iter().position(|modules| modules.contains(&module))
}

fn sources(path: &Path) -> Vec<PathBuf> {
    match fs::read_dir(path) {
        Ok(entries) => entries
            .flat_map(|entry| sources(&entry.unwrap().path()))
            .collect(),
        Err(_) => Vec::from_iter(
            path.extension()
                .is_some_and(|extension| extension == "rs")
                .then(|| path.into()),
        ),
    }
}

#[test]
fn modules_keep_to_their_floors() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    for file in sources(&root)
        .iter()
        .filter(|file| !file.ends_with("src/lib.rs") && !file.ends_with("src/main.rs"))
    {
        let module = Path::new(file.strip_prefix(&root).unwrap().iter().next().unwrap())
            .file_stem()
            .unwrap()
            .to_str()
            .unwrap();
        let own = floor(module).unwrap_or_else(|| panic!("{module} has no floor"));
        let text = fs::read_to_string(file).unwrap();
        let code: String = text
            .lines()
            .filter(|line| !line.trim_start().starts_with("//"))
            .collect();
        for path in code.split("crate::").skip(1) {
            let used = path
                .split(|letter: char| !letter.is_alphanumeric() && letter != '_')
                .next()
                .unwrap();
            assert!(
                floor(used).is_some_and(|floor| floor <= own),
                "{} uses crate::{used}",
                file.display()
            );
        }
        // Climbing out with `super` would get round that check.
        let depth = file.strip_prefix(&root).unwrap().iter().count()
            - usize::from(file.ends_with("mod.rs"));
        assert!(
            !code.contains(&"super::".repeat(depth + usize::from(code.contains("mod tests {")))),
            "{} climbs to the root",
            file.display()
        );
        for kit in ["cards", "dice", "tactics"]
            .into_iter()
            .filter(|kit| module == "kits" && !file.starts_with(root.join("kits").join(kit)))
        {
            assert!(
                !code.contains(&format!("kits::{kit}")),
                "{} uses the {kit} kit",
                file.display()
            );
        }
        for outside in ["std::fs", "std::io", "std::time", "std::env", "std::thread"] {
            assert!(
                !PURE.contains(&module) || !code.contains(outside),
                "{} uses {outside}",
                file.display()
            );
        }
    }
}

/// `cargo install --git` refuses a repository in which it finds two packages with binaries.
/// It passes over hidden folders.
#[test]
fn there_is_one_package_to_install() {
    fn manifests(path: &Path) -> usize {
        let name = path.file_name().unwrap().to_string_lossy();
        match fs::read_dir(path) {
            Ok(_) if name.starts_with('.') || name == "target" => 0,
            Ok(entries) => entries.map(|entry| manifests(&entry.unwrap().path())).sum(),
            Err(_) => usize::from(name == "Cargo.toml"),
        }
    }
    let top = fs::read_dir(env!("CARGO_MANIFEST_DIR")).unwrap();
    assert_eq!(
        top.map(|entry| manifests(&entry.unwrap().path()))
            .sum::<usize>(),
        1
    );
}
