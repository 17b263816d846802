//! What modes do with a hero, whatever its kit.

use std::any::Any;

use super::build_view::fight_view;
use super::dispatch::{HeroCombat, offered_to, piece_tables, with_combat, with_kit};
use super::items::{self, ItemCommand};
use super::kit::{self, HeroKit};
use super::pieces::PieceTables;
use crate::combat::{
    Budget, Chance, Combat, CombatError, Context, Effects, Event, Fighter, FighterId, Forecast,
    Line, Payload, Pressure, Question, Side, Start, Stats, StatusId,
};
use crate::content::{Content, HEROES};
use crate::data::{Named, Word};
use crate::kits::relics;
use crate::kits::{Piece, SavedPiece};
use crate::modes::command::{HeroCommand, HeroReason};
use crate::modes::duel;
use crate::modes::event::HeroEvent;
use crate::modes::view::{ChangedCard, FightView, PlayerView, StatusView};
use crate::rng::{Seed, Streams};
use crate::turns::{LoadError, Transition};

/// Defines methods that call the [`Combat`] method of the same name.
macro_rules! delegate {
    ($(fn $name:ident(&self) -> $result:ty;)*) => {
        $(pub fn $name(&self) -> $result {
            with_combat!(self, combat => combat.$name())
        })*
    };
    ($(fn $name:ident(&mut self, $($argument:ident: $type:ty),*) $(-> $result:ty)?;)*) => {
        $(pub fn $name(&mut self, $($argument: $type),*) $(-> $result)? {
            with_combat!(self, combat => combat.$name($($argument),*))
        })*
    };
}

/// A hero's index, by id or else the first, and the pieces that it begins with.
pub(crate) fn find_hero(
    content: &Content,
    id: Option<&str>,
    owned: Option<&[SavedPiece]>,
) -> Result<(usize, Vec<Piece>), LoadError> {
    let hero = match id {
        Some(id) => content.find(HEROES, id)?,
        None => content.default_hero().ok_or("the content has no hero")?.0,
    };
    let def = &content.heroes()[hero];
    let owned = match owned {
        Some(owned) => piece_tables(content, def.kit).find_all(owned)?,
        None => def.owned.clone(),
    };
    Ok((hero, owned))
}

impl HeroCombat {
    /// With its first relics and items, before any fight. Only a campaign's has gold.
    pub fn new(
        content: &Content,
        hero: usize,
        owned: Vec<Piece>,
        seed: Seed,
        gold: Option<u32>,
    ) -> Self {
        let def = &content.heroes()[hero];
        let mut combat = Self::unequipped(content, hero, owned, seed);
        combat.set_pool(offered_to(content, hero).into());
        if let Some(gold) = gold {
            combat.set_gold(gold);
        }
        for item in &def.items {
            combat.carry(*item);
        }
        for relic in &def.relics {
            combat.pick_up(content.relics()[*relic].status);
        }
        combat.discard_events();
        combat
    }

    /// Without its relics and items.
    pub fn unequipped(content: &Content, hero: usize, owned: Vec<Piece>, seed: Seed) -> Self {
        let def = &content.heroes()[hero];
        with_kit!(def.kit, K => {
            let rules = K::rules(content).clone();
            Combat::with_hero(rules, K::for_hero(def, owned), seed, &def.hero).into()
        })
    }

    delegate! {
        fn active(&self) -> bool;
        fn turn(&self) -> u32;
        fn hero(&self) -> Fighter<'_>;
        fn stats(&self) -> Stats;
        fn streams(&self) -> &Streams;
        fn is_recording(&self) -> bool;
        fn pressure(&self) -> Option<Pressure>;
    }

