//! One effect as a clause: `deal 4 damage to all enemies`.

use super::grammar::{Noun, possessive};
use super::shown::{Amount, Shown};
use super::{Aim, Voice, Wording};
use crate::combat::defs::{Action, Argument, Effect, FighterStat as Stat, Redirection, Value};
use crate::combat::{Effects, Estimate, FighterId, Phrase, StatusId, Target};
use crate::data::text::{listed, sentence};
use crate::data::{Owner, Word};

/// Who a clause's verb is for, where a sentence needs a subject.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Doer {
    Source,
    /// It is the player who draws or gains energy, whoever makes them.
    Player,
    /// The clause has a subject of its own.
    Stated,
}

#[derive(Clone, PartialEq, Eq)]
pub(super) struct Clause {
    pub doer: Doer,
    /// Empty if the objects are whole statements.
    verb: &'static str,
    objects: Vec<String>,
    /// Whom it is done to, and how often, with its own space.
    tail: String,
    /// The next clause may share its verb.
    is_simple: bool,
    /// How many like effects in a row it stands for.
    repeats: u32,
}

impl Clause {
    fn new(verb: &'static str, object: String, tail: String) -> Self {
        Self {
            doer: Doer::Source,
            verb,
            objects: vec![object],
            tail,
            is_simple: false,
            repeats: 1,
        }
    }

    fn whole(doer: Doer, text: String) -> Self {
        Self::statements(doer, vec![text])
    }

    pub fn statements(doer: Doer, objects: Vec<String>) -> Self {
        Self {
            doer,
            verb: "",
            objects,
            tail: String::new(),
            is_simple: false,
            repeats: 1,
        }
    }

    pub fn text(&self) -> String {
        let once = match self.verb {
            "" => self.objects.join("; ") + &self.tail,
            verb => format!("{verb} {}{}", listed(&self.objects, "and"), self.tail),
        };
        match self.repeats {
            1 => once,
            2 => format!("{once} twice"),
            times => format!("{once} {times} times"),
        }
    }

    pub fn sentences(&self) -> String {
        if self.verb.is_empty() && self.tail.is_empty() && self.repeats == 1 {
            let each: Vec<String> = self.objects.iter().map(|it| sentence(it)).collect();
            each.join(" ")
        } else {
            sentence(&self.text())
        }
    }

    /// In an enemy's move, "Lose 15 gold" would be the enemy's loss.
    pub fn name_the_player(&mut self) {
        if let (Doer::Player, [only]) = (self.doer, &mut self.objects[..])
            && !only.contains("your ")
        {
            only.insert_str(0, "you ");
        }
    }

    /// Takes in the next clause if the two can share a verb: `gain 5 block and 1 Strength`.
    pub fn absorb(&mut self, next: &Self, voice: Voice) -> bool {
        let can_repeat = self.is_simple || (self.doer == Doer::Player && self.tail.is_empty());
        let once = Self {
            repeats: 1,
            ..self.clone()
        };
        if can_repeat && once == *next {
            self.repeats += 1;
            return true;
        }
        if self.repeats > 1 {
            return false;
        }
        let shares_targets = self.tail == next.tail && self.tail.starts_with(" to all ");
        let are_simple = self.is_simple && next.is_simple && self.objects.len() == 1;
        // Only a command's second verb needs no conjugating.
        if shares_targets && are_simple && self.verb != next.verb && voice == Voice::You {
            let objects = listed(&next.objects, "and");
            self.objects.push(format!("{} {objects}", next.verb));
            self.is_simple = false;
            return true;
        }
        let is_alike = self.verb == next.verb && self.tail == next.tail && self.doer == next.doer;
        // Two hits are not one.
        if !(self.is_simple && next.is_simple && is_alike) || self.verb == "deal" {
            return false;
        }
        self.objects.extend_from_slice(&next.objects);
        true
    }
}

