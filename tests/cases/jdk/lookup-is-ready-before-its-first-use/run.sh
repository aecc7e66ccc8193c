"$VM" -cp out Main 2> /dev/null
