//! Checking a pack's test, and turning its ids into indices.

use super::raw::{
    RawExpectation, RawFighterCheck, RawGiven, RawScenario, RawStep, RawStepObject, StepWord,
};
use super::{Check, FighterCheck, Given, Layout, Move, Scenario, Step};
use crate::combat::defs::{Linker, RELICS, STATUSES};
use crate::combat::{FighterId, MAX_AMOUNT, MAX_ITEMS, StatusId, saturate, saturate_signed};
use crate::content::encounter::link_enemies;
use crate::content::hero::{HEROES, HeroDef};
use crate::data::{Collection, Either, Id, Kind, Map, Named, Place, Slot, Written, text};
use crate::kits::Piece;
use crate::kits::cards::{CARDS, HAND_LIMIT, MOST_CARDS, Zone};
use crate::kits::dice::{MOST_DICE, MOST_GEAR};
use crate::rng::Seed;

type Ids = Slot<Vec<Slot<Id>>>;

/// Links the parts of one test, whose hero decides what a piece's id names.
struct ScenarioLinker<'l, 'a> {
    linker: &'l mut Linker<'a>,
    pieces: Collection,
}

impl Scenario {
    pub fn link(raw: &RawScenario, heroes: &[HeroDef], linker: &mut Linker<'_>) -> Option<Self> {
        let given = raw.given.get()?;
        let hero = match given.hero.given {
            true => linker.entry(HEROES, &given.hero)?,
            false => 0,
        };
        if heroes.is_empty() && linker.catalog.names(HEROES).is_empty() {
            linker.faults.error(raw.given.at, "a test needs a hero");
        }
        let HeroDef {
            named,
            pieces,
            is_removed,
            ..
        } = heroes.get(hero)?;
        // The default stays, so that a later pack can't change what an earlier one's test means.
        if *is_removed && !given.hero.given {
            let id = text::quoted(named.id());
            let message = format!("this test names no hero, so it has {id}, who is removed");
            linker.faults.warning(raw.given.at, message);
        }
        let pieces = *pieces;
        let mut linker = ScenarioLinker { linker, pieces };
        let steps = raw.steps.items();
        Some(Self {
            given: linker.given(given, hero),
            steps: steps.filter_map(|(it, at)| linker.step(it, at)).collect(),
            named: Named::new(raw.id.text()?, None),
        })
    }
}

impl ScenarioLinker<'_, '_> {
    fn given(&mut self, raw: &RawGiven, hero: usize) -> Given {
        link_enemies(&raw.enemies, self.linker);
        self.limit(&raw.items, MAX_ITEMS, "a hero carries", "items");
        let faults = &mut *self.linker.faults;
        let most = MAX_AMOUNT.into();
        Given {
            enemies: raw.enemies.items().map(|(id, _)| id.to_string()).collect(),
            hero,
            seed: Seed(raw.seed.at_least(0, faults).unwrap_or(0) as u64),
            hp: raw.hp.within(1, most, faults).map(saturate),
            energy: raw.energy.within(0, most, faults).map(saturate),
            gold: raw.gold.within(0, most, faults).map_or(0, saturate),
            statuses: self.statuses(&raw.statuses),
            relics: self.linker.entries(RELICS, &raw.relics),
            items: raw.items.given.then(|| self.items(&raw.items)),
            layout: self.layout(raw),
        }
    }

    fn layout(&mut self, raw: &RawGiven) -> Layout {
        let piles = [&raw.hand, &raw.draw, &raw.discard];
        let misplaced = match self.pieces {
            CARDS => raw.owned.place().or(raw.pips.place()),
            _ => piles.iter().find_map(|pile| pile.place()),
        };
        if let Some(at) = misplaced {
            let message = format!("this test's hero fights with {}", self.pieces.key);
            self.linker.faults.error(at, message);
            return Layout::default();
        }
        self.limit(&raw.hand, HAND_LIMIT, "a hand holds", "cards");
        self.limit(&raw.owned, MOST_GEAR, "a hero has", "pieces of gear");
        if piles.iter().map(|pile| pile.slots().len()).sum::<usize>() > MOST_CARDS {
            let message = format!("a deck holds at most {MOST_CARDS} cards");
            self.linker.faults.error(raw.draw.at, message);
        }
        let has_piles = piles.iter().any(|pile| pile.given);
        Layout {
            piles: has_piles.then(|| piles.map(|pile| self.pieces(pile))),
            owned: raw.owned.given.then(|| self.pieces(&raw.owned)),
            pips: self.pips(&raw.pips),
        }
    }

    fn limit<T>(&mut self, list: &Slot<Vec<Slot<T>>>, most: usize, who: &str, what: &str) {
        if list.slots().len() > most {
            let message = format!("{who} at most {most} {what}");
            self.linker.faults.error(list.at, message);
        }
    }

    fn piece(&mut self, id: &Slot<Id>) -> Option<Piece> {
        let edition = self.linker.edition(self.pieces, id.text()?, id.at)?;
        Some(Piece::of(edition))
    }

    fn pieces(&mut self, ids: &Ids) -> Vec<Piece> {
        ids.slots().iter().filter_map(|id| self.piece(id)).collect()
    }

    fn items(&mut self, ids: &Ids) -> Vec<StatusId> {
        let ids = ids.slots().iter();
        ids.filter_map(|id| self.linker.item(id)).collect()
    }

    fn pips(&mut self, raw: &Slot<Vec<Slot<i64>>>) -> Option<Vec<u8>> {
        self.limit(raw, MOST_DICE, "a tray holds", "dice");
        let dice = raw.get()?.iter();
        let dice = dice.filter_map(|pips| pips.within(1, 6, self.linker.faults));
        Some(dice.map(|pips| pips as u8).collect())
    }

