//! The second pass over packs: each entry read, checked and put in its table.

use std::sync::Arc;

use super::champion::{CHAMPIONS, Champion, RawChampion};
use super::encounter::RawEncounter;
use super::hero::RawHeroDef;
use super::outline::{Outline, Sources};
use super::sprite::RawSprite;
use super::story::{RawStory, STORIES, Story};
use super::{
    COLLECTIONS, Content, ContentError, ENCOUNTERS, EncounterDef, Fault, HEROES, HeroDef,
    MOST_ENEMIES, Pack, SPRITES, Sprite,
};
use crate::combat::defs::{
    ENEMIES, HOOKS, Hook, Linker, RawEnemy, RawHook, RawSettings, RawStatus, STATUSES, Settings,
};
use crate::combat::{Definitions, Enemy, Status, StatusId, Vocabulary};
use crate::data::{Collection, Faults, Read, Severity, Slot};
use crate::kits::cards::{self, CARDS, CardDef, Cards, RawCard};
use crate::kits::dice::{self, GEAR, GearDef, Gears, RawGear};
use crate::kits::relics::{LinkedRelic, RELICS, RawRelic, RelicDef};
use crate::kits::tactics::{self, MAPS, MapDef, RawMap, RawUnit, TacticsTables, UNITS, UnitDef};
use crate::melee::{
    BODIES, BodySpec, CLIPS, Clip, MOVE_SETS, MoveSet, POSES, Pose, RawBody, RawClip, RawMoveSet,
    RawPose, Shelves,
};

