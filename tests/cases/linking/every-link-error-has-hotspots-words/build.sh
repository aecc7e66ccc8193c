asm="--add-exports java.base/jdk.internal.org.objectweb.asm=ALL-UNNAMED"
javac -g -d out Main.java q/*.java
javac $asm -d generator Generate.java
java $asm -cp generator Generate
