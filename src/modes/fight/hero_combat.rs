//! A hero with cards or with dice, in a fight or between two.
//! Modes hold this, and need not know which.

use serde::{Deserialize, Serialize};

use super::{FightView, HeroKit};
use crate::combat::{
    Budget, Chance, Combat, CombatError, Context, Effects, Event, Fighter, FighterId, Line,
    Payload, SavedCombat, Side, Start, Stats, StatusId,
};
use crate::content::{Content, HEROES};
use crate::data::Word;
use crate::kits::cards::{Deck, SavedDeck};
use crate::kits::dice::{SavedTray, Tray};
use crate::kits::relics::{self, RelicDef};
use crate::kits::{Piece, SavedPiece};
use crate::modes::tables::PieceTables;
use crate::modes::{HeroCommand, HeroEvent, HeroReason};
use crate::rng::{Seed, Streams};
use crate::turns::{LoadError, Transition};

#[derive(Clone)]
pub(crate) enum HeroCombat {
    Cards(Combat<Deck>),
    Dice(Combat<Tray>),
}

/// Runs code that is generic over the kit.
macro_rules! with_combat {
    ($hero_combat:expr, $combat:pat => $body:expr) => {
        match $hero_combat {
            $crate::modes::fight::HeroCombat::Cards($combat) => $body,
            $crate::modes::fight::HeroCombat::Dice($combat) => $body,
        }
    };
}
pub(crate) use with_combat;

