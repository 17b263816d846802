//! `content/` is embedded, so a change to it must rebuild the library.

fn main() {
    println!("cargo::rerun-if-changed=content");
}
