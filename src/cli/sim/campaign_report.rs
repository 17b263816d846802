//! How the results of simulated campaigns read, as text and as JSON.

use std::io::{self, Write};

use serde_json::{Value, json};

use super::report::{self, Batch};
use crate::bots::{CampaignTally, Offers, Simulation};
use crate::cli::table;
use crate::combat::defs::OMENS;
use crate::data::text::clean;
use crate::modes::Campaign;

pub(super) struct CampaignBatch {
    batch: Batch,
    counts: CampaignTally,
    /// By id, each that this hero can be offered.
    omens: Vec<(String, Offers)>,
    /// The same, for its reward cards or gear.
    pieces: Vec<(String, Offers)>,
}

impl CampaignBatch {
    pub fn new(game: &Campaign, counts: CampaignTally, seconds: f64) -> Self {
        let mut omens = Vec::new();
        for (_, omen) in game.omen_pool() {
            let id = omen.named.id();
            omens.push((id.to_owned(), counts.offers_of(OMENS, id)));
        }
        let tables = game.tables();
        let mut pieces = Vec::new();
        for piece in game.reward_pool() {
            if tables.rarity(piece).is_a_reward() {
                let id = tables.named(piece).id();
                let offers = counts.offers_of(tables.terms().collection, id);
                pieces.push((id.to_owned(), offers));
            }
        }
        let tally = counts.games.clone();
        Self {
            batch: Batch { tally, seconds },
            counts,
            omens,
            pieces,
        }
    }

    fn mean_floors(&self) -> f64 {
        self.batch.tally.mean(self.counts.floors)
    }
}

pub(super) fn as_json(simulation: &Simulation, campaigns: &CampaignBatch) -> Value {
    let counts = &campaigns.counts;
    let card_offers = counts.card_offers.least().map(|least| {
        json!({
            "least": least,
            "median": counts.card_offers.median(),
            "mean": counts.card_offers.mean(),
        })
    });

    let mut whole = report::as_json(simulation, &campaigns.batch);
    whole["mean_floors"] = json!(campaigns.mean_floors());
    whole["card_offers"] = json!(card_offers);
    whole["median_gold_left"] = json!({
        "won": counts.gold_left_by_winners.median(),
        "all": counts.gold_left.median(),
    });
    whole["omens"] = offers_as_json(&campaigns.omens);
    whole["pieces"] = offers_as_json(&campaigns.pieces);
    whole
}

fn offers_as_json(offers: &[(String, Offers)]) -> Value {
    let entry =
        |(id, it): &(String, Offers)| json!({ "id": id, "offered": it.offered, "taken": it.taken });
    offers.iter().map(entry).collect()
}

pub(super) fn print(simulation: &Simulation, campaigns: &CampaignBatch) -> io::Result<()> {
    print_summary(simulation, campaigns)?;
    report::print_health_lost(&campaigns.batch.tally)?;
    report::print_endings(&campaigns.batch.tally)?;
    print_omens(&campaigns.omens)
}

pub(super) fn print_summary(simulation: &Simulation, campaigns: &CampaignBatch) -> io::Result<()> {
    let counts = &campaigns.counts;
    let floors = format!("{:.1} reached on average", campaigns.mean_floors());
    let offers = &counts.card_offers;
    let card_offers = match (offers.least(), offers.median(), offers.mean()) {
        (Some(least), Some(median), Some(mean)) => {
            format!("in a won run: least {least}, median {median}, mean {mean:.1}")
        }
        _ => "no run was won".into(),
    };
    let mut gold = format!("median {}", counts.gold_left.median().unwrap_or(0.0));
    if let Some(median) = counts.gold_left_by_winners.median() {
        gold += &format!(" in all runs, {median} in won runs");
    }
    let rows = vec![
        table::row(&["floors", &floors]),
        table::row(&["card offers", &card_offers]),
        table::row(&["gold left", &gold]),
    ];
    report::print_summary("campaign", simulation, &campaigns.batch, rows)
}

fn print_omens(omens: &[(String, Offers)]) -> io::Result<()> {
    if omens.is_empty() {
        return Ok(());
    }
    let mut rows = vec![table::row(&["omen", "offered", "taken"])];
    for (id, offers) in omens {
        rows.push(vec![
            clean(id),
            offers.offered.to_string(),
            offers.taken.to_string(),
        ]);
    }
    writeln!(io::stdout())?;
    table::print(&rows, &[1, 2])
}
