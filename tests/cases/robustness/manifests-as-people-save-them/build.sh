javac -encoding UTF-8 -d out Main.java
python3 - <<'END'
from zipfile import ZipFile
name = "Main-Class: 主类".encode()
manifests = {
    "crlf": b"Manifest-Version: 1.0\r\nMain-Class: Main\r\n", "cr": b"Manifest-Version: 1.0\rMain-Class: Main\r",
    "spaces": b"Main-Class:  Main \n", "unicode": name + b"\n", "cut": name[:-1] + b"\n " + name[-1:] + b"\n",
    "unended": b"Manifest-Version: 1.0\nMain-Class: Main", "late": b"Manifest-Version: 1.0\n\nName: x\nMain-Class: Main\n",
    "marked": b"\xef\xbb\xbfMain-Class: Main\n", "tight": b"Main-Class:Main\n", "utf16": "Main-Class: Main\n".encode("utf-16"),
    "empty": b"", "none": None,
}
for jar, manifest in manifests.items():
    with ZipFile(f"{jar}.jar", "w") as archive:
        if manifest is not None:
            archive.writestr("META-INF/MANIFEST.MF", manifest)
        for entry in "Main.class", "主类.class":
            archive.write(f"out/{entry}", entry)
END
