//! Building a [`VersusView`], which leaves out what is secret from the seat that looks.

use super::event::seat_name;
use super::state::{LAST_ROUND, Plan, Versus};
use super::step::Step;
use super::view::{ChampionMoveView, ChampionView, PlanView, SeatView, VersusView};
use crate::combat::{Line, Side, Tone, Voice};
use crate::content::{Champion, ChampionMove};
use crate::data::text::counted;
use crate::modes::Mode;
use crate::modes::view::{StatusView, add_new_terms};
use crate::turns::{Game, Seat, TurnContext};

/// More than any recap needs.
const LOG_LINES: usize = 120;
/// The limit on rounds is shown during this many of the last.
const COUNTDOWN_ROUNDS: u32 = 10;

impl Versus {
    pub(super) fn build_view(&self, context: &TurnContext, you: Option<Seat>) -> VersusView {
        let focus = self.focused_seat(context, you);
        let previews = match focus {
            Some(seat) if self.active_players(context).contains(seat) => {
                self.previews(context, seat)
            }
            _ => Vec::new(),
        };
        let roster: &[Champion] = match self.step {
            Step::Choose => self.content.champions(),
            _ => &[],
        };
        let verdict = match self.step {
            Step::Over(winner) => Some(self.verdict(winner)),
            _ => None,
        };
        let log = self.combat.scene().log_tail(LOG_LINES);
        VersusView {
            place: self.place(context),
            simultaneous: self.is_simultaneous(),
            round: self.round,
            you,
            seats: self
                .all_seats()
                .map(|seat| self.seat_view(seat, you))
                .collect(),
            champions: roster
                .iter()
                .map(|champion| ChampionView {
                    hp: self.starting_health(focus.unwrap_or(Seat::FIRST), champion),
                    ..self.champion_view(champion, None)
                })
                .collect(),
            previews,
            recap: self.recap(&log, focus),
            verdict,
            step: self.step,
            log,
        }
    }

    /// The seat that the previews and the recap are for, while moves are being chosen.
    /// When seats take turns nothing is secret, so the shared view follows the current player.
    fn focused_seat(&self, context: &TurnContext, you: Option<Seat>) -> Option<Seat> {
        if self.step != Step::Act {
            None
        } else if self.is_simultaneous() {
            you
        } else {
            you.or(Some(context.current_player))
        }
    }

    /// The sections of the log that a seat has not seen to their end, and at least the last one.
    fn recap(&self, log: &[Line], seat: Option<Seat>) -> Vec<Line> {
        let unseen = match seat {
            Some(seat) => {
                let seen = self.seat_state(seat).sections_seen;
                self.log_sections.saturating_sub(seen).max(1)
            }
            None => 1,
        };
        let headings = (0..log.len()).filter(|index| log[*index].tone == Tone::Heading);
        let start = headings.rev().take(unseen as usize).last().unwrap_or(0);
        log[start..].to_vec()
    }

    /// Where the game stands, from the general to the particular.
    pub(super) fn place(&self, context: &TurnContext) -> Vec<String> {
        let moment = match self.step {
            Step::Choose => return vec!["Versus".into(), "Choose your champions".into()],
            Step::Act if self.is_simultaneous() => "Plan in secret".into(),
            Step::Act => format!("{} to play", seat_name(context.current_player)),
            Step::Reveal => "Reveal".into(),
            Step::Over(winner) => self.result_label(winner),
        };
        let round = if self.round + COUNTDOWN_ROUNDS > LAST_ROUND {
            format!("Round {} of {LAST_ROUND}", self.round)
        } else {
            format!("Round {}", self.round)
        };
        vec!["Versus".into(), round, moment]
    }

