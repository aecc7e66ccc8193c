for name in UTF-8 latin1 US-ASCII; do "$VM" -Dfile.encoding=$name -cp out Main | cat -v; done
