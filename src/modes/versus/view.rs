//! A versus match as one seat sees it, or as all do.

use serde::Serialize;

use super::bout::precedence;
use super::{LAST_ROUND, Plan, Step, Versus, VersusReason, call};
use crate::combat::{Chance, Estimate, FighterId, Forecast, Line, Side, Tone, Voice};
use crate::content::{Champion, ChampionMove, Stance};
use crate::data::Named;
use crate::modes::Mode;
use crate::modes::fight::StatusView;
use crate::rng::Seed;
use crate::turns::{Game, Seat, TurnContext};

/// More than any recap needs.
const LOG_LINES: usize = 120;

pub(crate) use self::{ChampionMoveView as MoveView, ExchangeView as Exchange};

/// The view of a [`Versus`]. Read its fields, or serialise it: `docs/versus.md` describes the JSON.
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

impl SeatView {
    /// `P1 Warden`.
    pub(crate) fn title(&self) -> String {
        self.champion.as_ref().map_or_else(
            || call(self.seat),
            |champion| format!("{} {}", call(self.seat), champion.name),
        )
    }

    pub(crate) fn moves(&self) -> &[ChampionMoveView] {
        self.champion
            .as_ref()
            .map_or(&[], |champion| &champion.moves)
    }

    pub(crate) fn has_fallen(&self) -> bool {
        self.champion.is_some() && self.hp == 0
    }
}

impl VersusView {
    pub(super) fn of(game: &Versus, context: &TurnContext, you: Option<Seat>) -> Self {
        let in_turn = Some(context.current_player).filter(|_| !game.is_simultaneous());
        let chooser = you
            .or(in_turn)
            .filter(|seat| game.step == Step::Act && game.active_players(context).contains(*seat));
        let log = game.combat.scene().log_tail(LOG_LINES);
        let unseen = you
            .or(in_turn)
            .filter(|_| game.step == Step::Act)
            .map(|seat| game.corner(seat).looked);
        let chapters =
            unseen.map_or(1, |looked| game.chapters.saturating_sub(looked).max(1)) as usize;
        let headings = (0..log.len())
            .rev()
            .filter(|place| log[*place].tone == Tone::Heading);
        let roster = game
            .content
            .champions()
            .iter()
            .filter(|_| game.step == Step::Choose);
        Self {
            place: game.place(context),
            simultaneous: game.is_simultaneous(),
            round: game.round,
            you,
            seats: game.all().map(|seat| game.seat_view(seat, you)).collect(),
            champions: roster
                .map(|champion| game.champion_view(champion, None))
                .collect(),
            previews: chooser
                .map_or_else(Vec::new, |seat| game.for_previews().previews(context, seat)),
            recap: log[headings.take(chapters).last().unwrap_or(0)..].to_vec(),
            verdict: if let Step::Over(winner) = game.step {
                Some(game.verdict(winner))
            } else {
                None
            },
            step: game.step,
            log,
        }
    }

    pub(crate) fn seat(&self, seat: Seat) -> &SeatView {
        &self.seats[seat.index()]
    }

    /// The seat's foes who stand.
    pub(crate) fn foes(&self, seat: Seat) -> Vec<Seat> {
        let is_foe = |other: &&SeatView| other.team != self.seat(seat).team && other.hp > 0;
        self.seats
            .iter()
            .filter(is_foe)
            .map(|foe| foe.seat)
            .collect()
    }

    pub(crate) fn preview(&self, r#move: Option<usize>, target: Seat) -> Option<&MovePreview> {
        self.previews
            .iter()
            .find(|preview| preview.r#move == r#move && preview.target == target)
    }
}

impl Versus {
    fn verdict(&self, winner: Option<Side>) -> String {
        let on_points = [Side::Player, Side::Enemy]
            .iter()
            .all(|side| self.team(*side).iter().any(|seat| self.stands(seat)));
        let how = match (on_points, winner) {
            (true, _) if self.round < LAST_ROUND => "A hook forbids the fight.".into(),
            (true, _) => format!("After round {LAST_ROUND}, the share of health left decides."),
            (false, None) => "Both teams fell together.".into(),
            (false, Some(_)) => format!(
                "It took {}.",
                crate::data::text::counted(self.round, "round")
            ),
        };
        format!("{} {how}", self.ended(winner))
    }

