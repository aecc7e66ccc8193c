javac -g -d out *.java programs/*.java
javac -g -d out/edited edited/*.java
