//! Rules text, made from the effect data.

use super::defs::{Action, Condition, Effect, Moment, Reading, Stat, Trigger, Value};
use super::forecast::Numbers;
use super::shown::{Amount, Shown};
use super::{
    CombatError, Effects, Estimate, FighterId, Figure, Kit, Phrase, Rules, Scene, Side, StatusId,
    Target, saturate,
};
use crate::data::Thousandths;
use crate::data::text::{capitalised, uncapitalised};

/// Whose effects are described.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Voice {
    /// The player's own: "equal to your block".
    You,
    /// Anyone else's: "equal to its block".
    It,
}

/// How a text calls an enemy.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Naming {
    /// `Slime 2`.
    Name,
    /// `#2`, where there is little room.
    Number,
}

impl<K: Kit> Scene<'_, K> {
    /// Describes effects with their numbers after the statuses of the source and the target, before
    /// hooks.
    /// With neither, the numbers are as written.
    ///
    /// # Errors
    /// [`CombatError::UnknownFighter`].
    pub fn describe(
        self,
        effects: &Effects,
        source: Option<FighterId>,
        target: Option<FighterId>,
    ) -> Result<String, CombatError> {
        source
            .iter()
            .chain(&target)
            .try_for_each(|id| self.fighter(*id).map(drop))?;
        if source.or(target).is_none() {
            return Ok(self.rules.describe(effects, Voice::You));
        }
        Ok(self.describe_with(effects, source.unwrap_or(FighterId::HERO), target, &[]))
    }

    /// Describes effects with the final numbers from a [`Forecast`](super::Forecast).
    pub fn describe_with(
        self,
        effects: &Effects,
        source: FighterId,
        target: Option<FighterId>,
        figures: &[Option<Figure>],
    ) -> String {
        self.describe_numbers(
            effects,
            source,
            target,
            Numbers {
                figures,
                shares: &[],
            },
        )
    }

    /// Like [`Scene::describe_with`], and it tells apart targets whose numbers differ.
    pub(crate) fn describe_numbers(
        self,
        effects: &Effects,
        source: FighterId,
        target: Option<FighterId>,
        numbers: Numbers<'_>,
    ) -> String {
        self.word_list(
            effects,
            source,
            self.shown(effects, source, target, numbers),
            Naming::Name,
        )
    }

    /// Describes the hero's play before any target is picked, from its numbers against each, or
    /// once with none.
    pub(crate) fn describe_for_any_pick(
        self,
        effects: &Effects,
        picks: &[(Option<FighterId>, Numbers<'_>)],
        naming: Naming,
    ) -> String {
        let shown = |(pick, numbers): &(Option<FighterId>, Numbers<'_>)| {
            self.shown(effects, FighterId::HERO, *pick, *numbers)
        };
        let lists: Vec<Vec<Shown>> = picks.iter().map(shown).collect();
        let merged = |index: usize| {
            let each: Vec<_> = picks
                .iter()
                .zip(&lists)
                .map(|((pick, _), list)| (pick.unwrap_or(FighterId::HERO), &list[index]))
                .collect();
            Shown::for_any_pick(&each)
        };
        self.word_list(
            effects,
            FighterId::HERO,
            (0..effects.0.len()).map(merged).collect(),
            naming,
        )
    }

    fn word_list(
        self,
        effects: &Effects,
        source: FighterId,
        mut shown: Vec<Shown>,
        naming: Naming,
    ) -> String {
        let voice = if K::is_played(source) {
            Voice::You
        } else {
            Voice::It
        };
        // A sentence gives its own condition, so "0–1 times" would add nothing.
        for (shown, effect) in shown.iter_mut().zip(effects.0.iter()) {
            shown
                .times
                .take_if(|times| matches!(effect.times, Value::Fixed(written) if *times == Estimate::Between(0, written)));
        }
        let name = |id: FighterId| match self.state.body(id) {
            Some(body) if naming == Naming::Number && id.side() == Side::Enemy => {
                format!("#{}", body.number)
            }
            _ => self.cast().name(id),
        };
        Wording {
            rules: self.rules,
            voice,
            x: None,
        }
        .list_with(effects, &shown, &name)
    }

    /// Each effect in two or three words, such as `Attack 4×2` or `Weak 1`, with the final numbers
    /// from a forecast.
    pub fn summarise(
        self,
        effects: &Effects,
        source: FighterId,
        figures: &[Option<Figure>],
    ) -> Vec<String> {
        self.summarise_numbers(
            effects,
            source,
            Numbers {
                figures,
                shares: &[],
            },
        )
    }

    /// Like [`Scene::summarise`]. Where targets' numbers differ, it gives the hero's.
    pub(crate) fn summarise_numbers(
        self,
        effects: &Effects,
        source: FighterId,
        numbers: Numbers<'_>,
    ) -> Vec<String> {
        let wording = Wording {
            rules: self.rules,
            voice: Voice::It,
            x: None,
        };
        let shown = self.shown(effects, source, None, numbers);
        let figures = numbers.figures;
        // An effect that will not run is no part of what the player must answer.
        let runs = |index: usize, effect: &Effect| {
            (figures.is_empty() && effect.condition.is_none())
                || figures.get(index).is_some_and(Option::is_some)
        };
        let running = effects
            .0
            .iter()
            .zip(&shown)
            .enumerate()
            .filter(|(index, (effect, _))| runs(*index, effect));
        let mut parts: Vec<String> = running
            .filter_map(|(_, (effect, shown))| wording.brief(effect, shown))
            .collect();
        parts.dedup_by(|later, earlier| later == earlier && !later.starts_with("Attack"));
        parts
    }
}

impl<K: Kit> Rules<K> {
    /// Describes effects with their numbers as written: "Deal 4 damage twice."
    pub fn describe(&self, effects: &Effects, voice: Voice) -> String {
        Wording {
            rules: self,
            voice,
            x: None,
        }
        .list(effects)
    }

    /// The name and the description of each status that the effects apply or remove.
    pub fn glossary(&self, effects: &Effects) -> Vec<(String, String)> {
        let mut entries: Vec<(String, String)> = Vec::new();
        for effect in effects.0.iter() {
            let (Action::ApplyStatus(status) | Action::RemoveStatus(status)) = effect.action else {
                continue;
            };
            let stacks = if let Some(Value::Fixed(stacks @ 1..)) = effect.number {
                saturate(stacks)
            } else {
                1
            };
            let name = self.defs.status(status).named.to_string();
            if entries.iter().all(|(known, _)| *known != name) {
                entries.push((name, self.describe_status(status, stacks)));
            }
        }
        entries
    }

    /// What so many stacks of a status do.
    pub fn describe_status(&self, id: StatusId, stacks: u32) -> String {
        let status = self.defs.status(id);
        if let Some(text) = &status.text {
            return text.replace("{x}", &stacks.to_string());
        }
        let wording = Wording {
            rules: self,
            voice: Voice::It,
            x: Some(stacks),
        };
        let mut sentences = Vec::new();
        let more = |each: i64| {
            format!(
                "{} {}",
                (each * i64::from(stacks)).abs(),
                if each < 0 { "less" } else { "more" }
            )
        };
        let percent = |factor: Thousandths| {
            format!(
                "{}% {}",
                (factor.0 - 1000).abs() as f64 / 10.0,
                if factor.0 < 1000 { "less" } else { "more" }
            )
        };
        let mut say =
            |applies: bool, sentence: String| sentences.extend(applies.then_some(sentence));
        say(
            status.dealt_add != 0,
            format!("Attacks deal {} damage.", more(status.dealt_add)),
        );
        say(
            status.dealt_mult != Thousandths::ONE,
            format!("Attacks deal {} damage.", percent(status.dealt_mult)),
        );
        say(
            status.taken_mult != Thousandths::ONE,
            format!("Takes {} damage from attacks.", percent(status.taken_mult)),
        );
        say(
            status.block_add != 0,
            format!("Gains {} block each time.", more(status.block_add)),
        );
        say(
            status.block_mult != Thousandths::ONE,
            format!("Gains {} block.", percent(status.block_mult)),
        );
        say(
            status.reflect > 0,
            format!(
                "Each attack on it is answered with {} damage.",
                saturate(status.reflect * i64::from(stacks))
            ),
        );
        say(status.keep_block, "Block is kept from turn to turn.".into());
        let when = |moment: Moment| {
            if moment == Moment::TurnStart {
                "starts"
            } else {
                "ends"
            }
        };
        if let Some((moment, effects)) = &status.tick {
            sentences.push(format!(
                "When its turn {}: {}",
                when(*moment),
                uncapitalised(&wording.list(effects))
            ));
        }
        sentences.extend(
            status
                .triggers
                .iter()
                .map(|trigger| wording.trigger(trigger)),
        );
        let waiting = self.defs.hooks.iter().filter(|hook| {
            hook.charm == Some(id) || hook.has.iter().any(|(_, status)| *status == id)
        });
        sentences.extend(waiting.map(|hook| format!("{}.", hook.described())));
        sentences.extend(
            status
                .decay
                .map(|moment| format!("Drops by 1 when its turn {}.", when(moment))),
        );
        if sentences.is_empty() {
            "Does nothing by itself.".into()
        } else {
            sentences.join(" ")
        }
    }
}

struct Wording<'a, K: Kit> {
    rules: &'a Rules<K>,
    voice: Voice,
    /// What `x` is known to be.
    x: Option<u32>,
}

