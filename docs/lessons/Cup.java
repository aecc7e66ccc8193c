public class Cup {}
