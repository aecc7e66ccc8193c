"$VM" -Djdk.attach.allowAttachSelf=true -Djava.rmi.server.hostname=127.0.0.1 -Dshop.name=corner -cp out Main north
