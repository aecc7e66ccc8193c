package java.security;

/** Named by the descriptor of ClassLoader.defineClass. This library has no code sources, so every domain is null. */
public final class ProtectionDomain {
    private ProtectionDomain() {}
}
