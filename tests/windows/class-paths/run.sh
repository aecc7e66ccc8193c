java() { "$VM" -Dfile.encoding=UTF-8 "$@"; }
for path in 'out;lib\part.jar' 'out;lib\*' 'out/;lib/*' "$HERE\\out;$HERE\\lib\\*" '.\out;作业 1\类'; do
    java -cp "$path" Main
done
java -jar "$HERE\\作业 1.jar"
CLASSPATH='out;lib\*' java Main
# As Notepad saves it on a Chinese Windows.
printf '%s\r\n' -cp '"out;作业 1\\类"' Main | iconv -t GBK > arguments
java @arguments
java -cp out:lib/part.jar Main 2> /dev/null
echo "with a colon: $?"
java "-Xlog:gc:file=$HERE\\gc.log" -cp 'out;lib\*' Main > /dev/null && ls gc.log
