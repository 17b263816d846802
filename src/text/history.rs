//! A finished run and a hero's records in words, for the screen and for plain text.

use crate::combat::defs::ENEMIES;
use crate::data::text::{capitalised, clean, counted, listed, sentence, stacked};
use crate::modes::campaign::{Custom, Offering};
use crate::modes::compendium::{Entry, Section};
use crate::modes::figures::Figure;
use crate::modes::view::Definition;
use crate::save::{HeroRecord, PastRun, Run};

pub(crate) const NO_RUNS: &str = "No campaign has ended yet.";
/// In a table, for what was not recorded or has not happened.
const BLANK: &str = "-";

pub(crate) const RECORD_HEADINGS: [&str; 8] = [
    "hero",
    "runs",
    "won",
    "streak",
    "longest",
    "best score",
    "tier won",
    "tier open",
];

fn or_blank(value: Option<impl ToString>) -> String {
    value.map_or_else(|| BLANK.into(), |value| value.to_string())
}

/// Under [`RECORD_HEADINGS`].
pub(crate) fn record_cells(record: &HeroRecord) -> [String; 8] {
    [
        record.name.clone(),
        record.runs.to_string(),
        record.wins.to_string(),
        record.streak.to_string(),
        record.best_streak.to_string(),
        or_blank(record.best_score),
        or_blank(record.highest_tier_won),
        or_blank(record.hero.as_ref().map(|_| record.highest_open_tier)),
    ]
}

pub(crate) const RUN_HEADINGS: [&str; 6] = ["run", "ended", "hero", "tier", "result", "score"];

/// Under [`RUN_HEADINGS`].
pub(crate) fn run_cells(past: &PastRun) -> [String; 6] {
    let record = &past.run.record;
    [
        past.number.to_string(),
        past.run.date(),
        or_blank(record.hero_name.as_ref()),
        record.tier.to_string(),
        record.result.to_string(),
        or_blank(record.score),
    ]
}

/// `3 campaigns, 1 won.`
pub(crate) fn tally(runs: &[PastRun]) -> String {
    let wins = runs.iter().filter(|it| it.run.record.is_won()).count();
    format!("{}, {wins} won.", counted(runs.len(), "campaign"))
}

/// What set a run apart from an ordinary one, as a sentence; `None` if nothing did.
pub(crate) fn marks(run: &Run) -> Option<String> {
    let mut marks = Vec::new();
    if let Some(date) = &run.record.daily {
        marks.push(format!("the daily game of {date}"));
    }
    if run.tier_unopened {
        marks.push(format!("tier {} had not been opened", run.record.tier));
    }
    for part in &run.record.custom {
        marks.push(String::from(match part {
            Custom::Deck => "a chosen deck",
            Custom::Pool => "a chosen pool of rewards",
            Custom::Omens => "fixed omens",
        }));
    }
    if !run.packs.is_empty() {
        marks.push(format!("played with {}", listed(&run.packs, "and")));
    }
    if run.reloaded {
        marks.push("a named save was loaded".into());
    }
    (!marks.is_empty()).then(|| sentence(&marks.join("; ")))
}

/// A run, told with the names and the rules that today's content has for its things.
pub(crate) struct RunText<'a> {
    pub run: &'a Run,
    pub compendium: &'a [Entry],
}

