package used;

public class Used {}
