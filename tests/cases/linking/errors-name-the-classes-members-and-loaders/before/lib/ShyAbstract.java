package lib;

public abstract class ShyAbstract {}
