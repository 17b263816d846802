//! Whole frames, to be read by eye when they change.

use super::gallery::PICTURED;
use super::rig::Rig;
use super::showcase;
use super::styles::with_styles;

#[test]
fn the_main_screens_look_as_they_did() {
    for scene in PICTURED {
        let mut rig = (scene.reach)(Rig::new());
        rig.shows(scene.proof);
        for (columns, rows) in [(80, 24), (120, 40)] {
            let name = format!("{}_{columns}x{rows}", scene.name);
            let frame = rig.resize(columns, rows).text();
            insta::with_settings!(
                { prepend_module_to_snapshot => false, omit_expression => true },
                { insta::assert_snapshot!(name, frame) }
            );
        }
    }
}

#[test]
fn the_shipped_screens_have_the_styles_that_they_had() {
    for scene in showcase::SCENES {
        let mut rig = (scene.reach)(Rig::at_night());
        let frame = with_styles(rig.shows(scene.proof));
        insta::with_settings!(
            { prepend_module_to_snapshot => false, omit_expression => true },
            { insta::assert_snapshot!(format!("styled_{}", scene.name), frame) }
        );
    }
}
