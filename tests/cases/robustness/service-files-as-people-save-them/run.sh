mkdir -p out/META-INF/services
attempt() {
    echo "$1"
    printf "$2" > 'out/META-INF/services/Main$Plugin'
    "$VM" -cp out Main
}
attempt 'CRLF, and no last line end' '# 注释\r\n\r\n\tMain$One # first\r\nMain$One\r\nMain$二'
attempt 'byte-order mark' '\xef\xbb\xbfMain$One\n'
attempt 'two on a line' 'Main$One\nMain$One Main$二\n'
attempt 'unusable providers' 'Absent\nMain\nMain$Failing\nMain$Needy\nMain$One\n'
