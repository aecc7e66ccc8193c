javac -g -d out/boot boot/Caller.java
javac -g -cp out/boot -d out/app Main.java before/Odd.java
javac -g -cp out/boot -d out/app after/Odd.java
