//! Beginning a campaign.

use std::sync::Arc;

use super::task::convert_all;
use super::{Campaign, CampaignSetup, Chronicle, Origin};
use crate::combat::Stats;
use crate::combat::defs::OMENS;
use crate::content::Content;
use crate::data::text::clean;
use crate::kits::Piece;
use crate::modes::fight::{HeroCombat, find_hero, offered_to, piece_tables};
use crate::modes::map::Map;
use crate::rng::Seed;
use crate::turns::LoadError;

const STARTING_GOLD: u32 = 60;

impl Origin {
    pub(super) fn find(
        content: &Content,
        setup: &CampaignSetup,
        hero: Option<&str>,
    ) -> Result<Arc<Self>, LoadError> {
        let (hero, deck) = find_hero(content, hero, setup.deck.as_deref())?;
        let tables = piece_tables(content, content.heroes()[hero].kit);
        let find_piece = |id: &String| {
            content
                .find(tables.terms().collection, id)
                .map(Piece::plain)
        };
        let pool = match &setup.pool {
            Some(ids) => ids.iter().map(find_piece).collect::<Result<_, _>>()?,
            None => offered_to(content, hero).into(),
        };
        let omens = match &setup.omens {
            Some(ids) => Some(convert_all(ids, |id| content.find(OMENS, id))?),
            None => None,
        };
        Ok(Arc::new(Self {
            hero,
            deck,
            pool,
            tier: setup.tier,
            omens,
            daily: setup.daily.as_deref().map(clean),
        }))
    }
}

impl Campaign {
    /// The content must have an encounter.
    pub(super) fn new(
        content: Arc<Content>,
        origin: Arc<Origin>,
        seed: Seed,
        recording: bool,
    ) -> Self {
        let mut combat = HeroCombat::new(
            &content,
            origin.hero,
            origin.deck.clone(),
            seed,
            Some(STARTING_GOLD),
        );
        combat.set_recording(recording);
        combat.set_pool(origin.pool.clone());
        let mut game = Self {
            content,
            origin,
            combat,
            act: 0,
            map: Arc::new(Map(Vec::new())),
            contents: Arc::default(),
            boss: 0,
            trail: Vec::new(),
            removals: 0,
            fought: Vec::new(),
            told: Vec::new(),
            agenda: Vec::new(),
            duel: None,
            battle: None,
            site: String::new(),
            news: Vec::new(),
            totals: Stats::default(),
            fights_won: 0,
            chronicle: Chronicle::default(),
            result: None,
            interruption: None,
        };
        game.take_hardships();
        game.begin_act(game.next_act().unwrap_or(1));
        game.advance();
        game.combat.discard_events();
        game
    }

    /// The same set-up from another seed, with no events recorded.
    pub(crate) fn begin_again(&mut self, seed: Seed) {
        *self = Self::new(self.content.clone(), self.origin.clone(), seed, false);
    }
}
