//! How a contact is decided, and how a round ends.

use forewarned::melee::Command::{Attack, Block, Dodge, Face, Heavy};
use forewarned::melee::Duellist::{First, Second};
use forewarned::melee::{Direction, Duel, DuelEvent, PARRY_STEPS, Posed, State};

use crate::{duel, fighter, names, run};

/// The step at which a thrust from close by meets a guard.
fn contact_step() -> u32 {
    run(
        &mut duel("sword", "sword", 150),
        40,
        &[(1, 0, Attack), (10, 1, Block)],
    )[0]
    .0
}

#[test]
fn one_swing_lands_once_and_between_its_marks() {
    let mut duel = duel("sword", "sword", 150);
    let (start, end) = duel
        .fighter(First)
        .moves()
        .marks(forewarned::melee::Attack::Light);
    let events = run(&mut duel, 120, &[(1, 0, Attack)]);
    assert!(
        names(&events) == "hit" && (start + 1..=end).contains(&events[0].0),
        "{events:?}"
    );
    assert_eq!(
        [duel.fighter(First).health(), duel.fighter(Second).health()],
        [100, 85]
    );
}

#[test]
fn a_block_is_a_parry_for_its_first_150_ms() {
    let mut by_age = std::collections::BTreeMap::new();
    for raised in 10..40 {
        let mut duel = duel("sword", "sword", 150);
        let events = run(&mut duel, 38, &[(1, 0, Attack), (raised, 1, Block)]);
        by_age.insert(
            (events[0].0 + 1).saturating_sub(raised),
            (
                names(&events),
                duel.fighter(First).state(),
                duel.fighter(Second).state(),
            ),
        );
    }
    let parried = ("parried".to_owned(), State::Stagger, State::Parry);
    assert_eq!(
        by_age[&0],
        ("hit".into(), State::Attack, State::React),
        "too late"
    );
    assert!(
        by_age
            .range(1..=PARRY_STEPS)
            .all(|(_, outcome)| *outcome == parried)
            && by_age[&PARRY_STEPS] == parried
    );
    assert_eq!(
        by_age[&(PARRY_STEPS + 1)],
        ("blocked".into(), State::Attack, State::BlockImpact),
        "a step too early"
    );
}

#[test]
fn mashing_block_keeps_no_parry_open_even_with_paces_between() {
    for between in [Block, forewarned::melee::Command::Move(Direction::Left)] {
        let mash = (1..60).map(|step| (step, 1, if step % 6 == 1 { between } else { Block }));
        let cues: Vec<_> = mash.chain([(1, 0, Attack)]).collect();
        assert!(!names(&run(&mut duel("sword", "sword", 150), 60, &cues)).contains("parried"));
    }
}

#[test]
fn a_guard_with_its_back_turned_is_hit() {
    let cues = [
        (1, 0, Attack),
        (1, 1, Face(Direction::Right)),
        (contact_step() - 2, 1, Block),
    ];
    assert_eq!(
        names(&run(&mut duel("sword", "sword", 150), 45, &cues)),
        "hit"
    );
}

#[test]
fn blocks_cost_stamina_and_the_guard_breaks_when_it_runs_out() {
    let mut duel = duel("axe", "sword", 150);
    let holding = |steps| {
        (1..=steps)
            .map(|step| (step, 1, Block))
            .chain([(1, 0, Heavy)])
            .collect::<Vec<_>>()
    };
    let first = run(&mut duel, 102, &holding(102));
    assert!(
        matches!(first[..], [(_, DuelEvent::Blocked { broken: false, .. })])
            && duel.fighter(Second).stamina() < 40
    );
    let second = run(&mut duel, 70, &holding(70));
    assert!(
        matches!(second[..], [(_, DuelEvent::Blocked { broken: true, .. })]),
        "{second:?}"
    );
    let broken = duel.fighter(Second);
    assert_eq!(
        (broken.state(), broken.stamina(), broken.health()),
        (State::Stagger, 0, 100)
    );
    run(&mut duel, 300, &[]);
    assert_eq!(
        (duel.fighter(Second).state(), duel.fighter(Second).stamina()),
        (State::Free, 100)
    );
}

