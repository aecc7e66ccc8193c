ulimit -c 0
said=$("$VM" --enable-native-access=ALL-UNNAMED -Djava.library.path=. -cp out Main 2>&1)
echo "$said, status $?"
