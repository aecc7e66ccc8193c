"$VM" -cp out p.Main
