//! CRC-32C of long runs of bytes on x86-64.
//!
//! Each `crc32` instruction waits for the one before it, so the processor is kept busy only by several sums at once. A
//! block is cut into *lanes*, each is summed from zero, and the sums are joined by carry-less multiplication.
#![allow(unsafe_code)] // The processor is asked what it can do.

use std::arch::x86_64::{_mm_clmulepi64_si128, _mm_crc32_u64, _mm_cvtsi64_si128, _mm_cvtsi128_si64};

const LANES: usize = 6;
const LANE_WORDS: usize = 80;
const BLOCK: usize = LANES * LANE_WORDS * 8;
/// Castagnoli's, with the lowest power in the highest bit.
const POLYNOMIAL: u32 = 0x82F6_3B78;
/// Multiplying adds one to the power, and reducing the product by `crc32` adds 32.
const PAST_A_LANE: u32 = power_of_x(LANE_WORDS * 64 - 33);

/// Counts the whole blocks of `bytes` into the sum, which is not complemented. Gives that and the bytes that are left.
pub fn update(sum: u32, bytes: &[u8]) -> (u32, &[u8]) {
    let (blocks, rest) = bytes.as_chunks::<BLOCK>();
    if blocks.is_empty() || !is_x86_feature_detected!("sse4.2") || !is_x86_feature_detected!("pclmulqdq") {
        return (sum, bytes);
    }
    // SAFETY: the processor has both features.
    (unsafe { sum_of_blocks(sum, blocks) }, rest)
}

#[target_feature(enable = "sse4.2,pclmulqdq")]
fn sum_of_blocks(sum: u32, blocks: &[[u8; BLOCK]]) -> u32 {
    let mut sum = u64::from(sum);
    for block in blocks {
        let (words, _) = block.as_chunks::<8>();
        let mut lane_sums = [0; LANES];
        for index in 0..LANE_WORDS {
            for (lane, lane_sum) in lane_sums.iter_mut().enumerate() {
                *lane_sum = _mm_crc32_u64(*lane_sum, u64::from_le_bytes(words[lane * LANE_WORDS + index]));
            }
        }
        for lane_sum in lane_sums {
            sum = after_a_lane_of_zeros(sum) ^ lane_sum;
        }
    }
    sum as u32
}

#[target_feature(enable = "sse4.2,pclmulqdq")]
fn after_a_lane_of_zeros(sum: u64) -> u64 {
    let product = _mm_clmulepi64_si128::<0>(_mm_cvtsi64_si128(sum as i64), _mm_cvtsi64_si128(PAST_A_LANE.into()));
    _mm_crc32_u64(0, _mm_cvtsi128_si64(product) as u64)
}

/// Modulo the polynomial.
pub const fn power_of_x(mut exponent: usize) -> u32 {
    let mut power = 1 << 31;
    while exponent > 0 {
        power = if power & 1 == 0 { power >> 1 } else { power >> 1 ^ POLYNOMIAL };
        exponent -= 1;
    }
    power
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn any_length_from_any_sum_gives_what_one_lane_does() {
        let mut random = fastrand::Rng::with_seed(32);
        let bytes: Vec<u8> = std::iter::repeat_with(|| random.u8(..)).take(4 * BLOCK).collect();
        let lengths = [0, BLOCK - 1, BLOCK, BLOCK + 1, 3 * BLOCK + 7];
        for length in lengths.into_iter().cycle().take(100) {
            let (start, sum) = (random.usize(..16), random.u32(..));
            let bytes = &bytes[start..start + length];
            let (partial, rest) = update(sum, bytes);
            assert_eq!(crc32c::crc32c_append(!partial, rest), crc32c::crc32c_append(!sum, bytes), "{length} bytes");
        }
    }
}
