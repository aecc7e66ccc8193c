javac -g -d out Main.java
gcc -O2 -Wall -shared -fPIC -pthread -o libcallers.so callers.c