    delegate! {
        fn start(&mut self, start: &Start) -> Result<(), CombatError>;
        fn apply(&mut self, effects: &Effects, context: Context<'_>) -> Result<(), CombatError>;
        fn heal(&mut self, target: FighterId, amount: u32) -> Result<(), CombatError>;
        fn lose_hp(&mut self, target: FighterId, amount: u32) -> Result<(), CombatError>;
        fn add_max_hp(&mut self, target: FighterId, amount: u32) -> Result<(), CombatError>;
        fn carry_health(&mut self, hp: u32);
        fn charge_to(&mut self, budget: &Budget);
        fn blind(&mut self, seed: Seed);
        fn restart(&mut self, seed: Seed, health: u32);
        fn set_recording(&mut self, recording: bool);
        fn forbid_stalemate(&mut self,);
    }

    /// The fight under its own type, if its kit is `K`.
    pub fn downcast<K: HeroKit>(&self) -> Option<&Combat<K>> {
        let combat: &dyn Any = with_combat!(self, combat => combat);
        combat.downcast_ref()
    }

    pub fn tables(&self) -> &dyn PieceTables {
        with_combat!(self, combat => combat.rules().as_ref())
    }

    pub fn owned(&self) -> &[Piece] {
        with_combat!(self, combat => combat.kit().owned())
    }

    pub fn owned_mut(&mut self) -> &mut Vec<Piece> {
        with_combat!(self, combat => combat.kit_and_streams().0.owned_mut())
    }

    pub fn is_full(&self) -> bool {
        self.owned().len() >= self.tables().terms().most
    }

    /// Does nothing if the hero has no room.
    pub fn add_piece(&mut self, piece: Piece) {
        if !self.is_full() {
            self.owned_mut().push(piece);
        }
    }

    pub fn streams_mut(&mut self) -> &mut Streams {
        with_combat!(self, combat => combat.kit_and_streams().1)
    }

    pub fn fighter(&self, id: FighterId) -> Option<Fighter<'_>> {
        with_combat!(self, combat => combat.scene().fighter(id).ok())
    }

