"$VM" '-XX:OnError=echo ran> note' -cp out Main 2>&1 | grep -o 'EXCEPTION.*\|at Main.*'
cat note