fn table<Raw: Read, T>(
    outline: &Outline<'_>,
    collection: Collection,
    linker: &mut Linker<'_>,
    mut link: impl FnMut(&Raw, &mut Linker<'_>) -> Option<T>,
) -> Vec<T> {
    outline.table(collection, |entry| {
        let raw =
            (!linker.faults.is_full()).then(|| Slot::<Raw>::read(entry.node, linker.faults))?;
        link(raw.get()?, linker)
    })
}

fn move_sets(outline: &Outline<'_>, linker: &mut Linker<'_>) -> Vec<Arc<MoveSet>> {
    let poses = table(outline, POSES, linker, |raw: &RawPose, linker| {
        raw.id.get().map(|_| Pose::link(raw, linker.faults))
    });
    let clips = table(outline, CLIPS, linker, |raw: &RawClip, linker| {
        Some(Clip::link(raw, &poses, linker).into())
    });
    let bodies = table(outline, BODIES, linker, |raw: &RawBody, linker| {
        raw.id
            .get()
            .map(|_| BodySpec::link(raw, linker.faults).into())
    });
    let shelves = Shelves {
        clips: &clips,
        bodies: &bodies,
    };
    table(outline, MOVE_SETS, linker, |raw: &RawMoveSet, linker| {
        MoveSet::link(raw, shelves, linker)
    })
}

pub(super) fn compile(vocabulary: Vocabulary, packs: Vec<Pack>) -> Result<Content, ContentError> {
    let mut faults = Faults::default();
    let sources = Sources::parse(&packs, &mut faults);
    let unreadable: Vec<Fault> = packs
        .iter()
        .flat_map(|pack| pack.unreadable.clone())
        .collect();
    if !unreadable.is_empty() || !sources.all_parsed() {
        // The ids in a broken file are not known, so every use of them would be a false alarm.
        faults.overlook_unknown_ids();
    }
    let outline = sources.outline(&mut faults);

    let mut settings = Settings::default();
    for node in &outline.settings {
        if let Some(raw) = Slot::<RawSettings>::read(node, &mut faults).value {
            settings.merge(&raw, &mut faults);
        }
    }
    let linker = &mut Linker {
        catalog: &outline.catalog,
        vocabulary: &vocabulary,
        faults: &mut faults,
    };
    let mut statuses = table(&outline, STATUSES, linker, |raw: &RawStatus, linker| {
        Some(Status::link(raw, linker))
    });
    let enemies = table(&outline, ENEMIES, linker, |raw: &RawEnemy, linker| {
        if let Some(variant) = raw
            .variant
            .text()
            .filter(|id| linker.catalog.get(SPRITES, id).is_none())
        {
            let missing = crate::data::text::unknown(
                SPRITES.noun,
                variant,
                linker.catalog.ids(SPRITES).take(200),
            );
            linker.faults.warning(
                raw.variant.at,
                format!("it gets a made-up picture: {missing}"),
            );
        }
        Some(Enemy::link(raw, &statuses, linker))
    });
    let mut hooks = table(&outline, HOOKS, linker, |raw: &RawHook, linker| {
        Hook::link(raw, linker)
    });
    let cards = table(&outline, CARDS, linker, |raw: &RawCard, linker| {
        Some(CardDef::link(raw, HEROES, linker))
    });
    let gear = table(&outline, GEAR, linker, |raw: &RawGear, linker| {
        Some(GearDef::link(raw, linker))
    });
    let heroes = table(&outline, HEROES, linker, |raw: &RawHeroDef, linker| {
        Some(HeroDef::link(raw, &settings.0, linker))
    });
    let encounters = table(
        &outline,
        ENCOUNTERS,
        linker,
        |raw: &RawEncounter, linker| Some(EncounterDef::link(raw, &enemies, linker)),
    );
    let sprites = table(&outline, SPRITES, linker, |raw: &RawSprite, linker| {
        Some(Sprite::link(raw, linker.faults))
    });
    let linked_relics = table(&outline, RELICS, linker, |raw: &RawRelic, linker| {
        Some(LinkedRelic::link(raw, linker))
    });
    let stories = table(&outline, STORIES, linker, |raw: &RawStory, linker| {
        Some(Story::link(raw, linker))
    });
    let champions = table(&outline, CHAMPIONS, linker, |raw: &RawChampion, linker| {
        Some(Champion::link(raw, linker))
    });
    let units = table(&outline, UNITS, linker, |raw: &RawUnit, linker| {
        Some(UnitDef::link(raw, linker))
    });
    let maps = table(&outline, MAPS, linker, |raw: &RawMap, linker| {
        MapDef::link(raw, linker)
    });
    let move_sets = move_sets(&outline, linker);
    let origins = COLLECTIONS
        .map(|collection| outline.table(collection, |entry| entry.index.map(|_| entry.pack)))
        .into();

    let arrivals = COLLECTIONS
        .map(|collection| {
            outline
                .entries(collection)
                .iter()
                .map(|entry| (entry.pack, entry.index))
                .collect()
        })
        .into();

    // Only complete tables can be indexed, and they are complete only if every id is known and
    // read.
    let complete = !faults.is_full() && statuses.len() == outline.catalog.names(STATUSES).len();
    let place_charm = |relic: LinkedRelic| {
        let charm = StatusId(statuses.len() as u32);
        hooks.extend(
            relic
                .hooks
                .into_iter()
                .map(|hook| hook.of_relic(charm, relic.status.named())),
        );
        statuses.push(relic.status);
        RelicDef {
            rarity: relic.rarity,
            kit: relic.kit,
            status: charm,
        }
    };
    let relics = linked_relics.into_iter().map(place_charm).collect();
    let definitions = complete.then(|| {
        Definitions::new(
            outline.catalog,
            vocabulary,
            settings,
            statuses,
            enemies,
            hooks,
        )
    });
    if let Some(definitions) = &definitions {
        definitions.check_patterns(&mut faults);
    }
    let failed = faults.errors() > 0 || !unreadable.is_empty();
    let full = faults.is_full();
    let wanted = if failed {
        Severity::Error
    } else {
        Severity::Warning
    };
    let mut found = sources.locate(
        faults
            .into_findings()
            .into_iter()
            .filter(|found| found.severity == wanted),
    );
    drop(sources);
    let Some(definitions) = definitions.filter(|_| !failed).map(Arc::new) else {
        let more = found
            .last()
            .filter(|_| full)
            .map(|last| Fault::of_file(&last.file, "there are more faults; mend these first"));
        found.extend(more);
        return Err(ContentError {
            faults: [unreadable, found].concat(),
        });
    };
    let mut card_rules = cards::rules(definitions.clone(), Cards::new(cards));
    card_rules.limit_side(MOST_ENEMIES);
    let mut dice_rules = dice::rules(definitions.clone(), Gears::new(gear));
    dice_rules.limit_side(MOST_ENEMIES);
    Ok(Content {
        packs,
        tactics_rules: Arc::new(tactics::rules(
            definitions.clone(),
            TacticsTables { units, maps },
        )),
        definitions,
        card_rules: Arc::new(card_rules),
        dice_rules: Arc::new(dice_rules),
        heroes,
        encounters,
        sprites,
        relics,
        stories,
        champions,
        move_sets,
        arrivals,
        origins,
        warnings: found,
    })
}
