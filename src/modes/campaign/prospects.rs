//! For bots: what an option will come to, and what relics and omens will make of the rooms ahead.

use super::Campaign;
use super::spoils::Spoils;
use crate::combat::{Payload, Rank};
use crate::content::campaign_signals::{self as signal, Ware};
use crate::modes::map::RoomKind;

/// The price that a shop's hooks are tried on.
const SAMPLE_PRICE: u32 = 100;

/// A copy of a campaign that goes through the motions of a room. Nothing is drawn or offered.
#[derive(Clone)]
pub(crate) struct Prospects(Campaign);

impl Campaign {
    /// A copy that has taken an open option, and stops short of the next room or act.
    /// Any question that the option asks takes its suggestion.
    pub(crate) fn after_choosing(&self, option: usize) -> Self {
        let mut after = self.clone();
        after.choose(self.picks()[option]);
        after.finish_tasks();
        after
    }
}

impl Prospects {
    /// The hero has half of its health, so that both healing and harm show.
    pub fn of(game: &Campaign) -> Self {
        let mut game = game.clone();
        let hurt = game.combat.hero().max_hp().div_ceil(2);
        game.combat.carry_health(hurt);
        game.agenda.clear();
        Self(game)
    }

    /// The hero as it stands.
    pub fn game(&self) -> &Campaign {
        &self.0
    }

    pub fn enter(&mut self, kind: RoomKind) {
        let facts = Payload::new().with(signal::KIND, kind.key());
        self.0.combat.raise(signal::ROOM_ENTERED, facts);
        self.0.finish_tasks();
    }

    /// Gives what the fight would leave.
    pub fn win(&mut self, rank: Rank) -> Spoils {
        let game = &mut self.0;
        game.combat.announce_victory(rank);
        game.finish_tasks();
        game.expected_spoils(rank)
    }

    pub fn sleep(&mut self) {
        self.0.sleep();
        self.0.finish_tasks();
    }

    pub fn act_heal(&self) -> u32 {
        let usual = self.0.usual_act_heal();
        self.0
            .after_hooks(signal::ACT_HEAL_HOOK, usual, Payload::new())
    }

    /// What shops ask, on average, as a share of the usual.
    pub fn price_factor(&self) -> f64 {
        let price = |ware: &Ware| {
            let facts = Payload::new().with(signal::WARE, ware.key());
            f64::from(self.0.after_hooks(signal::PRICE_HOOK, SAMPLE_PRICE, facts))
        };
        let total: f64 = Ware::ALL.iter().map(price).sum();
        total / f64::from(SAMPLE_PRICE) / Ware::ALL.len() as f64
    }
}
