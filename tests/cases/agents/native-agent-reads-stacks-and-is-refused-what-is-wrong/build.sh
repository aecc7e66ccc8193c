javac -g -d out Main.java
gcc -O1 -Wall -shared -fPIC -I"$JDK/include" -I"$JDK/include/linux" -o libprobe.so probe.c
