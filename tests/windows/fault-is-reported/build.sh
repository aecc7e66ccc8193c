javac -g -d out Main.java
gcc -shared -I"$JDK/include" -o fault.dll fault.c
