//! The modder's commands: `check`, `list`, `schema` and `new-pack`.

use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use serde_json::{Value, json};

use super::failure::{Failure, shell_word, tell};
use super::setting::Setting;
use super::table;
use crate::combat::Voice;
use crate::combat::defs::{ENEMIES, STATUSES};
use crate::content::{CHAMPIONS, COLLECTIONS, Content, ENCOUNTERS, Fault, HEROES};
use crate::data::{Collection, text};
use crate::kits::KitName;
use crate::kits::cards::{CARDS, Card};
use crate::kits::dice::GEAR;
use crate::kits::relics::RELICS;
use crate::kits::tactics::MAPS;
use crate::melee::MOVE_SETS;
use crate::modes::tables::PieceTables;
use crate::modes::view::CardView;
use crate::save::PackChoice;

const STARTER_PACK: &str = include_str!("starter_pack.json");

pub(super) fn check(setting: &Setting, paths: &[PathBuf]) -> Result<(), Failure> {
    let choice = PackChoice {
        given: [&setting.packs.given, paths].concat(),
        ..PackChoice::default()
    };
    let checked = Content::load(choice.for_new_game());
    let mut output = io::stdout().lock();
    if setting.common.json {
        let written = |faults: &[Fault]| -> Value {
            let entry = |fault: &Fault| {
                let (line, column) = fault.position.unzip();
                json!({ "file": fault.file, "line": line, "column": column, "path": fault.path, "message": fault.message })
            };
            faults.iter().map(entry).collect()
        };
        let (errors, warnings) = checked.as_ref().map_or_else(
            |error| (error.faults(), &[][..]),
            |content| (&[][..], content.warnings()),
        );
        writeln!(
            output,
            "{}",
            json!({ "ok": errors.is_empty(), "errors": written(errors), "warnings": written(warnings) })
        )?;
        return Ok(checked.map(drop)?);
    }
    let content = checked?;
    content
        .warnings()
        .iter()
        .for_each(|warning| tell(&format!("warning: {warning}")));
    for (place, pack) in content.packs().iter().enumerate().skip(1) {
        let held = |collection: &Collection| match content.holdings(place, *collection) {
            (0, _) => None,
            (count, 0) => Some(counted(count, *collection)),
            (count, replacing) => Some(format!(
                "{} ({replacing} replacing earlier content)",
                counted(count, *collection)
            )),
        };
        let held: Vec<String> = COLLECTIONS.iter().filter_map(held).collect();
        writeln!(
            output,
            "{}: ok: {}",
            pack.name(),
            if held.is_empty() {
                "no entries".into()
            } else {
                held.join(", ")
            }
        )?;
    }
    Ok(())
}

fn counted(count: usize, collection: Collection) -> String {
    let plural = collection
        .key
        .strip_prefix("turn_")
        .unwrap_or(collection.key);
    format!(
        "{count} {}",
        if count == 1 { collection.noun } else { plural }
    )
    .replace('_', " ")
}

pub(super) fn list(setting: &Setting, name: &str) -> Result<(), Failure> {
    let is_meant = |known: &Collection| {
        [known.key, known.key.trim_start_matches("turn_"), known.noun]
            .iter()
            .any(|word| word.eq_ignore_ascii_case(name))
    };
    let unknown = || {
        let short = COLLECTIONS.map(|known| known.key.trim_start_matches("turn_"));
        let keys = if name.starts_with("turn") {
            COLLECTIONS.map(|known| known.key)
        } else {
            short
        };
        Failure::Usage(text::not_one_of("collection", name, &keys))
    };
    let collection = COLLECTIONS.into_iter().find(is_meant).ok_or_else(unknown)?;
    let content = setting.content()?;
    if setting.common.json {
        return Ok(writeln!(
            io::stdout(),
            "{}",
            Value::from(content.entries(collection))
        )?);
    }
    let names = content
        .definitions()
        .catalog
        .names(collection)
        .iter()
        .enumerate();
    let rows = names.map(|(index, named)| {
        [
            vec![named.id().to_owned()],
            about(&content, collection, index).unwrap_or_else(|| vec![named.to_string()]),
        ]
        .concat()
    });
    Ok(table::print(&rows.collect::<Vec<_>>(), &[])?)
}

