ulimit -n 32
"$VM" -cp out Main
