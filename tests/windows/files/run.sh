"$VM" -Dfile.encoding=UTF-8 -cp out Main
