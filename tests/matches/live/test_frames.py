import zlib

from matches.live.frames import LONGEST_TEXT, CloseCode, compact_frame, size


def test_only_text_past_the_limit_is_compressed():
    longest = "x" * LONGEST_TEXT
    assert compact_frame(longest)["text"] == longest
    assert zlib.decompress(compact_frame(f"{longest}!")["bytes"]).decode() == f"{longest}!"


def test_text_and_bytes_both_count_towards_a_backlog():
    packed = compact_frame("x" * 2 * LONGEST_TEXT)
    assert size([compact_frame("four"), packed, CloseCode.GONE.frame]) == 4 + len(packed["bytes"])
