package other;

class Secret extends RuntimeException {}