    fn seat_view(&self, seat: Seat, you: Option<Seat>) -> SeatView {
        let corner = self.corner(seat);
        let fighter = self.fighter(seat);
        let (hp, max_hp) = self.health(seat);
        let plan = corner
            .plan
            .filter(|_| you == Some(seat) || self.step != Step::Act)
            .map(|plan| match plan {
                Plan::Wait => PlanView {
                    r#move: None,
                    target: None,
                    edge: false,
                },
                Plan::Move { index, target } => PlanView {
                    r#move: Some(index),
                    target: Some(target),
                    edge: corner.edged,
                },
            });
        SeatView {
            seat,
            team: self.side(seat) as u8 + 1,
            bot: self.bot_seats().contains(seat),
            fighter: self.fighter_id(seat),
            champion: self
                .champion(seat)
                .map(|champion| self.champion_view(champion, Some(seat))),
            hp,
            max_hp,
            block: fighter.map_or(0, |fighter| fighter.block()),
            statuses: fighter
                .map_or_else(Vec::new, |fighter| StatusView::all(&self.combat, fighter)),
            energy: corner.energy,
            stance: corner.stance,
            edges: corner.edges,
            submitted: corner.plan.is_some(),
            plan,
        }
    }

    fn champion_view(&self, champion: &Champion, seat: Option<Seat>) -> ChampionView {
        let rules = self.combat.rules();
        let known = |(index, technique): (usize, &ChampionMove)| ChampionMoveView {
            id: technique.named.clone(),
            name: technique.named.to_string(),
            stance: technique.stance,
            cost: technique.cost,
            cooldown: technique.cooldown,
            speed: technique.speed,
            text: rules.describe(&technique.effects, Voice::You),
            edge: (!technique.edge.is_empty()).then(|| rules.describe(&technique.edge, Voice::You)),
            wait: seat.map_or(0, |seat| self.corner(seat).waits[index]),
            refusal: seat
                .filter(|_| self.combat.active())
                .and_then(|seat| self.check_move(seat, index).err()),
        };
        let born = champion.start.iter().map(|(status, stacks)| {
            let status = StatusView::of(&self.combat, *status, (*stacks).max(1) as u32);
            (
                format!("Starts with {} {}", status.name, status.stacks),
                status.text,
            )
        });
        let mut glossary: Vec<(String, String)> = born.collect();
        for entry in champion
            .moves
            .iter()
            .flat_map(|known| [&known.effects, &known.edge])
            .flat_map(|list| rules.glossary(list))
        {
            if glossary.iter().all(|(name, _)| *name != entry.0) {
                glossary.push(entry);
            }
        }
        ChampionView {
            id: champion.named.clone(),
            name: champion.named.to_string(),
            text: champion.text.clone(),
            hp: champion.hp,
            energy: champion.energy,
            moves: champion.moves.iter().enumerate().map(known).collect(),
            glossary,
        }
    }

    /// The moves that a seat can play now; at once, waiting too.
    fn open_moves(&self, seat: Seat) -> impl Iterator<Item = Option<(usize, &ChampionMove)>> {
        let moves = self
            .champion(seat)
            .into_iter()
            .flat_map(|champion| champion.moves.iter().enumerate());
        let open = moves.filter(move |(index, _)| self.check_move(seat, *index).is_ok());
        open.map(Some).chain(self.is_simultaneous().then_some(None))
    }

    fn for_previews(&self) -> Self {
        Self {
            combat: self.combat.for_previews(),
            ..self.clone()
        }
    }

    fn previews(&self, context: &TurnContext, seat: Seat) -> Vec<MovePreview> {
        let preview = |(own, target): (Option<(usize, &ChampionMove)>, Seat)| {
            let technique = own.map(|(_, technique)| technique);
            let (text, edge) = technique.map_or_else(
                || {
                    (
                        "Play no move, and save your energy. No move has an edge over waiting."
                            .into(),
                        None,
                    )
                },
                |technique| self.final_texts(seat, technique, target),
            );
            let outcomes = self.exchanges(context, seat, technique, target);
            MovePreview {
                r#move: own.map(|(index, _)| index),
                target,
                text,
                edge,
                outcomes,
            }
        };
        self.open_moves(seat)
            .flat_map(|own| self.foes(seat).map(move |target| (own, target)))
            .map(preview)
            .collect()
    }

