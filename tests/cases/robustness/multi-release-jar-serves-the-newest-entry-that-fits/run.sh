"$VM" -jar true.jar
"$VM" -cp true.jar Main
"$VM" -jar false.jar