/// The columns after an entry's id.
fn about(content: &Content, collection: Collection, index: usize) -> Option<Vec<String>> {
    let defs = content.definitions();
    let rules = content.card_rules();
    Some(match collection {
        ENEMIES => {
            let enemy = &defs.enemies[index];
            let hp = if enemy.hp.0 == enemy.hp.1 {
                enemy.hp.0.to_string()
            } else {
                format!("{}-{}", enemy.hp.0, enemy.hp.1)
            };
            let moves = enemy.moves().iter().map(|known| {
                format!(
                    "{}: {}",
                    known.named(),
                    rules.describe(known.effects(), Voice::It)
                )
            });
            vec![
                enemy.named().to_string(),
                enemy.rank().to_string(),
                format!("{hp} health"),
                moves.collect::<Vec<_>>().join(" "),
            ]
        }
        STATUSES => {
            let status = &defs.statuses[index];
            vec![
                status.named().to_string(),
                status.polarity().to_string(),
                rules.describe_status(crate::combat::StatusId(index as u32), 1),
            ]
        }
        CARDS => {
            let card = CardView::of(rules, Card::plain(index));
            vec![
                card.name,
                card.rarity.to_string(),
                card.kind.to_string(),
                card.cost.map_or("-".into(), |cost| cost.to_string()),
                card.text,
            ]
        }
        GEAR => {
            let gear = CardView::of_gear(content.dice_rules(), Card::plain(index));
            vec![
                gear.name,
                gear.rarity.to_string(),
                gear.kind.to_string(),
                gear.slots.unwrap_or_default(),
                gear.text,
            ]
        }
        HEROES => {
            let def = &content.heroes()[index];
            vec![
                def.hero.name.clone(),
                format!(
                    "{} health, {} energy, {}",
                    def.hero.health,
                    def.hero.energy,
                    PieceTables::of(content, index).counted(def.owned.len())
                ),
            ]
        }
        ENCOUNTERS => {
            let def = &content.encounters()[index];
            let enemies: Vec<&str> = def
                .enemies()
                .map(|id| defs.enemy(id).named().id())
                .collect();
            vec![
                def.named.to_string(),
                format!("act {}", def.act),
                def.grade(),
                enemies.join(" "),
            ]
        }
        CHAMPIONS => {
            let def = &content.champions()[index];
            vec![
                def.named.to_string(),
                format!("{} health", def.hp),
                def.text.clone(),
            ]
        }
        MOVE_SETS => vec![
            content.move_sets()[index].named().to_string(),
            content.move_sets()[index].text.clone(),
        ],
        MAPS => {
            let map = &content.maps()[index];
            vec![
                map.named.to_string(),
                map.act.map_or_else(String::new, |act| format!("act {act}")),
                map.text.clone(),
            ]
        }
        RELICS => {
            let relic = content.relics()[index];
            vec![
                defs.status(relic.status).named().to_string(),
                relic.rarity.to_string(),
                if relic.kit == Some(KitName::Dice) {
                    content.dice_rules().describe_status(relic.status, 1)
                } else {
                    rules.describe_status(relic.status, 1)
                },
            ]
        }
        _ => return None,
    })
}

pub(super) fn schema() -> io::Result<()> {
    writeln!(io::stdout(), "{:#}", Content::schema())
}

pub(super) fn new_pack(setting: &Setting, folder: &Path) -> Result<(), Failure> {
    let shown = shell_word(&folder.display().to_string());
    // Hidden, so that it is not read as a part of the pack.
    let schema = folder.join(".schema.json");
    let pack = folder.join("pack.json");
    let is_visible = |entry: &fs::DirEntry| !entry.file_name().as_encoded_bytes().starts_with(b".");
    if folder.is_file()
        || schema.exists()
        || fs::read_dir(folder)
            .is_ok_and(|entries| entries.flatten().any(|entry| is_visible(&entry)))
    {
        return Err(Failure::Other(format!(
            "{shown} is there already and is not an empty folder; nothing was written"
        )));
    }
    fs::create_dir_all(folder)
        .and_then(|()| fs::write(&schema, format!("{:#}\n", Content::schema())))
        .and_then(|()| fs::write(&pack, STARTER_PACK))
        .map_err(|error| Failure::Other(format!("can't write to {shown}: {error}")))?;
    if setting.common.json {
        return Ok(writeln!(
            io::stdout(),
            "{}",
            json!({ "ok": true, "path": text::clean(&pack.display().to_string()) })
        )?);
    }
    Ok(writeln!(
        io::stdout(),
        "Wrote {}: an enemy, a status, a card and an encounter.\n\n\
         Check it:  forewarned check {shown}\n\
         Fight it:  forewarned fight low_tide --content {shown} --deck rinse,rinse,cut,cut,cut,guard\n\
         Weigh it:  forewarned sim --encounter low_tide --content {shown}",
        shell_word(&pack.display().to_string()),
    )?)
}
