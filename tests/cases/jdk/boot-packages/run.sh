"$VM" -cp out Main
