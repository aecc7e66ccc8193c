javac -g --add-exports java.base/jdk.internal.vm=ALL-UNNAMED -d out Main.java
