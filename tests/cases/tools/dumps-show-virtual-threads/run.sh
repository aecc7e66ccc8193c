"$VM" -cp out Main
ours() { grep -E 'virtual|Main[.$][dtLS]' | sed -E 's/<0x\w+> |@\w+| 20.*Z$|^#[0-9]+ //g'; }
ours < carriers.txt
for name in passenger driver; do sed -n "/\"$name\"/,/^$/p" all.txt | ours; done
python3 frames.py heap.hprof