/// Each of these is the [`Combat`] method of the same name.
macro_rules! either_way {
    ($(fn $name:ident(&self) -> $value:ty;)* mut { $(fn $change:ident($($argument:ident: $type:ty),*) -> $result:ty;)* }) => {
        $(#[inline]
        pub fn $name(&self) -> $value {
            with_combat!(self, combat => combat.$name())
        })*
        $(pub fn $change(&mut self, $($argument: $type),*) -> $result {
            with_combat!(self, combat => combat.$change($($argument),*))
        })*
    };
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct SavedFight {
    combat: SavedCombat,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    deck: Option<SavedDeck>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    tray: Option<SavedTray>,
}

impl HeroCombat {
    /// A hero's index, by id or else the first, and the cards or gear that it begins with.
    pub fn find_hero(
        content: &Content,
        id: Option<&str>,
        owned: Option<&[SavedPiece]>,
    ) -> Result<(usize, Vec<Piece>), LoadError> {
        let hero = id.map_or(Ok(0), |id| content.find(HEROES, id))?;
        let def = content
            .heroes()
            .get(hero)
            .ok_or("the content has no hero")?;
        Ok((
            hero,
            owned.map_or_else(
                || Ok(def.owned.clone()),
                |owned| PieceTables::of(content, hero).find_all(owned),
            )?,
        ))
    }

    /// With its first relics, before any fight.
    pub fn new(content: &Content, hero: usize, owned: Vec<Piece>, seed: Seed) -> Self {
        let def = &content.heroes()[hero];
        let mut hero_combat = match def.dice {
            None => Self::Cards(Combat::with_hero(
                content.card_rules().clone(),
                Deck::new(owned),
                seed,
                &def.hero,
            )),
            Some(dice) => Self::Dice(Combat::with_hero(
                content.dice_rules().clone(),
                Tray::new(owned, dice),
                seed,
                &def.hero,
            )),
        };
        def.relics
            .iter()
            .for_each(|relic| hero_combat.pick_up(content.relics()[*relic]));
        hero_combat.hand_over_events(&mut Vec::new());
        hero_combat
    }

    either_way! {
        fn active(&self) -> bool;
        fn turn(&self) -> u32;
        fn hero(&self) -> Fighter<'_>;
        fn stats(&self) -> Stats;
        fn streams(&self) -> &Streams;
        fn is_recording(&self) -> bool;
        mut {
            fn start(start: &Start) -> Result<(), CombatError>;
            fn apply(effects: &Effects, context: Context<'_>) -> Result<(), CombatError>;
            fn heal(target: FighterId, amount: u32) -> Result<(), CombatError>;
            fn lose_hp(target: FighterId, amount: u32) -> Result<(), CombatError>;
            fn add_max_hp(target: FighterId, amount: u32) -> Result<(), CombatError>;
            fn carry_health(hp: u32) -> ();
            fn charge_to(budget: &Budget) -> ();
            fn blind(seed: Seed) -> ();
            fn restart(seed: Seed, health: u32) -> ();
            fn set_recording(recording: bool) -> ();
        }
    }

    pub fn cards(&self) -> Option<&Combat<Deck>> {
        if let Self::Cards(combat) = self {
            Some(combat)
        } else {
            None
        }
    }

    pub fn dice(&self) -> Option<&Combat<Tray>> {
        if let Self::Dice(combat) = self {
            Some(combat)
        } else {
            None
        }
    }

    pub fn tables(&self) -> PieceTables<'_> {
        match self {
            Self::Cards(combat) => PieceTables::Cards(combat.rules()),
            Self::Dice(combat) => PieceTables::Gear(combat.rules()),
        }
    }

    pub fn owned(&self) -> &[Piece] {
        with_combat!(self, combat => combat.kit().owned())
    }

    pub fn owned_mut(&mut self) -> &mut Vec<Piece> {
        with_combat!(self, combat => combat.kit_and_streams().0.owned_mut())
    }

    pub fn streams_mut(&mut self) -> &mut Streams {
        with_combat!(self, combat => combat.kit_and_streams().1)
    }

    pub fn fighter(&self, id: FighterId) -> Option<Fighter<'_>> {
        with_combat!(self, combat => combat.scene().fighter(id).ok())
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

    pub fn pick_up(&mut self, relic: RelicDef) {
        with_combat!(self, combat => relics::pick_up(combat, relic));
    }

    /// The totals of the fights that are over, with those of any that is running.
    #[inline]
    pub fn totals(&self, mut finished: Stats) -> Stats {
        if self.active() {
            finished += self.stats();
        }
        finished
    }

    /// The `control` of a game that is not over.
    pub fn control(&self) -> serde_json::Value {
        let fighting = if self.is_aiming() {
            "aiming"
        } else {
            "playing"
        };
        serde_json::json!({ "status": if self.active() { fighting } else { "choosing" } })
    }

    pub fn choices(&self, commands: &mut Vec<HeroCommand>) {
        with_combat!(self, combat => HeroKit::choices(combat, commands));
    }

    pub fn candidates(&self, commands: &mut Vec<HeroCommand>) {
        self.choices(commands);
        with_combat!(self, combat => {
            HeroKit::aims(combat, commands);
            commands.extend(combat.scene().living(Side::Enemy).map(|target| HeroCommand::Pick { target }));
        });
        commands.push(HeroCommand::Cancel);
    }

    pub fn check(&self, command: HeroCommand) -> Result<(), HeroReason> {
        match command {
            HeroCommand::EndTurn => Ok(()),
            HeroCommand::Choose { .. } => Err(HeroReason::InFight),
            _ => with_combat!(self, combat => HeroKit::check(combat, command)),
        }
    }

    /// Plays a command that passed [`HeroCombat::check`].
    pub fn play(&mut self, command: HeroCommand) -> Transition {
        with_combat!(self, combat => super::apply(combat, command))
    }

    /// Whether a command that passed [`HeroCombat::check`] is certain to lose the fight.
    pub fn is_fatal(&self, command: HeroCommand) -> bool {
        let forecast = with_combat!(self, combat => match command {
            HeroCommand::EndTurn => Some(combat.forecast(|scope| drop(scope.end_turn()))),
            _ => HeroKit::foresee_play(combat, command),
        });
        forecast.is_some_and(|forecast| forecast.loses == Chance::Certain)
    }

    pub fn view(&self) -> FightView {
        with_combat!(self, combat => FightView::of(combat))
    }

    #[inline]
    pub fn hand_over_events(&mut self, events: &mut Vec<Event<HeroEvent>>) {
        fn hand_over<K: HeroKit>(combat: &mut Combat<K>, events: &mut Vec<Event<HeroEvent>>) {
            events.extend(
                combat
                    .take_events()
                    .into_iter()
                    .map(|event| event.map_kit(K::wrap)),
            );
        }
        with_combat!(self, combat => if combat.is_recording() { hand_over(combat, events) });
    }

    /// The line for an event of the last command, if it is the core's or this kit's.
    pub fn log_line(&self, event: &Event<HeroEvent>) -> Option<Line> {
        fn log_line<K: HeroKit>(combat: &Combat<K>, event: Event<HeroEvent>) -> Option<Line> {
            combat
                .scene()
                .word_events(&[event.try_map_kit(|own| K::unwrap(own).ok_or(())).ok()?])
                .pop()?
        }
        with_combat!(self, combat => log_line(combat, event.clone()))
    }

    pub fn save(&self) -> SavedFight {
        SavedFight {
            combat: with_combat!(self, combat => combat.save()),
            deck: self
                .cards()
                .map(|combat| combat.kit().save(combat.rules().tables())),
            tray: self
                .dice()
                .map(|combat| combat.kit().save(combat.rules().tables())),
        }
    }

    pub fn load(content: &Content, hero: usize, saved: SavedFight) -> Result<Self, LoadError> {
        let cards = content.card_rules();
        let dice = content.dice_rules();
        match (content.heroes()[hero].dice, &saved.deck, &saved.tray) {
            (None, Some(deck), None) => {
                checked(Combat::load(cards.clone(), Deck::load(deck, cards)?, saved.combat)?).map(Self::Cards)
            }
            (Some(_), None, Some(tray)) => {
                checked(Combat::load(dice.clone(), Tray::load(tray, dice)?, saved.combat)?).map(Self::Dice)
            }
            _ => {
                Err("a hero with cards has a deck and one with dice a tray, and this save does not fit its hero".into())
            }
        }
    }
}

fn checked<K: HeroKit>(mut combat: Combat<K>) -> Result<Combat<K>, LoadError> {
    if combat.scene().driven() {
        return Err("a hero's fight is never driven".into());
    }
    if let Some(aim) = combat.aiming() {
        let is_plain = aim.source == FighterId::HERO
            && aim.among == Default::default()
            && aim.effects.is_empty();
        let opened = K::open_aim(&combat)
            .filter(|_| is_plain)
            .ok_or("the open aim names nothing that the hero holds")?;
        // Changed content may have left it with no need of a target, or unplayable.
        if K::check(&combat, opened).is_err() {
            combat.pick(None).ok();
        }
    }
    Ok(combat)
}
