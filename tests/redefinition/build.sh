javac -g -d out *.java
javac -g -d second second/Shape.java
printf 'Premain-Class: Main\nCan-Redefine-Classes: true\n' > manifest.txt
jar cfm agent.jar manifest.txt