#[test]
fn a_dodge_is_safe_only_between_its_marks() {
    // Against the wall, so that the leap does not carry it out of reach.
    let dodged_at = |step| {
        let mut duel = Duel::new(
            [fighter("sword"), fighter("sword")],
            Posed,
            [110, 245],
            None,
        )
        .unwrap();
        names(&run(&mut duel, 60, &[(1, 0, Attack), (step, 1, Dodge)]))
    };
    assert_eq!(
        [dodged_at(2), dodged_at(22), dodged_at(40)],
        ["hit", "dodged", "hit"]
    );
}

#[test]
fn blows_in_the_same_step_both_count_and_can_draw_the_round() {
    let mut duel = duel("sword", "sword", 200);
    let trade = [(1, 0, Attack), (1, 1, Attack)];
    let events = run(&mut duel, 90, &trade);
    assert!(names(&events) == "hit hit" && events[0].0 == events[1].0);
    assert_eq!(
        duel.fighter(First).position(),
        -duel.fighter(Second).position()
    );
    [First, Second]
        .into_iter()
        .for_each(|who| duel.scorch(who, 80));
    let events = run(&mut duel, 90, &trade);
    assert!(
        matches!(
            events[..],
            [_, _, (_, DuelEvent::Over { winner: None, .. })]
        ),
        "{events:?}"
    );
}

#[test]
fn a_hit_interrupts_a_swing_unless_it_has_poise() {
    let against = |swing| {
        names(&run(
            &mut duel("sword", "axe", 170),
            90,
            &[(1, 0, Attack), (1, 1, swing)],
        ))
    };
    assert_eq!([against(Attack), against(Heavy)], ["hit", "hit hit"]);
}

#[test]
fn a_command_just_early_is_kept_and_one_long_before_is_not() {
    let state_after = |early: u32| {
        let mut duel = duel("sword", "sword", 400);
        run(&mut duel, 55, &[(1, 0, Attack), (51 - early, 0, Dodge)]);
        duel.fighter(First).state()
    };
    assert_eq!(
        [state_after(10), state_after(25)],
        [State::Dodge, State::Free]
    );
}

#[test]
fn scorching_passes_any_guard_and_can_end_the_round() {
    let mut duel = duel("sword", "axe", 300);
    run(&mut duel, 2, &[(1, 1, Block)]);
    duel.scorch(Second, 30);
    assert_eq!(
        (duel.fighter(Second).health(), duel.fighter(Second).state()),
        (70, State::Block)
    );
    duel.scorch(Second, 999);
    assert!(matches!(
        run(&mut duel, 5, &[])[..],
        [(
            1,
            DuelEvent::Over {
                winner: Some(First),
                ..
            }
        )]
    ));
    duel.scorch(First, 999);
    assert_eq!(
        (duel.fighter(First).health(), duel.fighter(Second).state()),
        (100, State::Dead)
    );
}

#[test]
fn a_round_restarts_by_itself_after_its_pause_or_when_called() {
    for pause in [Some(30), None] {
        let mut duel = Duel::new(
            [fighter("sword"), fighter("axe")],
            Posed,
            [100, -100],
            pause,
        )
        .unwrap();
        run(&mut duel, 30, &[(1, 0, Dodge)]);
        duel.scorch(First, 100);
        let events = run(&mut duel, 200, &[]);
        if pause.is_some() {
            assert!(
                matches!(events[1], (31, DuelEvent::Restart { .. })),
                "{events:?}"
            );
        } else {
            assert!(names(&events) == "over" && duel.is_over());
            duel.restart();
            assert!(matches!(
                duel.take_events().collect::<Vec<_>>()[..],
                [DuelEvent::Restart { .. }]
            ));
        }
        let first = duel.fighter(First);
        assert_eq!(
            (
                first.health(),
                first.stamina(),
                first.position(),
                first.facing()
            ),
            (100, 100, 100.0, Direction::Left)
        );
    }
}
