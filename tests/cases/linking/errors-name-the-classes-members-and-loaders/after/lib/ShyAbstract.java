package lib;

abstract class ShyAbstract {}
