//! A skirmish on the campaign's map, with the hero's health, relics and items carried in and out.

use super::{Campaign, Contents, FightOutcome, Task};
use crate::combat::{Event, FightResult, FighterId, Loan, Rank};
use crate::kits::tactics::{Battle, CampaignHero, Party, goes_along};
use crate::modes::fight::with_combat;
use crate::modes::{HeroCommand, HeroEvent, skirmish};
use crate::rng::{Seed, Stream};
use crate::turns::Transition;

const SKIRMISHES: Stream = Stream::new("skirmishes");
/// A generated map has so many enemies fewer than it would have on its own.
const EASED: usize = 2;
/// The health lost with what was being defended, but never the hero's last. Without it, to stand
/// aside would be a free way past a room.
pub(super) const FORFEIT: u32 = 12;
/// For meeting a map's bonus aim.
const BONUS_GOLD: u32 = 25;

impl Campaign {
    /// The skirmish, while it runs.
    pub(crate) fn skirmish(&self) -> Option<&Battle> {
        match self.task() {
            Some(Task::Skirmish) => self.battle.as_deref(),
            _ => None,
        }
    }

    /// The indices of the skirmish maps that belong to it.
    pub(super) fn fields_of_the_act(&self) -> Vec<usize> {
        let maps = self.content.maps_in_play();
        let of_the_act = maps.filter(|(_, map)| map.act == Some(self.act));
        of_the_act.map(|(index, _)| index).collect()
    }

    /// One that the act's map does not have yet, if there is such a one.
    pub(super) fn draw_field(&mut self) -> Option<usize> {
        let mut fields = self.fields_of_the_act();
        self.combat.streams_mut().shuffle(SKIRMISHES, &mut fields);
        let is_named = |field: &usize| self.contents.iter().any(|it| it.field == Some(*field));
        fields.into_iter().min_by_key(is_named)
    }

    pub(super) fn draw_layout(&mut self) -> u32 {
        self.combat.streams_mut().below(SKIRMISHES, u32::MAX)
    }

    /// The index of each unit that a skirmish's room holds.
    pub(super) fn enemies_in(&self, contents: &Contents) -> Vec<usize> {
        let seed = Seed(contents.layout.unwrap_or(0).into());
        let map = contents.field.map(|field| &self.content.maps()[field]);
        map.map_or_else(Vec::new, |map| map.enemy_units(EASED, seed))
    }

    /// Says whether the act has a map, and its fight began.
    pub(super) fn start_skirmish(&mut self) -> bool {
        let named = self.contents_here().and_then(|it| it.field);
        let Some(field) = named.or_else(|| self.draw_field()) else {
            return false;
        };
        let layout = self.contents_here().and_then(|it| it.layout);
        let seed = Seed(layout.unwrap_or_else(|| self.draw_layout()).into());
        let map = &self.content.maps()[field];
        let fighter = self.combat.hero();
        let belongings = self.combat.relics().iter().chain(self.combat.items());
        let names = belongings.map(|id| self.content.definitions().status(*id).named());
        let hero = CampaignHero {
            name: fighter.name().into(),
            unit: self.hero().unit,
            hp: fighter.hp(),
            max_hp: fighter.max_hp(),
            belongings: self.loan(),
            counted: self.content.reach().counted_in_a_skirmish(names),
        };
        let rules = self.content.tactics_rules();
        let Ok(mut battle) = Battle::begin(rules, map, Party::Hero(&hero), EASED, seed) else {
            return false;
        };
        battle.set_recording(self.combat.is_recording());
        battle.forbid_stalemate();
        self.site = map.named.to_string();
        self.battle = Some(Box::new(battle));
        self.follow_the_battle();
        self.agenda.push(Task::Skirmish);
        true
    }

    fn loan(&self) -> Loan {
        with_combat!(&self.combat, combat => combat.lend(goes_along))
    }

    /// Items, counters and gold are kept the same in both fights, after every command.
    fn follow_the_battle(&mut self) {
        if let Some(battle) = &self.battle {
            with_combat!(&mut self.combat, combat => combat.follow_borrower(battle.combat()));
        }
    }

    /// A saved battle has no gold, and one from the first release no relics either.
    pub(super) fn lend_to_a_loaded_battle(&mut self) {
        let loan = self.loan();
        if let Some(battle) = &mut self.battle {
            battle.borrow(loan);
        }
    }

    /// Plays a command that passed its check, in the skirmish that is running.
    pub(super) fn play_in_skirmish(
        &mut self,
        command: HeroCommand,
        events: &mut Vec<Event<HeroEvent>>,
    ) -> Transition {
        let Some(battle) = &mut self.battle else {
            return Transition::PRESERVE;
        };
        let transition = skirmish::obey(battle, command, events);
        self.follow_the_battle();
        transition
    }

    /// The battle is kept until the next choice, for its log.
    pub(super) fn finish_skirmish(&mut self) {
        self.agenda.pop();
        let Some(battle) = &mut self.battle else {
            return;
        };
        while let Some(errand) = battle.take_errand() {
            with_combat!(&mut self.combat, combat => combat.add_errand(errand));
        }
        let stats = battle.combat().stats();
        self.totals += stats;
        let (hp, max_hp) = battle.health(FighterId::HERO);
        let is_won = battle.result() == Some(FightResult::Won);
        let has_met_the_bonus = battle.has_met_its_bonus();
        let ward = skirmish::ward_name(battle);

        let lost = self.combat.hero().hp().saturating_sub(hp);
        with_combat!(&mut self.combat, combat => combat.carry_max_health(max_hp));
        self.combat.carry_health(hp);
        if hp == 0 {
            self.chronicle.record_fight(FightOutcome::Lost);
            return;
        }
        if lost > 0 {
            self.news
                .push(format!("The skirmish cost you {lost} health."));
        }
        if !is_won {
            self.chronicle.record_fight(FightOutcome::Avoided);
            let forfeit = FORFEIT.min(hp - 1);
            self.combat.carry_health(hp - forfeit);
            self.news.push(format!(
                "The {ward} is lost, and with it your reward and {forfeit} health."
            ));
            return;
        }
        self.chronicle.record_fight(FightOutcome::won_with(stats));
        self.fights_won = self.fights_won.saturating_add(1);
        if has_met_the_bonus {
            self.change_gold(BONUS_GOLD.into());
            self.news
                .push(format!("The bonus earns you {BONUS_GOLD} gold."));
        }
        self.reporting(|game| game.combat.announce_victory(Rank::Normal));
        if !self.is_asking() {
            self.give_rewards(Rank::Normal, Rank::Elite);
        }
    }
}
