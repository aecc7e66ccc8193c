wine at-console ^C "${JAVA[@]}" --explain-html '页面 1.html' -cp out Main | tail -1 | cut -d, -f1
grep -o 'still has its page\|</html>' '页面 1.html' | sort
