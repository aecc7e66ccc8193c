mkdir data
touch data/a.txt data/b.txt data/c.dat
printf '@%s -cp out Main data\\*.txt "data\\*.txt" "a \\" b" data/?.dat *.none\r\n' "${JAVA[*]}" > run.bat
wine cmd /c run.bat
