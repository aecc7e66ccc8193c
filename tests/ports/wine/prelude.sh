# What the scripts of tests/windows have besides "$VM" and $JDK, which here is the JDK for Windows.
eval "words=($VM_COMMAND)"
for ((at = 0; at < ${#words[@]}; at++)); do [[ ${words[at]} == */wine64 ]] && break; done

# Runs any program of Windows.
wine() { "${words[@]:0:at+1}" "$@"; }

# The VM's executable alone, and with its first arguments, as Windows names them.
EXE=Z:${words[at+1]//\//\\}
JAVA=("$EXE" "${words[@]:at+2}")

# The current folder.
HERE=Z:${PWD//\//\\}
