package vault;

public class Gold {}
