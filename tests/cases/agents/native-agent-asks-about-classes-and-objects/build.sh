javac -g -encoding UTF-8 -d out Main.java
gcc -O1 -Wall -shared -fPIC -I"$JDK/include" -I"$JDK/include/linux" -o libasker.so asker.c
