//! The versions of JNI.

use jni_sys::{JNI_VERSION_1_1, JNI_VERSION_1_2, JNI_VERSION_1_4, JNI_VERSION_1_6, JNI_VERSION_1_8, JNI_VERSION_9};
use jni_sys::{JNI_VERSION_10, JNI_VERSION_19, JNI_VERSION_20, JNI_VERSION_21, JNI_VERSION_24};

const KNOWN: [i32; 11] = [
    JNI_VERSION_1_1,
    JNI_VERSION_1_2,
    JNI_VERSION_1_4,
    JNI_VERSION_1_6,
    JNI_VERSION_1_8,
    JNI_VERSION_9,
    JNI_VERSION_10,
    JNI_VERSION_19,
    JNI_VERSION_20,
    JNI_VERSION_21,
    JNI_VERSION_24,
];

/// The newest version that the JDK in use has.
pub fn newest() -> i32 {
    // The major number is the high half.
    i32::from(runtime::profile().jni_version) << 16
}

pub extern "C" fn is_supported(wanted: i32) -> bool {
    is_supported_by(runtime::profile(), wanted)
}

pub fn is_supported_by(library: &runtime::Profile, wanted: i32) -> bool {
    KNOWN.contains(&wanted) && wanted >> 16 <= i32::from(library.jni_version)
}
