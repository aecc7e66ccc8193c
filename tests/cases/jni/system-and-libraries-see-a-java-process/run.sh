# A shell unblocks signals, so "$VM", which is a script, cannot stand in between.
eval "./block $VM_COMMAND --enable-native-access=ALL-UNNAMED -Djava.library.path=. -cp out Main"
