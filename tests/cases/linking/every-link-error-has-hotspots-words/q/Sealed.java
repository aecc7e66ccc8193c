package q;

public sealed class Sealed { final class Only extends Sealed {} }
