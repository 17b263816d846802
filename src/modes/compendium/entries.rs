//! The entries of each section.

use super::{Art, Entry, Section};
use crate::combat::defs::{ENEMIES, STATUSES};
use crate::combat::{EnemyId, Rank, StatusId, Voice};
use crate::content::{Content, Omen};
use crate::data::Named;
use crate::data::text::listed;
use crate::kits::items::ItemDef;
use crate::kits::relics::RelicDef;
use crate::kits::{KitName, Piece};
use crate::modes::fight::{HeroCombat, PieceTables, kit_of_item, piece_tables, terms};
use crate::modes::figures::Counts;
use crate::modes::view::add_new_terms;
use crate::rng::Seed;

pub(super) fn of(section: Section, content: &Content) -> Vec<Entry> {
    match section {
        Section::Pieces(kit) => pieces(kit, content),
        Section::Relics => content
            .relics()
            .iter()
            .map(|it| relic(it, content))
            .collect(),
        Section::Items => content.items().iter().map(|it| item(it, content)).collect(),
        Section::Enemies => enemies(content),
        Section::Statuses => statuses(content),
        Section::Omens => content.omens().iter().map(|it| omen(it, content)).collect(),
        Section::Tiers => tiers(content),
    }
}

impl Entry {
    fn new(section: Section, named: &Named, facts: String) -> Self {
        Self {
            section,
            id: named.id().into(),
            name: named.to_string(),
            facts,
            text: String::new(),
            notes: Vec::new(),
            figures: Counts::new(),
            art: Art::None,
        }
    }
}

fn pieces(kit: KitName, content: &Content) -> Vec<Entry> {
    let tables = piece_tables(content, kit);
    let catalog = &content.definitions().catalog;
    let count = catalog.names(tables.terms().collection).len();
    let pieces = (0..count).map(Piece::plain);
    pieces.map(|it| piece(it, tables)).collect()
}

fn piece(piece: Piece, tables: &dyn PieceTables) -> Entry {
    let card = tables.view(piece);
    let upgrade = tables.upgraded(piece).map(|it| tables.view(it));
    let mut notes = Vec::new();
    if let Some(upgrade) = &upgrade {
        let text = if upgrade.facts() == card.facts() {
            upgrade.text.clone()
        } else {
            format!("({}) {}", upgrade.facts(), upgrade.text)
        };
        notes.push((Entry::UPGRADED.into(), text));
    }
    for face in [&card].into_iter().chain(&upgrade) {
        add_new_terms(&mut notes, face.glossary.clone());
    }
    let facts = format!("{} {}", card.rarity, card.facts());
    let entry = Entry::new(Section::Pieces(tables.terms().kit), &card.card, facts);
    Entry {
        text: card.text.clone(),
        notes,
        art: Art::Card {
            card: Box::new(card),
            upgrade: upgrade.map(Box::new),
        },
        ..entry
    }
}

/// What a relic, an item or a status does, in the words of its kit.
fn described(entry: Entry, id: StatusId, kit: Option<KitName>, content: &Content) -> Entry {
    let status = content.definitions().status(id);
    let tables = piece_tables(content, kit.unwrap_or_default());
    let mut notes = Vec::new();
    for effects in status.lists() {
        add_new_terms(&mut notes, tables.glossary(effects, Voice::You));
    }
    Entry {
        text: tables.describe_status(id, 1),
        notes,
        ..entry
    }
}

/// `, for a hero with gear`; empty for what suits every hero.
fn only_for(kit: Option<KitName>) -> String {
    let words = kit.map(|kit| format!(", for a hero with {}", terms(kit).collection.key));
    words.unwrap_or_default()
}

fn relic(relic: &RelicDef, content: &Content) -> Entry {
    let named = content.definitions().status(relic.status).named();
    let facts = format!("{} relic{}", relic.rarity, only_for(relic.kit));
    let entry = Entry::new(Section::Relics, named, facts);
    described(entry, relic.status, relic.kit, content)
}

