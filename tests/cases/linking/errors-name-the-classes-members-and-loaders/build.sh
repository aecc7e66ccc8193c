javac -g -d out Main.java before/*.java before/lib/*.java
javac -g -d out after/*.java after/lib/*.java
