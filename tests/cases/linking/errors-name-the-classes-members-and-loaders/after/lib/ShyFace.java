package lib;

interface ShyFace {}
