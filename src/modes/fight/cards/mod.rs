//! The cards kit, as a hero's.

mod choices;
mod pieces;
mod view;

use std::sync::Arc;

use super::kit::HeroKit;
use super::pieces::Terms;
use super::saved::SavedFight;
use crate::combat::{Combat, FighterId, Forecast, Rules, Scope, Token};
use crate::content::{Content, HeroDef, Layout};
use crate::kits::Piece;
use crate::kits::cards::{
    CardError, CardEvent, CardFight, Deck, SavedDeck, Zone, play_unchecked, raise_added,
};
use crate::modes::command::{HeroCommand, HeroReason};
use crate::modes::event::HeroEvent;
use crate::modes::view::{BriefFight, CardView, FightView, Offer};
use crate::turns::LoadError;

impl HeroKit for Deck {
    const TERMS: &'static Terms = &pieces::TERMS;

    type Saved = SavedDeck;

    fn rules(content: &Content) -> &Arc<Rules<Self>> {
        content.card_rules()
    }

    fn for_hero(_: &HeroDef, owned: Vec<Piece>) -> Self {
        Self::new(owned)
    }

    fn wrap_event(event: CardEvent) -> HeroEvent {
        HeroEvent::Cards(event)
    }

    fn unwrap_event(event: HeroEvent) -> Option<CardEvent> {
        match event {
            HeroEvent::Cards(event) => Some(event),
            _ => None,
        }
    }

    #[inline(always)]
    fn choices(combat: &Combat<Self>, commands: &mut Vec<HeroCommand>) {
        choices::list(combat, commands);
    }

    fn aims(combat: &Combat<Self>, commands: &mut Vec<HeroCommand>) {
        for card in 0..combat.kit().hand().len() {
            commands.push(HeroCommand::Aim { card });
        }
    }

    fn check(combat: &Combat<Self>, command: HeroCommand) -> Result<(), HeroReason> {
        let aimed = || combat.aimed_card().ok_or(CardError::NotAiming);
        let checked = match command {
            HeroCommand::Play { card, target } => combat.check_play(card, target),
            HeroCommand::Aim { card } if combat.playable(card)?.needs_target => Ok(()),
            HeroCommand::Aim { .. } => Err(CardError::TakesNoTarget),
            HeroCommand::Pick { target } => combat.check_play(aimed()?, Some(target)),
            HeroCommand::Cancel => aimed().map(drop),
            _ => return Err(HeroReason::WrongFight),
        };
        checked.map_err(HeroReason::from)
    }

    fn as_play(command: HeroCommand) -> Option<(usize, Option<FighterId>)> {
        match command {
            HeroCommand::Play { card, target } => Some((card, target)),
            _ => None,
        }
    }

    #[inline(never)]
    fn play(combat: &mut Combat<Self>, command: HeroCommand) {
        let played = match command {
            HeroCommand::Play { card, target } => {
                combat.command(|scope| play_unchecked(scope, card, target));
                Ok(())
            }
            HeroCommand::Aim { card } => combat.aim_card(card),
            HeroCommand::Pick { target } => combat.pick_for_card(Some(target)),
            _ => combat.pick_for_card(None),
        };
        debug_assert!(played.is_ok(), "{command:?} was checked");
    }

    fn forecast(combat: &Combat<Self>, command: HeroCommand) -> Option<Forecast> {
        let (card, target) = match command {
            HeroCommand::Play { card, target } => (card, target),
            HeroCommand::Pick { target } => (combat.aimed_card()?, Some(target)),
            _ => return None,
        };
        Some(combat.forecast_play(card, target))
    }

    fn reveal_count(&self) -> u32 {
        self.reveals()
    }

    fn open_aim(combat: &Combat<Self>) -> Option<HeroCommand> {
        let card = combat.aimed_card()?;
        let is_in_hand = card < combat.kit().hand().len();
        is_in_hand.then_some(HeroCommand::Aim { card })
    }

    fn fill_view(combat: &Combat<Self>, view: &mut FightView) {
        view::fill(combat, view);
    }

    fn fill_brief_view<'a>(combat: &'a Combat<Self>, view: &mut BriefFight<'a>) {
        view::fill_brief(combat, view);
    }

    fn owned_view(combat: &Combat<Self>, card: Piece) -> CardView {
        let face = combat.kit().owned_face(combat.rules().tables(), card);
        pieces::card_view(combat.rules(), card, &face)
    }

    fn piled_view(combat: &Combat<Self>, card: Piece) -> CardView {
        let face = combat.kit().face_of(combat.rules().tables(), card);
        pieces::card_view(combat.rules(), card, &face)
    }

    fn offer(combat: &Combat<Self>, candidate: Token) -> Option<Offer> {
        Some(view::offer(combat, candidate))
    }

    fn every_piece(&self) -> impl Iterator<Item = Piece> {
        self.owned().iter().copied().chain(self.in_fight())
    }

    fn set_pool(&mut self, pool: Arc<[Piece]>) {
        Self::set_pool(self, pool);
    }

    fn raise_added(scope: &mut Scope<'_, Self>) {
        raise_added(scope);
    }

    fn lay_out(&mut self, layout: &Layout) {
        if let Some([hand, draw, discard]) = &layout.piles {
            self.arrange(hand, draw, discard);
        }
    }

    fn command_to_play(
        combat: &Combat<Self>,
        piece: Piece,
        _: Option<&[u8]>,
        target: &dyn Fn(bool) -> Option<FighterId>,
    ) -> Option<HeroCommand> {
        let mut hand = combat.kit().hand().iter();
        let card = hand.position(|held| held.as_printed() == piece)?;
        let target = target(combat.rules().tables().face(piece).needs_target);
        Some(HeroCommand::Play { card, target })
    }

    fn pieces_in(&self, zone: Zone) -> Vec<Piece> {
        self.pile(zone).iter().rev().copied().collect()
    }

    fn saved_slot(saved: &mut SavedFight) -> &mut Option<SavedDeck> {
        &mut saved.deck
    }

    fn to_saved(&self, rules: &Rules<Self>) -> SavedDeck {
        self.save(rules.tables())
    }

    fn from_saved(saved: &SavedDeck, rules: &Rules<Self>) -> Result<Self, LoadError> {
        Self::load(saved, rules)
    }
}
