mkdir -p real/inner
ln -s real/inner link
"$VM" -cp out Main
ls real