    pub fn last_enemies(&self) -> Vec<Fighter<'_>> {
        with_combat!(self, combat => combat.scene().last_enemies().collect())
    }

    pub fn relics(&self) -> &[StatusId] {
        with_combat!(self, combat => combat.scene().relics())
    }

    pub fn is_aiming(&self) -> bool {
        with_combat!(self, combat => combat.aiming().is_some())
    }

    pub fn log_tail(&self, count: usize) -> Vec<Line> {
        with_combat!(self, combat => combat.scene().log_tail(count))
    }

    pub fn fire<'p>(&self, hook: Word<'_>, payload: Payload<'p>) -> Payload<'p> {
        with_combat!(self, combat => combat.scene().fire(hook, payload))
    }

    pub fn raise(&mut self, event: Word<'_>, payload: Payload<'_>) {
        with_combat!(self, combat => combat.command(|scope| scope.raise(event, || payload)));
    }

    pub fn pick_up(&mut self, relic: StatusId) {
        with_combat!(self, combat => relics::pick_up(combat, relic));
    }

    /// The totals of the fights that are over, with those of any that is running.
    pub fn totals(&self, mut finished: Stats) -> Stats {
        if self.active() {
            finished += self.stats();
        }
        finished
    }

    /// The `control` of a game that is not over.
    pub fn control(&self) -> serde_json::Value {
        let status = if !self.active() || self.question().is_some() {
            "choosing"
        } else if self.is_aiming() {
            "aiming"
        } else {
            "playing"
        };
        serde_json::json!({ "status": status })
    }

    #[inline(always)]
    pub fn choices(&self, commands: &mut Vec<HeroCommand>) {
        match self.question() {
            Some(question) => answers(question, commands),
            None => with_combat!(self, combat => kit::choices(combat, commands)),
        }
    }

    /// The choices, and every command that opens or closes an aim.
    pub fn candidates(&self, commands: &mut Vec<HeroCommand>) {
        self.choices(commands);
        commands.extend((0..self.items().len()).map(|item| HeroCommand::AimItem { item }));
        with_combat!(self, combat => {
            HeroKit::aims(combat, commands);
            let enemies = combat.scene().living(Side::Enemy);
            commands.extend(enemies.map(|target| HeroCommand::Pick { target }));
        });
        commands.push(HeroCommand::Cancel);
    }

    pub fn check(&self, command: HeroCommand) -> Result<(), HeroReason> {
        match (self.question(), command) {
            (Some(question), HeroCommand::Choose { option }) if option < question.options() => {
                Ok(())
            }
            (Some(_), HeroCommand::Choose { .. }) => Err(HeroReason::NoSuchOption),
            (Some(_), _) => Err(HeroReason::Choosing),
            (None, HeroCommand::EndTurn) => Ok(()),
            (None, HeroCommand::Choose { .. }) => Err(HeroReason::InFight),
            (None, _) => with_combat!(self, combat => match ItemCommand::of(combat, command) {
                Some(command) => command.check(combat),
                None => HeroKit::check(combat, command),
            }),
        }
    }

    /// Plays a command that passed [`HeroCombat::check`].
    #[inline(always)]
    pub fn play(&mut self, command: HeroCommand) -> Transition {
        with_combat!(self, combat => kit::apply(combat, command))
    }

    /// Whether a command that passed its check is certain to lose a running fight.
    pub fn is_fatal(&self, command: HeroCommand) -> bool {
        let forecast = self.forecast(command);
        forecast.is_some_and(|forecast| forecast.loses == Chance::Certain)
    }

    /// What a command that passed its check will do to a running fight; `None` if it only aims, or
    /// answers a question.
    pub fn forecast(&self, command: HeroCommand) -> Option<Forecast> {
        let is_playing = self.active() && self.question().is_none();
        with_combat!(self, combat => is_playing.then(|| forecast(combat, command))?)
    }

    pub fn fight_view(&self) -> FightView {
        with_combat!(self, combat => fight_view(combat))
    }

    pub fn player_view(&self, hero: &Named) -> PlayerView {
        let fighter = self.hero();
        let tables = self.tables();
        let deck = self
            .owned()
            .iter()
            .map(|piece| tables.named(*piece).clone());
        PlayerView {
            hero: hero.clone(),
            name: fighter.name().into(),
            hp: fighter.hp(),
            max_hp: fighter.max_hp(),
            gold: None,
            kit: Some(tables.terms().kit),
            deck: deck.collect(),
            changed_cards: ChangedCard::all_in("deck", self.owned(), |it| self.owned_view(it))
                .collect(),
            relics: with_combat!(self, combat => StatusView::relics(combat)),
            items: with_combat!(self, combat => items::views(&combat.for_previews())),
            omens: Vec::new(),
            tier: None,
            hardships: Vec::new(),
        }
    }

    /// Moves the events since the last call to the end of `events`.
    pub fn drain_events(&mut self, events: &mut Vec<Event<HeroEvent>>) {
        if self.is_recording() {
            with_combat!(self, combat => drain_events(combat, events));
        }
    }

    pub fn discard_events(&mut self) {
        self.drain_events(&mut Vec::new());
    }

    /// The line for each event of the last command; `None` for those that the log leaves out.
    pub fn log_lines(&self, events: &[Event<HeroEvent>]) -> Vec<Option<Line>> {
        let line = |event: &Event<HeroEvent>| match event {
            Event::Kit(HeroEvent::Duel(event)) => Some(duel::log_line(*event)),
            _ => with_combat!(self, combat => log_line(combat, event.clone())),
        };
        events.iter().map(line).collect()
    }
}

fn forecast<K: HeroKit>(combat: &Combat<K>, command: HeroCommand) -> Option<Forecast> {
    match ItemCommand::of(combat, command) {
        Some(command) => command.forecast(combat),
        None if command == HeroCommand::EndTurn => {
            Some(combat.forecast(|scope| drop(scope.end_turn())))
        }
        None => K::forecast(combat, command),
    }
}

#[cold]
fn answers(question: &Question, commands: &mut Vec<HeroCommand>) {
    commands.extend((0..question.options()).map(|option| HeroCommand::Choose { option }));
}

#[cold]
fn drain_events<K: HeroKit>(combat: &mut Combat<K>, events: &mut Vec<Event<HeroEvent>>) {
    for event in combat.take_events() {
        events.push(event.map_kit(K::wrap_event));
    }
}

/// `None` for another kit's event too.
fn log_line<K: HeroKit>(combat: &Combat<K>, event: Event<HeroEvent>) -> Option<Line> {
    let event = event
        .try_map_kit(|own| K::unwrap_event(own).ok_or(()))
        .ok()?;
    combat.scene().word_events(&[event]).pop()?
}
