mkdir tools
javac -cp /usr/share/java/asm.jar -d tools Generate.java
javac -g -d out Main.java
java -cp /usr/share/java/asm.jar:tools Generate
