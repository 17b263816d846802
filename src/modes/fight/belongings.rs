//! A hero's items and gold, its questions, and what else a mode asks of it beside its fight.

use std::sync::Arc;

use super::dispatch::{HeroCombat, with_combat};
use super::kit::{HeroKit, Revealed};
use super::{choosing, items};
use crate::combat::defs::{field, signal};
use crate::combat::{
    Answer, Combat, Effects, EnemyId, Entrant, Event, Payload, Profile, Question, Rank, Start,
    StatusId, Voice,
};
use crate::content::Content;
use crate::data::Word;
use crate::kits::Piece;
use crate::modes::command::HeroCommand;
use crate::modes::view::{CardView, ChoiceView, StatusView};
use crate::rng::Seed;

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

    pub fn lift_modifier(&mut self, modifier: StatusId) {
        with_combat!(self, combat => combat.lift_modifier(modifier));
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

    #[inline]
    pub fn question(&self) -> Option<&Question> {
        with_combat!(self, combat => combat.question())
    }

    pub fn begin_dialogue(&mut self, answers: Vec<Answer>, blind: Option<Seed>) {
        with_combat!(self, combat => combat.begin_dialogue(answers, blind));
    }

    pub fn end_dialogue(&mut self) -> bool {
        with_combat!(self, combat => combat.end_dialogue())
    }

    /// The open question as a screen of its own, if no fight is running to show it in.
    pub fn question_between_fights(&self) -> Option<ChoiceView> {
        let question = self.question().filter(|_| !self.active())?;
        Some(with_combat!(self, combat => choosing::choice_view(combat, question)))
    }

    pub fn revealed(&self) -> Revealed {
        with_combat!(self, combat => Revealed::so_far(combat))
    }

    /// Whether the running fight, or the last, can reach content that asks the player, changes the
    /// lasting deck or counts events.
    #[inline]
    pub fn is_elaborate(&self) -> bool {
        with_combat!(self, combat => combat.scene().is_elaborate())
    }

    /// Works that out for the running fight, or for one that is about to start.
    pub fn assess(&mut self, content: &Content, start: Option<&Start>) {
        with_combat!(self, combat => assess(combat, content, start));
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

/// Tells the combat what its running fight, or one that is about to start, can reach.
pub(crate) fn assess<K: HeroKit>(combat: &mut Combat<K>, content: &Content, start: Option<&Start>) {
    let counted = reach(combat, content, start);
    combat.set_reach(counted);
}

fn reach<K: HeroKit>(combat: &Combat<K>, content: &Content, start: Option<&Start>) -> Option<u64> {
    const ANYTHING: Option<u64> = Some(u64::MAX);
    let scene = combat.scene();
    let definitions = scene.definitions();
    let mut entrants = Vec::new();
    for entrant in start
        .iter()
        .flat_map(|it| it.enemies.iter().chain(&it.allies))
    {
        match entrant {
            Entrant::Known(id) => entrants.push(definitions.enemy(*id).named()),
            _ => return ANYTHING,
        }
    }
    // These have lists that no entry of the content is known by. But if any content counts events,
    // a loaded fight with no history has told us that its waiting lists are harmless.
    let is_waiting = scene.waiting().next().is_some() && !definitions.counts_events();
    let has_loose_lists = is_waiting || scene.has_errands();
    if start.is_some_and(|it| it.hero.is_some()) || has_loose_lists {
        return ANYTHING;
    }
    let tables = super::piece_tables(content, K::TERMS.kit);
    let pieces = combat.kit().every_piece().map(|piece| tables.named(piece));
    let fighters = combat.combatants().map(|fighter| fighter.def().named());
    let borne = combat.combatants().flat_map(|it| it.signed_statuses());
    let kept = [scene.modifiers(), scene.relics(), scene.items()];
    let kept = kept.into_iter().flatten().copied();
    let statuses = kept.chain(borne.map(|(status, _)| status));
    let statuses = statuses.map(|status| definitions.status(status).named());
    let present = pieces.chain(fighters).chain(statuses).chain(entrants);
    content.reach().of(present)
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
