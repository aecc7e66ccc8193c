javac -g -encoding UTF-8 -d out Main.java
for name in edges plugin; do
    gcc -Wall -shared -fPIC -pthread -I"$JDK/include" -I"$JDK/include/linux" -o lib$name.so $name.c
done