fn item(item: &ItemDef, content: &Content) -> Entry {
    let status = content.definitions().status(item.status);
    let facts = format!("{} item{}", item.rarity, only_for(item.kit));
    let mut entry = Entry::new(Section::Items, status.named(), facts);
    if let Some(art) = &status.art {
        entry.art = Art::Emblem(art.to_string());
    }
    described(
        entry,
        item.status,
        Some(kit_of_item(content, item)),
        content,
    )
}

fn enemies(content: &Content) -> Vec<Entry> {
    if content.heroes().is_empty() {
        return Vec::new();
    }
    // Against a hero with no relic to change them, they are as written.
    let combat = HeroCombat::unequipped(content, 0, Vec::new(), Seed::default());
    let count = content.definitions().catalog.names(ENEMIES).len();
    let ids = (0..count as u32).map(EnemyId);
    ids.map(|id| enemy(id, &combat, content)).collect()
}

fn enemy(id: EnemyId, combat: &HeroCombat, content: &Content) -> Entry {
    let def = content.definitions().enemy(id);
    let profile = combat.enemy_profile(id, content);
    let encounters = content.encounters_in_play();
    let homes = encounters.filter(|it| it.enemies().any(|enemy| enemy == id));
    let home = homes.min_by_key(|it| it.act);
    let rank = match def.rank() {
        Rank::Normal => "enemy".into(),
        rank => rank.to_string(),
    };
    let act = home.map(|it| format!(" of act {}", it.act));
    let facts = format!("{rank}{}, {}", act.unwrap_or_default(), profile.health());
    let scenery = match home {
        Some(home) => content.scenery_of_encounter(home),
        None => content.scenery_of_act(1),
    };
    Entry {
        text: profile.text.unwrap_or_default(),
        notes: profile.notes,
        art: Art::Creature {
            sprite: profile.sprite,
            size: def.size(),
            scenery,
        },
        ..Entry::new(Section::Enemies, def.named(), facts)
    }
}

fn statuses(content: &Content) -> Vec<Entry> {
    let definitions = content.definitions();
    let tables = piece_tables(content, KitName::default());
    let count = definitions.catalog.names(STATUSES).len();
    let mut entries = Vec::new();
    for id in (0..count as u32).map(StatusId) {
        let status = definitions.status(id);
        if status.is_hidden {
            continue;
        }
        let mut facts = status.polarity().to_string();
        if let Some(mark) = status.mark {
            facts += &format!(", marked {mark}");
        }
        let entry = Entry::new(Section::Statuses, status.named(), facts);
        entries.push(Entry {
            text: tables.describe_any_stacks(id),
            ..described(entry, id, None, content)
        });
    }
    entries
}

fn omen(omen: &Omen, content: &Content) -> Entry {
    let acts: Vec<String> = omen.acts.iter().map(u32::to_string).collect();
    let mut facts = String::from("omen");
    if !acts.is_empty() {
        facts += &format!(" of act {}", listed(&acts, "or"));
    }
    facts += &only_for(omen.kit);
    let tables = piece_tables(content, omen.kit.unwrap_or_default());
    let mut notes = vec![
        ("Bane".into(), tables.describe_status(omen.bane, 1)),
        ("Boon".into(), tables.describe_status(omen.boon, 1)),
    ];
    for part in [omen.bane, omen.boon] {
        for effects in content.definitions().status(part).lists() {
            add_new_terms(&mut notes, tables.glossary(effects, Voice::You));
        }
    }
    Entry {
        notes,
        ..Entry::new(Section::Omens, &omen.named, facts)
    }
}

fn tiers(content: &Content) -> Vec<Entry> {
    let mut tiers = content.tiers().to_vec();
    tiers.sort_by_key(|tier| tier.number);
    let mut entries = Vec::new();
    for tier in tiers {
        let named = content.definitions().status(tier.hardship).named();
        let facts = format!("hardship of tier {} and above", tier.number);
        let entry = Entry::new(Section::Tiers, named, facts);
        entries.push(described(entry, tier.hardship, None, content));
    }
    entries
}
