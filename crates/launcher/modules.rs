//! The module system's options. The library's boot code reads them all as system properties.

use crate::failure::LaunchError;
use vm::Options;

/// Each option and its property. One that ends with a dot is numbered, so that the option can repeat.
const PROPERTIES: [(&str, &str); 9] = [
    ("--module-path", "jdk.module.path"),
    ("--upgrade-module-path", "jdk.module.upgrade.path"),
    ("--limit-modules", "jdk.module.limitmods"),
    ("--add-modules", "jdk.module.addmods."),
    ("--add-reads", "jdk.module.addreads."),
    ("--add-exports", "jdk.module.addexports."),
    ("--add-opens", "jdk.module.addopens."),
    ("--patch-module", "jdk.module.patch."),
    ("--enable-native-access", "jdk.module.enable.native.access."),
];

/// Whether this is the name of an option whose value may be the next word.
pub fn takes_value(name: &str) -> bool {
    PROPERTIES.iter().any(|(option, _)| *option == name)
}

/// Whether this property is one by which an option reaches the library, so that `-D` must not set it.
pub fn is_reserved(name: &str) -> bool {
    let is_under = |property: &str| {
        let rest = name.strip_prefix(property.trim_end_matches('.'));
        rest.is_some_and(|rest| rest.is_empty() || rest.starts_with('.'))
    };
    PROPERTIES.iter().any(|(_, property)| is_under(property)) || is_under("jdk.module.illegal.native.access")
}

/// Applies `flag` if it is a module option, and says whether it was.
pub fn apply(flag: &str, options: &mut Options) -> Result<bool, LaunchError> {
    let Some((name, value)) = flag.split_once('=') else { return Ok(false) };
    let Some(&(_, property)) = PROPERTIES.iter().find(|(option, _)| *option == name) else { return Ok(false) };
    if value.is_empty() {
        return Err(LaunchError::error(format!("{name}= requires modules to be specified")));
    }
    if name == "--patch-module" && !value.contains('=') {
        return Err(LaunchError::flag("Missing '=' in --patch-module specification"));
    }
    if options.library.is_embedded() {
        // With no modules nothing is closed, so only the options that bring code cannot be met.
        return match name.ends_with("module-path") || name == "--patch-module" {
            true => Err(crate::library::needs_jdk(name)),
            false => Ok(true),
        };
    }
    let number = options.properties.iter().filter(|(key, _)| key.starts_with(property)).count();
    let key = if property.ends_with('.') { format!("{property}{number}") } else { property.into() };
    options.properties.push((key, value.into()));
    Ok(true)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn module_options_are_numbered_properties() {
        let mut options = Options::new(vm::Library::Jdk { home: "/jdk".into(), feature: 17 });
        for flag in ["--add-opens=a/b=c", "--add-exports=d/e=f", "--add-opens=g/h=i"] {
            assert_eq!(apply(flag, &mut options), Ok(true));
        }
        assert_eq!(options.property("jdk.module.addopens.1"), Some("g/h=i"));
        assert_eq!(options.property("jdk.module.addexports.0"), Some("d/e=f"));
    }

    #[test]
    fn only_their_own_properties_are_reserved() {
        assert!(["jdk.module.path", "jdk.module.addopens", "jdk.module.patch.7"].into_iter().all(is_reserved));
        assert!(!["jdk.module.addopensx", "jdk.module.main", "jdk.module"].into_iter().any(is_reserved));
    }
}
