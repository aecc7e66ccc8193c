package lib;

public interface ShyFace {}
