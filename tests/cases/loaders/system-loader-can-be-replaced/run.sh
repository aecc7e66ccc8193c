"$VM" -Xshare:off '-Djava.system.class.loader=Main$Custom' -cp out Main
"$VM" -Xshare:off -Djava.system.class.loader=Absent -cp out Main 2>&1 | head -2
