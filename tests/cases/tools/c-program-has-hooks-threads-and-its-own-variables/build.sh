javac -g -d out Main.java
