javac -g -nowarn -d out *.java vault/*.java
