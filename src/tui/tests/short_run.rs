//! A campaign of three floors, in which the ogre kills in two turns unless it is blocked.

use std::sync::Arc;

use serde_json::{Value, json};

use super::rig::Rig;
use crate::bots::hint;
use crate::content::{Content, Pack};
use crate::modes::view::Stage;
use crate::modes::{Campaign, HeroCommand};
use crate::rng::Seed;
use crate::save::{AnySession, Session, Store};
use crate::turns::Seat;

const PACK: &str = include_str!("short_run.json");

pub fn content(on_top: &Value) -> Arc<Content> {
    let packs = [
        Pack::from_text("short", PACK),
        Pack::from_text("more", &on_top.to_string()),
    ];
    Arc::new(Content::load(packs).unwrap())
}

/// At the first turn of its first fight.
pub fn begun(store: &Store, on_top: &Value, setup: Value) -> Session<Campaign> {
    let setup = serde_json::from_value(setup).unwrap();
    let mut session = Session::begin(store, content(on_top), setup, Seed(1)).unwrap();
    send(&mut session, HeroCommand::Choose { option: 0 });
    session
}

pub fn send(session: &mut Session<Campaign>, command: HeroCommand) {
    session.dispatch(Seat::FIRST, command).unwrap();
}

/// By way of an aim and a pick, as on screen.
pub fn poke(session: &mut Session<Campaign>) {
    let Stage::Fight(fight) = session.play().view(None).stage else {
        panic!("there is no fight");
    };
    let card = fight
        .hand
        .iter()
        .position(|it| it.card.name == "Poke")
        .unwrap();
    let target = fight.enemies[0].id;
    send(session, HeroCommand::Aim { card });
    send(session, HeroCommand::Pick { target });
}

/// Ends one turn, pokes once, and ends another.
pub fn lose(mut session: Session<Campaign>) -> Session<Campaign> {
    send(&mut session, HeroCommand::EndTurn);
    poke(&mut session);
    send(&mut session, HeroCommand::EndTurn);
    session
}

pub fn play_well(mut session: Session<Campaign>) -> Session<Campaign> {
    while let Some(command) = hint(session.play()) {
        send(&mut session, command);
    }
    session
}

pub fn show(mut rig: Rig, session: Session<Campaign>) -> Rig {
    rig.app.open(Ok(AnySession::Campaign(session)));
    rig.look();
    rig
}

/// The end of a daily game that the bot would have lived through.
pub fn lost(rig: Rig) -> Rig {
    let session = begun(
        &rig.app.ui.store,
        &json!({}),
        json!({"daily": "2027-01-31"}),
    );
    show(rig, lose(session))
}

pub fn won(rig: Rig) -> Rig {
    let session = begun(&rig.app.ui.store, &json!({}), json!({}));
    show(rig, play_well(session))
}

/// The new-game form over the end screen, with the rig's packs and one tier won.
pub fn form_after_a_win(rig: Rig) -> Rig {
    won(rig).after("Enter")
}
