//! The packs that the screen tests play on.

use std::sync::Arc;

use crate::content::{Content, Pack};
use crate::save::PackChoice;

const PACK: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/src/tui/tests/pack.json");
const CAMPAIGN_PACK: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/src/tui/tests/journey.json");
const SCHEMES_PACK: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/src/tui/tests/schemes.json");

/// The shipped packs, and the test pack.
pub(super) fn packs() -> PackChoice {
    PackChoice {
        given: vec![PACK.into()],
        ..PackChoice::default()
    }
}

/// The test pack alone, for whatever draws from all the cards or encounters that there are.
pub fn own_content() -> Arc<Content> {
    Arc::new(Content::load([Pack::read(PACK)]).unwrap())
}

/// The test pack with another on top.
pub fn content_with(pack: &serde_json::Value) -> Arc<Content> {
    let on_top = Pack::from_text("more", &pack.to_string());
    Arc::new(Content::load([Pack::read(PACK), on_top]).unwrap())
}

pub(super) fn campaign_content() -> Arc<Content> {
    let packs = [Pack::read(PACK), Pack::read(CAMPAIGN_PACK)];
    Arc::new(Content::load(packs).unwrap())
}

/// With the pack of choices, items and plans.
pub(super) fn schemes_content() -> Arc<Content> {
    let packs = [PACK, CAMPAIGN_PACK, SCHEMES_PACK].map(Pack::read);
    Arc::new(Content::load(packs).unwrap())
}
