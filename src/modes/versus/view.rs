//! A versus match as one seat sees it, or as everyone does.

use serde::Serialize;

use super::command::VersusReason;
use super::event::seat_name;
use super::step::Step;
use crate::combat::{Estimate, FighterId, Line};
use crate::content::Stance;
use crate::data::Named;
use crate::modes::view::StatusView;
use crate::turns::Seat;

/// The view of a [`Versus`](super::Versus).
/// Read its fields, or serialise it: `docs/versus.md` describes the JSON.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct VersusView {
    /// Where the game stands, from the general to the particular.
    pub place: Vec<String>,
    /// Everyone plans in secret, in place of taking turns.
    pub simultaneous: bool,
    /// The round, from 1. It is 0 while champions are being chosen.
    pub round: u32,
    /// Whose view it is; `None` for the view that everyone may see.
    pub you: Option<Seat>,
    /// Every seat, in order.
    pub seats: Vec<SeatView>,
    /// The champions to choose from. Empty once every seat has one.
    pub champions: Vec<ChampionView>,
    /// What each move would do, for the seat that is to choose one.
    pub previews: Vec<MovePreview>,
    /// The log since that seat last acted.
    pub recap: Vec<Line>,
    /// How the match ended, in a sentence.
    pub verdict: Option<String>,
    #[serde(skip)]
    pub(crate) step: Step,
    #[serde(skip)]
    pub(crate) log: Vec<Line>,
}

/// One seat in a [`VersusView`].
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct SeatView {
    /// Which seat it is.
    pub seat: Seat,
    /// Its team: 1 or 2.
    pub team: u8,
    /// Whether the set-up gives it to a bot.
    pub bot: bool,
    /// Its id in the combat core's events.
    pub fighter: FighterId,
    /// Its champion, once chosen.
    pub champion: Option<ChampionView>,
    /// Its health.
    pub hp: u32,
    /// Its maximum health.
    pub max_hp: u32,
    /// Its block.
    pub block: u32,
    /// The statuses on it.
    pub statuses: Vec<StatusView>,
    /// The energy that it can spend.
    pub energy: u32,
    /// The stance that a foe's move must beat to get its edge.
    pub stance: Option<Stance>,
    /// How many of its moves have got their edge.
    pub edges: u32,
    /// Whether it has submitted a plan this round.
    pub submitted: bool,
    /// That plan. Until the reveal, only the seat's own view has it.
    pub plan: Option<PlanView>,
}

/// What a seat has submitted in a simultaneous round.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct PlanView {
    /// An index into its champion's moves; `None` for waiting.
    pub r#move: Option<usize>,
    /// Whom the move is aimed at; `None` for waiting.
    pub target: Option<Seat>,
    /// Once revealed, whether the move beat its target's stance.
    pub edge: bool,
}

/// A champion, in a seat or waiting to be chosen.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct ChampionView {
    /// Its id in the content.
    pub id: Named,
    /// What players see.
    pub name: String,
    /// A line about it.
    pub text: String,
    /// Its health, before any handicap for its team.
    pub hp: u32,
    /// The energy that it starts with, and gains each turn.
    pub energy: u32,
    /// Its moves. A command names one by its index here.
    pub moves: Vec<ChampionMoveView>,
    /// The statuses that it starts with or that its moves name, each with what it does.
    #[serde(skip)]
    pub(crate) glossary: Vec<(String, String)>,
}

/// One of a champion's moves.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct ChampionMoveView {
    /// Its id in the content.
    pub id: Named,
    /// What players see.
    pub name: String,
    /// The stance that it puts its champion in.
    pub stance: Stance,
    /// The energy that it costs.
    pub cost: u32,
    /// How many turns it rests after it is played.
    pub cooldown: u32,
    /// In a simultaneous round, guards go first, and then the faster moves.
    pub speed: u32,
    /// What it does, as printed. A [`MovePreview`] has the final numbers.
    pub text: String,
    /// What more it does when it beats its target's stance.
    pub edge: Option<String>,
    /// How many of its champion's turns must end before it is ready.
    pub wait: u32,
    /// Why it can't be played now.
    pub refusal: Option<VersusReason>,
}

/// What one of a champion's moves would do to one target.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct MovePreview {
    /// An index into the champion's moves; `None` for waiting.
    pub r#move: Option<usize>,
    /// Whom it is aimed at.
    pub target: Seat,
    /// What it does, with the numbers that it would have now.
    pub text: String,
    /// The same for its edge, if it has one.
    pub edge: Option<String>,
    /// One outcome when seats take turns. In a simultaneous game, one for each reply that the
    /// target can make.
    pub outcomes: Vec<ExchangeView>,
}

/// What comes of a move and its target's reply, if nobody else acts.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct ExchangeView {
    /// An index into the target's moves; `None` if it plays none.
    pub reply: Option<usize>,
    /// Whose move gets its edge.
    pub edge: Option<Seat>,
    /// The health left to the seat that plays the move.
    pub your_hp: Estimate,
    /// The health left to its target.
    pub their_hp: Estimate,
}

impl VersusView {
    pub(crate) fn seat(&self, seat: Seat) -> &SeatView {
        &self.seats[seat.index()]
    }

    /// The seat's foes who stand.
    pub(crate) fn foes(&self, seat: Seat) -> Vec<Seat> {
        let team = self.seat(seat).team;
        self.seats
            .iter()
            .filter(|other| other.team != team && other.hp > 0)
            .map(|foe| foe.seat)
            .collect()
    }

    pub(crate) fn preview(&self, r#move: Option<usize>, target: Seat) -> Option<&MovePreview> {
        self.previews
            .iter()
            .find(|preview| preview.r#move == r#move && preview.target == target)
    }
}

impl SeatView {
    /// `None` if its plan is not in sight, or is to wait.
    pub(crate) fn planned_move(&self) -> Option<&ChampionMoveView> {
        self.moves().get(self.plan.as_ref()?.r#move?)
    }

    /// `P1 Warden`, or `P1` until it has chosen.
    pub(crate) fn title(&self) -> String {
        match &self.champion {
            Some(champion) => format!("{} {}", seat_name(self.seat), champion.name),
            None => seat_name(self.seat),
        }
    }

    pub(crate) fn moves(&self) -> &[ChampionMoveView] {
        match &self.champion {
            Some(champion) => &champion.moves,
            None => &[],
        }
    }

    pub(crate) fn has_fallen(&self) -> bool {
        self.champion.is_some() && self.hp == 0
    }
}
