//! A value of a list in eight bytes. A number is itself, and the rest take the bits that no finite
//! number has.

use crate::Color;

const NOT_FINITE: u64 = 0x7ff << 52;
const TEXT: u64 = 1 << 63 | NOT_FINITE;
/// Of the 52 bits that are left for a text. The others are for its start.
const LENGTH_BITS: u32 = 19;
const START_BITS: u32 = 52 - LENGTH_BITS;
const BOOL: u64 = NOT_FINITE | 1 << 48;
const COLOR: u64 = NOT_FINITE | 2 << 48;
const APART: u64 = NOT_FINITE | 3 << 48;

/// What a [`Word`] says.
#[derive(Clone, Copy)]
pub(super) enum Packed {
    Bool(bool),
    Number(f64),
    Text {
        start: usize,
        length: usize,
    },
    Color(Color),
    /// The index of a value that is kept whole.
    Apart(usize),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Word(u64);

#[inline(always)]
fn low(bits: u32, of: u64) -> u64 {
    of & ((1 << bits) - 1)
}

impl Word {
    #[inline(always)]
    pub fn of_bool(flag: bool) -> Self {
        Self(BOOL | u64::from(flag))
    }

    #[inline(always)]
    pub fn of_number(number: f64) -> Option<Self> {
        number.is_finite().then_some(Self(number.to_bits()))
    }

    #[inline(always)]
    pub fn of_text(start: usize, length: usize) -> Option<Self> {
        let (start, length) = (start as u64, length as u64);
        let fits = start >> START_BITS == 0 && length >> LENGTH_BITS == 0;
        fits.then_some(Self(TEXT | start << LENGTH_BITS | length))
    }

    #[inline(always)]
    pub fn of_color(Color { r, g, b, a }: Color) -> Self {
        Self(COLOR | u64::from(u32::from_le_bytes([r, g, b, a])))
    }

    pub fn apart(index: usize) -> Self {
        Self(APART | index as u64)
    }

    #[inline(always)]
    pub fn unpack(self) -> Packed {
        let (number, payload) = (f64::from_bits(self.0), low(48, self.0));
        match self.0 - payload {
            _ if number.is_finite() => Packed::Number(number),
            TEXT.. => Packed::Text {
                start: low(START_BITS, self.0 >> LENGTH_BITS) as usize,
                length: low(LENGTH_BITS, self.0) as usize,
            },
            BOOL => Packed::Bool(payload != 0),
            COLOR => {
                let [r, g, b, a] = (payload as u32).to_le_bytes();
                Packed::Color(Color { r, g, b, a })
            }
            _ => Packed::Apart(payload as usize),
        }
    }
}
