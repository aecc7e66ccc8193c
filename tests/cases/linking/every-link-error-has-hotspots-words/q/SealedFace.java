package q;

public sealed interface SealedFace { final class Only implements SealedFace {} }
