javac -g -nowarn -d out Main.java
gcc -Wall -shared -fPIC -pthread -I"$JDK/include" -I"$JDK/include/linux" -o libprobe.so probe.c
gcc -Wall -o block block.c
