//! `list`: a collection's entries, as a table or as their packs wrote them.

use std::io::{self, Write};

use serde_json::Value;

use super::find_pack;
use crate::cli::environment::Environment;
use crate::cli::failure::Failure;
use crate::cli::table;
use crate::combat::defs::{ENEMIES, ITEMS, OMENS, STATUSES, TIERS};
use crate::combat::{StatusId, Voice};
use crate::content::{CHAMPIONS, Content, DUEL_FOES, ENCOUNTERS, HEROES};
use crate::data::{Collection, text};
use crate::kits::relics::RELICS;
use crate::kits::tactics::MAPS;
use crate::kits::{KitName, Piece};
use crate::melee::MOVE_SETS;
use crate::modes::fight::{PieceTables, kit_of_item, piece_tables};

pub(crate) fn list(
    environment: &Environment,
    name: &str,
    pack: Option<&str>,
) -> Result<(), Failure> {
    let collection = find_collection(name)?;
    let content = environment.content()?;
    let pack = pack.map(|typed| find_pack(content.packs(), "pack", typed));
    let entries = content.entries(collection, pack.transpose()?).into_iter();
    if environment.common.json {
        let written: Value = entries.map(|(_, entry)| entry).collect();
        writeln!(io::stdout(), "{written}")?;
        return Ok(());
    }
    let names = content.definitions().catalog.names(collection);
    let mut rows = Vec::new();
    for index in entries.filter_map(|(index, _)| index) {
        let named = &names[index];
        let mut row = vec![named.id().to_owned()];
        match columns(&content, collection, index) {
            Some(columns) => row.extend(columns),
            None => row.push(named.to_string()),
        }
        rows.push(row);
    }
    table::print(&rows, &[])?;
    Ok(())
}

fn find_collection(name: &str) -> Result<Collection, Failure> {
    let all = Content::shipped_collections();
    let is_meant = |known: &Collection| {
        let spellings = [known.key, known.short_key(), known.noun];
        spellings.iter().any(|word| word.eq_ignore_ascii_case(name))
    };
    if let Some(found) = all.iter().copied().find(is_meant) {
        return Ok(found);
    }
    let keys: Vec<&str> = if name.starts_with("turn") {
        all.iter().map(|known| known.key).collect()
    } else {
        all.into_iter().map(Collection::short_key).collect()
    };
    Err(Failure::Usage(text::not_one_of("collection", name, &keys)))
}

/// The columns after an entry's id; `None` if there is only its name to show.
fn columns(content: &Content, collection: Collection, index: usize) -> Option<Vec<String>> {
    let mut kits = KitName::ALL.iter().map(|kit| piece_tables(content, *kit));
    if let Some(tables) = kits.find(|tables| tables.terms().collection == collection) {
        return Some(piece(tables, index));
    }
    Some(match collection {
        ENEMIES => enemy(content, index),
        STATUSES => status(content, index),
        HEROES => hero(content, index),
        ENCOUNTERS => encounter(content, index),
        RELICS => relic(content, index),
        ITEMS => item(content, index),
        OMENS => omen(content, index),
        TIERS => tier(content, index),
        CHAMPIONS => {
            let champion = &content.champions()[index];
            let health = format!("{} health", champion.hp);
            vec![champion.named.to_string(), health, champion.text.clone()]
        }
        MOVE_SETS => {
            let move_set = &content.move_sets()[index];
            vec![move_set.named().to_string(), move_set.text.clone()]
        }
        DUEL_FOES => {
            let foe = &content.duel_foes()[index];
            let rung = foe.rung.map(|rung| format!("rung {rung}"));
            vec![
                foe.named.to_string(),
                foe.weapon.named().to_string(),
                foe.level.to_string(),
                rung.unwrap_or_default(),
                foe.text.clone(),
            ]
        }
        MAPS => {
            let map = &content.maps()[index];
            let act = map.act.map(|act| format!("act {act}")).unwrap_or_default();
            vec![map.named.to_string(), act, map.text.clone()]
        }
        _ => return None,
    })
}

fn piece(tables: &dyn PieceTables, index: usize) -> Vec<String> {
    let card = tables.view(Piece::plain(index));
    let cost = card.cost.map(|cost| cost.to_string());
    vec![
        card.name,
        card.rarity.to_string(),
        card.kind.to_string(),
        cost.or(card.slots).unwrap_or("-".into()),
        card.text,
    ]
}

fn enemy(content: &Content, index: usize) -> Vec<String> {
    let enemy = &content.definitions().enemies[index];
    let health = match enemy.hp {
        (least, most) if least == most => format!("{least} health"),
        (least, most) => format!("{least}-{most} health"),
    };
    let tables = piece_tables(content, KitName::default());
    let mut moves = Vec::new();
    for known in enemy.moves() {
        let text = tables.describe(known.effects(), Voice::It);
        moves.push(format!("{}: {text}", known.named()));
    }
    moves.extend(enemy.describe_rules(content.definitions()));
    vec![
        enemy.named().to_string(),
        enemy.rank().to_string(),
        health,
        moves.join(" "),
    ]
}

fn status(content: &Content, index: usize) -> Vec<String> {
    let id = StatusId(index as u32);
    let status = content.definitions().status(id);
    vec![
        status.named().to_string(),
        status.polarity().to_string(),
        piece_tables(content, KitName::default()).describe_any_stacks(id),
    ]
}

fn hero(content: &Content, index: usize) -> Vec<String> {
    let def = &content.heroes()[index];
    let hero = &def.hero;
    let owned = piece_tables(content, def.kit)
        .terms()
        .counted(def.owned.len());
    let facts = format!("{} health, {} energy, {owned}", hero.health, hero.energy);
    vec![hero.name.clone(), facts]
}

fn encounter(content: &Content, index: usize) -> Vec<String> {
    let encounter = &content.encounters()[index];
    let enemies: Vec<&str> = encounter
        .enemies()
        .map(|id| content.definitions().enemy(id).named().id())
        .collect();
    vec![
        encounter.named.to_string(),
        format!("act {}", encounter.act),
        encounter.grade(),
        enemies.join(" "),
    ]
}

fn relic(content: &Content, index: usize) -> Vec<String> {
    let relic = &content.relics()[index];
    let tables = piece_tables(content, relic.kit.unwrap_or_default());
    vec![
        content
            .definitions()
            .status(relic.status)
            .named()
            .to_string(),
        relic.rarity.to_string(),
        tables.describe_status(relic.status, 1),
    ]
}

fn item(content: &Content, index: usize) -> Vec<String> {
    let item = content.items()[index];
    let named = content.definitions().status(item.status).named();
    let text = piece_tables(content, kit_of_item(content, &item)).describe_status(item.status, 1);
    vec![named.to_string(), item.rarity.to_string(), text]
}

fn omen(content: &Content, index: usize) -> Vec<String> {
    let omen = &content.omens()[index];
    let tables = piece_tables(content, omen.kit.unwrap_or_default());
    let [bane, boon] = [omen.bane, omen.boon].map(|part| tables.describe_status(part, 1));
    vec![omen.named.to_string(), format!("Bane: {bane} Boon: {boon}")]
}

fn tier(content: &Content, index: usize) -> Vec<String> {
    let tier = content.tiers()[index];
    let named = content.definitions().status(tier.hardship).named();
    let text = piece_tables(content, KitName::default()).describe_status(tier.hardship, 1);
    vec![named.to_string(), format!("tier {}", tier.number), text]
}
