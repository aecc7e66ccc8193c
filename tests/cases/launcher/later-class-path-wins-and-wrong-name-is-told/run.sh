"$VM" -cp none -Djava.class.path=out Main
"$VM" -Djava.class.path=none -cp out -ea: Main
(cd out && "$VM" Main)
"$VM" -cp out Wrong
