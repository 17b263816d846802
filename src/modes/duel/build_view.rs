//! Working out a duel's view.

use super::DuelGame;
use crate::melee::{Attack, BodyGeometry, Bout, Duellist, State};
use crate::modes::view::{DuelIntentView, DuelView, DuellistView, SwingView};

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
        }
    }
}

impl DuellistView {
    fn of(bout: &Bout, who: Duellist) -> Self {
        let fighter = bout.duel().fighter(who);
        let moves = fighter.moves();
        let could_raise_a_parry = fighter.is_rested() && fighter.state() != State::Block;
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
            light: SwingView::of(bout, who, Attack::Light),
            heavy: SwingView::of(bout, who, Attack::Heavy),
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
            damage: fighter.moves().swing(attack).damage,
            strikes_in,
            lands_in: bout.lands_in(who),
            wind_up: fighter.moves().wind_up(attack),
        })
    }
}

impl SwingView {
    fn of(bout: &Bout, who: Duellist, attack: Attack) -> Self {
        let moves = bout.duel().fighter(who).moves();
        Self {
            damage: moves.swing(attack).damage,
            stamina: moves.swing(attack).stamina,
            reach: bout.reach(who, attack),
            wind_up: moves.wind_up(attack),
        }
    }
}
