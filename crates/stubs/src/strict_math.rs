//! The functions of `StrictMath` in which the `libm` crate gives fdlibm's every bit, and `Math` may not.

use natives::pure;
use natives::table::{Table, checked};

pub static NATIVES: Table = checked(&[(
    "java/lang/StrictMath",
    &[
        ("exp", "(D)D", pure!(|x: f64| libm::exp(x))),
        ("power", "(DD)D", pure!(|base: f64, exponent: f64| libm::pow(base, exponent))),
    ],
)]);
