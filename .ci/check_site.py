"""Fail if the built site has a broken link, a stored warning or a path of the machine that built it."""

import re
import sys
from pathlib import Path
from urllib.parse import unquote

site = Path(sys.argv[1])
pages = sorted(site.rglob("*.html"))
faults = []
for page in pages:
    text = page.read_text(encoding="utf-8")
    for link, anchor in re.findall(r'<(?:a|img)\b[^>]*?\b(?:href|src)="([^"#:]+)(?:#([^"]*))?"', text):
        target = site / link[1:] if link.startswith("/") else page.parent / unquote(link)
        if not target.exists() or (anchor and f'id="{anchor}"' not in target.read_text(encoding="utf-8")):
            faults.append(f"{page}: broken link {link} {anchor}")
    faults += [f"{page}: {found}" for found in re.findall(r"cell-output-stderr|site-packages|/tmp/\w+|/home/\w+", text)]
print("\n".join(faults) or f"{len(pages)} pages checked")
sys.exit(bool(faults) or not pages)
