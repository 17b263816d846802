//! Working out a duel's view.

use super::DuelGame;
use super::opponent::{LIVES, Ladder};
use crate::content::DuelFoe;
use crate::melee::{Attack, BodyGeometry, Bout, Duellist, State, Swing};
use crate::modes::view::{
    DuelFoeView, DuelIntentView, DuelView, DuellistView, LadderView, SwingView,
};

impl DuelView {
    pub(crate) fn of(game: &DuelGame) -> Self {
        let bout = &game.bout;
        let score = bout.score();
        let you = DuellistView::of(bout, Duellist::First);
        let foe = DuellistView::of(bout, Duellist::Second);
        Self {
            place: game.place(),
            challenger: String::new(),
            level: bout.ai().level(),
            round: bout.round(),
            clock: score.clock,
            round_over: bout.duel().is_over(),
            safe: bout.safe_radius(),
            distance: you.x.abs_diff(foe.x),
            you,
            foe,
            result: game.verdict(),
            hits: score.hits,
            parries: score.parries,
            damage_taken: score.damage_taken,
            named_foe: game.opponent.foe().map(|foe| DuelFoeView::of(foe)),
            ladder: game.opponent.ladder().map(|it| LadderView::of(it, bout)),
            two_players: game.has_two_players(),
            expects: bout.ai().expected(),
        }
    }
}

impl DuelFoeView {
    fn of(foe: &DuelFoe) -> Self {
        Self {
            id: foe.named.clone(),
            name: foe.named.to_string(),
            text: foe.text.clone(),
            clothes: foe.clothes,
        }
    }
}

impl LadderView {
    /// Only the bout that ends a climb is ever seen to be over.
    fn of(ladder: &Ladder, bout: &Bout) -> Self {
        let has_won = |who| bout.winner() == Some(who);
        Self {
            beaten: ladder.rung + usize::from(has_won(Duellist::First)),
            foes: ladder.foes.len(),
            lives: LIVES - ladder.defeats - u32::from(has_won(Duellist::Second)),
        }
    }
}

impl DuellistView {
    fn of(bout: &Bout, who: Duellist) -> Self {
        let fighter = bout.duel().fighter(who);
        let moves = fighter.moves();
        let could_raise_a_parry = fighter.is_rested() && fighter.state() != State::Block;
        let reach = bout.reach(who);
        let heavy = SwingView::of(moves.swing(Attack::Heavy), reach.heavy);
        let held = moves.hold.map(|hold| SwingView {
            damage: heavy.damage + hold.damage,
            wind_up: heavy.wind_up + hold.longest,
            ..heavy
        });
        let string = moves.string.iter();
        Self {
            weapon: moves.named().clone(),
            wins: bout.score().wins[who as usize],
            state: fighter.state(),
            x: fighter.position() as i32,
            facing: fighter.facing(),
            health: fighter.health(),
            max_health: moves.health,
            stamina: fighter.stamina(),
            max_stamina: moves.stamina,
            busy_for: fighter.busy_for(),
            intent: DuelIntentView::of(bout, who),
            light: SwingView::of(moves.swing(Attack::Light), reach.light),
            heavy,
            string: string.map(|it| SwingView::of(it, reach.light)).collect(),
            held,
            breaker: moves
                .breaker
                .as_ref()
                .map(|it| SwingView::of(it, reach.breaker)),
            feint_stamina: moves.feint.as_ref().map(|feint| feint.stamina),
            can_feint: fighter.can_feint(),
            dodge_stamina: moves.dodge_stamina,
            run_stamina: moves.run_stamina,
            burning: bout.is_burning(who),
            can_parry: fighter.would_parry() || could_raise_a_parry,
            would_parry: fighter.would_parry(),
            shapes: bout.duel().geometry().shapes(fighter),
            parts: moves.body().capsules.iter().map(|part| part.to).collect(),
        }
    }
}

impl DuelIntentView {
    fn of(bout: &Bout, who: Duellist) -> Option<Self> {
        let fighter = bout.duel().fighter(who);
        let attack = fighter.attack()?;
        let strikes_in = fighter.threatens_in()?;
        Some(Self {
            attack,
            damage: fighter.damage(),
            strikes_in,
            lands_in: bout.lands_in(who),
            wind_up: fighter.swing()?.wind_up() + fighter.steps_waited() + fighter.steps_to_wait(),
            technique: fighter.technique(),
        })
    }
}

impl SwingView {
    fn of(swing: &Swing, reach: i32) -> Self {
        Self {
            damage: swing.damage,
            stamina: swing.stamina,
            reach,
            wind_up: swing.wind_up(),
        }
    }
}
