package vault;

public class Alarm extends RuntimeException {}
