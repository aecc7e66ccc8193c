//! A first form as bytes, so that a later run of the same build need not translate the method again.
//!
//! The bytes are the frame's size and then the tables, each a count and its rows. All are 16-bit words.

use super::translation::{Catch, Encoded, LoopCounter, Placed, Translation, UNIT_WORDS, UnitSite};
use super::unlock::{LockedObject, Unlock};
use crate::graph::{BytecodeSite, Scope};
use crate::isa::{Op, Opcode};
use crate::payload::MethodId;

/// The most units that a saved form has, so that the index of any of its words fits in a word.
const MAX_UNITS: usize = (1 << 16) / UNIT_WORDS;

impl Translation {
    /// Appends a first form to `out`, and says whether it did. It does not if the form is very long.
    pub fn save(&self, out: &mut Vec<u8>) -> bool {
        let Self { encoded, instructions, loops, frame_size, sites, scopes, catches, maps, stop_points } = self;
        assert!(scopes.len() == 1 && maps.is_none(), "only a first form is saved");
        let longest_list = catches.iter().map(Vec::len).max().unwrap_or(0);
        if encoded.units.len().max(catches.len()).max(longest_list) > MAX_UNITS {
            return false;
        }
        write_table(out, &[*frame_size], |&size| halves(size));
        write_table(out, &encoded.units, |&unit| unit);
        write_table(out, &encoded.targets, |&word| [word as u16]);
        write_table(out, instructions, |&Placed { unit, opcode: Opcode(op, form), .. }| {
            [unit as u16, op as u16, form.into()]
        });
        write_table(out, loops, |&LoopCounter { bci, unit, start }| {
            let [low, high] = halves(start);
            [bci, unit as u16, low, high]
        });
        write_table(out, sites, |&UnitSite { site, catches }| [site.bci, catches as u16]);
        write_table(out, stop_points, |&unit| [unit as u16]);
        let catches = if longest_list == 0 { &[] } else { &catches[..] };
        out.extend((catches.len() as u16).to_ne_bytes());
        for list in catches {
            write_table(out, list, |catch| [catch.catch_type, catch.unit as u16, word_of(catch.unlock)]);
        }
        true
    }

    /// The first form that [`save`](Self::save) wrote for a method. Other bytes give a panic or a wrong form.
    pub fn load(mut bytes: &[u8], method: MethodId) -> Translation {
        let bytes = &mut bytes;
        let frame_size = read_table(bytes).map(whole).sum();
        let units = read_table(bytes).collect();
        let targets = read_table(bytes).map(|[word]| word.into()).collect();
        let placed = |[unit, op, form]: [u16; 3]| Placed {
            // A first form stores every result.
            is_transient: false,
            unit: unit.into(),
            opcode: Opcode(Op::ALL[usize::from(op)], form as u8),
        };
        let instructions = read_table(bytes).map(placed).collect();
        let counter =
            |[bci, unit, low, high]: [u16; 4]| LoopCounter { bci, unit: unit.into(), start: whole([low, high]) };
        let loops = read_table(bytes).map(counter).collect();
        let site =
            |[bci, catches]: [u16; 2]| UnitSite { site: BytecodeSite { scope: 0, bci }, catches: catches.into() };
        let sites = read_table(bytes).map(site).collect();
        let stop_points = read_table(bytes).map(|[unit]| unit.into()).collect();
        let catch = |[catch_type, unit, unlock]: [u16; 3]| Catch {
            scope: 0,
            catch_type,
            unit: unit.into(),
            unlock: unlock_of(unlock),
        };
        let catches = (0..read_count(bytes)).map(|_| read_table(bytes).map(catch).collect()).collect();

        let (encoded, scopes) = (Encoded { units, targets }, [Scope { method, caller: None }].into());
        Translation { encoded, instructions, loops, frame_size, sites, scopes, catches, maps: None, stop_points }
    }
}

/// One more than the slot of the object that a handler unlocks, or zero. A first form's only constant is null.
fn word_of(unlock: Option<Unlock>) -> u16 {
    match unlock {
        Some(Unlock { object: LockedObject::Slot(slot), .. }) => slot as u16 + 1,
        _ => 0,
    }
}

fn unlock_of(word: u16) -> Option<Unlock> {
    Some(Unlock { scope: 0, object: LockedObject::Slot(word.checked_sub(1)?.into()) })
}

fn halves(number: u32) -> [u16; 2] {
    [number as u16, (number >> 16) as u16]
}

fn whole([low, high]: [u16; 2]) -> u32 {
    u32::from(low) | u32::from(high) << 16
}

fn write_table<T, const WORDS: usize>(out: &mut Vec<u8>, items: &[T], row_of: impl Fn(&T) -> [u16; WORDS]) {
    out.extend((items.len() as u16).to_ne_bytes());
    for item in items {
        out.extend_from_slice(row_of(item).map(u16::to_ne_bytes).as_flattened());
    }
}

fn read_count(bytes: &mut &[u8]) -> usize {
    let count = bytes.split_off(..2).expect("a table has a count");
    u16::from_ne_bytes([count[0], count[1]]).into()
}

fn read_table<'a, const WORDS: usize>(bytes: &mut &'a [u8]) -> impl Iterator<Item = [u16; WORDS]> + use<'a, WORDS> {
    let length = read_count(bytes) * WORDS * 2;
    let table = bytes.split_off(..length).expect("a table has its rows");
    let (words, _) = table.as_chunks::<2>();
    let (rows, _) = words.as_chunks::<WORDS>();
    rows.iter().map(|row| {
        let mut words = [0; WORDS];
        for column in 0..WORDS {
            words[column] = u16::from_ne_bytes(row[column]);
        }
        words
    })
}
