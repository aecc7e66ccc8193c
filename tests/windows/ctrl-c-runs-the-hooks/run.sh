wine at-console ^C "${JAVA[@]}" -cp out Main
