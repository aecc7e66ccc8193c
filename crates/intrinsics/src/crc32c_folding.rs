//! CRC-32C of long runs of bytes on an x86-64 with carry-less multiplication of 512-bit vectors.
//!
//! Multiplying a block by a power of x *folds* it onto the next one, and leaves the checksum of the whole as it was. In
//! the end one block is left to be summed.
#![allow(unsafe_code)] // The processor is asked what it can do.

/// Counts the whole blocks of `bytes` into the sum, which is not complemented. Gives that and the bytes that are left.
#[rustversion::since(1.89)]
pub fn update(sum: u32, bytes: &[u8]) -> (u32, &[u8]) {
    /// Fewer blocks are quicker without folding.
    const WORTH_FOLDING: usize = 4;
    let (blocks, rest) = bytes.as_chunks::<{ vectors::BLOCK }>();
    if blocks.len() < WORTH_FOLDING || !is_x86_feature_detected!("avx512f") || !is_x86_feature_detected!("vpclmulqdq") {
        return (sum, bytes);
    }
    // SAFETY: the processor has both features.
    let last = unsafe { vectors::fold(sum, blocks) };
    (!crc32c::crc32c_append(!0, &last), rest)
}

/// An older compiler has no such vectors.
#[rustversion::before(1.89)]
pub fn update(sum: u32, bytes: &[u8]) -> (u32, &[u8]) {
    (sum, bytes)
}

#[rustversion::since(1.89)]
#[clippy::msrv = "1.89"]
mod vectors {
    use std::arch::x86_64::{
        __m512i, _mm512_clmulepi64_epi128, _mm512_set_epi64, _mm512_set4_epi64, _mm512_xor_si512 as xor,
    };
    use std::mem::transmute;

    use crate::crc32c_lanes::power_of_x;

    /// Several vectors, since each multiplication waits for the one before it in its own.
    type Block = [__m512i; 4];
    pub const BLOCK: usize = size_of::<Block>();
    /// What moves each half of 128 bits on by a block. Multiplying adds one to the power, and the factor's place 32.
    const FIRST_HALF: i64 = power_of_x(8 * BLOCK + 64 - 33) as i64;
    const SECOND_HALF: i64 = power_of_x(8 * BLOCK - 33) as i64;

    /// A block whose sum from zero is that of all these from `sum`.
    #[target_feature(enable = "avx512f,vpclmulqdq")]
    pub fn fold(sum: u32, blocks: &[[u8; BLOCK]]) -> [u8; BLOCK] {
        // SAFETY: any bytes are vectors.
        let vectors_of = |block: &[u8; BLOCK]| unsafe { transmute::<[u8; BLOCK], Block>(*block) };
        let factors = _mm512_set4_epi64(SECOND_HALF, FIRST_HALF, SECOND_HALF, FIRST_HALF);
        let mut folded = vectors_of(&blocks[0]);
        folded[0] = xor(folded[0], _mm512_set_epi64(0, 0, 0, 0, 0, 0, 0, sum.into()));
        for block in &blocks[1..] {
            for (vector, next) in folded.iter_mut().zip(vectors_of(block)) {
                let first_halves = _mm512_clmulepi64_epi128::<0x00>(*vector, factors);
                let second_halves = _mm512_clmulepi64_epi128::<0x11>(*vector, factors);
                *vector = xor(xor(first_halves, second_halves), next);
            }
        }
        // SAFETY: any vectors are bytes.
        unsafe { transmute::<Block, [u8; BLOCK]>(folded) }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn any_length_from_any_sum_gives_what_plain_summing_does() {
        let mut random = fastrand::Rng::with_seed(32);
        let bytes: Vec<u8> = std::iter::repeat_with(|| random.u8(..)).take(4000).collect();
        for length in 0..3000 {
            let (start, sum) = (random.usize(..64), random.u32(..));
            let bytes = &bytes[start..start + length];
            let (partial, rest) = update(sum, bytes);
            assert_eq!(crc32c::crc32c_append(!partial, rest), crc32c::crc32c_append(!sum, bytes), "{length} bytes");
        }
    }
}
