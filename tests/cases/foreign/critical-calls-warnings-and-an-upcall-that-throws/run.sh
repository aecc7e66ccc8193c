# The warning names the class's folder, and the trace has frames of the library.
"$VM" -cp out Main 2>&1 | sed 's/ (file:.*)//' | grep -v '^	at '
echo "status ${PIPESTATUS[0]}"
"$VM" --illegal-native-access=deny -cp out Main 2>&1 | head -1 | sed 's/ (file:.*)//'