impl Wording<'_> {
    /// `None` if a player can see nothing of it.
    pub(super) fn clause(
        &self,
        effect: &Effect,
        shown: &Shown,
        name: &dyn Fn(FighterId) -> String,
    ) -> Option<Clause> {
        let amount = shown.in_words(effect, name);
        let amount = amount.as_ref().filter(|_| effect.number.is_some());
        let inside = |list: &Effects| match shown.inside.iter().any(Shown::is_unknown) {
            true => Some(self.run_on(list)? + " (before modifiers)"),
            false => self.run_on_with(list, &shown.inside, name),
        };
        let mut clause = self.action(effect, amount, &inside)?;
        let times = self.times(&effect.times, shown.times);
        let aside = amount.map_or("", |amount| &amount.aside);
        let is_read = matches!(effect.number, Some(Value::Read(_)));
        if is_read && amount.is_none() && !clause.tail.is_empty() {
            clause.put_target_first();
        }
        clause.is_simple = !clause.verb.is_empty()
            && times.is_empty()
            && aside.is_empty()
            && !is_read
            && !effect.target.is_random();
        if is_read && amount.is_none() && times.starts_with(' ') {
            // "Your block twice" would be another number.
            clause.tail += ",";
        }
        clause.tail += &times;
        clause.tail += aside;
        Some(clause)
    }

    /// What the effect does once. `inside` words the list of a `later`.
    fn action(
        &self,
        effect: &Effect,
        amount: Option<&Amount>,
        inside: &dyn Fn(&Effects) -> Option<String>,
    ) -> Option<Clause> {
        let on_self = self.is_self(effect.target);
        let final_number = amount.map(|amount| amount.number.as_str());
        let quantity = |unit: &str| match &effect.number {
            Some(value) => self.quantity(value, final_number, unit),
            None => format!("all {unit}"),
        };
        let own = |verb, unit: &str| Clause::new(verb, quantity(unit), String::new());
        let given = |verb, unit: &str| {
            Clause::new(
                verb,
                quantity(unit),
                format!(" to {}", self.whom(effect.target)),
            )
        };
        let aimed = |verb, unit: &str, preposition| {
            Clause::new(verb, quantity(unit), self.at(preposition, effect.target))
        };
        let plain = |text: &str| Clause::whole(Doer::Source, text.into());
        Some(match &effect.action {
            Action::Damage if on_self => own("take", "damage"),
            Action::Damage => aimed("deal", "damage", "to"),
            Action::Block if on_self => own("gain", "block"),
            Action::Block if self.whom(effect.target) == "you" => own("give you", "block"),
            Action::Block => given("give", "block"),
            Action::ApplyStatus(status) | Action::RemoveStatus(status) => {
                return self.change_of_stacks(effect, *status, amount);
            }
            Action::Heal if on_self => own("regain", "health"),
            Action::Heal => given("restore", "health"),
            Action::LoseHp if on_self && is_all_own_health(effect) => plain("fall"),
            Action::LoseHp if on_self => own("lose", "health"),
            Action::LoseHp => aimed("drain", "health", "from"),
            Action::GainEnergy if self.voice == Voice::You => own("gain", "energy"),
            Action::GainEnergy => plain(&format!("give {} {}", self.hero(), quantity("energy"))),
            Action::GainMaxHp if on_self => own("gain", "maximum health"),
            Action::GainMaxHp => given("give", "maximum health"),
            Action::LoseBlock if on_self => own("lose", "block"),
            Action::LoseBlock => aimed("remove", "block", "from"),
            Action::LoseEnergy => {
                Clause::whole(Doer::Player, format!("lose {}", quantity("energy")))
            }
            Action::LoseMaxHp if on_self => own("lose", "maximum health"),
            Action::LoseMaxHp => aimed("remove", "maximum health", "from"),
            Action::RemoveStatuses(polarity) if on_self => plain(&format!("lose every {polarity}")),
            Action::RemoveStatuses(polarity) => {
                let whom = self.at("from", effect.target);
                Clause::new("remove", format!("every {polarity}"), whom)
            }
            Action::Each(effects) => self.for_each(effects, effect.target)?,
            Action::Summon(enemy) => {
                let name = self.defs.enemy(*enemy).named.name();
                let mut enemy = Noun::named(name).a();
                if effect.number.is_some() {
                    enemy += &format!(" with {}", quantity("health"));
                }
                Clause::new("summon", enemy, String::new())
            }
            Action::SetPattern(_) => plain("change tactics"),
            Action::Flee => plain("flee"),
            Action::EndTurn if self.voice == Voice::You => plain("end your turn"),
            Action::EndTurn => plain("end the turn"),
            Action::GainItem(items) => Clause::whole(Doer::Player, self.gaining(items)),
            Action::Later(later) => self.later(
                &inside(&later.effects)?,
                effect.number.as_ref()?,
                final_number,
            ),
            Action::Foresee | Action::Postpone | Action::Replan | Action::Hurry { .. } => {
                self.plan_change(effect, final_number)?
            }
            Action::Stall | Action::Redirect(_) | Action::Advance => {
                self.plan_change(effect, final_number)?
            }
            Action::Detailed { detail, .. } => Clause::whole(Doer::Player, detail.describe(self)),
            Action::Registered { handler, arguments } => {
                let number = effect.number.as_ref();
                let text = self.registered(*handler, arguments, number, final_number);
                let is_shipped = self.defs.vocabulary.effects[*handler].owner == Owner::Shipped;
                let is_the_players = is_shipped && effect.target == Target::Source;
                Clause::whole(
                    if is_the_players {
                        Doer::Player
                    } else {
                        Doer::Source
                    },
                    text,
                )
            }
        })
    }

    /// ` to all enemies`. A target that is picked goes without saying.
    fn at(&self, preposition: &str, target: Target) -> String {
        match target {
            Target::Chosen if self.aim == Aim::Picked => String::new(),
            _ => format!(" {preposition} {}", self.whom(target)),
        }
    }

    fn change_of_stacks(
        &self,
        effect: &Effect,
        id: StatusId,
        amount: Option<&Amount>,
    ) -> Option<Clause> {
        let name = self.status_name(id);
        let final_number = amount.map(|amount| amount.number.as_str());
        let taken = match (&effect.action, &effect.number) {
            (_, None) => Some(format!("all {name}")),
            (Action::RemoveStatus(_), Some(value)) => {
                Some(self.quantity(value, final_number, name))
            }
            (_, Some(value)) => self.stacks_taken_away(value, amount, name),
        };
        let on_self = self.is_self(effect.target);
        let status = self.defs.status(id);
        if let Some(taken) = taken {
            return match (status.is_hidden, on_self) {
                (true, _) => None,
                (_, true) => Some(Clause::new("lose", taken, String::new())),
                // A signed status goes below 0, so there need be nothing to remove.
                _ if status.is_signed && matches!(effect.action, Action::ApplyStatus(_)) => {
                    let whom = self.whom(effect.target);
                    Some(Clause::whole(
                        Doer::Source,
                        format!("make {whom} lose {taken}"),
                    ))
                }
                // Without its target, "remove all Poison" would seem to be a cure.
                _ => {
                    let whom = format!(" from {}", self.whom(effect.target));
                    Some(Clause::new("remove", taken, whom))
                }
            };
        }
        let granted = self.granted(effect, id, amount.map(|amount| amount.estimate));
        if granted.is_some() || status.is_hidden {
            return granted;
        }
        let stacks = self.quantity(effect.number.as_ref()?, final_number, name);
        Some(match on_self {
            true => Clause::new("gain", stacks, String::new()),
            false => Clause::new("apply", stacks, self.at("to", effect.target)),
        })
    }

    /// The stacks that an `apply_status` takes away, if its number is sure to be negative.
    fn stacks_taken_away(
        &self,
        written: &Value,
        amount: Option<&Amount>,
        name: &str,
    ) -> Option<String> {
        let Some(amount) = amount else {
            return Some(self.so_many(&self.negated(written)?, &Noun::mass(name)));
        };
        let (_, most) = amount.estimate.bounds()?;
        let taken: Estimate = -amount.estimate;
        (most < 0).then(|| format!("{taken} {name}"))
    }

    fn gaining(&self, items: &[StatusId]) -> String {
        /// More names than this would not fit on a card.
        const MOST_NAMED: usize = 3;
        let names: Vec<&str> = items.iter().map(|id| self.status_name(*id)).collect();
        match names.as_slice() {
            [only] => format!("gain {}", Noun::named(only).a()),
            _ if names.len() > MOST_NAMED => "gain a random item".into(),
            _ => format!("gain {} at random", listed(&names, "or")),
        }
    }

    fn later(&self, does: &str, turns: &Value, final_number: Option<&str>) -> Clause {
        let turns = match final_number {
            Some(turns) => Noun::regular("turn").counted(turns),
            None => self.so_many(turns, &Noun::regular("turn")),
        };
        let when = match turns.as_str() {
            "1 turn" => "next turn".into(),
            _ => format!("in {turns}"),
        };
        Clause::whole(Doer::Stated, format!("{when}, {does}"))
    }

    fn for_each(&self, effects: &Effects, target: Target) -> Option<Clause> {
        let inside = |aim| Self {
            aim,
            previous: None,
            ..*self
        };
        if self.is_self(target) {
            let does = inside(Aim::Itself).run_on(effects)?;
            return Some(Clause::whole(Doer::Stated, does));
        }
        let whom = match (target, self.voice) {
            (Target::AllEnemies, Voice::You) => "each enemy",
            (Target::AllEnemies, Voice::It) => "each foe",
            (Target::All, _) => "each fighter",
            (Target::AllAllies, _) => "each ally",
            (Target::OtherEnemies, _) => "each other foe",
            _ => self.whom(target),
        };
        let does = inside(Aim::Each).run_on(effects)?;
        Some(Clause::whole(Doer::Stated, format!("for {whom}, {does}")))
    }

    fn plan_change(&self, effect: &Effect, final_number: Option<&str>) -> Option<Clause> {
        let whom = match (effect.target, self.voice) {
            (Target::AllEnemies, Voice::You) => "each enemy",
            _ => self.whom(effect.target),
        };
        let whose = possessive(whom);
        let so_many = |noun: Noun| match final_number {
            Some(number) => Some(noun.counted(number)),
            None => Some(self.so_many(effect.number.as_ref()?, &noun)),
        };
        let text = match effect.action {
            Action::Foresee => {
                let moves = so_many(Noun::regular("more move"))?;
                format!("see {moves} of {whose} plan")
            }
            Action::Postpone | Action::Replan | Action::Stall if self.rules.has_threats() => {
                format!("call off {whose} threat")
            }
            Action::Postpone => format!("swap {whose} intent with its next move"),
            Action::Replan => format!("make {whom} give up its intent for its next move"),
            Action::Stall => format!("make {whom} hold its intent for a turn"),
            Action::Hurry { instead: false } => format!("make {whom} act now"),
            Action::Hurry { instead: true } => format!("make {whom} act now instead of later"),
            Action::Redirect(to) => {
                let victim = match to {
                    Redirection::Itself => "itself",
                    Redirection::RandomAlly => "a random ally of its own",
                    Redirection::WeakestAlly => "its weakest ally",
                };
                format!("turn {whose} intent on {victim}")
            }
            _ => {
                let whose = possessive(self.subject());
                let turns = so_many(Noun::regular("turn"))?;
                format!("bring {whose} delayed effects {turns} nearer")
            }
        };
        Some(Clause::whole(Doer::Source, text))
    }

    /// A kit's own effect, in the words that its type declares.
    fn registered(
        &self,
        handler: usize,
        arguments: &[(Word<'static>, Argument)],
        written: Option<&Value>,
        final_number: Option<&str>,
    ) -> String {
        let declared = &self.defs.vocabulary.effects[handler];
        let with_amount = |amount: &str| (declared.wording)(&Phrase { amount, arguments });
        let reading = match (written, final_number) {
            (None, _) => return with_amount(""),
            (Some(_), Some(number)) => return with_amount(number),
            (Some(Value::Read(reading)), None) => reading,
            (Some(value), None) => return with_amount(&self.number(value)),
        };
        if let Some(number) = self.of_x(reading) {
            return with_amount(&number);
        }
        // Only an amount that counts things can be "for each".
        let for_each = declared.result.and(self.per_thing(reading, &with_amount));
        for_each.unwrap_or_else(|| format!("{} (N is {})", with_amount("N"), self.reading(reading)))
    }
}

impl Clause {
    /// `damage to all enemies equal to your block`, since after a reading the target could be
    /// taken for a part of it.
    fn put_target_first(&mut self) {
        let Some(object) = self.objects.first_mut() else {
            return;
        };
        let links = [
            " equal to ",
            " for each ",
            " for every ",
            ", plus ",
            ", minus ",
        ];
        if let Some(place) = links.iter().filter_map(|link| object.find(link)).min() {
            object.insert_str(place, &std::mem::take(&mut self.tail));
        }
    }
}

fn is_all_own_health(effect: &Effect) -> bool {
    match &effect.number {
        Some(Value::Read(reading)) => reading.is_exactly(Target::Source, Stat::Hp),
        _ => false,
    }
}
