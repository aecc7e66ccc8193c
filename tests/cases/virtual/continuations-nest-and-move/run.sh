"$VM" --add-exports java.base/jdk.internal.vm=ALL-UNNAMED -cp out Main
