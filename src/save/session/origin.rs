//! What stays the same in every save of one game.

use std::sync::Arc;

use serde_json::json;

use crate::content::Content;
use crate::modes::Mode;
use crate::rng::Seed;
use crate::save::autosave::Encoded;
use crate::save::file::Header;
use crate::save::packs::{AbsentPack, PackUsed};
use crate::save::run::Run;
use crate::turns::Match;

#[derive(Clone)]
pub(super) struct Origin<G: Mode> {
    pub content: Arc<Content>,
    pub packs: Arc<[PackUsed]>,
    /// The packs that it was saved with and that were not found. Its saves go on naming them.
    pub absent_packs: Vec<AbsentPack>,
    pub setup: G::Setup,
    pub seed: Seed,
    /// A named save was loaded on the way here.
    pub reloaded: bool,
}

impl<G: Mode> Origin<G> {
    /// All that a save of `play` holds, but for its stamp.
    pub fn encode(&self, play: &Match<G>) -> Encoded {
        let saved = json!(play.save(&self.setup, self.seed));
        let mut packs = self.packs.to_vec();
        PackUsed::note_ids(&mut packs, &self.content, &saved["setup"]);
        PackUsed::note_ids(&mut packs, &self.content, &saved["snapshot"]);
        for absent in &self.absent_packs {
            absent.put_back(&mut packs);
        }
        let game = play.game();
        let run = game.run_record(&self.setup).map(|record| {
            Run::ending_now(self.seed, self.reloaded, PackUsed::added(&packs), record)
        });
        let header = Header::new(G::NAME, game.summary(), self.reloaded, packs);
        Encoded { header, saved, run }
    }
}
