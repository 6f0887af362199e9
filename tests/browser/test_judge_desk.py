import zipfile

from playwright.sync_api import expect

from support.cases import JUDGE_FILES, RIGHT_PROGRAM
from support.site import link

INPUT = "Judge input, or a bare board"
EDITOR_FETCHED = "performance.getEntries().some(({ name }) => name.includes('code-editor'))"


def test_pasting_opening_and_comparing(visit, tmp_path):
    site = visit()
    site.press("Judge")
    site.fill(INPUT, (JUDGE_FILES / "oil-three-cases.in").read_text())
    site.reads("reading", "Oil Skimming, 3 cases, # is oil")
    assert (
        site.download("Download it").read_bytes()
        == (JUDGE_FILES / "oil-three-cases.out").read_bytes()
    )
    site.page.get_by_test_id("cases").get_by_role("button").first.click()
    site.shows(2, 4)
    for output, verdict in (
        ("Case 1:2\nCase 2:0\nCase 3:2", "Only the spacing"),
        ("Case 1: 2\nCase 2: 0\nCase 3: 2\n", "Your output is right"),
        ("Case 1: 2\nCase 2: 0\n<b>9</b>", "case 3: expected “Case 3: 2”, found “<b>9</b>”"),
    ):
        site.fill("Your program's output", output)
        site.press("Compare")
        site.reads("verdict", verdict)
    site.shows(2, 2)

    site.fill(INPUT, "1 3\n.#.")
    site.press("# is a wall")
    site.reads("reading", ". is oil, # is water")
    site.press("Detect")
    (tmp_path / "gbk.in").write_bytes(
        ("样例输入\r\n" + (JUDGE_FILES / "queens-sample.in").read_text()).encode("gbk")
    )
    site.page.get_by_label("Open a file").set_input_files(tmp_path / "gbk.in")
    site.reads("cases", "7 270")


def test_a_dropped_file_opens_on_the_board(visit):
    site = visit()
    site.page.evaluate("""() => {
        const dataTransfer = new DataTransfer();
        dataTransfer.items.add(new File(["3\\n.X.\\nX.X\\n.X.\\n0"], "one.in"));
        document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
    }""")
    site.shows(5, 1)


def test_each_wrong_solution_is_caught_and_shrunk(visit):
    site = visit()
    site.shows(7)
    assert not site.page.evaluate(EDITOR_FETCHED)
    site.press("Judge", "Break my program")
    site.sees("Read standard input")
    assert site.page.evaluate(EDITOR_FETCHED)
    for problem, symbol, most in (
        ("Oil Skimming", "#", 6),
        ("Fire Net", ".", 3),
        ("Queen Kingdom", "0", 3),
    ):
        site.press(problem)
        site.sees("Read standard input")
        site.press("Load a wrong solution", "Run")
        site.reads("stress-result", "Wrong answer in case 1")
        text = site.page.get_by_test_id("counterexample").inner_text()
        assert text.count(symbol) <= most
        assert site.size()[0] == len(text.split()[-2])
    site.page.reload()
    site.press("Judge", "Break my program")
    site.sees("but not along diagonals")
    expect(site.page.get_by_test_id("stress-result")).to_be_empty()


def test_right_solutions_pass_however_they_read(visit, tmp_path):
    wheel = tmp_path / "helper-1.0-py3-none-any.whl"
    with zipfile.ZipFile(wheel, "w") as archive:
        archive.writestr(
            "helper.py", "import sys\ndef words(): return sys.stdin.buffer.read().decode().split()"
        )
        archive.writestr(
            "helper-1.0.dist-info/METADATA", "Metadata-Version: 2.1\nName: helper\nVersion: 1.0\n"
        )
        archive.writestr(
            "helper-1.0.dist-info/WHEEL",
            "Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: py3-none-any\n",
        )
        archive.writestr("helper-1.0.dist-info/RECORD", "")
    site = visit(link("rook", "."))
    site.press("Judge", "Break my program")
    site.page.get_by_label("Add a wheel").set_input_files(wheel)
    for reading in ("open(0).read().split()", "__import__('helper').words()"):
        site.run_program(
            "import fractions\n"
            + RIGHT_PROGRAM.read_text().replace("sys.stdin.read().split()", reading),
        )
        site.concludes("No failure in 200 files")
    with zipfile.ZipFile(site.download("Download tests")) as pack:
        assert "test/firenet-20.out" in pack.namelist()


def test_bad_programs_are_told_apart_and_cannot_reach_storage(visit):
    site = visit(link("rook", "."))
    site.press("Judge", "Break my program")
    site.fill("Largest size", 1)
    doors = "['caches', 'indexedDB', 'localStorage', 'document', 'Worker', 'XMLHttpRequest']"
    for source, message in (
        ("while True: pass", "timed out"),
        ("while True: print('y' * 9999)", "flooded"),
        ("def f(:", "does not compile: see line 1"),
        (
            f"import js\nraise Exception(js.origin, [d for d in {doors} if hasattr(js, d)])",
            "Exception: ('null', [])",
        ),
    ):
        # Only the endless program may run out of time, however busy the machine is.
        site.fill("Seconds a run", 1 if message == "timed out" else 60)
        site.run_program(source)
        site.reads("stress-result", message)
    site.shows(0, 1)
