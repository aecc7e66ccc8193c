# With class data sharing, adding to the boot class path causes a warning.
"$VM" -Xshare:off -jar app.jar
