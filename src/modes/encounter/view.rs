//! An encounter as the player sees it.

use super::{Encounter, Step};
use crate::combat::{FightResult, Rank};
use crate::data::text::capitalised;
use crate::kits::Piece;
use crate::modes::interruption;
use crate::modes::view::{
    BriefOption, BriefStage, BriefView, ChoiceView, EndView, HeroView, Offer, OptionAction,
    OptionFacts, Stage,
};

impl Encounter {
    pub(super) fn hero_view(&self) -> HeroView {
        let stage = match &self.step {
            _ if let Some(choice) = self.combat.question_between_fights() => Stage::Choice(choice),
            Step::Fight => Stage::Fight(Box::new(self.combat.fight_view())),
            Step::Reward(pieces) => Stage::Choice(self.reward_view(pieces)),
            Step::Over(result) => Stage::End(self.end_view(*result)),
        };
        HeroView {
            place: self.place(),
            map: None,
            tour: None,
            pressure: None,
            scenery: self
                .content
                .scenery_of_encounter(&self.fights[self.current]),
            notice: interruption::notice(self),
            player: self.combat.player_view(&self.hero().named),
            stage,
        }
    }

    pub(super) fn brief(&self) -> Option<BriefView<'_>> {
        let stage = match &self.step {
            _ if let Some(stage) = self.combat.brief_stage() => stage,
            Step::Reward(pieces) => {
                let take = |piece: &Piece| self.combat.tables().facts(OptionAction::Take, *piece);
                let facts = pieces.iter().map(take).chain([OptionFacts::default()]);
                let options = facts.map(BriefOption::from).collect();
                BriefStage::Choice { options }
            }
            Step::Over(result) => BriefStage::End { result: *result },
            Step::Fight => return None,
        };
        let player = self.combat.brief_player();
        Some(BriefView { player, stage })
    }

    /// Where the game stands, from the general to the particular.
    pub(super) fn place(&self) -> Vec<String> {
        let fight = &self.fights[self.current];
        let mut place = Vec::new();
        if self.is_series() {
            place.push(format!(
                "Fight {} of {}",
                self.current + 1,
                self.fights.len()
            ));
        }
        if fight.rank != Rank::Normal {
            place.push(capitalised(&fight.rank.to_string()));
        }
        place.push(fight.named.to_string());
        place.push(match self.step {
            Step::Fight => format!("Turn {}", self.combat.turn()),
            Step::Reward(_) => "Reward".into(),
            Step::Over(result) => capitalised(&result.to_string()),
        });
        place
    }

    fn reward_view(&self, pieces: &[Piece]) -> ChoiceView {
        let tables = self.combat.tables();
        let terms = tables.terms();
        let offers = pieces.iter().map(|piece| Offer {
            facts: tables.facts(OptionAction::Take, *piece),
            ..tables.offer(*piece)
        });
        let next = &self.fights_ahead()[0];
        let next = match next.rank {
            Rank::Normal => next.named.to_string(),
            rank => format!("{} ({rank})", next.named),
        };
        ChoiceView {
            title: "Victory".into(),
            text: format!("{} Next: {next}.", terms.reward_prompt),
            news: Vec::new(),
            sprite: None,
            options: offers.chain([terms.decline()]).collect(),
            owned: Some(terms.owned),
            has_a_map: false,
        }
    }

    fn end_view(&self, result: FightResult) -> EndView {
        let name = &self.fights[self.current].named;
        // An encounter is named for its place or its occasion, and a list of enemies for them.
        let site = match name.id() {
            "" => format!("against {name}"),
            _ => format!("at {name}"),
        };
        let cause = match result {
            FightResult::Won if self.is_series() => {
                format!("You came through all {} fights.", self.fights.len())
            }
            FightResult::Won => format!("You won {site}."),
            FightResult::Lost => format!("You fell on turn {} {site}.", self.combat.stats().turns),
        };
        let fights_won = match result {
            FightResult::Won => self.current + 1,
            FightResult::Lost => self.current,
        };
        EndView {
            result,
            cause,
            fights_won: fights_won as u32,
            totals: self.totals,
            run: None,
            is_skirmish: false,
        }
    }
}
