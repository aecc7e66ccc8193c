//! The class library in use. What differs from one to another is in its [`Profile`].

use std::path::{Path, PathBuf};

use crate::profile::{EMBEDDED, Profile};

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
        self.profile().injected_fields(class)
    }

    pub(crate) fn home(&self) -> Option<&Path> {
        match self {
            Self::Embedded => None,
            Self::Jdk { home, .. } => Some(home),
        }
    }

    pub(crate) fn profile(&self) -> &'static Profile {
        match self {
            Self::Embedded => &EMBEDDED,
            Self::Jdk { feature, .. } => Profile::of_jdk(*feature),
        }
    }
}
