"$VM" -cp out Main /dev/full
(ulimit -f 500 && "$VM" -cp out Main large.txt)
"$VM" -cp out Main >&- <&-
echo "status $?, $(cat kept.txt)"