impl<K: Kit> Wording<'_, K> {
    /// With the numbers as they are written.
    fn list(&self, effects: &Effects) -> String {
        self.list_with(effects, &[], &|id| id.to_string())
    }

    fn list_with(
        &self,
        effects: &Effects,
        shown: &[Shown],
        name: &dyn Fn(FighterId) -> String,
    ) -> String {
        let sentence = |(index, effect): (usize, &Effect)| {
            let shown = shown.get(index).cloned().unwrap_or_default();
            let amount = shown.worded(effect, name);
            let does = self.effect(effect, amount.as_ref())?;
            let aside = amount
                .filter(|_| effect.number.is_some())
                .map(|amount| amount.aside)
                .unwrap_or_default();
            let does = format!("{does}{}{aside}", self.times(&effect.times, shown.times));
            Some(match &effect.condition {
                Some(condition) => format!(
                    "If {}, {}.",
                    self.condition(condition),
                    uncapitalised(&does)
                ),
                None => format!("{}.", capitalised(&does)),
            })
        };
        let sentences: Vec<String> = effects.0.iter().enumerate().filter_map(sentence).collect();
        if sentences.is_empty() {
            "Do nothing.".into()
        } else {
            sentences.join(" ")
        }
    }

    fn trigger(&self, trigger: &Trigger) -> String {
        let event = self
            .rules
            .defs
            .vocabulary
            .events
            .iter()
            .find(|event| event.name == trigger.on);
        let mut when = event
            .and_then(|event| event.when)
            .map_or_else(|| format!("On {}", trigger.on), Into::into);
        let matching = trigger.matcher.described();
        if !matching.is_empty() {
            when += &format!(" ({matching})");
        }
        if trigger.every > 1 {
            when += &format!(", once in {}", trigger.every);
        }
        if let Some(condition) = &trigger.condition {
            when += &format!(", if {}", self.condition(condition));
        }
        format!("{when}: {}", uncapitalised(&self.list(&trigger.effects)))
    }

    fn whom(&self, target: Target) -> &'static str {
        let you = self.voice == Voice::You;
        match target {
            Target::Source if you => "yourself",
            // Where allies are played too, "you" need not be the hero.
            Target::Hero if you && !K::is_played(FighterId::ally(1)) => "yourself",
            Target::Source => "itself",
            Target::Hero => "the hero",
            Target::Chosen => "the target",
            Target::AllEnemies if you => "all enemies",
            Target::AllEnemies => "all its foes",
            Target::RandomEnemy if you => "a random enemy",
            Target::RandomEnemy => "a random foe",
            Target::All => "everyone",
            Target::AllAllies if you => "your whole side",
            Target::AllAllies => "its whole side",
            Target::WeakestAlly if you => "your weakest ally",
            Target::WeakestAlly => "its weakest ally",
        }
    }

    fn reading(&self, reading: &Reading) -> String {
        let whose = match self.whom(reading.of) {
            "yourself" => "your".to_owned(),
            "itself" => "its".to_owned(),
            whom if whom.ends_with('s') => format!("{whom}'"),
            whom => format!("{whom}'s"),
        };
        let what = match (reading.stat, reading.status) {
            (Stat::Count, _) => match reading.of {
                Target::AllEnemies => "the number of foes".to_owned(),
                Target::AllAllies => {
                    format!(
                        "the number on {} side",
                        if self.voice == Voice::You {
                            "your"
                        } else {
                            "its"
                        }
                    )
                }
                _ => "the number of fighters".to_owned(),
            },
            (Stat::Stacks, Some(status)) => {
                format!("{whose} {}", self.rules.defs.status(status).named)
            }
            (Stat::MaxHp, _) => format!("{whose} maximum health"),
            (Stat::HpPercent, _) => format!("{whose} health in percent"),
            (Stat::Block, _) => format!("{whose} block"),
            _ => format!("{whose} health"),
        };
        match reading.mul.0 {
            1000 => what,
            500 => format!("half {what}"),
            2000 => format!("twice {what}"),
            250 => format!("a quarter of {what}"),
            percent @ 0..1000 => format!("{}% of {what}", percent as f64 / 10.0),
            _ => format!("{} times {what}", reading.mul.as_f64()),
        }
    }

    fn number(&self, value: &Value) -> String {
        match (value, self.x) {
            (Value::Fixed(number), _) => number.to_string(),
            (Value::X, Some(x)) => x.to_string(),
            (Value::X, None) => "X".into(),
            (Value::Read(reading), _) => self.reading(reading),
        }
    }

    /// `4 damage`, `damage equal to your block`, or with a final number, `12 damage (your block)`.
    fn quantity(&self, value: &Value, shown: Option<&str>, noun: &str) -> String {
        match (value, shown) {
            (Value::Read(reading), Some(span)) => {
                format!("{span} {noun} ({})", self.reading(reading))
            }
            (Value::Read(reading), None) => format!("{noun} equal to {}", self.reading(reading)),
            (_, Some(span)) => format!("{span} {noun}"),
            (_, None) => format!("{} {noun}", self.number(value)),
        }
    }

    fn times(&self, times: &Value, shown: Option<Estimate>) -> String {
        let count = match (shown, times) {
            (Some(span), _) => span.to_string(),
            (None, Value::Read(reading))
                if (reading.of, reading.stat, reading.mul)
                    == (Target::AllEnemies, Stat::Count, Thousandths::ONE) =>
            {
                return ", once for each foe".into();
            }
            (None, Value::Read(reading)) => {
                return format!(", as many times as {}", self.reading(reading));
            }
            (None, Value::Fixed(count)) => (*count).min(super::MAX_TIMES.into()).to_string(),
            (None, _) => self.number(times),
        };
        match count.as_str() {
            "1" if shown.is_none() => String::new(),
            "1" => " once".into(),
            "2" => " twice".into(),
            _ => format!(" {count} times"),
        }
    }

    fn condition(&self, condition: &Condition) -> String {
        if let Value::Read(reading) = &condition.value
            && let (Target::Chosen | Target::Source, Thousandths::ONE) = (reading.of, reading.mul)
        {
            let (who, has) = match (reading.of, self.voice) {
                (Target::Source, Voice::You) => ("you", "have"),
                (Target::Chosen, Voice::It) => ("its target", "has"),
                _ => ("it", "has"),
            };
            let what = reading.status.map_or("block", |status| {
                self.rules.defs.status(status).named.name()
            });
            match (reading.stat, condition.at_least, condition.at_most) {
                (Stat::Hp, None, Some(0)) if who != "you" => return format!("{who} falls"),
                (Stat::Stacks | Stat::Block, None, Some(0)) => {
                    return format!("{who} {has} no {what}");
                }
                (Stat::Stacks | Stat::Block, Some(1), None) => {
                    return format!("{who} {has} {what}");
                }
                (Stat::Stacks | Stat::Block, Some(least), None) => {
                    return format!("{who} {has} {least}+ {what}");
                }
                _ => {}
            }
        }
        let subject = self.number(&condition.value);
        let (subject, unit) = subject
            .strip_suffix(" in percent")
            .map_or((&*subject, ""), |health| (health, "%"));
        match (condition.at_least, condition.at_most) {
            (Some(least), Some(most)) if least == most => format!("{subject} is {least}{unit}"),
            (Some(least), Some(most)) => format!("{subject} is {least} to {most}{unit}"),
            (Some(least), None) => format!("{subject} is {least}{unit} or more"),
            (None, Some(0)) => format!("{subject} is 0"),
            (None, most) => format!("{subject} is {}{unit} or less", most.unwrap_or_default()),
        }
    }

    /// `None` for an effect whose kit is not in play.
    fn effect(&self, effect: &Effect, amount: Option<&Amount>) -> Option<String> {
        if !self.rules.allows(&effect.action) {
            return None;
        }
        let defs = &self.rules.defs;
        let whom = self.whom(effect.target);
        let own = whom.ends_with("self");
        let of = |noun: &str| {
            effect.number.as_ref().map_or_else(
                || format!("all {noun}"),
                |value| self.quantity(value, amount.map(|amount| amount.number.as_str()), noun),
            )
        };
        let joined = |joint: &str| {
            if effect.target == Target::Chosen {
                String::new()
            } else {
                format!(" {joint} {whom}")
            }
        };
        let take = |stacks: String| {
            if own {
                format!("lose {stacks}")
            } else {
                format!("remove {stacks}{}", joined("from"))
            }
        };
        Some(match &effect.action {
            Action::Damage => format!("deal {}{}", of("damage"), joined("to")),
            Action::Block if own => format!("gain {}", of("block")),
            Action::Block => format!("give {} to {whom}", of("block")),
            Action::ApplyStatus(status) => {
                let name = defs.status(*status).named.name();
                let written = if let Some(Value::Fixed(stacks)) = effect.number {
                    Some(Estimate::Exact(stacks))
                } else {
                    None
                };
                match amount.map(|amount| amount.span).or(written) {
                    Some(span) if span.bounds().is_some_and(|(_, most)| most < 0) => {
                        take(format!("{} {name}", -span))
                    }
                    _ if own => format!("gain {}", of(name)),
                    _ => format!("apply {}{}", of(name), joined("to")),
                }
            }
            Action::RemoveStatus(status) => take(of(defs.status(*status).named.name())),
            Action::Heal if own => format!("regain {}", of("health")),
            Action::Heal => format!("restore {} to {whom}", of("health")),
            Action::LoseHp
                if own
                    && matches!(&effect.number, Some(Value::Read(all)) if (all.of, all.stat, all.mul) == (Target::Source, Stat::Hp, Thousandths::ONE)) =>
            {
                "fall".into()
            }
            Action::LoseHp if own => format!("lose {}", of("health")),
            Action::LoseHp => format!("drain {}{}", of("health"), joined("from")),
            Action::GainEnergy if self.voice == Voice::You => format!("gain {}", of("energy")),
            Action::GainEnergy => format!("give the hero {}", of("energy")),
            Action::GainMaxHp if own => format!("gain {}", of("maximum health")),
            Action::GainMaxHp => format!("give {} to {whom}", of("maximum health")),
            Action::Summon(enemy) if effect.number.is_some() => {
                format!("summon {} with {}", defs.enemy(*enemy).named, of("health"))
            }
            Action::Summon(enemy) => format!("summon {}", defs.enemy(*enemy).named),
            Action::SetPattern(_) => "change tactics".into(),
            Action::Registered { handler, arguments } => {
                let wording = defs.vocabulary.effects[*handler].wording;
                match (amount, &effect.number) {
                    (Some(amount), Some(_)) => wording(&Phrase {
                        amount: &amount.number,
                        arguments,
                    }),
                    (None, Some(Value::Read(reading))) => {
                        format!(
                            "{} (N is {})",
                            wording(&Phrase {
                                amount: "N",
                                arguments
                            }),
                            self.reading(reading)
                        )
                    }
                    (_, number) => wording(&Phrase {
                        amount: &number
                            .as_ref()
                            .map_or_else(String::new, |value| self.number(value)),
                        arguments,
                    }),
                }
            }
        })
    }

    fn brief(&self, effect: &Effect, shown: &Shown) -> Option<String> {
        if !self.rules.allows(&effect.action) {
            return None;
        }
        let defs = &self.rules.defs;
        let known = |value: &Value| {
            if let Value::Fixed(number) = value {
                Estimate::Exact(*number)
            } else {
                Estimate::Unknown
            }
        };
        let written = || {
            effect
                .number
                .as_ref()
                .map_or(Estimate::Unknown, known)
                .to_string()
        };
        let amount = shown.brief().unwrap_or_else(written);
        let times = match shown.times.unwrap_or(known(&effect.times)) {
            Estimate::Exact(1) => String::new(),
            Estimate::Exact(times) => format!("×{}", times.min(super::MAX_TIMES.into())),
            times => format!("×{times}"),
        };
        let what = match &effect.action {
            Action::Damage => format!("Attack {amount}"),
            Action::Block if effect.target != Target::Source => format!("Shields {amount}"),
            Action::Block => format!("Block {amount}"),
            Action::ApplyStatus(status) => format!("{} {amount}", defs.status(*status).named),
            Action::RemoveStatus(status) => format!("Ends {}", defs.status(*status).named),
            Action::Heal => format!("Heal {amount}"),
            Action::LoseHp if effect.target == Target::Source => format!("Self-harm {amount}"),
            Action::LoseHp => format!("Drain {amount}"),
            Action::GainEnergy => format!("Energy {amount}"),
            Action::GainMaxHp => format!("Grow {amount}"),
            Action::Summon(_) => "Summon".into(),
            Action::SetPattern(_) => "Shift".into(),
            Action::Registered { handler, arguments } => {
                let declared = &defs.vocabulary.effects[*handler];
                let entry = declared
                    .fields
                    .iter()
                    .find(|field| matches!(field.kind, super::FieldKind::Entry(_)));
                let phrase = Phrase {
                    amount: "",
                    arguments,
                };
                let name = capitalised(&declared.name.as_str().replace('_', " "));
                match (
                    entry.and_then(|field| phrase.field(field.name)),
                    &effect.number,
                ) {
                    (Some(entry), Some(_)) => format!("+{amount} {entry}"),
                    (None, Some(_)) => format!("{name} {amount}"),
                    (_, None) => name,
                }
            }
        };
        Some(what + &times)
    }
}
