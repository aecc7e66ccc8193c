package lib;

public class Guarded { public static int field; public static void method() {} }
