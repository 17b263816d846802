//! What a hero owns beside its fight: items, gold, pieces and modifiers, and news of them.

use std::sync::Arc;

use super::dispatch::{HeroCombat, with_combat};
use super::items;
use super::kit::{HeroKit, Revealed};
use crate::combat::defs::{field, signal};
use crate::combat::{Combat, Effects, EnemyId, Event, Payload, Profile, Rank, StatusId, Voice};
use crate::data::Word;
use crate::kits::Piece;
use crate::modes::command::HeroCommand;
use crate::modes::view::{CardView, StatusView};

impl HeroCombat {
    pub fn items(&self) -> &[StatusId] {
        with_combat!(self, combat => combat.scene().items())
    }

    pub fn carry(&mut self, item: StatusId) {
        with_combat!(self, combat => combat.command(|scope| scope.carry(item)));
    }

    pub fn drop_item(&mut self, place: usize) {
        with_combat!(self, combat => combat.drop_item(place));
    }

    pub fn modifiers(&self) -> &[StatusId] {
        with_combat!(self, combat => combat.scene().modifiers())
    }

    pub fn remove_keepsake(&mut self, keepsake: StatusId) {
        with_combat!(self, combat => combat.remove_keepsake(keepsake));
    }

    /// Those that can be used now, in a fight or between two.
    pub fn item_uses(&self) -> Vec<HeroCommand> {
        with_combat!(self, combat => items::uses(combat))
    }

    /// `None` outside a campaign.
    pub fn gold(&self) -> Option<u32> {
        with_combat!(self, combat => combat.scene().gold())
    }

    pub fn set_gold(&mut self, gold: u32) {
        with_combat!(self, combat => combat.set_gold(gold));
    }

    pub fn has_errands(&self) -> bool {
        with_combat!(self, combat => combat.scene().has_errands())
    }

    pub fn take_errand(&mut self) -> Option<Effects> {
        with_combat!(self, combat => combat.take_errand())
    }

    /// What its rewards offer.
    pub fn set_pool(&mut self, pool: Arc<[Piece]>) {
        with_combat!(self, combat => HeroKit::set_pool(combat.kit_and_streams().0, pool));
    }

    /// A piece that it owns, with any lasting changes to that copy.
    pub fn owned_view(&self, piece: Piece) -> CardView {
        with_combat!(self, combat => HeroKit::owned_view(combat, piece))
    }

    /// A piece in the fight's piles, with any changes to that copy.
    pub fn piled_view(&self, piece: Piece) -> CardView {
        with_combat!(self, combat => HeroKit::piled_view(combat, piece))
    }

    /// Adds a piece for a campaign, whose relics may answer that.
    pub fn gain_piece(&mut self, piece: Piece) {
        if !self.is_full() {
            self.owned_mut().push(piece);
            with_combat!(self, combat => combat.command(HeroKit::raise_added));
        }
    }

    /// Like [`HeroCombat::fire`], for a thing that really happens, so that hooks spend.
    pub fn fire_for_real<'p>(&mut self, hook: Word<'_>, payload: Payload<'p>) -> Payload<'p> {
        with_combat!(self, combat => combat.command(|scope| scope.fire(hook, payload)))
    }

    /// Tells the relics and the items. The statuses were told as the fight ended.
    pub fn announce_victory(&mut self, kind: Rank) {
        with_combat!(self, combat => {
            if combat.scene().is_watched(signal::COMBAT_WON) {
                let payload = Payload::new().with(field::KIND, kind.key());
                combat.command(|scope| scope.raise_for_keepsakes(signal::COMBAT_WON, &payload));
            }
        });
    }

    pub fn revealed(&self) -> Revealed {
        with_combat!(self, combat => Revealed::so_far(combat))
    }

    pub fn profile(&self, enemy: EnemyId) -> Profile<'_> {
        with_combat!(self, combat => combat.scene().profile(enemy))
    }

    pub fn modifiers_on_enemies(&self, rank: Rank) -> Vec<StatusId> {
        with_combat!(self, combat => combat.scene().modifiers_on_enemies(rank))
    }

    /// A modifier, as a relic would be shown.
    pub fn modifier_view(&self, modifier: StatusId) -> StatusView {
        with_combat!(self, combat => StatusView::of(combat, modifier, 1))
    }

    /// What a status does on an enemy. With no stacks given it says `X`.
    pub fn describe_on_an_enemy(&self, status: StatusId, stacks: Option<i32>) -> String {
        with_combat!(self, combat => combat.rules().describe_stacks(status, stacks, Some(Voice::It)))
    }

    /// How many events wait to be taken.
    pub fn event_count(&self) -> usize {
        with_combat!(self, combat => combat.events().len())
    }

    /// The log's lines for what has happened to its pieces, items and gold since there were so many
    /// events.
    pub fn news_since(&self, event_count: usize) -> Vec<String> {
        with_combat!(self, combat => news_since(combat, event_count))
    }
}

fn news_since<K: HeroKit>(combat: &Combat<K>, event_count: usize) -> Vec<String> {
    let is_news = |event: &&Event<K::Event>| {
        matches!(
            event,
            Event::Kit(_)
                | Event::ItemFound { .. }
                | Event::ItemUsed { .. }
                | Event::GoldChanged { .. }
        )
    };
    let events = combat.events().iter().skip(event_count).filter(is_news);
    let events: Vec<_> = events.cloned().collect();
    let lines = combat.scene().word_events(&events).into_iter().flatten();
    lines.map(|line| line.text).collect()
}
