//! What the player sees of a tour.

use super::{Pick, RECOVERY, Tour};
use crate::combat::{Estimate, FightResult, Voice};
use crate::data::text::{capitalised, counted, listed};
use crate::kits::tactics::{Member, SQUAD_SIZE, UnitMove};
use crate::modes::view::skirmish::{SkirmishView, turn_label};
use crate::modes::view::{
    ChoiceView, Definition, EndView, LegView, MemberView, Offer, OptionAction, OptionFacts,
    PlayerView, Stage, Stars, TourView,
};
use crate::modes::{HeroView, skirmish};

/// The least stars for each rating, best first.
const RATINGS: [(u32, &str); 6] = [
    (15, "Flawless"),
    (13, "The Talk of the Fen"),
    (10, "Old Hands"),
    (7, "Sound Company"),
    (4, "Willing Amateurs"),
    (0, "Wet Behind the Ears"),
];

impl Tour {
    pub(super) fn hero_view(&self) -> HeroView {
        let stage = match (self.result, self.skirmish()) {
            (Some(result), _) => Stage::End(self.end_view(result)),
            (None, Some(battle)) => Stage::Skirmish(Box::new(SkirmishView::of(battle))),
            (None, None) => Stage::Choice(self.choice_view()),
        };
        HeroView {
            place: self.place(),
            player: self.player_view(),
            map: None,
            tour: Some(self.tour_view()),
            pressure: self.skirmish().and_then(skirmish::pressure),
            notice: None,
            scenery: self.content.scenery_of_act(self.map().act.unwrap_or(1)),
            stage,
        }
    }

    /// Where the game stands, from the general to the particular.
    pub(super) fn place(&self) -> Vec<String> {
        let leg = format!("Map {} of {}", self.stars.len() + 1, self.route.len());
        let rest = match (self.result, self.skirmish()) {
            (Some(result), _) => vec![capitalised(&result.to_string())],
            (None, Some(battle)) => vec![leg, self.map().named.to_string(), turn_label(battle)],
            (None, None) if self.squad.len() < SQUAD_SIZE => vec!["Squad".into()],
            (None, None) => vec![leg, "Camp".into()],
        };
        [vec!["Tour".into()], rest].concat()
    }

    /// The leader. Until there is one, it has no health.
    pub(super) fn player_view(&self) -> PlayerView {
        match self.members().first() {
            Some(it) => PlayerView::of_a_unit(&it.name, &it.sprite, it.hp, it.max_hp),
            None => PlayerView::of_a_unit("Squad", "squad", 0, 0),
        }
    }

    pub(super) fn star_count(&self) -> u32 {
        self.stars.iter().map(|stars| stars.count()).sum()
    }

    fn members(&self) -> Vec<MemberView> {
        let view = |(member, (hp, max_hp)): (&Member, _)| {
            let unit = &self.units()[member.unit];
            let upgrades = unit.taken(member.upgrades);
            MemberView {
                unit: unit.named.clone(),
                name: unit.named.to_string(),
                hp,
                max_hp,
                upgrades: upgrades.map(|it| it.named.clone()).collect(),
                sprite: unit.sprite.clone(),
            }
        };
        self.squad.iter().zip(self.health()).map(view).collect()
    }

    fn tour_view(&self) -> TourView {
        let leg = |(leg, map): (usize, &usize)| {
            let named = &self.content.maps()[*map].named;
            LegView {
                map: named.clone(),
                name: named.to_string(),
                won: self.stars.get(leg).copied(),
            }
        };
        let stars = self.star_count();
        let rating = RATINGS.iter().find(|(least, _)| stars >= *least);
        TourView {
            squad: self.members(),
            maps: self.route.iter().enumerate().map(leg).collect(),
            stars,
            most_stars: Stars::MOST * self.route.len() as u32,
            rating: self.result.and(rating).map(|(_, name)| *name),
        }
    }

    fn end_view(&self, result: FightResult) -> EndView {
        let map = &self.map().named;
        EndView {
            result,
            cause: match &self.battle {
                Some(battle) => skirmish::ending(battle, map),
                None => format!("There was no way through {map} for so weak a squad."),
            },
            fights_won: self.stars.len() as u32,
            totals: self.totals,
            run: None,
            is_skirmish: true,
        }
    }