    fn statuses(&mut self, raw: &Slot<Map<i64>>) -> Vec<(StatusId, i64)> {
        let mut statuses = Vec::new();
        for (id, at, stacks) in raw.entries() {
            if let Some(index) = self.linker.entry_at(STATUSES, id, *at) {
                statuses.push((StatusId(index as u32), saturate_signed(stacks.or(1))));
            }
        }
        statuses
    }

    fn fighter(&mut self, id: &str, at: Place, others: &[&str]) -> Option<FighterId> {
        let fighter = id.to_lowercase().parse().ok();
        if fighter.is_none() {
            let known = [others, &["hero", "a1", "e1", "e2"]].concat();
            let noun = if others.is_empty() { "fighter" } else { "key" };
            self.linker.faults.not_one_of(at, noun, id, &known);
        }
        fighter
    }

    fn step(&mut self, raw: &RawStep, at: Place) -> Option<Step> {
        let raw = match raw {
            Either::Left(StepWord::Done) => return Some(Step::Do(Move::Done)),
            Either::Left(StepWord::EndTurn) => return Some(Step::Do(Move::EndTurn)),
            Either::Right(raw) => raw,
        };
        self.check_keys(raw, at);
        if let Some(expectation) = raw.expect.get() {
            return Some(Step::Expect(self.checks(expectation)));
        }
        if let Some(refused) = raw.refused.get() {
            if let Step::Do(refused) = self.step(refused, raw.refused.at)? {
                return Some(Step::Refused(refused));
            }
            let message = "only what the player does can be refused";
            self.linker.faults.error(raw.refused.at, message);
            return None;
        }
        self.players_move(raw).map(Step::Do)
    }

    fn check_keys(&mut self, raw: &RawStepObject, at: Place) {
        let is_aimed = raw.play.given || raw.item.given;
        let others = [raw.choose.given, raw.refused.given, raw.expect.given];
        let kinds = [raw.play.given, raw.item.given].into_iter().chain(others);
        let faults = &mut *self.linker.faults;
        if kinds.filter(|given| *given).count() != 1 {
            let keys = text::listed(&RawStepObject::KEYS[..5], "or");
            faults.error(at, format!("expected exactly one of {keys}"));
        } else if raw.target.given && !is_aimed {
            faults.error(raw.target.at, "only \"play\" and \"use\" take a target");
        } else if raw.pips.given && (!raw.play.given || self.pieces == CARDS) {
            faults.error(raw.pips.at, "only the \"play\" of gear takes dice");
        }
    }

    fn players_move(&mut self, raw: &RawStepObject) -> Option<Move> {
        let target = raw.target.text();
        let target = target.and_then(|id| self.fighter(id, raw.target.at, &[]));
        if raw.item.given {
            let item = self.linker.item(&raw.item)?;
            Some(Move::Use { item, target })
        } else if raw.choose.given {
            self.piece(&raw.choose).map(Move::Choose)
        } else {
            Some(Move::Play {
                piece: self.piece(&raw.play)?,
                pips: self.pips(&raw.pips),
                target,
            })
        }
    }

    fn checks(&mut self, Written { raw, node }: &Written<RawExpectation>) -> Vec<Check> {
        let mut checks = Vec::new();
        for member in &raw.rest {
            let id = self.fighter(&member.key, member.at, RawExpectation::KEYS);
            let wanted = id.and_then(|_| Slot::read(&member.value, self.linker.faults).value);
            if let (Some(id), Some(wanted)) = (id, wanted) {
                let own = self.fighter_checks(&wanted).into_iter();
                checks.extend(own.map(|check| Check::Fighter(id, check)));
            }
        }
        let piles = [
            (Zone::Hand, &raw.hand),
            (Zone::Draw, &raw.draw),
            (Zone::Discard, &raw.discard),
            (Zone::Exhausted, &raw.exhausted),
            (Zone::Deck, &raw.deck),
        ];
        for (zone, ids) in piles.into_iter().filter(|(_, ids)| ids.given) {
            checks.push(Check::Pile(zone, self.pieces(ids)));
        }
        if raw.items.given {
            checks.push(Check::Items(self.items(&raw.items)));
        }
        checks.extend(self.pips(&raw.pips).map(Check::Pips));
        checks.extend(raw.energy.value.map(Check::Energy));
        checks.extend(raw.gold.value.map(Check::Gold));
        checks.extend(raw.turn.value.map(Check::Turn));
        checks.extend(raw.choosing.value.map(Check::Choosing));
        // Elsewhere a null counts as left out, but here it says that the fight runs.
        if let Kind::Object(members) = &node.kind
            && members
                .iter()
                .any(|it| it.key.eq_ignore_ascii_case("result"))
        {
            checks.push(Check::Result(raw.result.value));
        }
        checks
    }

    fn fighter_checks(&mut self, raw: &RawFighterCheck) -> Vec<FighterCheck> {
        let mut checks = Vec::new();
        checks.extend(raw.hp.value.map(FighterCheck::Hp));
        checks.extend(raw.max_hp.value.map(FighterCheck::MaxHp));
        checks.extend(raw.block.value.map(FighterCheck::Block));
        for (status, stacks) in self.statuses(&raw.statuses) {
            checks.push(FighterCheck::Stacks(status, stacks));
        }
        checks.extend(raw.intent.text().map(|id| FighterCheck::Intent(id.into())));
        if raw.plan.given {
            let ids = raw.plan.items().map(|(id, _)| id.to_string());
            checks.push(FighterCheck::Plan(ids.collect()));
        }
        checks
    }
}
