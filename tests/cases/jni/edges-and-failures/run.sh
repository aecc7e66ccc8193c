"$VM" --enable-native-access=ALL-UNNAMED -Djava.library.path=. -Dplugin="$PWD/libplugin.so" -cp out Main
