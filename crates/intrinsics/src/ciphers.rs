//! AES, its counter mode, and the hash of GCM. Keys are expanded, and the other modes are run, in Java.

use aes::hazmat::{self, Block};
use ghash::GHash;
use ghash::universal_hash::UniversalHash;
use natives::table::{Table, checked};
use runtime::{Handle, Object, Thread};

use crate::access::{block, pieces, range_in, slice_mut};

const AES: &str = "com/sun/crypto/provider/AESCrypt";
const COUNTER_MODE: &str = "com/sun/crypto/provider/CounterMode";
const BLOCK: usize = 16;

macro_rules! one_block {
    ($name:literal, $direction:ident) => {
        (
            $name,
            "([BI[BI)V",
            quick!(|it, cipher: Handle, input: Handle, from: i32, output: Handle, to: i32| {
                let result = RoundKeys::of(it, cipher)?.$direction(block(it, input, from)?);
                slice_mut(it, output, to, BLOCK as i32)?.copy_from_slice(&result)
            }),
        )
    };
}

#[rustfmt::skip]
pub static INTERNAL: Table = checked(&[
    (AES, &[one_block!("implEncryptBlock", encrypt), one_block!("implDecryptBlock", decrypt)]),
    (COUNTER_MODE, &[("implCrypt", "([BII[BI)I",
        quick!(|it, mode: Handle, input: Handle, from: i32, count: i32, output: Handle, to: i32| {
            count_and_crypt(it, mode, (input, from), (output, to), count)?
        }),
    )]),
    ("com/sun/crypto/provider/GHASH", &[("processBlocks", "([BII[J[J)V",
        quick!(|it, input: Handle, from: i32, blocks: i32, state: Handle, key: Handle| {
            hash_blocks(it, input, from, blocks, state, key)?
        }),
    )]),
]);

fields!(AES: SCHEDULE = "K");
fields!("com/sun/crypto/provider/FeedbackCipher": CIPHER = "embeddedCipher");
fields!(COUNTER_MODE: COUNTER = "counter", PAD = "encryptedCounter", PAD_USED: i32 = "used");

/// The key schedule (FIPS 197, 5.2) for the direction that the cipher was set up for.
struct RoundKeys {
    keys: [Block; 15],
    rounds: usize,
}

impl RoundKeys {
    fn of(thread: &Thread, cipher: Handle) -> Option<Self> {
        let words = cipher.reference(thread, &SCHEDULE)?.elements::<u32>(thread);
        let rounds = [10, 12, 14].into_iter().find(|rounds| words.len() == 4 * (rounds + 1))?;
        let mut keys = [Block::default(); 15];
        for (key, words) in keys.iter_mut().zip(words.as_chunks::<4>().0) {
            key.copy_from_slice(words.map(u32::to_be_bytes).as_flattened());
        }
        Some(Self { keys, rounds })
    }

    /// FIPS 197, 5.1. The crate has only whole rounds, so the last one's mixing of columns is undone.
    fn encrypt(&self, input: [u8; BLOCK]) -> [u8; BLOCK] {
        let mut state = xor(input, self.keys[0].into()).into();
        self.keys[1..self.rounds].iter().for_each(|key| hazmat::cipher_round(&mut state, key));
        hazmat::cipher_round(&mut state, &Block::default());
        hazmat::inv_mix_columns(&mut state);
        xor(state.into(), self.keys[self.rounds].into())
    }

    /// The equivalent inverse cipher (FIPS 197, 5.3.5). The library keeps the key that is used last in front.
    fn decrypt(&self, input: [u8; BLOCK]) -> [u8; BLOCK] {
        let mut state = xor(input, self.keys[1].into()).into();
        self.keys[2..=self.rounds].iter().for_each(|key| hazmat::equiv_inv_cipher_round(&mut state, key));
        hazmat::equiv_inv_cipher_round(&mut state, &Block::default());
        hazmat::mix_columns(&mut state);
        xor(state.into(), self.keys[0].into())
    }
}

fn xor(first: [u8; BLOCK], second: [u8; BLOCK]) -> [u8; BLOCK] {
    std::array::from_fn(|index| first[index] ^ second[index])
}

/// Counter mode (SP 800-38A, 6.5): the input is combined with a pad, each block of which is the next number, encrypted.
fn count_and_crypt(
    thread: &mut Thread,
    mode: Handle,
    (input, from): (Handle, i32),
    (output, to): (Handle, i32),
    count: i32,
) -> Option<i32> {
    let (source, target) = (range_in(input, from, count)?, range_in(output, to, count)?);
    // The bytecode would read what it has just written.
    if input.is_same(output) && source.start < target.start && target.start < source.end {
        return None;
    }
    let keys = RoundKeys::of(thread, mode.handle(thread, &CIPHER).filter(|cipher| cipher.class().name == AES)?)?;
    let (kept_counter, kept_pad) = (mode.handle(thread, &COUNTER)?, mode.handle(thread, &PAD)?);
    let mut counter = u128::from_be_bytes(block(thread, kept_counter, 0)?);
    let (mut pad, mut used) = (block(thread, kept_pad, 0)?, usize::try_from(mode.get(&PAD_USED)).ok()?);

    let mut done = 0;
    while done < source.len() {
        if used >= BLOCK {
            (pad, used) = (keys.encrypt(counter.to_be_bytes()), 0);
            counter = counter.wrapping_add(1);
            thread.poll();
        }
        let length = (BLOCK - used).min(source.len() - done);
        let mut text = [0; BLOCK];
        text[used..][..length].copy_from_slice(&input.elements(thread)[source.start + done..][..length]);
        output.elements_mut(thread)[target.start + done..][..length].copy_from_slice(&xor(text, pad)[used..][..length]);
        (done, used) = (done + length, used + length);
    }

    kept_counter.elements_mut(thread)[..BLOCK].copy_from_slice(&counter.to_be_bytes());
    kept_pad.elements_mut(thread)[..BLOCK].copy_from_slice(&pad);
    mode.set(&PAD_USED, used as i32);
    Some(count)
}

/// GHASH (SP 800-38D, 6.4). The library keeps its state and its key as two `long`s each, the high one first.
fn hash_blocks(thread: &mut Thread, input: Handle, from: i32, blocks: i32, state: Handle, key: Handle) -> Option<()> {
    let as_block = |longs: Handle| {
        let &[high, low] = longs.elements::<u64>(thread).first_chunk()?;
        Some((u128::from(high) << 64 | u128::from(low)).to_be_bytes())
    };
    let (mut sum, key) = (as_block(state)?, as_block(key)?);
    for piece in pieces(range_in(input, from, blocks.checked_mul(BLOCK as i32)?)?, 4096 * BLOCK) {
        // A new hash starts from zero, so the sum so far goes in with the first block.
        let (&first, rest) = input.elements::<u8>(thread)[piece].split_first_chunk()?;
        let mut hash = GHash::new(&key.into());
        hash.update(&[xor(sum, first).into()]);
        hash.update_padded(rest);
        sum = hash.finalize().into();
        thread.poll();
    }
    let sum = u128::from_be_bytes(sum);
    state.elements_mut(thread)[..2].copy_from_slice(&[(sum >> 64) as u64, sum as u64]);
    Some(())
}
