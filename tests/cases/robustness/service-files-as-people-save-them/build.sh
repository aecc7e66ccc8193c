javac -encoding UTF-8 -d out Main.java
