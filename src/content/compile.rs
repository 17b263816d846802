//! From packs to [`Content`]: parse them, outline them, link their tables, and report the faults.

use std::sync::Arc;

use super::lint::{self, HeroKit};
use super::origins::Origins;
use super::outline::Outline;
use super::sources::Sources;
use super::tables::Tables;
use super::{Content, ContentError, Fault, MOST_ENEMIES, Pack, story};
use crate::combat::defs::{ITEMS, OMENS, RELICS, STATUSES, TIERS};
use crate::combat::describe::survey;
use crate::combat::{Definitions, Kit, Rules, Vocabulary};
use crate::data::{Faults, Severity};
use crate::kits::{KitName, PieceParts, cards, dice, tactics};

pub(super) fn compile(vocabulary: Vocabulary, packs: Vec<Pack>) -> Result<Content, ContentError> {
    let mut faults = Faults::default();
    let sources = Sources::of_all(&packs, &mut faults);
    let unreadable: Vec<Fault> = packs
        .iter()
        .flat_map(|pack| pack.unreadable.clone())
        .collect();
    if !unreadable.is_empty() || !sources.all_parsed() {
        // The ids in a broken file are not known, so every use of them would be a false alarm.
        faults.overlook_unknown_ids();
    }
    let mut outline = Outline::of(&packs, &sources, &vocabulary, &mut faults);
    let origins = Origins::of(&outline);
    let mut tables = Tables::link(&outline, &vocabulary, &mut faults);

    // Definitions index the statuses, which is safe only if every one of them has been read.
    let counts = [
        (STATUSES, tables.statuses.len()),
        (RELICS, tables.relics.len()),
        (ITEMS, tables.items.len()),
        (OMENS, tables.omens.len()),
        (TIERS, tables.tiers.len()),
    ];
    let is_short = |(collection, count)| outline.catalog.names(collection).len() != count;
    if faults.is_full() || counts.into_iter().any(is_short) {
        return Err(errors(unreadable, faults, &sources));
    }
    let relics = tables
        .relics
        .into_iter()
        .map(|relic| relic.install(&mut tables.statuses))
        .collect();
    let items = tables.items.into_iter();
    let items = items
        .map(|item| item.install(&mut tables.statuses))
        .collect();
    let omens = tables.omens.into_iter();
    let omens = omens
        .map(|omen| omen.install(&mut tables.statuses))
        .collect();
    let tiers = tables.tiers.into_iter();
    let tiers = tiers
        .map(|tier| tier.install(&mut tables.statuses))
        .collect();
    let pieces = [tables.cards.parts(), tables.gear.parts()];
    let pieces = pieces.map(|kit| kit.iter().map(PieceParts::all_lists).collect());
    survey(&mut tables.statuses, &tables.enemies, &pieces);
    let definitions = Arc::new(Definitions::new(
        std::mem::take(&mut outline.catalog),
        vocabulary,
        tables.settings,
        tables.statuses,
        tables.enemies,
        tables.hooks,
        tables.counted,
    ));
    definitions.check_patterns(&mut faults);
    if faults.errors() > 0 || !unreadable.is_empty() {
        return Err(errors(unreadable, faults, &sources));
    }

    tables.tactics.counted = tables.reach.counted_in_a_skirmish(std::iter::empty());
    let content = Content {
        warnings: Vec::new(),
        packs: Vec::new(),
        card_rules: for_a_hero(cards::rules(definitions.clone(), tables.cards)),
        dice_rules: for_a_hero(dice::rules(definitions.clone(), tables.gear)),
        tactics_rules: with_actions(tactics::rules(definitions.clone(), tables.tactics)),
        definitions,
        heroes: tables.heroes,
        encounters: tables.encounters,
        acts: tables.acts,
        sprites: tables.sprites,
        backdrops: tables.backdrops,
        relics,
        items,
        omens,
        tiers,
        scenarios: tables.scenarios,
        reach: tables.reach,
        stories: tables.stories,
        champions: tables.champions,
        move_sets: tables.move_sets,
        duel_foes: tables.duel_foes,
        records: tables.records,
        origins,
    };
    if packs.iter().any(Pack::is_added) {
        lint::warn(&content, &hero_kits(&content), &outline, &mut faults);
    }
    Ok(Content {
        warnings: located(faults, Severity::Warning, &sources),
        packs,
        ..content
    })
}

fn hero_kits(content: &Content) -> [HeroKit<'_>; 2] {
    [
        HeroKit {
            name: KitName::Cards,
            events: &cards::EVENTS,
            rules: &*content.card_rules,
            pieces: content.card_rules.tables().parts(),
        },
        HeroKit {
            name: KitName::Dice,
            events: &dice::EVENTS,
            rules: &*content.dice_rules,
            pieces: content.dice_rules.tables().parts(),
        },
    ]
}

fn for_a_hero<K: Kit>(mut rules: Rules<K>) -> Arc<Rules<K>> {
    rules.limit_side(MOST_ENEMIES);
    with_actions(rules)
}

fn with_actions<K: Kit>(mut rules: Rules<K>) -> Arc<Rules<K>> {
    story::effect::register(&mut rules);
    Arc::new(rules)
}

fn located(faults: Faults, severity: Severity, sources: &Sources<'_>) -> Vec<Fault> {
    let findings = faults.into_findings().into_iter();
    sources.locate(findings.filter(|found| found.severity == severity))
}

fn errors(unreadable: Vec<Fault>, faults: Faults, sources: &Sources<'_>) -> ContentError {
    let is_cut_short = faults.is_full();
    let mut found = located(faults, Severity::Error, sources);
    if is_cut_short && let Some(last) = found.last() {
        let message = "there are more faults; mend these first";
        found.push(Fault::of_file(&last.file, message));
    }
    ContentError {
        faults: [unreadable, found].concat(),
    }
}