impl RunText<'_> {
    fn entry(&self, collection: &str, id: &str) -> Option<&Entry> {
        let mut entries = self.compendium.iter();
        entries.find(|it| it.id == id && it.section.collection().key == collection)
    }

    /// What the content no longer has goes by its id.
    fn name(&self, collection: &str, id: &str) -> String {
        let entry = self.entry(collection, id);
        entry.map_or_else(|| clean(id), |entry| entry.name.clone())
    }

    /// `Won by Lookout at tier 2`.
    pub fn heading(&self) -> String {
        let record = &self.run.record;
        let result = capitalised(&record.result.to_string());
        match &record.hero_name {
            Some(hero) => format!("{result} by {hero} at tier {}", record.tier),
            None => result,
        }
    }

    pub fn facts(&self) -> Vec<Definition> {
        let record = &self.run.record;
        let omens = Section::Omens.collection().key;
        let omen_names =
            |ids: &[String]| -> Vec<String> { ids.iter().map(|id| self.name(omens, id)).collect() };
        let facts = [
            ("Ended", self.run.date()),
            ("Seed", self.run.seed.to_string()),
            (
                "Score",
                record.score.map(|it| it.to_string()).unwrap_or_default(),
            ),
            ("Omens", omen_names(&record.omens).join(", ")),
            ("Banes", omen_names(&record.banes).join(", ")),
            ("Fell to", self.enemies(Figure::FallenTo)),
            ("Marked", marks(self.run).unwrap_or_default()),
        ];
        let known = facts.into_iter().filter(|(_, text)| !text.is_empty());
        known.map(|(term, text)| (term.into(), text)).collect()
    }

    /// `Slime ×3, Wisp`; empty if there were none.
    pub fn enemies(&self, figure: Figure) -> String {
        let mut names = Vec::new();
        for (id, count) in self.run.record.sightings.having(ENEMIES.key, figure) {
            names.push(times(&self.name(ENEMIES.key, id), count as usize));
        }
        names.sort();
        names.join(", ")
    }

    /// `Cut ×4, Guard`.
    pub fn deck_in_brief(&self) -> String {
        stacked(self.run.record.deck.iter().map(String::as_str))
    }

    /// Each different piece, with its rules.
    pub fn deck(&self) -> Vec<Definition> {
        let mut names = self.run.record.deck.clone();
        names.sort();
        let stacks = names.chunk_by(PartialEq::eq);
        let with_rules = |same: &[String]| (times(&same[0], same.len()), self.rules_of(&same[0]));
        stacks.map(with_rules).collect()
    }

    fn rules_of(&self, piece: &str) -> String {
        let faces = self.compendium.iter().flat_map(Entry::faces);
        let mut named = faces.filter(|face| face.name == piece);
        named.next().map(|it| it.text.clone()).unwrap_or_default()
    }

    /// In the order in which they were found, with their rules.
    pub fn relics(&self) -> Vec<Definition> {
        let with_rules = |name: &String| {
            let mut entries = self.compendium.iter();
            let entry = entries.find(|it| it.section == Section::Relics && it.name == *name);
            let text = entry.map(|it| it.text.clone());
            (name.clone(), text.unwrap_or_default())
        };
        self.run.record.relics.iter().map(with_rules).collect()
    }

    /// `Cards`, and `took Cut; passed over Guard and Lunge.`
    pub fn choices(&self) -> Vec<Definition> {
        let offerings = self.run.record.offerings.iter();
        offerings.map(|it| self.choice(it)).collect()
    }

    fn choice(&self, offering: &Offering) -> Definition {
        let collection = &offering.collection;
        let name = |id: &String| self.name(collection, id);
        let taken: Vec<String> = offering.taken.iter().map(name).collect();
        let left = offering.offered.iter();
        let left = left.filter(|id| !offering.taken.contains(id));
        let left: Vec<String> = left.map(name).collect();
        let (place, verb) = match offering.for_sale {
            true => (" for sale", "bought"),
            false => ("", "took"),
        };
        let mut parts = Vec::new();
        for (verb, names) in [(verb, taken), ("passed over", left)] {
            if !names.is_empty() {
                parts.push(format!("{verb} {}", listed(&names, "and")));
            }
        }
        let heading = format!("{}{place}", capitalised(&clean(collection)));
        (heading, format!("{}.", parts.join("; ")))
    }
}

fn times(name: &str, count: usize) -> String {
    match count {
        1 => name.into(),
        _ => format!("{name} ×{count}"),
    }
}
