//! The class library in use, and what differs from one to another.

use std::path::PathBuf;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Library {
    /// `jdk-stubs`, compiled into the executable.
    Embedded,
    /// An installed JDK; `feature` is 17, 21 or 25.
    Jdk { home: PathBuf, feature: u16 },
}

impl Library {
    pub fn is_embedded(&self) -> bool {
        *self == Self::Embedded
    }

    /// The JDK whose field names, natives and messages the library has.
    pub fn feature(&self) -> u16 {
        match self {
            Self::Embedded => 17,
            Self::Jdk { feature, .. } => *feature,
        }
    }

    /// The newest class file version that runs on this library.
    pub fn max_major_version(&self) -> u16 {
        match self {
            Self::Embedded => 69,
            Self::Jdk { feature, .. } => feature + 44,
        }
    }

    /// Fields that the VM adds to a boot class, unless it declares one of that name. Reflection omits them.
    pub fn injected_fields(&self, class: &str) -> &'static [(&'static str, &'static str)] {
        const OBJECT: &str = "Ljava/lang/Object;";
        match class.strip_prefix("java/lang/") {
            Some("Class") => &[("vmClass", "I"), ("protectionDomain", OBJECT), ("signers", OBJECT)],
            Some("ClassLoader") => &[("vmLoader", "I")],
            Some("Thread") if self.feature() >= 21 => &[("scopedValueCache", OBJECT)],
            Some("Module") => &[("vmModule", "I")],
            Some("invoke/ResolvedMethodName") => &[("vmtarget", "I"), ("vmholder", OBJECT)],
            Some("invoke/MemberName") => &[("vmindex", "I")],
            _ => &[],
        }
    }
}
