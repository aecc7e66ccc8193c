"$VM" -Xms8m -Xmx64m -Xss2m -XshowSettings:vm -cp out Main 2>&1 | grep -v 'Using VM'
"$VM" -Dgiven=yes -XshowSettings:properties -version 2>&1 | grep -E '^ *given|^Property'
"$VM" --limit-modules java.logging --list-modules -cp out Main | sed 's/@.*//'
"$VM" --describe-module java.logging | sed 's/@.*//' | sort
"$VM" --validate-modules -cp out Main
"$VM" -d absent
"$VM" --add-modules absent -version 2>&1 | head -2
"$VM" -Djava.ext.dirs=lib -version 2>&1 | grep -o -- '-Djava.*instead'
