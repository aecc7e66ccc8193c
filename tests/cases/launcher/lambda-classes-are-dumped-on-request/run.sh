mkdir given set
"$VM" -Djdk.internal.lambda.dumpProxyClasses=given -cp out Main
"$VM" -cp out Main set
ls given/Main* set/Main*
