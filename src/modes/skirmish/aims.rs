//! Words for what a map asks, and for how it ended.

use crate::combat::{FightResult, Side};
use crate::data::Named;
use crate::data::text::counted;
use crate::kits::tactics::{Battle, BonusAim, Goal};
use crate::modes::view::BonusView;

/// What must be defended; empty if nothing.
pub(in crate::modes) fn ward_name(battle: &Battle) -> String {
    let board = battle.board();
    let ward = board.ward.and_then(|id| board.find(id));
    ward.map_or_else(String::new, |it| battle.unit(it).named.to_string())
}

pub(super) fn bonus_view(battle: &Battle) -> Option<BonusView> {
    let (bonus, state) = battle.bonus()?;
    let (count, done) = (bonus.count, bonus.done);
    let enemies = match count {
        1 => "an enemy".into(),
        _ => format!("{count} enemies"),
    };
    let times = match count {
        1 => String::new(),
        2 => " twice".into(),
        _ => format!(" {}", counted(count, "time")),
    };
    let mut text = match bonus.aim {
        BonusAim::Hurry => format!("Win by turn {count}"),
        BonusAim::Guard => format!("Keep the {} unhurt", ward_name(battle)),
        BonusAim::Fell => format!("Fell {enemies}"),
        BonusAim::Sink => format!("Push an enemy into water{times}"),
        BonusAim::Slam => format!("Cause {}", counted(count, "collision")),
        BonusAim::Crossfire => format!("Make an enemy hit another{times}"),
        BonusAim::Bar => format!("Keep a newcomer out{times}"),
    };
    if (1..count).contains(&done) {
        text += &format!(" ({done}/{count})");
    }
    Some(BonusView {
        aim: bonus.aim,
        count,
        done,
        state,
        text: text + ".",
    })
}

/// How a battle that is over ended, in a sentence or two.
pub(in crate::modes) fn ending(battle: &Battle, map: &Named) -> String {
    let board = battle.board();
    let turn = battle.combat().stats().turns;
    if battle.has_lost_its_ward() {
        return format!("The {} fell on turn {turn} at {map}.", ward_name(battle));
    }
    if battle.result() == Some(FightResult::Lost) {
        return format!("You fell on turn {turn} at {map}.");
    }
    let mut enemies = board.placed.iter().filter(|it| it.id.side() == Side::Enemy);
    let an_enemy_stands = enemies.any(|enemy| battle.hp(enemy.id) > 0);
    let deed = match board.goal {
        Goal::Leader(_) if an_enemy_stands => "felled the leader",
        Goal::Survive(_) if an_enemy_stands => "held out",
        _ => "routed the enemy",
    };
    let bonus = match battle.bonus() {
        Some(_) if battle.has_met_its_bonus() => ", and met the bonus",
        Some(_) => ", but missed the bonus",
        None => "",
    };
    format!("You {deed} at {map}{bonus}.")
}
