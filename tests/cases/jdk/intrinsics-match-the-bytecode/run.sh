opens=
for package in java.lang java.math java.util sun.security.provider com.sun.crypto.provider jdk.internal.jimage; do
    opens="$opens --add-opens java.base/$package=ALL-UNNAMED"
done
"$VM" $opens -cp out Main
