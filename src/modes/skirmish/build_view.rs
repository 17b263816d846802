//! Building a [`SkirmishView`], of the fight as it stands or as an order would leave it.

use super::aims::bonus_view;
use super::threats::{Source, ThreatForecast, forecast_threats};
use crate::combat::{Chance, Event, FightResult, Forecast, Side, Spared, Voice};
use crate::kits::ItemError;
use crate::kits::tactics::{Battle, Order, Placed};
use crate::modes::fight::{items, plans};
use crate::modes::view::skirmish::{
    AimView, ArrivalView, Outlook, SkirmishView, ThreatView, UnitMoveView, UnitView, unit_name,
    unit_number,
};
use crate::modes::view::{PlayerView, PressureView, StatusView, WaitingView};
use crate::rng::Seed;

impl SkirmishView {
    pub(crate) fn of(battle: &Battle) -> Self {
        let board = battle.board();
        let (end_turn, played) = forecast_threats(battle, Spared::Nobody);
        let (_, coming) =
            forecast_threats(battle, board.ward.map_or(Spared::Hero, Spared::HeroAnd));

        let mut units = Vec::new();
        for placed in &board.placed {
            if battle.hp(placed.id) > 0 {
                let threat = threat_view(battle, placed, &played, &coming);
                units.push(unit_view(battle, placed, threat, &end_turn));
            }
        }

        let mut arrivals = ArrivalView::all(battle);
        for threat in coming {
            let is_its = |it: &&mut ArrivalView| threat.source == Source::Arrival(it.at);
            if let Some(arrival) = arrivals.iter_mut().find(is_its) {
                arrival.harm = threat.harm;
            }
        }

        let mut for_previews = battle.blind_clone(Seed(0));
        for_previews.set_recording(true);
        Self {
            rows: board.ground.rows(),
            goal: board.goal,
            defend: board.ward,
            bonus: bonus_view(battle),
            turn: battle.combat().turn(),
            units,
            arrivals,
            waiting: waiting(battle),
            wins: end_turn.wins,
            loses: end_turn.loses,
            ground: board.ground.clone(),
            battle: for_previews,
        }
    }

    /// What a walk, a strike or an item that passes the check would lead to.
    /// Where a draw decides, the board stays as it is.
    pub(crate) fn after(&self, order: Order) -> Outlook {
        let forecast = self.battle.forecast(order);
        if forecast.lines.is_none() {
            return Outlook {
                view: self.clone(),
                lines: None,
                result: certain_result(&forecast),
            };
        }

        let mut battle = self.battle.clone();
        battle.execute(order);
        let events = battle.take_events();
        let lines = battle.combat().scene().word_events(&events);
        // The order names the move already.
        let lines = lines
            .into_iter()
            .zip(&events)
            .filter(|(_, event)| !matches!(event, Event::Acted { .. } | Event::ItemUsed { .. }))
            .filter_map(|(line, _)| line)
            .collect();
        Outlook {
            view: Self::of(&battle),
            lines: Some(lines),
            result: battle.result(),
        }
    }
}

pub(in crate::modes) fn pressure(battle: &Battle) -> Option<PressureView> {
    PressureView::of(battle.combat().pressure(), battle.combat().turn())
}

/// Lists only the relics that have come along, and says what the items do on the grid.
pub(in crate::modes) fn show_belongings(battle: &Battle, player: &mut PlayerView) {
    let scene = battle.combat().scene();
    let has_come = |relic: &StatusView| {
        let mut lent = scene.relics().iter();
        lent.any(|id| *scene.definitions().status(*id).named() == relic.status)
    };
    player.relics.retain(has_come);
    let on_the_grid = items::views(&battle.combat().for_previews());
    for (item, here) in player.items.iter_mut().zip(on_the_grid) {
        // With none of its effects in play, it would have no text.
        if here.refusal == Some(ItemError::NoUseHere.into()) {
            item.refusal = here.refusal;
        } else {
            *item = here;
        }
    }
}

/// As they are written. What a later turn holds depends on where everyone goes.
fn waiting(battle: &Battle) -> Vec<WaitingView> {
    let combat = battle.combat();
    let lists = combat.waiting_lists();
    lists.map(|list| plans::waiting(combat, &list)).collect()
}

fn certain_result(forecast: &Forecast) -> Option<FightResult> {
    if forecast.loses == Chance::Certain {
        Some(FightResult::Lost)
    } else if forecast.wins == Chance::Certain {
        Some(FightResult::Won)
    } else {
        None
    }
}

/// `played` is the threats that may be played, and `coming` those that may if the hero survives.
fn threat_view(
    battle: &Battle,
    enemy: &Placed,
    played: &[ThreatForecast],
    coming: &[ThreatForecast],
) -> Option<ThreatView> {
    if battle.result().is_some() {
        return None;
    }
    let (r#move, _) = enemy.threat?;
    let forecast = coming
        .iter()
        .find(|threat| threat.source == Source::Enemy(enemy.id));
    let (tiles, harm) = match forecast {
        Some(forecast) => (forecast.tiles.clone(), forecast.harm.clone()),
        None => (battle.threatened_tiles(enemy), Vec::new()),
    };
    Some(ThreatView {
        r#move,
        plays: played
            .iter()
            .any(|threat| threat.source == Source::Enemy(enemy.id)),
        is_coming: forecast.is_some(),
        tiles,
        harm,
    })
}

fn unit_view(
    battle: &Battle,
    placed: &Placed,
    threat: Option<ThreatView>,
    end_turn: &Forecast,
) -> UnitView {
    let combat = battle.combat();
    let unit = battle.unit(placed);
    let (hp, max_hp) = battle.health(placed.id);
    let fighter = combat.scene().fighter(placed.id).ok();
    let statuses = fighter.map(|fighter| StatusView::all(combat, fighter));
    let hp_after = match end_turn.fate(placed.id) {
        Some(forecast) if combat.active() => forecast.hp,
        _ => hp.into(),
    };
    UnitView {
        id: placed.id,
        unit: unit.named.clone(),
        name: unit_name(battle, placed),
        number: unit_number(battle, placed.id),
        at: placed.at,
        hp,
        max_hp,
        block: fighter.map_or(0, |fighter| fighter.block()),
        statuses: statuses.unwrap_or_default(),
        hp_after,
        pace: unit.pace,
        gait: unit.gait,
        heavy: unit.heavy,
        pinned: battle.is_pinned(placed),
        walked: placed.walked,
        struck: placed.struck,
        reach: battle.reach(placed),
        moves: (0..unit.moves.len())
            .map(|index| move_view(battle, placed, index))
            .collect(),
        threat,
        text: unit.text.clone(),
        sprite: unit.sprite.clone(),
    }
}

fn move_view(battle: &Battle, placed: &Placed, index: usize) -> UnitMoveView {
    let unit_move = &battle.unit(placed).moves[index];
    let is_enemy = placed.id.side() == Side::Enemy;

    let voice = if is_enemy { Voice::It } else { Voice::You };
    let mut text = battle.combat().rules().describe(&unit_move.effects, voice);
    if is_enemy && unit_move.pins {
        text += " It pins: whoever it threatens can't walk.";
    }

    let mut aims = Vec::new();
    if !is_enemy {
        for aim in battle.aims(placed, index) {
            aims.push(AimView {
                at: aim.at,
                tiles: aim.tiles.into_vec(),
            });
        }
    }
    UnitMoveView {
        id: unit_move.named.clone(),
        name: unit_move.named.to_string(),
        shape: unit_move.shape,
        range: unit_move.range,
        pins: unit_move.pins,
        text,
        aims,
    }
}
