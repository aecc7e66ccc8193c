package lib;

public class Guarded { protected static int field; protected static void method() {} }
