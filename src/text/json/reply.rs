//! What a line of `--json` answers, but for its snapshot.

use serde::Serialize;
use serde_json::Value;

use crate::modes::Mode;
use crate::rng::Seed;
use crate::save::Session;
use crate::text::last_turn::LastTurn;
use crate::turns::{Entry, Refusal, Seat};

#[derive(Serialize)]
#[serde(bound = "")]
pub(super) struct Reply<G: Mode> {
    ok: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    events: Option<Vec<G::Event>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    error: Option<&'static str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    message: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    reason: Option<G::Reason>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub seed: Option<Seed>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub notice: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub save: Option<Value>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub hint: Option<Entry<G::Command>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub warning: Option<String>,
    /// Whose view the snapshot is to have; `None` for the view that everyone may see.
    #[serde(skip)]
    pub viewer: Option<Seat>,
}

impl<G: Mode> Reply<G> {
    pub fn accepted(events: Vec<G::Event>) -> Self {
        Self {
            ok: true,
            events: Some(events),
            error: None,
            message: None,
            reason: None,
            seed: None,
            notice: None,
            save: None,
            hint: None,
            warning: None,
            viewer: None,
        }
    }

    pub fn error(code: &'static str, message: impl ToString) -> Self {
        Self {
            ok: false,
            events: None,
            error: Some(code),
            message: Some(message.to_string()),
            ..Self::accepted(Vec::new())
        }
    }

    pub fn bad_request(message: impl ToString) -> Self {
        Self::error("bad_request", message)
    }

    pub fn refused(refusal: Refusal<G::Reason>) -> Self {
        let mut reply = Self::error(refusal.code(), &refusal);
        if let Refusal::InvalidEvent(reason) = refusal {
            reply.reason = Some(reason);
        }
        reply
    }
}

/// What every full reply has once a campaign is over.
#[derive(Serialize)]
pub(super) struct Aftermath {
    #[serde(skip_serializing_if = "Option::is_none")]
    last_turn: Option<LastTurn>,
    #[serde(skip_serializing_if = "Option::is_none")]
    tier_opened: Option<u32>,
}

impl Aftermath {
    pub fn of<G: Mode>(session: &Session<G>) -> Option<Self> {
        session.play().game().result()?;
        let session = session.as_campaign()?;
        Some(Self {
            last_turn: session.defeat().as_ref().and_then(LastTurn::of),
            tier_opened: session.tier_opened(),
        })
    }
}
