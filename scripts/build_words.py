"""Rebuild the reader's list of everyday words, by which it tells a name from a word.

The words come from SCOWL, by way of Debian's `wamerican` and `wbritish` packages. Its notice ships
beside them.
"""

import gzip
import shutil
from pathlib import Path

WORD_LISTS = Path("/usr/share/dict/american-english"), Path("/usr/share/dict/british-english")
NOTICE = Path("/usr/share/doc/wamerican/copyright")
DATA = Path(__file__).parent.parent / "bot" / "extract" / "data"


def main() -> None:
    listed = {word for path in WORD_LISTS for word in path.read_text(encoding="utf-8").split()}
    words = sorted(word for word in listed if word.isascii() and word.isalpha() and word.islower())
    (DATA / "everyday_words.txt.gz").write_bytes(gzip.compress("\n".join(words).encode(), mtime=0))
    shutil.copy(NOTICE, DATA / "everyday_words.copyright")


if __name__ == "__main__":
    main()