    /// The move and its edge, with the numbers that they would have now.
    fn final_texts(
        &self,
        seat: Seat,
        technique: &ChampionMove,
        target: Seat,
    ) -> (String, Option<String>) {
        let blow = self.blow(seat, technique, target, None);
        let (actor, foe) = blow.fighters;
        let worded = |game: &Self, effects, forecast: Forecast| {
            game.combat
                .scene()
                .describe_numbers(effects, actor, Some(foe), forecast.numbers())
        };
        let effects = self
            .own_effects(seat, technique)
            .unwrap_or(&technique.effects);
        let text = worded(
            self,
            effects,
            self.combat.forecast(|scope| _ = blow.open(scope)),
        );
        let mut after = self.blind_clone(Seed(0));
        let drawn = after.combat.streams().drawn();
        after.combat.command(|scope| blow.open(scope));
        // After a draw, the copy is only one of the ways that things may stand.
        let edge = if after.combat.streams().drawn() == drawn {
            worded(
                &after,
                &technique.edge,
                after.combat.forecast(|scope| blow.press_edge(scope)),
            )
        } else {
            self.combat.rules().describe(&technique.edge, Voice::You)
        };
        (text, (!technique.edge.is_empty()).then_some(edge))
    }

    /// Whether a move fells its player, whatever the target replies.
    pub(super) fn is_fatal_move(
        &self,
        context: &TurnContext,
        seat: Seat,
        r#move: usize,
        target: Seat,
    ) -> bool {
        self.open_moves(seat)
            .flatten()
            .find(|(index, _)| *index == r#move)
            .is_some_and(|(_, technique)| {
                let outcomes =
                    self.for_previews()
                        .exchanges(context, seat, Some(technique), target);
                outcomes.iter().all(|outcome| outcome.your_hp.is_zero())
            })
    }

    /// One for each reply that the target has.
    fn exchanges(
        &self,
        context: &TurnContext,
        seat: Seat,
        own: Option<&ChampionMove>,
        target: Seat,
    ) -> Vec<ExchangeView> {
        let replies: Vec<_> = if self.is_simultaneous() {
            self.open_moves(target).collect()
        } else {
            vec![None]
        };
        replies
            .into_iter()
            .map(|reply| self.exchange(context, seat, own, target, reply))
            .collect()
    }

    fn exchange(
        &self,
        context: &TurnContext,
        seat: Seat,
        own: Option<&ChampionMove>,
        target: Seat,
        reply: Option<(usize, &ChampionMove)>,
    ) -> ExchangeView {
        let faces = reply
            .map(|(_, technique)| technique.stance)
            .or(self.corner(target).stance);
        let ours = own.map(|technique| self.blow(seat, technique, target, faces));
        let theirs = reply
            .map(|(_, technique)| self.blow(target, technique, seat, own.map(|own| own.stance)));
        let mut blows: Vec<_> = ours.into_iter().chain(theirs).collect();
        blows.sort_by_key(|blow| precedence(context, blow.seat, blow.technique));
        let forecast = self
            .combat
            .forecast(|scope| blows.iter().for_each(|blow| _ = blow.land(scope)));
        // The core gives a fallen first fighter 1 health when its side wins, but versus keeps what
        // was left.
        let ended = (forecast.wins == Chance::Certain && forecast.lines.is_some()).then(|| {
            let mut ended = self.blind_clone(Seed(0));
            ended
                .combat
                .command(|scope| blows.iter().for_each(|blow| _ = blow.land(scope)));
            ended
        });
        let hp = |seat| match &ended {
            Some(ended) => ended.health(seat).0.into(),
            None => forecast
                .fate(self.fighter_id(seat))
                .map_or(Estimate::Unknown, |fate| fate.hp),
        };
        ExchangeView {
            reply: reply.map(|(index, _)| index),
            edge: blows
                .iter()
                .find(|blow| blow.has_edge)
                .map(|blow| blow.seat),
            your_hp: hp(seat),
            their_hp: hp(target),
        }
    }
}
