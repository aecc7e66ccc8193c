javac -g -d out Main.java
gcc -Wall -shared -fPIC -I"$JDK/include" -I"$JDK/include/linux" -o libfatal.so fatal.c
