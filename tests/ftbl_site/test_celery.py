import subprocess

from tests.support.serving import FTBL, site_environment

LOAD_TASKS = "from ftbl_site.celery import app; app.loader.import_default_modules()"


def test_nothing_is_imported_from_the_current_folder(tmp_path):
    for name in "matches", "leagues", "brotli", "somebodys_own":
        (tmp_path / f"{name}.py").write_text(f"raise SystemExit('{name}.py was run')")
    script = f"{LOAD_TASKS}; app.loader.import_task_module('somebodys_own')"
    done = subprocess.run(
        [*FTBL, "shell", "--no-imports", "--command", script],
        cwd=tmp_path,
        env=site_environment(),
        capture_output=True,
        text=True,
    )
    assert done.stderr.splitlines()[-1] == "ModuleNotFoundError: No module named 'somebodys_own'"
