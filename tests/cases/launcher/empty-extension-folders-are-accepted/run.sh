for key in java.ext.dirs java.endorsed.dirs; do
    for value in '' = '=""'; do "$VM" -D$key$value -cp out Main $key; done
done
"$VM" -Djava.endorsed.dirs=lib -cp out Main java.endorsed.dirs
