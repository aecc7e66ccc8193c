package other;

public class Secret extends RuntimeException {}
