"$VM" -cp none -Djava.class.path=out Main
"$VM" -Djava.class.path=none -cp out -ea: Main
"$VM" -cp out Wrong
