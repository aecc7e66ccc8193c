"$VM" -Djava.security.manager=allow -cp out Main 2>&1 | grep -v ^WARNING
