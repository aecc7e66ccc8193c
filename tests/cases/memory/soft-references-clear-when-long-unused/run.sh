"$VM" -Xmx64m -XX:SoftRefLRUPolicyMSPerMB=100000 -cp out Main
"$VM" -Xmx64m -XX:SoftRefLRUPolicyMSPerMB=1 -cp out Main
