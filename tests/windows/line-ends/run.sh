printf 'typed\r\n' > typed
"$VM" -cp out Main < typed
"$VM" -Duser.language=en -cp out Absent
"$VM" -jar absent.jar
