package lib;

public class Shy {}
