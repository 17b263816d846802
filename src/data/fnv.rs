//! The FNV-1a hash. Stream names and pack fingerprints go through it, so changing it would change
//! every seeded game and every save.

pub(crate) const START: u64 = 0xcbf2_9ce4_8422_2325;

pub(crate) const fn add(hash: u64, byte: u8) -> u64 {
    (hash ^ byte as u64).wrapping_mul(0x0100_0000_01b3)
}