    /// Who won, and how.
    fn verdict(&self, winner: Option<Side>) -> String {
        let both_stand = self.both_teams_stand();
        let how = if both_stand && self.round < LAST_ROUND {
            "A hook forbids the fight.".into()
        } else if both_stand {
            format!("After round {LAST_ROUND}, the share of health left decides.")
        } else if winner.is_none() {
            "Both teams fell together.".into()
        } else {
            format!("It took {}.", counted(self.round, "round"))
        };
        format!("{} {how}", self.ended_event(winner))
    }

    fn seat_view(&self, seat: Seat, you: Option<Seat>) -> SeatView {
        let state = self.seat_state(seat);
        let fighter = self.fighter(seat);
        let (hp, max_hp) = self.health(seat);
        let champion = self.champion(seat);
        let statuses = fighter.map(|fighter| StatusView::all(&self.combat, fighter));
        SeatView {
            seat,
            team: self.side(seat) as u8 + 1,
            bot: self.bot_seats().contains(seat),
            fighter: self.fighter_id(seat),
            champion: champion.map(|champion| self.champion_view(champion, Some(seat))),
            hp,
            max_hp,
            block: fighter.map_or(0, |fighter| fighter.block()),
            statuses: statuses.unwrap_or_default(),
            energy: state.energy,
            stance: state.stance,
            edges: state.edges,
            submitted: state.plan.is_some(),
            plan: self.plan_view(seat, you),
        }
    }

    fn plan_view(&self, seat: Seat, you: Option<Seat>) -> Option<PlanView> {
        let is_secret = self.step == Step::Act && you != Some(seat);
        if is_secret {
            return None;
        }
        let state = self.seat_state(seat);
        Some(match state.plan? {
            Plan::Wait => PlanView {
                r#move: None,
                target: None,
                edge: false,
            },
            Plan::Move { index, target } => PlanView {
                r#move: Some(index),
                target: Some(target),
                edge: state.got_edge,
            },
        })
    }

    /// `seat` is `None` for a champion that is waiting to be chosen.
    fn champion_view(&self, champion: &Champion, seat: Option<Seat>) -> ChampionView {
        let mut moves = Vec::new();
        for (index, def) in champion.moves.iter().enumerate() {
            let mut view = self.printed_move(def);
            if let Some(seat) = seat {
                view.wait = self.seat_state(seat).cooldowns[index];
                if self.combat.active() {
                    view.refusal = self.check_move(seat, index).err();
                }
            }
            moves.push(view);
        }
        ChampionView {
            id: champion.named.clone(),
            name: champion.named.to_string(),
            text: champion.text.clone(),
            hp: champion.hp,
            energy: champion.energy,
            moves,
            glossary: self.glossary(champion),
        }
    }

    /// A move as the content has it, before anything of a seat's applies.
    fn printed_move(&self, def: &ChampionMove) -> ChampionMoveView {
        let describe = |effects| self.combat.rules().describe(effects, Voice::You);
        ChampionMoveView {
            id: def.named.clone(),
            name: def.named.to_string(),
            stance: def.stance,
            cost: def.cost,
            cooldown: def.cooldown,
            speed: def.speed,
            text: describe(&def.effects),
            edge: (!def.edge.is_empty()).then(|| describe(&def.edge)),
            wait: 0,
            refusal: None,
        }
    }

    /// The statuses that a champion starts with or that its moves name, each with what it does.
    fn glossary(&self, champion: &Champion) -> Vec<(String, String)> {
        let mut glossary = Vec::new();
        for &(status, stacks) in &champion.start {
            let status = StatusView::of(&self.combat, status, stacks.least.max(1) as i32);
            let term = match stacks.sides() {
                1 => format!("Starts with {} {}", status.name, status.stacks),
                _ => format!(
                    "Starts with {} {}–{}",
                    status.name, stacks.least, stacks.most
                ),
            };
            glossary.push((term, status.text));
        }
        let effect_lists = champion.moves.iter().flat_map(|it| [&it.effects, &it.edge]);
        for effects in effect_lists {
            add_new_terms(&mut glossary, self.combat.rules().glossary(effects));
        }
        glossary
    }
}
