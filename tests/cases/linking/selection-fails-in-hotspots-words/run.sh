"$VM" -cp out Main 60
