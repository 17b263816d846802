//! Starting a battle: on a map's one layout, or on a generated one that is known to be winnable.

use std::sync::Arc;

use super::battle::Battle;
use super::board::{Board, Placed};
use super::enemies;
use super::field::Field;
use super::map::{MapDef, Source};
use super::party::Party;
use super::solver::winning_line;
use super::strike::end_if_decided;
use crate::combat::{Combat, FighterId, Hero, Rules, Side, Start};
use crate::rng::Seed;
use crate::turns::LoadError;

/// How many layouts are tried before a map is given up.
const MAX_LAYOUTS: u64 = 20;
/// After so many that can't be won, an enemy is taken away.
const LAYOUTS_PER_ROSTER: u64 = 3;

impl Battle {
    /// Starts a map, and records its events. A generated one has `eased` enemies fewer.
    pub fn begin(
        rules: &Arc<Rules<Board>>,
        map: &MapDef,
        party: Party<'_>,
        eased: usize,
        seed: Seed,
    ) -> Result<Self, LoadError> {
        let recipe = match &map.source {
            Source::Drawn(field) => return Self::on_field(rules, field, party, seed),
            Source::Generated(recipe) => recipe,
        };
        let mut roster = recipe.roster(eased, seed);
        if let Party::Squad(members) = party {
            roster.party = members.iter().map(|member| member.unit).collect();
        }
        for attempt in 1..=MAX_LAYOUTS {
            let seed = seed.child(attempt);
            let mut battle = Self::on_field(rules, &recipe.lay_out(&roster, seed), party, seed)?;
            battle.forbid_stalemate();
            if winning_line(&battle).is_some() {
                return Ok(battle);
            }
            if attempt % LAYOUTS_PER_ROSTER == 0 {
                roster.ease();
            }
        }
        Err(format!(
            "no way was found to win {}, in {MAX_LAYOUTS} layouts",
            map.named
        )
        .into())
    }

    fn on_field(
        rules: &Arc<Rules<Board>>,
        field: &Field,
        party: Party<'_>,
        seed: Seed,
    ) -> Result<Self, LoadError> {
        let board = starting_board(field, party);
        let unit = rules.tables().unit(&board.placed[0]);
        let (name, hp, max_hp) = match party {
            Party::OfTheMap => (unit.named.name(), unit.hp, unit.hp),
            Party::Squad(members) => (unit.named.name(), members[0].hp, unit.hp),
            Party::Hero(hero) => (hero.name.as_str(), hero.hp, hero.max_hp),
        };
        let hero = Hero {
            name: name.into(),
            health: max_hp,
            energy: 0,
            sight: 0,
        };
        let start = starting_fighters(rules, &board, name);
        let mut combat = Combat::with_hero(rules.clone(), board, seed, &hero);
        combat.set_recording(true);
        combat.carry_health(hp);
        combat.set_reach(Some(rules.tables().counted));
        if let Party::Hero(hero) = party {
            combat.borrow(hero.belongings.clone());
            combat.set_reach(Some(hero.counted));
        }
        combat
            .start(&start)
            .map_err(|error| format!("the fight can't start: {error}"))?;
        if let Party::Squad(members) = party {
            for (place, ally) in (1..).zip(&members[1..]) {
                combat.set_starting_health(FighterId::ally(place), ally.hp);
            }
        }
        combat.command(|scope| {
            end_if_decided(scope);
            enemies::make_threats(scope);
        });
        combat.take_events();
        Ok(Self { combat })
    }
}

fn starting_board(field: &Field, party: Party<'_>) -> Board {
    let spawns = field.spawns.iter();
    let mut placed: Vec<Placed> = spawns
        .map(|it| Placed::new(it.id, it.unit, it.at))
        .collect();
    match party {
        Party::OfTheMap => {}
        Party::Squad(members) => {
            for (placed, member) in placed.iter_mut().zip(members) {
                placed.upgrades = member.upgrades;
            }
        }
        Party::Hero(hero) => placed[0].unit = hero.unit.unwrap_or(placed[0].unit),
    }
    Board {
        ground: field.ground.clone(),
        goal: field.goal,
        ward: field.ward,
        bonus: field.bonus,
        placed,
        reinforcements: field.reinforcements.as_slice().into(),
        burst_centre: None,
        final_health: Vec::new(),
    }
}

/// The board's units as the core's fighters, in a fight whose moves the kit drives.
fn starting_fighters(rules: &Rules<Board>, board: &Board, hero_name: &str) -> Start {
    let defs = rules.definitions();
    let mut start = Start {
        driven: true,
        ..Start::default()
    };
    for placed in &board.placed {
        let unit = rules.tables().unit(placed);
        match placed.id.side() {
            _ if placed.id == FighterId::HERO => {
                start.hero = Some(unit.fighter(defs, hero_name).hero());
            }
            Side::Player => start.allies.push(unit.entrant(defs)),
            Side::Enemy => start.enemies.push(unit.entrant(defs)),
        }
    }
    start
}