    fn choice_view(&self) -> ChoiceView {
        let next = &self.map().named;
        let (title, text) = match self.squad.len() {
            0 => (
                "Pick a leader",
                "Three go on a tour of five maps. It ends if the leader falls.".into(),
            ),
            1 => (
                "Pick a second",
                "One who falls is back for the next map.".into(),
            ),
            2 => ("Pick the third", format!("The first map is {next}.")),
            _ if self.picks_left > 1 => (
                "Camp",
                format!("The bonus earns two choices before {next}."),
            ),
            _ => ("Camp", format!("Choose one, and on to {next}.")),
        };
        ChoiceView {
            title: title.into(),
            text,
            news: self.news(),
            sprite: None,
            options: self.picks().into_iter().map(|it| self.offer(it)).collect(),
            owned: None,
            has_a_map: false,
        }
    }

    /// How the map that has just been won went.
    fn news(&self) -> Vec<String> {
        let (Some(battle), Some(stars)) = (&self.battle, self.stars.last()) else {
            return Vec::new();
        };
        let map = &self.content.maps()[self.route[self.stars.len() - 1]].named;
        let who_fell = if stars.nobody_fell {
            "Nobody"
        } else {
            "An ally"
        };
        vec![
            skirmish::ending(battle, map),
            format!("{who_fell} fell: {}.", counted(stars.count(), "star")),
            format!("Each regains {RECOVERY} health."),
        ]
    }

    fn offer(&self, pick: Pick) -> Offer {
        match pick {
            Pick::Recruit(unit) => self.offer_of_a_recruit(unit),
            Pick::Upgrade(member, upgrade) => {
                self.offer_of_an_upgrade(&self.squad[member], upgrade)
            }
            Pick::Rest => {
                let members = self.members();
                let hurt = members.iter().filter(|it| it.hp < it.max_hp);
                let gains: Vec<String> = hurt
                    .map(|it| format!("{} {} → {}", it.name, it.hp, it.max_hp))
                    .collect();
                let detail = match gains.is_empty() {
                    true => "Nobody is hurt, so it does nothing.".into(),
                    false => format!("Heal everyone: {}.", listed(&gains, "and")),
                };
                Offer {
                    facts: OptionFacts::new(OptionAction::Sleep, None, Vec::new()),
                    ..Offer::new("Rest", detail)
                }
            }
        }
    }

    fn offer_of_a_recruit(&self, unit: usize) -> Offer {
        let unit = &self.units()[unit];
        let label = format!("{}, {} health", unit.named, unit.hp);
        let mobility = ("Pace".into(), unit.gait.mobility(unit.pace, unit.heavy));
        let moves = unit.moves.iter().map(|it| self.definition(it));
        Offer {
            facts: OptionFacts::new(OptionAction::Recruit, Some(&unit.named), Vec::new()),
            sprite: Some(unit.sprite.clone()),
            glossary: moves.chain([mobility]).collect(),
            ..Offer::new(label, &unit.text)
        }
    }

    fn offer_of_an_upgrade(&self, member: &Member, upgrade: usize) -> Offer {
        let before = self.unit_of(member);
        let unit = &self.units()[member.unit];
        let after = unit.with(member.upgrades.with(upgrade));
        let upgrade = &unit.upgrades[upgrade];
        let mut sentences = Vec::new();
        let mut glossary = Vec::new();
        if upgrade.hp > 0 {
            sentences.push(format!("{} more health.", upgrade.hp));
        }
        if upgrade.pace > 0 {
            sentences.push(format!("Moves {}, and not {}.", after.pace, before.pace));
        }
        if let Some(new) = &upgrade.new_move {
            let old = before.moves.iter().find(|old| old.named == new.named);
            let (heading, text) = self.definition(new);
            let kind = if old.is_some() { "Better" } else { "New" };
            sentences.push(format!("{kind} move, {heading}: {text}"));
            let old = old.map(|old| self.definition(old));
            glossary.extend(old.map(|(heading, text)| (format!("Until now, {heading}"), text)));
        }
        let rules = self.content.tactics_rules();
        for (status, stacks) in &upgrade.start {
            let name = rules.definitions().status(*status).named();
            sentences.push(format!(
                "Starts each map with {} {name}.",
                Estimate::Exact(stacks.least).or(Estimate::Exact(stacks.most))
            ));
            let text = rules.describe_stacks(*status, None, Some(Voice::It));
            glossary.push((name.to_string(), text));
        }
        Offer {
            facts: OptionFacts::new(OptionAction::Upgrade, Some(&upgrade.named), Vec::new()),
            glossary,
            ..Offer::new(
                format!("{}: {}", unit.named, upgrade.named),
                sentences.join(" "),
            )
        }
    }

    fn definition(&self, unit_move: &UnitMove) -> Definition {
        let reach = unit_move.shape.reach(unit_move.range);
        let rules = self.content.tactics_rules();
        let text = rules.describe(&unit_move.effects, Voice::You);
        (format!("{} ({reach})", unit_move.named), text)
    }
}
