from concurrent.futures import ThreadPoolExecutor

from ftbl_site.server.data_folder import secret_key


def test_first_starts_at_the_same_moment_agree_on_one_private_key(tmp_path):
    with ThreadPoolExecutor(8) as pool:
        (key,) = set(pool.map(secret_key, [tmp_path / "data"] * 8))
    (file,) = (tmp_path / "data").iterdir()
    assert len(key) >= 50
    assert file.stat().st_mode & 0o077 == 0
