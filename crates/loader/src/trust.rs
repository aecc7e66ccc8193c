//! The loaders that the VM trusts more than others.

use runtime::LoaderRef;

/// Whether a loader may have packages under `java`.
pub fn is_privileged(loader: LoaderRef) -> bool {
    loader.object_class().is_none_or(|class| class.name == "jdk/internal/loader/ClassLoaders$PlatformClassLoader")
}

/// Up to JDK 21, reflection generates subclasses of `MagicAccessorImpl`, each in a loader of this
/// kind. They stand in for the VM, so they are not verified and may access anything.
pub fn is_reflection_loader(loader: LoaderRef) -> bool {
    let class = loader.object_class();
    class.is_some_and(|class| class.loader.is_boot() && class.name == "jdk/internal/reflect/DelegatingClassLoader")
}
