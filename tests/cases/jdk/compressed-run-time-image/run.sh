for image in image1 image2; do
    if "$VM" -version 2>&1 | grep -q demitasse; then
        "$VM" --jdk $image -cp out Main
    else
        $image/bin/java -cp out Main
    fi
done
