javac -g -d out Main.java
javac -g -d out later/Target.java
rm out/Gone.class
