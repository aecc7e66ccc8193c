javac -g -d out Main.java before/other/Secret.java
javac -g -d out after/other/Secret.java
