javac -g -encoding UTF-8 -nowarn -d out Main.java
sed -n 's/^CHECK(\([a-z0-9_]*\)).*/{"\1", \1},/p' checks.c > list.h
gcc -Wall -Wno-main -shared -fPIC -pthread -I"$JDK/include" -I"$JDK/include/linux" -o libchecks.so checks.c
