//! Whole frames, to be read by eye when they change.

use super::gallery::PICTURED;
use super::rig::Rig;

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
