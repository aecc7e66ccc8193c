package lib;

class Shy {}
