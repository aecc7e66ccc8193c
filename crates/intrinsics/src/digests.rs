//! The compression functions of the JDK's message digests. Each call takes one block; padding stays in Java.

use natives::table::{Table, checked};
use runtime::{Handle, KnownField, Object, Primitive, Thread};

use crate::access::{block, slice};

macro_rules! digest {
    ($class:literal, $function:path) => {
        (
            $class,
            &[(
                "implCompress",
                "([BI)V",
                quick!(|it, digest: Handle, input: Handle, from: i32| {
                    static STATE: KnownField = KnownField::new($class, "state");
                    compress(it, digest.handle(it, &STATE)?, block(it, input, from)?, $function)?
                }),
            )],
        )
    };
}

#[rustfmt::skip]
pub static INTERNAL: Table = checked(&[
    digest!("sun/security/provider/MD5", md5::block_api::compress),
    digest!("sun/security/provider/SHA", sha1::block_api::compress),
    digest!("sun/security/provider/SHA2", sha2::block_api::compress256),
    digest!("sun/security/provider/SHA5", sha2::block_api::compress512),
    ("sun/security/provider/SHA3", &[
        ("implCompress", "([BI)V", quick!(|it, digest: Handle, input: Handle, from: i32| absorb(it, digest, input, from)?)),
        ("keccak", "()V", quick!(|it, digest: Handle| permute(it, digest.handle(it, &SPONGE)?)?)),
        ("keccak", "([J)V", quick!(|it, state: Handle| permute(it, state)?)),
    ]),
]);

fields!("sun/security/provider/DigestBase": BLOCK_SIZE: i32 = "blockSize");
// A `byte[]` or a `long[]`, by the JDK. In little-endian memory they are the same.
fields!("sun/security/provider/SHA3": SPONGE = "state");

/// The words of Keccak's state (FIPS 202, 3.1).
const LANES: usize = 25;

#[inline]
fn compress<Word: Primitive, const WORDS: usize, const BLOCK: usize>(
    thread: &mut Thread,
    state: Handle,
    block: [u8; BLOCK],
    function: impl Fn(&mut [Word; WORDS], &[[u8; BLOCK]]),
) -> Option<()> {
    function(state.elements_mut(thread).try_into().ok()?, &[block]);
    Some(())
}

fn absorb(thread: &mut Thread, digest: Handle, input: Handle, from: i32) -> Option<()> {
    let state = digest.handle(thread, &SPONGE)?;
    if state.is_same(input) || state.elements::<u64>(thread).len() != LANES {
        return None;
    }
    state.write_elements(thread, |thread, bytes: &mut [u8]| {
        let block = slice::<u8>(thread, input, from, digest.get(&BLOCK_SIZE))?;
        bytes.iter_mut().zip(block).for_each(|(byte, new)| *byte ^= new);
        Some(())
    })?;
    permute(thread, state)
}

fn permute(thread: &mut Thread, state: Handle) -> Option<()> {
    let lanes: &mut [u64; LANES] = state.elements_mut(thread).try_into().ok()?;
    keccak::Keccak::new().with_f1600(|permutation| permutation(lanes));
    Some(())
}
